// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Playing through ordinary movetext without leaving the kernel. It knows no notation: the lexer
// teaches it each word that it has read as a move, and it stops at any other.

import { NINE, ONE, OPEN_BRACE, PERIOD, SPACE, ZERO } from "../ascii";
import { NO_MOVE } from "../codes";
import { Board } from "./board";
import { Pattern, soleMove } from "./match";
import { advance } from "./play";
import { byteAt, skipComment, TEXT } from "./text";

/** A move's text, with whatever follows it up to the next white space. */
@unmanaged
export class Word extends Pattern {
  /** The length of the move alone. */
  size: i32;
  /** The bytes; 0 in a free slot. */
  key: u64;
}

/** Where a run of moves ended. */
@unmanaged
export class Run {
  position: i32;
  lastMove: i32;
}

const LONGEST_WORD = 7;
const LONGEST_LEAD = 16;
const SLOT_BITS = 14;
const SLOTS = 1 << SLOT_BITS;
const WORDS = memory.data(SLOTS * offsetof<Word>(), 64);
const NO_WORD = changetype<Word>(memory.data(offsetof<Word>(), 8));
let wordCount = 0;

export const RUN = changetype<Run>(memory.data(offsetof<Run>(), 8));

/** The bytes up to the next white space, if there is one among the next eight; otherwise 8. */
function wordLength(at: i32): i32 {
  const bytes = load<u64>(TEXT + at);
  // Adding 0x5f leaves the top bit clear only in a byte that is at most a space.
  return (ctz(~((bytes + 0x5f5f5f5f5f5f5f5f) | bytes) & 0x8080808080808080) as i32) >> 3;
}

function keyAt(at: i32, length: i32): u64 {
  return load<u64>(TEXT + at) & (((1 as u64) << ((length * 8) as u64)) - 1);
}

/** The slot that holds a key, or the free one where it belongs. */
function slotOf(key: u64): Word {
  let slot = ((key * 0x9e3779b97f4a7c15) >> (64 - SLOT_BITS)) as i32;
  let word = changetype<Word>(WORDS + slot * offsetof<Word>());
  while (word.key != key && word.key != 0) {
    slot = (slot + 1) & (SLOTS - 1);
    word = changetype<Word>(WORDS + slot * offsetof<Word>());
  }
  return word;
}

/** Remembers that the `size` bytes at `at` are a move. Once the table is half full it stays so. */
export function learnMove(at: i32, size: i32, end: i32, pattern: Pattern): void {
  const length = wordLength(at);
  if (length > LONGEST_WORD || size > length || at + length >= end) return;
  const word = slotOf(keyAt(at, length));
  if (word.key != 0 || wordCount == SLOTS / 2) return;
  memory.copy(changetype<usize>(word), changetype<usize>(pattern), offsetof<Pattern>());
  word.size = size;
  word.key = keyAt(at, length);
  wordCount++;
}

/** Past white space and a move number. Not past `1.`, which may be the start of another game. */
function skipLead(at: i32): i32 {
  const furthest = at + LONGEST_LEAD;
  while (byteAt(at) <= SPACE && at < furthest) at++;
  const digit = byteAt(at);
  if (digit > NINE || digit < ONE) return at;
  let next = at + 1;
  while (((byteAt(next) - ZERO) as u32) <= 9 && next < furthest) next++;
  if (byteAt(next) != PERIOD || (next == at + 1 && digit == ONE)) return at;
  while (byteAt(next) == PERIOD && next < furthest) next++;
  while (byteAt(next) <= SPACE && next < furthest) next++;
  return next;
}

/** A known move in the text. */
@unmanaged
export class Sighting {
  word: Word;
  end: i32;
}

const LONGEST_RUN = 256;
const SIGHTINGS = memory.data(LONGEST_RUN * offsetof<Sighting>(), 8);

function sighting(index: i32): Sighting {
  return changetype<Sighting>(SIGHTINGS + index * offsetof<Sighting>());
}

/** Finds up to `limit` known moves in a row. A loop of its own lets the waits for memory overlap. */
function findMoves(at: i32, end: i32, limit: i32, overComments: bool): i32 {
  let count = 0;
  while (count < limit) {
    const start = skipLead(at);
    const length = wordLength(start);
    const word = length > LONGEST_WORD || start + length >= end
      ? NO_WORD
      : slotOf(keyAt(start, length));
    if (word.key == 0) {
      at = overComments && byteAt(start) == OPEN_BRACE ? skipComment(start, end) : start;
      if (at == start) break;
      continue;
    }
    sighting(count).word = word;
    sighting(count++).end = start + word.size;
    if (word.size != length) break;
    at = start + length;
  }
  return count;
}

/**
 * Plays up to `limit` known moves from `at` on `board`, and returns how many; `RUN` tells the rest.
 * Unless a move that could not be played stopped it, `before` gets the board before the last.
 */
export function playMoves(
  at: i32,
  end: i32,
  board: Board,
  before: Board,
  limit: i32,
  overComments: bool,
): i32 {
  const found = findMoves(at, end, min(limit, LONGEST_RUN), overComments);
  let count = 0;
  let move = NO_MOVE;
  for (; count < found; count++) {
    const next = soleMove(board, sighting(count).word);
    if (next == NO_MOVE) break;
    if (count == found - 1) before.copyFrom(board);
    advance(board, move = next);
  }
  RUN.lastMove = move;
  RUN.position = count > 0 ? sighting(count - 1).end : at;
  return count;
}
