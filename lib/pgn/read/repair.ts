// Repairs movetext that cannot be played as it stands, by trying other readings of it. A sound game
// never pays for these.

import { decodeText } from "../../core/text.ts";
import { SPACE } from "../../kernel/ascii.ts";
import { NO_MOVE, NULL_MOVE, WHITE } from "../../kernel/codes.ts";
import { fullmovesOf, inCheck, reserveBoard, turnOf } from "../../kernel/memory.ts";
import { type Board, kernel } from "../../kernel/wasm.ts";
import { moveToEnglish } from "../../rules/languages.ts";
import { parseMovePatterns } from "../../rules/pattern.ts";
import { resolveFirstPattern } from "../../rules/resolve.ts";
import { beginsLine, textAfter, textBefore } from "./bytes.ts";
import type { Lexer } from "./lexer.ts";
import { Token, WORD_WINDOW } from "./tokens.ts";

/** A legal move, and where the text that names it ends. */
interface MoveGuess {
  readonly move: number;
  readonly end: number;
}

/** `e2 - e4`, `Nf3 x e5`, `e8 = Q` and `e8 (Q)`. */
const SPACED_MOVE =
  /^\w+(?: ?[-x] ?[a-h][1-8](?:=?[NBRQ])?|(?: ?= ?| )(?:[NBRQ]|\([NBRQ]\)))(?!\w)/;
/** Two moves that together look like one in long algebraic: `e4e5`. */
const GLUED_MOVES = /^([NBRQK]?[a-h][1-8])([a-h][1-8])[+#]?$/;
const ENDING_REMARK =
  /^(?:(?:and )?(?:white|black) )?(?:resign|wins|won|los[et]|forfeit|draw|agreed|(?:check|stale)mate|time)/i;
/** What a figurine's move becomes when it is saved in an encoding without figurines. */
const LOST_FIGURINE = /^\?[a-h]?[1-8]?x?[a-h][1-8]/;
const SQUARE = /[a-h]\d/i;

const scratchBoard = reserveBoard();

/** Returns the move number that directly precedes the last token, as it was written. */
export function numberBefore({ bytes, start }: Lexer): string | undefined {
  return /(?:\d+\.|(?<!\S)\d+\)|(?<![^\s(])\d+[:\s])[.…\s]*$/.exec(textBefore(bytes, start))?.[0]
    .trim();
}

/**
 * Detects a piece's move that lexes as a glyph and a pawn's move, such as `2. N f3` or `2. ?f3`.
 * Returns the text to report, or undefined when the last token is a true glyph.
 */
export function findBrokenMove(lexer: Lexer): string | undefined {
  const { bytes, start, position, end, word: { text } } = lexer;
  if (text === "N" || text === "D") return numberBefore(lexer) && text;
  if (text !== "?" || bytes[position] <= SPACE) return undefined;
  const followsMove = bytes[start - 1] > SPACE && !numberBefore(lexer);
  return followsMove
    ? undefined
    : LOST_FIGURINE.exec(textAfter(bytes, start, end, WORD_WINDOW))?.[0];
}

/** Guesses what the last token meant, when its likeliest reading is not a legal move. */
export function guessMove(board: Board, lexer: Lexer): MoveGuess | undefined {
  const { bytes, start, position, end, word } = lexer;
  const move = resolveFirstPattern(board, word.readings);
  if (move !== NO_MOVE) return { move, end: position };

  const text = SPACED_MOVE.exec(textAfter(bytes, start, end, WORD_WINDOW))?.[0] ??
    splitGluedMoves(board, lexer);
  if (!text) return undefined;
  const other = resolveMoveText(board, text.replaceAll(" ", ""), lexer);
  return other === NO_MOVE ? undefined : { move: other, end: start + text.length };
}

function resolveMoveText(board: Board, text: string, { language }: Lexer): number {
  const english = language === "en" ? text : moveToEnglish(text, language) ?? "";
  return resolveFirstPattern(board, parseMovePatterns(english));
}

/**
 * Whether the last token, a lone dash, is a null move. It is if what follows is for the other side:
 * the number of its move, or a move that only it can play.
 */
export function isDashForNullMove(board: Board, lexer: Lexer): boolean {
  // Between two moves a hyphen only keeps them apart.
  if (inCheck(board) || (lexer.text() === "-" && !numberBefore(lexer))) return false;
  const ahead = lexer.fork();
  let token = ahead.next();
  while (token === Token.Comment || token === Token.Glyph) token = ahead.next();
  if (token === Token.MoveNumber) {
    return turnOf(board) !== WHITE && parseInt(ahead.text()) === fullmovesOf(board) + 1;
  }
  if (token !== Token.Move) return false;
  kernel.play(board, NULL_MOVE, scratchBoard);
  const [now, afterPass] = [board, scratchBoard].map((one) =>
    resolveFirstPattern(one, ahead.word.readings) !== NO_MOVE
  );
  return !now && afterPass;
}

/** Whether the last token is a line of dashes below the moves, and so no null move. */
export function isRuleBelowGame(lexer: Lexer): boolean {
  return lexer.word.text.startsWith("---") && beginsLine(lexer.bytes, lexer.start) &&
    lexer.fork().next() === Token.End;
}

/** Returns White's move when the last token follows a number and is a legal move for each side. */
function splitGluedMoves(board: Board, lexer: Lexer): string | undefined {
  const [, white, black] = GLUED_MOVES.exec(lexer.text()) ?? [];
  if (!white || turnOf(board) !== WHITE || !numberBefore(lexer)) return undefined;
  const move = resolveMoveText(board, white, lexer);
  if (move === NO_MOVE) return undefined;
  kernel.play(board, move, scratchBoard);
  return resolveMoveText(scratchBoard, black, lexer) === NO_MOVE ? undefined : white;
}

/**
 * Returns where the prose that starts at the last token ends, if it closes the moves: `White
 * resigns`, or the next game's title when this one has no result. Text that may hide a move is not
 * prose.
 */
export function findClosingRemarkEnd(lexer: Lexer): number | undefined {
  const { bytes, start } = lexer;
  const ahead = lexer.fork();
  let token = ahead.next();
  while (token !== Token.End && token !== Token.Result) token = ahead.next();
  const text = decodeText(bytes, start, ahead.start);
  if (SQUARE.test(text)) return undefined;
  const isTitle = token === Token.End && beginsLine(bytes, start) && !numberBefore(lexer);
  return isTitle || ENDING_REMARK.test(text) ? ahead.start : undefined;
}
