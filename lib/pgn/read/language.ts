// Chooses the language of a game's piece letters, by trying those that fit the letters it uses. An
// English game is told by its first knight or queen move, and pays for nothing more.

import { type Fault, RemediableError } from "../../core/fault.ts";
import { groupBy } from "../../core/iterables.ts";
import { decodeText } from "../../core/text.ts";
import { CLOSE_BRACE, OPEN_BRACE, SEMICOLON } from "../../kernel/ascii.ts";
import {
  findPieceLetters,
  type Language,
  languageName,
  LANGUAGES,
  letterToEnglish,
  pieceLetters,
} from "../../rules/languages.ts";
import { byteClass, lineEnd } from "./bytes.ts";
import type { Lexer } from "./lexer.ts";

/** How the moves go in one language. */
export interface TrialReading {
  readonly isLegal: boolean;
  /** How many moves were played, in all lines. */
  readonly played: number;
  /** How many lines were cut short at a move that could not be played. */
  readonly cutLines: number;
}

/** Plays a game's moves in a language. Each move's code goes to `onMove`, if that is given. */
type TryLanguage = (language: Language, onMove?: (move: number) => void) => TrialReading;

interface Candidate extends TrialReading {
  readonly language: Language;
}

const KNIGHT_OR_QUEEN = byteClass(/[NQ]/);
const FOLLOWS_PIECE = byteClass(/[a-hx1-8]/);
const MAY_BE_FOREIGN = byteClass(/[AC-JLMPS-Z]/).fill(1, 0x80);
const NOTES = /\{[^}]*\}?|;.*|\[[^[\]\n]*\]|^%.*/gm;

/** Whether a knight or a queen moves in English before any letter that may be another language's. */
function opensInEnglish({ bytes, start, end }: Lexer): boolean {
  for (let at = start; at < end; at++) {
    const byte = bytes[at];
    if (KNIGHT_OR_QUEEN[byte] && FOLLOWS_PIECE[bytes[at + 1]]) return true;
    if (MAY_BE_FOREIGN[byte]) return false;
    if (byte === OPEN_BRACE) { while (at < end && bytes[at] !== CLOSE_BRACE) at++; }
    else if (byte === SEMICOLON) at = lineEnd(bytes, at, end);
  }
  return false;
}

/** Whether the moves that begin at the lexer's last token need no trial. */
export function isPlainlyEnglish(lexer: Lexer, stated: Language | undefined): boolean {
  // Romanian's bishop is `N`.
  return stated === "en" || (stated !== "ro" && opensInEnglish(lexer));
}

const isEnglish = (letter: string): boolean => letterToEnglish(letter, "en") !== undefined;
const isLatin = (text: string): boolean => /^[A-Za-z]+$/.test(text);

/**
 * Whether the letters are evidence for a language, and not only for a slip of the finger in an
 * English game. One odd letter is too little if it is also English, or if other moves are.
 */
function suggestsLanguage(letters: readonly string[], language: Language): boolean {
  const known = letters.filter((letter) => letterToEnglish(letter, language));
  if (known.length <= 2 * (letters.length - known.length)) return false;
  // Latin look-alikes pass for another alphabet's letters only in their company.
  if (!pieceLetters(language).some(isLatin) && known.every(isLatin)) return false;
  const odd = known.filter((letter) => letterToEnglish(letter, language) !== letter);
  if (odd.length !== 1) return odd.length > 1;
  return !isEnglish(odd[0]) && letters.every((letter) => letter === odd[0] || letter === "K");
}

/** Of languages that give these letters the same meanings, only the first need be tried. */
function listLikelyLanguages(letters: readonly string[]): Language[] {
  const distinct = [...new Set(letters)];
  const alike = groupBy(
    LANGUAGES,
    (language) => distinct.map((letter) => letterToEnglish(letter, language)).join(),
  );
  return [...alike.values()].flatMap((languages) =>
    languages.find((language) => suggestsLanguage(letters, language)) ?? []
  );
}

/** Puts the better reading first. Of two that fail, the better goes further. */
function compareReadings(a: TrialReading, b: TrialReading): number {
  return Number(b.isLegal) - Number(a.isLegal) ||
    (a.isLegal ? a.cutLines - b.cutLines : b.played - a.played);
}

/** Whether a game was refused only because it is legal in several languages. */
export function needsLanguage(error: Fault | undefined): boolean {
  return error?.remedy === "name-language";
}

/** @throws {ChessError} if equally good readings give different moves */
function requireOneReading(best: readonly Candidate[], tryLanguage: TryLanguage): void {
  const byMoves = groupBy(best, ({ language }) => {
    const moves: number[] = [];
    tryLanguage(language, (move) => moves.push(move));
    return moves.join();
  });
  if (byMoves.size === 1) return;
  const names = [...byMoves.values()].map(([{ language }]) =>
    `${languageName(language)} (${language})`
  );
  const message = `the moves are legal, and differ, in ${names.join(" and ")}`;
  throw new RemediableError("ambiguous", message, "name-language");
}

/**
 * Chooses the language of the moves that begin at the lexer's last token. A language that the user
 * has `stated` is the only one besides English, in which a file's saved games are written.
 *
 * @throws {ChessError} `ambiguous`
 */
export function chooseLanguage(
  lexer: Lexer,
  stated: Language | undefined,
  tryLanguage: TryLanguage,
): Language {
  const text = decodeText(lexer.bytes, lexer.start, lexer.end);
  const letters = findPieceLetters(text.replace(NOTES, " "));
  const looksEnglish = letters.every(isEnglish);
  const read = (language: Language): Candidate => ({ language, ...tryLanguage(language) });
  if (stated) {
    const isOwn = (letter: string) => !isEnglish(letter) && letterToEnglish(letter, stated);
    if (letters.some(isOwn)) return stated;
    return [read(stated), read("en")].sort(compareReadings)[0].language;
  }

  if (letters.length === 0) return "en";
  const english = read("en");
  // A rook's move that a French king could make too is no reason to doubt an English game.
  if (looksEnglish && english.isLegal) return "en";
  const others = listLikelyLanguages(letters).map(read)
    .filter(({ isLegal, cutLines }) => !looksEnglish || (isLegal && cutLines === 0));
  const ranked = [english, ...others].sort(compareReadings);
  const best = ranked.filter((reading) => compareReadings(reading, ranked[0]) === 0);
  if (best[0].isLegal && best.length > 1) requireOneReading(best, tryLanguage);
  return best[0].language;
}
