// All of a PGN input, held in memory: its bytes, and its games as far as they have been read.

import { yieldToEventLoop } from "../../core/async.ts";
import { concat } from "../../core/bytes.ts";
import type { DecodeOptions, Decoding } from "../../core/decoding.ts";
import { ChessError } from "../../core/error.ts";
import type { Language } from "../../rules/languages.ts";
import { readSpans } from "../read/read.ts";
import { type PgnRecord, spanToRecord } from "../read/record.ts";
import { textChunks, Utf8Chunks } from "../source.ts";
import { identityText } from "./editable.ts";

/** Larger inputs belong in a database, and would use up the memory. */
export const MAX_DOCUMENT_BYTES = 1 << 29;
/** This much is split at a time, which takes a few milliseconds. */
const SLICE_BYTES = 1 << 18;

type ByteChunks = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

export class PgnDocument {
  /** The games so far. The list grows as the input is read. */
  readonly records: PgnRecord[] = [];
  readonly #name: string;
  readonly #chunks: Uint8Array[] = [];
  readonly #text: Uint8Array[] = [];
  readonly #batches: ReturnType<typeof readSpans>;
  #decoding: Decoding | undefined;
  #isRead = false;
  #fault: ChessError | undefined;

  /** Each chunk is copied, so it need only stay valid until the next is asked for. */
  constructor(
    name: string,
    chunks: ByteChunks,
    options: DecodeOptions & { readonly language?: Language } = {},
  ) {
    this.#name = name;
    const onDecoding = (decoding: Decoding): void => {
      this.#decoding = decoding;
      options.onDecoding?.(decoding);
    };
    const text = textChunks(this.#keepChunks(chunks), { ...options, onDecoding });
    const language = chunks instanceof Utf8Chunks ? chunks.language : options.language;
    this.#batches = readSpans(new Utf8Chunks(this.#keepText(text), language));
  }

  async *#keepChunks(chunks: ByteChunks): AsyncGenerator<Uint8Array> {
    let size = 0;
    for await (const borrowed of chunks) {
      if ((size += borrowed.length) > MAX_DOCUMENT_BYTES) {
        const message = `${this.#name}: only the first ${
          MAX_DOCUMENT_BYTES >> 20
        } MiB can be opened`;
        throw new ChessError("limit-exceeded", message);
      }
      const chunk = new Uint8Array(borrowed);
      this.#chunks.push(chunk);
      yield chunk;
    }
  }

  /** Text that was UTF-8 already shares its memory with the bytes. */
  async *#keepText(text: Utf8Chunks): AsyncGenerator<Uint8Array> {
    for await (const chunk of text) {
      this.#text.push(chunk);
      for (let at = 0; at < chunk.length; at += SLICE_BYTES) {
        yield chunk.subarray(at, at + SLICE_BYTES);
      }
    }
  }

  /** Whether the input has ended. */
  get isRead(): boolean {
    return this.#isRead;
  }

  /** Why the input ended early, if it did. The games before that point are there. */
  get fault(): ChessError | undefined {
    return this.#fault;
  }

  /** Reads until there are `count` games or the input ends, and yields to other work meanwhile. */
  async readUpTo(count: number, signal?: AbortSignal): Promise<void> {
    try {
      while (!this.#isRead && this.records.length < count) {
        if (this.records.length > 0) await yieldToEventLoop(signal);
        const { done, value = [] } = await this.#batches.next();
        for (const span of value) this.records.push(spanToRecord(span));
        if (done) this.#isRead = true;
      }
    } catch (error) {
      if (!(error instanceof ChessError)) throw error;
      [this.#fault, this.#isRead] = [error, true];
    }
  }

  /** Returns the bytes that have been read. */
  bytes(): Uint8Array {
    return concat(this.#chunks);
  }

  /** Returns what has been read as UTF-8, which is what the records' offsets count. */
  text(): Uint8Array {
    return concat(this.#text);
  }

  /** How the bytes became text. It is undefined for as long as all of them were UTF-8. */
  get decoding(): Decoding | undefined {
    return this.#decoding;
  }

  /**
   * Finds the game with this `identityText`. Of several, it takes the nearest to the index `near`.
   */
  find(text: string, near: number): PgnRecord | undefined {
    const distance = ({ index }: PgnRecord): number => Math.abs(index - near);
    return this.records.toSorted((a, b) => distance(a) - distance(b))
      .find((record) => identityText(record) === text);
  }
}
