// Finds the frames of a Zstandard stream (RFC 8878) without decoding them. The runtime's decoder
// stops after one frame and takes a cut stream for a whole one, so it needs this help.

import { detectArchive } from "../../core/archives.ts";
import { concat } from "../../core/bytes.ts";

/** Some of a frame's bytes; never more than one block, so that what they unpack to is bounded. */
interface FramePart {
  readonly bytes: Uint8Array;
  readonly endsFrame: boolean;
}

/** The input is not what its format promises. */
export class DamagedArchive extends Error {}

export const CUT_SHORT = "it is cut short";
export const TRAILING_DATA = "something else follows the compressed data";

const SKIPPABLE_MAGIC = 0x184d2a50;
const RUN_LENGTH_BLOCK = 1;
const BLOCK_HEADER_SIZE = 3;
const CHECKSUM_SIZE = 4;

function littleEndian(bytes: Uint8Array): number {
  return bytes.reduceRight((value, byte) => value * 256 + byte, 0);
}

const isSkippable = (magic: number): boolean => magic >>> 4 === SKIPPABLE_MAGIC >>> 4;

const isZstd = (head: Uint8Array): boolean => detectArchive(head) === "zstd";

/** Hands out a stream's bytes by exact counts. */
class ByteReader {
  readonly #chunks: AsyncIterator<Uint8Array>;
  #rest: Uint8Array = new Uint8Array(0);

  constructor(chunks: AsyncIterator<Uint8Array>) {
    this.#chunks = chunks;
  }

  async isAtEnd(): Promise<boolean> {
    while (this.#rest.length === 0) {
      const { done, value } = await this.#chunks.next();
      if (done) return true;
      this.#rest = value;
    }
    return false;
  }

  async take(count: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(count);
    await this.#read(count, (part, at) => bytes.set(part, at));
    return bytes;
  }

  skip(count: number): Promise<void> {
    return this.#read(count, () => {});
  }

  async #read(count: number, use: (part: Uint8Array, at: number) => void): Promise<void> {
    for (let at = 0; at < count;) {
      if (await this.isAtEnd()) throw new DamagedArchive(CUT_SHORT);
      const part = this.#rest.subarray(0, count - at);
      this.#rest = this.#rest.subarray(part.length);
      use(part, at);
      at += part.length;
    }
  }
}

/** The length of a frame's header after its descriptor byte. */
function headerLength(descriptor: number): number {
  const singleSegment = (descriptor >> 5) & 1;
  const contentSize = [singleSegment, 2, 4, 8][descriptor >> 6];
  const dictionaryId = [0, 1, 2, 4][descriptor & 3];
  return (1 - singleSegment) + dictionaryId + contentSize;
}

const hasChecksum = (descriptor: number): boolean => (descriptor & 4) !== 0;

function readBlockHeader(header: Uint8Array): { isLast: boolean; size: number } {
  const fields = littleEndian(header);
  const size = ((fields >> 1) & 3) === RUN_LENGTH_BLOCK ? 1 : fields >> 3;
  return { isLast: (fields & 1) === 1, size };
}

async function* readFrame(reader: ByteReader, magic: Uint8Array): AsyncGenerator<FramePart> {
  const [descriptor] = await reader.take(1);
  const header = await reader.take(headerLength(descriptor));
  yield { bytes: Uint8Array.of(...magic, descriptor, ...header), endsFrame: false };

  while (true) {
    const blockHeader = await reader.take(BLOCK_HEADER_SIZE);
    const { isLast, size } = readBlockHeader(blockHeader);
    const bytes = concat([blockHeader, await reader.take(size)]);
    yield { bytes, endsFrame: isLast && !hasChecksum(descriptor) };
    if (isLast) break;
  }
  if (hasChecksum(descriptor)) yield { bytes: await reader.take(CHECKSUM_SIZE), endsFrame: true };
}

export async function* splitFrames(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<FramePart> {
  const iterator = chunks[Symbol.asyncIterator]();
  const reader = new ByteReader(iterator);
  try {
    while (!await reader.isAtEnd()) {
      const magic = await reader.take(4);
      if (!isZstd(magic)) throw new DamagedArchive(TRAILING_DATA);
      if (isSkippable(littleEndian(magic))) await reader.skip(littleEndian(await reader.take(4)));
      else yield* readFrame(reader, magic);
    }
  } finally {
    await iterator.return?.();
  }
}

/**
 * Finds where the frame that starts at `start` claims to end, by its headers alone. Returns undefined
 * if there is no frame, or if it does not end within `maxSize`.
 */
export function findFrameEnd(
  read: (at: number, length: number) => Uint8Array,
  start: number,
  maxSize: number,
): number | undefined {
  const head = read(start, 12);
  if (!isZstd(head)) return undefined;
  const [magic, size, content] = [0, 4, 8].map((at) => littleEndian(head.subarray(at, at + 4)));
  if (isSkippable(magic)) {
    // In a skippable frame before each frame, pzstd states that frame's size.
    const stated = magic === SKIPPABLE_MAGIC && size === 4 ? content : 0;
    return stated > maxSize ? undefined : start + 8 + size + stated;
  }
  const descriptor = head[4];
  for (let at = start + 5 + headerLength(descriptor); at < start + maxSize;) {
    const { isLast, size } = readBlockHeader(read(at, BLOCK_HEADER_SIZE));
    at += BLOCK_HEADER_SIZE + size;
    if (isLast) return hasChecksum(descriptor) ? at + CHECKSUM_SIZE : at;
    // Zeros, or the end of a cut archive, would be walked three bytes at a time.
    if (size === 0) break;
  }
  return undefined;
}
