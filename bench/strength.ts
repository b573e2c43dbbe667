// 200 games against Toga II at 50 ms a move, from balanced openings, each played with both colours.

import { join } from "node:path";
import type { Standings } from "../lib/match/tally.ts";
import { type Context, findProgram, printFigure } from "./measure.ts";
import { runProcess, TABIYA } from "./process.ts";

const TARGET_PERCENT = 30;

export async function run({ data }: Context): Promise<void> {
  if (!data) return console.log("  skipped: it needs the folder of public data");
  const peer = findProgram("toga2");
  if (!peer) return;
  const { output } = await runProcess([
    ...[...TABIYA, "match", "engine:movetime=50", `uci:${peer},movetime=50,Hash=16`],
    ...["--games", "200", "--seed", "1", "--resign", "600", "--draw", "10", "--json"],
    ...["--book", join(data, "books", "8moves_v3.pgn.zst")],
  ]);
  const { games, players: [ours], endings }: Standings = JSON.parse(output);
  const percent = 100 * ours.points / games;
  printFigure("against Toga II", `${ours.wins} wins, ${ours.draws} draws, ${ours.losses} losses`);
  printFigure("  Elo", `${ours.elo?.toFixed(0)} ± ${ours.margin?.toFixed(0)}`);
  printFigure(
    "  score",
    `${percent.toFixed(1)}%  (target ${TARGET_PERCENT}%: ${
      percent >= TARGET_PERCENT ? "met" : "MISSED"
    })`,
  );
  printFigure("  endings", Object.entries(endings).map((entry) => entry.join(" ")).join(", "));
}
