// Squares by their files and ranks, for users of the library. Inside it they are integers.

import type { Square } from "../core/types.ts";
import { fileOf, rankOf, squareAt } from "../kernel/packing.ts";
import { FILES, RANKS, squareCode, SQUARES } from "./names.ts";

/** The letters of the files, `"a"` to `"h"`. */
export const FILE_NAMES: readonly string[] = [...FILES];

/** The digits of the ranks, `"1"` to `"8"`. */
export const RANK_NAMES: readonly string[] = [...RANKS];

/**
 * A square's file, from 0 for the a-file to 7.
 *
 * @example
 * ```ts
 * import { FILE_NAMES, squareFile } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * assert.equal(FILE_NAMES[squareFile("e2")], "e");
 * ```
 */
export function squareFile(square: Square): number {
  return fileOf(squareCode(square));
}

/**
 * A square's rank, from 0 for the first to 7.
 *
 * @example
 * ```ts
 * import { RANK_NAMES, squareRank } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * assert.equal(RANK_NAMES[squareRank("e2")], "2");
 * ```
 */
export function squareRank(square: Square): number {
  return rankOf(squareCode(square));
}

/**
 * The square on a file and a rank, each from 0, or `undefined` off the board.
 *
 * @example
 * ```ts
 * import { squareFromCoords } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([squareFromCoords(4, 1), squareFromCoords(8, 1)], ["e2", undefined]);
 * ```
 */
export function squareFromCoords(file: number, rank: number): Square | undefined {
  return FILES[file] && RANKS[rank] ? SQUARES[squareAt(file, rank)] : undefined;
}

/**
 * Whether a square is light or dark.
 *
 * @example
 * ```ts
 * import { squareColor, SQUARES } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(SQUARES.slice(0, 2).map(squareColor), ["dark", "light"]);
 * ```
 */
export function squareColor(square: Square): "light" | "dark" {
  return (squareFile(square) + squareRank(square)) % 2 === 0 ? "dark" : "light";
}
