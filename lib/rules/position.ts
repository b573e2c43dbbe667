import { attempt, ChessError, quote } from "../core/error.ts";
import type { Color, Move, Piece, Square } from "../core/types.ts";
import { hideState, readState, showField } from "../core/value.ts";
import { BLACK, NO_MOVE, NO_ROLE, NULL_MOVE, WHITE } from "../kernel/codes.ts";
import {
  boardPly,
  type BoardSnapshot,
  checkersOf,
  fullmovesOf,
  halfmovesOf,
  inCheck,
  keyOf,
  moveAt,
  pieceOn,
  reserveBoard,
  reserveList,
  restoreBoard,
  saveBoard,
  turnOf,
} from "../kernel/memory.ts";
import { fileOf, originOf, rankOf, squaresIn } from "../kernel/packing.ts";
import { type Board, kernel } from "../kernel/wasm.ts";
import { loadCleanFen } from "./clean_fen.ts";
import { boardToFen, chess960Fen, type FenOptions, INITIAL_FEN, parseFen } from "./fen.ts";
import { codeToMove, describeMove, type MoveFacts } from "./moves.ts";
import { colorCode, COLORS, pieceFromCode, roleCode, squareCode, SQUARES } from "./names.ts";
import {
  formatMove,
  formatNumberedLine,
  makeSan,
  moveToUci,
  type Notation,
  NULL_MOVE_SAN,
} from "./notation.ts";
import { makePattern, parseMovePatterns } from "./pattern.ts";
import { illegalMoveError, illegalPassError } from "./refusal.ts";
import { resolveFirstPattern, resolvePattern } from "./resolve.ts";
import { boardToSetup, isStandardCastling, loadSetup, type Setup } from "./setup.ts";

const scratchBoard = reserveBoard();
/** What stands on the scratch board. */
let loaded: BoardSnapshot | undefined;
const next = reserveBoard();
const list = reserveList();

/** Returns a position's snapshot, to restore onto a kernel board. It is internal to the library. */
export const snapshotOf = (position: Position): BoardSnapshot => readState(position);

/** Returns the position that stands on a kernel board. It is internal to the library. */
export let boardToPosition: (board: Board, chess960: boolean) => Position;

/**
 * A legal position, as an immutable value. Wherever a method takes a move, it also takes the move's
 * text in SAN, long algebraic, UCI or figurines. Positions that are {@linkcode Position.equals | equal}
 * are deep-equal too.
 *
 * @example
 * ```ts
 * import { Position } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const start = Position.initial();
 * const mated = start.play("f3").play("e5").play("g2g4").play({ from: "d8", to: "h4" });
 * assert(mated.isCheckmate());
 * assert.equal(start.moves().length, 20);
 * ```
 */
export class Position {
  static #initial: Position | undefined;

  /** Whether castling is written as the king taking its rook. */
  readonly chess960: boolean;

  static {
    boardToPosition = (board, chess960) => new Position(board, chess960);
  }

  private constructor(board: Board, chess960: boolean) {
    this.chess960 = chess960;
    hideState(this, saveBoard(board));
    showField(this, "fen", Position.prototype.toString);
  }

  /** The start of a standard game. */
  static initial(): Position {
    return Position.#initial ??= Position.fromFen(INITIAL_FEN);
  }

  /** A Chess960 start by its number, 0 to 959. Number 518 has the standard arrangement. */
  static chess960(number: number): Position {
    return Position.fromFen(chess960Fen(number), { chess960: true });
  }

  /**
   * Reads a FEN, X-FEN or Shredder-FEN. It is taken for Chess960 if its castling rights show that,
   * unless `chess960` says which it is. With `false`, rights that standard chess lacks are dropped.
   *
   * @throws {ChessError} `invalid-fen` or `illegal-setup`
   */
  static fromFen(fen: string, options: { readonly chess960?: boolean } = {}): Position {
    const { chess960 } = options;
    const rights = loadCleanFen(next, fen);
    if (rights && (rights.isStandard || chess960 !== false)) {
      return new Position(next, chess960 ?? (rights.namesFiles || !rights.isStandard));
    }
    const setup = parseFen(fen);
    if (chess960 === undefined) return Position.fromSetup(setup);
    const castling = setup.castling.filter((rook) =>
      chess960 || isStandardCastling(setup.pieces, rook)
    );
    return Position.fromSetup({ ...setup, castling, chess960 });
  }

  /**
   * Validates a setup.
   *
   * @throws {ChessError} `illegal-setup`, with the reason
   */
  static fromSetup(setup: Setup): Position {
    loadSetup(next, setup);
    const unusual = setup.castling.some((rook) => !isStandardCastling(setup.pieces, rook));
    return new Position(next, unusual || (setup.chess960 ?? false));
  }

  /** Why a setup is not a legal position, or `undefined` if it is one. */
  static whyNot(setup: Setup): ChessError | undefined;
  // Of two methods with one name, `deno doc` shows only the signatures that have no body.
  static whyNot(setup: Setup): ChessError | undefined {
    return attempt(() => void loadSetup(next, setup));
  }

  /** The side to move. */
  get turn(): Color {
    return COLORS[turnOf(loadBoard(this))];
  }

  /** Plies since the last capture or pawn move. */
  get halfmoves(): number {
    return halfmovesOf(loadBoard(this));
  }

  /** The number of the move being played, from 1. */
  get fullmoves(): number {
    return fullmovesOf(loadBoard(this));
  }

  /**
   * Sixteen hexadecimal digits, equal for positions that FIDE's repetition rule calls the same: a
   * hash of the pieces, the turn, the castling rights and a legal en passant capture.
   */
  get key(): string {
    return keyOf(loadBoard(this)).toString(16).padStart(16, "0");
  }

  /** The piece on a square, if any. */
  pieceAt(square: Square): Piece | undefined {
    return pieceFromCode(pieceOn(loadBoard(this), squareCode(square)));
  }

  /** Where a side's king stands. */
  king(color: Color): Square {
    return SQUARES[kernel.kingOf(loadBoard(this), colorCode(color))];
  }

  /** Whether a piece of the given side attacks a square, even a pinned piece. */
  isAttacked(square: Square, by: Color): boolean {
    return kernel.attackersOf(loadBoard(this), squareCode(square), colorCode(by)) !== 0n;
  }

  /** The squares of the pieces that give check. */
  checkers(): Square[] {
    return squaresIn(checkersOf(loadBoard(this))).map((square) => SQUARES[square]);
  }

  /** Whether the side to move is in check. */
  isCheck(): boolean {
    return inCheck(loadBoard(this));
  }

  /** Whether the side to move is mated. */
  isCheckmate(): boolean {
    return this.isCheck() && kernel.countMoves(loadBoard(this)) === 0;
  }

  /** Whether the side to move has no move and is not in check. */
  isStalemate(): boolean {
    return !this.isCheck() && kernel.countMoves(loadBoard(this)) === 0;
  }

  /** Whether the given side, or else each side, lacks the material to mate by any legal moves. */
  isInsufficientMaterial(color?: Color): boolean {
    const board = loadBoard(this);
    const sides = color ? [colorCode(color)] : [WHITE, BLACK];
    return sides.every((side) => kernel.cannotMate(board, side));
  }

  /** The legal moves, of all pieces or from one square. Their order is not part of the contract. */
  moves(from?: Square): Move[] {
    const origin = from === undefined ? undefined : squareCode(from);
    const board = loadBoard(this);
    const moves: Move[] = [];
    for (let index = 0, count = kernel.legalMoves(board, list); index < count; index++) {
      const move = moveAt(list, index);
      if (origin !== undefined && originOf(move) !== origin) continue;
      moves.push(codeToMove(board, move, this.chess960));
    }
    return moves;
  }

  /**
   * The squares that each piece can go to, as a web board such as Chessground takes them.
   *
   * @example
   * ```ts
   * import { Position } from "@tabiya/chess";
   * import assert from "node:assert/strict";
   *
   * assert.deepEqual(Position.initial().dests().get("g1"), ["f3", "h3"]);
   * ```
   */
  dests(): Map<Square, Square[]> {
    const dests = new Map<Square, Square[]>();
    for (const { from, to, promotion = "queen" } of this.moves()) {
      if (promotion === "queen") dests.set(from, [...dests.get(from) ?? [], to].sort());
    }
    return dests;
  }

  /** Whether a move can be played. */
  isLegal(move: Move | string): boolean {
    return this.whyNot(move) === undefined;
  }

  /** The error that playing a move would throw, or `undefined` if it is legal. */
  whyNot(move: Move | string): ChessError | undefined;
  whyNot(move: Move | string): ChessError | undefined {
    return attempt(() => void requireLegalMove(loadBoard(this), move));
  }

  /**
   * The position after a move.
   *
   * @throws {ChessError} with the reason, if the move is not legal
   */
  play(move: Move | string): Position {
    const board = loadBoard(this);
    kernel.play(board, requireLegalMove(board, move), next);
    return new Position(next, this.chess960);
  }

  /**
   * The position after a null move, which is never among the legal ones.
   *
   * @throws {ChessError} `leaves-king-in-check`
   */
  pass(): Position {
    const board = loadBoard(this);
    if (inCheck(board)) throw illegalPassError(board);
    kernel.play(board, NULL_MOVE, next);
    return new Position(next, this.chess960);
  }

  /** What a legal move does: whether it captures, checks or castles, and the squares it changes. */
  describe(move: Move | string): MoveFacts {
    const board = loadBoard(this);
    return describeMove(board, requireLegalMove(board, move));
  }

  /**
   * The legal move that a text names. With `strict`, the text must be exactly the move's SAN.
   *
   * @throws {ChessError} with the reason, if it names none
   */
  parseMove(text: string, options: { readonly strict?: boolean } = {}): Move {
    const board = loadBoard(this);
    const move = requireLegalMove(board, text);
    const san = options.strict ? formatMove(board, move, "san", this.chess960) : text;
    if (san === text) return codeToMove(board, move, this.chess960);
    throw new ChessError("invalid-move", `${quote(text)} is ${san} in standard SAN`, {
      move: text,
    });
  }

  /** A legal move as text, in SAN unless another notation is named. */
  formatMove(move: Move | string, notation: Notation = "san"): string {
    const board = loadBoard(this);
    return formatMove(board, requireLegalMove(board, move), notation, this.chess960);
  }

  /** The position as plain data, to edit and validate again. */
  toSetup(): Setup {
    return boardToSetup(loadBoard(this), this.chess960);
  }

  /** The position's FEN, which names an en passant square only when the capture is legal. */
  toFen(options?: FenOptions): string {
    return boardToFen(loadBoard(this), options);
  }

  /** Whether the two have the same FEN and rules. To leave the counters out, compare each `key`. */
  equals(other: Position): boolean {
    if (!(other instanceof Position) || this.chess960 !== other.chess960) return false;
    return snapshotOf(this) === snapshotOf(other) || this.toFen() === other.toFen();
  }

  /** As text a position is its FEN. */
  toString(): string {
    return this.toFen();
  }

  /** In JSON a position is its FEN. */
  toJSON(): string {
    return this.toFen();
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `Position(${this}${this.chess960 ? ", Chess960" : ""})`;
  }
}

/** Puts a position on the shared scratch board, only to be read, and until another is loaded. */
export function loadBoard(position: Position): Board {
  const snapshot = snapshotOf(position);
  if (snapshot !== loaded) restoreBoard(scratchBoard, loaded = snapshot);
  return scratchBoard;
}

/** Returns the kernel's code for a legal move, and throws the reason for any other. */
export function requireLegalMove(board: Board, move: Move | string): number {
  if (typeof move === "string") {
    const patterns = parseMovePatterns(move);
    const found = resolveFirstPattern(board, patterns);
    if (found === NO_MOVE) throw illegalMoveError(board, move, patterns);
    return found;
  }
  const from = squareCode(move?.from);
  const pattern = makePattern({
    file: fileOf(from),
    rank: rankOf(from),
    to: squareCode(move.to),
    promotion: move.promotion ? roleCode(move.promotion) : NO_ROLE,
  });
  const found = resolvePattern(board, pattern);
  if (found === NO_MOVE) throw illegalMoveError(board, moveToUci(move), [pattern]);
  return found;
}

/** Plays a move, and returns its plain value, its SAN and the new position. */
export function playWithSan(
  position: Position,
  given: Move | string,
): { move: Move; san: string; position: Position } {
  const board = loadBoard(position);
  const move = requireLegalMove(board, given);
  kernel.play(board, move, next);
  return {
    move: codeToMove(board, move, position.chess960),
    san: makeSan(board, move, next),
    position: boardToPosition(next, position.chess960),
  };
}

/** The SAN of each move of a line. */
export function lineToSan(start: Position, moves: readonly Move[]): string[] {
  let position = start;
  return moves.map((move) => {
    const played = playWithSan(position, move);
    position = played.position;
    return played.san;
  });
}

/**
 * Writes a line of moves with their numbers, in SAN unless another notation is named. `null` is a
 * null move.
 *
 * @example
 * ```ts
 * import { makeLine, Position } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * assert.equal(makeLine(Position.initial().play("e4"), ["c7c5", "g1f3"]), "1... c5 2. Nf3");
 * ```
 *
 * @throws {ChessError} with the reason, if a move is not legal
 */
export function makeLine(
  start: Position,
  moves: Iterable<Move | string | null>,
  notation: Notation = "san",
): string {
  let position = start;
  const texts = Array.from(moves, (move) => {
    const before = position;
    position = move === null ? before.pass() : before.play(move);
    if (move !== null) return before.formatMove(move, notation);
    return notation === "uci" ? moveToUci(null) : NULL_MOVE_SAN;
  });
  return formatNumberedLine(positionPly(start), texts);
}

/** Plies since move 1 began, by the position's own counters. */
export function positionPly(position: Position): number {
  return boardPly(loadBoard(position));
}
