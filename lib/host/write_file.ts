// Files that appear whole or not at all.

import { AtomicFile } from "./atomic_file.ts";

const BUFFER_LENGTH = 1 << 16;

/** Text or bytes, a piece at a time. */
export type FileContent = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** Joins short texts, to spare the system a call for each. */
async function* encoded(content: FileContent): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder();
  let text = "";
  for await (const piece of content) {
    if (typeof piece === "string" && (text += piece).length < BUFFER_LENGTH) continue;
    if (text !== "") yield encoder.encode(text);
    text = "";
    if (typeof piece !== "string") yield piece;
  }
  yield encoder.encode(text);
}

export function compressionFor(path: string): "zstd" | "gzip" | undefined {
  return /\.zst$/i.test(path) ? "zstd" : /\.gz$/i.test(path) ? "gzip" : undefined;
}

/**
 * Writes a file that appears whole or, if `content` throws, not at all. A name that ends in `.zst`
 * or `.gz` has it compressed.
 *
 * @example
 * ```ts
 * import { readPgn, SAMPLES } from "@tabiya/chess";
 * import { readFile, writeFile } from "@tabiya/chess/host";
 * import assert from "node:assert/strict";
 *
 * const path = await Deno.makeTempFile({ suffix: ".pgn.gz" });
 * await writeFile(path, [SAMPLES.opera]);
 * const [record] = await Array.fromAsync(readPgn(readFile(path)));
 * assert.equal(record.tags.Result, "1-0");
 * await Deno.remove(path);
 * ```
 *
 * @throws {ChessError} `file-error`
 */
export async function writeFile(path: string, content: FileContent): Promise<void> {
  const kind = compressionFor(path);
  const bytes = encoded(typeof content === "string" ? [content] : content);
  const chunks = kind ? (await import("./compression.ts")).pack(kind, bytes) : bytes;
  const file = new AtomicFile(path);
  try {
    for await (const chunk of chunks) file.write(chunk);
    file.commit();
  } finally {
    file.discard();
  }
}
