// The two evaluations that the search can use: the network, and the hand-written terms. The kernel
// computes both. This module loads their weights, and explains the hand-written one term by term.

import { decodeBase64 } from "../core/bytes.ts";
import type { Color } from "../core/types.ts";
import { BLACK, WHITE } from "../kernel/codes.ts";
import * as features from "../kernel/features.ts";
import { PARAMETERS } from "../kernel/network.ts";
import { type Board, kernel, kernelConstant, memory } from "../kernel/wasm.ts";
import { loadBoard, type Position } from "../rules/position.ts";
import type { EvaluatorName } from "./analyser.ts";
import { boards } from "./stack.ts";
import { ENDGAME, MIDDLEGAME } from "./weights.generated.ts";

/** What the search needs of an evaluation. */
export interface Evaluator {
  /** Returns centipawns for the side to move, which is not in check. The board is at `ply`. */
  evaluate(board: Board, ply: number): number;
}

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

export function handWrittenEvaluator(): Evaluator {
  const weights = new Int32Array(memory, kernelConstant("WEIGHTS"), FEATURES);
  MIDDLEGAME.forEach((middlegame, feature) =>
    weights[feature] = (ENDGAME[feature] << 16) + middlegame
  );
  return { evaluate: (board) => kernel.evaluate(board) };
}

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

/** More than the network gives for the same material, so that the search takes the last pawn. */
const KNOWN_WIN = 1000;

let network: Promise<Evaluator> | undefined;

async function loadNetwork(): Promise<Evaluator> {
  const { NETWORK_BASE64 } = await import("../../data/network.generated.ts");
  new Uint8Array(memory, kernelConstant("NETWORK"), 2 * PARAMETERS).set(
    decodeBase64(NETWORK_BASE64),
  );
  const terms = handWrittenEvaluator();
  return {
    evaluate(board, ply): number {
      // The training labels say only that a bare king has lost, and not how to mate it.
      const winner = kernel.bareKingWinner(board);
      if (winner !== 0) return winner * KNOWN_WIN + terms.evaluate(board, ply);
      return kernel.evaluateNetwork(board, boards[ply && ply - 1], ply);
    },
  };
}

/** Loads the network's weights on the first call that asks for them. */
export function loadEvaluator(name: EvaluatorName): Promise<Evaluator> {
  return name === "network" ? network ??= loadNetwork() : Promise.resolve(handWrittenEvaluator());
}
