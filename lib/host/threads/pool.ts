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

interface ThreadPoolOptions {
  /** With 1, no worker is started, and no item is read before the last one's result is taken. */
  readonly threads: number;
  readonly signal?: AbortSignal;
}

/** Threads that do one task. Each is started when it is first given work. */
export class ThreadPool<Name extends TaskName> {
  readonly #task: Name;
  readonly #setup: TaskSetup<Name>;
  readonly #threads: number;
  readonly #signal: AbortSignal | undefined;
  readonly #started: Thread<Name>[] = [];
  #end: AbortSignal | undefined;
  #prepared: ReturnType<typeof prepareTask<Name>> | undefined;

  constructor(
    task: Name,
    setup: TaskSetup<Name>,
    { threads, signal }: ThreadPoolOptions,
  ) {
    this.#task = task;
    this.#setup = setup;
    this.#threads = threads;
    this.#signal = signal;
  }

  /** Does the task on the calling thread. */
  async runHere(input: TaskInput<Name>): Promise<TaskOutput<Name>> {
    return (await (this.#prepared ??= prepareTask(this.#task, this.#setup)))(input);
  }

  /** `transfer` has the buffers of the input that may be moved, and not copied. */
  run(
    input: TaskInput<Name>,
    thread: number,
    transfer?: Transferable[],
  ): Promise<TaskOutput<Name>> {
    if (this.#threads === 1) return this.runHere(input);
    this.#end?.throwIfAborted();
    return (this.#started[thread] ??= new Thread(this.#task, this.#setup)).run(input, { transfer });
  }

  /**
   * Gives each item to `work` with the number of a thread that has room, as `mapInOrder` does. The
   * threads are closed when the first such loop ends, and others may run within that one.
   */
  async *map<Item, Result>(
    items: Iterable<Item> | AsyncIterable<Item>,
    work: (item: Item, thread: number) => Promise<Result>,
  ): AsyncGenerator<Completed<Item, Result>> {
    const [threads, signal] = [this.#threads, this.#signal];
    if (threads === 1) {
      for await (const item of items) {
        signal?.throwIfAborted();
        yield { item, result: await work(item, 0) };
      }
      return;
    }
    // Each thread is in the pool twice, so that its next input is waiting when it finishes one.
    const slots = Array.from({ length: 2 * threads }, (_, slot) => slot % threads);
    yield* mapInOrder(items, slots, (item, thread, stop) => {
      if (!this.#end) (this.#end = stop).addEventListener("abort", () => this.#close());
      return work(item, thread);
    }, { readAhead: threads * READ_AHEAD_PER_WORKER, signal });
  }

  #close(): void {
    for (const thread of this.#started) thread?.close();
  }
}

interface MapOptions<Item, Input> extends ThreadPoolOptions {
  /** Gives the part of an item that crosses to the thread. */
  readonly toInput: (item: Item) => Input;
  /** This many items are done on the calling thread first, so that small work starts no worker. */
  readonly inline?: number;
}

/** An error of the items is thrown after the results of those before it. */
export function mapOnThreads<Name extends TaskName, Item>(
  task: Name,
  setup: TaskSetup<Name>,
  items: Iterable<Item> | AsyncIterable<Item>,
  { toInput, inline = 0, ...options }: MapOptions<Item, TaskInput<Name>>,
): AsyncGenerator<Completed<Item, TaskOutput<Name>>> {
  const pool = new ThreadPool(task, setup, options);
  return pool.map(
    items,
    (item, thread) => inline-- > 0 ? pool.runHere(toInput(item)) : pool.run(toInput(item), thread),
  );
}
