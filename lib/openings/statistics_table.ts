// Move counts by position, as columns of small numbers. Positions are not stored: they are listed
// depth first from the start, and reading plays the moves to find them.

import { pause } from "../core/pause.ts";
import { reserveBoard, restore, save, shortKeyOf, type Snapshot } from "../kernel/memory.ts";
import { kernel } from "../kernel/wasm.ts";
import { Position, snapshotOf } from "../rules/position.ts";

export interface Columns<Column = Uint32Array> {
  /** For each position, how many moves it has. */
  readonly sizes: Column;
  /** For each move, the kernel's code. */
  readonly moves: Column;
  /** For each move, 1 if the position after it is listed below this one. */
  readonly opens: Column;
  /** For each move, White's wins, the draws and Black's wins. */
  readonly results: Column;
}

/** Where a position's moves lie in the columns. */
interface Range {
  readonly start: number;
  readonly end: number;
}

const MORE = 0x80;
/** A few milliseconds of work. */
const POSITIONS_A_SLICE = 4096;
const before = reserveBoard();
const after = reserveBoard();

/** Each column's length and then its numbers, seven bits to a byte. */
export function packColumns({ sizes, moves, opens, results }: Columns<number[]>): Uint8Array {
  const bytes: number[] = [];
  for (let number of [sizes, moves, opens, results].flatMap((all) => [all.length, ...all])) {
    for (; number >= MORE; number >>>= 7) bytes.push(number % MORE + MORE);
    bytes.push(number);
  }
  return Uint8Array.from(bytes);
}

export function unpackColumns(bytes: Uint8Array): Columns {
  let at = 0;
  function next(): number {
    let number = 0;
    let shift = 0;
    for (; bytes[at] >= MORE; shift += 7) number |= (bytes[at++] - MORE) << shift;
    return number | (bytes[at++] << shift);
  }
  function column(): Uint32Array {
    const numbers = new Uint32Array(next());
    for (let index = 0; index < numbers.length; index++) numbers[index] = next();
    return numbers;
  }
  return { sizes: column(), moves: column(), opens: column(), results: column() };
}

/** Finds a position's moves by its short key. Unlike a `Map`, it allocates nothing for each. */
export class Directory {
  readonly #keys: Float64Array;
  readonly #starts: Uint32Array;
  readonly #sizes: Uint8Array;

  private constructor(positions: number) {
    const slots = 2 ** Math.ceil(Math.log2(positions * 1.5));
    this.#keys = new Float64Array(slots);
    this.#starts = new Uint32Array(slots);
    this.#sizes = new Uint8Array(slots);
  }

  /** In slices, so that a screen takes keys meanwhile. */
  static async of({ sizes, moves, opens }: Columns): Promise<Directory> {
    const directory = new Directory(sizes.length);
    const waiting: { from: Snapshot; move: number }[] = [];
    restore(after, snapshotOf(Position.initial()));
    for (let index = 0, start = 0; index < sizes.length; start += sizes[index++]) {
      directory.#add(shortKeyOf(after), start, sizes[index]);
      let from: Snapshot | undefined;
      for (let at = start; at < start + sizes[index]; at++) {
        if (opens[at]) waiting.push({ from: from ??= save(after), move: moves[at] });
      }
      const next = waiting.pop();
      if (!next) break;
      if (index % POSITIONS_A_SLICE === 0) await pause(undefined);
      restore(before, next.from);
      kernel.play(before, next.move, after);
    }
    return directory;
  }

  /** An empty range for a position that is not listed. */
  rangeOf(key: number): Range {
    const slot = this.#slotOf(key);
    return { start: this.#starts[slot], end: this.#starts[slot] + this.#sizes[slot] };
  }

  #add(key: number, start: number, size: number): void {
    const slot = this.#slotOf(key);
    this.#keys[slot] = key;
    this.#starts[slot] = start;
    this.#sizes[slot] = size;
  }

  #slotOf(key: number): number {
    const mask = this.#keys.length - 1;
    let slot = key & mask;
    while (this.#sizes[slot] > 0 && this.#keys[slot] !== key) slot = (slot + 1) & mask;
    return slot;
  }
}
