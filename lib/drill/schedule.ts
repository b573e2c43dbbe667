// When cards are due. A schedule counts in the learner's calendar days, so what is due tomorrow is
// due all of tomorrow.

import type { PauseEntry } from "./pauses.ts";

/** A calendar day, as `2026-12-25`. Later days compare as greater. */
export type Day = string;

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
  /** Each pausing and resuming, the oldest first. What is paused is neither asked nor due. */
  readonly pauses?: readonly PauseEntry[];
}

const DAY_MS = 86_400_000;

export function dayNumber(day: Day): number {
  return Date.parse(day) / DAY_MS;
}

export function addDays(day: Day, days: number): Day {
  return new Date((dayNumber(day) + days) * DAY_MS).toISOString().slice(0, 10);
}

/** The day is that of the local time zone. */
export function dateToDay(moment: Date): Day {
  const midnight = Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate());
  return addDays("1970-01-01", midnight / DAY_MS);
}

/** A clock that has been reset to zero still shows 1969 in the Americas. */
export function isDay(text: string): boolean {
  return /^[1-8]\d{3}-\d\d-\d\d$/.test(text) && dayNumber(text) >= -1 && addDays(text, 0) === text;
}

export function countLearnedToday({ cards, today }: Schedule): number {
  return [...cards.values()].filter(({ learned }) => learned === today).length;
}

/** Counts the days in a row that have answers. A streak is not over until today is. */
export function countStreak(answers: ReadonlyMap<Day, number>, today: Day): number {
  const last = answers.has(today) ? today : addDays(today, -1);
  let days = 0;
  while (answers.has(addDays(last, -days))) days++;
  return days;
}
