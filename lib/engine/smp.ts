// Lazy SMP: every thread searches the same position, and they help each other only through the table.
// This is one thread's side of it. The first thread keeps to the limits and gives the answer.

import type { Analysis, EvaluatorName } from "./analyser.ts";
import type { SearchControl } from "./budget.ts";
import { iterativeDeepening, makeSearchRequest, type SearchRequest } from "./deepening.ts";
import { type Evaluator, loadEvaluator } from "./evaluation.ts";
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
  /** Each thread's nodes. */
  readonly nodes: Float64Array;
}

type SearchCommand = { readonly request: SearchRequest; readonly age: number } | "forget";

export function allocateSharedMemory(hash: number, threads: number): SharedSearchMemory {
  return {
    table: new SharedArrayBuffer(tableBytes(hash)),
    flags: new Int32Array(new SharedArrayBuffer(8)),
    nodes: new Float64Array(new SharedArrayBuffer(8 * threads)),
  };
}

/** The runtime compiles code as it is used, and until then a search is many times slower. */
function warmUp(evaluator: Evaluator): void {
  const work = new SearchWorker(new TranspositionTable(new ArrayBuffer(tableBytes(1))), evaluator);
  const control = {
    now: () => 0,
    isStopped: () => false,
    isPondering: () => false,
    allNodes: (own: number) => own,
  };
  for (const position of signaturePositions()) {
    Array.from(
      iterativeDeepening(work, makeSearchRequest(position, { nodes: 4000 }, {}, 0), control),
    );
  }
}

interface SearchThreadSetup {
  readonly shared: SharedSearchMemory;
  readonly index: number;
  readonly evaluator: EvaluatorName;
}

export async function prepareSearch(
  { shared: { table, flags, nodes }, index, evaluator: name }: SearchThreadSetup,
  now: () => number,
): Promise<(order: SearchCommand, report: (analysis: Analysis) => void) => Analysis | undefined> {
  const evaluator = await loadEvaluator(name);
  warmUp(evaluator);
  const work = new SearchWorker(new TranspositionTable(table), evaluator);
  const control: SearchControl = {
    now,
    isStopped: () => Atomics.load(flags, STOP_FLAG) === 1,
    isPondering: () => Atomics.load(flags, PONDERING_FLAG) === 1,
    allNodes(own: number): number {
      nodes[index] = own;
      return nodes.reduce((sum, count) => sum + count);
    },
  };
  return (order, report) => {
    if (order === "forget") return void work.clearHistory();
    work.tt.age = order.age;
    let last: Analysis | undefined;
    for (
      last of iterativeDeepening(
        work,
        index === 0 ? order.request : { ...order.request, limits: {} },
        control,
      )
    ) {
      if (index === 0) report(last);
    }
    if (index === 0) Atomics.store(flags, STOP_FLAG, 1);
    return last;
  };
}
