// A task over many items, on many threads, with the results in the items' order.

import { type Completed, mapInOrder, READ_AHEAD_PER_WORKER } from "../../core/pool.ts";
import {
  prepareTask,
  type TaskInput,
  type TaskName,
  type TaskOutput,
  type TaskSetup,
} from "./tasks.ts";
import { Thread } from "./thread.ts";

interface ThreadPoolOptions<Item, Input> {
  /** With 1, no worker is started, and no item is read before the last one's result is taken. */
  readonly threads: number;
  /** With `false`, even one thread is a worker, so that the caller goes on hearing Ctrl-C. */
  readonly mayBlock?: boolean;
  /** Gives the part of an item that crosses to the thread. */
  readonly toInput: (item: Item) => Input;
  /** This many items are done on the calling thread first, so that small work starts no worker. */
  readonly inline?: number;
  /** Gives the buffers of an input that may be moved to the worker, and not copied. */
  readonly transfer?: (input: Input) => Transferable[];
  readonly signal?: AbortSignal;
}

/** An error of the items is thrown after the results of those before it. */
export async function* mapOnThreads<Name extends TaskName, Item>(
  task: Name,
  setup: TaskSetup<Name>,
  items: Iterable<Item> | AsyncIterable<Item>,
  options: ThreadPoolOptions<Item, TaskInput<Name>>,
): AsyncGenerator<Completed<Item, TaskOutput<Name>>> {
  const { threads, mayBlock = true, toInput, inline = 0, transfer, signal } = options;
  let prepared: ReturnType<typeof prepareTask<Name>> | undefined;
  const runHere = async (item: Item): Promise<TaskOutput<Name>> =>
    (await (prepared ??= prepareTask(task, setup)))(toInput(item));

  if (threads === 1 && mayBlock) {
    for await (const item of items) {
      signal?.throwIfAborted();
      yield { item, result: await runHere(item) };
    }
    return;
  }

  const started: Thread<Name>[] = [];
  let count = 0;
  function run(item: Item, index: number, stop: AbortSignal): Promise<TaskOutput<Name>> {
    if (count++ < inline) return runHere(item);
    if (!started[index]) {
      started[index] = new Thread(task, setup);
      stop.addEventListener("abort", () => started[index].close());
    }
    const input = toInput(item);
    return started[index].run(input, { transfer: transfer?.(input) });
  }

  // Each thread is in the pool twice, so that its next input is waiting when it finishes one.
  const indices = Array.from({ length: 2 * threads }, (_, slot) => slot % threads);
  yield* mapInOrder(items, indices, run, { readAhead: threads * READ_AHEAD_PER_WORKER, signal });
}
