// The bundled opening names, against Lichess's whole list, on one player's games.

import { join } from "node:path";
import { readFile } from "../../lib/host/mod.ts";
import { readPgn } from "../../mod.ts";
import { Openings } from "../../lib/openings/mod.ts";
import { filesUnder, type Findings, type Settings } from "./check.ts";

const LEAST_AGREEMENT = 0.9;

export async function checkOpenings({ folder }: Settings): Promise<Findings> {
  const lists = [...filesUnder(join(folder, "openings"), /\.tsv$/)].map((path) =>
    Deno.readTextFileSync(path)
  );
  const [ours, theirs] = [await Openings.load(), Openings.fromTsv(...lists)];
  let [games, alike] = [0, 0];
  for await (const record of readPgn(readFile(join(folder, "games", "lichess-account.pgn.gz")))) {
    const { game, error } = record.read();
    const expected = error ? undefined : theirs.identify(game);
    if (!expected) continue;
    games++;
    if (ours.identify(game)?.eco === expected.eco) alike++;
  }
  return {
    figures: `the same ECO code in ${alike} of ${games} named games (${
      (100 * alike / games).toFixed(1)
    }%)`,
    failures: alike / games >= LEAST_AGREEMENT ? [] : [`under ${100 * LEAST_AGREEMENT}% agree`],
  };
}
