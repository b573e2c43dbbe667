// `tabiya uci` as a GUI meets it: how soon it obeys `stop`, and whether it keeps to short clocks.

import { runMatch } from "../lib/app/match/run.ts";
import { counted } from "../lib/core/format.ts";
import { Rng } from "../lib/core/rng.ts";
import { UciEngine } from "../lib/host/engines/uci.ts";
import { readGameClocks } from "../lib/game/clocks.ts";
import { timeEarned } from "../lib/game/time_control.ts";
import { Game, parsePgn } from "../mod.ts";
import { playClocked } from "./clocked_game.ts";
import { printFigure, printLimit } from "./measure.ts";
import { TABIYA } from "./process.ts";

const STOPS = 50;
const GAMES = Number(Deno.env.get("GAMES") ?? 100);
const CONDITIONS = { base: 1000, increment: 10 };
const PERIODS = { moves: 40, base: 2000, increment: 0 };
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
  printClockUse("1+0.01", plies, leastTimes);
}

/** `leastTimes` has the least that either side had left in each game, which is negative after a loss. */
function printClockUse(control: string, plies: number, leastTimes: readonly number[]): void {
  const losses = leastTimes.filter((time) => time < 0).length;
  const played = `${counted(leastTimes.length, "game")}, ${counted(plies, "ply", "plies")}`;
  printFigure(`played at ${control}`, played);
  printFigure("lost on time", `${losses}  (limit 0: ${losses === 0 ? "met" : "MISSED"})`);
  printFigure("least time left", `${Math.min(...leastTimes).toFixed(1)} ms`);
}

/** A match, with no margin, between the engine as a process and the engine as a built-in player. */
async function measurePeriods(): Promise<void> {
  const leastTimes: number[] = [];
  let plies = 0;
  function write(pgn: string | Uint8Array): void {
    if (pgn.length === 0) return;
    const game = parsePgn(pgn as string);
    const left = readGameClocks(game).times
      .map(({ clock = Infinity }, ply) => clock - timeEarned(PERIODS, ply));
    leastTimes.push(game.outcome?.reason === "timeout" ? -1 : Math.min(...left));
    plies += game.ply;
  }
  const command = [...TABIYA, "uci"].map((word) => `"${word}"`).join(" ");
  await runMatch([`uci:${command}`, "engine"], {
    games: GAMES,
    seed: 1,
    tc: PERIODS,
    threads: 1,
    output: { write },
    onFault: ({ message }) => console.error(message),
  });
  printClockUse("40/2", plies, leastTimes);
}

export async function run(): Promise<void> {
  const engines = await Promise.all([0, 1].map(() => UciEngine.start([...TABIYA, "uci"])));
  try {
    await measureStops(engines[0]);
    await measureGames(engines[0], engines[1]);
  } finally {
    await Promise.all(engines.map((engine) => engine.close()));
  }
  await measurePeriods();
}
