// Reading PGN: the master games, unpacked, against pgn-extract and chessops.

import { PgnParser, startingPosition, walk } from "chessops/pgn";
import { parseSan } from "chessops/san";
import assert from "node:assert/strict";
import { join } from "node:path";
import { readFile, writeFile } from "../lib/host/mod.ts";
import { readPgn } from "../mod.ts";
import {
  type Context,
  fastest,
  findProgram,
  printFigure,
  printLimit,
  printRatio,
} from "./measure.ts";
import { fastestProcess, runProcess, TABIYA, type Usage } from "./process.ts";
import { compareThreads } from "./threads.ts";

const RUNS = 5;

const check = (path: string, threads: number): Promise<Usage> =>
  fastestProcess(RUNS, [...TABIYA, "pgn", "check", path, "--json", "--threads", String(threads)]);

async function compareProcesses(once: string): Promise<void> {
  const one = await check(once, 1);
  const { games } = JSON.parse(one.output);
  const rate = (seconds: number) =>
    `${seconds.toFixed(2)} s, ${Math.round(games / seconds)} games a second`;
  printFigure("pgn check --threads 1", rate(one.seconds));
  const peer = findProgram("pgn-extract");
  if (peer) {
    const { seconds } = await fastestProcess(RUNS, [peer, "-s", "-r", once]);
    printFigure("pgn-extract -s -r", rate(seconds));
    printRatio("  against pgn-extract", seconds / one.seconds, 6);
  }
}

async function compareTrees(path: string): Promise<void> {
  const bytes = await Deno.readFile(path);
  let [ours, theirs] = [0, 0];
  const ourSeconds = await fastest(RUNS, async () => {
    ours = 0;
    for await (const record of readPgn(bytes)) ours += record.read().game.mainline().length;
  });
  const theirSeconds = await fastest(1, () => {
    new PgnParser((game) =>
      walk(game.moves, startingPosition(game.headers).unwrap(), (position, { san }) => {
        const move = parseSan(position, san);
        if (move) position.play(move);
        theirs += Number(move !== undefined);
        return move !== undefined;
      })
    ).parse(new TextDecoder().decode(bytes));
  });
  printFigure("full trees through mod.ts", `${ourSeconds.toFixed(2)} s, ${ours} moves`);
  printFigure("chessops, parse and replay", `${theirSeconds.toFixed(2)} s, ${theirs} moves`);
  printRatio("  against chessops", theirSeconds / ourSeconds, 5);
}

async function refuseAbuse(path: string, label: string, middle: Iterable<string>): Promise<void> {
  await writeFile(path, ['[Event "Bad"]\n\n1. e4 ', ...middle, '\n\n[Event "Good"]\n\n1. d4 *\n']);
  const { output, seconds, megabytes } = await runProcess([
    ...TABIYA,
    "pgn",
    "check",
    path,
    "--json",
  ]);
  assert.deepEqual(JSON.parse(output), { games: 1, rejected: 1, plies: 1 });
  printLimit(`${label}, in ${seconds.toFixed(1)} s`, megabytes, 400, " MB");
}

export async function run({ data }: Context): Promise<void> {
  if (!data) return console.log("  skipped: it needs the folder of public data");
  const folder = await Deno.makeTempDir();
  const [once, bad] = ["once.pgn", "bad.pgn"].map((name) => join(folder, name));
  try {
    await writeFile(once, readFile(join(data, "games", "masters.pgn.zst")));
    await compareProcesses(once);
    await compareThreads(folder, await Deno.readFile(once));
    await compareTrees(once);
    await refuseAbuse(bad, "200 MB open comment", [
      "{",
      ...Array(200).fill("word ".repeat(200_000)),
    ]);
    await refuseAbuse(bad, "200,000 open variations", ["(1. d4 ".repeat(200_000)]);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
