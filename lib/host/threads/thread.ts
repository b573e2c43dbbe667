// One worker thread, doing one task.

import { ChessError, type ErrorCode, type ErrorFacts } from "../../core/error.ts";
import { runtime, type WorkerHandle } from "../runtime.ts";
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

/**
 * Nothing calls this. Deno fetches a package's files by following its imports, and would otherwise
 * need the network for the first thread.
 */
export const importWorker = (): Promise<unknown> => import("../worker.ts");

/** Packaging makes JavaScript of every file, but need not rewrite a path that is no import. */
function locateWorker(): URL {
  const extension = import.meta.url.endsWith(".ts") ? "ts" : "js";
  return new URL(`../worker.${extension}`, import.meta.url);
}

export class Thread<Name extends TaskName> {
  readonly #worker: WorkerHandle;
  readonly #waiting: PendingRun<TaskOutput<Name>>[] = [];
  #hasAnswered = false;
  /** Why the worker will never answer again, once it has crashed or been closed. */
  #ending: Error | undefined;

  constructor(name: Name, setup: TaskSetup<Name>) {
    this.#worker = runtime.startWorker(
      locateWorker(),
      (reply: WorkerReply) => this.#receive(reply),
      (error) => this.#end(error),
    );
    this.#worker.postMessage({ name, setup }, []);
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

  #receive(reply: WorkerReply): void {
    if (!this.#hasAnswered) threadEvents.dispatchEvent(new Event("start"));
    this.#hasAnswered = true;
    if (this.#ending) return;
    if ("progress" in reply) return this.#waiting[0].onProgress?.(reply.progress);
    const { resolve, reject } = this.#waiting.shift()!;
    if ("output" in reply) resolve(reply.output as TaskOutput<Name>);
    else reject(new ChessError(reply.refusal.code, reply.refusal.message, reply.refusal));
  }

  #end(reason: Error): void {
    this.#ending ??= reason;
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }
}
