// The lines that `insights` lists have python-chess's counts, in the club account as it is, and
// with some of its lines made costly.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { readTextFile } from "../../lib/host/fs/read.ts";
import type { OpeningLine } from "../../lib/insights/costly_lines.ts";
import { workspace } from "../commands/run.ts";
import type { Findings, Settings } from "./check.ts";
import { findPython } from "./python.ts";

const SCRIPT = fileURLToPath(import.meta.resolve("./insights.py"));
const PLAYER = "clubplayer";
/** Other orders of moves lead into both, and those games keep their results. */
const SPOILED = [
  { side: "White", moves: "1. e4 e6 2. d4 d5 ", result: "0-1" },
  { side: "Black", moves: "1. d4 d5 2. Nf3 ", result: "1-0" },
];

function spoilLines(pgn: string): string {
  return pgn.split(/(?=^\[Event )/m).map((game) => {
    const line = SPOILED.find(({ side, moves }) =>
      game.includes(`[${side} "${PLAYER}"]`) && game.includes(`\n${moves}`)
    );
    return line ? game.replace(/(?<=Result "| )(?:1-0|0-1|1\/2-1\/2)/g, line.result) : game;
  }).join("");
}

export async function checkInsights({ folder }: Settings): Promise<Findings> {
  const real = await readTextFile(join(folder, "games", "club-account.pgn.zst"));
  const failures: string[] = [];
  let checked = 0;
  for (const [pgn, least] of [[real, 0], [spoilLines(real), SPOILED.length]] as const) {
    using space = workspace({ "games.pgn": pgn });
    space.tabiya("db import games.pgn");
    const found = JSON.parse(space.tabiya(`insights --player ${PLAYER} --json`).stdout);
    if (found.openings.length < least) failures.push("a line that was made costly is not found");
    const lines: OpeningLine[] = [...found.openings, ...found.unprovedOpenings];
    const args = [SCRIPT, space.path("games.pgn"), PLAYER];
    const options = { input: JSON.stringify(lines), encoding: "utf8" } as const;
    const { status, stdout, stderr } = spawnSync(findPython(), args, options);
    if (status !== 0) return { figures: "not finished", failures: [stderr] };
    const expected = JSON.parse(stdout);
    lines.forEach(({ fen, games, wins, draws, losses }, index) => {
      if (isDeepStrictEqual([games, wins, draws, losses], expected[index])) checked++;
      else failures.push(`${fen} is counted differently`);
    });
  }
  return { figures: `${checked} lines`, failures };
}
