// The task of threads that work on games. Its input is a batch, or a range of a file, which the
// thread reads and splits by itself.
//
// A range's first game is a guess, since `[Event ` may stand in a comment. So that game belongs to
// the range before, whose thread reads on into it, and fails unless a game really starts there.
// The ranges before the first that fails thus have exactly the games that one pass would find.

import type { Decoding } from "../../core/decoding.ts";
import { isUtf16 } from "../../core/encodings.ts";
import { ChessError } from "../../core/error.ts";
import { sum } from "../../core/numbers.ts";
import { type GameBatch, type GameSpan, lineAt, packBatch } from "../../pgn/read/span.ts";
import { Splitter } from "../../pgn/read/splitter.ts";
import type { Language } from "../../rules/languages.ts";
import { CHUNK_SIZE, decodeUnpacked, explainErrors } from "../fs/read.ts";
import { cutAtGame, type FileRange, readOnward, readStretch, skipToGame } from "../fs/ranges.ts";
import { MIB } from "../fs/read_whole.ts";
import { runtime } from "../runtime.ts";
import type { Movable } from "./tasks.ts";

const JOBS = {
  pgn: async () => (await import("../../collection/batch.ts")).preparePgnJob,
  index: async () => {
    const { indexBatch } = await import("../../collection/indexing.ts");
    return () => indexBatch;
  },
  book: async () => (await import("../../collection/book/count.ts")).prepareMoveCounting,
};

export type BatchJob = keyof typeof JOBS;

type Prepare<Job extends BatchJob> = Awaited<ReturnType<typeof JOBS[Job]>>;

export type JobSetup<Job extends BatchJob> = Parameters<Prepare<Job>>[0];
export type JobReport<Job extends BatchJob = BatchJob> = ReturnType<
  Awaited<ReturnType<Prepare<Job>>>
>;

type Chunks = AsyncGenerator<Uint8Array>;
type Work = (batch: GameBatch) => JobReport;

export interface RangeOrder {
  readonly range: FileRange;
  readonly language?: Language;
  /** The encoding that the user has named. */
  readonly encoding?: string;
  /** How earlier ranges were decoded. */
  readonly decoding?: Decoding;
  /** Whether the thread may guess the code page, if it needs one and is told none. */
  readonly mayGuess?: boolean;
}

/** So many games and line breaks stand before some place. */
export interface Distance {
  readonly games: number;
  readonly lines: number;
}

export interface BatchResult extends Movable {
  /** A range's faults count games and lines from its own first game. */
  readonly reports: readonly JobReport[];
  readonly decodings?: readonly Decoding[];
  /** How far on the next range's first game is. It is absent if the file has no more games. */
  readonly next?: Distance;
  /** Set if the range was left unread, for want of a code page. */
  readonly needsGuess?: boolean;
}

/** These bound what a thread unpacks, whatever a frame holds, and what waits for its turn. */
const [MAX_TEXT_SIZE, MAX_REPORTS_SIZE] = [64 * MIB, 16 * MIB];
/** A thread reads on into the next range by such steps, and only so far. */
const [OVERLAP_STEP, MAX_OVERLAP] = [1 << 12, MIB];

/** Estimates the bytes of plain data. */
function weigh(value: unknown): number {
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if (typeof value === "string") return value.length;
  if (value instanceof Map) return weigh([...value]);
  return value instanceof Object ? sum(Object.values(value).map(weigh)) : 8;
}

/** A range cannot be read apart from the text before it, or not within the limits. */
class UnfitRange extends Error {}
/** A range needs a code page, which its thread may not guess. */
class GuessNeeded extends Error {}

/** The evidence may lie past the range's end, so the file is read anew for it. */
async function guessDecoding({ range, mayGuess }: RangeOrder): Promise<Decoding> {
  if (!mayGuess) throw new GuessNeeded();
  let guess: Decoding | undefined;
  const onDecoding = (decoding: Decoding) => guess ??= decoding;
  for await (const _ of decodeUnpacked(readOnward(range), { onDecoding })) {
    if (guess) return guess;
  }
  throw new UnfitRange();
}

/** Yields a range's own bytes, and then those of the next that stand before its first game. */
async function* readToSeam(own: Chunks, next: Chunks): Chunks {
  let hasGame = false;
  for await (const chunk of own) {
    hasGame = true;
    yield chunk;
  }
  if (!hasGame) throw new UnfitRange();
  yield (await next.next()).value;
}

/** A range's text in UTF-8, and then a little of what follows it. */
class RangeText {
  readonly decodings: Decoding[] = [];
  /** Where the next range's first game is guessed to start, once the text has come so far. */
  seam = Infinity;
  #size = 0;
  readonly #order: RangeOrder;

  constructor(order: RangeOrder) {
    this.#order = order;
  }

  /** The next range's bytes are read only after this one's, so they can share the buffer. */
  async *read(buffer: Uint8Array): Chunks {
    const { range } = this.#order;
    const file = await runtime.open(range.path);
    const next = cutAtGame(range, readStretch(file, buffer, range.to));
    try {
      const own = skipToGame(range, readStretch(file, buffer, range.from, range.to));
      yield* this.#decode(readToSeam(own, next));
      this.seam = this.#size;
      for await (const chunk of this.#decode(next)) {
        for (let at = 0; at < chunk.length; at += OVERLAP_STEP) {
          yield chunk.subarray(at, at + OVERLAP_STEP);
        }
      }
    } finally {
      await next.return(undefined).finally(file.close);
    }
  }

  async *#decode(chunks: Chunks): Chunks {
    const { encoding, decoding } = this.#order;
    const guess = async () => decoding ?? this.decodings[0] ?? await guessDecoding(this.#order);
    const onDecoding = (decoding: Decoding): void => {
      if (isUtf16(decoding.encoding)) throw new UnfitRange();
      this.decodings.push(decoding);
    };
    for await (const chunk of decodeUnpacked(chunks, { encoding, onDecoding, guess })) {
      this.#size += chunk.length;
      if (this.#size > Math.min(MAX_TEXT_SIZE, this.seam + MAX_OVERLAP)) throw new UnfitRange();
      yield chunk;
    }
  }
}

const findGameOffset = ({ offset, start, gameStart }: GameSpan): number =>
  offset + gameStart - start;

async function workOnRange(
  order: RangeOrder,
  work: Work,
  buffer: Uint8Array,
  checksGames?: boolean,
): Promise<BatchResult> {
  const text = new RangeText(order);
  const reports: JobReport[] = [];
  let weight = 0;
  // `readSpans` would close the last game of a text that breaks off, though more of it may follow.
  async function* split(): AsyncGenerator<GameSpan[]> {
    const splitter = new Splitter(true, order.language, checksGames);
    for await (const chunk of explainErrors(order.range.path, text.read(buffer))) {
      yield splitter.push(chunk);
    }
    yield splitter.finish();
  }
  for await (const spans of split()) {
    const last = spans.find((span) => findGameOffset(span) >= text.seam);
    if (last && (findGameOffset(last) > text.seam || last.oversized)) throw new UnfitRange();
    const own = listOwnSpans(order.range, spans).filter(({ index }) =>
      !last || index <= last.index
    );
    if (own.length > 0) {
      reports.push(work(packBatch(own)));
      if ((weight += weigh(reports.at(-1))) > MAX_REPORTS_SIZE) throw new UnfitRange();
    }
    if (!last) continue;
    const next = { games: last.index, lines: lineAt(last, last.gameStart) - 1 };
    return { reports, decodings: text.decodings, next };
  }
  // Streaming tells that a file has no games.
  if (reports.length === 0) throw new UnfitRange();
  return { reports, decodings: text.decodings };
}

/** Leaves out the first game of a range's text, which belongs to the range before. */
export function listOwnSpans({ from }: FileRange, spans: GameSpan[]): GameSpan[] {
  return from > 0 && spans[0]?.index === 0 ? spans.slice(1) : spans;
}

const listOutputBuffers = (report: JobReport): ArrayBuffer[] =>
  "output" in report && report.output.length > 0 ? [report.output.buffer as ArrayBuffer] : [];

/** The task gives undefined for a range that fails. Streaming it will show any fault. */
export async function prepareBatches(
  { job, setup, checksGames }: {
    readonly job: BatchJob;
    readonly setup: unknown;
    readonly checksGames?: boolean;
  },
): Promise<(input: GameBatch | RangeOrder) => Promise<BatchResult | undefined>> {
  const work = await (await JOBS[job]() as (setup: unknown) => Work | Promise<Work>)(setup);
  const buffer = new Uint8Array(CHUNK_SIZE);
  return async (input) => {
    if (!("range" in input)) return { reports: [work(input)] };
    try {
      const result = await workOnRange(input, work, buffer, checksGames);
      return { ...result, transfer: result.reports.flatMap(listOutputBuffers) };
    } catch (error) {
      if (error instanceof GuessNeeded) return { reports: [], needsGuess: true };
      if (!(error instanceof UnfitRange || error instanceof ChessError)) throw error;
    }
  };
}
