// Reading the games of inputs on all cores. The threads read a large file by themselves, a range
// each. Anything else is streamed: it is split here, and each chunk's games go to a thread as one
// batch. The reports and their faults come back in the inputs' order.

import type { Decoding } from "../core/decoding.ts";
import { ChessError } from "../core/error.ts";
import type { Fault, OnFault } from "../core/fault.ts";
import { defaultThreads } from "../host/environment.ts";
import { estimateTextSize, type FileRange, listRanges } from "../host/fs/ranges.ts";
import { MIB } from "../host/fs/read_whole.ts";
import {
  type BatchJob,
  type BatchResult,
  type Distance,
  type JobReport,
  type JobSetup,
  listOwnSpans,
} from "../host/threads/batches.ts";
import { ThreadPool } from "../host/threads/pool.ts";
import type { TaskSetup } from "../host/threads/tasks.ts";
import { readSpans } from "../pgn/read/read.ts";
import { type GameBatch, type GameSpan, packBatch } from "../pgn/read/span.ts";
import type { PgnSource } from "../pgn/source.ts";
import { DividedFile } from "./divided_file.ts";
import { noGames } from "./games.ts";
import { type Input, type InputListener, ReadMeter, type ReadProgress } from "./inputs.ts";

export interface BatchOptions {
  /** At most so many are used. The default is one for each core. */
  readonly threads?: number;
  readonly onFault: OnFault;
  readonly onProgress?: (progress: ReadProgress) => void;
  readonly onDecoding?: InputListener["onDecoding"];
  readonly signal?: AbortSignal;
  /** How much text of a file a thread takes at a time. */
  readonly rangeSize?: number;
  /** Whether games are checked as they are split, for a job that asks nothing more of them. */
  readonly checksGames?: boolean;
  /** Whether the kernel does the job's work on plain games, so that only much text needs workers. */
  readonly isQuick?: boolean;
}

interface RangeStep {
  readonly file: DividedFile;
  readonly range: FileRange;
}

/** Work for a thread, or something to tell of an input once the games before it are done. */
type Step =
  | RangeStep
  | { readonly input: Input; readonly batch: GameBatch; readonly origin?: Distance }
  | { readonly tell: () => void };

/**
 * A range's reports wait whole for their turn. An index is larger than its text, and is made faster
 * than it is stored, so ranges would only cost it memory.
 */
const RANGE_SIZES: Record<BatchJob, number> = { pgn: 4 * MIB, book: 4 * MIB, index: Infinity };
/** So many batches are done before a worker could start. */
const INLINE_BATCHES = 4;
/** One thread does a quick job on so much text in less time than several take to start and do it. */
const QUICK_TEXT_SIZE = 24 * MIB;

function chooseThreads(inputs: readonly Input[], options: BatchOptions): number {
  let size = 0;
  const isSmall = options.isQuick &&
    inputs.every(({ path }) => path && (size += estimateTextSize(path)) < QUICK_TEXT_SIZE);
  return isSmall ? 1 : options.threads ?? defaultThreads();
}

/** Counts a fault's game and line from the start of the file. */
function moveFault(fault: Fault, { games, lines }: Distance): Fault {
  const { game, line } = fault;
  return {
    ...fault,
    ...(game && { game: { ...game, index: game.index + games } }),
    ...(line !== undefined && { line: line + lines }),
  };
}

class BatchRun {
  readonly #options: BatchOptions;
  readonly #threads: number;
  readonly #rangeSize: number;
  readonly #pool: ThreadPool<"batches">;
  readonly #meter: ReadMeter;
  #inline = INLINE_BATCHES;

  constructor(task: TaskSetup<"batches">, inputs: readonly Input[], options: BatchOptions) {
    this.#options = options;
    this.#threads = chooseThreads(inputs, options);
    this.#rangeSize = options.rangeSize ?? RANGE_SIZES[task.job];
    this.#pool = new ThreadPool("batches", task, {
      threads: this.#threads,
      signal: options.signal,
    });
    this.#meter = new ReadMeter(inputs, options.onProgress);
  }

  async *listSteps(inputs: readonly Input[]): AsyncGenerator<Step> {
    for (const input of inputs) {
      yield* this.#withNews((listener) => this.#divide(input, listener));
    }
  }

  async *runSteps(steps: AsyncIterable<Step>): AsyncGenerator<JobReport> {
    const results = this.#pool.map(steps, (step, thread) => this.#start(step, thread));
    for await (const { item: step, result } of results) {
      if ("tell" in step) step.tell();
      else if ("batch" in step) yield* this.#report(result!, step.input, step.origin);
      else if (!step.file.isDone) yield* this.#mergeRange(step, result);
    }
  }

  /** Puts what a reading has to tell, and its failure, in turn among its steps. */
  async *#withNews(read: (listener: InputListener) => AsyncIterable<Step>): AsyncGenerator<Step> {
    const { onFault, onDecoding } = this.#options;
    const news: Step[] = [];
    const listener = {
      onRead: this.#meter.onRead,
      onFault: (fault: Fault) => news.push({ tell: () => onFault(fault) }),
      onDecoding: (decoding: Decoding) => news.push({ tell: () => onDecoding?.(decoding) }),
    };
    try {
      for await (const step of read(listener)) yield* [...news.splice(0), step];
    } catch (error) {
      if (!(error instanceof ChessError)) throw error;
      listener.onFault({ message: error.message });
    }
    yield* news;
  }

  async *#divide(input: Input, listener: InputListener): AsyncGenerator<Step> {
    let last: RangeStep | undefined;
    for (const range of input.path ? listRanges(input.path, this.#rangeSize) : []) {
      if (last?.file.isDone) return;
      yield last = { file: last?.file ?? new DividedFile(input, range.path), range };
    }
    if (!last) return yield* this.#stream(input, listener);
    // An empty range fails, so whatever has been added to the file meanwhile is streamed.
    yield { file: last.file, range: { ...last.range, from: last.range.to } };
  }

  /** Work that other threads could do is not done here. */
  #split(source: PgnSource): AsyncGenerator<GameSpan[]> {
    const isAlone = this.#threads === 1;
    return readSpans(source, isAlone, isAlone && this.#options.checksGames);
  }

  async *#stream(input: Input, listener: InputListener): AsyncGenerator<Step> {
    let isEmpty = true;
    for await (const spans of this.#split(input.open(listener))) {
      if (spans.length === 0) continue;
      isEmpty = false;
      yield { input, batch: packBatch(spans) };
    }
    if (isEmpty) throw noGames(input);
  }

  async *#streamRest({ file, range }: RangeStep, listener: InputListener): AsyncGenerator<Step> {
    const { input, origin } = file;
    if (range.from === 0) return yield* this.#stream(input, listener);
    for await (const spans of this.#split(file.openRest(range, listener))) {
      const own = listOwnSpans(range, spans);
      if (own.length > 0) yield { input, batch: packBatch(own), origin };
    }
  }

  #start(step: Step, thread: number): Promise<BatchResult | undefined> {
    if ("batch" in step) {
      const { batch } = step;
      if (this.#inline-- > 0) return this.#pool.runHere(batch);
      const buffers = [batch.bytes.buffer, batch.fields.buffer] as ArrayBuffer[];
      return this.#pool.run(batch, thread, buffers);
    }
    if ("tell" in step || step.file.isDone) return Promise.resolve(undefined);
    return step.file.read(
      step.range,
      (order) => this.#pool.run(order, thread),
      this.#threads === 1,
    );
  }

  async *#mergeRange(step: RangeStep, result?: BatchResult): AsyncGenerator<JobReport> {
    const { file, range } = step;
    if (result) {
      this.#meter.onRead(range.to - range.from);
      for (const decoding of result.decodings!) file.tellDecoding(decoding, this.#options);
      yield* this.#report(result, file.input, file.origin);
    }
    if (result?.next) return file.advance(result.next);
    const fault = file.finish();
    if (fault) this.#options.onFault(fault);
    else if (!result) {
      yield* this.runSteps(this.#withNews((listener) => this.#streamRest(step, listener)));
    }
  }

  *#report({ reports }: BatchResult, input: Input, origin?: Distance): Generator<JobReport> {
    for (const report of reports) {
      for (const fault of report.faults) {
        this.#options.onFault({ ...origin ? moveFault(fault, origin) : fault, file: input.name });
      }
      yield report;
      this.#meter.addGames(report.read);
    }
  }
}

export function runBatches<Job extends BatchJob>(
  job: Job,
  setup: JobSetup<Job>,
  inputs: readonly Input[],
  options: BatchOptions,
): AsyncGenerator<JobReport<Job>> {
  const run = new BatchRun({ job, setup, checksGames: options.checksGames }, inputs, options);
  return run.runSteps(run.listSteps(inputs)) as AsyncGenerator<JobReport<Job>>;
}
