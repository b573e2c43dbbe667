// The state of the home screen. Its contents are loaded after the first frame, and again whenever
// the user comes back.

import { ChessError } from "../../../lib/core/error.ts";
import type { Color } from "../../../lib/core/types.ts";
import type { Agenda } from "../../../lib/drill/report.ts";
import type { Game } from "../../../lib/game/game.ts";
import { type Change, type Task, withEffects } from "../screen.ts";
import { dailyCap } from "../settings.ts";

/** A file, or a folder with its contents. All paths are absolute. */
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
  /** The name that opens the draft, wherever a file's name is taken. */
  readonly file: string;
  readonly source?: string;
  readonly title: string;
  readonly savedAt: number;
}

/** What `tabiya drill` would ask. */
export interface HomeAgenda extends Agenda {
  /** The starters are drilled when this is empty. Only PGN has a `file`, which can be studied. */
  readonly remembered: readonly { readonly name: string; readonly file?: string }[];
}

export interface HomeServices {
  agenda(newMoves: number): Promise<HomeAgenda>;
  drafts(): Promise<readonly DraftSummary[]>;
  /** Reads the first game of a file, a sample or a starter. Returns undefined when it cannot. */
  firstGame(file: string): Promise<Game | undefined>;
  exists(path: string): boolean;
  /** Resolves a typed path against a folder, by default the working one. */
  find(typed: string, from?: string): FoundPath;
  /** Adds a repertoire to the list, and returns its name there. */
  remember(file: string, color: Color): Promise<string>;
  forget(name: string): Promise<void>;
  /** Splits a path into its last part and its folder, written as briefly as possible. */
  split(path: string): { readonly name: string; readonly folder: string };
}

export interface HomeState {
  readonly services: HomeServices;
  /** The id of a row, so that it stays selected when others arrive. */
  readonly selected: string;
  /** The agenda is undefined while it loads, and a message when it cannot be read. */
  readonly agenda?: HomeAgenda | string;
  readonly drafts: readonly DraftSummary[];
  /** The recent files that are not there. */
  readonly missingFiles: ReadonlySet<string>;
  /** The first game of each file that has been previewed. */
  readonly previews: ReadonlyMap<string, Game | undefined>;
  /** The folder that the browser last showed. */
  readonly folder?: string;
}

const setState = (changes: Partial<HomeState>): Change<HomeState> => (state) => (
  { state: { ...state, ...changes } }
);

/** Reloads the drafts, the agenda and the list of missing files. */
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
    effects: [
      { kind: "task", key: "files", run: files },
      { kind: "task", key: "agenda", run: agenda },
    ],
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
