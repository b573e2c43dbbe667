// A stream of jobs shared among workers, with the results in the stream's order.

/** Enough that no worker waits for the slowest, and few enough to keep memory flat. */
const AHEAD_PER_WORKER = 4;

/** Lends each worker to one job at a time. One that has worked is preferred to one yet to start. */
class Pool<Worker> {
  readonly #idle: Worker[];
  readonly #waiting: ((worker: Worker) => void)[] = [];

  constructor(workers: readonly Worker[]) {
    this.#idle = workers.toReversed();
  }

  async lend<T>(job: (worker: Worker) => Promise<T>): Promise<T> {
    const worker = this.#idle.pop() ?? await new Promise<Worker>((go) => this.#waiting.push(go));
    try {
      return await job(worker);
    } finally {
      const next = this.#waiting.shift();
      if (next) next(worker);
      else this.#idle.push(worker);
    }
  }
}

/**
 * An error, of a job or of the stream, is thrown after the results before it. However the loop ends,
 * every worker is idle by then.
 */
export async function* inOrder<Item, Worker, Result>(
  items: Iterable<Item> | AsyncIterable<Item>,
  workers: readonly Worker[],
  work: (item: Item, worker: Worker, signal: AbortSignal) => Promise<Result>,
  signal?: AbortSignal,
): AsyncGenerator<Result> {
  signal?.throwIfAborted();
  const pool = new Pool(workers);
  const stop = new AbortController();
  const running = new Set<Promise<Result>>();
  let [failed, reading] = [false, 0];

  const source = (async function* (): AsyncGenerator<Item> {
    for await (const item of items) {
      yield item;
      if (stop.signal.aborted) return;
    }
  })();

  async function run(item: Item, worker: Worker): Promise<Result> {
    stop.signal.throwIfAborted();
    // Jobs start in order, so this one's result would come after the error, and never be seen.
    if (failed) throw new Error("an earlier job failed");
    try {
      return await work(item, worker, stop.signal);
    } catch (error) {
      failed = true;
      throw error;
    }
  }

  async function next(): Promise<{ result: Result } | undefined> {
    reading++;
    const { done, value } = await source.next().finally(() => reading--);
    if (done) return undefined;
    const job = pool.lend((worker) => run(value, worker));
    running.add(job);
    return { result: await job.finally(() => running.delete(job)) };
  }

  function begin(): ReturnType<typeof next> {
    const turn = next();
    // It is awaited in its turn; until then a failure must not count as unhandled.
    turn.catch(() => {});
    return turn;
  }

  let interrupt: ((reason: unknown) => void) | undefined;
  const onAbort = (): void => {
    stop.abort(signal!.reason);
    interrupt?.(signal!.reason);
  };
  signal?.addEventListener("abort", onAbort);
  try {
    const turns = Array.from({ length: workers.length * AHEAD_PER_WORKER }, begin);
    while (true) {
      const turn = await new Promise<{ result: Result } | undefined>((resolve, reject) => {
        interrupt = reject;
        turns.shift()!.then(resolve, reject);
      });
      if (!turn) return;
      turns.push(begin());
      yield turn.result;
      signal?.throwIfAborted();
    }
  } finally {
    signal?.removeEventListener("abort", onAbort);
    stop.abort();
    await Promise.allSettled(running);
    // A read from a pipe may never end, so the source is then left to close after it.
    const closed = source.return(undefined);
    if (reading === 0) await closed;
    else closed.catch(() => {});
  }
}
