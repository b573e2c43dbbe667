// How likely a person of some rating is to play each legal move.

import { decodeBase64 } from "../../core/bytes.ts";
import { requireInteger } from "../../core/error.ts";
import { clamp } from "../../core/numbers.ts";
import type { Move } from "../../core/types.ts";
import { Game } from "../../game/game.ts";
import { codeToMove } from "../../rules/moves.ts";
import { loadBoard, type Position, requireLegalMove } from "../../rules/position.ts";
import type { SearchWorker } from "../search_worker.ts";
import { makeSearchRoot } from "../stack.ts";
import { describeChoice } from "./features.ts";
import { calculate, glanceAtMoves, startGlancer } from "./glance.ts";
import { predictShares, unpackWeights } from "./network.ts";

export const MIN_HUMAN_RATING = 800;
export const MAX_HUMAN_RATING = 2400;

/** Whose moves are meant. */
export interface HumanOptions {
  /** A rapid rating on Lichess, from 800 to 2400. */
  readonly rating: number;
}

/** A legal move, and how often people would choose it. */
export interface LikelyMove {
  /** The move. */
  readonly move: Move;
  /** From 0 to 1. The shares of a position's moves add up to 1. */
  readonly share: number;
}

/** A likely move, with its value for the mover at a glance. */
export interface Candidate extends LikelyMove {
  readonly value: number;
}

let loaded: Promise<[SearchWorker, Float32Array]> | undefined;

/** All callers share one searcher. That is safe because none pauses while it uses it. */
function loadModel(): Promise<[SearchWorker, Float32Array]> {
  return loaded ??= Promise.all([
    startGlancer(),
    import("../../../data/human.generated.ts")
      .then(({ HUMAN_BASE64 }) => unpackWeights(decodeBase64(HUMAN_BASE64))),
  ]);
}

/** Returns the nearest rating that the model knows. */
export function fitRating(rating: number): number {
  return clamp(rating, MIN_HUMAN_RATING, MAX_HUMAN_RATING);
}

export function requireHumanRating(rating: number): void {
  requireInteger("the rating", rating, MIN_HUMAN_RATING, MAX_HUMAN_RATING);
}

/** Returns every legal move, the likeliest first. */
export async function listCandidates(game: Game, rating: number): Promise<Candidate[]> {
  const [worker, weights] = await loadModel();
  const root = makeSearchRoot(game);
  const glances = glanceAtMoves(worker, root);
  const shares = predictShares(weights, describeChoice(game, root, glances, rating));
  const board = loadBoard(game.position);
  return glances.map(({ move, values }, index) => ({
    move: codeToMove(board, move, root.chess960),
    share: shares[index],
    value: values.at(-1)!,
  })).sort((a, b) => b.share - a.share);
}

/** Returns the move of the candidate that a longer search prefers. */
export async function calculateBestMove(
  game: Game,
  candidates: readonly Candidate[],
): Promise<Move> {
  const [worker] = await loadModel();
  const board = loadBoard(game.position);
  const moves = candidates.map(({ move }) => requireLegalMove(board, move));
  return candidates[moves.indexOf(calculate(worker, makeSearchRoot(game), moves))].move;
}

/**
 * Every legal move with the share of people of a rating who would play it, the likeliest first.
 * At mate or stalemate there is none. A game gets a better answer than its bare position, since
 * people answer the last move.
 *
 * @throws {ChessError} `invalid-argument`, unless the rating is a whole number from 800 to 2400
 *
 * @example
 * ```ts
 * import { Game } from "@tabiya/chess";
 * import { likelyMoves } from "@tabiya/chess/engine";
 * import assert from "node:assert/strict";
 *
 * const game = Game.start().graft(["e4", "d5", "exd5"]);
 * const [{ move, share }] = await likelyMoves(game, { rating: 1500 });
 * assert.equal(game.position.formatMove(move), "Qxd5");
 * assert(share > 0.5);
 * ```
 */
export async function likelyMoves(
  target: Game | Position,
  options: HumanOptions,
): Promise<LikelyMove[]> {
  requireHumanRating(options?.rating);
  const game = target instanceof Game ? target : Game.start(target);
  return (await listCandidates(game, options.rating)).map(({ move, share }) => ({ move, share }));
}
