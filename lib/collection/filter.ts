// Which games to keep. A filter tests a game's tags first, which is cheap, and scans its moves only
// if they pass. Each matcher here checks its query once and returns a function that tests many
// games.

import { attempt, ChessError, quote } from "../core/error.ts";
import { nameKey, searchable } from "../core/search_key.ts";
import { type Color, opponentOf, type Result, sideName, type Square } from "../core/types.ts";
import type { Tags } from "../game/tags.ts";
import { shortKeyOf } from "../kernel/memory.ts";
import type { Openings } from "../openings/openings.ts";
import { type PgnRecord, recordToSpan } from "../pgn/read/record.ts";
import { outcomeToResult } from "../rules/endings.ts";
import { parseFen } from "../rules/fen.ts";
import { COLORS, SQUARES } from "../rules/names.ts";
import { loadBoard, Position } from "../rules/position.ts";
import { type GameScan, scanGame, type ScanOptions } from "./scan.ts";

/** What a game must satisfy: every criterion that is given. */
export interface GameCriteria {
  /** Words of one player's name, in any order and case, with or without accents. */
  readonly player?: string;
  /** Words of the other player's name. */
  readonly opponent?: string;
  /** The side that `player` had. */
  readonly color?: Color;
  /** The lowest rating that passes: of `player` if there is one, and otherwise of both players. */
  readonly minRating?: number;
  /** The highest rating that passes, of the same players as `minRating`. */
  readonly maxRating?: number;
  /** A year, month or day, such as `2020`, `2020-03` or `2020.03.15`. Both ends are included. */
  readonly since?: string;
  /** The last year, month or day that passes, written like `since`. */
  readonly until?: string;
  /** The result. `win` and `loss` are from `player`'s side. */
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

const EN_PASSANT_SQUARES = SQUARES.filter((square) => /[36]/.test(square));

function isWithin(value: number, least = -Infinity, most = Infinity): boolean {
  return value >= least && value <= most;
}

/**
 * Matches a text when each word of the query begins one of its words, so that `tal` does not find
 * `Asztalos`. A text without spaces, such as the account name `MagnusCarlsen`, may have them
 * anywhere.
 */
function wordMatcher(query: string | undefined): (text: string | undefined) => boolean {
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

export function hasEco(tags: Tags): boolean {
  return /^[A-E]\d\d/.test(tags.ECO ?? "");
}

function ecoMatcher(ranges: string): (eco: string | undefined) => boolean {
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

/** Returns a date as the number YYYYMMDD, or `NaN`. `unknown` says how to fill a missing part. */
function parseDay(date: string | undefined, unknown: "first" | "last"): number {
  const [, year, ...parts] = DATE.exec(date?.trim() ?? "") ?? [];
  const [month, day] = [12, 31].map((last, index) => {
    const part = Number(parts[index]) || (unknown === "first" ? 1 : last);
    return part <= last ? part : NaN;
  });
  return Number(year) * 10_000 + month * 100 + day;
}

/** Returns a game's day as YYYYMMDD, or `NaN`. An unknown month or day is taken as the first. */
export function tagsToDay(tags: Tags): number {
  return parseDay(tags.Date, "first") || parseDay(tags.UTCDate, "first");
}

function parseDateBound(date: string | undefined, unknown: "first" | "last"): number | undefined {
  if (date === undefined) return undefined;
  const day = parseDay(date, unknown);
  if (!Number.isNaN(day)) return day;
  throw new ChessError(
    "invalid-argument",
    `${quote(date)} is not a date such as 2020, 2020-03 or 2020-03-15`,
  );
}

function dateMatcher({ since, until }: GameCriteria): (tags: Tags) => boolean {
  const [first, last] = [parseDateBound(since, "first"), parseDateBound(until, "last")];
  if (first === undefined && last === undefined) return () => true;
  return (tags) => isWithin(tagsToDay(tags), first, last);
}

/**
 * The matcher returns the sides that `player` may have had, judging by names, ratings and date. It
 * returns none when the tags rule the game out.
 */
export function sidesMatcher(criteria: GameCriteria): (tags: Tags) => Color[] {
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
    wordMatcher(player),
    wordMatcher(opponent),
    dateMatcher(criteria),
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

function hasResult(
  wanted: GameCriteria["result"],
  sides: readonly Color[],
  result: Result,
): boolean {
  if (wanted !== "win" && wanted !== "loss") return wanted === undefined || wanted === result;
  return sides.some((side) =>
    result === outcomeToResult({ winner: wanted === "win" ? side : opponentOf(side) })
  );
}

/** The matcher returns the sides whose names have the player's words, preferring an exact name. */
export function playerSidesMatcher(player: string): (tags: Tags) => Color[] {
  const fits = wordMatcher(player);
  return (tags) => {
    const fitting = COLORS.filter((color) => fits(tags[sideName(color)]));
    const exact = fitting.filter((color) => nameKey(tags[sideName(color)]) === nameKey(player));
    return exact.length > 0 ? exact : fitting;
  };
}

function subsets<T>(items: readonly T[]): T[][] {
  return items.reduce<T[][]>((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);
}

/** Returns the short keys of all positions that fit a FEN, which may leave out its last fields. */
function fenToKeys(fen: string): Set<number> {
  const setup = parseFen(fen);
  const fields = fen.trim().split(/\s+/).length;
  const rooks = SQUARES.filter((square) =>
    /[18]/.test(square) && setup.pieces[square]?.role === "rook"
  );
  // Many programs write `-` whether or not a pawn has just passed.
  const passed: (Square | undefined)[] = setup.enPassant
    ? [setup.enPassant]
    : [undefined, ...EN_PASSANT_SQUARES];
  const positions = (fields > 1 ? [setup.turn] : COLORS).flatMap((turn) =>
    (fields > 2 ? [setup.castling] : subsets(rooks.slice(0, 6))).flatMap((castling) =>
      passed.map((enPassant) =>
        attempt(() => Position.fromSetup({ ...setup, turn, castling, enPassant }))
      )
    )
  );
  const legal = positions.filter((position) => position instanceof Position);
  if (legal.length === 0) throw positions[0];
  return new Set(legal.map((position) => shortKeyOf(loadBoard(position))));
}

/** Criteria that were checked once, and are ready to test many games. */
export class CompiledFilter {
  readonly #criteria: GameCriteria;
  readonly #openings: Openings | undefined;
  readonly #positions: ReadonlySet<number> | undefined;
  readonly #sides: (tags: Tags) => Color[];
  readonly #isEco: ((eco: string | undefined) => boolean) | undefined;
  readonly #isOpening: (name: string | undefined) => boolean;

  constructor(criteria: GameCriteria, openings: Openings | undefined) {
    if (needsOpenings(criteria) && !openings) {
      throw new ChessError("invalid-argument", "filtering by opening needs a list of openings");
    }
    this.#criteria = criteria;
    this.#openings = openings;
    this.#positions = criteria.fen === undefined ? undefined : fenToKeys(criteria.fen);
    this.#sides = sidesMatcher(criteria);
    this.#isEco = criteria.eco === undefined ? undefined : ecoMatcher(criteria.eco);
    this.#isOpening = wordMatcher(criteria.opening);
  }

  /**
   * Adds to `base` what a scan must find out. Returns undefined when the tags rule the game out.
   */
  planScan(tags: Tags, base: ScanOptions = {}): ScanOptions | undefined {
    if (this.#sides(tags).length === 0) return undefined;
    if (this.#isEco && hasEco(tags) && !this.#isEco(tags.ECO)) return undefined;
    const unnamed = (this.#isEco && !hasEco(tags)) || !this.#isOpening(taggedOpeningName(tags));
    return { ...base, positions: this.#positions, ...(unnamed && { openings: this.#openings }) };
  }

  accepts(tags: Tags, { plies, result = "*", opening, reached }: GameScan): boolean {
    const criteria = this.#criteria;
    return isWithin(plies, criteria.minPlies, criteria.maxPlies) &&
      (!this.#positions || reached === true) &&
      hasResult(criteria.result, this.#sides(tags), result) &&
      (!this.#isEco || hasEco(tags) || this.#isEco(opening?.eco)) &&
      (this.#isOpening(taggedOpeningName(tags)) || this.#isOpening(opening?.name));
  }
}

function taggedOpeningName({ Opening = "", Variation = "" }: Tags): string {
  return `${Opening} ${Variation}`;
}

export function needsOpenings({ eco, opening }: GameCriteria): boolean {
  return eco !== undefined || opening !== undefined;
}

/**
 * A test for games that are sound and satisfy the criteria. It reads a game's moves only if its tags
 * pass. `openings` is needed for `eco` and `opening`, to name the games whose tags do not.
 *
 * @example
 * ```ts
 * import { readPgn, SAMPLES } from "@tabiya/chess";
 * import { gameFilter } from "@tabiya/chess/collection";
 * import assert from "node:assert/strict";
 *
 * const wanted = gameFilter({ player: "anderssen", since: "1852" });
 * for await (const record of readPgn(Object.values(SAMPLES).join("\n"))) {
 *   assert.equal(wanted(record), record.tags.Black === "Dufresne, Jean");
 * }
 * ```
 */
export function gameFilter(
  criteria: GameCriteria,
  openings?: Openings,
): (record: PgnRecord) => boolean {
  const filter = new CompiledFilter(criteria, openings);
  return (record) => {
    const options = filter.planScan(record.tags);
    const scan = options && scanGame(recordToSpan(record), options);
    return scan !== undefined && !scan.error && filter.accepts(record.tags, scan);
  };
}
