// How near the engine's scores come to Lichess's deep ones, in games that it was not trained on.

import { loadAmateurGames, scoredPlaces } from "../data/generators/train/games.ts";
import { fitScale, meanError, type ScorePair } from "../data/generators/train/scale.ts";
import { Rng } from "../lib/core/rng.ts";
import { capScore } from "../lib/review/scoring.ts";
import type { Game, Score } from "../mod.ts";
import { BASELINE } from "./baseline.ts";
import { type Context, printFigure, printRatio } from "./measure.ts";
import { type Contender, startBaseline, startOurs } from "./peers.ts";

const NODES = 50_000;

async function scorePlaces(
  engine: Contender,
  places: readonly { game: Game; score: Score }[],
): Promise<ScorePair[]> {
  const pairs: ScorePair[] = [];
  for (const { game, score } of places) {
    await engine.reset();
    pairs.push([capScore((await engine.analyse(game, { nodes: NODES })).score), capScore(score)]);
  }
  await engine.close();
  return pairs;
}

function printError(name: string, pairs: readonly ScorePair[]): void {
  const { scale, error } = fitScale(pairs);
  printFigure(name, `off by ${meanError(pairs).toFixed(2)} points in ${pairs.length} positions`);
  printFigure("  at the scale that suits it best", `${error.toFixed(2)}, at ${scale.toFixed(2)}×`);
}

export async function run({ data }: Context): Promise<void> {
  if (!data) return console.log("  skipped: it needs the folder of public data");
  const rng = new Rng(1);
  const places = (await loadAmateurGames(data)).keptOut.flatMap((record) => {
    const open = [...scoredPlaces(record)].filter(({ game }) => game.position.moves().length > 0);
    return open.length > 0 ? [rng.pick(open)] : [];
  });
  const engines = [await startOurs(), await startBaseline()];
  const [ours, earlier] = await Promise.all(engines.map((engine) => scorePlaces(engine, places)));
  printError("Tabiya", ours);
  printError(BASELINE, earlier);
  printRatio("its error against ours", meanError(earlier) / meanError(ours), 1.25);
}
