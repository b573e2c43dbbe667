// Every prepared move of the starter repertoires, against our own check and Stockfish's best.

import { startPeer } from "../../bench/peers.ts";
import { loadRepertoires } from "../../lib/app/repertoires/resolve.ts";
import { scoreForMover } from "../../lib/core/score.ts";
import { type Analyser, Engine } from "../../lib/engine/mod.ts";
import { checkRepertoire, type Repertoire } from "../../lib/repertoire/mod.ts";
import { formatRoute, gameToRoute } from "../../lib/repertoire/occurrences.ts";
import { compareWithBest, type MoveComparison } from "../../lib/repertoire/refutation.ts";
import { capScore } from "../../lib/review/scoring.ts";
import type { Findings } from "./check.ts";

/** Only the very move that it picks is passed: a small loss at a glance says little. */
const GLANCE_NODES = 20_000;
const NODES = 200_000;
/** In centipawns: about what a review would call an inaccuracy. */
const MOST_LOSS = 50;

async function load(name: string, failures: string[]): Promise<Repertoire> {
  const [first] = await loadRepertoires(name, {}, ({ error }) => failures.push(error.message));
  return first.repertoire;
}

const lossIn = ({ better, refutation }: MoveComparison): number =>
  capScore(better.score) - capScore(scoreForMover(refutation.score));

async function* losses(
  engine: Analyser,
  repertoire: Repertoire,
): AsyncGenerator<{ line: string; loss: number }> {
  for (const { position, line, moves } of repertoire.stops()) {
    if (position.turn !== repertoire.color) continue;
    const glanced = await compareWithBest({ engine, nodes: GLANCE_NODES }, position, moves);
    const doubtful = glanced.map(({ prepared }) => prepared);
    for (const trial of await compareWithBest({ engine, nodes: NODES }, position, doubtful)) {
      yield { line: formatRoute(gameToRoute(line), trial.prepared.san), loss: lossIn(trial) };
    }
  }
}

export async function checkStarterLosses(name: string): Promise<Findings> {
  const stockfish = await startPeer("stockfish");
  if (!stockfish) return { figures: "skipped, as Stockfish is not installed", failures: [] };
  try {
    const failures: string[] = [];
    const all = await Array.fromAsync(losses(stockfish, await load(name, failures)));
    const told = all.sort((a, b) => b.loss - a.loss).map(({ line, loss }) =>
      `${loss} cp by ${line}`
    );
    failures.push(...told.filter((_, index) => all[index].loss > MOST_LOSS));
    return { figures: `${all.length} moves searched deeply, the worst loses ${told[0]}`, failures };
  } finally {
    await stockfish.close();
  }
}

export async function checkStarterFlaws(): Promise<Findings> {
  const failures: string[] = [];
  for (const name of ["starter:white", "starter:black"]) {
    for await (
      const flaw of checkRepertoire(await load(name, failures), { engine: new Engine() })
    ) {
      failures.push(`${name}: ${flaw.kind} at ${flaw.position.toFen()}`);
    }
  }
  return { figures: `${failures.length} findings`, failures };
}
