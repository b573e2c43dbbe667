// Players tell an electronic board the result by putting the kings in the centre: on light squares
// if White has won, on dark ones if Black has, and on one of each for a draw. The board may record
// that as one or two more moves.

import type { Result } from "../../core/types.ts";
import { KING, NO_PIECE } from "../../kernel/codes.ts";
import { pieceOn, turnOf } from "../../kernel/memory.ts";
import { colorOf, roleOf } from "../../kernel/packing.ts";
import { type Board, kernel } from "../../kernel/wasm.ts";
import { SQUARES } from "../../rules/names.ts";
import type { Lexer } from "./lexer.ts";
import { Token } from "./tokens.ts";

const CENTRE = ["d4", "d5", "e4", "e5"];
const SIGNAL_SQUARES: Readonly<Record<Result, readonly string[]>> = {
  "1-0": ["e4", "d5"],
  "0-1": ["d4", "e5"],
  "1/2-1/2": CENTRE,
  "*": [],
};

interface CentreKings {
  /** Where the kings were put. */
  readonly squares: readonly string[];
  /** The comments among those moves, without the clocks of moves that were never made. */
  readonly comments: readonly string[];
  /** Where the result, or the end of the game, begins. */
  readonly end: number;
}

/** Reads the rest of the main line as that signal, if it is one. Its first move is illegal. */
export function findCentreKings(
  board: Board,
  lexer: Lexer,
  tagResult: Result | undefined,
): CentreKings | undefined {
  const ahead = lexer.fork();
  ahead.position = lexer.start;
  const targets: number[] = [];
  const comments: string[] = [];
  let token = ahead.next();
  for (; token !== Token.End && token !== Token.Result; token = ahead.next()) {
    if (token === Token.Comment) {
      comments.push(ahead.commentText().replace(/\[%(?:clk|emt|eval)\b[^\]]*\]/g, ""));
    } else if (token !== Token.MoveNumber) {
      const [move] = token === Token.Move ? ahead.word.readings : [];
      if (move?.role !== KING || !CENTRE.includes(SQUARES[move.to])) return undefined;
      if (targets.push(move.to) > 2) return undefined;
    }
  }
  const closing = token === Token.Result ? ahead.word.result : "*";
  const result = closing === "*" ? tagResult ?? "*" : closing;
  if (result === "*" || targets[0] === targets[1]) return undefined;

  const squares = targets.map((square) => SQUARES[square]);
  const otherKing = SQUARES[kernel.kingOf(board, turnOf(board) ^ 1)];
  const piece = pieceOn(board, targets[0]);
  // One king's move alone may be a typing slip, unless it could be the result's own signal.
  const fitsResult = SIGNAL_SQUARES[result].includes(squares[0]) &&
    (piece === NO_PIECE || colorOf(piece) !== turnOf(board) || roleOf(piece) === KING);
  const isSignal = squares.length === 2 || CENTRE.includes(otherKing) || fitsResult;
  return isSignal ? { squares, comments, end: ahead.start } : undefined;
}
