import { recordToSpan } from "../../lib/pgn/read/record.ts";
import { findExportFormFault } from "../../lib/pgn/strict.ts";
import { type ChessError, type PgnGame, type PgnSource, readPgn } from "../../mod.ts";
import { outline } from "./trees.ts";

export async function readAll(source: PgnSource): Promise<PgnGame[]> {
  return (await Array.fromAsync(readPgn(source))).map((record) => record.read());
}

/** All that a reader learns from a source, as plain data. */
export async function account(source: PgnSource): Promise<unknown[]> {
  const told = (fault?: ChessError) => fault && [fault.code, fault.line, fault.message];
  return (await Array.fromAsync(readPgn(source))).map((record) => {
    const { game, error, warnings } = record.read();
    return [record.index, record.line, game.tags, outline(game), told(error), warnings.map(told)];
  });
}

/** Where the games of a text depart from the export form. */
export async function strictFaults(source: PgnSource): Promise<ChessError[]> {
  const records = await Array.fromAsync(readPgn(source));
  return records.flatMap((record) => findExportFormFault(recordToSpan(record)) ?? []);
}

/** Hands every chunk over in the same buffer, as a file reader may. */
export async function* inChunks(bytes: Uint8Array, size: number): AsyncGenerator<Uint8Array> {
  const buffer = new Uint8Array(size);
  for (let at = 0; at < bytes.length; at += size) {
    const chunk = bytes.subarray(at, at + size);
    buffer.set(chunk);
    yield buffer.subarray(0, chunk.length);
  }
}
