// Lazy SMP: every thread searches the same position, and they help each other only through the table.
// This is one thread's side of it. The first thread keeps to the limits and gives the answer.

import type { Analysis, EvaluatorName } from "./analyser.ts";
import type { Control } from "./budget.ts";
import { deepen, type Request, requestOf } from "./deepening.ts";
import type { Evaluator } from "./evaluation.ts";
import { evaluatorCalled } from "./evaluators.ts";
import { signaturePositions } from "./signature.ts";
import { Table, tableBytes } from "./table.ts";
import { Workspace } from "./workspace.ts";

/** The flags that threads share, as indices of 32-bit words. */
export const STOP = 0;
export const PONDERING = 1;

/** The memory that threads share. */
export interface Shared {
  readonly table: SharedArrayBuffer;
  readonly flags: Int32Array;
  /** Each thread's nodes. */
  readonly nodes: Float64Array;
}

type Order = { readonly request: Request; readonly age: number } | "forget";

export function share(hash: number, threads: number): Shared {
  return {
    table: new SharedArrayBuffer(tableBytes(hash)),
    flags: new Int32Array(new SharedArrayBuffer(8)),
    nodes: new Float64Array(new SharedArrayBuffer(8 * threads)),
  };
}

/** The runtime compiles code as it is used, and until then a search is many times slower. */
function warmUp(evaluator: Evaluator): void {
  const work = new Workspace(new Table(new ArrayBuffer(tableBytes(1))), evaluator);
  const control = {
    now: () => 0,
    isStopped: () => false,
    isPondering: () => false,
    allNodes: (own: number) => own,
  };
  for (const position of signaturePositions()) {
    Array.from(deepen(work, requestOf(position, { nodes: 4000 }, {}, 0), control));
  }
}

interface Post {
  readonly shared: Shared;
  readonly index: number;
  readonly evaluator: EvaluatorName;
}

export async function prepareSearch(
  { shared: { table, flags, nodes }, index, evaluator: name }: Post,
  now: () => number,
): Promise<(order: Order, report: (analysis: Analysis) => void) => Analysis | undefined> {
  const evaluator = await evaluatorCalled(name);
  warmUp(evaluator);
  const work = new Workspace(new Table(table), evaluator);
  const control: Control = {
    now,
    isStopped: () => Atomics.load(flags, STOP) === 1,
    isPondering: () => Atomics.load(flags, PONDERING) === 1,
    allNodes(own: number): number {
      nodes[index] = own;
      return nodes.reduce((sum, count) => sum + count);
    },
  };
  return (order, report) => {
    if (order === "forget") return void work.forget();
    work.table.age = order.age;
    let last: Analysis | undefined;
    for (
      last of deepen(work, index === 0 ? order.request : { ...order.request, limits: {} }, control)
    ) {
      if (index === 0) report(last);
    }
    if (index === 0) Atomics.store(flags, STOP, 1);
    return last;
  };
}
