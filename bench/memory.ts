// Starting with years of stored work, and editing a large study, against release 1 on the same files.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { Rng } from "../lib/core/rng.ts";
import { makeBackup } from "../lib/drill/backup.ts";
import { makeCardAtStop } from "../lib/drill/card.ts";
import type { LoggedAnswer } from "../lib/drill/memory.ts";
import { addDays, dateToDay } from "../lib/drill/schedule.ts";
import { Repertoire } from "../lib/repertoire/mod.ts";
import { Game, makePgn } from "../mod.ts";
import { BASELINE, unpackBaseline } from "./baseline.ts";
import { printFigure, printLimit } from "./measure.ts";
import { runProcess, TABIYA, type Usage } from "./process.ts";
import { measureLargeStudies } from "./study.ts";

const [CARDS, ANSWERS, DAYS] = [3000, 300_000, 1500];
const [CHAPTERS, LINES_A_CHAPTER, PLIES] = [30, 20, 21];
const RUNS = 3;
const MOST_SECONDS = 1;

/** White has one move in each position, and Black's replies branch. */
function makeChapter(rng: Rng, number: number): Game {
  let game = Game.start().graft(["e4"]).withTags({ Event: `Chapter ${number}` });
  for (let line = 0; line < LINES_A_CHAPTER; line++) {
    while (game.ply < PLIES && !game.outcome) {
      const moves = game.position.moves();
      game = game.graft([game.position.turn === "white" ? moves.at(-1)! : rng.pick(moves)]);
    }
    game = game.goTo(Math.min(game.ply, 5 + 2 * rng.below(7)));
  }
  return game;
}

function makeLog(rng: Rng): LoggedAnswer[] {
  const length = ANSWERS / CARDS;
  const first = addDays(dateToDay(new Date()), -DAYS);
  return Array.from({ length }, (_, index) => {
    const day = addDays(first, index * DAYS / length + rng.below(DAYS / length));
    const grade = index === 0 ? "shown" : rng.next() < 0.1 ? "again" : "good";
    return { at: Date.parse(day), day, grade, practice: false };
  });
}

/** Writes a repertoire, and a backup in which its first cards have been drilled for years. */
function writeDrillHistory(pgn: string, backup: string): void {
  const rng = new Rng(1);
  const chapters = Array.from({ length: CHAPTERS }, (_, index) => makeChapter(rng, index + 1));
  const cards = [...Repertoire.fromGames(chapters, { color: "white" }).stops()]
    .filter(({ position }) => position.turn === "white")
    .flatMap((stop) => stop.moves.map((move) => makeCardAtStop(stop, move, "white")))
    .slice(0, CARDS).map((card) => ({ ...card, log: makeLog(rng) }));
  assert.equal(cards.length, CARDS);
  Deno.writeTextFileSync(pgn, chapters.map((game) => makePgn(game)).join(""));
  Deno.writeTextFileSync(backup, makeBackup({ cards, pauses: [] }));
}

async function measureDrill(folder: string): Promise<void> {
  const [pgn, backup] = ["white.pgn", "backup.json"].map((name) => join(folder, name));
  writeDrillHistory(pgn, backup);
  const [old, ours] = [unpackBaseline(), TABIYA].map((program, index) => {
    const TABIYA_HOME = join(folder, `home-${index}`);
    return {
      TABIYA_HOME,
      run: (...args: string[]) => runProcess([...program, ...args], { TABIYA_HOME }),
    };
  });
  await old.run("repertoire", "add", pgn, "--color", "white");
  await old.run("progress", "import", backup);
  cpSync(old.TABIYA_HOME, ours.TABIYA_HOME, { recursive: true });
  const describe = ({ seconds, megabytes }: Usage): string =>
    `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;
  printFigure("the first start, which migrates", describe(await ours.run("progress")));

  for (const job of [["drill", "--plain"], ["progress"]]) {
    const usages: Usage[][] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      for (const [index, one] of [old, ours].entries()) usages[index].push(await one.run(...job));
    }
    const [before, now] = usages.map((all) => all.reduce((a, b) => b.seconds < a.seconds ? b : a));
    // Both begin with the number of moves that are due.
    assert.equal(now.output.split("\n")[0], before.output.split("\n")[0]);
    printFigure(`${job[0]}, ${BASELINE}`, describe(before));
    printFigure(
      `${job[0]}, now`,
      `${describe(now)}: ${(before.seconds / now.seconds).toFixed(1)}× as fast`,
    );
    printLimit("  with 300,000 answers", now.seconds, MOST_SECONDS, " s");
  }
}

export async function run(): Promise<void> {
  const folder = await Deno.makeTempDir();
  try {
    await measureDrill(folder);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
  await measureLargeStudies();
}
