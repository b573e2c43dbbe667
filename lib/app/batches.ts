// Reading the games of inputs on all cores. Each chunk's games go to a thread as one batch, and the
// results and their faults come back in the inputs' order.

import { ChessError } from "../core/error.ts";
import type { Fault, OnFault } from "../core/fault.ts";
import { defaultThreads } from "../host/environment.ts";
import { mapOnThreads } from "../host/threads/pool.ts";
import type { TaskName, TaskOutput, TaskSetup } from "../host/threads/tasks.ts";
import { readSpans } from "../pgn/read/read.ts";
import { type GameBatch, packBatch } from "../pgn/read/span.ts";
import { noGames } from "./games.ts";
import { type Input, type InputListener, ReadMeter, type ReadProgress } from "./inputs.ts";

export interface BatchOptions {
  /** The default is one for each core. */
  readonly threads?: number;
  readonly onFault: OnFault;
  readonly onProgress?: (progress: ReadProgress) => void;
  readonly onDecoding?: InputListener["onDecoding"];
  readonly signal?: AbortSignal;
}

/** The tasks that take a batch of games, and tell how many they read and what was wrong. */
type BatchTask = {
  [Name in TaskName]: TaskOutput<Name> extends { read: number; faults: readonly Fault[] } ? Name
    : never;
}[TaskName];

interface InputBatch {
  readonly input: Input;
  readonly batch: GameBatch;
  /** The faults of inputs, rather than games, that were found before this batch. */
  readonly earlierFaults: readonly Fault[];
}

/** So many batches are done before a worker could start. */
const INLINE_BATCHES = 4;

export async function* runBatches<Name extends BatchTask>(
  task: Name,
  setup: TaskSetup<Name>,
  inputs: readonly Input[],
  { threads = defaultThreads(), onFault, onProgress, onDecoding, signal }: BatchOptions,
): AsyncGenerator<TaskOutput<Name>> {
  const meter = new ReadMeter(inputs, onProgress);
  const inputFaults: Fault[] = [];
  const listener = {
    onRead: meter.onRead,
    onDecoding,
    onFault: (fault: Fault) => inputFaults.push(fault),
  };

  async function* readBatches(): AsyncGenerator<InputBatch> {
    for (const input of inputs) {
      let isEmpty = true;
      try {
        for await (const spans of readSpans(input.open(listener), threads === 1)) {
          if (spans.length === 0) continue;
          isEmpty = false;
          yield { input, batch: packBatch(spans), earlierFaults: inputFaults.splice(0) };
        }
        if (isEmpty) throw noGames(input);
      } catch (error) {
        if (!(error instanceof ChessError)) throw error;
        inputFaults.push({ message: error.message });
      }
    }
  }

  const results = mapOnThreads<BatchTask, InputBatch>(task, setup, readBatches(), {
    threads,
    signal,
    inline: INLINE_BATCHES,
    toInput: ({ batch }) => batch,
    transfer: ({ bytes, fields }) => [bytes.buffer, fields.buffer] as ArrayBuffer[],
  });
  for await (const { item, result } of results) {
    for (const fault of item.earlierFaults) onFault(fault);
    for (const fault of result.faults) onFault({ ...fault, file: item.input.name });
    yield result as TaskOutput<Name>;
    meter.addGames(result.read);
  }
  for (const fault of inputFaults) onFault(fault);
}
