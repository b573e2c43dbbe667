// The study screen's state, and what it needs of the machine. A chapter's id is its index in the
// file. Chapters that the file does not have yet have the ids -1, -2 and so on.

import type { PgnFile } from "../../../lib/app/document.ts";
import type {
  DatabaseSource,
  Exploration,
  ExplorerSource,
  PlayerList,
  PositionGames,
  PositionQuery,
} from "../../../lib/app/explorer.ts";
import type { DraftEdit, StudyDraft } from "../../../lib/app/recovery/drafts.ts";
import type { PlayerMatcher } from "../../../lib/collection/players.ts";
import type { Color, Piece, Square } from "../../../lib/core/types.ts";
import type { AnalyseOptions, Analysis } from "../../../lib/engine/analyser.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import type { Position } from "../../../lib/rules/position.ts";
import type { Setup } from "../../../lib/rules/setup.ts";
import type { MoveResult } from "../../../lib/tablebase/tablebase.ts";
import type { Action, Change, Effect, Step } from "../screen.ts";
import type { GameIndex } from "../shared/games_menu.ts";
import type { MoveEntry } from "../shared/move_entry.ts";
import type { RememberingServices } from "../shared/remember.ts";
import type { SavingState } from "../shared/save.ts";
import { type Chapter, isEdited } from "./chapter.ts";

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

export interface StudyServices extends RememberingServices {
  readonly draft: Pick<StudyDraft, "keep" | "recover" | "discard">;
  /** Writes the draft without waiting, for a program that is being cut off. */
  rescue(file: PgnFile, edits: readonly DraftEdit[]): void;
  /** Makes a typed path absolute. */
  resolvePath(typed: string): string;
  appendGame(path: string, game: Game): Promise<void>;
  openings(): Promise<Openings>;
  analyse(game: Game, options: AnalyseOptions): Promise<Analysis>;
  /** Gives each move's exact result. It is there only with endgame tables. */
  readonly probe?: (position: Position) => MoveResult[];
  explore(source: ExplorerSource, game: Game, signal?: AbortSignal): Promise<Exploration>;
  listGames(source: DatabaseSource, query: PositionQuery): Promise<PositionGames>;
  listPlayers(): Promise<PlayerList>;
  /** Lists the repertoires that a line can be added to. */
  repertoires(): Promise<RepertoireChoice[]>;
  /** Adds the moves up to the game's current one, and remembers a new repertoire. */
  addLine(repertoire: RepertoireChoice, game: Game): Promise<LineAddition>;
  /** Closes the engine and the explorer, and removes the draft. */
  close(): Promise<void>;
}

export interface BoardEditor {
  readonly setup: Setup;
  /** The setups that undo goes back through. */
  readonly earlier: readonly Setup[];
  readonly cursor: Square;
  /** The piece that a click or Space puts down. */
  readonly piece: Piece;
  /** Where the mouse button went down, while it is held. */
  readonly pressed?: Square | "tray";
}

export interface StudyState extends SavingState {
  readonly services: StudyServices;
  /** Its records grow while it is read. A save puts a new object in its place. */
  readonly file: PgnFile;
  /** A game of this player's is shown from their side. */
  readonly player?: PlayerMatcher;
  readonly gameIndex: GameIndex;
  /** The chapters that have been looked at, by id. */
  readonly chapters: ReadonlyMap<number, Chapter>;
  readonly id: number;
  readonly entry: MoveEntry;
  /** The square on which the right mouse button went down, while it is held. */
  readonly drawsFrom?: Square;
  /** The board editor, while it is open. */
  readonly editor?: BoardEditor;
  /** Where the current move stands in the tree's window, once that has been scrolled or clicked. */
  readonly treeRow?: number;
  readonly openings?: Openings;
  /**
   * Grows whenever the counts of the chapters' positions have caught up, so that the tree is
   * redrawn.
   */
  readonly recounts: number;
  /** How many lines the engine shows; 0 while it is off. */
  readonly engineLines: number;
  /** The engine's last report, which for a moment may be of an earlier position. */
  readonly analysed?: { readonly position: Position; readonly analysis: Analysis };
  /** The endgame tables' last answer, which for a moment may be of an earlier position. */
  readonly probed?: { readonly fen: string; readonly moves: readonly MoveResult[] };
  readonly explorer: ExplorerSource;
  readonly showsExplorer: boolean;
  readonly explored?: Exploration;
  /** Whether the screen closes once the save that is under way has finished. */
  readonly leavesAfterSave?: boolean;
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

/** Lists the chapters that the file does not have, in the order in which they were added. */
export function addedIds({ chapters }: StudyState): number[] {
  return [...chapters.keys()].filter((id) => id < 0).sort((a, b) => b - a);
}

/** Where the current chapter stands among them all, from 0. */
export function chapterOrder(state: StudyState): { index: number; count: number } {
  const [added, { length }] = [addedIds(state), state.file.records];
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
    (id < 0 && (id === state.id || state.file.records.length === 0));
  const fileIds = state.chapters.keys().filter((id) => id >= 0);
  return [...fileIds, ...addedIds(state)].filter(isWanted);
}

export function chapterToEdit({ chapters }: StudyState, id: number): DraftEdit {
  const { game, original } = chapters.get(id)!;
  return { game, original, index: id < 0 ? undefined : id };
}

/** Returns what the draft must hold: all that a save would write, if there is unsaved work. */
export function unsavedEdits(state: StudyState): DraftEdit[] {
  if (!hasUnsavedWork(state)) return [];
  return idsToSave(state).map((id) => chapterToEdit(state, id));
}
