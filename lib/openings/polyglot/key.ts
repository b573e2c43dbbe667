// The key that a Polyglot book files a position under. Making a book takes millions, so it is
// worked out in halves of 32 bits, which allocate nothing.

import { POLYGLOT_NUMBERS } from "../../../data/polyglot.generated.ts";
import { BLACK, KING, NO_SQUARE, PAWN, WHITE } from "../../kernel/codes.ts";
import { castlingFilesOf, passedSquareOf, pieceOn, turnOf } from "../../kernel/memory.ts";
import { fileOf, packPiece, squareAt } from "../../kernel/packing.ts";
import { type Board, kernel } from "../../kernel/wasm.ts";

/** In the format's table, the numbers of the 12 pieces come first, and then these. */
const [CASTLING, EN_PASSANT, TURN] = [768, 772, 780];
const PIECE_CODES = 16;

/** The low and the high half of each number: by the format's index, and by piece and square. */
const numbers = new Int32Array(2 * (TURN + 1));
const placements = new Int32Array(2 * PIECE_CODES * 64);
let isFilled = false;

/** The low and the high half of the last key. */
export const keyHalves: Int32Array = new Int32Array(2);
const wholeKey = new BigUint64Array(keyHalves.buffer);

function fillTables(): void {
  const all = POLYGLOT_NUMBERS.flatMap((row) => row.split(" "));
  new BigUint64Array(numbers.buffer).set(all.map((digits) => BigInt(`0x${digits}`)));
  let at = 0;
  for (let role = PAWN; role <= KING; role++) {
    for (const color of [BLACK, WHITE]) {
      placements.set(numbers.subarray(at, at += 2 * 64), 2 * 64 * packPiece(role, color));
    }
  }
  isFilled = true;
}

function toggle(index: number): void {
  keyHalves[0] ^= numbers[2 * index];
  keyHalves[1] ^= numbers[2 * index + 1];
}

function toggleCastling(board: Board): void {
  for (let color = WHITE; color <= BLACK; color++) {
    const files = castlingFilesOf(board, color);
    if (files === 0) continue;
    const king = 1 << fileOf(kernel.kingOf(board, color));
    if (files > king) toggle(CASTLING + 2 * color);
    if (files & (king - 1)) toggle(CASTLING + 2 * color + 1);
  }
}

/** Unlike the repetition rule, it counts a pawn that stands ready even if its capture is illegal. */
function toggleEnPassant(board: Board): void {
  if (passedSquareOf(board) === NO_SQUARE) return;
  const file = fileOf(passedSquareOf(board));
  const beside = squareAt(file, turnOf(board) === WHITE ? 4 : 3);
  const pawn = packPiece(PAWN, turnOf(board));
  const onLeft = file > 0 && pieceOn(board, beside - 1) === pawn;
  if (onLeft || (file < 7 && pieceOn(board, beside + 1) === pawn)) toggle(EN_PASSANT + file);
}

/** Leaves a board's key in `keyHalves`. */
export function computeKey(board: Board): void {
  if (!isFilled) fillTables();
  let low = 0;
  let high = 0;
  for (let square = 0; square < 64; square++) {
    const at = (pieceOn(board, square) << 7) | (square << 1);
    low ^= placements[at];
    high ^= placements[at + 1];
  }
  keyHalves[0] = low;
  keyHalves[1] = high;
  if (turnOf(board) === WHITE) toggle(TURN);
  toggleCastling(board);
  toggleEnPassant(board);
}

export function polyglotKey(board: Board): bigint {
  computeKey(board);
  return wholeKey[0];
}
