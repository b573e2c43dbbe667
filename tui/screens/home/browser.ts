// The file browser: a menu for each folder, in which a path can also be typed.

import { attempt, ChessError } from "../../../lib/core/error.ts";
import { searchable } from "../../../lib/core/search_key.ts";
import type { Change, Choice, Task } from "../screen.ts";
import type { FoundPath, HomeState } from "./state.ts";

type Folder = Extract<FoundPath, { kind: "folder" }>;
type OnChoose = (path: string) => Change<HomeState>;

const LIKE_A_PATH = /^[~.]|[/\\]/;
const ADVICE = "Choose a folder or a PGN file, or type a path.";

const showFolder =
  (folder: Folder, onChoose: OnChoose, fault?: string): Change<HomeState> => (state) => {
    const { path, parent, folders, files } = folder;
    const { split } = state.services;
    const goTo = (typed: string): Change<HomeState> => goToPath(typed, onChoose, folder);
    const entries: Choice<HomeState>[] = [
      ...files.map((path) => ({ title: split(path).name, run: onChoose(path) })),
      ...folders.map((path) => ({ title: `${split(path).name}/`, run: goTo(path) })),
      ...parent ? [{ title: "../", detail: "the folder above", run: goTo(parent) }] : [],
    ];
    function choices(query: string): Choice<HomeState>[] {
      const typed = query.trim();
      const wanted = searchable(typed);
      const matches = entries.filter(({ title }) => searchable(title).includes(wanted));
      const asPath = { title: `Open ${typed}`, run: goTo(typed) };
      return LIKE_A_PATH.test(typed) || (typed && matches.length === 0) ? [asPath] : matches;
    }
    const text = fault ?? ADVICE;
    return {
      state: { ...state, folder: path },
      effects: [{ kind: "menu", title: path, text, choices }],
    };
  };

/** A path that leads nowhere leaves the user in the folder where it was typed. */
function goToPath(typed: string, onChoose: OnChoose, from?: Folder): Change<HomeState> {
  return (state) => {
    const run: Task<HomeState>["run"] = (send) => {
      const found = attempt(() => state.services.find(typed, from?.path));
      if (!(found instanceof ChessError)) {
        send(found.kind === "file" ? onChoose(found.path) : showFolder(found, onChoose));
      } else if (from) send(showFolder(from, onChoose, found.message));
      else if (typed !== ".") send(goToPath(".", onChoose));
      else throw found;
    };
    return { state, effects: [{ kind: "task", run }] };
  };
}

export const browseFiles = (onChoose: OnChoose): Change<HomeState> => (state, context) =>
  goToPath(state.folder ?? ".", onChoose)(state, context);
