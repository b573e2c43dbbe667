import type { Color } from "../../../lib/core/types.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { Agenda } from "../../../lib/repertoire/drill/agenda.ts";

/** Paths are absolute. */
export type Found =
  | { readonly kind: "file"; readonly path: string }
  | {
    readonly kind: "folder";
    readonly path: string;
    readonly parent?: string;
    readonly folders: readonly string[];
    readonly files: readonly string[];
  };

/** Unsaved work that was cut off. */
export interface Draft {
  /** Opens it, in place of a file's name. */
  readonly file: string;
  readonly source?: string;
  readonly title: string;
  readonly savedAt: number;
}

/** What `tabiya drill` would ask. */
export interface Today extends Agenda {
  /** With none, it is the starters that are drilled. `file` is set for PGN, which can be studied. */
  readonly remembered: readonly { readonly name: string; readonly file?: string }[];
}

export interface Services {
  agenda(newMoves: number): Promise<Today>;
  drafts(): Promise<readonly Draft[]>;
  /** The first game of a file, a sample or a starter, unless it has none that can be read. */
  firstGame(file: string): Promise<Game | undefined>;
  exists(path: string): boolean;
  /** What a typed path leads to, from a folder or else the working one. */
  find(typed: string, from?: string): Found;
  /** Returns the name that it is remembered by. */
  remember(file: string, color: Color): Promise<string>;
  forget(name: string): Promise<void>;
  /** A path's last part, and its folder as short as it can be written. */
  split(path: string): { readonly name: string; readonly folder: string };
}

export interface HomeState {
  readonly services: Services;
  /** The id of a row, so that it stays selected when others arrive. */
  readonly selected: string;
  /** Missing until it is read, and a message if it cannot be. */
  readonly agenda?: Today | string;
  readonly drafts: readonly Draft[];
  /** The recent files that are not there. */
  readonly gone: ReadonlySet<string>;
  /** For the board, by file. */
  readonly previews: ReadonlyMap<string, Game | undefined>;
  /** Where browsing was left. */
  readonly folder?: string;
}
