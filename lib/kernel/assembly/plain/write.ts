// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Writes a plain game in the export form as it is read, byte for byte as `makePgn` would. A function
// that returns `false` has met something that only the game's tree can get right.

import {
  CLOSE_BRACE,
  CLOSE_BRACKET,
  DELETE,
  DOLLAR,
  EQUALS,
  NUMBER_SIGN,
  ONE,
  OPEN_BRACE,
  OPEN_BRACKET,
  PERCENT,
  PERIOD,
  PLUS,
  QUOTE,
  SPACE,
  TILDE,
  ZERO,
} from "../../ascii";
import {
  ANY_LINE,
  KINGSIDE,
  MAX_MOVES,
  NO_ROLE,
  NO_WING,
  PAWN,
  SQUARE_MASK,
  WHITE,
} from "../../codes";
import { bit, fileSquares, has, lsb, rankSquares } from "../bits";
import { Board } from "../board";
import { countMoves } from "../count";
import { MoveList } from "../generate";
import { matchingMoves, pattern } from "../match";
import { blockAt, byteAt, equal, packWord, sizeOfWord, tagNameLength, within } from "../text";
import { beginWord, clearOutput, endLine, fits, LINE_LENGTH, put, putText, putWord } from "./lines";
import { beginGame, BOARD, isInCheck, MOVE, playMove, settleBoard } from "./moves";
import { moveAt, moveCount, Note, noteAt, noteCount } from "./movetext";
import { isSameName, MAX_TAGS, Tag, tagAt, tagCount } from "./tags";
import {
  CAPTURE_SIGN,
  FILE_A_LETTER,
  LONG_CASTLING,
  PlainMove,
  roleLetter,
  SHORT_CASTLING,
} from "./words";

const ROSTER_SIZE = 7;
/** The names of the Seven Tag Roster, and then Variant, which is the other name whose case we mend. */
const PROPER_NAMES = memory.data((ROSTER_SIZE + 1) * 8, 8);
store<u64>(PROPER_NAMES, packWord("Event"), 0);
store<u64>(PROPER_NAMES, packWord("Site"), 8);
store<u64>(PROPER_NAMES, packWord("Date"), 16);
store<u64>(PROPER_NAMES, packWord("Round"), 24);
store<u64>(PROPER_NAMES, packWord("White"), 32);
store<u64>(PROPER_NAMES, packWord("Black"), 40);
store<u64>(PROPER_NAMES, packWord("Result"), 48);
store<u64>(PROPER_NAMES, packWord("Variant"), 56);
const DATE = packWord("Date");
const BEFORE_UNKNOWN = packWord(' "?');
const REST_OF_DATE = packWord("???.??.?");
const AFTER_UNKNOWN = packWord('"]');

/** The tags in the order of writing: the roster, with gaps, and then the others. */
const ORDER = memory.data((ROSTER_SIZE + MAX_TAGS) * 4, 16);
const NO_TAG = changetype<Tag>(0);

function properName(index: i32): u64 {
  return load<u64>(PROPER_NAMES + index * 8);
}

function tagInPlace(place: i32): Tag {
  return load<Tag>(ORDER + place * 4);
}

function placeTag(place: i32, tag: Tag): void {
  store<Tag>(ORDER + place * 4, tag);
}

/** The space after a name comes before any letter, so the shorter of two names is the first. */
function compareNames(a: Tag, b: Tag): i32 {
  let index = 1;
  while (byteAt(a.start + index) == byteAt(b.start + index) && byteAt(a.start + index) != SPACE) {
    index++;
  }
  return byteAt(a.start + index) - byteAt(b.start + index);
}

/** Fills `ORDER`, and returns its length. Returns 0 if a name is repeated or in the wrong case. */
function orderTags(): i32 {
  for (let place = 0; place < ROSTER_SIZE; place++) placeTag(place, NO_TAG);
  let length = ROSTER_SIZE;
  for (let index = 0; index < tagCount; index++) {
    const tag = tagAt(index);
    let place = 0;
    while (place <= ROSTER_SIZE && !isSameName(tag.name, properName(place))) place++;
    if (place <= ROSTER_SIZE && tag.name != properName(place)) return 0;
    if (place >= ROSTER_SIZE) {
      for (place = length++; place > ROSTER_SIZE; place--) {
        const order = compareNames(tagInPlace(place - 1), tag);
        if (order == 0) return 0;
        if (order < 0) break;
        placeTag(place, tagInPlace(place - 1));
      }
    } else if (tagInPlace(place) != NO_TAG) return 0;
    placeTag(place, tag);
  }
  return length;
}

/** In UTF-8, the control characters past ASCII are this byte and one below `CONTROLS_END`. */
const CONTROL_LEAD = 0xc2;
const CONTROLS_END = 0xa0;

/** Whether a tag's value has no quote to escape, and no control character to make visible. */
function hasCleanValue(tag: Tag): bool {
  const end = tag.end - 2;
  for (let at = tag.start + tagNameLength(tag.start) + 3; at < end; at += 16) {
    const block = blockAt(at);
    const controls = within(block, 0, SPACE - 1) | equal(block, DELETE) |
      (equal(block, CONTROL_LEAD) & within(blockAt(at + 1), 0, CONTROLS_END - 1));
    if (ctz(controls | equal(block, QUOTE)) < min(end - at, 16)) return false;
  }
  return true;
}

function putUnknownTag(name: u64): void {
  put(OPEN_BRACKET | (name << 8));
  put(BEFORE_UNKNOWN);
  if (name == DATE) {
    put(REST_OF_DATE);
    put(BEFORE_UNKNOWN >> 16);
  }
  put(AFTER_UNKNOWN);
}

export function putTags(): bool {
  clearOutput();
  const length = orderTags();
  for (let place = 0; place < length; place++) {
    const tag = tagInPlace(place);
    if (tag == NO_TAG) putUnknownTag(properName(place));
    else if (hasCleanValue(tag)) putText(tag.start, tag.end);
    else return false;
    endLine();
  }
  endLine();
  return length > 0;
}

/** A command such as `[%clk 0:01:00]` is one word, if it has at most this many bytes inside. */
const MAX_COMMAND_LENGTH = 70;

function findCommentWordEnd(at: i32, end: i32): i32 {
  for (; at < end && byteAt(at) != SPACE; at++) {
    if (byteAt(at) != OPEN_BRACKET || byteAt(at + 1) != PERCENT) continue;
    const last = min(at + 2 + MAX_COMMAND_LENGTH, end - 1);
    let close = at + 2;
    while (close <= last && byteAt(close) != CLOSE_BRACKET) close++;
    if (close <= last) at = close;
  }
  return at;
}

/** Takes the spaces off both ends of a comment, and returns whether anything is left. */
function trimComment(note: Note): bool {
  while (byteAt(note.start) == SPACE) note.start++;
  while (note.end > note.start && byteAt(note.end - 1) == SPACE) note.end--;
  return note.end > note.start;
}

/** Whether a text is one line of ASCII with single spaces, which the reader would not tidy. */
function isTidy(at: i32, end: i32): bool {
  for (; at < end; at += 16) {
    const block = blockAt(at);
    const doubled = equal(block, SPACE) & equal(blockAt(at + 1), SPACE);
    if (ctz(~within(block, SPACE, TILDE) | doubled) < min(end - at, 16)) return false;
  }
  return true;
}

/** Writes a comment's text word by word, or whole if it fits. Each brace is tied to its word. */
function putComment(start: i32, end: i32): bool {
  const isWhole = fits(end - start + 4);
  for (let at = start; at < end;) {
    const wordEnd = isWhole ? end : findCommentWordEnd(at, end);
    const size = wordEnd - at + (at == start ? 2 : 0) + (wordEnd == end ? 2 : 0);
    if (size >= LINE_LENGTH) return false;
    // A line that goes on with a comment begins with a space.
    if (at > start && !fits(size)) {
      endLine();
      put(SPACE);
    } else beginWord(size);
    if (at == start) put(OPEN_BRACE | (SPACE << 8));
    putText(at, wordEnd);
    at = wordEnd + 1;
  }
  put(SPACE | (CLOSE_BRACE << 8));
  return true;
}

/** Puts a number's digits before a text. */
function prefixNumber(number: u32, text: u64): u64 {
  do {
    text = (text << 8) | ((ZERO + number % 10) as u64);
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

function findCheckSign(color: i32): u64 {
  if (!isInCheck(color)) return 0;
  return isMate(color) ? NUMBER_SIGN : PLUS;
}

/** The SAN of a move that has just been played, followed by `sign`. */
function spellMove(word: PlainMove, from: i32, rivals: u64, captures: bool, sign: u64): u64 {
  if (word.wing != NO_WING) {
    const castling = word.wing == KINGSIDE ? SHORT_CASTLING : LONG_CASTLING;
    return castling | (sign << ((sizeOfWord(castling) * 8) as u64));
  }
  const to = word.to as i32;
  const file = FILE_A_LETTER + (from & 7);
  let text = word.promotion == NO_ROLE
    ? sign
    : prefix(EQUALS, prefix(roleLetter(word.promotion), sign));
  text = prefix(FILE_A_LETTER + (to & 7), prefix(ONE + (to >> 3), text));
  const isPawn = word.role == PAWN;
  // A pawn that takes en passant lands on an empty square.
  const takes = captures | (isPawn & (((from ^ to) & 7) != 0));
  text = select(prefix(CAPTURE_SIGN, text), text, takes);
  if (rivals) {
    const sharesFile = (rivals & fileSquares(from & 7)) != 0;
    if (sharesFile) text = prefix(ONE + (from >> 3), text);
    if (!sharesFile || rivals & rankSquares(from >> 3)) text = prefix(file, text);
  }
  return select(prefix(select(file, roleLetter(word.role), isPawn), text), text, takes | !isPawn);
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
  putWord(spellMove(MOVE, lsb(origin), movers & ~origin, captures, findCheckSign(us ^ 1)));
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
        if (!isTidy(note.start, note.end) || !putComment(note.start, note.end)) return false;
        hasComment = true;
      }
    }
    if (ply < moveCount && !putMove(ply, hasComment)) return false;
  }
  return true;
}
