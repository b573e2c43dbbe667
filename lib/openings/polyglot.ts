// A Polyglot book is a list of 16-byte entries (polyglot/entry.ts), sorted by a key of the position
// (polyglot/key.ts). `PolyglotBook` lays its edits over a read-only table of them
// (polyglot/table.ts).

import { requireInteger } from "../core/error.ts";
import type { Move } from "../core/types.ts";
import { NO_MOVE } from "../kernel/codes.ts";
import { codeToMove } from "../rules/moves.ts";
import { loadBoard, type Position, requireLegalMove } from "../rules/position.ts";
import { type Book, type BookMove, heaviestFirst } from "./book.ts";
import { decodeLegalMove, encodeMove, HEADER_KEY, MAX_WEIGHT } from "./polyglot/entry.ts";
import { polyglotKey } from "./polyglot/key.ts";
import {
  type EntryGroup,
  EntryTable,
  memoryStorage,
  packGroups,
  zipByKey,
} from "./polyglot/table.ts";

/** Internal: makes a book that reads from a table. */
export let bookFromTable: (table: EntryTable) => PolyglotBook;
/** Internal: yields all of a book's entries, edits included, in the order of their keys. */
export let readEntryGroups: (book: PolyglotBook) => Iterable<EntryGroup>;
/** Internal: returns a position's legal book moves, those of weight 0 included. */
export let listAllMoves: (book: PolyglotBook, position: Position) => BookMove[];

/**
 * An opening book in the Polyglot format, which most engines and chess programs read. Edits are
 * kept in memory, and never touch the bytes or the file that it came from.
 *
 * @example
 * ```ts
 * import { Position } from "@tabiya/chess";
 * import { PolyglotBook } from "@tabiya/chess/openings";
 * import assert from "node:assert/strict";
 *
 * const start = Position.initial();
 * const book = new PolyglotBook().set(start, "d4", 1).set(start, "e4", 3);
 * assert.deepEqual(book.moves(start)[0], { move: { from: "e2", to: "e4" }, weight: 3 });
 * ```
 */
export class PolyglotBook implements Book {
  #table: EntryTable;
  /** The entries that replace the table's for a key. An empty group deletes the position. */
  readonly #edits = new Map<bigint, EntryGroup>();

  static {
    bookFromTable = (table) => {
      const book = new PolyglotBook();
      book.#table = table;
      return book;
    };
    readEntryGroups = (book) => book.#groups();
    listAllMoves = (book, position) => book.#listMoves(position);
  }

  /**
   * The book in a `.bin` file's bytes, which are not copied; or an empty one.
   *
   * @throws {ChessError} `invalid-data` if they are no book
   */
  constructor(bytes: Uint8Array = new Uint8Array()) {
    this.#table = new EntryTable(memoryStorage(bytes));
  }

  /** The format's 64-bit key for a position, in 16 hexadecimal digits. */
  static key(position: Position): string {
    return polyglotKey(loadBoard(position)).toString(16).padStart(16, "0");
  }

  /**
   * Whether its entries came in the order that the format asks for. All are found here in any case,
   * but other programs miss some of an unsorted book. `bytes` gives them sorted.
   */
  get isSorted(): boolean {
    return this.#table.isSorted;
  }

  /** How many moves it holds, in all its positions. */
  get size(): number {
    let size = this.#table.size - this.#table.find(HEADER_KEY).length;
    for (const [key, group] of this.#edits) size += group.length - this.#table.find(key).length;
    return size;
  }

  /** The moves of a position, the heaviest first. Illegal ones, and those of weight 0, are left out. */
  moves(position: Position): BookMove[] {
    return this.#listMoves(position).filter(({ weight }) => weight > 0);
  }

  /**
   * Adds a move, or changes its weight: a whole number up to 65,535. With 0 it stays in the file,
   * but is never played.
   *
   * @throws {ChessError} if the move is illegal or the weight is out of range
   */
  set(position: Position, move: Move | string, weight: number): this {
    requireInteger("a weight", weight, 0, MAX_WEIGHT);
    const { key, code, same, others } = this.#locate(position, move);
    const entry = { key, move: code, weight, learn: same[0]?.learn ?? 0 };
    this.#edits.set(key, [...others, entry].sort(heaviestFirst));
    return this;
  }

  /**
   * Removes a move, and tells whether it was there. The positions after it stay.
   *
   * @throws {ChessError} if the move is illegal
   */
  delete(position: Position, move: Move | string): boolean {
    const { key, same, others } = this.#locate(position, move);
    this.#edits.set(key, others);
    return same.length > 0;
  }

  /** The bytes of a `.bin` file with the edits in it, a piece at a time, as `writeFile` takes them. */
  bytes(): Iterable<Uint8Array> {
    return packGroups(this.#groups());
  }

  /** Lets go of the file, if `openBook` has kept one open. */
  close(): void {
    this.#table.close();
  }

  /** Closes the book at the end of a `using` block. */
  [Symbol.dispose](): void {
    this.close();
  }

  #find(key: bigint): EntryGroup {
    return key === HEADER_KEY ? [] : this.#edits.get(key) ?? this.#table.find(key);
  }

  #listMoves(position: Position): BookMove[] {
    const board = loadBoard(position);
    const weights = new Map<number, number>();
    for (const entry of this.#find(polyglotKey(board))) {
      const move = decodeLegalMove(board, entry.move);
      if (move !== NO_MOVE) weights.set(move, (weights.get(move) ?? 0) + entry.weight);
    }
    return [...weights]
      .map(([move, weight]) => ({ move: codeToMove(board, move, position.chess960), weight }))
      .sort(heaviestFirst);
  }

  #locate(position: Position, given: Move | string) {
    const board = loadBoard(position);
    const [key, move] = [polyglotKey(board), requireLegalMove(board, given)];
    const entries = this.#find(key);
    const same = entries.filter((entry) => decodeLegalMove(board, entry.move) === move);
    const others = entries.filter((entry) => !same.includes(entry));
    return { key, code: encodeMove(move), same, others };
  }

  *#groups(): Generator<EntryGroup> {
    if (this.#edits.size === 0) return yield* this.#table.groups();
    const edited = [...this.#edits.values()].filter((group) => group.length > 0)
      .sort(([a], [b]) => a.key < b.key ? -1 : 1);
    for (const [first] of zipByKey([edited, this.#table.groups()])) {
      const group = this.#edits.get(first[0].key) ?? first;
      if (group.length > 0) yield group;
    }
  }
}
