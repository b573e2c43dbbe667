// Random games, played to their end and written as PGN, against a chess.js loop that does the same.

import { Chess } from "chess.js";
import { join } from "node:path";
import { Rng } from "../lib/core/rng.ts";
import { fastest, printFigure, printRatio } from "./measure.ts";
import { runProcess, TABIYA } from "./process.ts";

const OUR_GAMES = 10_000;
const THEIR_GAMES = 60;

/** In games a second, as a whole process. */
async function ourRate(path: string, threads: number): Promise<number> {
  const options = ["--games", `${OUR_GAMES}`, "--seed", "1", "--threads", `${threads}`, "-o", path];
  const { seconds } = await runProcess([...TABIYA, "match", "random", "random", ...options]);
  printFigure(`match --threads ${threads}`, `${(OUR_GAMES / seconds).toFixed(0)} games a second`);
  return OUR_GAMES / seconds;
}

async function theirRate(path: string): Promise<number> {
  const chance = new Rng(1);
  const seconds = await fastest(1, () => {
    for (let count = 0; count < THEIR_GAMES; count++) {
      const game = new Chess();
      while (!game.isGameOver()) game.move(chance.pick(game.moves()));
      Deno.writeTextFileSync(path, `${game.pgn()}\n\n`, { append: true });
    }
  });
  printFigure("chess.js", `${(THEIR_GAMES / seconds).toFixed(1)} games a second`);
  return THEIR_GAMES / seconds;
}

export async function run(): Promise<void> {
  const folder = await Deno.makeTempDir();
  try {
    const one = await ourRate(join(folder, "one.pgn"), 1);
    printRatio("  against one thread", await ourRate(join(folder, "two.pgn"), 2) / one, 1.7);
    printRatio(
      "  one thread against chess.js",
      one / await theirRate(join(folder, "theirs.pgn")),
      20,
    );
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
