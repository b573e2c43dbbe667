// What a recorded game says of time. People and programs write the TimeControl tag and `[%clk]` in
// several units, so the two are read together, and each settles what the other leaves open.

import { parseDuration } from "./comment.ts";
import type { Game } from "./game.ts";
import type { Tags } from "./tags.ts";
import { parseTimeControl, type TimeControl } from "./time_control.ts";
import type { GameNode } from "./tree.ts";

/** A move's `[%clk]` and `[%emt]`, in milliseconds. */
export interface MoveTimes {
  readonly clock?: number;
  readonly elapsed?: number;
}

export interface GameClocks {
  readonly control: TimeControl | undefined;
  /** The times of each move of the main line. */
  readonly times: readonly MoveTimes[];
  /** Whether the game has no time limit, or one of days. */
  readonly isUnhurried: boolean;
}

/** A clock of two numbers, such as `1:29`, may be minutes and seconds, or hours and minutes. */
interface WrittenTimes extends MoveTimes {
  readonly hasTwoNumbers?: boolean;
}

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
const UNITS: Readonly<Record<string, number>> = {
  s: SECOND,
  m: MINUTE,
  "'": MINUTE,
  h: HOUR,
  d: DAY,
};

/** A time that is this many times too small is nearer the mark in the next larger unit. */
const WRONG_UNIT_RATIO = Math.sqrt(60);
/** Digital clocks show hours and minutes down to this time, and then minutes and seconds. */
const SHORTEST_IN_HOURS = 20 * MINUTE;
/** Nobody spends nearly all of so much time on a first move. */
const SHORTEST_START_IN_HOURS = 5 * MINUTE;

const TIME_COMMAND = /\[%(clk|emt)\s([^[\]]*)\]/g;
const NO_LIMIT = /^(?:-|unlimited|none|inf)$/i;
/** `G/90`, `G/25 d5`, `40/120, SD/30`, `90 min + 30 sec`, `90'+30"`, `1h30m`, `3|2`, `1:30:00+30`. */
const SPOKEN_CONTROL = new RegExp(
  String.raw`^(?<game>(?:g|sd|game)\s*(?:/|in)?)?\s*(?<moves>\d+\s*(?:/|moves in))?\s*` +
    String.raw`(?<amount>\d+(?::\d\d){1,2}|\d+(?:\.\d+)?)\s*(?<unit>[smh']|d(?=ay|$))?` +
    String.raw`(?:(?<=h)[a-z]*\s*(?<minutes>\d+))?`,
  "i",
);
const SPOKEN_INCREMENT = /(?:[+|]|inc\D{0,8})\s*(\d+)\s*(?:s|"|''|$)/i;

export function readMoveTimes({ comments }: GameNode): WrittenTimes {
  let times: WrittenTimes = {};
  for (const [, name, value] of comments.join(" ").matchAll(TIME_COMMAND)) {
    const seconds = parseDuration(value.trim());
    if (seconds === undefined) continue;
    const time = Math.round(seconds * SECOND);
    times = name === "emt"
      ? { ...times, elapsed: time }
      : { ...times, clock: time, hasTwoNumbers: /^\s*\d+:\s*\d+\s*$/.test(value) };
  }
  return times;
}

/** Reads the first period of a control as organisers announce it. The clocks tell of the rest. */
function parseSpokenControl(text: string): TimeControl | undefined {
  const { game, moves, amount, unit, minutes = 0 } = SPOKEN_CONTROL.exec(text)?.groups ?? {};
  if (amount === undefined) return undefined;
  // The American forms, such as `G/90` and `40/120, SD/30`, count minutes.
  const isAmerican = game !== undefined || (moves !== undefined && /sd|g\/|,/i.test(text));
  const scale = UNITS[unit?.toLowerCase()] ?? (isAmerican || text.includes("|") ? MINUTE : SECOND);
  const base = (parseDuration(amount) ?? Number(amount)) * scale + Number(minutes) * MINUTE;
  return { base, increment: Number(SPOKEN_INCREMENT.exec(text)?.[1] ?? 0) * SECOND };
}

/** Increments are seconds in every spelling. */
function inMinutes({ next, ...period }: TimeControl): TimeControl {
  return { ...period, base: period.base * 60, ...next && { next: inMinutes(next) } };
}

/** Whether the moves show that a control such as `90+30` counts minutes, as players say it. */
function countsMinutes({ base, increment }: TimeControl, times: readonly WrittenTimes[]): boolean {
  if (base === 0 || base >= 10 * MINUTE) return false;
  const earned = (ply: number): number => increment * (Math.floor(ply / 2) + 1);
  const first = times.findIndex(({ clock }) => clock !== undefined);
  if (first < 0) {
    const spent = times.reduce((sum, { elapsed = 0 }) => sum + elapsed, 0) / 2;
    return spent - earned(times.length) > base * WRONG_UNIT_RATIO;
  }
  if (times[first].clock! - earned(first) > base * WRONG_UNIT_RATIO) return true;
  // With `90+30` and `1:30` both units are open, but half a minute a move would show in seconds.
  return increment >= 30 * SECOND && base * 60 >= SHORTEST_IN_HOURS &&
    times.every(({ clock, hasTwoNumbers }, ply) =>
      clock === undefined || (hasTwoNumbers && clock <= base + earned(ply) / 60 + SECOND)
    );
}

/** Decides which of one side's clocks of two numbers are hours and minutes. */
function settleUnits(times: readonly WrittenTimes[], base: number): MoveTimes[] {
  let last = base;
  let showsHours: boolean | undefined;
  return times.map(({ hasTwoNumbers, ...move }, index) => {
    if (move.clock === undefined) return move;
    if (hasTwoNumbers) {
      const shortest = index === 0 ? SHORTEST_START_IN_HOURS : SHORTEST_IN_HOURS;
      showsHours ??= last >= shortest && last > move.clock * WRONG_UNIT_RATIO;
      // No period adds more than the first gave, so such a leap is the change to seconds.
      showsHours &&= move.clock * 60 <= last + base + MINUTE;
    }
    last = hasTwoNumbers && showsHours ? move.clock * 60 : move.clock;
    return { ...move, clock: last };
  });
}

/** Reads the TimeControl tag alone. A bare number is taken as seconds, and days give no control. */
export function readStatedControl(tags: Tags): Omit<GameClocks, "times"> {
  const tag = tags.TimeControl?.trim() ?? "";
  const control = parseTimeControl(tag) ?? parseSpokenControl(tag);
  const isDaily = control !== undefined && control.base >= DAY;
  return { control: isDaily ? undefined : control, isUnhurried: isDaily || NO_LIMIT.test(tag) };
}

export function readGameClocks(game: Game): GameClocks {
  const written = game.mainline().map(readMoveTimes);
  const { control: stated, isUnhurried } = readStatedControl(game.tags);
  // In Chess.com's daily games, `1/86400`, `[%clk]` is not the time that is left.
  if (isUnhurried && !NO_LIMIT.test(game.tags.TimeControl!.trim())) {
    return { control: undefined, times: written.map(() => ({})), isUnhurried };
  }
  const control = stated && countsMinutes(stated, written) ? inMinutes(stated) : stated;
  const base = control?.base ?? written.find(({ clock }) => clock !== undefined)?.clock ?? 0;
  const sides = [0, 1].map((side) =>
    settleUnits(written.filter((_, ply) => ply % 2 === side), base)
  );
  const times = written.map((_, ply) => sides[ply % 2][ply >> 1]);
  return { control, times, isUnhurried };
}

/** Returns the clock after the move that a game stands at. */
export function readClockAt(game: Game): number | undefined {
  const written = game.node && readMoveTimes(game.node).clock;
  const isSettled = written !== undefined && game.path.every((variation) => variation === 0);
  return isSettled ? readGameClocks(game).times[game.ply - 1].clock : written;
}
