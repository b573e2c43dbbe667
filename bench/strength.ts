// Games at 50 ms a move, from balanced openings, each played with both colours.

import { join } from "node:path";
import type { Standings } from "../lib/match/standings.ts";
import { BASELINE, unpackBaseline } from "./baseline.ts";
import { type Context, findProgram, printFigure, printShare } from "./measure.ts";
import { runProcess, TABIYA } from "./process.ts";

const MOVETIME = 50;
/** Stockfish's times in the games at odds. */
const ODDS_MOVETIMES = [12];

/** Every engine plays through UCI, so that all pay alike for their messages. */
function uciPlayer(command: readonly string[], name: string, movetime = MOVETIME): string {
  return `uci:${command.join(" ")},name=${name},movetime=${movetime},Hash=16`;
}

/** Returns our lead in Elo. */
async function play(data: string, label: string, opponent: string, count: number): Promise<number> {
  const { output } = await runProcess([
    ...[...TABIYA, "match", uciPlayer([...TABIYA, "uci"], "Tabiya"), opponent],
    ...["--games", `${count}`, "--seed", "1", "--json", "--resign", "600", "--draw", "10"],
    ...["--book", join(data, "books", "8moves_v3.pgn.zst")],
  ]);
  const { games, players, endings }: Standings = JSON.parse(output);
  const ours = players.find(({ name }) => name === "Tabiya")!;
  printFigure(`against ${label}`, `${ours.wins} wins, ${ours.draws} draws, ${ours.losses} losses`);
  printShare("  score", ours.points, games);
  printFigure("  Elo", `${ours.elo?.toFixed(0)} ± ${ours.margin?.toFixed(0)}`);
  printFigure("  endings", Object.entries(endings).map((entry) => entry.join(" ")).join(", "));
  return ours.elo ?? NaN;
}

async function playStockfishLite(data: string, script: string): Promise<void> {
  const lite = (movetime: number): string => uciPlayer(["node", script], "Stockfish", movetime);
  const level = await play(data, "Stockfish lite", lite(MOVETIME), 200);
  for (const movetime of ODDS_MOVETIMES) {
    const atOdds = await play(data, `Stockfish lite at ${movetime} ms`, lite(movetime), 100);
    // Elo is taken to be linear in the logarithm of the time.
    const odds = (MOVETIME / movetime) ** (level / (level - atOdds));
    printFigure("  level at time odds of", `${odds.toFixed(1)} to 1`);
  }
}

export async function run({ data }: Context): Promise<void> {
  if (!data) return console.log("  skipped: it needs the folder of public data");
  await play(data, BASELINE, uciPlayer(unpackBaseline(), BASELINE), 600);
  const script = Deno.env.get("STOCKFISH_LITE");
  if (!script) return console.log("  skipped: STOCKFISH_LITE names no script");
  if (findProgram("node")) await playStockfishLite(data, script);
}
