// Prints how often people err and how often the model does at some temperatures, from which those
// of `lib/engine/human/player.ts` are chosen. It uses training games that no sample was made of.

import { Rng } from "../../../lib/core/rng.ts";
import { listCandidates } from "../../../lib/engine/human/model.ts";
import { drawCandidate } from "../../../lib/engine/human/player.ts";
import { loadAmateurGames } from "../train/games.ts";
import { BLUNDERS, countErrors, listChoicesNear, MISSED_RECAPTURES, RATINGS } from "./judge.ts";
import { finishedShards, SHARDS } from "./shards.ts";

const TEMPERATURES = [0.5, 0.65, 0.8, 0.9, 1, 1.1];
const GAMES = 9000;
const CHANCES = 2500;

if (Deno.args.length !== 1) {
  console.error("usage: deno task human:temper DATA");
  Deno.exit(2);
}
const sampled = new Set(finishedShards());
const records = (await loadAmateurGames(Deno.args[0])).training
  .filter((_, index) => !sampled.has(index % SHARDS)).slice(0, GAMES);

console.log(`errors in 100 chances: by people, and at ${TEMPERATURES.join(", ")}`);
for (const rating of RATINGS) {
  const choices = listChoicesNear(records, rating);
  for (const kind of [BLUNDERS, MISSED_RECAPTURES]) {
    const { rates } = await countErrors(kind, choices, CHANCES, async ({ game, move }, index) => {
      const candidates = await listCandidates(game, rating);
      const luck = new Rng(index).next();
      return [move, ...TEMPERATURES.map((heat) => drawCandidate(candidates, heat, luck).move)];
    });
    console.log(`${rating}, ${kind.name}: ${rates.map((rate) => rate.toFixed(1)).join(", ")}`);
  }
}
