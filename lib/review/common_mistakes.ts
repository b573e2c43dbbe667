// What players of the same rating would have done. It adds words to a review, and changes no mark.

import { readRating } from "../collection/facts.ts";
import { sideName } from "../core/types.ts";
import {
  fitRating,
  type HumanOptions,
  type LikelyMove,
  likelyMoves,
  MAX_HUMAN_RATING,
} from "../engine/human/model.ts";
import type { Game } from "../game/game.ts";
import { COLORS } from "../rules/names.ts";
import type { Ratings, Review, ReviewedMove } from "./types.ts";

/** Gives each move's share among players of a rating, as `likelyMoves` does. */
export type MoveModel = (game: Game, options: HumanOptions) => Promise<LikelyMove[]>;

/** A mistake is common if at least this share of players would make it. */
const COMMON_SHARE = 0.2;

/** Reads `WhiteElo` and `BlackElo`. */
export function readRatings({ tags }: Game): Ratings {
  return Object.fromEntries(COLORS.flatMap((color) => {
    const rating = readRating(tags[`${sideName(color)}Elo`]);
    return rating ? [[color, rating]] : [];
  }));
}

/** The model is asked about a round rating. It knows nothing of players above its range. */
export function roundRating(rating: number | undefined): number | undefined {
  const round = rating && Math.round(rating / 100) * 100;
  return round !== undefined && round <= MAX_HUMAN_RATING ? fitRating(round) : undefined;
}

/** Estimates the share of players who would play any of these moves, which are in SAN. */
export async function estimateShare(
  game: Game,
  sans: readonly string[],
  rating: number,
  model: MoveModel = likelyMoves,
): Promise<number> {
  return (await model(game, { rating }))
    .filter(({ move }) => sans.includes(game.position.formatMove(move)))
    .reduce((sum, { share }) => sum + share, 0);
}

/**
 * The review, with `common` on each mistake and blunder that a fifth or more of the players of that
 * rating would make. The ratings are by default those of the game's Elo tags.
 *
 * @example
 * ```ts
 * import { parsePgn, SAMPLES } from "@tabiya/chess";
 * import { Engine } from "@tabiya/chess/engine";
 * import { findCommonMistakes, reviewGame } from "@tabiya/chess/review";
 *
 * const game = parsePgn(SAMPLES["fools-mate"]);
 * const review = await reviewGame(game, { engine: new Engine(), limits: { nodes: 2000 } });
 * const { moves } = await findCommonMistakes(game, review, { white: 900 });
 * console.log(moves.filter(({ common }) => common).map(({ san }) => san));
 * ```
 */
export async function findCommonMistakes(
  game: Game,
  review: Review,
  ratings: Ratings = readRatings(game),
  model?: MoveModel,
): Promise<Review> {
  if (!COLORS.some((color) => ratings[color])) return review;
  const moves: ReviewedMove[] = [];
  for (const { common: _earlier, ...move } of review.moves) {
    const rating = move.mark === "?" || move.mark === "??"
      ? roundRating(ratings[move.color])
      : undefined;
    const share = rating &&
      await estimateShare(game.goTo([]).goTo(move.ply - 1), [move.san], rating, model);
    const isCommon = rating && share && share >= COMMON_SHARE;
    moves.push(isCommon ? { ...move, common: { rating, share: Number(share.toFixed(2)) } } : move);
  }
  const renew = ({ ply }: ReviewedMove): ReviewedMove => moves[ply - 1];
  const { turningPoints, turningPoint, leftTheory } = review;
  return {
    ...review,
    moves,
    ratings,
    turningPoints: turningPoints.map(renew),
    ...turningPoint && { turningPoint: renew(turningPoint) },
    ...leftTheory && { leftTheory: renew(leftTheory) },
  };
}
