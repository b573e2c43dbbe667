// Runs a job over the games of some inputs, on all cores, and reports faults in the files' order.

import { Meter } from "../../tui/commands/pgn/meter.ts";
import { fail, located, warn } from "../../tui/commands/shared/faults.ts";
import { clearProgress } from "../../tui/terminal/progress.ts";
import type { BatchReport, Fault, PgnJob } from "../collection/batch.ts";
import { ChessError } from "../core/error.ts";
import { defaultThreads, mapInParallel } from "../host/threads/pool.ts";
import type { TaskName, TaskOutput, TaskSetup } from "../host/threads/tasks.ts";
import { readSpans } from "../pgn/read/read.ts";
import { type GameBatch, packBatch } from "../pgn/read/span.ts";
import { noGames } from "./games.ts";
import type { Input } from "./inputs.ts";

/** Less input than about this many chunks is done before a worker could start. */
const SMALL_INPUT = 4;

/** The tasks that take a batch of games, and tell how many they read and what was wrong. */
type BatchTask = {
  [Name in TaskName]: TaskOutput<Name> extends Outcome ? Name : never;
}[TaskName];

type Outcome = Readonly<Pick<BatchReport, "read">> & { readonly faults: readonly Fault[] };

export async function* runJob(
  job: PgnJob,
  inputs: readonly Input[],
  threads?: number,
): AsyncGenerator<BatchReport> {
  for await (const report of runBatches("pgn", job, inputs, threads)) {
    if (report.output.length > 0 && Deno.stdout.isTerminal()) clearProgress();
    yield report;
  }
}

export async function* runBatches<Name extends BatchTask>(
  task: Name,
  setup: TaskSetup<Name>,
  inputs: readonly Input[],
  threads = defaultThreads(),
): AsyncGenerator<TaskOutput<Name>> {
  const meter = new Meter(inputs);
  /** What was read ahead of the reports: each batch's input, and between them the files that failed. */
  const ahead: (Input | ChessError)[] = [];

  async function* batches(): AsyncGenerator<GameBatch> {
    for (const input of inputs) {
      let found = false;
      try {
        for await (const spans of readSpans(input.open(meter.onRead), threads === 1)) {
          if (spans.length === 0) continue;
          found = true;
          ahead.push(input);
          yield packBatch(spans);
        }
        if (!found) ahead.push(noGames(input));
      } catch (error) {
        if (!(error instanceof ChessError)) throw error;
        ahead.push(error);
      }
    }
  }

  function nextInput(): Input | undefined {
    let next = ahead.shift();
    for (; next instanceof ChessError; next = ahead.shift()) fail(next.message);
    return next;
  }

  const transfer = ({ bytes, fields }: GameBatch) => [bytes.buffer, fields.buffer] as ArrayBuffer[];
  const options = { threads, inline: SMALL_INPUT, transfer };
  for await (const report of mapInParallel<BatchTask>(task, setup, batches(), options)) {
    const { name } = nextInput()!;
    for (const fault of report.faults) (fault.rejects ? fail : warn)(located(name, fault, fault));
    yield report as TaskOutput<Name>;
    meter.addGames(report.read);
  }
  nextInput();
  clearProgress();
}
