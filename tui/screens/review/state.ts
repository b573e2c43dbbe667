// The review screen's state, and what it needs of the machine.

import type { PgnFile } from "../../../lib/app/document.ts";
import type { PlayerMatcher } from "../../../lib/collection/players.ts";
import { type Color, opponentOf, type Score } from "../../../lib/core/types.ts";
import type { Lesson } from "../../../lib/drill/mistakes.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import type { PgnRecord } from "../../../lib/pgn/read/record.ts";
import type { RetryOptions, RetryResult } from "../../../lib/review/retry.ts";
import { isSlip } from "../../../lib/review/scoring.ts";
import type { Review, ReviewedMove } from "../../../lib/review/types.ts";
import { chapterOrientation } from "../../widgets/game_text.ts";
import type { GameIndex } from "../shared/games_menu.ts";
import type { MoveEntry } from "../shared/move_entry.ts";
import type { SavingState } from "../shared/save.ts";

export interface ReviewServices {
  /**
   * Returns the review that is stored in the game or kept for it, unless there is none or `isFresh`
   * is set. `index` is its place among the games that the screen was opened on, if it is one of them.
   */
  review(
    game: Game,
    options: {
      index?: number;
      isFresh: boolean;
      signal: AbortSignal;
      onProgress(share: number): void;
    },
  ): Promise<Review>;
  readonly judge: RetryOptions;
  /** Writes the review into the game, with an Annotator tag. */
  annotate(game: Game, review: Review): Game;
  /** Returns how many of the cards were new. */
  addLessons(lessons: readonly Lesson[]): Promise<number>;
  openings(): Promise<Openings>;
  /** Makes a typed path absolute. */
  resolvePath(typed: string): string;
  appendGame(path: string, game: Game): Promise<void>;
  close(): void | Promise<void>;
}

/** A line of moves that were not played in the game. */
export interface SideLine {
  readonly name: string;
  /** The ply of the game at which it branches off. */
  readonly from: number;
  readonly moves: readonly string[];
  /** How many of its moves are on the board. */
  readonly made: number;
  /** The score for White, once it is known. */
  readonly score?: Score;
}

/** "Find the better move", for one slip after another. */
export interface Quiz {
  readonly slips: readonly ReviewedMove[];
  readonly index: number;
  readonly stage: "asking" | "judging" | "found" | "shown";
  readonly hints: number;
  readonly retry?: RetryResult;
  /** How many were found at the first try, without a hint. */
  readonly found: number;
}

/** The part of the state that lasts from one game to the next. */
export interface ReviewSession extends SavingState {
  readonly services: ReviewServices;
  /** The games to choose from. A file's list grows while the file is read. */
  readonly games: readonly (Game | PgnRecord)[];
  /** This is undefined for games that were pasted, or that come from another screen. */
  readonly file?: PgnFile;
  /** Set once pasted games have taken the place of those that the screen was opened on. */
  readonly isPasted?: boolean;
  readonly gameIndex: GameIndex;
  /** The reviews made so far, keyed by their games' moves. */
  readonly reviews: ReadonlyMap<string, Review>;
  /** The side whose slips count. Both sides' do unless it is set. */
  readonly side?: Color;
  /** The player whose side is taken in each game. */
  readonly player?: PlayerMatcher;
  readonly isFlipped: boolean;
}

export interface ReviewState extends ReviewSession {
  readonly index: number;
  /** The game at its start and after each move, so that an index is a ply. */
  readonly steps: readonly Game[];
  /** Whether the file holds more of the game than could be read. */
  readonly isPartial: boolean;
  readonly review?: Review;
  /** Until there is a review: how much of it is done, from 0 to 1, or why it failed. */
  readonly progress: number | string;
  readonly ply: number;
  readonly line?: SideLine;
  readonly quiz?: Quiz;
  readonly entry: MoveEntry;
}

export function gameInView({ steps, ply, line }: ReviewState): Game {
  return line ? steps[line.from].graft(line.moves.slice(0, line.made)) : steps[ply];
}

/** The verdict on the move that led to the current place in the game. */
export const moveInView = ({ review, ply }: ReviewState): ReviewedMove | undefined =>
  review?.moves[ply - 1];

export function countedSlips({ review, side }: ReviewState): ReviewedMove[] {
  return (review?.moves ?? []).filter(({ mark, color }) =>
    isSlip(mark) && color === (side ?? color)
  );
}

export const isAsking = ({ quiz }: ReviewState): boolean =>
  quiz?.stage === "asking" || quiz?.stage === "judging";

export function boardOrientation({ quiz, side, steps, isFlipped }: ReviewState): Color {
  const color = quiz?.slips[quiz.index].color ?? side ?? chapterOrientation(steps[0].tags);
  return isFlipped ? opponentOf(color) : color;
}
