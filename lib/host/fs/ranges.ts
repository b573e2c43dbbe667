// A large file as ranges that can be read apart: equal stretches of a plain file, or runs of a
// Zstandard archive's frames. A range's text is taken to begin at its first `[Event ` line.

import { MAGIC_SIZE } from "../../core/archives.ts";
import { concat } from "../../core/bytes.ts";
import { ChessError } from "../../core/error.ts";
import { type ReadableFile, runtime } from "../runtime.ts";
import { explainFileError } from "./errors.ts";
import { statKind, statSize } from "./paths.ts";
import { detectCompression, explainErrors, readChunks, readHead, unpackText } from "./read.ts";
import { MIB } from "./read_whole.ts";
import { findFrameEnd } from "./zstd_frames.ts";

export interface FileRange {
  readonly path: string;
  /** Where it starts and ends on the disk. */
  readonly from: number;
  readonly to: number;
  readonly isPacked: boolean;
}

type Chunks = AsyncGenerator<Uint8Array>;

/** PGN shrinks about so many times. */
const PACKING = 5;
/** The end of a longer frame is not looked for. */
const MAX_FRAME_SIZE = 16 * MIB;
/** A game is looked for only so far into a range. */
const MAX_LEAD_SIZE = MIB;
const FIRST_READ_SIZE = 1 << 14;

const GAME_START = new TextEncoder().encode("\n[Event ");
/** On some systems, all who open such a path share one place in the file. */
const OPEN_DESCRIPTOR = /^\/dev\/(?:stdin|fd\/)/;

function* divide(
  file: ReadableFile,
  path: string,
  size: number,
  rangeSize: number,
): Generator<FileRange> {
  function read(at: number, length: number): Uint8Array {
    const bytes = new Uint8Array(length);
    return bytes.subarray(0, file.readSync(bytes, at));
  }
  function skipFrames(at: number): number {
    const least = at + rangeSize / PACKING;
    while (at < least) at = findFrameEnd(read, at, MAX_FRAME_SIZE) ?? Infinity;
    return at;
  }
  const compression = detectCompression(read(0, MAGIC_SIZE));
  const isPacked = compression === "zstd";
  if (compression && !isPacked) return;
  for (let from = 0, to = 0; from < size; from = to) {
    to = Math.min(isPacked ? skipFrames(from) : from + rangeSize, size);
    if (to - from < size) yield { path, from, to, isPacked };
  }
}

/**
 * A range has about `rangeSize` bytes of text, or more if it is one frame. What is better streamed has
 * no ranges: a pipe, a small file, gzip, zip or a single frame.
 */
export function* listRanges(path: string, rangeSize: number): Generator<FileRange> {
  const size = statSize(path) ?? 0;
  if (size <= rangeSize || OPEN_DESCRIPTOR.test(path)) return;
  let file: ReadableFile | undefined;
  try {
    file = runtime.openSync(path);
    yield* divide(file, path, size, rangeSize);
  } catch (error) {
    throw explainFileError(path, error);
  } finally {
    file?.close();
  }
}

/** About how much text a file holds, packed or not. A pipe may hold any amount. */
export function estimateTextSize(path: string): number {
  if (statKind(path) === "stream" || OPEN_DESCRIPTOR.test(path)) return Infinity;
  const size = statSize(path) ?? 0;
  try {
    return detectCompression(readHead(path, MAGIC_SIZE)) ? size * PACKING : size;
  } catch {
    // Whoever reads the file reports the fault.
    return 0;
  }
}

/** Reads each chunk into `buffer`. The first is short, since often no more is wanted. */
export async function* readStretch(
  file: ReadableFile,
  buffer: Uint8Array,
  from: number,
  to = Infinity,
): Chunks {
  for (let at = from; at < to;) {
    const room = buffer.subarray(0, Math.min(to - at, at === from ? FIRST_READ_SIZE : Infinity));
    const size = file.readSync(room, at);
    if (!size) return;
    at += size;
    yield room.subarray(0, size);
  }
}

async function* unpackRange({ isPacked }: FileRange, chunks: Chunks): Chunks {
  yield* isPacked ? (await import("./compression.ts")).unpack("zstd", chunks) : chunks;
}

function findGameStart(bytes: Uint8Array): number {
  let at = -1;
  do at = bytes.indexOf(GAME_START[0], at + 1); while (
    at >= 0 && !GAME_START.every((byte, index) => bytes[at + index] === byte)
  );
  return at;
}

/** Unpacks bytes, and yields first, as one chunk, all that stands before the first game. */
export async function* cutAtGame(range: FileRange, packed: Chunks): Chunks {
  const chunks = unpackRange(range, packed);
  let lead: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    lead = concat([lead, chunk]);
    const cut = findGameStart(lead) + 1;
    if ((cut || lead.length - GAME_START.length) > MAX_LEAD_SIZE) {
      throw new ChessError("limit-exceeded", `${range.path}: no game starts where one should`);
    }
    if (cut === 0) continue;
    yield* [lead.subarray(0, cut), lead.subarray(cut)];
    return yield* chunks;
  }
  yield lead;
}

/** Unpacks the bytes that begin where a range does, and yields them from its first game on. */
export async function* skipToGame(range: FileRange, packed: Chunks): Chunks {
  if (range.from === 0) return yield* unpackText(range.path, packed);
  const chunks = cutAtGame(range, packed);
  await chunks.next();
  yield* chunks;
}

/** Yields a file's bytes, unpacked, from a range's first game to the end of the file. */
export function readOnward(range: FileRange, onRead?: (bytes: number) => void): Chunks {
  return explainErrors(range.path, skipToGame(range, readChunks(range.path, onRead, range.from)));
}
