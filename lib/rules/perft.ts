// Counting move sequences, the standard test of a move generator.

import { requireInteger } from "../core/error.ts";
import type { Move } from "../core/types.ts";
import { kernel, kernelConstant } from "../kernel/wasm.ts";
import { loadBoard, type Position } from "./position.ts";

export const MAX_PERFT_DEPTH = kernelConstant("MAX_PERFT_DEPTH");

/**
 * The number of legal move sequences of the given length.
 *
 * @example
 * ```ts
 * import { perft, Position } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * assert.equal(perft(Position.initial(), 4), 197281);
 * ```
 */
export function perft(position: Position, depth: number): number {
  requireInteger("the depth", depth, 0, MAX_PERFT_DEPTH);
  return kernel.perft(loadBoard(position), depth);
}

/** {@linkcode perft} split by the first move. */
export function divide(position: Position, depth: number): { move: Move; nodes: number }[] {
  requireInteger("the depth", depth, 1, MAX_PERFT_DEPTH);
  return position.moves().map((move) => ({ move, nodes: perft(position.play(move), depth - 1) }));
}
