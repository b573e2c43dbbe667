// How players of each rating play, from the bundled table that `data/generators/peers.ts` makes.

import { KINDS_BY_RATING, PLAY_BY_RATING } from "../../data/peers.generated.ts";
import type { KindTotals, PlayTotals } from "./totals.ts";

/** The ratings from `from` to `to`. The lowest band has no start, and the highest no end. */
export interface RatingBand {
  readonly from?: number;
  readonly to?: number;
}

export const isInBand = (rating: number, { from = 0, to = Infinity }: RatingBand): boolean =>
  rating >= from && rating <= to;

function findBand<Band extends RatingBand>(
  bands: readonly Band[],
  rating: number | undefined,
): Band | undefined {
  return rating === undefined ? undefined : bands.find((band) => isInBand(rating, band));
}

export const findPeerPlay = (rating?: number): RatingBand & PlayTotals | undefined =>
  findBand(PLAY_BY_RATING, rating);

export const findPeerKinds = (rating?: number): RatingBand & KindTotals | undefined =>
  findBand(KINDS_BY_RATING, rating);
