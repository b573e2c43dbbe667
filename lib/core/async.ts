// Small tools for work that takes time.

/** Anything that changes faster than this is too fast to read. */
const THROTTLE_MS = 100;

/** Runs pieces of work one after another, in the order in which they are given. */
export class Mutex {
  #last: Promise<unknown> = Promise.resolve();

  run<T>(work: () => T | Promise<T>): Promise<T> {
    const result = this.#last.then(work);
    this.#last = Promise.allSettled([result]);
    return result;
  }
}

/** Lets timers, signals and input be handled in the middle of long work, and honours an abort. */
export async function yieldToEventLoop(signal?: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  signal?.throwIfAborted();
}

/** Work on the calling thread keeps it from hearing Ctrl-C, so it pauses after so many milliseconds. */
const PAUSE_INTERVAL = 100;

/** Makes a function for long work to await often. It yields to the event loop only now and then. */
export function makePause(): () => Promise<void> {
  let dueAt = performance.now() + PAUSE_INTERVAL;
  return async () => {
    if (performance.now() < dueAt) return;
    await yieldToEventLoop();
    dueAt = performance.now() + PAUSE_INTERVAL;
  };
}

/**
 * Passes calls on ten times a second at most. Of the calls that come too soon, the last is passed
 * on when its time comes, unless the result has been disposed of by then.
 */
export function throttle<Args extends unknown[]>(
  listener: (...args: Args) => void,
): ((...args: Args) => void) & Disposable {
  let calledAt = -Infinity;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function call(args: Args): void {
    calledAt = performance.now();
    listener(...args);
  }

  function throttled(...args: Args): void {
    clearTimeout(timer);
    const wait = calledAt + THROTTLE_MS - performance.now();
    if (wait > 0) timer = setTimeout(call, wait, args);
    else call(args);
  }
  return Object.assign(throttled, { [Symbol.dispose]: () => clearTimeout(timer) });
}
