// The repertoires that `init` makes of the club account have no flaw, and have the moves that
// python-chess counts as the player's usual ones.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readTextFile } from "../../lib/host/fs/read.ts";
import { COLORS } from "../../lib/rules/names.ts";
import { workspace } from "../commands/run.ts";
import type { Findings, Settings } from "./check.ts";
import { findPython } from "./python.ts";

const SCRIPT = fileURLToPath(import.meta.resolve("./habits.py"));
const PLAYER = "clubplayer";

export async function checkHabits({ folder }: Settings): Promise<Findings> {
  const pgn = await readTextFile(join(folder, "games", "club-account.pgn.zst"));
  using space = workspace({ "games.pgn": pgn });
  const failures: string[] = [];
  let [moves, changed] = [0, 0];
  for (const color of COLORS) {
    space.tabiya(`repertoire init games.pgn --color ${color} -o ${color}.pgn`);
    const check = space.tabiya(`repertoire check ${color}.pgn --no-engine`);
    if (check.status !== 0) failures.push(check.stdout + check.stderr);
    const args = [SCRIPT, space.path("games.pgn"), PLAYER, color, space.path(`${color}.pgn`)];
    const { status, stdout, stderr } = spawnSync(findPython(), args, { encoding: "utf8" });
    if (status !== 0) return { figures: "not finished", failures: [stderr] };
    const counted = JSON.parse(stdout);
    failures.push(...counted.failures);
    moves += counted.moves;
    changed += counted.changed;
  }
  if (changed === 0) failures.push("no recent move has replaced an older one");
  return {
    figures: `${moves} moves, ${changed} of them not the most played of all time`,
    failures,
  };
}
