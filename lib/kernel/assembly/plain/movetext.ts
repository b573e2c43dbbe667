// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Lists the moves and notes of a plain game. Playing them is left to a loop of its own, so that the
// waits for the table of words overlap.

import { LETTER_A, NINE, ONE, OPEN_BRACE, PERIOD, SPACE } from "../../ascii";
import { byteAt, isDigit, MAX_WORD_LENGTH, skipComment, wordAt, wordLength } from "../text";
import { findWord, NO_WORD, PlainMove, readGlyph } from "./words";

/** A glyph, or else a comment. */
@unmanaged
export class Note {
  /** How many moves come before it. */
  plies: i32;
  glyph: i32;
  /** Where a comment's text lies, between its braces. */
  start: i32;
  end: i32;
}

const MAX_PLIES = 2048;
const MAX_NOTES = 4096;
const MOVES = memory.data(MAX_PLIES * offsetof<PlainMove>(), 64);
const NOTES = memory.data(MAX_NOTES * offsetof<Note>(), 64);

export let moveCount = 0;
export let noteCount = 0;

export function moveAt(ply: i32): PlainMove {
  return changetype<PlainMove>(MOVES + ply * offsetof<PlainMove>());
}

export function noteAt(index: i32): Note {
  return changetype<Note>(NOTES + index * offsetof<Note>());
}

function addNote(plies: i32, glyph: i32, start: i32, end: i32): bool {
  if (noteCount == MAX_NOTES) return false;
  const note = noteAt(noteCount++);
  note.plies = plies;
  note.glyph = glyph;
  note.start = start;
  note.end = end;
  return true;
}

/** Returns the end of the move number at `at`, or `at` if there is none. */
function skipMoveNumber(at: i32, plies: i32): i32 {
  let next = at + 1;
  while (isDigit(byteAt(next))) next++;
  if (byteAt(next++) != PERIOD) return at;
  if (byteAt(next) != PERIOD) {
    // Numbers that start again at `1.` draw a warning.
    return next == at + 2 && byteAt(at) == ONE && plies > 1 ? at : next;
  }
  while (byteAt(next) == PERIOD) next++;
  return next;
}

/**
 * Lists the moves from `at`, and with `listsNotes` their notes. Returns where it had to stop: at
 * the result, if all is well. It cannot list a note that stands between a number and its move.
 */
export function listMoves(at: i32, end: i32, listsNotes: bool): i32 {
  let plies = 0;
  let numberedPly = -1;
  noteCount = 0;
  while (at < end) {
    const first = byteAt(at);
    if (((first - LETTER_A) as u32) < ((OPEN_BRACE - LETTER_A) as u32)) {
      const length = wordLength(at);
      if (length > MAX_WORD_LENGTH || plies == MAX_PLIES) break;
      const word = findWord(wordAt(at, length), plies & 1);
      if (word == NO_WORD) break;
      moveAt(plies++).copyFrom(word);
      if (listsNotes && word.glyph && !addNote(plies, word.glyph, 0, 0)) break;
      at += length + 1;
    } else if (first <= SPACE) {
      at++;
    } else if (((first - ONE) as u32) <= ((NINE - ONE) as u32)) {
      const after = skipMoveNumber(at, plies);
      if (after == at) break;
      numberedPly = plies;
      at = after;
    } else if (first == OPEN_BRACE) {
      const after = skipComment(at, end);
      if (after == at) break;
      if (listsNotes && (numberedPly == plies || !addNote(plies, 0, at + 1, after - 1))) break;
      at = after;
    } else {
      const length = wordLength(at);
      const glyph = length <= MAX_WORD_LENGTH && plies > 0 ? readGlyph(wordAt(at, length)) : 0;
      if (glyph == 0) break;
      if (listsNotes && (numberedPly == plies || !addNote(plies, glyph, 0, 0))) break;
      at += length + 1;
    }
  }
  moveCount = plies;
  return at;
}
