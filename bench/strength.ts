// Games at 50 ms a move, against an earlier Tabiya and against Stockfish.

import { BASELINE, unpackBaseline } from "./baseline.ts";
import { type Context, findProgram, printFigure } from "./measure.ts";
import { playMatch } from "./play_match.ts";
import { TABIYA } from "./process.ts";

const MOVETIME = 50;
/** Stockfish's time in the games at odds. */
const ODDS_MOVETIME = 12;

/** Every engine plays through UCI, so that all pay alike for their messages. */
function uciPlayer(command: readonly string[], movetime = MOVETIME): string {
  return `uci:${command.join(" ")},movetime=${movetime},Hash=16`;
}

function play(data: string, label: string, opponent: string, games: number): Promise<number> {
  return playMatch(data, `against ${label}`, [uciPlayer([...TABIYA, "uci"]), opponent], games);
}

async function playStockfishLite(data: string, script: string): Promise<void> {
  const lite = (movetime: number): string => uciPlayer(["node", script], movetime);
  const level = await play(data, "Stockfish lite", lite(MOVETIME), 200);
  const atOdds = await play(data, `it at ${ODDS_MOVETIME} ms`, lite(ODDS_MOVETIME), 100);
  // Elo is taken to be linear in the logarithm of the time.
  const odds = (MOVETIME / ODDS_MOVETIME) ** (level / (level - atOdds));
  printFigure("  level at time odds of", `${odds.toFixed(1)} to 1`);
}

export async function run({ data }: Context): Promise<void> {
  if (!data) return console.log("  skipped: it needs the folder of public data");
  await play(data, BASELINE, uciPlayer([...unpackBaseline(), "uci"]), 600);
  const script = Deno.env.get("STOCKFISH_LITE");
  if (!script) return console.log("  skipped: STOCKFISH_LITE names no script");
  if (findProgram("node")) await playStockfishLite(data, script);
}
