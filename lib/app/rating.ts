// The user's rating, from the user's games.

import { ChessError } from "../core/error.ts";
import { counted } from "../core/format.ts";
import { groupBy } from "../core/iterables.ts";
import { DEFAULT_RATING } from "../openings/bands.ts";
import { settingsToAccounts, type Site, SITE_NAMES } from "./accounts.ts";
import type { PlayerGame } from "./database.ts";
import { readSettingsIfAllowed } from "./settings.ts";

export interface OwnRating {
  readonly rating: number;
  /** How many games it comes from. With none, it is `DEFAULT_RATING`. */
  readonly games: number;
  /** A clause that says where it comes from, such as "you are rated 1630 in your last 20 games". */
  readonly reason: string;
}

/** So many of the latest games are searched for ratings, and so many of those are used. */
const [SEARCHED_GAMES, USED_GAMES] = [300, 20];

/** A database that is missing or damaged only means that no rating is known. */
async function listOwnGames(): Promise<PlayerGame[]> {
  const player = settingsToAccounts(await readSettingsIfAllowed());
  if (player.length === 0) return [];
  try {
    using games = await (await import("./database.ts")).openSelection({ player });
    return games.selection.listPlayerGames({ limit: SEARCHED_GAMES });
  } catch (error) {
    if (error instanceof ChessError) return [];
    throw error;
  }
}

function describeScale(site: Site | undefined): string {
  if (site === "lichess") return " on Lichess";
  return `${site ? ` on ${SITE_NAMES[site]}` : ""}, taken as a Lichess rating`;
}

/**
 * Gives the median rating of the latest games of one site and speed, since each has a scale of its
 * own. Our figures are of Lichess's rapid games, so the nearest to those are taken.
 */
export async function findOwnRating(): Promise<OwnRating> {
  const rated = (await listOwnGames()).filter(({ rating }) => rating !== undefined);
  const nearness = ({ site, speed }: PlayerGame): number =>
    2 * Number(site === "lichess") + Number(speed === "rapid");
  const pools = [...groupBy(rated, ({ site, speed }) => `${site} ${speed}`).values()]
    .map((pool) => pool.slice(0, USED_GAMES));
  // A few games say less than a full pool does, since a site's first ratings are wild.
  const [games] = pools.sort((a, b) => b.length - a.length || nearness(b[0]) - nearness(a[0]));
  if (!games) {
    const reason = `none of your games has a rating, so ${DEFAULT_RATING} is taken`;
    return { rating: DEFAULT_RATING, games: 0, reason };
  }
  const rating = games.map(({ rating }) => rating!).sort((a, b) => a - b)[games.length >> 1];
  const { site, speed } = games[0];
  const latest = counted(games.length, speed ? `${speed} game` : "game");
  const reason = `you are rated ${rating} in your last ${latest}${describeScale(site)}`;
  return { rating, games: games.length, reason };
}

/** Takes the user's rating if none is given, and then has a remark on that for a description. */
export async function chooseRating(given?: number): Promise<{ rating: number; remark: string }> {
  if (given !== undefined) return { rating: given, remark: "" };
  const { rating, reason } = await findOwnRating();
  return { rating, remark: ` (${reason})` };
}
