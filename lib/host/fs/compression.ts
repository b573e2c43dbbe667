// Zstandard and gzip, read and written, and the Deflate of zip archives.

import type { Transform } from "node:stream";
import zlib from "node:zlib";
import { ChessError } from "../../core/error.ts";
import { CUT_SHORT, DamagedArchive, splitFrames, TRAILING_DATA } from "./zstd_frames.ts";

type Compression = "zstd" | "gzip";

const OUTPUT_CHUNK = { chunkSize: 1 << 17 };
/** Deflate expands at most about a thousandfold, so this bounds what one step unpacks. */
const GZIP_STEP = 1 << 14;
const GZIP_TRAILER = 8;
/** Allows archives made with `zstd --long=31`. */
const LARGEST_WINDOW_LOG = 31;

/**
 * A zlib stream, driven a step at a time. Piping would lose what was decoded before a fault, and
 * raise that fault where nothing can catch it.
 */
export class Codec {
  readonly #stream: Transform & zlib.Zlib;
  readonly #output: Uint8Array[] = [];
  #error: { code?: string } | undefined;
  #wake = (): void => {};

  constructor(stream: Transform & zlib.Zlib) {
    this.#stream = stream;
    stream.on("data", (chunk: Uint8Array) => this.#output.push(chunk));
    stream.on("end", () => this.#wake());
    stream.on("error", (error: { code?: string }) => {
      this.#error = error;
      this.#wake();
    });
  }

  /** Yields what the stream makes of these bytes or, without any, of the end of its input. */
  async *step(bytes?: Uint8Array): AsyncGenerator<Uint8Array> {
    if (!this.#error && !this.#stream.readableEnded) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        if (bytes) this.#stream.write(bytes, (error) => error || resolve());
        else this.#stream.end();
      });
    }
    yield* this.#output.splice(0);
    if (!this.#error) return;
    throw new DamagedArchive(
      this.#error.code === "Z_BUF_ERROR" ? CUT_SHORT : "its data is corrupt",
    );
  }

  /** How many bytes of input it has taken. */
  get consumed(): number {
    return this.#stream.bytesWritten;
  }

  close(): void {
    this.#stream.destroy();
  }
}

function requireZstd(): void {
  if ("createZstdDecompress" in zlib) return;
  const message = "Zstandard needs Node 22.15 or later, or Deno; gzip and zip work here";
  throw new ChessError("unsupported-runtime", message);
}

async function* unpackZstd(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  requireZstd();
  const params = { [zlib.constants.ZSTD_d_windowLogMax]: LARGEST_WINDOW_LOG };
  let codec: Codec | undefined;
  try {
    for await (const { bytes, endsFrame } of splitFrames(chunks)) {
      codec ??= new Codec(zlib.createZstdDecompress({ ...OUTPUT_CHUNK, params }));
      yield* codec.step(bytes);
      if (!endsFrame) continue;
      yield* codec.step();
      codec.close();
      codec = undefined;
    }
  } finally {
    codec?.close();
  }
}

function* gzipSteps(chunk: Uint8Array): Generator<Uint8Array> {
  // A step that fails gives nothing, so what may be the checksum gets a step of its own.
  const body = chunk.subarray(0, -GZIP_TRAILER);
  for (let at = 0; at < body.length; at += GZIP_STEP) yield body.subarray(at, at + GZIP_STEP);
  yield chunk.subarray(body.length);
}

async function* unpackGzip(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const codec = new Codec(zlib.createGunzip(OUTPUT_CHUNK));
  try {
    for await (const chunk of chunks) {
      for (const bytes of gzipSteps(chunk)) {
        const before = codec.consumed;
        yield* codec.step(bytes);
        // At a padding of zeros the decoder stops for good, and says nothing of what follows.
        const untouched = bytes.subarray(codec.consumed - before);
        if (untouched.some((byte) => byte !== 0)) throw new DamagedArchive(TRAILING_DATA);
      }
    }
    yield* codec.step();
  } finally {
    codec.close();
  }
}

export async function* unpackDeflate(
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const codec = new Codec(zlib.createInflateRaw(OUTPUT_CHUNK));
  try {
    for await (const chunk of chunks) {
      for (const bytes of gzipSteps(chunk)) yield* codec.step(bytes);
    }
    yield* codec.step();
  } finally {
    codec.close();
  }
}

/** Throws `DamagedArchive` for a cut or corrupt archive, after all that could be unpacked. */
export function unpack(
  kind: Compression,
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  return kind === "zstd" ? unpackZstd(chunks) : unpackGzip(chunks);
}

export function createCompressor(kind: Compression): Codec {
  if (kind === "zstd") requireZstd();
  const params = { [zlib.constants.ZSTD_c_checksumFlag]: 1 };
  return new Codec(
    kind === "zstd"
      ? zlib.createZstdCompress({ ...OUTPUT_CHUNK, params })
      : zlib.createGzip(OUTPUT_CHUNK),
  );
}
