// Labelled positions on disk. A sample is seen by the side to move, as if that were White: the
// occupied squares (8 bytes), their pieces from a1 up (a nibble each), and the score (2 bytes).

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { BLACK, COLOR_SHIFT, NO_PIECE } from "../../lib/kernel/codes.ts";
import { pieceOn, turnOf } from "../../lib/kernel/memory.ts";
import { boardOf, type Position } from "../../lib/rules/position.ts";

export const FOLDER = "training";
export const SAMPLE_SIZE = 26;
export const SHARD_SAMPLES = 50_000;

const [PIECES_OFFSET, SCORE_OFFSET] = [8, 24];
const MOST_PIECES = 32;
const OTHER_SIDE_OF_BOARD = 56;

export function shardPath(shard: number): string {
  return join(FOLDER, `shard-${String(shard).padStart(5, "0")}.bin`);
}

export function finishedShards(): string[] {
  const names = existsSync(FOLDER) ? readdirSync(FOLDER) : [];
  return names.filter((name) => /^shard-\d+\.bin$/.test(name)).sort()
    .map((name) => join(FOLDER, name));
}

export function packSample(position: Position, cp: number): Uint8Array {
  const board = boardOf(position);
  const flipped = turnOf(board) === BLACK;
  const sample = new Uint8Array(SAMPLE_SIZE);
  for (let square = 0, count = 0; square < 64 && count < MOST_PIECES; square++) {
    const piece = pieceOn(board, flipped ? square ^ OTHER_SIDE_OF_BOARD : square);
    if (piece === NO_PIECE) continue;
    const seen = flipped ? piece ^ (1 << COLOR_SHIFT) : piece;
    sample[square >> 3] |= 1 << (square & 7);
    sample[PIECES_OFFSET + (count >> 1)] |= seen << (4 * (count++ & 1));
  }
  new DataView(sample.buffer).setInt16(SCORE_OFFSET, cp, true);
  return sample;
}
