// Turns whatever a caller gives us to read into chunks of UTF-8.

import { detectArchive, MAGIC_SIZE } from "../core/archives.ts";
import { withHead } from "../core/bytes.ts";
import { type DecodeOptions, decodeToUtf8 } from "../core/decoding.ts";
import { ChessError } from "../core/error.ts";
import { type Language, requireLanguage } from "../rules/languages.ts";

/** PGN as text, as bytes, or as a stream of either. */
export type PgnSource =
  | string
  | Uint8Array
  | ReadableStream<Uint8Array | string>
  | AsyncIterable<Uint8Array | string>;

/** Chunks that are UTF-8 already, and so are never checked a second time. */
export class Utf8Chunks implements AsyncIterable<Uint8Array> {
  /** The language of the piece letters, if the user has stated one. */
  readonly language: Language | undefined;
  readonly #chunks: AsyncIterable<Uint8Array>;

  constructor(chunks: AsyncIterable<Uint8Array>, language?: Language) {
    this.language = language;
    this.#chunks = chunks;
  }

  [Symbol.asyncIterator](): AsyncIterator<Uint8Array> {
    return this.#chunks[Symbol.asyncIterator]();
  }
}

const CHUNK_SIZE = 1 << 20;

/** Not every browser can iterate a stream. */
async function* iterate<T>(stream: ReadableStream<T>): AsyncGenerator<T> {
  const reader = stream.getReader();
  try {
    for (let step = await reader.read(); !step.done; step = await reader.read()) yield step.value;
  } finally {
    await reader.cancel();
    reader.releaseLock();
  }
}

async function* rawChunks(source: PgnSource): AsyncGenerator<Uint8Array> {
  const whole = typeof source === "string" || source instanceof Uint8Array;
  // A surrogate pair may be cut in two. `TextEncoderStream` would join it, but takes no bytes.
  let held = "";
  const encode = (part: string): Uint8Array => {
    const text = held + part;
    held = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
    return new TextEncoder().encode(held ? text.slice(0, -1) : text);
  };
  for await (const part of whole ? [source] : "getReader" in source ? iterate(source) : source) {
    const bytes = typeof part === "string" ? encode(part) : part;
    for (let at = 0; at < bytes.length; at += CHUNK_SIZE) yield bytes.subarray(at, at + CHUNK_SIZE);
  }
}

function refuseArchive(
  head: Uint8Array,
  all: AsyncIterable<Uint8Array>,
): AsyncIterable<Uint8Array> {
  const kind = detectArchive(head);
  if (!kind) return all;
  throw new ChessError("invalid-pgn", `the input is compressed with ${kind}; unpack it first`);
}

export function textChunks(source: PgnSource, options: DecodeOptions = {}): Utf8Chunks {
  if (source instanceof Utf8Chunks) return source;
  const chunks = withHead(rawChunks(source), MAGIC_SIZE, refuseArchive);
  return new Utf8Chunks(decodeToUtf8(chunks, options));
}

/** States the language of a source's piece letters, for whatever reads games from it. */
export function withLanguage(source: PgnSource, language: Language | undefined): PgnSource {
  return language ? new Utf8Chunks(textChunks(source), requireLanguage(language)) : source;
}
