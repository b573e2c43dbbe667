// What the study screen needs of the machine.

import type { Color, Move } from "../../../lib/core/types.ts";
import type { AnalyseOptions, Analysis } from "../../../lib/engine/analyser.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import type { ResultCount } from "../../../lib/openings/statistics.ts";
import type { PgnRecord } from "../../../lib/pgn/record.ts";
import type { Position } from "../../../lib/rules/position.ts";

/** Where the games come from, and those that have been read so far. */
export interface Source {
  /** None for a study that has never been saved. */
  readonly name?: string;
  /** Absolute, and set once there is such a file. */
  readonly path?: string;
  readonly records: readonly PgnRecord[];
  readonly isRead: boolean;
  /** Otherwise it can only be saved under a new name. */
  readonly isInPlace: boolean;
}

/** A game for the place of the source's game with this index or, without one, for its end. */
export interface Edit {
  readonly game: Game;
  readonly index?: number;
}

export interface SaveOptions {
  /** The source's own unless given. */
  readonly path?: string;
  /** What to do if the file has changed, or another is in the way. Without one, it is left alone. */
  readonly resolution?: "merge" | "overwrite";
}

export interface Saved {
  readonly kind: "saved";
  readonly source: Source;
  /** The index there of the first game that was added. */
  readonly firstAdded: number;
  /** The index there of a game of the old source, unless someone else has changed that game. */
  indexOf(index: number): number | undefined;
}

export type SaveOutcome =
  | Saved
  | { readonly kind: "changed"; readonly canMerge: boolean }
  | { readonly kind: "exists" };

export type ExplorerSource =
  | { readonly kind: "masters" }
  | { readonly kind: "book"; readonly path: string }
  | { readonly kind: "database"; readonly player?: string; readonly color?: Color };

/** A book knows only weights, and games have results too. */
export type ExploredMove = { readonly move: Move; readonly weight: number } & Partial<ResultCount>;

export interface RepertoireChoice {
  readonly name: string;
  /** A path, which need not exist yet. */
  readonly source: string;
  readonly color: Color;
}

export interface Addition {
  /** How many of the line's moves were new. */
  readonly added: number;
  /** The move that the repertoire's own side already had where the line leaves it. */
  readonly rival?: string;
}

/** Work on this source that was cut off. */
export interface PendingWork {
  readonly file: string;
  readonly title: string;
  readonly savedAt: number;
}

export interface FileServices {
  /** A path as it was typed, made absolute. */
  resolve(path: string): string;
  /** Reads the rest of the source, and tells now and then how far it has come. */
  readOn(progress: (source: Source) => void, signal: AbortSignal): Promise<void>;
  save(edits: readonly Edit[], options: SaveOptions): Promise<SaveOutcome>;
  /** Takes the game with this index out of the source's file. */
  remove(index: number): Promise<Saved>;
  append(path: string, game: Game): Promise<void>;
  /** Keeps what is unsaved, in place of what was kept before. */
  keep(edits: readonly Edit[]): Promise<void>;
  /** The same, at once. */
  rescue(edits: readonly Edit[]): void;
  /** The source comes read as far as the edits need. */
  recover(work: PendingWork): Promise<{ source: Source; edits: Edit[] }>;
  discard(work: PendingWork): Promise<void>;
}

export interface Services {
  readonly files: FileServices;
  openings(): Promise<Openings>;
  analyse(game: Game, options: AnalyseOptions): Promise<Analysis>;
  explore(source: ExplorerSource, position: Position): Promise<readonly ExploredMove[]>;
  /** Those that a line can be added to. */
  repertoires(): Promise<RepertoireChoice[]>;
  /** Adds the moves that lead to the game's current place, and remembers a new repertoire. */
  addLine(repertoire: RepertoireChoice, game: Game): Promise<Addition>;
  /** Whatever is unsaved has been given up. */
  close(): Promise<void>;
}
