// Prints the numbers of the model in `lib/engine/wdl.ts`. `data/README.md` gives the method.

import { sum } from "../../lib/core/numbers.ts";
import { Rng } from "../../lib/core/rng.ts";
import { Engine } from "../../lib/engine/mod.ts";
import { countMen, type WdlModel, winChance } from "../../lib/engine/wdl.ts";
import { readFile } from "../../lib/host/mod.ts";
import { seenBy } from "../../lib/review/scoring.ts";
import { type Color, readPgn } from "../../mod.ts";

interface Sample {
  /** The score is White's. */
  readonly cp: number;
  readonly men: number;
  readonly winner: Color | undefined;
}

const ONE_GAME_IN = 16;
const NODES = 3000;
const FIRST_GUESS = 128;
/** No one misjudged position may outweigh all the others. */
const LEAST_CHANCE = 1e-3;

/** Takes one position of a game, since all its positions share one result. */
async function readSamples(path: string): Promise<Sample[]> {
  const [engine, rng] = [new Engine({ hash: 1 }), new Rng(1)];
  const samples: Sample[] = [];
  for await (const record of readPgn(readFile(path))) {
    if (rng.below(ONE_GAME_IN) > 0) continue;
    const { game, error } = record.read();
    if (error || !game.outcome || game.ply === 0) continue;
    const { position } = game.goTo(rng.below(game.ply));
    const score = seenBy(position.turn, (await engine.analyse(position, { nodes: NODES })).score);
    if ("mate" in score) continue;
    samples.push({ cp: score.cp, men: countMen(position), winner: game.outcome.winner });
  }
  return samples;
}

function toModel([a, b, c, d]: readonly number[]): WdlModel {
  return { middle: [a, b], spread: [c, d] };
}

function logLikelihood(samples: readonly Sample[], model: WdlModel): number {
  return sum(samples.map(({ cp, men, winner }) => {
    const chances = { white: winChance(cp, men, model), black: winChance(-cp, men, model) };
    return Math.log(LEAST_CHANCE + (winner ? chances[winner] : 1 - chances.white - chances.black));
  }));
}

/** Moves one number at a time while that helps, by ever smaller steps. All stay positive. */
function fitModel(samples: readonly Sample[]): WdlModel {
  const rate = (numbers: number[]) => ({ numbers, fit: logLikelihood(samples, toModel(numbers)) });
  let best = rate(Array(4).fill(FIRST_GUESS));
  for (let step = FIRST_GUESS / 2; step >= 1;) {
    const { numbers, fit } = best;
    const better = numbers
      .flatMap((value, index) => [step, -step].map((change) => numbers.with(index, value + change)))
      .filter((near) => near.every((value) => value > 0))
      .map(rate).find((near) => near.fit > fit);
    if (better) best = better;
    else step /= 2;
  }
  return toModel(best.numbers);
}

const samples = await readSamples(Deno.args[0]);
console.log(`${samples.length} positions:`, fitModel(samples));
