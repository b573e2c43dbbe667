// How often each move was played, and how the games ended.

import { decodeBase64 } from "../core/base64.ts";
import { shortKeyOf } from "../kernel/memory.ts";
import { moveValue } from "../rules/moves.ts";
import { boardOf, type Position } from "../rules/position.ts";
import type { Book, BookMove } from "./book.ts";
import { type Columns, Directory, unpackColumns } from "./statistics_table.ts";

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

export function sumOfResults(counts: readonly ResultCount[]): ResultCount {
  const sum = (field: keyof ResultCount): number =>
    counts.reduce((total, count) => total + count[field], 0);
  return { games: sum("games"), white: sum("white"), draws: sum("draws"), black: sum("black") };
}

/** Rows for a position's counts, given by the kernel's move codes: the most played first. */
export function moveCounts(
  position: Position,
  counts: Iterable<readonly [number, ResultCount]>,
): MoveCount[] {
  const board = boardOf(position);
  return [...counts]
    .sort(([moveA, a], [moveB, b]) => b.games - a.games || moveA - moveB)
    .map(([move, count]) => ({
      move: moveValue(board, move, position.chess960),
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
 * What masters played, and how they fared. It is a {@linkcode Book} that needs no file.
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

  readonly #columns: Columns;
  readonly #directory: Directory;

  private constructor(columns: Columns, directory: Directory) {
    this.#columns = columns;
    this.#directory = directory;
  }

  /** The bundled statistics, of some 83,000 games. They end where a game goes its own way. */
  static masters(): Promise<MoveStatistics> {
    return MoveStatistics.#masters ??= import("../../data/masters.generated.ts")
      .then(({ MASTERS_BASE64 }) => inflate(MASTERS_BASE64))
      .then(unpackColumns)
      .then(async (columns) => new MoveStatistics(columns, await Directory.of(columns)));
  }

  /** The moves played in a position, by any order of moves, the most played first. */
  moves(position: Position): MoveCount[] {
    const { moves, results } = this.#columns;
    const { start, end } = this.#directory.rangeOf(shortKeyOf(boardOf(position)));
    const counts = new Map<number, ResultCount>();
    for (let at = start; at < end; at++) {
      const [white, draws, black] = results.subarray(at * 3, at * 3 + 3);
      counts.set(moves[at], { games: white + draws + black, white, draws, black });
    }
    return moveCounts(position, counts);
  }
}
