// Which games to keep, as far as their tags tell.

import { ChessError, quote } from "../core/error.ts";
import { searchable } from "../core/text.ts";
import { type Color, opponentOf, type Result, sideName } from "../core/types.ts";
import type { Tags } from "../game/tags.ts";
import { resultOf } from "../rules/endings.ts";
import { COLORS } from "../rules/names.ts";

/** What a game must satisfy: every criterion that is given. */
export interface GameCriteria {
  /** Words of one player's name, in any order and case, with or without accents. */
  readonly player?: string;
  /** The same for the other player. */
  readonly opponent?: string;
  /** The side that `player` had. */
  readonly color?: Color;
  /** Of `player` if there is one, and otherwise of both players. */
  readonly minRating?: number;
  /** The highest rating that passes, of the same players as `minRating`. */
  readonly maxRating?: number;
  /** A year, month or day, such as `2020`, `2020-03` or `2020.03.15`. Both ends are included. */
  readonly since?: string;
  /** The last year, month or day that passes, written like `since`. */
  readonly until?: string;
  /** `win` and `loss` are `player`'s. */
  readonly result?: Result | "win" | "loss";
  /** Codes, beginnings of codes and ranges, separated by commas: `B90`, `B9`, `B20-B99,C`. */
  readonly eco?: string;
  /** Words of the opening's name. */
  readonly opening?: string;
  /** A position that the main line reaches. Fields left off the FEN may be anything. */
  readonly fen?: string;
  /** The shortest main line that passes. */
  readonly minPlies?: number;
  /** The longest main line that passes. */
  readonly maxPlies?: number;
}

const DATE = /^(\d{4})(?:[-./](\d\d?|\?\?)(?:[-./](\d\d?|\?\?))?)?(?:$|[ T])/;
const ECO_RANGE = /^([A-E]\d{0,2})(?:-([A-E]\d{0,2}))?$/;

export function isWithin(value: number, least = -Infinity, most = Infinity): boolean {
  return value >= least && value <= most;
}

/**
 * Whether each word of a query begins a word of a text, so that `tal` does not find `Asztalos`. A
 * text without spaces, such as the account name `MagnusCarlsen`, may have them anywhere.
 */
export function wordTest(query: string | undefined): (text: string | undefined) => boolean {
  if (query === undefined) return () => true;
  const words = searchable(query).split(" ");
  if (words[0] === "") {
    throw new ChessError("invalid-argument", `${quote(query)} has no word to look for`);
  }
  return (text = "") => {
    const plain = ` ${searchable(text)}`;
    const boundary = /\S[\s,]+\S/.test(text) ? " " : "";
    return words.every((word) => plain.includes(boundary + word));
  };
}

export function ecoTest(ranges: string): (eco: string | undefined) => boolean {
  const bounds = ranges.toUpperCase().split(",").map((range) => {
    const [, first, last = first] = ECO_RANGE.exec(range.trim()) ?? [];
    if (first && first.padEnd(3, "0") <= last.padEnd(3, "9")) {
      return [first.padEnd(3, "0"), last.padEnd(3, "9")];
    }
    throw new ChessError(
      "invalid-argument",
      `${quote(range)} is not an ECO code or range such as B90, B9 or B20-B99`,
    );
  });
  return (eco = "") =>
    bounds.some(([first, last]) => eco.slice(0, 3) >= first && eco.slice(0, 3) <= last);
}

/** A date as the number YYYYMMDD, with an unknown month or day taken as the first or last. */
function dayNumber(date: string | undefined, unknown: "first" | "last"): number {
  const [, year, ...parts] = DATE.exec(date?.trim() ?? "") ?? [];
  const [month, day] = [12, 31].map((last, index) => {
    const part = Number(parts[index]) || (unknown === "first" ? 1 : last);
    return part <= last ? part : NaN;
  });
  return Number(year) * 10_000 + month * 100 + day;
}

/** The day of a game as YYYYMMDD, with an unknown month or day taken as the first; or `NaN`. */
export function dayOf(tags: Tags): number {
  return dayNumber(tags.Date, "first") || dayNumber(tags.UTCDate, "first");
}

function bound(date: string | undefined, unknown: "first" | "last"): number | undefined {
  if (date === undefined) return undefined;
  const day = dayNumber(date, unknown);
  if (!Number.isNaN(day)) return day;
  throw new ChessError(
    "invalid-argument",
    `${quote(date)} is not a date such as 2020, 2020-03 or 2020-03-15`,
  );
}

function dateTest({ since, until }: GameCriteria): (tags: Tags) => boolean {
  const [first, last] = [bound(since, "first"), bound(until, "last")];
  if (first === undefined && last === undefined) return () => true;
  return (tags) => isWithin(dayOf(tags), first, last);
}

/** The sides that `player` may have had, judging by names, ratings and date; none if the game is out. */
export function sidesTest(criteria: GameCriteria): (tags: Tags) => Color[] {
  const { player, opponent, color, minRating, maxRating, result } = criteria;
  if (
    player === undefined && opponent === undefined &&
    (color || result === "win" || result === "loss")
  ) {
    throw new ChessError(
      "invalid-argument",
      `${color ? "a colour" : `a ${result}`} needs a player to belong to`,
    );
  }
  const [isPlayer, isOpponent, isDated] = [
    wordTest(player),
    wordTest(opponent),
    dateTest(criteria),
  ];
  const isRated = (tags: Tags, side: Color): boolean =>
    (minRating === undefined && maxRating === undefined) ||
    isWithin(parseInt(tags[`${sideName(side)}Elo`] ?? "") || NaN, minRating, maxRating);

  return (tags) =>
    (isDated(tags) ? color ? [color] : COLORS : []).filter((side) =>
      isPlayer(tags[sideName(side)]) && isOpponent(tags[sideName(opponentOf(side))]) &&
      isRated(tags, side) && (player !== undefined || isRated(tags, opponentOf(side)))
    );
}

export function hasResult(
  wanted: GameCriteria["result"],
  sides: readonly Color[],
  result: Result,
): boolean {
  if (wanted !== "win" && wanted !== "loss") return wanted === undefined || wanted === result;
  return sides.some((side) =>
    result === resultOf({ winner: wanted === "win" ? side : opponentOf(side) })
  );
}
