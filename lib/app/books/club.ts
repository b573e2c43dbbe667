// What club players play: the bundled counts, and the model of human moves where they run thin.

import { CLUB_BANDS, findBand, formatBand } from "../../openings/bands.ts";
import { MoveStatistics } from "../../openings/statistics.ts";
import { chooseRating } from "../rating.ts";
import { type BookSource, makeSource } from "./source.ts";

/** Without a rating, it takes the user's. */
export async function openClub(given?: number): Promise<BookSource> {
  const { rating, remark } = await chooseRating(given);
  const statistics = await MoveStatistics.club(rating);
  const band = formatBand(findBand(CLUB_BANDS, rating));
  return makeSource(statistics, {
    name: `club:${rating}`,
    title: `Club ${band}`,
    description: `Club games, rated ${band}${remark}`,
  });
}
