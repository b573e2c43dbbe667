// Turns moves of the public games into samples. Each shard is seeded, and one that is there is kept.

import { existsSync, mkdirSync } from "node:fs";
import { concat } from "../../../lib/core/bytes.ts";
import { Rng } from "../../../lib/core/rng.ts";
import { describeChoice } from "../../../lib/engine/human/features.ts";
import { glanceAtMoves, startGlancer } from "../../../lib/engine/human/glance.ts";
import { makeSearchRoot } from "../../../lib/engine/stack.ts";
import { writeFile } from "../../../lib/host/mod.ts";
import { loadBoard, requireLegalMove } from "../../../lib/rules/position.ts";
import { Game } from "../../../mod.ts";
import { loadAmateurGames, loadMasterGames } from "../train/games.ts";
import { type Choice, listChoices, readRating } from "./choices.ts";
import { shardPath, SHARDS } from "./shards.ts";

/** The share of moves that is taken from the band with the most games. Rarer bands give more. */
const LEAST_SHARE = 0.25;
const MASTER_GAMES_A_SHARD = 50;
/** Masters stand for a rating above any that can be asked for. */
const MASTER_RATING = 2600;
/** So that a bare position gets a good answer too, this share of the samples has no history. */
const BARE_SHARE = 0.04;

const [data, first, last] = Deno.args;
if (!last) {
  console.error("usage: deno task human:sample DATA FIRST_SHARD LAST_SHARD");
  Deno.exit(2);
}

const worker = await startGlancer();
const amateurs = (await loadAmateurGames(data)).training;
const masters = await loadMasterGames(data);
const bandOf = (rating: number): number => Math.max(4, Math.min(Math.floor(rating / 200), 11));
const bands = Map.groupBy(amateurs, (record) => bandOf(readRating(record, "white")));
const commonest = Math.max(...[...bands.values()].map((band) => band.length));

function* drawChoices(shard: number, rng: Rng): Generator<Choice> {
  for (let index = shard; index < amateurs.length; index += SHARDS) {
    for (const choice of listChoices(amateurs[index])) {
      const rarity = commonest / bands.get(bandOf(choice.rating))!.length;
      if (rng.next() < LEAST_SHARE * Math.sqrt(rarity)) yield choice;
    }
  }
  for (let count = 0; count < MASTER_GAMES_A_SHARD; count++) {
    for (const choice of listChoices(rng.pick(masters))) {
      if (rng.next() < LEAST_SHARE / 2) yield { ...choice, rating: MASTER_RATING };
    }
  }
}

function makeSample({ game, move, rating }: Choice): Int16Array | undefined {
  const root = makeSearchRoot(game);
  const glances = glanceAtMoves(worker, root);
  if (glances.length < 2) return undefined;
  const code = requireLegalMove(loadBoard(game.position), move);
  const played = glances.findIndex((glance) => glance.move === code);
  return new Int16Array(
    [glances.length, played].concat(describeChoice(game, root, glances, rating)),
  );
}

mkdirSync("training", { recursive: true });
for (let shard = Number(first); shard <= Number(last); shard++) {
  if (existsSync(shardPath(shard))) continue;
  const rng = new Rng(shard);
  const samples: Uint8Array[] = [];
  for (const choice of drawChoices(shard, rng)) {
    const game = rng.next() < BARE_SHARE ? Game.start(choice.game.position) : choice.game;
    const sample = makeSample({ ...choice, game });
    if (sample) samples.push(new Uint8Array(sample.buffer));
  }
  await writeFile(shardPath(shard), [concat(samples)]);
  console.error(`shard ${shard}: ${samples.length} samples`);
}
