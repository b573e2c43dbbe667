// A repertoire in a hundred files, against the same chapters in one.

import assert from "node:assert/strict";
import { join } from "node:path";
import { Rng } from "../lib/core/rng.ts";
import { Game, makePgn } from "../mod.ts";
import { leastInTurns, printFigure, printLimit } from "./measure.ts";
import { runProcess, TABIYA } from "./process.ts";

const [FILES, CHAPTERS, PLIES] = [100, 10, 21];
const RUNS = 3;
const MOST = 2;

function makeChapter(rng: Rng): string {
  let game = Game.start().graft(["e4"]);
  while (game.ply < PLIES && !game.outcome) {
    const moves = game.position.moves();
    // White has one move in each position, so that printing conflicts is not what is timed.
    game = game.graft([moves[game.position.turn === "white" ? 0 : rng.below(moves.length)]]);
  }
  return makePgn(game.withTags({ White: "Alder", Black: "Birch", Orientation: "white" }));
}

export async function run(): Promise<void> {
  const folder = await Deno.makeTempDir();
  const [one, many] = ["one.pgn", "many"].map((name) => join(folder, name));
  try {
    const rng = new Rng(1);
    const files = Array.from(
      { length: FILES },
      () => Array.from({ length: CHAPTERS }, () => makeChapter(rng)).join(""),
    );
    await Deno.writeTextFile(one, files.join(""));
    await Deno.mkdir(many);
    files.forEach((text, index) => Deno.writeTextFileSync(join(many, `${index}.pgn`), text));

    const jobs = [["check", "--no-engine"], ["gaps"], [
      "compare",
      one,
      "--player",
      "Alder",
      "--repertoire",
    ]];
    for (const job of jobs) {
      const [whole, split] = await leastInTurns(RUNS, [one, many], async (name) => {
        const { seconds, output } = await runProcess([
          ...TABIYA,
          "repertoire",
          ...job,
          name,
          "--color",
          "white",
        ]);
        assert.match(output, /\d/);
        return seconds;
      });
      printFigure(job[0], `${whole.toFixed(2)} s in one file, ${split.toFixed(2)} s in ${FILES}`);
      printLimit("  many files against one", split / whole, MOST, "×");
    }
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
