// What club players play: the bundled counts, and the model of human moves where they run thin.

import { sum } from "../../core/numbers.ts";
import type { Game } from "../../game/game.ts";
import { CLUB_BANDS, findBand, formatBand } from "../../openings/bands.ts";
import type { BookMove } from "../../openings/book.ts";
import { MoveStatistics } from "../../openings/statistics.ts";
import { chooseRating } from "../rating.ts";
import { type BookSource, makeSource } from "./source.ts";

/** So many take a few seconds. */
const MAX_ESTIMATES = 500;
/** The model gives every legal move some share, and nobody prepares for those below this. */
const LEAST_SHARE = 0.01;

async function estimateMoves(game: Game, rating: number): Promise<BookMove[]> {
  const { fitRating, likelyMoves } = await import("../../engine/human/model.ts");
  const likely = (await likelyMoves(game, { rating: fitRating(rating) }))
    .filter(({ share }, index) => index === 0 || share >= LEAST_SHARE);
  const total = sum(likely.map(({ share }) => share));
  return likely.map(({ move, share }) => ({ move, weight: share / total, isEstimate: true }));
}

/** Without a rating, it takes the user's. */
export async function openClub(given?: number): Promise<BookSource> {
  const { rating, remark } = await chooseRating(given);
  const statistics = await MoveStatistics.club(rating);
  const band = formatBand(findBand(CLUB_BANDS, rating));
  return makeSource(statistics, {
    name: `club:${rating}`,
    title: `Club ${band}`,
    description: `Club games, rated ${band}${remark}`,
    oracle: {
      kind: "model",
      limit: MAX_ESTIMATES,
      isNeeded: (position) => statistics.moves(position).length === 0,
      ask: (game) => estimateMoves(game, rating),
    },
  });
}
