import { ChessError } from "../../../lib/core/error.ts";
import type { Color } from "../../../lib/core/types.ts";
import type { Agenda } from "../../../lib/drill/report.ts";
import type { Game } from "../../../lib/game/game.ts";
import { type Change, type Task, withEffects } from "../screen.ts";
import { dailyCap } from "../settings.ts";

/** Paths are absolute. */
export type FoundPath =
  | { readonly kind: "file"; readonly path: string }
  | {
    readonly kind: "folder";
    readonly path: string;
    readonly parent?: string;
    readonly folders: readonly string[];
    readonly files: readonly string[];
  };

/** Unsaved work that was cut off. */
export interface DraftSummary {
  /** Opens it, in place of a file's name. */
  readonly file: string;
  readonly source?: string;
  readonly title: string;
  readonly savedAt: number;
}

/** What `tabiya drill` would ask. */
export interface HomeAgenda extends Agenda {
  /** With none, it is the starters that are drilled. `file` is set for PGN, which can be studied. */
  readonly remembered: readonly { readonly name: string; readonly file?: string }[];
}

export interface HomeServices {
  agenda(newMoves: number): Promise<HomeAgenda>;
  drafts(): Promise<readonly DraftSummary[]>;
  /** The first game of a file, a sample or a starter, unless it has none that can be read. */
  firstGame(file: string): Promise<Game | undefined>;
  exists(path: string): boolean;
  /** What a typed path leads to, from a folder or else the working one. */
  find(typed: string, from?: string): FoundPath;
  /** Returns the name that it is remembered by. */
  remember(file: string, color: Color): Promise<string>;
  forget(name: string): Promise<void>;
  /** A path's last part, and its folder as short as it can be written. */
  split(path: string): { readonly name: string; readonly folder: string };
}

export interface HomeState {
  readonly services: HomeServices;
  /** The id of a row, so that it stays selected when others arrive. */
  readonly selected: string;
  /** Missing until it is read, and a message if it cannot be. */
  readonly agenda?: HomeAgenda | string;
  readonly drafts: readonly DraftSummary[];
  /** The recent files that are not there. */
  readonly missingFiles: ReadonlySet<string>;
  /** For the board, by file. */
  readonly previews: ReadonlyMap<string, Game | undefined>;
  /** Where browsing was left. */
  readonly folder?: string;
}

// What is read after the first frame, and again on each return.

const setState = (changes: Partial<HomeState>): Change<HomeState> => (state) => (
  { state: { ...state, ...changes } }
);

export const refresh: Change<HomeState> = (state, { settings }) => {
  const { services } = state;
  const files: Task<HomeState>["run"] = async (send) => {
    send(
      setState({ missingFiles: new Set(settings.recent.filter((path) => !services.exists(path))) }),
    );
    send(setState({ drafts: await services.drafts() }));
  };
  const agenda: Task<HomeState>["run"] = async (send) => {
    try {
      send(setState({ agenda: await services.agenda(dailyCap(settings)) }));
    } catch (error) {
      if (!(error instanceof ChessError)) throw error;
      send(setState({ agenda: error.message }));
    }
  };
  return {
    state: { ...state, previews: new Map() },
    effects: [{ kind: "task", key: "files", run: files }, {
      kind: "task",
      key: "agenda",
      run: agenda,
    }],
  };
};

export const loadPreview = (file: string | undefined): Change<HomeState> => (state, context) => {
  if (file === undefined || state.previews.has(file)) return { state };
  const run: Task<HomeState>["run"] = async (send) => {
    const game = await state.services.firstGame(file);
    send((state) => ({ state: { ...state, previews: new Map(state.previews).set(file, game) } }));
  };
  return withEffects<HomeState>({ kind: "task", key: "preview", run })(state, context);
};
