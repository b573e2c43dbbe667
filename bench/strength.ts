// Games against Toga II at 50 ms a move, from balanced openings, each played with both colours.

import { join } from "node:path";
import { readFile } from "../lib/host/mod.ts";
import { type Color, Game, readPgn, type Score } from "../mod.ts";
import { type Context, printFigure } from "./measure.ts";
import { type Contender, startOurs, startPeer } from "./peers.ts";

const GAMES = 200;
const MOVETIME = 50;
const TARGET = 0.3;
/** A game is given up once both engines have seen the same side this far ahead for this many plies. */
const DECIDED_CP = 800;
const DECIDED_PLIES = 6;
/** The openings are sorted, so they are taken this far apart. */
const OPENING_STRIDE = 337;

function leaderOf(score: Score, turn: Color): Color | undefined {
  const value = "mate" in score ? score.mate * Infinity : score.cp;
  if (Math.abs(value) < DECIDED_CP) return undefined;
  return (value > 0) === (turn === "white") ? "white" : "black";
}

/** Returns the winner. */
async function playOut(
  opening: Game,
  engines: Record<Color, Contender>,
  movetime: number,
): Promise<Color | undefined> {
  await Promise.all([engines.white.reset(), engines.black.reset()]);
  let game = opening;
  const leaders: (Color | undefined)[] = [];
  while (!game.outcome && !game.claimableDraw) {
    const { turn } = game.position;
    const { score, moves } = await engines[turn].analyse(game, { movetime });
    const leader = leaderOf(score, turn);
    leaders.push(leader);
    if (
      leader &&
      leaders.slice(-DECIDED_PLIES).filter((other) => other === leader).length === DECIDED_PLIES
    ) return leader;
    game = game.play(moves[0]);
  }
  return game.outcome?.winner;
}

async function readOpenings(data: string): Promise<Game[]> {
  const openings: Game[] = [];
  for await (const record of readPgn(readFile(join(data, "books", "8moves_v3.pgn.zst")))) {
    if (record.index % OPENING_STRIDE === 0) {
      openings.push(Game.start().graft(record.read().game.mainline().map(({ move }) => move)));
    }
  }
  return openings.slice(0, GAMES / 2);
}

/** Plays pairs of games until no opening is left, and notes our points in each game. */
async function playPairs(openings: Game[], pairs: number[][]): Promise<void> {
  const theirs = await startPeer("toga2");
  if (!theirs) return;
  const ours = await startOurs();
  const points = (winner: Color | undefined, us: Color) => winner ? Number(winner === us) : 0.5;
  for (let opening = openings.pop(); opening; opening = openings.pop()) {
    pairs.push([
      points(await playOut(opening, { white: ours, black: theirs }, MOVETIME), "white"),
      points(await playOut(opening, { white: theirs, black: ours }, MOVETIME), "black"),
    ]);
  }
  await Promise.all([ours.close(), theirs.close()]);
}

export async function run({ data }: Context): Promise<void> {
  if (!data) return console.log("  skipped: it needs the folder of public data");
  const openings = await readOpenings(data);
  const pairs: number[][] = [];
  await Promise.all(
    Array.from({ length: navigator.hardwareConcurrency }, () => playPairs(openings, pairs)),
  );
  if (pairs.length === 0) return;

  const scores = pairs.map(([first, second]) => (first + second) / 2);
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  const margin = 1.96 * Math.sqrt(scores.reduce((sum, score) => sum + (score - mean) ** 2, 0)) /
    scores.length;
  const [wins, draws, losses] = [1, 0.5, 0].map((result) =>
    pairs.flat().filter((points) => points === result).length
  );
  printFigure("against Toga II", `${wins} wins, ${draws} draws, ${losses} losses`);
  printFigure(
    "  score",
    `${(100 * mean).toFixed(1)}% ± ${(100 * margin).toFixed(1)}  (target ${100 * TARGET}%: ${
      mean >= TARGET ? "met" : "MISSED"
    })`,
  );
}
