// Reading all of an input into memory, which always has a limit. docs/commands.md lists them.

import { concat } from "../../core/bytes.ts";
import { ChessError } from "../../core/error.ts";
import { type PgnSource, textChunks } from "../../pgn/source.ts";
import { runtime } from "../runtime.ts";
import { explainFileError } from "./errors.ts";
import { statKind, statSize } from "./paths.ts";

export const MIB = 1 << 20;
/** A string can be hardly twice as long. */
export const MAX_TEXT_BYTES = 256 * MIB;
/** A book or a zip archive cannot be looked into as it streams by, so one from a pipe is held. */
export const MAX_PIPED_BYTES = 512 * MIB;

/** @throws {ChessError} `limit-exceeded` */
export function refuseOversize(name: string, size: number, maxBytes: number): void {
  if (size <= maxBytes) return;
  const message = `${name}: it is larger than the limit of ${maxBytes / MIB} MiB`;
  throw new ChessError("limit-exceeded", message);
}

/** Stops as soon as the limit is passed. The chunks may be only lent. */
export async function readAllBytes(
  name: string,
  chunks: AsyncIterable<Uint8Array>,
  maxBytes: number,
): Promise<Uint8Array> {
  const copies: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of chunks) {
      refuseOversize(name, size += chunk.length, maxBytes);
      copies.push(new Uint8Array(chunk));
    }
  } catch (error) {
    throw explainFileError(name, error);
  }
  return concat(copies);
}

/** Reads a text in any encoding that PGN may have, without its byte order mark. */
export async function readAllText(
  name: string,
  source: PgnSource,
  maxBytes: number,
): Promise<string> {
  return new TextDecoder().decode(await readAllBytes(name, textChunks(source), maxBytes));
}

/** Reads one of our own files, which is UTF-8. A failure to open it is thrown as it is. */
export function readOwnFileSync(path: string, maxBytes: number): string {
  if (statKind(path) === "stream") {
    throw new ChessError("file-error", `${path}: this is not a file`);
  }
  refuseOversize(path, statSize(path) ?? 0, maxBytes);
  return new TextDecoder().decode(runtime.readFileSync(path));
}
