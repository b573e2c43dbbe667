// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Playing through ordinary movetext without leaving the kernel. It knows no notation: the lexer
// teaches it each word that it has read as a move, and it stops at any other.

import { NINE, ONE, OPEN_BRACE, PERIOD, SPACE, ZERO } from "../ascii";
import { NO_MOVE } from "../codes";
import { Board } from "./board";
import { Pattern, soleMove } from "./match";
import { advance } from "./play";
import { blockAt, byteAt, equal, skipComment, TEXT, within } from "./text";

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
const SLOT_BITS = 14;
const SLOTS = 1 << SLOT_BITS;
const WORDS = memory.data(SLOTS * offsetof<Word>(), 64);
const NO_WORD = changetype<Word>(memory.data(offsetof<Word>(), 8));
let wordCount = 0;
let wordStart = 0;
let wordEnd = 0;

export const RUN = changetype<Run>(memory.data(offsetof<Run>(), 8));

function wordLength(at: i32): i32 {
  return ctz(within(blockAt(at), 0, SPACE));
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

/** The length of the white space and move numbers that a block begins with; 16 if in doubt. */
function leadLength(block: v128): i32 {
  const digits = within(block, ZERO, NINE);
  const periods = equal(block, PERIOD);
  const length = ctz(~(within(block, 0, SPACE) | digits | periods));
  // A leading zero may be castling or a null move, and `1.` may be the start of another game.
  const oddNumbers = (equal(block, ZERO) | (equal(block, ONE) & (periods >> 1))) & ~(digits << 1);
  const touchesWord = (digits << 1) & (1 << length);
  return select(16, length, ((oddNumbers & ((1 << length) - 1)) | touchesWord) != 0);
}

/** The known move that comes next from `at`, from `wordStart` to `wordEnd`; or a free slot. */
function nextWord(at: i32, end: i32, overComments: bool): Word {
  let block = blockAt(at);
  let lead = leadLength(block);
  while (overComments && byteAt(at + lead) == OPEN_BRACE && lead < 16) {
    const after = skipComment(at + lead, end);
    if (after == at + lead) return NO_WORD;
    block = blockAt(at = after);
    lead = leadLength(block);
  }
  const length = ctz(within(block, 0, SPACE) >> lead);
  if (length > LONGEST_WORD || at + lead + length >= end) return NO_WORD;
  wordStart = at + lead;
  wordEnd = at + lead + length;
  return slotOf(keyAt(at + lead, length));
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
  let count = 0;
  let word = limit > 0 ? nextWord(at, end, overComments) : NO_WORD;
  while (word.key != 0) {
    // The next word is looked up first, so that the wait for memory overlaps this move's work.
    const moveEnd = wordStart + word.size;
    const goesOn = moveEnd == wordEnd && count + 1 < limit;
    const next = goesOn ? nextWord(wordEnd, end, overComments) : NO_WORD;
    const move = soleMove(board, word);
    if (move == NO_MOVE) break;
    at = moveEnd;
    word = next;
    count++;
    if (word.key == 0) before.copyFrom(board);
    advance(board, move);
    RUN.lastMove = move;
  }
  RUN.position = at;
  return count;
}
