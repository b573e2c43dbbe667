// Games at 50 ms a move, from balanced openings, each played with both colours.

import { join } from "node:path";
import type { Standings } from "../lib/match/standings.ts";
import { type Context, findProgram, printFigure, printShare } from "./measure.ts";
import { runProcess, TABIYA } from "./process.ts";

const ENGINE = "engine:movetime=50";

function peer(program: string): string | undefined {
  const path = findProgram(program);
  return path && `uci:${path},movetime=50,Hash=16`;
}

async function play(
  data: string,
  name: string,
  opponent: string,
  count: number,
  target?: number,
): Promise<void> {
  const { output } = await runProcess([
    ...[...TABIYA, "match", ENGINE, opponent, "--games", `${count}`, "--seed", "1", "--json"],
    ...["--resign", "600", "--draw", "10", "--book", join(data, "books", "8moves_v3.pgn.zst")],
  ]);
  const { games, players: [ours], endings }: Standings = JSON.parse(output);
  printFigure(`against ${name}`, `${ours.wins} wins, ${ours.draws} draws, ${ours.losses} losses`);
  printShare("  score", ours.points, games, target);
  printFigure("  Elo", `${ours.elo?.toFixed(0)} ± ${ours.margin?.toFixed(0)}`);
  printFigure("  endings", Object.entries(endings).map((entry) => entry.join(" ")).join(", "));
}

export async function run({ data }: Context): Promise<void> {
  if (!data) return console.log("  skipped: it needs the folder of public data");
  const [toga, glaurung] = [peer("toga2"), peer("glaurung")];
  if (toga) await play(data, "Toga II", toga, 300, 0.65);
  if (glaurung) await play(data, "Glaurung", `${glaurung},Threads=1`, 60);
  await play(data, "the hand-written terms", `${ENGINE},evaluator=hand-written`, 60);
}
