// How often each move was played, and how the games ended.
//
// The bundled statistics are columns of small numbers. They store no positions: those are listed
// depth first from the start, and loading plays the moves to find their keys.

import { yieldToEventLoop } from "../core/async.ts";
import { decodeBase64 } from "../core/bytes.ts";
import {
  type BoardSnapshot,
  reserveBoard,
  restoreBoard,
  saveBoard,
  shortKeyOf,
} from "../kernel/memory.ts";
import { kernel } from "../kernel/wasm.ts";
import { codeToMove } from "../rules/moves.ts";
import { loadBoard, Position, snapshotOf } from "../rules/position.ts";
import type { Book, BookMove } from "./book.ts";
import { type Band, CLUB_BANDS, findBand } from "./bands.ts";

/** How some games ended. */
export interface ResultCount {
  /** All of them, those without a result too. */
  readonly games: number;
  /** Those that White won. */
  readonly white: number;
  /** Those that were drawn. */
  readonly draws: number;
  /** Those that Black won. */
  readonly black: number;
}

/** A move, and the games in which it was played. Its weight is their number. */
export interface MoveCount extends BookMove, ResultCount {}

export function sumResults(counts: readonly ResultCount[]): ResultCount {
  const sum = (field: keyof ResultCount): number =>
    counts.reduce((total, count) => total + count[field], 0);
  return { games: sum("games"), white: sum("white"), draws: sum("draws"), black: sum("black") };
}

/** Turns counts by the kernel's move code into a position's moves, the most played first. */
export function listMoveCounts(
  position: Position,
  counts: Iterable<readonly [number, ResultCount]>,
): MoveCount[] {
  const board = loadBoard(position);
  return [...counts]
    .sort(([moveA, a], [moveB, b]) => b.games - a.games || moveA - moveB)
    .map(([move, count]) => ({
      move: codeToMove(board, move, position.chess960),
      weight: count.games,
      ...count,
    }));
}

async function inflate(base64: string): Promise<Uint8Array> {
  const packed = decodeBase64(base64);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * What masters or club players played, and how they fared. It is a {@linkcode Book} that needs no file.
 *
 * @example
 * ```ts
 * import { Position } from "@tabiya/chess";
 * import { MoveStatistics } from "@tabiya/chess/openings";
 * import assert from "node:assert/strict";
 *
 * const masters = await MoveStatistics.masters();
 * const position = Position.initial().play("e4");
 * const [favourite] = masters.moves(position);
 * assert.equal(position.formatMove(favourite.move), "e5");
 * assert.equal(favourite.games, favourite.white + favourite.draws + favourite.black);
 * ```
 */
export class MoveStatistics implements Book {
  static #masters: Promise<MoveStatistics> | undefined;
  static readonly #clubs = new Map<Band, Promise<MoveStatistics>>();

  readonly #columns: StatisticsColumns;
  readonly #directory: PositionDirectory;

  private constructor(columns: StatisticsColumns, directory: PositionDirectory) {
    this.#columns = columns;
    this.#directory = directory;
  }

  /** The bundled statistics, of some 83,000 games. They end where a game goes its own way. */
  static masters(): Promise<MoveStatistics> {
    return MoveStatistics.#masters ??= import("../../data/masters.generated.ts")
      .then(({ MASTERS_BASE64 }) => MoveStatistics.#unpack(MASTERS_BASE64));
  }

  /**
   * The bundled statistics of amateurs, in the band that holds a Lichess rapid rating. They end
   * where fewer than ten games go on.
   */
  static club(rating: number): Promise<MoveStatistics> {
    const band = findBand(CLUB_BANDS, rating);
    const statistics = MoveStatistics.#clubs.get(band) ?? import("../../data/club.generated.ts")
      .then(({ CLUB_BASE64 }) => MoveStatistics.#unpack(CLUB_BASE64[CLUB_BANDS.indexOf(band)]));
    MoveStatistics.#clubs.set(band, statistics);
    return statistics;
  }

  static async #unpack(base64: string): Promise<MoveStatistics> {
    const columns = unpackColumns(await inflate(base64));
    return new MoveStatistics(columns, await PositionDirectory.build(columns));
  }

  /** The moves played in a position, by any order of moves, the most played first. */
  moves(position: Position): MoveCount[] {
    const { moves, results } = this.#columns;
    const { start, end } = this.#directory.find(shortKeyOf(loadBoard(position)));
    const counts = new Map<number, ResultCount>();
    for (let at = start; at < end; at++) {
      const [white, draws, black] = results.subarray(at * 3, at * 3 + 3);
      counts.set(moves[at], { games: white + draws + black, white, draws, black });
    }
    return listMoveCounts(position, counts);
  }
}

export interface StatisticsColumns<Column = Uint32Array> {
  /** For each position, how many moves it has. */
  readonly sizes: Column;
  /** For each move, the kernel's code. */
  readonly moves: Column;
  /** For each move, 1 if the position after it is listed below this one. */
  readonly opens: Column;
  /** For each move, White's wins, the draws and Black's wins. */
  readonly results: Column;
}

/** Where a position's moves lie in the columns. */
interface MoveRange {
  readonly start: number;
  readonly end: number;
}

const CONTINUATION_BIT = 0x80;
/** This many positions take a few milliseconds. */
const POSITIONS_PER_SLICE = 4096;
const before = reserveBoard();
const after = reserveBoard();

/** Writes each column's length and then its numbers, seven bits to a byte. */
export function packColumns(
  { sizes, moves, opens, results }: StatisticsColumns<number[]>,
): Uint8Array {
  const bytes: number[] = [];
  for (let number of [sizes, moves, opens, results].flatMap((all) => [all.length, ...all])) {
    for (; number >= CONTINUATION_BIT; number >>>= 7) {
      bytes.push(number % CONTINUATION_BIT + CONTINUATION_BIT);
    }
    bytes.push(number);
  }
  return Uint8Array.from(bytes);
}

export function unpackColumns(bytes: Uint8Array): StatisticsColumns {
  let at = 0;
  function next(): number {
    let number = 0;
    let shift = 0;
    for (; bytes[at] >= CONTINUATION_BIT; shift += 7) {
      number |= (bytes[at++] - CONTINUATION_BIT) << shift;
    }
    return number | (bytes[at++] << shift);
  }
  function column(): Uint32Array {
    const numbers = new Uint32Array(next());
    for (let index = 0; index < numbers.length; index++) numbers[index] = next();
    return numbers;
  }
  return { sizes: column(), moves: column(), opens: column(), results: column() };
}

/** Finds a position's moves by its short key. Unlike a `Map`, it allocates nothing for each. */
class PositionDirectory {
  readonly #keys: Float64Array;
  readonly #starts: Uint32Array;
  readonly #sizes: Uint8Array;

  private constructor(positions: number) {
    const slots = 2 ** Math.ceil(Math.log2(positions * 1.5));
    this.#keys = new Float64Array(slots);
    this.#starts = new Uint32Array(slots);
    this.#sizes = new Uint8Array(slots);
  }

  /** Works in slices, so that a screen can take keys meanwhile. */
  static async build({ sizes, moves, opens }: StatisticsColumns): Promise<PositionDirectory> {
    const directory = new PositionDirectory(sizes.length);
    const waiting: { from: BoardSnapshot; move: number }[] = [];
    restoreBoard(after, snapshotOf(Position.initial()));
    for (let index = 0, start = 0; index < sizes.length; start += sizes[index++]) {
      directory.#add(shortKeyOf(after), start, sizes[index]);
      let from: BoardSnapshot | undefined;
      for (let at = start; at < start + sizes[index]; at++) {
        if (opens[at]) waiting.push({ from: from ??= saveBoard(after), move: moves[at] });
      }
      const next = waiting.pop();
      if (!next) break;
      if (index % POSITIONS_PER_SLICE === 0) await yieldToEventLoop(undefined);
      restoreBoard(before, next.from);
      kernel.play(before, next.move, after);
    }
    return directory;
  }

  /** Returns an empty range for a position that is not listed. */
  find(key: number): MoveRange {
    const slot = this.#findSlot(key);
    return { start: this.#starts[slot], end: this.#starts[slot] + this.#sizes[slot] };
  }

  #add(key: number, start: number, size: number): void {
    const slot = this.#findSlot(key);
    this.#keys[slot] = key;
    this.#starts[slot] = start;
    this.#sizes[slot] = size;
  }

  #findSlot(key: number): number {
    const mask = this.#keys.length - 1;
    let slot = key & mask;
    while (this.#sizes[slot] > 0 && this.#keys[slot] !== key) slot = (slot + 1) & mask;
    return slot;
  }
}
