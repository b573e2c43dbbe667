// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Playing a plain game's moves. An ordinary move updates only where the pieces stand. The rest of
// the board is worked out when some other move needs the general rules. The key is never right.

import {
  BLACK,
  KING,
  NO_MOVE,
  NO_PIECE,
  NO_SQUARE,
  PAWN,
  SQUARE_MASK,
  TARGET_SHIFT,
  WHITE,
} from "../../codes";
import { attacks, between } from "../attacks";
import { bit, lsb, moveInPair, rankSquares, withoutLsb } from "../bits";
import { Board, BOARD_SIZE, MAILBOX, makePiece } from "../board";
import { soleMove } from "../match";
import { finishSetup, playInPlace } from "../play";
import { PlainMove, toPattern } from "./words";

export const BOARD = changetype<Board>(memory.data(BOARD_SIZE as i32, 64));

/** The move to play. At a fixed address, as the board is, a field costs no check of bounds. */
export const MOVE = changetype<PlainMove>(memory.data(offsetof<PlainMove>(), 16));

/** The squares that the last move left and reached, and those that any move has. */
let lastSquares: u64 = 0;
let touchedSquares: u64 = 0;

export function beginGame(start: Board): void {
  BOARD.copyFrom(start);
  lastSquares = touchedSquares = 0;
}

function noteMove(squares: u64): void {
  lastSquares = squares;
  touchedSquares |= squares;
}

/** Brings the turn, the castling rights, en passant and the checkers up to date. */
export function settleBoard(turn: i32): void {
  const movedKings = BOARD.kings & touchedSquares;
  BOARD.castlingRooks &=
    ~(touchedSquares | select(rankSquares(0), 0, (movedKings & BOARD.white) != 0) |
      select(rankSquares(7), 0, (movedKings & BOARD.black) != 0));
  const isDoubleStep = (lastSquares & BOARD.pawns) != 0 && (lastSquares & (lastSquares >> 16)) != 0;
  BOARD.turn = turn;
  BOARD.passedSquare = BOARD.enPassant = NO_SQUARE;
  finishSetup(BOARD, 0, isDoubleStep ? lsb(lastSquares) + 8 : NO_SQUARE);
}

/** Does what `playMove` does, by the general rules. */
export function playAnyMove(us: i32): u64 {
  settleBoard(us);
  const move = soleMove(BOARD, toPattern(MOVE));
  if (move == NO_MOVE) return 0;
  playInPlace(BOARD, move);
  const origin = bit(move & SQUARE_MASK);
  noteMove(origin | bit((move >> TARGET_SHIFT) & SQUARE_MASK));
  return origin;
}

// The board's sets are read and written two at a time.
const SIDES = changetype<usize>(BOARD) + offsetof<Board>("white");
const ROLES = changetype<usize>(BOARD) + offsetof<Board>("pawns");

/** For each king, the squares from which each role would attack it on an empty board. */
const THREATS = memory.data(2 * 64 * 64, 64);

function threatsTo(king: i32, color: i32): usize {
  return THREATS + (king * 2 + color) * 64;
}

for (let king = 0; king < 64; king++) {
  for (let color = WHITE; color <= BLACK; color++) {
    for (let role = PAWN; role <= KING; role++) {
      store<u64>(threatsTo(king, color) + (role - PAWN) * 8, attacks(role, color, king, 0));
    }
  }
}

/** Whether one of `enemies` attacks a king of `color`, if only `occupied` held pieces. */
function isAttacked(king: i32, color: i32, enemies: u64, occupied: u64): bool {
  const threats = threatsTo(king, color);
  const pair = v128.or(
    v128.or(
      v128.and(v128.load(threats), v128.load(ROLES)),
      v128.and(v128.load(threats, 16), v128.load(ROLES, 16)),
    ),
    v128.and(v128.load(threats, 32), v128.load(ROLES, 32)),
  );
  let aimed = enemies & (i64x2.extract_lane(pair, 0) | i64x2.extract_lane(pair, 1)) as u64;
  for (; aimed; aimed = withoutLsb(aimed)) {
    if (!(between(king, lsb(aimed)) & occupied)) return true;
  }
  return false;
}

export function isInCheck(color: i32): bool {
  return isAttacked(BOARD.king(color), color, BOARD.side(color ^ 1), BOARD.occupied);
}

function moveInSets(sets: usize, origin: v128, target: v128): void {
  v128.store(sets, moveInPair(v128.load(sets), origin, target));
}

function movePiece(piece: i32, origin: u64, to: i32): void {
  const origins = i64x2.splat(origin);
  const targets = i64x2.splat(bit(to));
  moveInSets(SIDES, origins, targets);
  moveInSets(ROLES, origins, targets);
  moveInSets(ROLES + 16, origins, targets);
  moveInSets(ROLES + 32, origins, targets);
  store<u8>(changetype<usize>(BOARD) + MAILBOX + lsb(origin), NO_PIECE);
  store<u8>(changetype<usize>(BOARD) + MAILBOX + to, piece);
  noteMove(origin | bit(to));
}

function withoutBlocked(movers: u64, to: i32): u64 {
  for (let rest = movers; rest; rest = withoutLsb(rest)) {
    movers ^= select(bit(lsb(rest)), 0, (between(to, lsb(rest)) & BOARD.occupied) != 0);
  }
  return movers;
}

/**
 * Plays `MOVE`, and returns the set of its origin. If it is illegal or ambiguous the set is empty.
 */
export function playMove(us: i32): u64 {
  const to = MOVE.to as i32;
  let movers = MOVE.origins & select(BOARD.black, BOARD.white, us) & BOARD.role(MOVE.role);
  if (withoutLsb(movers)) movers = withoutBlocked(movers, to);
  // Castling, promotion, en passant and a pinned rival all end up here.
  if (popcnt(movers) != 1 || !(((MOVE.victims as i32) >> BOARD.pieceOn(to)) & 1)) {
    return playAnyMove(us);
  }
  const occupied = (BOARD.occupied ^ movers) | bit(to);
  if (between(to, lsb(movers)) & occupied) return 0;
  const king = select(to, BOARD.king(us), MOVE.role == KING);
  if (isAttacked(king, us, BOARD.side(us ^ 1) & ~bit(to), occupied)) return 0;
  movePiece(makePiece(MOVE.role, us), movers, to);
  return movers;
}
