// Turns the amateurs' games into samples, labelled with the deep scores of Lichess's analysis.

import { mkdirSync } from "node:fs";
import { writeFile } from "../../../lib/host/mod.ts";
import { loadBoard } from "../../../lib/rules/position.ts";
import { loadAmateurGames, scoredPlaces } from "./games.ts";
import { LICHESS_SAMPLES, SampleWriter, SHARD_FOLDER } from "./samples.ts";

const MAX_SAMPLES = 5_000_000;

if (Deno.args.length !== 1) {
  console.error("usage: deno task train:lichess DATA");
  Deno.exit(2);
}
const writer = new SampleWriter(MAX_SAMPLES);
for (const record of (await loadAmateurGames(Deno.args[0])).training) {
  for (const { game, score } of scoredPlaces(record)) {
    if ("cp" in score) writer.addIfQuiet(loadBoard(game.position), score.cp);
  }
}
mkdirSync(SHARD_FOLDER, { recursive: true });
await writeFile(LICHESS_SAMPLES, [writer.samples]);
