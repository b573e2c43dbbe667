// One worker thread, doing one task.

import { ChessError, type ErrorCode, type ErrorFacts } from "../../core/error.ts";
import type { TaskInput, TaskName, TaskOutput, TaskSetup } from "./tasks.ts";

/** An error loses its class on the way between threads, so a `ChessError` goes as its facts. */
export type WorkerReply =
  | { readonly progress: unknown }
  | { readonly output: unknown }
  | { readonly refusal: ErrorFacts & { readonly code: ErrorCode; readonly message: string } };

export async function replyWith(work: () => Promise<unknown>): Promise<WorkerReply> {
  try {
    return { output: await work() };
  } catch (error) {
    if (error instanceof ChessError) return { refusal: { ...error, message: error.message } };
    throw error;
  }
}

interface RunOptions {
  /** The buffers of the input that may be moved, and not copied. */
  readonly transfer?: Transferable[];
  readonly onProgress?: (progress: unknown) => void;
}

interface PendingRun<Output> extends RunOptions {
  resolve(output: Output): void;
  reject(error: Error): void;
}

/** Fires a `start` event when a thread is first heard from. */
export const threadEvents: EventTarget = new EventTarget();

function startWorker(): Worker {
  const script = new URL(import.meta.resolve("../worker.ts"));
  // This throws if the script may not be read. A worker would fail later, and print its own error.
  if (script.protocol === "file:") Deno.statSync(script);
  return new Worker(script, { type: "module" });
}

export class Thread<Name extends TaskName> {
  readonly #worker = startWorker();
  readonly #waiting: PendingRun<TaskOutput<Name>>[] = [];
  /** Why the worker will never answer again, once it has crashed or been closed. */
  #ending: Error | undefined;

  constructor(name: Name, setup: TaskSetup<Name>) {
    this.#worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => {
      if ("progress" in data) return this.#waiting[0].onProgress?.(data.progress);
      const { resolve, reject } = this.#waiting.shift()!;
      if ("output" in data) resolve(data.output as TaskOutput<Name>);
      else reject(new ChessError(data.refusal.code, data.refusal.message, data.refusal));
    };
    const announce = (): boolean => threadEvents.dispatchEvent(new Event("start"));
    this.#worker.addEventListener("message", announce, { once: true });
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#end(new Error(event.message));
    };
    this.#worker.postMessage({ name, setup });
  }

  run(
    input: TaskInput<Name>,
    { transfer = [], onProgress }: RunOptions = {},
  ): Promise<TaskOutput<Name>> {
    if (this.#ending) return Promise.reject(this.#ending);
    this.#worker.postMessage(input, transfer);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject, onProgress }));
  }

  /** Rejects the runs that have not been answered. */
  close(): void {
    this.#worker.terminate();
    this.#end(new Error("the thread was closed"));
  }

  #end(reason: Error): void {
    this.#ending ??= reason;
    this.#worker.onmessage = null;
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }
}
