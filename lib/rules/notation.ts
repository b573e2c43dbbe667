// Writing legal moves as text.

import type { Move } from "../core/types.ts";
import { ANY_LINE, KING, NO_ROLE, NO_WING, NULL_MOVE, PAWN } from "../kernel/codes.ts";
import { inCheck, moveAt, reserveBoard, reserveList } from "../kernel/memory.ts";
import { fileOf, originOf, promotionOf, rankOf, targetOf } from "../kernel/packing.ts";
import { type Board, kernel } from "../kernel/wasm.ts";
import { capturedRole, codeToMove, isCastling, isKingside, movingRole } from "./moves.ts";
import { FILES, lettersToFigurines, RANKS, roleCode, roleLetter, SQUARES } from "./names.ts";

/** `Nf3`, `Ng1-f3`, `g1f3` and `♘f3`. */
export type Notation = "san" | "long" | "uci" | "figurine";

export const NULL_MOVE_SAN = "--";
const NULL_MOVE_UCI = "0000";

const CHECK_SIGNS = ["", "+", "#"];

/** Which parts of its origin a move's SAN names. */
const NAMES_FILE = 1;
const NAMES_RANK = 2;

const rivals = reserveList();
const after = reserveBoard();

/**
 * A PGN file has few distinct moves, so a direct-mapped cache saves spelling most of them again.
 */
const SPELLING_BITS = 14;
const spellingKeys = new Int32Array(1 << SPELLING_BITS);
const spellings: string[] = new Array(1 << SPELLING_BITS).fill("");

function checkLevel(board: Board): number {
  if (!inCheck(board)) return 0;
  return kernel.countMoves(board) > 0 ? 1 : 2;
}

function disambiguation(board: Board, move: number, role: number, captures: boolean): number {
  if (role === PAWN) return captures ? NAMES_FILE : 0;
  if (role === KING) return 0;
  const bare = kernel.pattern(role, ANY_LINE, ANY_LINE, targetOf(move), NO_ROLE, NO_WING);
  if (kernel.soleMove(board, bare) === move) return 0;
  const count = kernel.matchingMoves(board, bare, rivals);
  const from = originOf(move);
  let sameFile = false;
  let sameRank = false;
  for (let index = 0; index < count; index++) {
    const rival = originOf(moveAt(rivals, index));
    if (rival === from) continue;
    sameFile ||= fileOf(rival) === fileOf(from);
    sameRank ||= rankOf(rival) === rankOf(from);
  }
  if (!sameFile) return NAMES_FILE;
  return sameRank ? NAMES_FILE | NAMES_RANK : NAMES_RANK;
}

function spellMove(move: number, role: number, names: number, link: string, check: number): string {
  const from = originOf(move);
  return (role === PAWN ? "" : roleLetter(role)) +
    (names & NAMES_FILE ? FILES[fileOf(from)] : "") +
    (names & NAMES_RANK ? RANKS[rankOf(from)] : "") +
    link + SQUARES[targetOf(move)] +
    (promotionOf(move) === NO_ROLE ? "" : `=${roleLetter(promotionOf(move))}`) +
    CHECK_SIGNS[check];
}

/** The SAN of a move that has been played from `board` onto `next`. */
export function makeSan(board: Board, move: number, next: Board): string {
  if (move === NULL_MOVE) return NULL_MOVE_SAN;
  const check = checkLevel(next);
  if (isCastling(board, move)) return (isKingside(move) ? "O-O" : "O-O-O") + CHECK_SIGNS[check];
  const role = movingRole(board, move);
  const captures = capturedRole(board, move) !== NO_ROLE;
  const names = disambiguation(board, move, role, captures);
  const named = names === 0 ? move - originOf(move) : move;
  const key = (named << 8) | (role << 5) | (names << 3) | (check << 1) | (captures ? 1 : 0);
  const slot = Math.imul(key, 0x9e3779b1) >>> (32 - SPELLING_BITS);
  if (spellingKeys[slot] !== key) {
    spellingKeys[slot] = key;
    spellings[slot] = spellMove(move, role, names, captures ? "x" : "", check);
  }
  return spellings[slot];
}

/** Writes a move in UCI notation, which needs no position. `null` is the null move. */
export function moveToUci(move: Move | null): string {
  if (!move) return NULL_MOVE_UCI;
  const promotion = move.promotion ? roleLetter(roleCode(move.promotion)).toLowerCase() : "";
  return move.from + move.to + promotion;
}

export function formatMove(
  board: Board,
  move: number,
  notation: Notation,
  chess960: boolean,
): string {
  if (notation === "uci") return moveToUci(codeToMove(board, move, chess960));
  kernel.play(board, move, after);
  if (notation === "long" && !isCastling(board, move)) {
    const link = capturedRole(board, move) === NO_ROLE ? "-" : "x";
    return spellMove(
      move,
      movingRole(board, move),
      NAMES_FILE | NAMES_RANK,
      link,
      checkLevel(after),
    );
  }
  const san = makeSan(board, move, after);
  return notation === "figurine" ? lettersToFigurines(san) : san;
}

/** `12.` before White's move and `12...` before Black's, for plies counted from 0. */
export function formatMoveNumber(ply: number): string {
  return `${(ply >> 1) + 1}${ply % 2 === 0 ? "." : "..."}`;
}

/** A line of moves with their numbers, such as `12... Nf6 13. e5`. */
export function formatNumberedLine(firstPly: number, sans: readonly string[]): string {
  return sans.map((san, index) => {
    const ply = firstPly + index;
    return index === 0 || ply % 2 === 0 ? `${formatMoveNumber(ply)} ${san}` : san;
  }).join(" ");
}
