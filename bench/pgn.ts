// Reading PGN: master games and rapid games with comments, unpacked, against pgn-extract and chessops.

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
  leastInTurns,
  printFigure,
  printLimit,
  printRatio,
} from "./measure.ts";
import { runProcess, TABIYA } from "./process.ts";
import { compareThreads } from "./threads.ts";

const RUNS = 5;

/** Times a command of ours on one thread, and pgn-extract at the same work, in turns. */
async function compareProcesses(
  args: readonly string[],
  peerFlags: readonly string[],
  peerArgs: readonly string[],
  target: number,
): Promise<void> {
  const peer = findProgram("pgn-extract");
  const commands = [[...TABIYA, "pgn", ...args, "--threads", "1"]];
  if (peer) commands.push([peer, ...peerFlags, ...peerArgs]);
  const time = async (command: string[]) => (await runProcess(command)).seconds;
  const [ours, theirs] = await leastInTurns(RUNS, commands, time);
  printFigure(`pgn ${args[0]} --threads 1`, `${ours.toFixed(2)} s`);
  if (!peer) return;
  printFigure(`pgn-extract ${peerFlags.join(" ")}`, `${theirs.toFixed(2)} s`);
  printRatio("  against pgn-extract", theirs / ours, target);
}

async function compareCheck(label: string, path: string, target: number): Promise<void> {
  const { output } = await runProcess([...TABIYA, "pgn", "check", path, "--json"]);
  const { games, plies } = JSON.parse(output);
  printFigure(label, `${games} games, ${plies} plies`);
  await compareProcesses(["check", path], ["-s", "-r"], [path], target);
}

async function compareConvert(path: string, folder: string): Promise<void> {
  const [ours, theirs] = ["ours.pgn", "theirs.pgn"].map((name) => join(folder, name));
  await compareProcesses(["convert", path, "-o", ours, "--force"], ["-s"], ["-o", theirs, path], 5);
  assert((await Deno.stat(ours)).size > 0.9 * (await Deno.stat(path)).size);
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
  const [once, rapid, bad] = ["once.pgn", "rapid.pgn", "bad.pgn"].map((name) => join(folder, name));
  try {
    await writeFile(once, readFile(join(data, "games", "masters.pgn.zst")));
    await writeFile(rapid, readFile(join(data, "games", "lichess-rapid.pgn.zst")));
    await compareCheck("rapid games with comments", rapid, 9);
    await compareCheck("master games", once, 10);
    await compareConvert(once, folder);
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
