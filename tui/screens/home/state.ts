// The state of the home screen. Its contents are loaded after the first frame, and again whenever
// the user comes back.

import type { BatchOptions } from "../../../lib/app/batches.ts";
import type { LikelyOwner } from "../../../lib/app/file_owner.ts";
import type { TodayJob, TodayReport } from "../../../lib/app/today.ts";
import type { Account } from "../../../lib/collection/accounts.ts";
import { ChessError } from "../../../lib/core/error.ts";
import type { Color } from "../../../lib/core/types.ts";
import type { Agenda } from "../../../lib/drill/report.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { KeyName } from "../../terminal/input.ts";
import { type Change, type Task, withEffects } from "../screen.ts";
import type { RememberingServices } from "../shared/remember.ts";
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

export interface RowNote {
  readonly text: string;
  readonly tone?: "news" | "problem";
}

/** One thing that can be chosen on the home screen. */
export interface HomeRow {
  readonly id: string;
  readonly title: string;
  readonly detail?: string;
  /** A sentence for the foot of the window. */
  readonly about: string;
  /** They stand under the row. */
  readonly notes?: readonly RowNote[];
  readonly run: Change<HomeState>;
  readonly key?: KeyName;
  readonly label?: string;
  /** The board previews `game`, or else the first game of `file`, from the side of `color`. */
  readonly game?: Game;
  readonly file?: string;
  readonly color?: Color;
}

/** Work that is under way in the background. Its kind is the id of the row that shows it. */
export interface HomeJob {
  readonly kind: "today" | "import";
  readonly text: string;
  readonly share?: number;
  stop(): void;
}

export interface ImportedFile {
  readonly added: number;
  /** How many games the database had already. */
  readonly known: number;
  /** Who the user may be, if no account has a game in the file. */
  readonly owners: readonly LikelyOwner[];
}

export interface HomeServices extends RememberingServices {
  /** Lists the accounts with their games, and counts the games of them all. */
  countGames(): Promise<Required<Pick<HomeState, "accounts" | "games">>>;
  addAccount(account: Account): Promise<unknown>;
  removeAccount(account: Account): Promise<void>;
  /** No other service uses the network, unless it is given an address. */
  runToday(job: TodayJob): Promise<TodayReport>;
  importFile(file: string, job: BatchOptions): Promise<ImportedFile>;
  agenda(newMoves: number): Promise<HomeAgenda>;
  drafts(): Promise<readonly DraftSummary[]>;
  /** Reads the first game of a file, a sample or a starter. Returns undefined when it cannot. */
  firstGame(file: string): Promise<Game | undefined>;
  exists(path: string): boolean;
  /** Resolves a typed path against a folder, by default the working one. */
  find(typed: string, from?: string): FoundPath;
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
  /** The games are counted after the first frame. */
  readonly accounts: readonly { readonly account: Account; readonly games?: number }[];
  readonly games?: number;
  readonly job?: HomeJob;
  /** The job that was started last, and what went wrong in it. */
  readonly lastJob?: HomeJob["kind"];
  readonly problems: readonly string[];
  /** What the day's job has done, so far or in all. */
  readonly today?: { readonly report: TodayReport; readonly isDone: boolean };
}

export const setState = (changes: Partial<HomeState>): Change<HomeState> => (state) => (
  { state: { ...state, ...changes } }
);

/** Reloads the drafts, the agenda, the accounts and the list of missing files. */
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
  const games: Task<HomeState>["run"] = async (send) => send(setState(await services.countGames()));
  return {
    state: { ...state, previews: new Map() },
    effects: [
      { kind: "task", key: "files", run: files },
      { kind: "task", key: "agenda", run: agenda },
      { kind: "task", key: "games", run: games },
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
