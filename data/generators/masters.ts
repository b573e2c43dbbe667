// Builds `masters.generated.ts`. `data/README.md` gives its source.

import { readFile } from "../../lib/host/mod.ts";
import { readPgn } from "../../mod.ts";
import { type CountedGame, packStatistics, readCountedGame, writeTable } from "./statistics.ts";

const LEAST_GAMES = 2;

if (Deno.args.length !== 1) {
  console.error("usage: deno task build:masters MASTERS_PGN");
  Deno.exit(2);
}

// Copies of a game spell names differently, so names are ignored.
const games = new Map<string, CountedGame>();
for await (const record of readPgn(readFile(Deno.args[0]))) {
  const game = readCountedGame(record);
  if (game) games.set(`${game.fingerprint} ${game.result} ${record.tags.Date?.slice(0, 4)}`, game);
}
const packed = packStatistics([...games.values()], LEAST_GAMES);
writeTable("masters", `export const MASTERS_BASE64: string = "${packed}";`);
