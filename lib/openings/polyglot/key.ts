// The key that a Polyglot book files a position under.

import { POLYGLOT_NUMBERS } from "../../../data/polyglot.generated.ts";
import { NO_PIECE, NO_SQUARE, PAWN, WHITE } from "../../kernel/codes.ts";
import { castlingRooksOf, passedSquareOf, pieceOn, piecesOf, turnOf } from "../../kernel/memory.ts";
import { colorOf, fileOf, roleOf, squaresIn } from "../../kernel/packing.ts";
import { type Board, kernel } from "../../kernel/wasm.ts";

const [CASTLING, EN_PASSANT, TURN] = [768, 772, 780];

let numbers: BigUint64Array | undefined;

function parseNumbers(): BigUint64Array {
  const all = POLYGLOT_NUMBERS.flatMap((row) => row.split(" "));
  return BigUint64Array.from(all, (digits) => BigInt(`0x${digits}`));
}

export function polyglotKey(board: Board): bigint {
  numbers ??= parseNumbers();
  const turn = turnOf(board);
  let key = turn === WHITE ? numbers[TURN] : 0n;
  for (let square = 0; square < 64; square++) {
    const piece = pieceOn(board, square);
    if (piece !== NO_PIECE) {
      key ^= numbers[64 * (2 * (roleOf(piece) - PAWN) + (colorOf(piece) ^ 1)) + square];
    }
  }
  for (const rook of squaresIn(castlingRooksOf(board))) {
    const color = colorOf(pieceOn(board, rook));
    key ^= numbers[CASTLING + 2 * color + (rook > kernel.kingOf(board, color) ? 0 : 1)];
  }
  // Unlike the repetition rule, it counts a pawn that stands ready even if its capture is illegal.
  const passed = passedSquareOf(board);
  const ready = passed !== NO_SQUARE &&
    kernel.attacks(PAWN, turn ^ 1, passed, 0n) & piecesOf(board, PAWN, turn);
  return ready ? key ^ numbers[EN_PASSANT + fileOf(passed)] : key;
}
