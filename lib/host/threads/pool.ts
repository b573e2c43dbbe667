// A task over many inputs, on many threads, with the outputs in the inputs' order.

import {
  prepareTask,
  type TaskInput,
  type TaskName,
  type TaskOutput,
  type TaskSetup,
} from "./tasks.ts";
import { Thread } from "./thread.ts";

interface ParallelOptions<Input> {
  /** With 1, no worker is started. */
  readonly threads: number;
  /** This many inputs are done on the calling thread first, so that small work starts no worker. */
  readonly inline?: number;
  /** The buffers of an input that may be moved to the worker, and not copied. */
  readonly transfer?: (input: Input) => Transferable[];
  readonly signal?: AbortSignal;
}

/** Enough that no thread waits for the slowest, and few enough to keep memory flat. */
const AHEAD_PER_THREAD = 4;

export function defaultThreads(): number {
  return navigator.hardwareConcurrency;
}

/** If the inputs end in an error, it is thrown after the outputs of those before it. */
export async function* mapInParallel<Name extends TaskName>(
  name: Name,
  setup: TaskSetup<Name>,
  inputs: Iterable<TaskInput<Name>> | AsyncIterable<TaskInput<Name>>,
  { threads, inline = 0, transfer, signal }: ParallelOptions<TaskInput<Name>>,
): AsyncGenerator<TaskOutput<Name>> {
  const pool: Thread<Name>[] = [];
  const pending: Promise<TaskOutput<Name>>[] = [];
  let here: Awaited<ReturnType<typeof prepareTask<Name>>> | undefined;
  let count = 0;

  function dispatch(input: TaskInput<Name>): Promise<TaskOutput<Name>> {
    if (pool.length < threads && pool.every(({ load }) => load > 0)) {
      pool.push(new Thread(name, setup));
    }
    return pool.reduce((a, b) => b.load < a.load ? b : a).run(input, {
      transfer: transfer?.(input),
    });
  }

  function enqueue(output: Promise<TaskOutput<Name>>): void {
    // It is awaited in its turn; until then a failure must not count as unhandled.
    output.catch(() => {});
    pending.push(output);
  }

  try {
    for await (const input of untilError(inputs, (error) => enqueue(Promise.reject(error)))) {
      signal?.throwIfAborted();
      if (threads === 1 || count++ < inline) yield (here ??= await prepareTask(name, setup))(input);
      else enqueue(dispatch(input));
      if (pending.length >= threads * AHEAD_PER_THREAD) yield pending.shift()!;
    }
    yield* pending;
  } finally {
    for (const thread of pool) thread.close();
  }
}

async function* untilError<T>(
  items: Iterable<T> | AsyncIterable<T>,
  onError: (error: unknown) => void,
): AsyncGenerator<T> {
  try {
    yield* items;
  } catch (error) {
    onError(error);
  }
}
