// Reading and writing the entries of a Polyglot book. An entry is 16 bytes, big-endian: a key, a
// move in the format's own code, a weight and a learning value.

import { KING, KINGSIDE, NO_MOVE, NO_ROLE, PAWN, QUEEN, QUEENSIDE } from "../../kernel/codes.ts";
import { fileOf, originOf, packMove, promotionOf, rankOf, targetOf } from "../../kernel/packing.ts";
import { type Board, kernel } from "../../kernel/wasm.ts";
import { movingRole } from "../../rules/moves.ts";

export interface PolyglotEntry {
  readonly key: bigint;
  /** The move, in the format's own code. */
  readonly move: number;
  readonly weight: number;
  /** Some engines keep what they have learned here. We only pass it on. */
  readonly learn: number;
}

export const ENTRY_SIZE = 16;
export const [MOVE_OFFSET, WEIGHT_OFFSET, LEARN_OFFSET] = [8, 10, 12];
export const MAX_WEIGHT = 0xffff;

const KEY_LOW_OFFSET = 4;

/** An entry with this key is not a position: some programs keep a header there. */
export const HEADER_KEY = 0n;

/** Scales a weight to 16 bits, given its position's greatest. A positive weight never becomes 0. */
export function fitWeight(weight: number, greatest: number): number {
  if (greatest <= MAX_WEIGHT || weight === 0) return weight;
  return Math.max(1, Math.round(weight * MAX_WEIGHT / greatest));
}

export function keyAt(view: DataView, index: number): bigint {
  return view.getBigUint64(index * ENTRY_SIZE);
}

export function entryAt(view: DataView, index: number): PolyglotEntry {
  const at = index * ENTRY_SIZE;
  return {
    key: keyAt(view, index),
    move: view.getUint16(at + MOVE_OFFSET),
    weight: view.getUint16(at + WEIGHT_OFFSET),
    learn: view.getUint32(at + LEARN_OFFSET),
  };
}

export function packEntries(entries: readonly PolyglotEntry[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(entries.length * ENTRY_SIZE));
  entries.forEach(({ key, move, weight, learn }, index) => {
    const at = index * ENTRY_SIZE;
    view.setBigUint64(at, key);
    view.setUint16(at + MOVE_OFFSET, move);
    view.setUint16(at + WEIGHT_OFFSET, weight);
    view.setUint32(at + LEARN_OFFSET, learn);
  });
  return new Uint8Array(view.buffer);
}

/**
 * Fills a new book from plain numbers, with no object or `bigint` for each of its millions of
 * moves.
 */
export class BookWriter {
  positions = 0;
  moves = 0;
  neverPlayed = 0;

  readonly #view: DataView;
  #keyHigh = 0;
  #keyLow = 0;
  #greatest = 0;

  constructor(capacity: number) {
    this.#view = new DataView(new ArrayBuffer(capacity * ENTRY_SIZE));
  }

  get bytes(): Uint8Array {
    return new Uint8Array(this.#view.buffer, 0, this.moves * ENTRY_SIZE);
  }

  /** Moves must come in the order of their keys, and a position's heaviest first. */
  add(keyHigh: number, keyLow: number, move: number, weight: number): void {
    if (keyHigh !== this.#keyHigh || keyLow !== this.#keyLow) {
      this.#keyHigh = keyHigh;
      this.#keyLow = keyLow;
      this.#greatest = weight;
      this.positions++;
    }
    if (weight === 0) this.neverPlayed++;
    const at = this.moves++ * ENTRY_SIZE;
    this.#view.setInt32(at, keyHigh);
    this.#view.setInt32(at + KEY_LOW_OFFSET, keyLow);
    this.#view.setUint16(at + MOVE_OFFSET, move);
    this.#view.setUint16(at + WEIGHT_OFFSET, fitWeight(weight, this.#greatest));
  }
}

/**
 * The format's code is like the kernel's, but has the target first and counts roles from the
 * knight.
 */
export function encodeMove(move: number): number {
  const role = promotionOf(move);
  return packMove(targetOf(move), originOf(move), role === NO_ROLE ? 0 : role - PAWN);
}

function decodeMove(code: number): number {
  const role = promotionOf(code) === 0 ? NO_ROLE : promotionOf(code) + PAWN;
  return role > QUEEN ? NO_MOVE : packMove(targetOf(code), originOf(code), role);
}

/**
 * Returns the kernel's move, or `NO_MOVE` when it is illegal here. The format writes castling as
 * the king taking its rook, but some programs write the king's two steps, which can mean nothing
 * else.
 */
export function decodeLegalMove(board: Board, code: number): number {
  let move = decodeMove(code);
  if (move === NO_MOVE) return NO_MOVE;
  if (kernel.isLegal(board, move)) return move;
  const [from, to] = [originOf(move), targetOf(move)];
  if (movingRole(board, move) !== KING || Math.abs(to - from) !== 2) return NO_MOVE;
  const rook = kernel.castlingRook(board, to > from ? KINGSIDE : QUEENSIDE);
  if (rankOf(rook) !== rankOf(from) || kernel.castledKing(from, rook) !== to) return NO_MOVE;
  move = packMove(from, rook, promotionOf(move));
  return kernel.isLegal(board, move) ? move : NO_MOVE;
}

/** Whether some piece could make the move on some board. Few random bytes pass for one. */
export function looksLikeMove(code: number): boolean {
  const move = decodeMove(code);
  if (move === NO_MOVE) return false;
  const [from, to] = [originOf(move), targetOf(move)];
  const [files, ranks] = [fileOf, rankOf].map((line) => Math.abs(line(from) - line(to)));
  if (promotionOf(move) !== NO_ROLE) return ranks === 1 && files <= 1 && rankOf(to) % 7 === 0;
  return from !== to && (files === ranks || files * ranks === 0 || files * ranks === 2);
}
