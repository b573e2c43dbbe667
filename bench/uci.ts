// `tabiya uci` as a GUI meets it: how soon it obeys `stop`, and whether it keeps to a short clock.

import { counted } from "../lib/core/format.ts";
import { Rng } from "../lib/core/rng.ts";
import { UciEngine } from "../lib/host/engines/uci.ts";
import { Game } from "../mod.ts";
import { playClocked } from "./clocked_game.ts";
import { printFigure, printLimit } from "./measure.ts";
import { TABIYA } from "./process.ts";

const STOPS = 50;
const GAMES = Number(Deno.env.get("GAMES") ?? 100);
const CONDITIONS = { base: 1000, increment: 10 };
const RANDOM_PLIES = 2;

function randomOpening(seed: number): Game {
  const chance = new Rng(seed);
  let game = Game.start();
  while (game.ply < RANDOM_PLIES) game = game.play(chance.pick(game.position.moves()));
  return game;
}

/** The milliseconds from `stop` to `bestmove`, after a search of the given length. */
async function timeStop(engine: UciEngine, game: Game, delay: number): Promise<number> {
  const controller = new AbortController();
  const search = engine.analyse(game, {}, { signal: controller.signal });
  await new Promise((resolve) => setTimeout(resolve, delay));
  const began = performance.now();
  controller.abort();
  await search;
  return performance.now() - began;
}

async function measureStops(engine: UciEngine): Promise<void> {
  const times: number[] = [];
  for (let stop = 0; stop < STOPS; stop++) {
    times.push(await timeStop(engine, randomOpening(stop), 5 + 2 * stop));
  }
  times.sort((a, b) => a - b);
  printFigure("stop, median", `${times[STOPS / 2].toFixed(1)} ms`);
  printLimit(`stop, slowest of ${STOPS}`, times.at(-1)!, 50, " ms");
}

async function measureGames(white: UciEngine, black: UciEngine): Promise<void> {
  const leastTimes: number[] = [];
  let plies = 0;
  for (let seed = 0; seed < GAMES; seed++) {
    const { game, leastTime } = await playClocked(
      { white, black },
      randomOpening(seed),
      CONDITIONS,
    );
    leastTimes.push(leastTime);
    plies += game.ply;
  }
  const losses = leastTimes.filter((time) => time < 0).length;
  printFigure("played at 1+0.01", `${counted(GAMES, "game")}, ${counted(plies, "ply", "plies")}`);
  printFigure("lost on time", `${losses}  (limit 0: ${losses === 0 ? "met" : "MISSED"})`);
  printFigure("least time left", `${Math.min(...leastTimes).toFixed(1)} ms`);
}

export async function run(): Promise<void> {
  const engines = await Promise.all([0, 1].map(() => UciEngine.start([...TABIYA, "uci"])));
  try {
    await measureStops(engines[0]);
    await measureGames(engines[0], engines[1]);
  } finally {
    await Promise.all(engines.map((engine) => engine.close()));
  }
}
