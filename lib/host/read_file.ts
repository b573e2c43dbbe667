// Files and standard input, as streams of bytes.

import { open } from "node:fs/promises";
import { ChessError } from "../core/error.ts";
import { decodeText } from "../core/text.ts";
import { concat } from "../pgn/bytes.ts";
import { textChunks, utf16Of, withHead } from "../pgn/source.ts";
import { fileError } from "./file_error.ts";

const CHUNK_SIZE = 1 << 18;
const SNIFF_SIZE = 512;

async function* fileChunks(path: string): AsyncGenerator<Uint8Array> {
  const file = await open(path, "r");
  try {
    while (true) {
      const { buffer, bytesRead } = await file.read(
        new Uint8Array(CHUNK_SIZE),
        0,
        CHUNK_SIZE,
        null,
      );
      if (bytesRead === 0) return;
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}

function isBinary(head: Uint8Array): boolean {
  return !utf16Of(head) && head.subarray(0, SNIFF_SIZE).includes(0);
}

/** Refuses what cannot be text, naming the input. */
export async function* readText(
  name: string,
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  let empty = true;
  try {
    for await (const chunk of withHead(chunks, SNIFF_SIZE)) {
      if (empty && isBinary(chunk)) {
        throw new ChessError("file-error", `${name}: this is a binary file, not text`);
      }
      empty = false;
      yield chunk;
    }
  } catch (error) {
    throw fileError(name, error);
  }
  if (empty) throw new ChessError("file-error", `${name}: the file is empty`);
}

/**
 * A text file's bytes, for `readPgn`. The file is closed when the loop over them ends.
 *
 * @throws {ChessError} `file-error`, as it is read, if it is missing, empty, binary or a folder
 */
export function readFile(path: string): AsyncGenerator<Uint8Array> {
  return readText(path, fileChunks(path));
}

/** A whole small file, in any encoding that PGN may have. */
export async function readWholeText(path: string): Promise<string> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of textChunks(readFile(path))) chunks.push(chunk);
  return decodeText(concat(chunks));
}
