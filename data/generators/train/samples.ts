// Labelled positions on disk. A sample is seen by the side to move, as if that were White: the
// occupied squares (8 bytes), their pieces from a1 up (a nibble each), and the score (2 bytes).

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { BLACK, COLOR_SHIFT, NO_PIECE } from "../../../lib/kernel/codes.ts";
import { inCheck, movesIn, pieceOn, reserveList, turnOf } from "../../../lib/kernel/memory.ts";
import { type Board, kernel } from "../../../lib/kernel/wasm.ts";

export const SHARD_FOLDER = "training";
export const SAMPLE_SIZE = 26;
export const SHARD_SAMPLES = 100_000;
/** The positions that Lichess has scored. */
export const LICHESS_SAMPLES = join(SHARD_FOLDER, "lichess.bin");

const [PIECES_OFFSET, SCORE_OFFSET] = [8, 24];
const OTHER_SIDE_OF_BOARD = 56;
const LARGEST_CP = 2500;
/** A position is quiet unless a capture wins this many centipawns, as a pawn is often poisoned. */
const QUIET_SEE_LIMIT = 150;

const captures = reserveList();

export function shardPath(shard: number): string {
  return join(SHARD_FOLDER, `shard-${String(shard).padStart(5, "0")}.bin`);
}

export function finishedShards(): string[] {
  const names = existsSync(SHARD_FOLDER) ? readdirSync(SHARD_FOLDER) : [];
  return names.filter((name) => /^shard-\d+\.bin$/.test(name)).sort()
    .map((name) => join(SHARD_FOLDER, name));
}

/** Gathers samples, up to a number that is known beforehand. */
export class SampleWriter {
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  #end = 0;

  constructor(capacity: number) {
    this.#bytes = new Uint8Array(capacity * SAMPLE_SIZE);
    this.#view = new DataView(this.#bytes.buffer);
  }

  get isFull(): boolean {
    return this.#end === this.#bytes.length;
  }

  get samples(): Uint8Array {
    return this.#bytes.subarray(0, this.#end);
  }

  /** Adds a position if it is quiet, since the search plays the others out before it judges. */
  addIfQuiet(board: Board, cp: number): void {
    if (this.isFull || !isQuiet(board)) return;
    const flipped = turnOf(board) === BLACK;
    for (let square = 0, count = 0; square < 64; square++) {
      const piece = pieceOn(board, flipped ? square ^ OTHER_SIDE_OF_BOARD : square);
      if (piece === NO_PIECE) continue;
      const seen = flipped ? piece ^ (1 << COLOR_SHIFT) : piece;
      this.#bytes[this.#end + (square >> 3)] |= 1 << (square & 7);
      this.#bytes[this.#end + PIECES_OFFSET + (count >> 1)] |= seen << (4 * (count++ & 1));
    }
    const capped = Math.max(-LARGEST_CP, Math.min(cp, LARGEST_CP));
    this.#view.setInt16(this.#end + SCORE_OFFSET, capped, true);
    this.#end += SAMPLE_SIZE;
  }
}

function isQuiet(board: Board): boolean {
  return !inCheck(board) &&
    !movesIn(captures, kernel.noisyMoves(board, captures))
      .some((move) => kernel.seeGe(board, move, QUIET_SEE_LIMIT));
}

export function readScores(samples: Uint8Array): Int16Array {
  const view = new DataView(samples.buffer, samples.byteOffset);
  return new Int16Array(samples.length / SAMPLE_SIZE)
    .map((_, index) => view.getInt16(index * SAMPLE_SIZE + SCORE_OFFSET, true));
}

export function scaleScores(samples: Uint8Array, factor: number): void {
  const view = new DataView(samples.buffer, samples.byteOffset);
  readScores(samples).forEach((cp, index) =>
    view.setInt16(index * SAMPLE_SIZE + SCORE_OFFSET, Math.round(cp * factor), true)
  );
}
