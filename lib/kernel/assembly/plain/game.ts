// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Whole games of the plain kind, which most of a database is: simple tags, the usual start, one line
// of legal moves in SAN with their numbers, glyphs and comments, and the result that the tag gives.
//
// Such a game is split off, checked or written here in one call. At anything else, even a mere
// warning, a function gives up, and `lib/pgn` reads the game from its beginning.

import { CARRIAGE_RETURN, LINE_FEED, SPACE, TAB } from "../../ascii";
import { Board } from "../board";
import {
  byteAt,
  countLines,
  isDigit,
  MAX_WORD_LENGTH,
  packWord,
  sizeOfWord,
  skipMovetext,
  skipTag,
  wordAt,
  wordLength,
} from "../text";
import { beginGame, MOVE, playMove } from "./moves";
import { listMoves, moveAt, moveCount } from "./movetext";
import { listTags, readResultTag } from "./tags";
import { endLine, outputSize, putWord } from "./write/lines";
import { putMovetext } from "./write/moves";
import { putTags } from "./write/tags";

/** What was found of the last game. */
@unmanaged
export class PlainGame {
  /** Where its first tag is. */
  start: i32;
  /** Where its result ends. */
  closedAt: i32;
  plies: i32;
  /** 0 for a win by White, 1 for one by Black, 2 for a draw and 3 for `*`. */
  result: i32;
  /** How many line breaks it has, with those above it. Only `splitGames` counts them. */
  lines: i32;
}

export const GAME = changetype<PlainGame>(memory.data(offsetof<PlainGame>(), 8));

const NOT_PLAIN = -1;
const WHITE_WINS = packWord("1-0");
const BLACK_WINS = packWord("0-1");
const DRAWN = packWord("1/2-1/2");
const UNFINISHED = packWord("*");

function skipBlanks(at: i32, end: i32): i32 {
  for (; at < end; at++) {
    const byte = byteAt(at);
    if (byte != LINE_FEED && byte != CARRIAGE_RETURN && byte != SPACE && byte != TAB) break;
  }
  return at;
}

/** Returns where the tags end, or `NOT_PLAIN`. */
function openGame(at: i32, end: i32): i32 {
  GAME.start = skipBlanks(at, end);
  const tagsEnd = listTags(GAME.start, end);
  return tagsEnd > GAME.start ? tagsEnd : NOT_PLAIN;
}

/** If the word at `at` is this result, returns where the white space after it ends. */
function closeGame(at: i32, end: i32, result: u64): i32 {
  const size = sizeOfWord(result);
  GAME.closedAt = at + size;
  GAME.result = result == WHITE_WINS ? 0 : result == BLACK_WINS ? 1 : result == DRAWN ? 2 : 3;
  if (GAME.result == 3 && result != UNFINISHED) return NOT_PLAIN;
  return at + size <= end && wordAt(at, size) == result ? skipBlanks(at + size, end) : NOT_PLAIN;
}

function playMoves(start: Board): bool {
  beginGame(start);
  for (let ply = 0, plies = moveCount; ply < plies; ply++) {
    MOVE.copyFrom(moveAt(ply));
    if (!playMove(ply & 1)) return false;
  }
  return true;
}

/** Passes over the game from `at` unchecked, and returns where the white space after it ends. */
function skipGame(at: i32, end: i32): i32 {
  const tagsEnd = openGame(at, end);
  if (tagsEnd == NOT_PLAIN) return NOT_PLAIN;
  // The scan passes over the digit that a result begins with.
  const stop = skipMovetext(tagsEnd, end);
  const start = stop - i32(isDigit(byteAt(stop - 1)));
  const length = wordLength(start);
  if (byteAt(start - 1) > SPACE || length > MAX_WORD_LENGTH) return NOT_PLAIN;
  return closeGame(start, end, wordAt(start, length));
}

/** Lists the tags, moves and notes of the game from `at`. Returns what `closeGame` does. */
function listGame(at: i32, end: i32, listsNotes: bool): i32 {
  const tagsEnd = openGame(at, end);
  const result = readResultTag();
  if (tagsEnd == NOT_PLAIN || result == 0) return NOT_PLAIN;
  const stop = listMoves(tagsEnd, end, listsNotes);
  GAME.plies = moveCount;
  return closeGame(stop, end, result);
}

/** Replays the game from `at`, and returns where the white space after it ends. */
export function checkGame(at: i32, end: i32, start: Board): i32 {
  const next = listGame(at, end, false);
  return next != NOT_PLAIN && playMoves(start) ? next : NOT_PLAIN;
}

const MAX_SPLIT_GAMES = 256;
export const SPLIT_GAMES = memory.data(MAX_SPLIT_GAMES * offsetof<PlainGame>(), 8);

/**
 * Lists in `SPLIT_GAMES` the games from `at` that are sure to end where another's tags begin, and
 * returns how many. With a `start` it checks them in the same pass. A game that was not found sound
 * has `NOT_PLAIN` for its plies.
 */
export function splitGames(at: i32, end: i32, start: Board | null): i32 {
  let count = 0;
  for (; count < MAX_SPLIT_GAMES; count++) {
    let next = start ? checkGame(at, end, start) : NOT_PLAIN;
    if (next == NOT_PLAIN) {
      GAME.plies = NOT_PLAIN;
      next = skipGame(at, end);
    }
    if (next == NOT_PLAIN || skipTag(next, end) == next) break;
    const game = changetype<PlainGame>(SPLIT_GAMES + count * offsetof<PlainGame>());
    game.start = GAME.start;
    game.closedAt = GAME.closedAt;
    game.plies = GAME.plies;
    game.lines = countLines(at, GAME.closedAt);
    at = GAME.closedAt;
  }
  return count;
}

/** Replays the game that is all of the text, writes it to `OUTPUT`, and returns its size there. */
export function writeGame(at: i32, end: i32, start: Board, keepsNotes: bool): i32 {
  if (listGame(at, end, keepsNotes) != end || !putTags() || !putMovetext(start)) return NOT_PLAIN;
  putWord(readResultTag());
  endLine();
  endLine();
  return outputSize;
}
