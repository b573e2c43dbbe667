// The schedule for a program that keeps the answers itself, as a web page does.

import { ChessError, quote } from "../core/error.ts";
import { groupBy } from "../core/iterables.ts";
import { type Card, type Grade, GRADES } from "./card.ts";
import type { LoggedAnswer } from "./memory.ts";
import { type CardSchedule, dateToDay, type Schedule } from "./schedule.ts";
import { correctDays } from "./wrong_clock.ts";

/** One of a drill's `answers`, and when it was given. It is plain data, to store as JSON. */
export interface TimedAnswer {
  /** What it was about. */
  readonly card: Pick<Card, "id">;
  /** How it went. */
  readonly grade: Grade;
  /** Whether it leaves the schedule alone. */
  readonly practice?: boolean;
  /** In milliseconds since 1970, as `Date.now()` gives it. */
  readonly at: number;
}

function toLoggedAnswer({ at, grade, practice = false }: TimedAnswer): LoggedAnswer {
  const moment = new Date(at);
  if (!GRADES.includes(grade)) {
    throw new ChessError("invalid-argument", `${quote(String(grade))} is no grade`);
  }
  if (Number.isNaN(moment.getTime())) {
    throw new ChessError("invalid-argument", `an answer's time cannot be ${quote(String(at))}`);
  }
  return { at, day: dateToDay(moment), grade, practice };
}

/**
 * Works out by FSRS what is due, from all the answers so far in the order in which they were given.
 * It gives what the host's `DrillProgress` would, and stores nothing. Days are those of the local
 * time zone. The first call loads `ts-fsrs`, which adds four methods to `Date.prototype`.
 *
 * @example
 * ```ts
 * import { parsePgn } from "@tabiya/chess";
 * import { Drill, makeSchedule, Repertoire } from "@tabiya/chess/repertoire";
 * import assert from "node:assert/strict";
 *
 * const repertoire = Repertoire.fromGames([parsePgn("1. e4 *")], { color: "white" });
 * const now = new Date(2026, 0, 1);
 * const schedule = await makeSchedule([], now);
 * const { answers } = Drill.start([{ name: "Mine", repertoire }], { schedule }).play("e4");
 * const log = answers.map((answer) => ({ ...answer, at: now.getTime() }));
 * assert.equal((await makeSchedule(log, now)).cards.get(log[0].card.id)?.learned, "2026-01-01");
 * ```
 */
export async function makeSchedule(log: Iterable<TimedAnswer>, now: Date): Promise<Schedule> {
  const { replayLog } = await import("./memory.ts");
  const today = dateToDay(now);
  const cards = new Map<string, CardSchedule>();
  for (const [id, answers] of groupBy(log, ({ card }) => card.id)) {
    const { due, learned } = replayLog(correctDays(answers.map(toLoggedAnswer), today));
    if (due) cards.set(id, { due, learned });
  }
  return { today, cards };
}
