// Every prepared move of the starter repertoires, against Stockfish's best.

import { startPeer } from "../../bench/peers.ts";
import { loadRepertoires } from "../../lib/host/repertoire_choice.ts";
import { trials } from "../../lib/repertoire/check/refutation.ts";
import { routeOf, routeText } from "../../lib/repertoire/route.ts";
import { capped, worthOfMove } from "../../lib/review/chances.ts";
import { type Analyser, checkRepertoire, Engine, type Repertoire } from "../../mod.ts";
import type { Findings } from "./check.ts";

const NODES = 200_000;
/** In centipawns: about what a review would call an inaccuracy. */
const MOST_LOSS = 50;

async function* losses(
  engine: Analyser,
  repertoire: Repertoire,
): AsyncGenerator<{ line: string; loss: number }> {
  for (const { position, line, moves } of repertoire.stops()) {
    if (position.turn !== repertoire.color) continue;
    for (const trial of await trials({ engine, nodes: NODES }, position, moves)) {
      const loss = capped(trial.better.score) - capped(worthOfMove(trial.refutation.score));
      yield { line: routeText(routeOf(line), trial.prepared.san), loss };
    }
  }
}

export async function checkStarters(): Promise<Findings> {
  const stockfish = await startPeer("stockfish");
  if (!stockfish) return { figures: "skipped, as Stockfish is not installed", failures: [] };
  const [figures, failures]: string[][] = [[], []];
  try {
    for (const name of ["starter:white", "starter:black"]) {
      const [{ repertoire }] = await loadRepertoires(
        name,
        {},
        ({ error }) => failures.push(error.message),
      );
      for await (const flaw of checkRepertoire(repertoire, { engine: new Engine() })) {
        failures.push(`${name}: ${flaw.kind} at ${flaw.position.toFen()}`);
      }
      const all = (await Array.fromAsync(losses(stockfish, repertoire))).sort((a, b) =>
        b.loss - a.loss
      );
      const told = all.map(({ line, loss }) => `${loss} cp by ${line}`);
      figures.push(`${name} loses at worst ${told[0]}`);
      failures.push(...told.filter((_, index) => all[index].loss > MOST_LOSS));
    }
  } finally {
    await stockfish.close();
  }
  return { figures: figures.join("; "), failures };
}
