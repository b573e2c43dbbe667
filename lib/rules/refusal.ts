// Why a move is not legal. The kernel has already refused it; this only finds the words.

import { ChessError, type ErrorCode, type ErrorFacts, quote } from "../core/error.ts";
import { sideName } from "../core/types.ts";
import {
  KING,
  KINGSIDE,
  NO_PIECE,
  NO_ROLE,
  NO_SQUARE,
  NO_WING,
  NULL_MOVE,
  PAWN,
} from "../kernel/codes.ts";
import {
  checkersOf,
  inCheck,
  passedSquareOf,
  pieceOn,
  reserveBoard,
  sideOf,
  turnOf,
} from "../kernel/memory.ts";
import {
  bitOf,
  colorOf,
  fileOf,
  packMove,
  promotionOf,
  roleOf,
  squareAt,
  squaresIn,
} from "../kernel/packing.ts";
import { type Board, kernel } from "../kernel/wasm.ts";
import { codeToMove } from "./moves.ts";
import { COLORS, FILES, RANKS, roleName, SQUARES } from "./names.ts";
import { formatMove } from "./notation.ts";
import { type MovePattern, namesOnlyFiles, withEachTarget } from "./pattern.ts";
import { castlingWing, findMatchingMoves, hasOrigin, kernelPattern } from "./resolve.ts";

interface Refusal extends ErrorFacts {
  readonly code: ErrorCode;
  readonly because: string;
}

/** Matches a move whose only fault is its piece's letter, such as `Sf3`, `Крe2` and `e8D`. */
const ODD_PIECE = /^[^a-hx\d][^\d@]?[a-h]?[1-8]?[-x:×]?[a-h][1-8]\W*$|[a-h][18]=?[ACDFGHLSTVW]/u;
const PIECE_LETTERS = "write pieces as in English (K, Q, R, B, N), and files in lower case";

const trial = reserveBoard();

/** The error for a move, given as `text`, that none of its patterns resolves. */
export function illegalMoveError(
  board: Board,
  text: string,
  patterns: readonly MovePattern[],
): ChessError {
  if (patterns.length === 0) {
    const advice = ODD_PIECE.test(text) ? `: ${PIECE_LETTERS}` : "";
    return new ChessError("invalid-move", `${quote(text)} is not a move${advice}`, { move: text });
  }
  const reasons = patterns.map((pattern) => explain(board, pattern));
  const { code, because, ...facts } = reasons.find(({ code }) => code !== "no-such-piece") ??
    reasons[0];
  const verdict = code === "ambiguous" ? "is ambiguous" : "is illegal";
  return new ChessError(code, `${text} ${verdict}: ${because}`, { move: text, ...facts });
}

export function illegalPassError(board: Board): ChessError {
  const attacker = squaresIn(checkersOf(board))[0];
  const message = `${nameMover(board)} cannot pass in check from ${namePiece(board, attacker)}`;
  return new ChessError("leaves-king-in-check", message, {
    move: "--",
    attacker: SQUARES[attacker],
  });
}

function explain(board: Board, pattern: MovePattern): Refusal {
  const legal = findMatchingMoves(board, pattern);
  if (legal.length > 0) return explainChoice(board, pattern, legal);
  if (namesOnlyFiles(pattern)) return explainFiles(board, pattern);
  const wing = castlingWing(board, pattern);
  if (wing !== NO_WING) return explainCastling(board, wing);

  const { to } = pattern;
  const reasons = squaresIn(kernel.origins(board, kernelPattern(pattern)))
    .filter((from) => kernel.reach(board, from, 0n) & bitOf(to))
    .map((from) => explainObstacle(board, from, to) ?? explainExposure(board, from, to));
  // Of several pieces, the one with a clear path is the one that was meant.
  return reasons.find(({ code }) => code !== "blocked") ?? reasons[0] ??
    explainAbsence(board, pattern);
}

function explainChoice(board: Board, pattern: MovePattern, legal: readonly number[]): Refusal {
  const values = (moves: readonly number[]) => moves.map((move) => codeToMove(board, move, false));
  const fitting = legal.filter((move) => promotionOf(move) === pattern.promotion);
  if (fitting.length > 1) {
    const choices = fitting.map((move) => formatMove(board, move, "san", false)).join(" or ");
    return { code: "ambiguous", because: `it could be ${choices}`, candidates: values(fitting) };
  }
  if (pattern.promotion !== NO_ROLE) {
    return { code: "cannot-promote", because: "only a pawn that reaches the last rank promotes" };
  }
  const because = "the pawn must promote, so add =Q, =R, =B or =N";
  return { code: "needs-promotion", because, candidates: values(legal) };
}

function explainFiles(board: Board, pattern: MovePattern): Refusal {
  const pawn = `${COLORS[turnOf(board)]} pawn on the ${FILES[pattern.file]}-file`;
  const because = `no ${pawn} can take on the ${FILES[pattern.toFile]}-file`;
  // Only a capture that the king's safety forbids has an attacker.
  return withEachTarget(pattern).map((one) => explain(board, one)).find(({ attacker }) =>
    attacker
  ) ??
    { code: "no-such-piece", because };
}

function explainCastling(board: Board, wing: number): Refusal {
  const rook = kernel.castlingRook(board, wing);
  if (rook === NO_SQUARE) {
    const side = wing === KINGSIDE ? "kingside" : "queenside";
    return {
      code: "no-castling-right",
      because: `${nameMover(board)} has no right to castle ${side}`,
    };
  }
  const king = kernel.kingOf(board, turnOf(board));
  const [blocker] = squaresIn(kernel.castlingBlockers(board, king, rook));
  if (blocker !== undefined) return blockedBy(board, blocker);

  const square = inCheck(board) ? king : kernel.castlingDanger(board, king, rook);
  kernel.play(board, packMove(king, rook, NO_ROLE), trial);
  const enemy = turnOf(board) ^ 1;
  const [attacker] = squaresIn(
    kernel.attackersOf(board, square, enemy) || kernel.attackersOf(trial, square, enemy),
  );
  return {
    code: "castles-through-check",
    because: inCheck(board)
      ? `the king cannot castle out of check from ${namePiece(board, attacker)}`
      : `${namePiece(board, attacker)} attacks ${SQUARES[square]}, on the king's path`,
    square: SQUARES[square],
    attacker: SQUARES[attacker],
  };
}

function explainObstacle(board: Board, from: number, to: number): Refusal | undefined {
  const us = turnOf(board);
  const others = (sideOf(board, us) | sideOf(board, us ^ 1)) ^ bitOf(from);
  const [blocker] = squaresIn(others)
    .filter((square) => !(kernel.reach(board, from, bitOf(square)) & bitOf(to)))
    .sort((a, b) => Math.abs(a - from) - Math.abs(b - from));
  if (blocker !== undefined) return blockedBy(board, blocker);

  const target = pieceOn(board, to);
  if (target !== NO_PIECE) return colorOf(target) === us ? blockedBy(board, to) : undefined;
  const takes = roleOf(pieceOn(board, from)) === PAWN && fileOf(from) !== fileOf(to);
  if (!takes || to === passedSquareOf(board)) return undefined;
  const because = `${namePiece(board, from)} has nothing to take on ${SQUARES[to]}`;
  return { code: "unreachable", because, square: SQUARES[from] };
}

function explainExposure(board: Board, from: number, to: number): Refusal {
  const us = turnOf(board);
  kernel.play(board, packMove(from, to, NO_ROLE), trial);
  const attackers = kernel.attackersOf(trial, kernel.kingOf(trial, us), us ^ 1);
  const kingMoves = roleOf(pieceOn(board, from)) === KING;
  const [pinner] = kingMoves ? [] : squaresIn(attackers & ~checkersOf(board));
  if (pinner !== undefined) {
    const because = `${namePiece(board, from)} is pinned by ${namePiece(board, pinner)}`;
    return { code: "pinned", because, square: SQUARES[from], attacker: SQUARES[pinner] };
  }
  const [attacker] = squaresIn(attackers);
  const because = `the king would be in check from ${namePiece(board, attacker)}`;
  return { code: "leaves-king-in-check", because, attacker: SQUARES[attacker] };
}

function explainAbsence(board: Board, pattern: MovePattern): Refusal {
  const { role, file, rank, to } = pattern;
  const wrongSide: Refusal = { code: "wrong-side", because: `it is ${nameMover(board)}'s turn` };
  if (!hasOrigin(pattern)) {
    kernel.play(board, NULL_MOVE, trial);
    const where = FILES[file] ? ` on the ${FILES[file]}-file` : "";
    const piece = `${roleName(role)}${RANKS[rank] ? ` on rank ${RANKS[rank]}` : where}`;
    const because = `no ${COLORS[turnOf(board)]} ${piece} can reach ${SQUARES[to]}`;
    if (findMatchingMoves(trial, pattern).length === 0) return { code: "no-such-piece", because };
    return { ...wrongSide, because: `${wrongSide.because}, and ${because}` };
  }
  const from = squareAt(file, rank);
  const square = SQUARES[from];
  const piece = pieceOn(board, from);
  if (piece === NO_PIECE || (role !== NO_ROLE && role !== roleOf(piece))) {
    const missing = role === NO_ROLE ? "piece" : roleName(role);
    return { code: "no-such-piece", because: `there is no ${missing} on ${square}`, square };
  }
  if (colorOf(piece) !== turnOf(board)) return { ...wrongSide, square };
  const because = `${namePiece(board, from)} cannot move to ${SQUARES[to]}`;
  return { code: "unreachable", because, square };
}

function blockedBy(board: Board, square: number): Refusal {
  const because = `${namePiece(board, square)} is in the way`;
  return { code: "blocked", because, square: SQUARES[square] };
}

function nameMover(board: Board): string {
  return sideName(COLORS[turnOf(board)]);
}

function namePiece(board: Board, square: number): string {
  return `the ${roleName(roleOf(pieceOn(board, square)))} on ${SQUARES[square]}`;
}
