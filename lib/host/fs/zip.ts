// The PGN files in a zip archive, unpacked one at a time.

import { Buffer } from "node:buffer";
import { basename } from "node:path/posix";
import zlib from "node:zlib";
// @ts-types="@types/yauzl"
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { ChessError } from "../../core/error.ts";
import { mapInTurn } from "../../core/iterables.ts";
import { printable } from "../../core/text.ts";
import { unpackDeflate } from "./compression.ts";
import { explainFileError } from "./errors.ts";
import { MAX_PIPED_BYTES, MIB, readAllBytes } from "./read_whole.ts";
import { DamagedArchive } from "./zstd_frames.ts";

interface ZipMember {
  readonly name: string;
  readonly chunks: AsyncIterable<Uint8Array>;
}

const MAX_FILES = 100_000;
/** PGN shrinks about fivefold. An archive that grows beyond both of these is made to do harm. */
const [MAX_GROWTH, HARMLESS_BYTES] = [100, 256 * MIB];
const [STORED, DEFLATED] = [0, 8];

const PGN_MEMBER = /\.pgn(?:\.gz|\.zst)?$/i;
/** Names are only shown, so one that would be unsafe to unpack to is no fault. */
const OPEN_OPTIONS = { autoClose: false, decodeStrings: false };

function decodeName({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  return printable(
    yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false),
  );
}

/** Beside each file, macOS packs a hidden one of the same name that is no PGN. */
const isLitter = (name: string): boolean =>
  basename(name).startsWith(".") || /(?:^|\/)__MACOSX\//.test(name);

/** An archive of one file stands for that file, as opening books in EPD come. */
function chooseEntries(entries: readonly Entry[]): Entry[] {
  const files = entries.filter((entry) => {
    const name = decodeName(entry);
    return entry.uncompressedSize > 0 && !isLitter(name);
  });
  const games = files.filter((entry) => PGN_MEMBER.test(decodeName(entry)));
  return games.length === 0 && files.length === 1 ? files : games;
}

/** Returns undefined when the entries can be unpacked. */
function findObstacle(entries: readonly Entry[], archiveSize: number): string | undefined {
  if (entries.length === 0) return "this archive has no PGN files";
  if (entries.some((entry) => entry.isEncrypted())) {
    return "this archive is encrypted: unpack it with its password first";
  }
  if (entries.some(({ compressionMethod: method }) => method !== STORED && method !== DEFLATED)) {
    return "this archive is packed by a method other than Deflate: unpack it first";
  }
  const size = entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  if (size > Math.max(HARMLESS_BYTES, MAX_GROWTH * archiveSize)) {
    return `this archive would grow more than ${MAX_GROWTH} times, to ${
      Math.round(size / MIB)
    } MiB`;
  }
}

/** The library's own errors are plain, and all mean that the archive is not what it should be. */
function explainZipError(name: string, error: unknown, cause: string): unknown {
  const explained = explainFileError(name, error);
  const isKnown = explained instanceof ChessError || explained instanceof DamagedArchive;
  return isKnown ? explained : new DamagedArchive(cause);
}

async function* unpackEntry(name: string, zip: ZipFile, entry: Entry): AsyncGenerator<Uint8Array> {
  const corrupt = "its data is corrupt";
  let [size, checksum] = [0, 0];
  try {
    const packed = await zip.openReadStreamPromise(entry, { decodeFileData: false });
    for await (const chunk of entry.isCompressed() ? unpackDeflate(packed) : packed) {
      if ((size += chunk.length) > entry.uncompressedSize) throw new DamagedArchive(corrupt);
      checksum = zlib.crc32(chunk, checksum);
      yield chunk;
    }
  } catch (error) {
    throw explainZipError(name, error, corrupt);
  }
  if (checksum !== entry.crc32) throw new DamagedArchive(corrupt);
}

async function openZip(
  name: string,
  archive: string | AsyncIterable<Uint8Array>,
): Promise<ZipFile> {
  if (typeof archive === "string") return yauzl.openPromise(archive, OPEN_OPTIONS);
  const { buffer, byteOffset, length } = await readAllBytes(name, archive, MAX_PIPED_BYTES);
  return yauzl.fromBufferPromise(Buffer.from(buffer, byteOffset, length), OPEN_OPTIONS);
}

/** Yields the files in the archive's order. `archive` is the path of a file, or what a pipe gives. */
export async function* readZip(
  name: string,
  archive: string | AsyncIterable<Uint8Array>,
): AsyncGenerator<ZipMember> {
  const fail = (error: unknown): never => {
    throw explainZipError(name, error, "it is cut short, or its list of files is corrupt");
  };
  const zip = await openZip(name, archive).catch(fail);
  try {
    if (zip.entryCount > MAX_FILES) {
      throw new ChessError("limit-exceeded", `${name}: this archive has over 100,000 files`);
    }
    const entries = chooseEntries(await mapInTurn(zip.eachEntry(), (entry) => entry).catch(fail));
    const obstacle = findObstacle(entries, zip.fileSize);
    if (obstacle) throw new ChessError("file-error", `${name}: ${obstacle}`);
    for (const entry of entries) {
      yield { name: decodeName(entry), chunks: unpackEntry(name, zip, entry) };
    }
  } finally {
    zip.close();
  }
}
