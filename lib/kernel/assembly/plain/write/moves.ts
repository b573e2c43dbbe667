// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Writes a plain game's movetext as it is played, byte for byte as `makePgn` would.
// A function that returns `false` has met something that only the game's tree can get right.

import { DOLLAR, EQUALS, NUMBER_SIGN, ONE, PERIOD, PLUS, ZERO } from "../../../ascii";
import {
  ANY_LINE,
  KINGSIDE,
  MAX_MOVES,
  NO_ROLE,
  NO_WING,
  PAWN,
  SQUARE_MASK,
  WHITE,
} from "../../../codes";
import { bit, fileSquares, has, lsb, rankSquares } from "../../bits";
import { Board } from "../../board";
import { countMoves } from "../../count";
import { MoveList } from "../../generate";
import { matchingMoves, pattern } from "../../match";
import { packWord, sizeOfWord } from "../../text";
import { beginGame, BOARD, isInCheck, MOVE, playMove, settleBoard } from "../moves";
import { moveAt, moveCount, noteAt, noteCount } from "../movetext";
import {
  CAPTURE_SIGN,
  FILE_A_LETTER,
  LONG_CASTLING,
  PlainMove,
  roleLetter,
  SHORT_CASTLING,
} from "../words";
import { putComment, trimComment } from "./comments";
import { putWord } from "./lines";

/** Puts a number's digits before a text. */
function prefixNumber(number: u32, text: u64): u64 {
  do {
    text = prefix(ZERO + number % 10, text);
    number /= 10;
  } while (number);
  return text;
}

function prefix(byte: i32, text: u64): u64 {
  return (text << 8) | (byte as u64);
}

const ELLIPSIS = packWord("...");
const RIVALS = changetype<MoveList>(memory.data(MAX_MOVES * 2));

/** The squares of all the pieces that could legally make `MOVE`, wherever they stand. */
export function findMovers(us: i32): u64 {
  settleBoard(us);
  const bare = pattern(MOVE.role, ANY_LINE, ANY_LINE, MOVE.to, NO_ROLE, NO_WING);
  let squares: u64 = 0;
  for (let index = matchingMoves(BOARD, bare, RIVALS) - 1; index >= 0; index--) {
    squares |= bit(RIVALS.at(index) & SQUARE_MASK);
  }
  return squares;
}

export function isMate(color: i32): bool {
  settleBoard(color);
  return countMoves(BOARD) == 0;
}

/** A game in which another move follows a mate is given up, so only the last need be tried. */
function findCheckSign(color: i32, isLast: bool): u64 {
  const isCheck = isInCheck(color);
  return isLast && isCheck && isMate(color) ? NUMBER_SIGN : select(PLUS, 0, isCheck);
}

/** The SAN of a move, built from its end. `rivals` are the other pieces that could have made it. */
function spellMove(move: PlainMove, from: i32, rivals: u64, captures: bool, sign: u64): u64 {
  if (move.wing != NO_WING) {
    const castling = move.wing == KINGSIDE ? SHORT_CASTLING : LONG_CASTLING;
    return castling | (sign << ((sizeOfWord(castling) * 8) as u64));
  }
  const to = move.to as i32;
  const file = FILE_A_LETTER + (from & 7);
  let text = move.promotion == NO_ROLE
    ? sign
    : prefix(EQUALS, prefix(roleLetter(move.promotion), sign));
  text = prefix(FILE_A_LETTER + (to & 7), prefix(ONE + (to >> 3), text));
  const isPawn = move.role == PAWN;
  // A pawn that takes en passant lands on an empty square.
  const takes = captures | (isPawn & (((from ^ to) & 7) != 0));
  text = select(prefix(CAPTURE_SIGN, text), text, takes);
  if (rivals) {
    const sharesFile = (rivals & fileSquares(from & 7)) != 0;
    if (sharesFile) text = prefix(ONE + (from >> 3), text);
    if (!sharesFile || rivals & rankSquares(from >> 3)) text = prefix(file, text);
  }
  return select(prefix(select(file, roleLetter(move.role), isPawn), text), text, takes | !isPawn);
}

/** Plays a move and writes it. Black's has its number only after a comment. */
function putMove(ply: i32, followsComment: bool): bool {
  const us = ply & 1;
  if (us == WHITE || followsComment) {
    putWord(prefixNumber((ply >> 1) + 1, us == WHITE ? PERIOD : ELLIPSIS));
  }
  MOVE.copyFrom(moveAt(ply));
  const captures = has(BOARD.occupied, MOVE.to);
  // A move that names no origin is played only if it has no rival.
  const namesOrigin = (MOVE.role != PAWN) & (MOVE.file + MOVE.rank != 2 * ANY_LINE);
  const movers = namesOrigin ? findMovers(us) : 0;
  const origin = playMove(us);
  if (!origin) return false;
  const sign = findCheckSign(us ^ 1, ply == moveCount - 1);
  putWord(spellMove(MOVE, lsb(origin), movers & ~origin, captures, sign));
  return true;
}

/** Plays the listed moves from `start`, and writes them with their numbers and notes. */
export function putMovetext(start: Board): bool {
  beginGame(start);
  for (let ply = 0, index = 0; ply <= moveCount; ply++) {
    let hasComment = false;
    for (; index < noteCount && noteAt(index).plies == ply; index++) {
      const note = noteAt(index);
      if (note.glyph) {
        // The tree would put this glyph before the comment.
        if (hasComment) return false;
        putWord(prefix(DOLLAR, prefixNumber(note.glyph, 0)));
      } else if (trimComment(note)) {
        if (!putComment(note.start, note.end)) return false;
        hasComment = true;
      }
    }
    if (ply < moveCount && !putMove(ply, hasComment)) return false;
  }
  return true;
}
