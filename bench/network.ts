// The trained evaluation against the hand-written one, and its scale against Lichess's.

import { join } from "node:path";
import { EVALUATORS } from "../lib/engine/analyser.ts";
import { loadEvaluator } from "../lib/engine/evaluation.ts";
import { Engine } from "../lib/engine/mod.ts";
import { readTextFile } from "../lib/host/fs/read.ts";
import { readFile, ThreadedEngine } from "../lib/host/mod.ts";
import { readEval } from "../lib/review/annotate/notes.ts";
import { seenBy, winPercent } from "../lib/review/scoring.ts";
import { loadBoard } from "../lib/rules/position.ts";
import { Position, readPgn } from "../mod.ts";
import { nodesPerSecond } from "./engine.ts";
import { type Context, printFigure, printRatio } from "./measure.ts";

/** Our centipawns and another's, for the side to move. */
type Pair = readonly [ours: number, theirs: number];

const SCALE_NODES = 3000;
const SCALES = Array.from({ length: 126 }, (_, step) => 0.5 + step / 50);

/** In points of winning chance. */
function meanError(pairs: readonly Pair[], scale: number): number {
  const errors = pairs.map(([ours, cp]) => winPercent({ cp: scale * ours }) - winPercent({ cp }));
  return errors.reduce((sum, error) => sum + Math.abs(error), 0) / pairs.length;
}

function printFit(label: string, pairs: readonly Pair[]): void {
  const errors = SCALES.map((scale) => meanError(pairs, scale));
  const least = Math.min(...errors);
  const scale = SCALES[errors.indexOf(least)].toFixed(2);
  printFigure(
    label,
    `off by ${least.toFixed(2)} points at ${scale}×, in ${pairs.length} positions`,
  );
}

/** Neither evaluation's own opinion decides what is quiet: there is no check and no capture. */
async function quietScores(data: string): Promise<[Position, number][]> {
  const rows = (await readTextFile(join(data, "epd/stockfish-scores.csv.zst"))).split("\n");
  return rows.map((row) => row.split(",")).flatMap(([fen, score]): [Position, number][] => {
    if (!/^[+-]?\d+\s*$/.test(score ?? "")) return [];
    const position = Position.fromFen(fen);
    const isQuiet = !position.isCheck() && !position.moves().some(({ to }) => position.pieceAt(to));
    return isQuiet ? [[position, Number(score) * (position.turn === "white" ? 1 : -1)]] : [];
  });
}

async function againstLichess(path: string): Promise<Pair[]> {
  const engine = new Engine();
  const pairs: Pair[] = [];
  for await (const record of readPgn(readFile(path))) {
    for (let game = record.read().game; game.node; game = game.back()!) {
      const theirs = readEval(game.node);
      if (!theirs || "mate" in theirs) continue;
      const { score } = await engine.analyse(game, { nodes: SCALE_NODES });
      const seen = seenBy(game.position.turn, theirs);
      if ("cp" in score && "cp" in seen) pairs.push([score.cp, seen.cp]);
    }
  }
  return pairs;
}

export async function run({ data }: Context): Promise<void> {
  const speeds: number[] = [];
  for (const evaluator of EVALUATORS) {
    const engine = new ThreadedEngine({ evaluator });
    speeds.push(await nodesPerSecond(engine));
    await engine.close();
    printFigure(evaluator, `${(speeds.at(-1)! / 1e6).toFixed(2)} million nodes a second`);
  }
  printRatio("  the network's share", speeds[0] / speeds[1], 0.6);
  if (!data) return console.log("  the rest is skipped: it needs the folder of public data");

  const scored = await quietScores(data);
  for (const name of EVALUATORS) {
    const { evaluate } = await loadEvaluator(name);
    printFit(`${name} and Stockfish`, scored.map(([at, cp]) => [evaluate(loadBoard(at), 0), cp]));
  }
  printFit(
    "our search and Lichess",
    await againstLichess(join(data, "games/lichess-dump.pgn.zst")),
  );
}
