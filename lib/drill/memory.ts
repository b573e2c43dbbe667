// Working out a card's schedule from its log, by FSRS. Importing ts-fsrs adds methods to
// `Date.prototype`, so `lib/repertoire/mod.ts` loads this file only when a schedule is asked for.

// A checkout is imported without our import map, so the package is named in full.
// deno-lint-ignore no-import-prefix
import { fsrs, type FSRSState, Rating } from "npm:ts-fsrs@^5.4.2";
import type { Grade } from "./card.ts";
import { addDays, type Day, dayNumber } from "./schedule.ts";

/** An answer as it is stored. */
export interface LoggedAnswer {
  /** The time in milliseconds since 1970. No two answers to one card have the same time. */
  readonly at: number;
  readonly day: Day;
  readonly grade: Grade;
  readonly played?: string;
  readonly practice: boolean;
}

interface CardMemory {
  readonly due?: Day;
  /** The day on which the card was first shown. */
  readonly learned?: Day;
  readonly lastSeen?: Day;
  readonly state?: FSRSState;
  readonly lapses: number;
}

/** Fuzz is off, so that the moves of a line fall due together. */
const scheduler = fsrs({ enable_fuzz: false, learning_steps: [], relearning_steps: [] });

/** A move that has only been shown is neither known nor forgotten: "hard" brings it back tomorrow. */
const RATINGS = { shown: Rating.Hard, good: Rating.Good, hard: Rating.Hard, again: Rating.Again };

/**
 * A recall that is this overdue earns only what one on time would. A clock that was years behind at
 * a card's first answers looks just like such an absence, and must not stretch the interval.
 */
const MAX_OVERDUE_DAYS = 1000;

function applyAnswer(memory: CardMemory, { day, grade, practice }: LoggedAnswer): CardMemory {
  if (practice) return memory;
  // A card that is overdue keeps its place at the front of the queue.
  if (grade === "due") return memory.due && memory.due < day ? memory : { ...memory, due: day };

  const { state: before = null, lastSeen = day, due = day, learned = day, lapses } = memory;
  const passed = grade === "good" || grade === "hard";
  const isBelievable = dayNumber(day) - dayNumber(due) <= MAX_OVERDUE_DAYS;
  const elapsed = Math.max(0, dayNumber(isBelievable ? day : due) - dayNumber(lastSeen));
  // Playing 1. e4 ten times in an evening says no more than playing it once.
  const isRepeat = passed ? day === lastSeen && due > day : grade === "shown";
  if (before && isRepeat) return memory;

  const state = scheduler.next_state(before, elapsed, RATINGS[grade]);
  return {
    due: passed ? addDays(day, scheduler.next_interval(state.stability, elapsed)) : day,
    learned,
    lastSeen: day,
    state,
    lapses: lapses + Number(grade === "again"),
  };
}

/** The schedule follows from the log alone, so two logs can be merged. */
export function replayLog(log: readonly LoggedAnswer[]): CardMemory {
  return log.reduce(applyAnswer, { lapses: 0 });
}
