// One Syzygy file: its header, and what it stores for a placement of men. docs/tablebases.md
// describes the format. What is stored is not always the truth, which `syzygy.ts` finds.

import { BLACK, COLOR_SHIFT, PAWN, WHITE } from "../kernel/codes.ts";
import { colorOf, roleOf } from "../kernel/packing.ts";
import { CHECKSUM_BYTES, makeChecksum } from "./checksum.ts";
import { PackedValues } from "./compression.ts";
import { foldedFileOf, Indexer, isIndexOrder, precedenceOf, RANK_MIRROR } from "./indexing.ts";
import { materialOf, MAX_MEN, type Men, swapColors } from "./material.ts";
import { Cursor, damageError, type PageCache, type TableFile } from "./reading.ts";

export type Metric = "wdl" | "dtz";

const MAGIC: Readonly<Record<Metric, string>> = { wdl: "113,232,35,93", dtz: "215,102,12,165" };
const FILE_ALIGNMENT = 64;
/** Much of so small a file is its header, whose damage nothing but the checksum would show. */
export const MAX_SUMMED_BYTES = 64 << 10;
const COLOR_BIT = 1 << COLOR_SHIFT;

/** The flags of a part. All but the last are for distances only. */
const BLACK_TO_MOVE = 1;
const HAS_MAPS = 2;
const WINS_IN_PLIES = 4;
const LOSSES_IN_PLIES = 8;
const HAS_WIDE_MAPS = 16;
const IS_CONSTANT = 128;

/** The results that a part's maps are for, in their order. */
const MAPPED_RESULTS = [2, -2, 1, -1];

/** How a part numbers its positions: those with one side to move, and the leading pawn on one file. */
interface Layout {
  readonly pieces: readonly number[];
  readonly indexer: Indexer;
}

interface Part extends Layout {
  readonly flags: number;
  readonly values: PackedValues | number;
  /** For each result, the distance that each value stands for. */
  maps?: readonly ArrayLike<number>[];
}

const squares = new Uint8Array(MAX_MEN);

export class Table {
  readonly #file: TableFile;
  /** By the leading pawn's file, and then by the side to move. */
  readonly #parts: readonly (readonly Part[])[];
  /** The material as the file has it, whose colours may be the reverse of its name's. */
  readonly #material: number;
  readonly #isSymmetric: boolean;

  /**
   * Reads the header. `pieces` are those that the file is named for.
   *
   * @throws {ChessError} if it is damaged, as each look-up does
   */
  constructor(file: TableFile, metric: Metric, pieces: readonly number[], cache: PageCache) {
    const size = file.size();
    const cursor = new Cursor(file, size - CHECKSUM_BYTES);
    if (cursor.bytes(4).join() !== MAGIC[metric]) {
      throw damageError(file, "it does not begin as a Syzygy table of its kind does");
    }
    if (size % FILE_ALIGNMENT !== CHECKSUM_BYTES) {
      throw damageError(file, "it is cut short, or has bytes added");
    }
    // The next byte says whether there are pawns and whether the sides differ, as the name does.
    cursor.skip(1);
    this.#file = file;
    this.#isSymmetric = materialOf(pieces) === swapColors(materialOf(pieces));
    const layouts = readLayouts(cursor, pieces, metric === "wdl" && !this.#isSymmetric ? 2 : 1);
    this.#material = materialOf(layouts[0][0].pieces);
    this.#parts = layouts.map((sides) => sides.map((layout) => readPart(cursor, layout, metric)));
    const parts = this.#parts.flat();
    for (const part of parts) {
      if (metric === "dtz" && part.flags & HAS_MAPS) part.maps = readMaps(cursor, part.flags);
    }
    cursor.align(2);
    const packed = parts.map(({ values }) => values).filter((values) => typeof values === "object");
    PackedValues.locate(packed, cursor, cache);
    if (size <= MAX_SUMMED_BYTES) verifyChecksum(file, size);
  }

  /** From -2 for a loss to 2 for a win. */
  readWdl(men: Men, turn: number): number {
    const isSwapped = this.#isSwapped(men, turn);
    const part = this.#findParts(men, isSwapped)[turn ^ Number(isSwapped)];
    const value = readValue(part, men, isSwapped);
    if (value > 4) throw damageError(this.#file, "it holds a value that is no result");
    return value - 2;
  }

  /**
   * The plies to zeroing beyond the least that the result allows. Returns undefined when the table
   * is for the other side to move.
   */
  readDtz(men: Men, turn: number, wdl: number): number | undefined {
    const isSwapped = this.#isSwapped(men, turn);
    const [part] = this.#findParts(men, isSwapped);
    const storedTurn = part.flags & BLACK_TO_MOVE ? BLACK : WHITE;
    if (!this.#isSymmetric && storedTurn !== (turn ^ Number(isSwapped))) return undefined;
    const value = readValue(part, men, isSwapped);
    const distance = part.maps ? part.maps[MAPPED_RESULTS.indexOf(wdl)][value] : value;
    if (distance === undefined) throw damageError(this.#file, "it holds a value with no distance");
    const pliesFlag = wdl === 2 ? WINS_IN_PLIES : wdl === -2 ? LOSSES_IN_PLIES : 0;
    return part.flags & pliesFlag ? distance : 2 * distance;
  }

  /** Whether the board must be seen with its colours exchanged. */
  #isSwapped(men: Men, turn: number): boolean {
    return this.#isSymmetric ? turn === BLACK : men.material !== this.#material;
  }

  #findParts(men: Men, isSwapped: boolean): readonly Part[] {
    if (this.#parts.length === 1) return this.#parts[0];
    placeMen(this.#parts[0][0].pieces, men, isSwapped);
    return this.#parts[foldedFileOf(squares[0])];
  }
}

function verifyChecksum(file: TableFile, size: number): void {
  const cursor = new Cursor(file, size);
  const sum = makeChecksum(cursor.bytes(size - CHECKSUM_BYTES));
  if (sum.join() !== cursor.bytes(CHECKSUM_BYTES).join()) {
    throw damageError(file, "its checksum is wrong");
  }
}

/** Puts the men's squares into `squares`, in a part's order and with the leading pawn first. */
function placeMen(pieces: readonly number[], men: Men, isSwapped: boolean): void {
  for (let slot = 0; slot < pieces.length;) {
    const piece = pieces[slot] ^ (isSwapped ? COLOR_BIT : 0);
    for (let at = 0; at < men.count; at++) {
      if (men.pieces[at] === piece) {
        squares[slot++] = men.squares[at] ^ (isSwapped ? RANK_MIRROR : 0);
      }
    }
  }
  for (let slot = 1; pieces[slot] === pieces[0]; slot++) {
    const square = squares[slot];
    if (precedenceOf(square) < precedenceOf(squares[0])) continue;
    squares[slot] = squares[0];
    squares[0] = square;
  }
}

function readValue({ pieces, indexer, values }: Part, men: Men, isSwapped: boolean): number {
  if (typeof values === "number") return values;
  placeMen(pieces, men, isSwapped);
  return values.at(indexer.indexOf(squares));
}

/** Each byte has White to move in its low half, and Black in its high one. */
function readLayouts(cursor: Cursor, named: readonly number[], sides: number): Layout[][] {
  const pawnColors = new Set(named.filter((piece) => roleOf(piece) === PAWN).map(colorOf)).size;
  const placeCount = Math.max(pawnColors, 1);
  const sorted = (pieces: readonly number[]): string => pieces.toSorted().join();
  let allowed = [named, named.map((piece) => piece ^ COLOR_BIT)].map(sorted);
  const layouts = Array.from({ length: pawnColors > 0 ? 4 : 1 }, (_, file) => {
    const bytes = cursor.bytes(placeCount + named.length);
    return Array.from({ length: sides }, (_, side): Layout => {
      const halves = Array.from(bytes, (byte) => (byte >> (4 * side)) & 0xf);
      const pieces = halves.slice(placeCount);
      const indexer = allowed.includes(sorted(pieces)) && isIndexOrder(pieces) &&
        new Indexer(pieces, halves.slice(0, placeCount), file);
      if (!indexer || !indexer.size) throw damageError(cursor.file, "its men do not fit its name");
      allowed = [sorted(pieces)];
      return { pieces, indexer };
    });
  });
  cursor.align(2);
  return layouts;
}

function readPart(cursor: Cursor, layout: Layout, metric: Metric): Part {
  const [flags] = cursor.bytes(1);
  if (!(flags & IS_CONSTANT)) {
    return { ...layout, flags, values: new PackedValues(cursor, layout.indexer.size) };
  }
  const [value] = cursor.bytes(1);
  return { ...layout, flags, values: metric === "wdl" ? value : 0 };
}

function readMaps(cursor: Cursor, flags: number): ArrayLike<number>[] {
  if (!(flags & HAS_WIDE_MAPS)) return MAPPED_RESULTS.map(() => cursor.bytes(cursor.bytes(1)[0]));
  cursor.align(2);
  return MAPPED_RESULTS.map(() => cursor.words(cursor.words(1)[0]));
}
