import type { Analysis } from "../../../lib/engine/analyser.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { Transpositions } from "../../../lib/game/transpositions.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import type { Position } from "../../../lib/rules/position.ts";
import type { Action, Change, Effect, Step } from "../screen.ts";
import type { MoveEntry } from "../shared/move_entry.ts";
import { type Chapter, isEdited } from "./chapter.ts";
import type { Edit, ExploredMove, ExplorerSource, Services, Source } from "./services.ts";

/** What the explorer last found, which for a moment may be of an earlier position. */
export interface Explored {
  readonly position: Position;
  readonly moves: readonly ExploredMove[];
  readonly fault?: string;
}

export interface StudyState {
  readonly services: Services;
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
  readonly explored?: Explored;
  /** Set while a save is under way: whether the screen closes after it. */
  readonly saving?: { readonly thenLeaves: boolean };
}

export type StudyAction = Action<StudyState>;
export type StudyChange = Change<StudyState>;
export type StudyEffect = Effect<StudyState>;
export type StudyStep = Step<StudyState>;

export const currentOf = ({ chapters, id }: StudyState): Chapter => chapters.get(id)!;
export const gameOf = (state: StudyState): Game => currentOf(state).game;

export function withChapter(state: StudyState, changes: Partial<Chapter>): StudyState {
  const chapters = new Map(state.chapters).set(state.id, { ...currentOf(state), ...changes });
  return { ...state, chapters };
}

/** The chapters that the source does not have, which come after its own. */
export function addedIds({ chapters }: StudyState): number[] {
  return [...chapters.keys()].filter((id) => id < 0).sort((a, b) => b - a);
}

/** Where the current chapter stands among them all, from 0. */
export function placeOf(state: StudyState): { index: number; count: number } {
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

export function editOf({ chapters }: StudyState, id: number): Edit {
  return { game: chapters.get(id)!.game, index: id < 0 ? undefined : id };
}

/** What a draft must hold: nothing, or all that a save would write. */
export function workOf(state: StudyState): Edit[] {
  if (!hasUnsavedWork(state)) return [];
  return idsToSave(state).map((id) => editOf(state, id));
}
