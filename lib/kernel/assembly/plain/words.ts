// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// The words of plain movetext: moves in standard SAN, and glyphs. A file has few distinct words, so
// each is read once and then found by its bytes.

import {
  DOLLAR,
  EQUALS,
  LETTER_A,
  LETTER_X,
  LOWER_CASE,
  NUMBER_SIGN,
  ONE,
  PLUS,
  ZERO,
} from "../../ascii";
import {
  ANY_LINE,
  COLOR_SHIFT,
  KING,
  KINGSIDE,
  KNIGHT,
  NO_PIECE,
  NO_ROLE,
  NO_WING,
  PAWN,
  QUEENSIDE,
} from "../../codes";
import { pawnAttacks, pieceRays } from "../attacks";
import { ALL_SQUARES, BACK_RANKS, has } from "../bits";
import { Pattern, pattern } from "../match";
import { pushersTo } from "../pawns";
import { isDigit, packWord, sizeOfWord } from "../text";

/** What a word says of one side's move, in sixteen bytes. */
@unmanaged
export class PlainMove {
  /** Where the piece may come from on an empty board. Castling and promotion have no such square. */
  origins: u64;
  /** A bit for each piece that may stand on the target, `NO_PIECE` among them. */
  victims: u16;
  role: u8;
  to: u8;
  file: u8;
  rank: u8;
  promotion: u8;
  wing: i8;

  @inline
  copyFrom(source: PlainMove): void {
    v128.store(changetype<usize>(this), v128.load(changetype<usize>(source)));
  }
}

@unmanaged
export class Word extends PlainMove {
  /** The word's bytes, with the side to move in the top bit. */
  key: u64;
  /** The number of the glyph that is joined to the move, or 0. */
  glyph: i32;
}

export const NO_WORD = changetype<Word>(0);

const EMPTY = 1 << NO_PIECE;
const SLOT_BITS = 15;
const SLOT_SIZE = 32;
const WORDS = memory.data(SLOT_SIZE << SLOT_BITS, 64);

export const SHORT_CASTLING = packWord("O-O");
export const LONG_CASTLING = packWord("O-O-O");
const PIECE_LETTERS = packWord("NBRQK");
/** The signs of the glyphs from 1 to 6, each in two bytes. */
const SUFFIXES = memory.data<u16>([0x21, 0x3f, 0x2121, 0x3f3f, 0x3f21, 0x213f]);
const SUFFIX_COUNT = 6;
const MAX_GLYPH = 255;
export const FILE_A_LETTER = LETTER_A | LOWER_CASE;
export const CAPTURE_SIGN = LETTER_X | LOWER_CASE;

export function roleLetter(role: i32): i32 {
  return ((PIECE_LETTERS >> (((role - KNIGHT) * 8) as u64)) as i32) & 0xff;
}

function roleOfLetter(letter: i32): i32 {
  for (let role = KNIGHT; role <= KING; role++) if (roleLetter(role) == letter) return role;
  return NO_ROLE;
}

/** What is left of the word that is being read. */
let rest: u64 = 0;

function peek(): i32 {
  return (rest as i32) & 0xff;
}

function take(text: u64): bool {
  const bits = (sizeOfWord(text) * 8) as u64;
  if ((rest ^ text) << (64 - bits)) return false;
  rest >>= bits;
  return true;
}

/** Takes a file's letter or a rank's digit, given the first of its kind. */
function takeLine(first: i32): i32 {
  const line = peek() - first;
  if ((line as u32) >= 8) return ANY_LINE;
  rest >>= 8;
  return line;
}

function takeRole(): i32 {
  const role = roleOfLetter(peek());
  if (role != NO_ROLE) rest >>= 8;
  return role;
}

function takeMove(move: PlainMove): bool {
  move.wing = (take(LONG_CASTLING) ? QUEENSIDE : take(SHORT_CASTLING) ? KINGSIDE : NO_WING) as i8;
  move.promotion = NO_ROLE as u8;
  if (move.wing != NO_WING) {
    move.role = KING as u8;
    move.file = move.rank = ANY_LINE as u8;
    move.to = 0;
    return true;
  }
  const role = max(takeRole(), PAWN);
  let file = takeLine(FILE_A_LETTER);
  let rank = takeLine(ONE);
  const captures = take(CAPTURE_SIGN);
  let toFile = takeLine(FILE_A_LETTER);
  let toRank = takeLine(ONE);
  if (!captures && toFile == ANY_LINE && toRank == ANY_LINE) {
    // The one square was the target. A pawn that does not capture stays on its file.
    toFile = file;
    toRank = rank;
    rank = ANY_LINE;
    if (role != PAWN) file = ANY_LINE;
  } else if (role == PAWN && (!captures || rank != ANY_LINE || abs(file - toFile) != 1)) {
    return false;
  }
  if (toFile == ANY_LINE || toRank == ANY_LINE) return false;
  if (role == PAWN && file == ANY_LINE) return false;
  if (role == KING && (file != ANY_LINE || rank != ANY_LINE)) return false;
  move.role = role as u8;
  move.file = file as u8;
  move.rank = rank as u8;
  move.to = (toRank * 8 + toFile) as u8;
  if (role != PAWN || !has(BACK_RANKS, move.to)) return true;
  if (take(EQUALS)) move.promotion = takeRole() as u8;
  return move.promotion != NO_ROLE && move.promotion != KING;
}

/** The number of a glyph such as `?!`, or 0 if the text is none. */
function readSuffix(text: u64): i32 {
  for (let index = 0; index < SUFFIX_COUNT; index++) {
    if (text == (load<u16>(SUFFIXES + index * 2) as u64)) return index + 1;
  }
  return 0;
}

/** The number of a glyph such as `?!` or `$14`, or 0 if the text is none. */
export function readGlyph(text: u64): i32 {
  rest = text;
  if (!take(DOLLAR)) return readSuffix(text);
  let code = 0;
  for (; isDigit(peek()); rest >>= 8) code = code * 10 + peek() - ZERO;
  return rest == 0 && code <= MAX_GLYPH ? code : 0;
}

export function toPattern(move: PlainMove): Pattern {
  return pattern(move.role, move.file, move.rank, move.to, move.promotion, move.wing);
}

/** Works out, from the target backward, all that the move asks of the board. */
function traceMove(move: PlainMove, color: i32): void {
  const to = move.to as i32;
  const named = toPattern(move).from;
  const enemies = ((1 << KING) - (1 << PAWN)) << ((color ^ 1) << COLOR_SHIFT);
  if (move.wing != NO_WING || move.promotion != NO_ROLE) {
    move.origins = 0;
  } else if (move.role != PAWN) {
    move.origins = named & pieceRays(move.role, to);
    move.victims = (enemies | EMPTY) as u16;
  } else if (move.file == (to & 7)) {
    move.origins = pushersTo(ALL_SQUARES, color, 0, to);
    move.victims = EMPTY as u16;
  } else {
    move.origins = named & pawnAttacks(to, color ^ 1);
    move.victims = enemies as u16;
  }
}

/** Fills a slot with a word, and returns whether the word is a plain move. */
export function readNewWord(word: Word, text: u64, color: i32): bool {
  word.key = 0;
  rest = text;
  if (!takeMove(word)) return false;
  if (!take(PLUS)) take(NUMBER_SIGN);
  word.glyph = readSuffix(rest);
  if (rest != 0 && word.glyph == 0) return false;
  traceMove(word, color);
  word.key = keyOf(text, color);
  return true;
}

function keyOf(text: u64, color: i32): u64 {
  return text | ((color as u64) << 63);
}

/** Returns `NO_WORD` for a text that is not a plain move. The answer lasts until the next call. */
export function findWord(text: u64, color: i32): Word {
  const key = keyOf(text, color);
  const slot = ((key * 0x9e3779b97f4a7c15) >> (64 - SLOT_BITS)) as i32;
  const word = changetype<Word>(WORDS + slot * SLOT_SIZE);
  return word.key == key || readNewWord(word, text, color) ? word : NO_WORD;
}
