// One screen that is open: its state, and the work that it has under way.

import type { Change, Screen, Task } from "../screen.ts";
import type { Dialog } from "./dialog.ts";

export class RunningScreen {
  readonly screen: Screen<unknown>;
  state: unknown;
  /** The first dialog is shown, and the others wait for it. */
  dialogs: Dialog<unknown>[] = [];
  readonly #keyed = new Map<string, AbortController>();
  readonly #closing = new AbortController();

  constructor(screen: Screen<unknown>) {
    this.screen = screen;
  }

  /** Aborts any work with this key, and returns the signal for the work that replaces it. */
  claimKey(key: string | undefined): AbortSignal {
    if (key === undefined) return this.#closing.signal;
    this.cancel(key);
    return this.#keyed.set(key, new AbortController()).get(key)!.signal;
  }

  async runTask(task: Task<unknown>, apply: (change: Change<unknown>) => void): Promise<void> {
    const signal = this.claimKey(task.key);
    // A change waits for the step that started the task, whose other effects are still to come.
    const send = (change: Change<unknown>): void =>
      queueMicrotask(() => signal.aborted || apply(change));
    try {
      await task.run(send, signal);
    } catch (error) {
      const isReplaced = task.key !== undefined && signal.aborted;
      const hasStopped = signal.aborted && error === signal.reason;
      if (!isReplaced && !hasStopped) throw error;
    }
  }

  cancel(key: string): void {
    this.#keyed.get(key)?.abort();
    this.#keyed.delete(key);
  }

  /** Aborts the timers and keyed tasks, as another screen covers this one. */
  pause(): void {
    for (const key of [...this.#keyed.keys()]) this.cancel(key);
  }

  async close(): Promise<void> {
    this.pause();
    this.#closing.abort();
    await this.screen.dispose?.();
  }
}
