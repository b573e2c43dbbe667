// Files and standard input, as streams of bytes.

import { open } from "node:fs/promises";
import { concat } from "../../core/bytes.ts";
import { ChessError } from "../../core/error.ts";
import { decodeText } from "../../core/text.ts";
import { detectUtf16, type PgnSource, textChunks, withHead } from "../../pgn/source.ts";
import { explainFileError } from "./errors.ts";
import { DamagedArchive, isZstd } from "./zstd_frames.ts";

const CHUNK_SIZE = 1 << 19;
export const MAGIC_SIZE = 6;
const SNIFF_SIZE = 512;

/** Formats that we do not unpack: what each begins with, and a command that does. */
const OTHER_ARCHIVES: readonly (readonly [name: string, magic: string, command: string])[] = [
  ["zip", "PK\x03\x04", "unzip -p"],
  ["bzip2", "BZh", "bzip2 -dc"],
  ["xz", "\xfd7zXZ", "xz -dc"],
  ["7-Zip", "7z\xbc\xaf", "7z x -so"],
];

async function* readChunks(
  path: string,
  onRead?: (bytes: number) => void,
): AsyncGenerator<Uint8Array> {
  const file = await open(path, "r");
  const buffers = [new Uint8Array(CHUNK_SIZE), new Uint8Array(CHUNK_SIZE)];
  const read = () => file.read(buffers.reverse()[0], 0, CHUNK_SIZE, null);
  // A file is read one chunk ahead. A pipe is not, as that read might never end.
  let ahead: ReturnType<typeof read> | undefined;
  try {
    const readsAhead = (await file.stat()).isFile();
    while (true) {
      const { buffer, bytesRead } = await (ahead ?? read());
      if (bytesRead === 0) return;
      if (readsAhead) (ahead = read()).catch(() => {});
      onRead?.(bytesRead);
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await Promise.allSettled([ahead]);
    await file.close();
  }
}

/** Reads the first bytes of an ordinary file, as they are on the disk. */
export function readHead(path: string, size: number): Uint8Array {
  try {
    using file = Deno.openSync(path);
    const head = new Uint8Array(size);
    return head.subarray(0, file.readSync(head) ?? 0);
  } catch (error) {
    throw explainFileError(path, error);
  }
}

function beginsWith(head: Uint8Array, magic: string): boolean {
  return [...magic].every((character, index) => head[index] === character.charCodeAt(0));
}

function refuseUnlessText(name: string, head: Uint8Array): void {
  const [kind, , command] = OTHER_ARCHIVES.find(([, magic]) => beginsWith(head, magic)) ?? [];
  if (kind) {
    const message =
      `this is a ${kind} archive; pipe it in, with - for the file: ${command} FILE | tabiya ... -`;
    throw new ChessError("file-error", `${name}: ${message}`);
  }
  if (!detectUtf16(head) && head.subarray(0, SNIFF_SIZE).includes(0)) {
    throw new ChessError("file-error", `${name}: this is a binary file, not text`);
  }
}

/** Looks at the first bytes, and gives what `use` makes of all of them. */
async function* peekHead(
  name: string,
  chunks: AsyncIterable<Uint8Array>,
  use: (head: Uint8Array, all: AsyncIterable<Uint8Array>) => AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const rest = withHead(chunks, MAGIC_SIZE);
  const { value: head } = await rest.next();
  if (!head) throw new ChessError("file-error", `${name}: the file is empty`);
  async function* all(): AsyncGenerator<Uint8Array> {
    yield head;
    yield* rest;
  }
  try {
    yield* use(head, all());
  } finally {
    await rest.return(undefined);
  }
}

export function detectCompression(head: Uint8Array): "zstd" | "gzip" | undefined {
  return isZstd(head) ? "zstd" : beginsWith(head, "\x1f\x8b") ? "gzip" : undefined;
}

async function* unpackIfCompressed(
  head: Uint8Array,
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const kind = detectCompression(head);
  // The module is loaded only when it is needed, since it slows the start of every command.
  yield* kind ? (await import("./compression.ts")).unpack(kind, chunks) : chunks;
}

/** Unpacks an input if it is compressed, and refuses by name what cannot be text. */
export async function* readTextStream(
  name: string,
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  try {
    yield* peekHead(name, peekHead(name, chunks, unpackIfCompressed), (head, all) => {
      refuseUnlessText(name, head);
      return all;
    });
  } catch (error) {
    if (!(error instanceof DamagedArchive)) throw explainFileError(name, error);
    throw new ChessError("file-error", `${name}: the archive is damaged: ${error.message}`);
  }
}

/**
 * Like `readFile`, but a chunk is only lent until the next is asked for: fresh memory costs more than
 * reading into it. `onRead` hears how many bytes each read took from the disk.
 */
export function readFileBorrowed(
  path: string,
  onRead?: (bytes: number) => void,
): AsyncGenerator<Uint8Array> {
  return readTextStream(path, readChunks(path, onRead));
}

/**
 * A text file's bytes, for `readPgn`. Zstandard and gzip are known by their content, and unpacked.
 * The file is closed when the loop over the bytes ends.
 *
 * @throws {ChessError} `file-error`, as it is read, if it is missing, empty, binary or damaged
 */
export async function* readFile(path: string): AsyncGenerator<Uint8Array> {
  for await (const chunk of readFileBorrowed(path)) yield new Uint8Array(chunk);
}

/** Reads all of a small input, in any encoding that PGN may have, without its byte order mark. */
export async function readAllText(source: PgnSource): Promise<string> {
  const chunks: Uint8Array[] = [];
  // A chunk may be only lent.
  for await (const chunk of textChunks(source)) chunks.push(new Uint8Array(chunk));
  return decodeText(concat(chunks)).replace(/^\ufeff/, "");
}

export function readTextFile(path: string): Promise<string> {
  return readAllText(readFileBorrowed(path));
}
