import { SearchWorker } from "../../lib/engine/search_worker.ts";
import { makeSearchRoot } from "../../lib/engine/stack.ts";
import { TranspositionTable } from "../../lib/engine/transposition_table.ts";
import { Game } from "../../mod.ts";

/** Returns a function that evaluates a position, or what a line of move codes leads to. */
export async function startEvaluator(name) {
  const worker = await SearchWorker.start(new TranspositionTable(new ArrayBuffer(16)), name);
  return (position, line = []) => {
    worker.begin(makeSearchRoot(Game.start(position)));
    return worker.evaluate(line);
  };
}
