// The piece letters of other languages. Inside the library a move is always in English, so a
// language matters only where text comes in, and where it is shown to a person.

import { ChessError, quote } from "../core/error.ts";

/** A language whose piece letters can be read and shown, by its ISO 639-1 code. */
export type Language =
  | "en"
  | "bg"
  | "ca"
  | "cs"
  | "da"
  | "de"
  | "el"
  | "es"
  | "et"
  | "fi"
  | "fr"
  | "hr"
  | "hu"
  | "is"
  | "it"
  | "nl"
  | "no"
  | "pl"
  | "pt"
  | "ro"
  | "ru"
  | "sk"
  | "sl"
  | "sv"
  | "tr"
  | "uk";

const ENGLISH_LETTERS = ["K", "Q", "R", "B", "N"];

/**
 * Each language's name, and its king, queen, rook, bishop and knight. After a slash come the
 * look-alikes that people type for a letter. The more widely written languages come first.
 */
const TABLE: Readonly<Record<Language, readonly [name: string, letters: string]>> = {
  en: ["English", "K Q R B N"],
  de: ["German", "K D T L S"],
  fr: ["French", "R D T F C"],
  es: ["Spanish", "R D T A C"],
  it: ["Italian", "R D T A C"],
  nl: ["Dutch", "K D T L P"],
  ru: ["Russian", "Кр/Кp/Kр/Kp Ф Л С/C К/K"],
  pt: ["Portuguese", "R D T B C"],
  pl: ["Polish", "K H W G S"],
  cs: ["Czech", "K D V S J"],
  hu: ["Hungarian", "K V B F H"],
  sv: ["Swedish", "K D T L S"],
  no: ["Norwegian", "K D T L S"],
  da: ["Danish", "K D T L S"],
  fi: ["Finnish", "K D T L R"],
  is: ["Icelandic", "K D H B R"],
  uk: ["Ukrainian", "Кр/Кp/Kр/Kp Ф Т/T С/C К/K"],
  bg: ["Bulgarian", "Ц Д Т/T О/O К/K"],
  ca: ["Catalan", "R D T A C"],
  el: ["Greek", "Ρ/P Β/B Π Α/A Ι/I"],
  et: ["Estonian", "K L V O R"],
  hr: ["Croatian", "K D T L S"],
  ro: ["Romanian", "R D T N C"],
  sk: ["Slovak", "K D V S J"],
  sl: ["Slovenian", "K D T L S"],
  tr: ["Turkish", "Ş V K F A"],
};

export const LANGUAGES = Object.keys(TABLE) as readonly Language[];

const spellingsIn = (language: Language): string[][] =>
  TABLE[language][1].split(" ").map((letters) => letters.split("/"));

/** For each language, the English letter for each of its own. */
const TO_ENGLISH = new Map(LANGUAGES.map((language) => [
  language,
  new Map(
    spellingsIn(language).flatMap((all, piece) => all.map((one) => [one, ENGLISH_LETTERS[piece]])),
  ),
]));

export const languageName = (language: Language): string => TABLE[language][0];

/** The letters of the king, queen, rook, bishop and knight. */
export const pieceLetters = (language: Language): string[] =>
  spellingsIn(language).map(([letter]) => letter);

/** Reads a code or an English name in any case, or a locale such as `de-AT`. */
export function findLanguage(text: string): Language | undefined {
  const given = text.trim().toLowerCase().replace(/[-_].*/, "").replace(/^n[bn]$/, "no");
  return LANGUAGES.find((code) => code === given || languageName(code).toLowerCase() === given);
}

/** @throws {ChessError} `invalid-argument` */
export function requireLanguage(text: string): Language {
  const language = findLanguage(text);
  if (language) return language;
  const known = LANGUAGES.toSorted().join(", ");
  throw new ChessError("invalid-argument", `${quote(text)} is not among the languages ${known}`);
}

/** Returns undefined when the language has no such letter. */
export function letterToEnglish(letter: string, language: Language): string | undefined {
  return TO_ENGLISH.get(language)!.get(letter);
}

export function letterFromEnglish(letter: string, language: Language): string {
  return pieceLetters(language)[ENGLISH_LETTERS.indexOf(letter)];
}

/** Cyrillic and Greek letters that look like those of a move, and what they are taken for. */
const LOOKALIKES = "\u0430\u0441\u0435\u0445\u043e\u041e\u039f";
const LATIN_LETTERS = "acexoOO";
const LOOKALIKE = new RegExp(`[${LOOKALIKES}]`, "g");

export function replaceLookalikes(text: string): string {
  return text.replace(LOOKALIKE, (letter) => LATIN_LETTERS[LOOKALIKES.indexOf(letter)]);
}

const PIECE = String.raw`[КK][рp]|\p{L}`;
const AFTER_PIECE = String.raw`[a-h]?[1-8]?[-x:×]?[a-h][1-8]`;
const MOVING_PIECE = new RegExp(`^(?![a-hx])(?:${PIECE})(?=${AFTER_PIECE})`, "u");
const PROMOTED_PIECE = /(?<=^[a-h](?:[27]?[-x:×]?[a-h])?[18](?:=?\(|[=/])?)\p{L}(?![\p{L}\d])/u;
const UCI_PROMOTION = /^[a-h][27][a-h][18][qrbn]/;
const CAPITALS = new RegExp(
  String.raw`(?<!\p{L})(?=\p{Lu})(?:${PIECE})(?=${AFTER_PIECE})|` +
    String.raw`(?<=(?<!\p{Lu}\S{0,3})[a-h][18](?:=?\(|[=/])?)\p{Lu}(?![\p{L}\d])`,
  "gu",
);

/** Lists the capital letter of each piece that moves in a text, or that a pawn becomes. */
export function findPieceLetters(text: string): string[] {
  return replaceLookalikes(text).match(CAPITALS) ?? [];
}

function readLetter(letter: string, language: Language): string | undefined {
  return letterToEnglish(letter[0].toUpperCase() + letter.slice(1), language);
}

/**
 * Puts the move that begins a text into English. Returns undefined when it names a piece that the
 * language lacks. A small letter from `a` to `h` is a file.
 */
export function moveToEnglish(text: string, language: Language): string | undefined {
  const moving = MOVING_PIECE.exec(text)?.[0];
  if (moving) {
    const letter = readLetter(moving, language);
    return letter && letter + text.slice(moving.length);
  }
  if (UCI_PROMOTION.test(text)) return text;
  return text.replace(PROMOTED_PIECE, (written) => {
    const letter = readLetter(written, language);
    return letter === undefined || letter === "K" ? written : letter;
  });
}

/** A move in SAN that is a word of its own, and so no part of a FEN, a quotation or a file's name. */
const SHOWN_LETTER = new RegExp(
  String.raw`(?<![\w/\\"])[KQRBN](?=[a-h]?[1-8]?[-x]?[a-h][1-8](?![\w/\\]|\.[a-z]))|` +
    String.raw`(?<=(?:[a-h][18]|\s)=)[QRBN]\b`,
  "g",
);

/** Gives each English move in a text the letters of another language. */
export function translateMoves(text: string, language: Language): string {
  if (language === "en") return text;
  return text.replace(
    SHOWN_LETTER,
    (letter) => letterFromEnglish(letter, language),
  );
}
