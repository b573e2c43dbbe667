// The hand-written evaluation, explained term by term.

import type { Color } from "../core/types.ts";
import { BLACK, WHITE } from "../kernel/codes.ts";
import * as features from "../kernel/features.ts";
import { type Board, kernel, kernelConstant, memory } from "../kernel/wasm.ts";
import { loadBoard, type Position } from "../rules/position.ts";
import { ENDGAME, MIDDLEGAME } from "./weights.generated.ts";

/** One kind of advantage, and how much of it each side has, in centipawns. */
export interface EvaluationTerm extends Readonly<Record<Color, number>> {
  /** The term's name, as `tabiya eval` prints it. */
  readonly name: string;
}

/** Why the evaluation thinks what it does. */
export interface Explanation {
  /** The terms, which are the same in every position, in the same order. */
  readonly terms: readonly EvaluationTerm[];
  /** White's terms less Black's. */
  readonly total: number;
  /** From 1 with all pieces on the board, to 0 with only kings and pawns. */
  readonly phase: number;
}

const { FEATURES, FULL_PHASE, FULL_SCALE } = features;

/** Each term, and where its runs of features begin and end. */
const TERMS: Readonly<Record<string, readonly [number, number]>> = {
  "Material": [features.MATERIAL, features.PLACEMENT],
  "Piece squares": [features.PLACEMENT, features.KING_PLACEMENT],
  "Bishop pair": [features.BISHOP_PAIR, features.BISHOP_PAWNS],
  "Bad bishops": [features.BISHOP_PAWNS, features.OUTPOST],
  "Outposts": [features.OUTPOST, features.ISOLATED],
  "Rooks on open files": [features.ROOK_FILE, features.MOBILITY],
  "Mobility": [features.MOBILITY, features.KING_ATTACK],
  "Isolated pawns": [features.ISOLATED, features.DOUBLED],
  "Doubled pawns": [features.DOUBLED, features.GUARDED],
  "Connected pawns": [features.GUARDED, features.PASSED],
  "Passed pawns": [features.PASSED, features.ROOK_FILE],
  "King pressure": [features.KING_ATTACK, features.SHIELD],
  "Pawn shield": [features.SHIELD, features.KING_FILE],
  "Open files near the king": [features.KING_FILE, features.THREAT],
  "King activity": [features.KING_PLACEMENT, features.BISHOP_PAIR],
  "Threats": [features.THREAT, features.TEMPO],
  "Side to move": [features.TEMPO, FEATURES],
};

const counts = new Int32Array(memory, kernelConstant("COUNTS"), 2 * FEATURES);

/** How often each feature occurs for White and for Black. The next call overwrites the result. */
export function countFeatures(board: Board): [Int32Array, Int32Array] {
  kernel.countFeatures(board);
  return [counts.subarray(0, FEATURES), counts.subarray(FEATURES)];
}

/** How much the middlegame and endgame weights count for, when the given side leads. */
export function taperWeights(board: Board, leader: number): [number, number] {
  const phase = kernel.phase(board) / FULL_PHASE;
  return [phase, (1 - phase) * kernel.scaleFactor(board, leader) / FULL_SCALE];
}

/**
 * The hand-written evaluation of a position as it stands, without any search, term by term.
 *
 * @example
 * ```ts
 * import { Position } from "@tabiya/chess";
 * import { explainPosition } from "@tabiya/chess/engine";
 * import assert from "node:assert/strict";
 *
 * const { terms } = explainPosition(Position.fromFen("4k3/pp6/8/8/8/P7/P7/4K3 w - - 0 1"));
 * assert(terms.find(({ name }) => name === "Doubled pawns")!.white < 0);
 * ```
 */
export function explainPosition(position: Position): Explanation {
  const board = loadBoard(position);
  const [white, black] = countFeatures(board);
  const sum = (own: Int32Array, weights: readonly number[], from = 0, to = FEATURES): number =>
    own.subarray(from, to).reduce(
      (total, count, index) => total + count * weights[from + index],
      0,
    );
  const [phase, endgame] = taperWeights(
    board,
    sum(white, ENDGAME) >= sum(black, ENDGAME) ? WHITE : BLACK,
  );
  const worth = (own: Int32Array, from: number, to: number): number =>
    Math.round(phase * sum(own, MIDDLEGAME, from, to) + endgame * sum(own, ENDGAME, from, to)) || 0;

  const terms = Object.entries(TERMS).map(([name, [from, to]]) => (
    { name, white: worth(white, from, to), black: worth(black, from, to) }
  ));
  return { terms, total: terms.reduce((total, term) => total + term.white - term.black, 0), phase };
}
