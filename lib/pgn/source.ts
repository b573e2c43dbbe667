// Turns whatever a caller gives us to read into chunks of UTF-8 or single-byte text.

import { concat } from "../core/bytes.ts";

/** PGN as text, as bytes, or as a stream of either. */
export type PgnSource =
  | string
  | Uint8Array
  | ReadableStream<Uint8Array | string>
  | AsyncIterable<Uint8Array | string>;

const CHUNK_SIZE = 1 << 20;
const SNIFF_SIZE = 4;

const encoder = new TextEncoder();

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
  /** The first half of a surrogate pair that was cut in two. */
  let held = "";
  const encode = (part: string): Uint8Array => {
    const text = held + part;
    held = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
    return encoder.encode(held ? text.slice(0, -1) : text);
  };
  for await (const part of whole ? [source] : "getReader" in source ? iterate(source) : source) {
    const bytes = typeof part === "string" ? encode(part) : part;
    for (let at = 0; at < bytes.length; at += CHUNK_SIZE) yield bytes.subarray(at, at + CHUNK_SIZE);
  }
}

/**
 * Detects UTF-16 by its byte order mark or, without one, by the zeros in its first two characters.
 */
export function detectUtf16([a, b, c, d]: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if ((a === 0xff && b === 0xfe) || (a > 0 && b === 0 && c > 0 && d === 0)) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (a === 0 && b > 0 && c === 0 && d > 0)) return "utf-16be";
  return undefined;
}

/** Passes chunks on, joining the first few until they are `size` bytes long or the input ends. */
export async function* withHead(
  chunks: AsyncIterable<Uint8Array>,
  size: number,
): AsyncGenerator<Uint8Array> {
  let head: Uint8Array | undefined = new Uint8Array(0);
  for await (const chunk of chunks) {
    if (!head) yield chunk;
    else if ((head = concat([head, chunk])).length >= size) {
      yield head;
      head = undefined;
    }
  }
  if (head?.length) yield head;
}

/** UTF-16 is converted here; UTF-8 and Windows-1252 are told apart later, one text at a time. */
export async function* textChunks(source: PgnSource): AsyncGenerator<Uint8Array> {
  let decoder: TextDecoder | undefined;
  let first = true;
  for await (const chunk of withHead(rawChunks(source), SNIFF_SIZE)) {
    const encoding = first && detectUtf16(chunk);
    if (encoding) decoder = new TextDecoder(encoding);
    first = false;
    yield decoder ? encoder.encode(decoder.decode(chunk, { stream: true })) : chunk;
  }
}
