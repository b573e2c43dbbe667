import type { Color, Piece, Square } from "../core/types.ts";
import { piecesOf, sideOf } from "../kernel/memory.ts";
import { bitOf, squareAt, squaresIn } from "../kernel/packing.ts";
import { kernel } from "../kernel/wasm.ts";
import { colorCode, COLORS, roleCode, squareCode, SQUARES } from "./names.ts";
import { loadBoard, type Position } from "./position.ts";
import { squareMapper, type Symmetry } from "./symmetry.ts";

/**
 * A set of squares, as an immutable value. Its operations are named as those of `Set`, and it
 * iterates from a1 along the ranks to h8.
 *
 * @example
 * ```ts
 * import { Bitboard, Position } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const position = Position.initial().play("e4");
 * const occupied = Bitboard.pieces(position);
 * const seen = Bitboard.attacks({ color: "white", role: "bishop" }, "f1", occupied);
 * assert.deepEqual([...seen.difference(occupied)], ["e2", "d3", "c4", "b5", "a6"]);
 * ```
 */
export class Bitboard implements Iterable<Square> {
  private readonly bits: bigint;

  private constructor(bits: bigint) {
    this.bits = BigInt.asUintN(64, bits);
  }

  /** The set of the given squares; with none, the empty set. */
  static of(...squares: readonly Square[]): Bitboard {
    return new Bitboard(squares.reduce((bits, square) => bits | bitOf(squareCode(square)), 0n));
  }

  /** Where a position's pieces stand: all of them, or those of one colour, one role or both. */
  static pieces(position: Position, { color, role }: Partial<Piece> = {}): Bitboard {
    const colors = (color === undefined ? COLORS : [color]).map(colorCode);
    const board = loadBoard(position);
    let bits = 0n;
    for (const color of colors) {
      bits |= role === undefined ? sideOf(board, color) : piecesOf(board, roleCode(role), color);
    }
    return new Bitboard(bits);
  }

  /** The squares that a piece attacks from a square. A line ends on its first occupied square. */
  static attacks({ color, role }: Piece, from: Square, occupied?: Bitboard): Bitboard {
    const blockers = occupied ? occupied.bits : 0n;
    return new Bitboard(
      kernel.attacks(roleCode(role), colorCode(color), squareCode(from), blockers),
    );
  }

  /** The pieces of a side that attack or defend a square, pinned or not. */
  static attackers(position: Position, square: Square, by: Color): Bitboard {
    return new Bitboard(kernel.attackersOf(loadBoard(position), squareCode(square), colorCode(by)));
  }

  /** How many squares it holds. */
  get size(): number {
    return squaresIn(this.bits).length;
  }

  /** Whether it holds a square. */
  has(square: Square): boolean {
    return (this.bits & bitOf(squareCode(square))) !== 0n;
  }

  /** The squares that are in either. */
  union(other: Bitboard): Bitboard {
    return new Bitboard(this.bits | other.bits);
  }

  /** The squares that are in both. */
  intersection(other: Bitboard): Bitboard {
    return new Bitboard(this.bits & other.bits);
  }

  /** The squares that are in this one and not in the other. */
  difference(other: Bitboard): Bitboard {
    return new Bitboard(this.bits & ~other.bits);
  }

  /** The squares that are in just one of the two. */
  symmetricDifference(other: Bitboard): Bitboard {
    return new Bitboard(this.bits ^ other.bits);
  }

  /** The rest of the board. */
  complement(): Bitboard {
    return new Bitboard(~this.bits);
  }

  /** Whether the two hold the same squares. */
  equals(other: Bitboard): boolean {
    return this.bits === other.bits;
  }

  /** Whether the other holds every square of this one. */
  isSubsetOf(other: Bitboard): boolean {
    return (this.bits & ~other.bits) === 0n;
  }

  /** Whether the two share no square. */
  isDisjointFrom(other: Bitboard): boolean {
    return (this.bits & other.bits) === 0n;
  }

  /** The same pattern on a flipped or turned board. */
  transform(symmetry: Symmetry): Bitboard {
    return Bitboard.of(...[...this].map(squareMapper(symmetry)));
  }

  /** Its squares, from a1 along the ranks to h8. */
  *[Symbol.iterator](): IterableIterator<Square> {
    for (const square of squaresIn(this.bits)) yield SQUARES[square];
  }

  /** A drawing in eight lines, as White sees the board: `x` for its squares and `.` for others. */
  toString(): string {
    const marks = SQUARES.map((square) => this.has(square) ? "x" : ".");
    return [7, 6, 5, 4, 3, 2, 1, 0]
      .map((rank) => marks.slice(squareAt(0, rank), squareAt(8, rank)).join(" "))
      .join("\n");
  }

  /** In JSON a bitboard is the list of its squares. */
  toJSON(): Square[] {
    return [...this];
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `Bitboard(${[...this].join(" ")})`;
  }
}
