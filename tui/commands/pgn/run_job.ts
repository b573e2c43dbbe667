// Runs a job over the games of some inputs, on all cores, and reports faults in the files' order.

import type { Job, Report } from "../../../lib/collection/job.ts";
import { ChessError } from "../../../lib/core/error.ts";
import { defaultThreads, mapInParallel } from "../../../lib/host/parallel.ts";
import { type Batch, batchOf } from "../../../lib/pgn/batch.ts";
import { readSpans } from "../../../lib/pgn/read.ts";
import { clearProgress } from "../../terminal/progress.ts";
import { fail, located, warn } from "../shared/faults.ts";
import { noGames } from "../shared/games.ts";
import type { Input } from "../shared/inputs.ts";
import { Meter } from "./meter.ts";

/** Less input than about this many chunks is done before a worker could start. */
const SMALL_INPUT = 4;

export async function* runJob(
  job: Job,
  inputs: readonly Input[],
  threads = defaultThreads(),
): AsyncGenerator<Report> {
  const meter = new Meter(inputs);
  /** What was read ahead of the reports: each batch's input, and between them the files that failed. */
  const ahead: (Input | ChessError)[] = [];

  async function* batches(): AsyncGenerator<Batch> {
    for (const input of inputs) {
      let found = false;
      try {
        for await (const spans of readSpans(input.open(meter.onRead), threads === 1)) {
          if (spans.length === 0) continue;
          found = true;
          ahead.push(input);
          yield batchOf(spans);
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

  const transfer = ({ bytes, fields }: Batch) => [bytes.buffer, fields.buffer] as ArrayBuffer[];
  for await (
    const report of mapInParallel("pgn", job, batches(), { threads, inline: SMALL_INPUT, transfer })
  ) {
    const { name } = nextInput()!;
    for (const fault of report.faults) (fault.rejects ? fail : warn)(located(name, fault, fault));
    if (report.output.length > 0 && Deno.stdout.isTerminal()) clearProgress();
    yield report;
    meter.addGames(report.read);
  }
  nextInput();
  clearProgress();
}
