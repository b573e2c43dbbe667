// Whether a game shows that a card's move was forgotten, judged by the card's log alone.
//
// No game is remembered. Acting on one adds an entry that is later than the game, and a game that
// is older than an entry does not act. So it acts once, whichever copy of it is read, and on every
// computer that has the log.

import { readGameDays, readStartTime } from "../collection/dates.ts";
import type { Tags } from "../game/tags.ts";
import type { LoggedAnswer } from "./memory.ts";
import { addDays, type Day, dayNumber } from "./schedule.ts";
import { TIME_ZONE_DAYS } from "./wrong_clock.ts";

/** When a game began. */
export interface GameStart {
  readonly day: Day;
  /** In milliseconds since 1970. Without a time of day, it is the day's start in UTC. */
  readonly at: number;
  readonly hasTime: boolean;
}

/** A move that was played in place of a card's. */
export interface Deviation {
  readonly played: string;
  readonly start?: GameStart;
}

/** Returns undefined for a game with no date, or with one that is too far ahead to be believed. */
export function readGameStart(tags: Tags, today: Day): GameStart | undefined {
  const [date] = readGameDays(tags);
  if (date === undefined) return undefined;
  // The other tags give a time in a zone that is not known.
  const seconds = readStartTime({ UTCDate: tags.UTCDate, UTCTime: tags.UTCTime }, date);
  const hasTime = seconds !== undefined;
  const at = hasTime ? seconds * 1000 : Date.parse(`${date}`.replace(/(..)(..)$/, "-$1-$2"));
  const day = new Date(at).toISOString().slice(0, 10);
  return day > addDays(today, TIME_ZONE_DAYS) ? undefined : { day, at, hasTime };
}

/** Returns less than 0 for an entry from before the game, and 0 if only their day is known. */
function compareToGame({ day, at }: LoggedAnswer, start: GameStart): number {
  const days = dayNumber(day) - dayNumber(start.day);
  // An entry's time may have been stepped past a wrong clock's, so the day decides where it can.
  return start.hasTime && Math.abs(days) <= TIME_ZONE_DAYS ? at - start.at : days;
}

/**
 * Whether the drill had shown the move before the game. People look a line up after it has gone
 * wrong, so one that was first shown on the day of a game with no time is taken to be later.
 *
 * @param log the entries that count, as `correctDays` gives them
 */
export function wasLearned(log: readonly LoggedAnswer[], start: GameStart | undefined): boolean {
  const first = log.find(({ grade }) => grade !== "due");
  return first !== undefined && (!start || compareToGame(first, start) < 0);
}

/**
 * Whether the game has acted on the card, or the card has been asked since. People warm up before
 * a game, so an answer on the day of one with no time is taken to be earlier.
 *
 * @param log the entries that count, as `correctDays` gives them
 */
export function isSettled(log: readonly LoggedAnswer[], { played, start }: Deviation): boolean {
  const madeDue = log.filter(({ grade }) => grade === "due");
  // Games without a date are told apart only by their moves.
  if (!start) return madeDue.some((entry) => (entry.played ?? played) === played);
  return log.some((entry) => compareToGame(entry, start) > 0) ||
    madeDue.some((entry) =>
      compareToGame(entry, start) === 0 ||
      // The game's day may be that of UTC, which the learner's has not reached yet.
      (entry.at >= start.at && dayNumber(start.day) - dayNumber(entry.day) <= TIME_ZONE_DAYS)
    );
}
