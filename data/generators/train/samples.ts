// Labelled positions on disk. A sample is seen by the side to move, as if that were White: the
// occupied squares (8 bytes), their pieces from a1 up (a nibble each), and the score (2 bytes).

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BLACK, COLOR_SHIFT, NO_PIECE, NO_SQUARE, WHITE } from "../../../lib/kernel/codes.ts";
import { movesIn, pieceOn, reserveBoard, reserveList, turnOf } from "../../../lib/kernel/memory.ts";
import { kernel } from "../../../lib/kernel/wasm.ts";
import { loadBoard, type Position } from "../../../lib/rules/position.ts";

export const SHARD_FOLDER = "training";
export const SAMPLE_SIZE = 26;
export const SHARD_SAMPLES = 50_000;

const [PIECES_OFFSET, SCORE_OFFSET] = [8, 24];
const MAX_PIECES = 32;
const OTHER_SIDE_OF_BOARD = 56;
/** A position is quiet unless a capture wins this many centipawns, as a pawn is often poisoned. */
const QUIET_SEE_LIMIT = 150;

const unpacked = reserveBoard();
const captures = reserveList();

export function shardPath(shard: number): string {
  return join(SHARD_FOLDER, `shard-${String(shard).padStart(5, "0")}.bin`);
}

export function finishedShards(): string[] {
  const names = existsSync(SHARD_FOLDER) ? readdirSync(SHARD_FOLDER) : [];
  return names.filter((name) => /^shard-\d+\.bin$/.test(name)).sort()
    .map((name) => join(SHARD_FOLDER, name));
}

export function packSample(position: Position, cp: number): Uint8Array {
  const board = loadBoard(position);
  const flipped = turnOf(board) === BLACK;
  const sample = new Uint8Array(SAMPLE_SIZE);
  for (let square = 0, count = 0; square < 64 && count < MAX_PIECES; square++) {
    const piece = pieceOn(board, flipped ? square ^ OTHER_SIDE_OF_BOARD : square);
    if (piece === NO_PIECE) continue;
    const seen = flipped ? piece ^ (1 << COLOR_SHIFT) : piece;
    sample[square >> 3] |= 1 << (square & 7);
    sample[PIECES_OFFSET + (count >> 1)] |= seen << (4 * (count++ & 1));
  }
  new DataView(sample.buffer).setInt16(SCORE_OFFSET, cp, true);
  return sample;
}

function isQuiet(sample: Uint8Array): boolean {
  kernel.beginSetup(unpacked, WHITE, 0, 1);
  for (let square = 0, count = 0; square < 64; square++) {
    if ((sample[square >> 3] >> (square & 7) & 1) === 0) continue;
    const piece = sample[PIECES_OFFSET + (count >> 1)] >> (4 * (count++ & 1)) & 15;
    kernel.putPiece(unpacked, piece, square);
  }
  kernel.finishSetup(unpacked, 0n, NO_SQUARE);
  return !movesIn(captures, kernel.noisyMoves(unpacked, captures))
    .some((move) => kernel.seeGe(unpacked, move, QUIET_SEE_LIMIT));
}

/** Reads a shard's quiet samples. A line that Stockfish cut short may end in mid-exchange. */
export function readQuietSamples(path: string): Uint8Array {
  const bytes = readFileSync(path);
  let end = 0;
  for (let at = 0; at < bytes.length; at += SAMPLE_SIZE) {
    if (!isQuiet(new Uint8Array(bytes.buffer, bytes.byteOffset + at, SAMPLE_SIZE))) continue;
    bytes.copyWithin(end, at, at + SAMPLE_SIZE);
    end += SAMPLE_SIZE;
  }
  return bytes.subarray(0, end);
}
