// The ordered pool: a stream of items is shared among workers, and the results come back in the
// stream's order. A worker is whatever does one piece of work at a time: an engine, a thread, or the
// players at a board.

export interface PoolOptions {
  /** How many items may have been read and not yet given back. */
  readonly readAhead?: number;
  readonly signal?: AbortSignal;
}

export interface Completed<Item, Result> {
  readonly item: Item;
  readonly result: Result;
}

/** This is enough that no worker waits for the slowest, and little enough to keep memory flat. */
export const READ_AHEAD_PER_WORKER = 4;

/** Lends each worker to one item at a time. It prefers a worker that has already started. */
class IdleWorkers<Worker> {
  readonly #idle: Worker[];
  readonly #waiting: ((worker: Worker) => void)[] = [];

  constructor(workers: readonly Worker[]) {
    this.#idle = workers.toReversed();
  }

  async lend<T>(work: (worker: Worker) => Promise<T>): Promise<T> {
    const worker = this.#idle.pop() ?? await new Promise<Worker>((go) => this.#waiting.push(go));
    try {
      return await work(worker);
    } finally {
      const next = this.#waiting.shift();
      if (next) next(worker);
      else this.#idle.push(worker);
    }
  }
}

/**
 * An error, of the work or of the stream, is thrown after the results before it. However the loop
 * ends, the signal that `work` was given is aborted, and the pool waits until every worker is idle.
 */
export async function* mapInOrder<Item, Worker, Result>(
  items: Iterable<Item> | AsyncIterable<Item>,
  workers: readonly Worker[],
  work: (item: Item, worker: Worker, signal: AbortSignal) => Promise<Result>,
  { readAhead = workers.length * READ_AHEAD_PER_WORKER, signal }: PoolOptions = {},
): AsyncGenerator<Completed<Item, Result>> {
  type Next = Completed<Item, Result> | undefined;
  signal?.throwIfAborted();
  const idle = new IdleWorkers(workers);
  const stop = new AbortController();
  const running = new Set<Promise<Result>>();
  let [hasFailed, pendingReads] = [false, 0];
  const source = (async function* (): AsyncGenerator<Item> {
    for await (const item of items) {
      yield item;
      if (stop.signal.aborted) return;
    }
  })();

  async function runItem(item: Item, worker: Worker): Promise<Result> {
    stop.signal.throwIfAborted();
    // Items start in order, so this one's result would come after the error, and never be seen.
    if (hasFailed) throw new Error("an earlier item failed");
    try {
      return await work(item, worker, stop.signal);
    } catch (error) {
      hasFailed = true;
      throw error;
    }
  }

  async function readAndRun(): Promise<Next> {
    pendingReads++;
    const { done, value: item } = await source.next().finally(() => pendingReads--);
    if (done) return undefined;
    const result = idle.lend((worker) => runItem(item, worker));
    running.add(result);
    return { item, result: await result.finally(() => running.delete(result)) };
  }

  function startNext(): Promise<Next> {
    const next = readAndRun();
    // The promise is awaited in its turn. Until then, its failure must not count as unhandled.
    next.catch(() => {});
    return next;
  }

  let interrupt: ((reason: unknown) => void) | undefined;
  const onAbort = (): void => {
    stop.abort(signal!.reason);
    interrupt?.(signal!.reason);
  };
  signal?.addEventListener("abort", onAbort);
  try {
    const queue = Array.from({ length: readAhead }, startNext);
    while (true) {
      const completed = await new Promise<Next>((resolve, reject) => {
        interrupt = reject;
        queue.shift()!.then(resolve, reject);
      });
      if (!completed) return;
      queue.push(startNext());
      yield completed;
      signal?.throwIfAborted();
    }
  } finally {
    signal?.removeEventListener("abort", onAbort);
    stop.abort();
    await Promise.allSettled(running);
    // A read from a pipe may never end, so the source is then left to close after that read.
    const closed = source.return(undefined);
    if (pendingReads === 0) await closed;
    else closed.catch(() => {});
  }
}
