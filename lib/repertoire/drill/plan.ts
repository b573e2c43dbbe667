// What a drill is made from, and what stays the same throughout it.

import { ChessError, quote, requireInteger } from "../../core/error.ts";
import type { Book } from "../../openings/book.ts";
import type { PreparedMove } from "../graph.ts";
import type { Repertoire } from "../repertoire.ts";
import { cardId } from "./card.ts";

/** A repertoire under the name that a drill calls it. */
export interface Course {
  /** Its name. */
  readonly name: string;
  /** Its moves. */
  readonly repertoire: Repertoire;
}

/**
 * `due` asks only for what is due or new, and `lines` for every move of the lines that hold those.
 * `cram` asks for everything, and leaves the schedule alone.
 */
export type DrillMode = "due" | "lines" | "cram";

/** Where one card stands. Days are written `2026-12-25`. */
export interface CardSchedule {
  /** The day from which it is due, if it is scheduled. */
  readonly due?: string;
  /** The day on which it was first shown, if it has been. */
  readonly learned?: string;
}

/** What a learner knows on one day. */
export interface Schedule {
  /** The day, as `2026-12-25`. */
  readonly today: string;
  /** By the card's id. One that is missing is new. */
  readonly cards: ReadonlyMap<string, CardSchedule>;
}

/** How to drill. */
export interface DrillOptions {
  /** What is known already. Without it, every move is new. */
  readonly schedule?: Schedule;
  /** What is asked; `due` by default. */
  readonly mode?: DrillMode;
  /** How many new moves a day, those already learned today included; 20 by default. */
  readonly newMoves?: number;
  /** Decides between replies; 0 by default. */
  readonly seed?: number;
  /** Weighs the replies that a repertoire leaves equal, as PGN does. */
  readonly book?: Book;
}

export const DRILL_MODES: readonly DrillMode[] = ["due", "lines", "cram"];
export const NEW_MOVES_A_DAY = 20;

export interface Plan extends Required<Omit<DrillOptions, "book">> {
  readonly courses: readonly Course[];
  readonly book?: Book;
  /** The card of each of the learner's own moves. */
  readonly ids: ReadonlyMap<PreparedMove, string>;
}

export function cardIds(courses: readonly Course[]): Map<PreparedMove, string> {
  const ids = new Map<PreparedMove, string>();
  for (const { repertoire } of courses) {
    for (const { position, moves } of repertoire.stops()) {
      if (position.turn !== repertoire.color) continue;
      for (const move of moves) ids.set(move, cardId(position, move.san));
    }
  }
  return ids;
}

export function makePlan(courses: readonly Course[], options: DrillOptions): Plan {
  const { mode = "due", newMoves = NEW_MOVES_A_DAY, seed = 0, book } = options;
  if (!DRILL_MODES.includes(mode)) {
    throw new ChessError("invalid-argument", `there is no mode ${quote(String(mode))}`);
  }
  requireInteger("the number of new moves", newMoves, 0, Infinity);
  requireInteger("the seed", seed, 0, Number.MAX_SAFE_INTEGER);
  const schedule = options.schedule ?? { today: "1970-01-01", cards: new Map() };
  return { courses, schedule, mode, newMoves, seed, book, ids: cardIds(courses) };
}
