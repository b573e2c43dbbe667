// The game database: importing the master games against pgn-extract, and queries on ten times as many.

import assert from "node:assert/strict";
import { join } from "node:path";
import { withCommas } from "../lib/core/format.ts";
import { readFile, writeFile } from "../lib/host/mod.ts";
import { type Context, findProgram, printFigure, printLimit } from "./measure.ts";
import { fastestProcess, runProcess, TABIYA } from "./process.ts";

const COPIES = 10;
const RUNS = 3;
/** For a whole command, start-up included. */
const INSTANT_MS = 500;

const NAJDORF = "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6";
const QUERIES: Readonly<Record<string, readonly string[]>> = {
  "start position": [],
  "common line": [NAJDORF],
  // Byrne against Fischer, 1956, after Black's 17th move.
  "rare position": ["--fen", "r3r1k1/pp3pbp/1qp1b1p1/2B5/2BP4/Q1n2N2/P4PPP/3R1K1R w - - 4 18"],
  "one player": ["e4", "--player", "kortschnoj", "--color", "black"],
};

const db = (path: string, ...args: string[]): string[] => [...TABIYA, "db", ...args, "--db", path];
const megabytesOf = (path: string): number => Deno.statSync(path).size / 1e6;

/** Returns how many games the database holds. */
async function compareImports(games: string, folder: string): Promise<number> {
  const path = (run: number): string => join(folder, `once${run}.sqlite`);
  const ours = await fastestProcess(RUNS, (run) => db(path(run), "import", games, "--json"));
  const { added } = JSON.parse(ours.output);
  printFigure("db import", `${ours.seconds.toFixed(2)} s, ${withCommas(added)} games`);
  printLimit("  peak memory", ours.megabytes, 1000, " MB");
  printLimit("  file size", megabytesOf(path(0)), 1000, " MB");
  const peer = findProgram("pgn-extract");
  if (peer) {
    const { seconds } = await fastestProcess(RUNS, [peer, "-s", "-r", games]);
    printFigure("pgn-extract -s -r", `${seconds.toFixed(2)} s`);
    printLimit("  db import against it", ours.seconds / seconds, 4, "×");
  }
  const again = await runProcess(db(path(0), "import", games, "--json"));
  assert.equal(JSON.parse(again.output).added, 0);
  printFigure("db import, a second time", `${again.seconds.toFixed(2)} s, no game added`);
  return added;
}

/** The same moves in other rounds: distinct games, and ten times as many in every answer. */
function* replays(pgn: string): Generator<string> {
  for (let copy = 0; copy < COPIES; copy++) yield pgn.replaceAll('[Round "', `[Round "${copy}.`);
}

async function timeQueries(path: string): Promise<void> {
  for (const [name, args] of Object.entries(QUERIES)) {
    const { games } = JSON.parse((await runProcess(db(path, "explore", ...args, "--json"))).output);
    assert(games >= COPIES);
    printFigure(name, `${withCommas(games)} games`);
    for (const command of ["explore", "find"]) {
      const { seconds } = await fastestProcess(RUNS, db(path, command, ...args));
      printLimit(`  db ${command}`, seconds * 1000, INSTANT_MS, " ms");
    }
  }
}

/** Each makes the nth version of one game. */
const VERSIONS: Readonly<Record<string, (n: number) => string>> = {
  "one game under many links": (n) => `[Link "game/${n}"]\n\n1. e4 e5 2. Nf3 1-0\n\n`,
  "one game with many comments": (n) => `[Event "?"]\n\n1. e4 {Note ${n}} e5 2. Nf3 1-0\n\n`,
};

/** Four times as many versions should take at most four times as long. */
async function timeVersions(): Promise<void> {
  const folder = await Deno.makeTempDir();
  try {
    for (const [name, makeVersion] of Object.entries(VERSIONS)) {
      const seconds: number[] = [];
      for (const length of [20_000, 80_000]) {
        const path = join(folder, `${name} ${length}`);
        await writeFile(`${path}.pgn`, Array.from({ length }, (_, n) => makeVersion(n)).join(""));
        const run = await runProcess(db(`${path}.sqlite`, "import", `${path}.pgn`, "--json"));
        const { added, updated } = JSON.parse(run.output);
        assert.equal(added + updated, length);
        printFigure(name, `${run.seconds.toFixed(2)} s, ${withCommas(length)} versions`);
        seconds.push(run.seconds);
      }
      printLimit("  four times as many", seconds[1] / seconds[0], 5, "×");
    }
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}

export async function run({ data }: Context): Promise<void> {
  await timeVersions();
  if (!data) return console.log("  the rest is skipped: it needs the folder of public data");
  const folder = await Deno.makeTempDir();
  const [once, many, large] = ["once.pgn", "many.pgn", "many.sqlite"].map((name) =>
    join(folder, name)
  );
  try {
    await writeFile(once, readFile(join(data, "games", "masters.pgn.zst")));
    const games = await compareImports(once, folder);
    await writeFile(many, replays(await Deno.readTextFile(once)));
    const { output, seconds, megabytes } = await runProcess(db(large, "import", many, "--json"));
    assert.equal(JSON.parse(output).added, games * COPIES);
    const size = `${megabytesOf(large).toFixed(0)} MB file`;
    printFigure("ten times as many games", `${seconds.toFixed(1)} s, ${size}`);
    printLimit("  peak memory", megabytes, 1000, " MB");
    await timeQueries(large);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
