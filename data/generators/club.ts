// Builds `club.generated.ts`. `data/README.md` gives its source.

import { CLUB_BANDS, findBand } from "../../lib/openings/bands.ts";
import { packStatistics, readCountedGame, writeTable } from "./statistics.ts";
import { loadAmateurGames } from "./train/games.ts";

/** Shares of fewer games than this say little. */
const LEAST_GAMES = 10;

if (Deno.args.length !== 1) {
  console.error("usage: deno task build:club DATA");
  Deno.exit(2);
}

const { training } = await loadAmateurGames(Deno.args[0]);
const byBand = Map.groupBy(
  training,
  ({ tags }) => findBand(CLUB_BANDS, (Number(tags.WhiteElo) + Number(tags.BlackElo)) / 2),
);
const tables = CLUB_BANDS.map((band) =>
  packStatistics(byBand.get(band)!.flatMap((record) => readCountedGame(record) ?? []), LEAST_GAMES)
);
writeTable(
  "club",
  `export const CLUB_BASE64: readonly string[] = ${JSON.stringify(tables, null, 2)};`,
);
