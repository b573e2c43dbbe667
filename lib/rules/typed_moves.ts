// Moves as someone types them at a prompt.

import { ChessError, quote } from "../core/error.ts";
import type { Move } from "../core/types.ts";
import {
  findPieceLetters,
  type Language,
  languageName,
  letterToEnglish,
  moveToEnglish,
  pieceLetters,
  replaceLookalikes,
  translateMoves,
} from "./languages.ts";
import { isMoveText } from "./pattern.ts";
import type { Position } from "./position.ts";

const MOVE_NUMBER = /(?<!\S)\d+(?:[.…]+|[):]|(?=\s+\S))|(?<!\S)[.…]+/g;

/** The English moves that a word may be, likeliest first: `cf3` may be a French knight's move. */
function listEnglishSpellings(typed: string, language: Language): string[] {
  const word = replaceLookalikes(typed);
  const capitalized = (text: string): string => text[0].toUpperCase() + text.slice(1);
  const own = [word, capitalized(word), capitalized(typed[0] + word.slice(1).toLowerCase())]
    .flatMap((text) => moveToEnglish(text, language) ?? []).filter((text) => isMoveText(text));
  // A letter that the language lacks can only be English.
  return own.length > 0 ? own : [word];
}

/** Returns the English move that a word most likely is, legal or not. */
export function typedMoveToEnglish(
  position: Position,
  text: string,
  language: Language = "en",
): string {
  if (language === "en" || text === "") return text;
  const spellings = listEnglishSpellings(text, language);
  return spellings.find((one) => position.isLegal(one)) ??
    spellings.find((one) => position.whyNot(one)!.candidates) ?? spellings[0];
}

/**
 * Reads one move, with a language's piece letters.
 *
 * @throws {ChessError} with the reason, in English letters, if it is illegal
 */
export function parseTypedMove(position: Position, text: string, language: Language = "en"): Move {
  const english = typedMoveToEnglish(position, text, language);
  if (language === "en" || isMoveText(english)) return position.parseMove(english);
  const letters = `${languageName(language)} (${pieceLetters(language).join(", ")})`;
  throw new ChessError("invalid-move", `${quote(text)} is not a move in ${letters}`, {
    move: text,
  });
}

/**
 * Reads one move or several, with or without their numbers.
 *
 * @throws {ChessError} with the reason, for the first move that is illegal
 */
export function parseTypedMoves(start: Position, text: string, language: Language = "en"): Move[] {
  // In a line that has an English knight or queen, `R` is a rook too.
  const letters = findPieceLetters(text);
  const isEnglish = letters.every((letter) => letterToEnglish(letter, "en")) &&
    letters.some((letter) => "NQ".includes(letter) && !letterToEnglish(letter, language));
  let position = start;
  return (text.replace(MOVE_NUMBER, "").match(/\S+/g) ?? []).map((word) => {
    const move = parseTypedMove(position, word, isEnglish ? "en" : language);
    position = position.play(move);
    return move;
  });
}

const simplifyMoveText = (text: string): string =>
  replaceLookalikes(text.toLowerCase()).replace(/[x=+#-]/g, "").replaceAll("0", "o");

/**
 * The SAN, in a language's letters, of the legal moves that a text may be the start of. Those in its
 * own case come first.
 */
export function completeTypedMove(
  position: Position,
  text: string,
  language: Language = "en",
): string[] {
  const start = simplifyMoveText(text.trim());
  if (start === "") return [];
  const spellings = position.moves().map((move) => ({
    san: translateMoves(position.formatMove(move), language),
    uci: position.formatMove(move, "uci"),
  }));
  const bySan = spellings.filter(({ san }) => simplifyMoveText(san).startsWith(start));
  const fitting = bySan.length > 0 ? bySan : spellings.filter(({ uci }) => uci.startsWith(start));
  const sameCase = (san: string): number => Number(san[0] === text.trim()[0]);
  return fitting.map(({ san }) => san).sort().sort((a, b) => sameCase(b) - sameCase(a));
}
