// A match from balanced openings, each played with both colours.

import { join } from "node:path";
import type { Standings } from "../lib/match/standings.ts";
import { printFigure, printShare } from "./measure.ts";
import { runProcess, TABIYA } from "./process.ts";

/** Prints the result from the first player's side, and returns that player's lead in Elo. */
export async function playMatch(
  data: string,
  label: string,
  players: readonly [string, string],
  games: number,
): Promise<number> {
  const { output } = await runProcess([
    ...[...TABIYA, "match", `${players[0]},name=first`, `${players[1]},name=second`],
    ...["--games", `${games}`, "--seed", "1", "--json", "--resign", "600", "--draw", "10"],
    ...["--book", join(data, "books", "8moves_v3.pgn.zst")],
  ]);
  const standings: Standings = JSON.parse(output);
  const { wins, draws, losses, points, elo, margin } = standings.players
    .find(({ name }) => name === "first")!;
  printFigure(label, `${wins} wins, ${draws} draws, ${losses} losses`);
  printShare("  score", points, standings.games);
  if (margin) printFigure("  Elo", `${elo?.toFixed(0)} ± ${margin.toFixed(0)}`);
  const endings = Object.entries(standings.endings).map((entry) => entry.join(" "));
  printFigure("  endings", endings.join(", "));
  return elo ?? NaN;
}
