// Made-up tablebases: files in the Syzygy format whose bytes are worked out as they are read, so that
// they may be of any size, and a tablebase that is only a list of positions.

import { join } from "node:path";
import { PAWN } from "../../lib/kernel/codes.ts";
import { colorOf, roleOf } from "../../lib/kernel/packing.ts";
import { loadBoard } from "../../lib/rules/position.ts";
import { CHECKSUM_BYTES, makeChecksum } from "../../lib/tablebase/checksum.ts";
import { foldedFileOf, Indexer } from "../../lib/tablebase/indexing.ts";
import { Men, parseTableName } from "../../lib/tablebase/material.ts";
import type { Tablebase, TableFile, Wdl } from "../../lib/tablebase/mod.ts";
import { MAX_SUMMED_BYTES } from "../../lib/tablebase/table.ts";
import { Position } from "../../mod.ts";

/** The first symbols stand for the values, and the others for each pair of them. A code is a byte. */
const VALUES = 15;
const SYMBOLS = VALUES + VALUES ** 2;
const [BLOCK_SHIFT, SPACING_SHIFT] = [8, 10];
const BLOCK_VALUES = 2 << BLOCK_SHIFT;
const MAGIC = { w: [0x71, 0xe8, 0x23, 0x5d], z: [0xd7, 0x66, 0x0c, 0xa5] };
const IN_PLIES = 12;

const littleEndian = (value: number, length: number): number[] =>
  Array.from({ length }, (_, at) => Math.floor(value / 256 ** at) % 256);

const SYMBOL_BYTES = Array.from({ length: SYMBOLS }, (_, symbol) => {
  const [left, right] = symbol < VALUES
    ? [symbol, 0xfff]
    : [Math.floor(symbol / VALUES) - 1, symbol % VALUES];
  return littleEndian(left + right * 4096, 3);
}).flat();

/**
 * Makes a file such as `KRvK.rtbw`, with no two like men. It stores `values` for their FENs, in which
 * White has the name's first side, and elsewhere `rest`, for White and for Black to move. A table of
 * distances is for White to move.
 */
export function makeTable(
  path: string,
  rest: readonly number[],
  values: Readonly<Record<string, number>> = {},
): TableFile {
  const [name, suffix] = path.split(".rtb") as [string, "w" | "z"];
  const pieces = parseTableName(name)!.sort((a, b) => roleOf(a) - roleOf(b) || a - b);
  const pawnColors = new Set(pieces.filter((piece) => roleOf(piece) === PAWN).map(colorOf)).size;
  const places = pawnColors === 2 ? [0, 1] : [0];
  const files = pawnColors > 0 ? [0, 1, 2, 3] : [0];
  const sides = suffix === "w" && new Set(name.split("v")).size === 2 ? [0, 1] : [0];
  const parts = files.flatMap((file) =>
    sides.map((side) => {
      const indexer = new Indexer(pieces, places, file);
      const anchors = Math.ceil(indexer.size / 2 ** SPACING_SHIFT);
      const blocks = anchors * 2 ** SPACING_SHIFT / BLOCK_VALUES;
      return { side, indexer, anchors, blocks, stored: new Map<number, number>() };
    })
  );
  for (const [fen, value] of Object.entries(values)) {
    const position = Position.fromFen(fen);
    const men = new Men().read(loadBoard(position));
    const squares = Uint8Array.from(pieces, (piece) => men.squares[men.pieces.indexOf(piece)]);
    const file = pawnColors > 0 ? foldedFileOf(squares[0]) : 0;
    const { indexer, stored } = parts[file * sides.length + Number(position.turn === "black")];
    stored.set(indexer.indexOf(squares), value);
  }

  const header = [...MAGIC[suffix], sides.length - 1 + 2 * Math.sign(pawnColors)];
  header.push(...files.flatMap(() => [...places, ...pieces].map((half) => half * 17)));
  if (header.length % 2) header.push(0);
  for (const { blocks } of parts) {
    header.push(IN_PLIES, BLOCK_SHIFT, SPACING_SHIFT, 0, ...littleEndian(blocks, 4));
    header.push(8, 8, 0, 0, ...littleEndian(SYMBOLS, 2), ...SYMBOL_BYTES);
  }

  const runs: { end: number; byteAt(at: number): number }[] = [];
  const length = (): number => runs.at(-1)?.end ?? 0;
  const add = (size: number, byteAt: (at: number) => number): void => {
    const start = length();
    runs.push({ end: start + size, byteAt: (at) => byteAt(at - start) });
  };
  add(header.length, (at) => header[at]);
  for (const { anchors } of parts) {
    add(6 * anchors, (at) => littleEndian(2 * Math.floor(at / 6) + 1, 6)[at % 6]);
  }
  for (const { blocks } of parts) {
    add(2 * blocks, (at) => littleEndian(BLOCK_VALUES - 1, 2)[at % 2]);
  }
  add((64 - length() % 64) % 64, () => 0);
  for (const { blocks, stored, side } of parts) {
    const valueAt = (index: number): number => stored.get(index) ?? rest[side];
    add(blocks * 2 ** BLOCK_SHIFT, (at) => VALUES * (1 + valueAt(2 * at)) + valueAt(2 * at + 1));
  }
  add(CHECKSUM_BYTES, () => 0);
  const file: TableFile = {
    path,
    size: length,
    read: (bytes, offset) =>
      bytes.forEach((_, at) =>
        bytes[at] = runs.find(({ end }) => offset + at < end)!.byteAt(offset + at)
      ),
  };
  return length() > MAX_SUMMED_BYTES ? file : inMemory(path, withChecksum(readWhole(file)));
}

export function inMemory(path: string, bytes: Uint8Array): TableFile {
  return {
    path,
    size: () => bytes.length,
    read: (into, offset) => into.set(bytes.subarray(offset, offset + into.length)),
  };
}

/** Damage that is summed anew is left to the checks that a large file gets. */
export function withChecksum(bytes: Uint8Array): Uint8Array {
  bytes.set(makeChecksum(bytes.subarray(0, -CHECKSUM_BYTES)), bytes.length - CHECKSUM_BYTES);
  return bytes;
}

export function readWhole(file: TableFile): Uint8Array {
  const bytes = new Uint8Array(file.size());
  file.read(bytes, 0);
  return bytes;
}

export function saveTables(folder: string, files: readonly TableFile[]): void {
  for (const file of files) Deno.writeFileSync(join(folder, file.path), readWhole(file));
}

/** `dtzOf` gives the distance of any position of at most `maxMen`, from which its result follows. */
export function fakeTablebase(
  maxMen: number,
  dtzOf: (position: Position) => number | undefined,
): Tablebase {
  const probeDtz = (position: Position): number | undefined =>
    new Men().read(loadBoard(position)).count > maxMen ? undefined : dtzOf(position);
  return {
    maxMen,
    probeDtz,
    probeWdl(position) {
      const dtz = probeDtz(position);
      return dtz && Math.sign(dtz) * (Math.abs(dtz) > 100 ? 1 : 2) as Wdl;
    },
  };
}

/** Looks positions up by their board and side to move. All others are drawn. */
export function listedTablebase(maxMen: number, dtzs: Readonly<Record<string, number>>): Tablebase {
  return fakeTablebase(maxMen, (position) => dtzs[position.toFen().split(" ", 2).join(" ")] ?? 0);
}
