// Files and standard input, as streams of bytes or of UTF-8.

import { isUtf8 } from "node:buffer";
import { type ArchiveKind, detectArchive, MAGIC_SIZE } from "../../core/archives.ts";
import { withHead } from "../../core/bytes.ts";
import { type DecodeOptions, type Decoding, mayBeUtf16 } from "../../core/decoding.ts";
import { guessUtf16 } from "../../core/encodings.ts";
import { ChessError } from "../../core/error.ts";
import { textChunks, Utf8Chunks } from "../../pgn/source.ts";
import { type ReadableFile, runtime } from "../runtime.ts";
import { explainFileError } from "./errors.ts";
import { statKind } from "./paths.ts";
import { MAX_TEXT_BYTES, readAllText } from "./read_whole.ts";
import { DamagedArchive } from "./zstd_frames.ts";

export interface TextOptions {
  /** The encoding of whatever is not UTF-8. */
  readonly encoding?: string;
  /** Hears how a text that is not all UTF-8 was read. Each file in a zip archive is one text. */
  readonly onDecoding?: (decoding: Decoding, name: string) => void;
}

type Chunks = AsyncIterable<Uint8Array>;

export const CHUNK_SIZE = 1 << 19;
const SNIFF_SIZE = 512;
const BLANK_LINE = new TextEncoder().encode("\n\n");

/** The formats that we do not unpack, each with a command that does. */
const UNPACKERS: Partial<Record<ArchiveKind, string>> = {
  "bzip2": "bzip2 -dc",
  "xz": "xz -dc",
  "7-Zip": "7z x -so",
};

/**
 * A chunk is only lent until the next is asked for: fresh memory costs more than reading into it.
 * `onRead` hears how many bytes each read took from the disk. Only a file can be read `from` a place.
 */
export async function* readChunks(
  path: string,
  onRead?: (bytes: number) => void,
  from?: number,
): AsyncGenerator<Uint8Array> {
  const file = await runtime.open(path);
  let at = from || undefined;
  const buffers = [new Uint8Array(CHUNK_SIZE), new Uint8Array(CHUNK_SIZE)];
  async function read(): Promise<Uint8Array> {
    const [buffer] = buffers.reverse();
    const size = await file.read(buffer, at);
    at &&= at + size;
    return buffer.subarray(0, size);
  }
  let ahead: Promise<Uint8Array> | undefined;
  try {
    // A file is read one chunk ahead. A pipe is not, as that read might never end.
    const readsAhead = file.isFile();
    while (true) {
      const chunk = await (ahead ?? read());
      if (chunk.length === 0) return;
      if (readsAhead) (ahead = read()).catch(() => {});
      onRead?.(chunk.length);
      yield chunk;
    }
  } finally {
    await Promise.allSettled([ahead]);
    file.close();
  }
}

/** Reads the first bytes of an ordinary file, as they are on the disk. */
export function readHead(path: string, size: number): Uint8Array {
  let file: ReadableFile | undefined;
  try {
    file = runtime.openSync(path);
    const head = new Uint8Array(size);
    return head.subarray(0, file.readSync(head));
  } catch (error) {
    throw explainFileError(path, error);
  } finally {
    file?.close();
  }
}

export function detectCompression(head: Uint8Array): "zstd" | "gzip" | "zip" | undefined {
  const kind = detectArchive(head);
  return kind === "zstd" || kind === "gzip" || kind === "zip" ? kind : undefined;
}

/** Some programs leave a zero at the end of each line, but text has none elsewhere. */
async function isBinary(head: Uint8Array): Promise<boolean> {
  const start = head.subarray(0, SNIFF_SIZE);
  if (!/\0[^\r\n]/.test(String.fromCharCode(...start))) return false;
  return !mayBeUtf16(start) || !await guessUtf16(start);
}

async function* refuseUnlessText(name: string, head: Uint8Array, all: Chunks): Chunks {
  const refusal = (cause: string) => new ChessError("file-error", `${name}: ${cause}`);
  const kind = detectArchive(head);
  const command = kind && UNPACKERS[kind];
  if (command) {
    const advice = `pipe it in, with - for the file: ${command} FILE | tabiya ... -`;
    throw refusal(`this is a ${kind} archive; ${advice}`);
  }
  if (head.length === 0) throw refusal("the file is empty");
  if (await isBinary(head)) throw refusal("this is a binary file, not text");
  yield* all;
}

async function* unpackIfCompressed(head: Uint8Array, chunks: Chunks): Chunks {
  const kind = detectCompression(head);
  if (!kind || kind === "zip") return yield* chunks;
  // The module is loaded only when it is needed, since it slows the start of every command.
  yield* (await import("./compression.ts")).unpack(kind, chunks);
}

export async function* explainErrors(name: string, chunks: Chunks): AsyncGenerator<Uint8Array> {
  try {
    yield* chunks;
  } catch (error) {
    if (!(error instanceof DamagedArchive)) throw explainFileError(name, error);
    throw new ChessError("file-error", `${name}: the archive is damaged: ${error.message}`);
  }
}

/** Unpacks one text if it is compressed, and refuses by name what cannot be text. */
export function unpackText(name: string, chunks: Chunks): AsyncGenerator<Uint8Array> {
  const unpacked = withHead(chunks, MAGIC_SIZE, unpackIfCompressed);
  return explainErrors(
    name,
    withHead(unpacked, MAGIC_SIZE, (head, all) => refuseUnlessText(name, head, all)),
  );
}

/** Reads chunks that are unpacked already as UTF-8. */
export function decodeUnpacked(chunks: Chunks, options: DecodeOptions): Utf8Chunks {
  return textChunks(chunks, { ...options, isUtf8 });
}

function decode(name: string, chunks: Chunks, { encoding, onDecoding }: TextOptions): Chunks {
  const tell = (decoding: Decoding): void => onDecoding?.(decoding, name);
  return decodeUnpacked(unpackText(name, chunks), { encoding, onDecoding: tell });
}

/** Joins the texts in a zip archive, each decoded by itself. */
async function* decodeZip(name: string, archive: string | Chunks, options: TextOptions): Chunks {
  const { readZip } = await import("./zip.ts");
  let isFirst = true;
  for await (const member of readZip(name, archive)) {
    if (!isFirst) yield BLANK_LINE;
    isFirst = false;
    yield* decode(`${name}/${member.name}`, member.chunks, options);
  }
}

/** Reads a stream as UTF-8, whatever its compression and encoding. `path` is set if it is a file. */
export function readText(
  name: string,
  chunks: Chunks,
  { path, ...options }: TextOptions & { readonly path?: string } = {},
): Utf8Chunks {
  const text = withHead(
    chunks,
    MAGIC_SIZE,
    (head, all) =>
      detectCompression(head) === "zip"
        ? decodeZip(name, path !== undefined && statKind(path) === "file" ? path : all, options)
        : decode(name, all, options),
  );
  return new Utf8Chunks(explainErrors(name, text));
}

/**
 * A text file's bytes, for `readPgn`. Zstandard, gzip and zip are known by their content, and
 * unpacked; the PGN files in a zip archive are joined, as UTF-8. The file is closed when the loop
 * over the bytes ends.
 *
 * @throws {ChessError} `file-error`, as it is read, if it is missing, empty, binary or damaged
 */
export async function* readFile(path: string): AsyncGenerator<Uint8Array> {
  const chunks = withHead(
    readChunks(path),
    MAGIC_SIZE,
    (head, all) =>
      detectCompression(head) === "zip" ? readText(path, all, { path }) : unpackText(path, all),
  );
  for await (const chunk of explainErrors(path, chunks)) yield new Uint8Array(chunk);
}

/** Reads all of a text file, without its byte order mark. */
export function readTextFile(path: string): Promise<string> {
  return readAllText(path, readText(path, readChunks(path), { path }), MAX_TEXT_BYTES);
}
