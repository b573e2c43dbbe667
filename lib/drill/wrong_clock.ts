// Reading a log in which some answers were dated by a wrong clock. The stored log never changes,
// since the clock that judges it now may be the wrong one.
//
// A log is in the order in which its answers were given, whatever their days. So a day is wrong if
// it has not come yet, or if it breaks that order.

import { groupBy } from "../core/iterables.ts";
import type { LoggedAnswer } from "./memory.ts";
import { addDays, type Day, dayNumber } from "./schedule.ts";

/** Time zones span 26 hours, so a journey can put the calendar back by this many days. */
export const TIME_ZONE_DAYS = 2;

const isWellBefore = (day: Day, other: Day): boolean =>
  dayNumber(day) < dayNumber(other) - TIME_ZONE_DAYS;

const listDays = (log: readonly LoggedAnswer[]): Day[] =>
  log.map(({ day }) => day).filter((day, index, all) => day !== all[index - 1]);

/** Returns the days that fit the order. Of two runs that contradict each other, the longer stays. */
function keepOrderedDays(days: readonly Day[]): Day[] {
  const kept: Day[] = [];
  for (let index = 0; index < days.length;) {
    const last = kept.at(-1);
    if (!last || !isWellBefore(days[index], last)) {
      kept.push(days[index++]);
      continue;
    }
    let end = index;
    while (end < days.length && isWellBefore(days[end], last)) end++;
    const fitting = kept.findLastIndex((day) => !isWellBefore(days[index], day)) + 1;
    const lead = (end - index) - (kept.length - fitting);
    // In a tie, a day from before the whole log is the likelier to be wrong.
    if (lead > 0 || (lead === 0 && fitting > 0)) kept.length = fitting;
    else index = end;
  }
  return kept;
}

/**
 * Dates each wrongly dated answer on the eve of the next sound one, or of today. A miss still
 * counts. A recall counts only as a showing, since nobody knows how long the move had been kept.
 */
function redateAnswers(
  log: readonly LoggedAnswer[],
  soundDays: readonly Day[],
  today: Day,
): LoggedAnswer[] {
  const isSound = new Set(soundDays);
  let previous = "";
  const earliest = log.map(({ day }) => previous = isSound.has(day) ? day : previous);
  let next = today;
  return log.map((answer, index) => ({ answer, since: earliest[index] })).reverse()
    .map(({ answer, since }): LoggedAnswer => {
      if (isSound.has(answer.day)) {
        next = answer.day;
        return answer;
      }
      const eve = addDays(next, -1);
      const isRecall = answer.grade === "good" || answer.grade === "hard";
      return {
        ...answer,
        day: eve > since ? eve : since,
        grade: isRecall ? "shown" : answer.grade,
      };
    }).reverse();
}

/** Returns the answers that count for a schedule, each with a day that can be believed. */
export function correctDays(log: readonly LoggedAnswer[], today: Day): LoggedAnswer[] {
  const counted = log.filter(({ practice }) => !practice);
  const days = listDays(counted);
  const past = days.filter((day) => !isWellBefore(today, day));
  if (past.length === days.length) return redateAnswers(counted, keepOrderedDays(days), today);
  // What follows an answer in the future has no true time, so only days order two merged logs.
  return redateAnswers(counted, past.filter((day) => !isWellBefore(day, past[0])), today)
    .sort((a, b) => dayNumber(a.day) - dayNumber(b.day));
}

/**
 * Returns the first day from which `correctDays` gives the same, whatever the day. There is none if
 * the last answer's own day is wrong, since that answer is then dated by the day that asks.
 */
export function findSettledDay(log: readonly LoggedAnswer[]): Day | undefined {
  const days = listDays(log.filter(({ practice }) => !practice));
  if (days.length === 0 || !keepOrderedDays(days).includes(days.at(-1)!)) return undefined;
  return addDays(days.reduce((a, b) => a > b ? a : b), -TIME_ZONE_DAYS);
}

/** Answers that stepped past one wrong time lie within this many milliseconds of it. */
const STEPPED_MS = 1000;

/**
 * Returns the answers of another log that this one lacks. Two computers that have stepped past the
 * same wrong time give different answers one time, so such an answer gets the next free one.
 */
export function findMissingAnswers(
  log: readonly LoggedAnswer[],
  other: readonly LoggedAnswer[],
): LoggedAnswer[] {
  const describe = ({ day, grade, played = "", practice }: LoggedAnswer): string =>
    `${day} ${grade} ${played} ${practice}`;
  const unmatched = groupBy(log, describe);
  const taken = new Set(log.map(({ at }) => at));
  const distinct = new Map(other.map((answer) => [`${answer.at} ${describe(answer)}`, answer]));
  let free = -Infinity;
  return [...distinct.values()].sort((a, b) => a.at - b.at).flatMap((answer) => {
    const alike = unmatched.get(describe(answer)) ?? [];
    const twin = alike.findIndex(({ at }) => Math.abs(at - answer.at) < STEPPED_MS);
    if (twin >= 0) {
      alike.splice(twin, 1);
      return [];
    }
    free = Math.max(free + 1, answer.at);
    while (taken.has(free)) free++;
    return { ...answer, at: free };
  });
}
