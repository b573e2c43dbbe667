// `repertoire gaps --book FILE.pgn` gives the shares that python-chess counts.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { workspace } from "../commands/run.ts";
import type { Findings, Settings } from "./check.ts";
import { findPython } from "./python.ts";

const SCRIPT = fileURLToPath(import.meta.resolve("./gaps.py"));
const TOLERANCE = 1e-9;

export function checkGaps({ folder }: Settings): Findings {
  using space = workspace();
  const games = space.path("games.pgn");
  const dump = join(Deno.realPathSync(folder), "games", "lichess-dump.pgn.zst");
  space.tabiya(["pgn", "convert", dump, "-o", games]);
  const failures: string[] = [];
  let count = 0;
  for (const color of ["white", "black"]) {
    const lines = space.path(`${color}.pgn`);
    space.tabiya(["pgn", "convert", `starter:${color}`, "-o", lines]);
    const peer = spawnSync(findPython(), [SCRIPT, lines, color, games], { encoding: "utf8" });
    if (peer.status !== 0) return { figures: "not finished", failures: [peer.stderr] };
    const expected: Record<string, number> = JSON.parse(peer.stdout);

    const flags = ["--color", color, "--book", dump, "--json"];
    const { gaps } = JSON.parse(space.tabiya(["repertoire", "gaps", lines, ...flags]).stdout);
    const found: Record<string, number> = {};
    for (const { fen, reply, share } of gaps) {
      found[`${fen.split(" ").slice(0, 4).join(" ")} ${reply}`] = share;
    }
    for (const gap of Object.keys({ ...expected, ...found })) {
      count++;
      if (Math.abs(found[gap] - expected[gap]) < TOLERANCE) continue;
      failures.push(`${gap} has the share ${found[gap]}, and ${expected[gap]} in python-chess`);
    }
  }
  return { figures: `${count} gaps of the two starters`, failures };
}
