// Moves as someone types them at a prompt.

import { ChessError, quote } from "../core/error.ts";
import type { Move } from "../core/types.ts";
import {
  type Language,
  languageName,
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

/**
 * Reads one move, with a language's piece letters.
 *
 * @throws {ChessError} with the reason, in English letters, if it is illegal
 */
export function parseTypedMove(position: Position, text: string, language: Language = "en"): Move {
  if (language === "en") return position.parseMove(text);
  const spellings = listEnglishSpellings(text, language);
  const english = spellings.find((one) => position.isLegal(one)) ??
    spellings.find((one) => position.whyNot(one)!.candidates) ?? spellings[0];
  if (isMoveText(english)) return position.parseMove(english);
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
export function parseTypedMoves(start: Position, text: string, language?: Language): Move[] {
  let position = start;
  return (text.replace(MOVE_NUMBER, "").match(/\S+/g) ?? []).map((word) => {
    const move = parseTypedMove(position, word, language);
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
