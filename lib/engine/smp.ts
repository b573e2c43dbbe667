// One thread's side of Lazy SMP. Every thread searches the same position, and they share only the
// transposition table. The first thread keeps to the limits, reports, and stops the others.

import type { Tablebase } from "../tablebase/tablebase.ts";
import type { Analysis, EvaluatorName } from "./analyser.ts";
import type { SearchControl } from "./budget.ts";
import { iterativeDeepening, makeSearchRequest, type SearchRequest } from "./deepening.ts";
import { SearchWorker } from "./search_worker.ts";
import { signaturePositions } from "./signature.ts";
import { tableBytes, TranspositionTable } from "./transposition_table.ts";

/** The flags that threads share, as indices of 32-bit words. */
export const STOP_FLAG = 0;
export const PONDERING_FLAG = 1;

/** The memory that threads share. */
export interface SharedSearchMemory {
  readonly table: SharedArrayBuffer;
  readonly flags: Int32Array;
  /** Each thread's nodes, and its hits in the endgame tables. */
  readonly nodes: Float64Array;
  readonly tablebaseHits: Float64Array;
}

export type SearchCommand = { readonly request: SearchRequest; readonly age: number } | "forget";

export function allocateSharedMemory(hash: number, threads: number): SharedSearchMemory {
  return {
    table: new SharedArrayBuffer(tableBytes(hash)),
    flags: new Int32Array(new SharedArrayBuffer(8)),
    nodes: new Float64Array(new SharedArrayBuffer(8 * threads)),
    tablebaseHits: new Float64Array(new SharedArrayBuffer(8 * threads)),
  };
}

/** The runtime compiles code as it is used, and until then a search is many times slower. */
async function warmUp(evaluator: EvaluatorName): Promise<void> {
  const tt = new TranspositionTable(new ArrayBuffer(tableBytes(1)));
  const worker = await SearchWorker.start(tt, evaluator);
  const control = {
    now: () => 0,
    isStopped: () => false,
    isPondering: () => false,
    allNodes: (own: number) => own,
  };
  for (const position of signaturePositions()) {
    Array.from(
      iterativeDeepening(worker, makeSearchRequest(position, { nodes: 4000 }, {}, 0), control),
    );
  }
}

export interface SearchThreadSetup {
  readonly shared: SharedSearchMemory;
  readonly index: number;
  readonly evaluator: EvaluatorName;
}

export async function prepareSearch(
  { shared: { table, flags, nodes, tablebaseHits }, index, evaluator }: SearchThreadSetup,
  now: () => number,
  tablebase: Tablebase | undefined,
): Promise<(command: SearchCommand, report: (analysis: Analysis) => void) => Analysis | undefined> {
  await warmUp(evaluator);
  const worker = await SearchWorker.start(new TranspositionTable(table), evaluator);
  const control: SearchControl = {
    now,
    isStopped: () => Atomics.load(flags, STOP_FLAG) === 1,
    isPondering: () => Atomics.load(flags, PONDERING_FLAG) === 1,
    allNodes(own: number): number {
      nodes[index] = own;
      return nodes.reduce((sum, count) => sum + count);
    },
  };
  return (command, report) => {
    if (command === "forget") return void worker.forget();
    worker.tt.age = command.age;
    let last: Analysis | undefined;
    const request = index === 0 ? command.request : { ...command.request, limits: {} };
    for (last of iterativeDeepening(worker, request, control, tablebase)) {
      if (last.tablebaseHits !== undefined) {
        tablebaseHits[index] = last.tablebaseHits;
        last = { ...last, tablebaseHits: tablebaseHits.reduce((sum, count) => sum + count) };
      }
      if (index === 0) report(last);
    }
    if (index === 0) Atomics.store(flags, STOP_FLAG, 1);
    return last;
  };
}
