// Diagrams. Courses show a pawn structure, or open a page of text, with a FEN that is no legal
// position. That does no harm so long as no move is played from it.

import { attempt, ChessError } from "../../core/error.ts";
import type { Position } from "../../rules/position.ts";
import type { FaultLog } from "./faults.ts";
import { Lexer } from "./lexer.ts";
import { type ReplayHeader, resolveStart } from "./tags.ts";
import { Token } from "./tokens.ts";

/** Chessable gives a page of text one null move. */
const MOVELESS: readonly Token[] = [
  Token.Comment,
  Token.Glyph,
  Token.Filler,
  Token.MoveNumber,
  Token.NullMove,
];

function hasNoMoves({ bytes, start, end }: Lexer): boolean {
  const ahead = new Lexer(bytes, start, end);
  let token = ahead.next();
  while (MOVELESS.includes(token)) token = ahead.next();
  return token === Token.Result || token === Token.End;
}

/**
 * Returns the position that the moves start from, or undefined for a diagram. The lexer stands at
 * the movetext's first token.
 */
export function resolveStartOrDiagram(
  header: ReplayHeader,
  lexer: Lexer,
  faults: FaultLog,
  trustsCastling?: boolean,
): Position | undefined {
  const start = attempt(() => resolveStart(header, faults, trustsCastling));
  if (!(start instanceof ChessError)) return start;
  if (start.code !== "illegal-setup" || !(header.next === Token.End || hasNoMoves(lexer))) {
    throw start;
  }
  // Its castling rights are as idle as its position.
  faults.warnings.length = 0;
  return undefined;
}
