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

/** Has a `start` event when a thread is first heard from. */
export const threadEvents: EventTarget = new EventTarget();

function startWorker(): Worker {
  const script = new URL(import.meta.resolve("../worker.ts"));
  // Throws if it may not be read. A worker would fail later, and print an error of its own too.
  if (script.protocol === "file:") Deno.statSync(script);
  return new Worker(script, { type: "module" });
}

export class Thread<Name extends TaskName> {
  readonly #worker = startWorker();
  readonly #waiting: PendingRun<TaskOutput<Name>>[] = [];
  /** What killed the worker, which will never answer again. */
  #crash: Error | undefined;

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
      this.#crash = new Error(event.message);
      for (const { reject } of this.#waiting.splice(0)) reject(this.#crash);
    };
    this.#worker.postMessage({ name, setup });
  }

  /** How many inputs it has not yet answered. */
  get load(): number {
    return this.#waiting.length;
  }

  run(
    input: TaskInput<Name>,
    { transfer = [], onProgress }: RunOptions = {},
  ): Promise<TaskOutput<Name>> {
    if (this.#crash) return Promise.reject(this.#crash);
    this.#worker.postMessage(input, transfer);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject, onProgress }));
  }

  close(): void {
    this.#worker.terminate();
  }
}
