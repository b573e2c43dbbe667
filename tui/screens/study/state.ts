// What the study screen needs of the machine.

import type { Color, Move } from "../../../lib/core/types.ts";
import type { AnalyseOptions, Analysis } from "../../../lib/engine/analyser.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { Transpositions } from "../../../lib/game/transpositions.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import type { ResultCount } from "../../../lib/openings/statistics.ts";
import type { PgnRecord } from "../../../lib/pgn/read/record.ts";
import type { Position } from "../../../lib/rules/position.ts";
import type { Action, Change, Effect, Step } from "../screen.ts";
import type { MoveEntry } from "../shared/move_entry.ts";
import { type Chapter, isEdited } from "./chapter.ts";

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

export interface LineAddition {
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

export interface StudyServices {
  readonly files: FileServices;
  openings(): Promise<Openings>;
  analyse(game: Game, options: AnalyseOptions): Promise<Analysis>;
  explore(source: ExplorerSource, position: Position): Promise<readonly ExploredMove[]>;
  /** Those that a line can be added to. */
  repertoires(): Promise<RepertoireChoice[]>;
  /** Adds the moves that lead to the game's current place, and remembers a new repertoire. */
  addLine(repertoire: RepertoireChoice, game: Game): Promise<LineAddition>;
  /** Whatever is unsaved has been given up. */
  close(): Promise<void>;
}

/** What the explorer last found, which for a moment may be of an earlier position. */
export interface Exploration {
  readonly position: Position;
  readonly moves: readonly ExploredMove[];
  readonly fault?: string;
}

export interface StudyState {
  readonly services: StudyServices;
  readonly source: Source;
  /** Those that have been looked at: by index in the source or, below 0, in the order of adding. */
  readonly chapters: ReadonlyMap<number, Chapter>;
  readonly id: number;
  readonly entry: MoveEntry;
  /** Where the current move stands in the tree's window, once that has been scrolled or clicked. */
  readonly treeRow?: number;
  readonly openings?: Openings;
  /** Of the tree as it last stood still. */
  readonly transpositions?: Transpositions;
  /** How many lines the engine shows; 0 while it is off. */
  readonly engineLines: number;
  /** The last that came, with its position. */
  readonly analysed?: { readonly position: Position; readonly analysis: Analysis };
  readonly explorer: ExplorerSource;
  readonly showsExplorer: boolean;
  readonly explored?: Exploration;
  /** Set while a save is under way: whether the screen closes after it. */
  readonly saving?: { readonly thenLeaves: boolean };
}

export type StudyAction = Action<StudyState>;
export type StudyChange = Change<StudyState>;
export type StudyEffect = Effect<StudyState>;
export type StudyStep = Step<StudyState>;

export const currentChapter = ({ chapters, id }: StudyState): Chapter => chapters.get(id)!;
export const currentGame = (state: StudyState): Game => currentChapter(state).game;

export function withChapter(state: StudyState, changes: Partial<Chapter>): StudyState {
  const chapters = new Map(state.chapters).set(state.id, { ...currentChapter(state), ...changes });
  return { ...state, chapters };
}

/** The chapters that the source does not have, which come after its own. */
export function addedIds({ chapters }: StudyState): number[] {
  return [...chapters.keys()].filter((id) => id < 0).sort((a, b) => b - a);
}

/** Where the current chapter stands among them all, from 0. */
export function chapterOrder(state: StudyState): { index: number; count: number } {
  const [added, { length }] = [addedIds(state), state.source.records];
  const index = state.id < 0 ? length + added.indexOf(state.id) : state.id;
  return { index, count: length + added.length };
}

export function hasUnsavedWork({ chapters }: StudyState): boolean {
  return chapters.values().some(isEdited);
}

/** A position that was only looked up beside a file's games is saved only while it is in view. */
export function idsToSave(state: StudyState): number[] {
  const isWanted = (id: number): boolean =>
    isEdited(state.chapters.get(id)!) ||
    (id < 0 && (id === state.id || state.source.records.length === 0));
  return [...[...state.chapters.keys()].filter((id) => id >= 0), ...addedIds(state)].filter(
    isWanted,
  );
}

export function chapterToEdit({ chapters }: StudyState, id: number): Edit {
  return { game: chapters.get(id)!.game, index: id < 0 ? undefined : id };
}

/** What a draft must hold: nothing, or all that a save would write. */
export function unsavedEdits(state: StudyState): Edit[] {
  if (!hasUnsavedWork(state)) return [];
  return idsToSave(state).map((id) => chapterToEdit(state, id));
}
