// Which games to keep. A filter tests a game's tags first, which is cheap, and scans its moves only
// if they pass. Each matcher here checks its query once and returns a function that tests many
// games.

import { attempt, ChessError, quote } from "../core/error.ts";
import { searchable } from "../core/search_key.ts";
import { type Color, opponentOf, type Result, sideName, type Square } from "../core/types.ts";
import type { Speed } from "../game/speed.ts";
import type { Tags } from "../game/tags.ts";
import { shortKeyOf } from "../kernel/memory.ts";
import type { Openings } from "../openings/openings.ts";
import { type PgnRecord, recordToSpan } from "../pgn/read/record.ts";
import type { GameSpan } from "../pgn/read/span.ts";
import { outcomeToResult } from "../rules/endings.ts";
import { parseFen, splitFen } from "../rules/fen.ts";
import { COLORS, SQUARES } from "../rules/names.ts";
import { loadBoard, Position } from "../rules/position.ts";
import { dropStaleRights } from "../rules/setup.ts";
import { describeDateDoubt, parseDateBound, readGameDays } from "./dates.ts";
import { readSpeed } from "./facts.ts";
import { type Player, PlayerMatcher } from "./players.ts";
import { type GameScan, scanGame, type ScanOptions } from "./scan.ts";

/** What a game must satisfy: every criterion that is given. */
export interface GameCriteria {
  /**
   * Whole words of one player's name, in any order and case, with or without accents. A full name
   * finds its initials, `*` stands for part of a word, and a leading `=` asks for one spelling.
   * `lichess:NAME` and `chesscom:NAME` take only that site's games.
   */
  readonly player?: string;
  /** The other player's name, given like `player`. */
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
  /** The speeds that pass, by Lichess's rule. A game with no time control has none. */
  readonly speed?: readonly Speed[];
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

/** In a job, the player and the opponent may also be several accounts. */
export interface JobCriteria extends Omit<GameCriteria, "player" | "opponent"> {
  readonly player?: Player;
  readonly opponent?: Player;
}

const ECO_RANGE = /^([A-E]\d{0,2})(?:-([A-E]\d{0,2}))?$/;

const EN_PASSANT_SQUARES = SQUARES.filter((square) => /[36]/.test(square));

function isWithin(value: number, least = -Infinity, most = Infinity): boolean {
  return value >= least && value <= most;
}

/** Matches an opening's name when each word of the query begins one of its words. */
function openingMatcher(query: string | undefined): (text: string | undefined) => boolean {
  if (query === undefined) return () => true;
  const words = searchable(query).split(" ");
  if (words[0] === "") {
    throw new ChessError("invalid-argument", `${quote(query)} has no word to look for`);
  }
  return (text = "") => {
    const plain = ` ${searchable(text)}`;
    return words.every((word) => plain.includes(` ${word}`));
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

/**
 * The matcher returns whether a game is in the period, by the likeliest reading of its date. It is
 * doubtful if another reading says otherwise, or if there is a date that cannot be read.
 */
function dateMatcher(
  { since, until }: JobCriteria,
): (tags: Tags) => { readonly isInside: boolean; readonly isDoubtful: boolean } {
  const first = since === undefined ? undefined : parseDateBound(since, "first");
  const last = until === undefined ? undefined : parseDateBound(until, "last");
  if (first === undefined && last === undefined) {
    return () => ({ isInside: true, isDoubtful: false });
  }
  return (tags) => {
    const verdicts = readGameDays(tags).map((day) => isWithin(day, first, last));
    const [isInside = false] = verdicts;
    const isDoubtful = verdicts.length === 0
      ? describeDateDoubt(tags) !== undefined
      : verdicts.includes(!isInside);
    return { isInside, isDoubtful };
  };
}

/** Makes a matcher for each name that the criteria have, the player's first. */
export function makeNameMatchers(criteria: JobCriteria): PlayerMatcher[] {
  const { player, opponent, color, result } = criteria;
  const names = [player, opponent].filter((name) => name !== undefined);
  if (names.length === 0 && (color || result === "win" || result === "loss")) {
    throw new ChessError(
      "invalid-argument",
      `${color ? "a colour" : `a ${result}`} needs a player to belong to`,
    );
  }
  return names.map((name) => new PlayerMatcher(name));
}

/**
 * The matcher returns the sides that `player` may have had, judging by names and ratings. It
 * returns none when the tags rule the game out.
 */
function sidesMatcher(
  criteria: JobCriteria,
  [first, second]: readonly PlayerMatcher[],
  exactNames: number,
): (tags: Tags) => Color[] {
  const { player, color, minRating, maxRating } = criteria;
  const isRated = (tags: Tags, side: Color): boolean =>
    (minRating === undefined && maxRating === undefined) ||
    isWithin(parseInt(tags[`${sideName(side)}Elo`] ?? "") || NaN, minRating, maxRating);

  function findNamedSides(tags: Tags): readonly Color[] {
    if (!first) return COLORS;
    const sides = first.findSides(tags, (exactNames & 1) !== 0);
    if (player === undefined) return sides.map(opponentOf);
    return sides.filter((side) =>
      second?.fitsSide(tags, opponentOf(side), (exactNames & 2) !== 0) ?? true
    );
  }
  return (tags) =>
    findNamedSides(tags).filter((side) =>
      side === (color ?? side) && isRated(tags, side) &&
      (player !== undefined || isRated(tags, opponentOf(side)))
    );
}

function hasResult(
  wanted: JobCriteria["result"],
  sides: readonly Color[],
  result: Result,
): boolean {
  if (wanted !== "win" && wanted !== "loss") return wanted === undefined || wanted === result;
  return sides.some((side) =>
    result === outcomeToResult({ winner: wanted === "win" ? side : opponentOf(side) })
  );
}

function subsets<T>(items: readonly T[]): T[][] {
  return items.reduce<T[][]>((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);
}

/** Returns the short keys of all positions that fit a FEN, which may leave out its last fields. */
function fenToKeys(fen: string): Set<number> {
  const setup = parseFen(fen);
  const fields = splitFen(fen).length;
  const rooks = SQUARES.filter((square) =>
    /[18]/.test(square) && setup.pieces[square]?.role === "rook"
  );
  // Many programs write `-` whether or not a pawn has just passed.
  const passed: (Square | undefined)[] = setup.enPassant
    ? [setup.enPassant]
    : [undefined, ...EN_PASSANT_SQUARES];
  const positions = (fields > 1 ? [setup.turn] : COLORS).flatMap((turn) =>
    (fields > 2 ? [setup.castling, dropStaleRights(setup).castling] : subsets(rooks.slice(0, 6)))
      .flatMap((castling) =>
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
  readonly nameMatchers: readonly PlayerMatcher[];
  readonly #judgeDate: ReturnType<typeof dateMatcher>;
  readonly #criteria: JobCriteria;
  readonly #openings: Openings | undefined;
  readonly #positions: ReadonlySet<number> | undefined;
  readonly #sides: (tags: Tags) => Color[];
  readonly #isEco: ((eco: string | undefined) => boolean) | undefined;
  readonly #isOpening: (name: string | undefined) => boolean;

  /** `exactNames` has a bit for each of `nameMatchers` whose loose fits are to be left out. */
  constructor(criteria: JobCriteria, openings: Openings | undefined, exactNames = 0) {
    if (needsOpenings(criteria) && !openings) {
      throw new ChessError("invalid-argument", "filtering by opening needs a list of openings");
    }
    this.#criteria = criteria;
    this.#openings = openings;
    this.#positions = criteria.fen === undefined ? undefined : fenToKeys(criteria.fen);
    this.nameMatchers = makeNameMatchers(criteria);
    this.#sides = sidesMatcher(criteria, this.nameMatchers, exactNames);
    this.#judgeDate = dateMatcher(criteria);
    this.#isEco = criteria.eco === undefined ? undefined : ecoMatcher(criteria.eco);
    this.#isOpening = openingMatcher(criteria.opening);
  }

  /**
   * Adds to `base` what a scan must find out. Returns undefined when the tags rule the game out.
   */
  planScan(span: GameSpan, tags: Tags, base: ScanOptions = {}): ScanOptions | undefined {
    if (this.#sides(tags).length === 0) return undefined;
    if (this.#criteria.speed?.includes(readSpeed(span, tags)!) === false) return undefined;
    const { isInside, isDoubtful } = this.#judgeDate(tags);
    if (!isInside && !isDoubtful) return undefined;
    if (this.#isEco && hasEco(tags) && !this.#isEco(tags.ECO)) return undefined;
    const unnamed = (this.#isEco && !hasEco(tags)) || !this.#isOpening(taggedOpeningName(tags));
    return { ...base, positions: this.#positions, ...(unnamed && { openings: this.#openings }) };
  }

  /** `warn` hears of a game whose fate turns on how its date is read. */
  accepts(tags: Tags, scan: GameScan, warn: (message: string) => void): boolean {
    if (!this.#meetsOtherCriteria(tags, scan)) return false;
    const { isInside, isDoubtful } = this.#judgeDate(tags);
    if (isDoubtful) {
      warn(`${describeDateDoubt(tags)}, so the game is ${isInside ? "kept" : "left out"}`);
    }
    return isInside;
  }

  #meetsOtherCriteria(tags: Tags, { plies, result = "*", opening, reached }: GameScan): boolean {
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

export function needsOpenings({ eco, opening }: JobCriteria): boolean {
  return eco !== undefined || opening !== undefined;
}

/**
 * A test for games that are sound and satisfy the criteria. It reads a game's moves only if its tags
 * pass. `openings` is needed for `eco` and `opening`, to name the games whose tags do not.
 * `onWarning` hears of each game that passes or fails by one reading of a date such as `03/04/2024`.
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
  onWarning?: (message: string, record: PgnRecord) => void,
): (record: PgnRecord) => boolean {
  const filter = new CompiledFilter(criteria, openings);
  return (record) => {
    const options = filter.planScan(recordToSpan(record), record.tags);
    const scan = options && scanGame(recordToSpan(record), options);
    const warn = (message: string): void => onWarning?.(message, record);
    return scan !== undefined && !scan.error && filter.accepts(record.tags, scan, warn);
  };
}
