// Exports a book as a game with variations, by searching it breadth first from one position.

import { ChessError, requireInteger } from "../../core/error.ts";
import { formatPercent, withCommas } from "../../core/format.ts";
import type { Color, Move } from "../../core/types.ts";
import { Game, gameFromTree } from "../../game/game.ts";
import {
  addToList,
  EMPTY_LIST,
  type GameNode,
  type GameRoot,
  leafNode,
  type Mutable,
} from "../../game/tree.ts";
import { formatNumberedLine } from "../../rules/notation.ts";
import { playWithSan, type Position, positionPly } from "../../rules/position.ts";
import { type BookMove, findMovesIntoBook, totalWeight } from "../book.ts";
import { listAllMoves, PolyglotBook } from "../polyglot.ts";

/** What part of a book to export. */
export interface ExportBookOptions {
  /** Only what follows this game's current position. The tree begins with the moves up to it. */
  readonly after?: Game;
  /** Only so many plies of the book. */
  readonly depth?: number;
  /** Also the positions that only a move outside the book leads to. */
  readonly all?: boolean;
}

/**
 * A book as one game with variations, the heaviest move first, and how many of the book's moves
 * that `reached`. Each position has its moves once: a line that comes to it again ends in a comment.
 * Where the book holds one side's moves only, the other's are those that lead into it.
 *
 * @throws {ChessError} `invalid-data` if the book has no move there; `limit-exceeded`
 */
export function exportBook(
  book: PolyglotBook,
  { after = Game.start(), depth, all = false }: ExportBookOptions = {},
): { readonly game: Game; readonly reached: number } {
  if (depth !== undefined) requireInteger("depth", depth, 1, Infinity);
  const { root, reached } = new BookTree(book, after.position, depth ?? Infinity, all);
  let { children } = root;
  if (children.length === 0) {
    throw new ChessError("invalid-data", `the book has no move from ${after.position.toFen()}`);
  }
  for (let game = after; game.node; game = game.back()!) {
    children = [{ ...leafNode(game.node.move, game.node.san), children }];
  }
  return { game: gameFromTree(after.start, {}, { comments: EMPTY_LIST, children }), reached };
}

/** More moves than this, with their comments, would not fit in a game that can be read back. */
const MAX_EXPORTED_MOVES = 300_000;
const MISTAKE_GLYPH = 2;

/** A position, at the one place in the tree where its moves are given. */
interface BookPosition {
  readonly position: Position;
  readonly node: Mutable<GameRoot>;
  readonly depth: number;
  readonly via?: { readonly parent: BookPosition; readonly san: string };
}

function describeWeight({ weight }: BookMove, moves: readonly BookMove[]): string {
  return weight === 0
    ? "weight 0"
    : `weight ${weight}, ${formatPercent(weight / totalWeight(moves))}`;
}

class BookTree {
  readonly root: Mutable<GameRoot> = { comments: EMPTY_LIST, children: EMPTY_LIST };
  /** How many of the book's own moves are in it. */
  reached = 0;

  readonly #book: PolyglotBook;
  readonly #start: Position;
  readonly #plies: number;
  readonly #positions = new Map<string, BookPosition>();
  readonly #sidesInBook = new Set<Color>();
  #pending: BookPosition[] = [];
  #size = 0;

  /**
   * With `all`, moves into the book are sought in every position, and not only where it has no
   * move.
   */
  constructor(book: PolyglotBook, start: Position, plies: number, all: boolean) {
    [this.#book, this.#start, this.#plies] = [book, start, plies];
    this.#enqueue({ position: start, node: this.root, depth: 0 });
    // The search is breadth first, so that a position stands where it is first reached. The book's
    // own moves come before those that only lead into it.
    while (this.#pending.length > 0) {
      const level = this.#pending;
      for (const at of level) this.#addOwnMoves(at);
      this.#pending = [];
      for (const at of level) {
        if (all || at.node.children === EMPTY_LIST) this.#addMovesIntoBook(at);
      }
    }
  }

  #enqueue(at: BookPosition): void {
    this.#positions.set(PolyglotBook.key(at.position), at);
    if (at.depth < this.#plies) this.#pending.push(at);
  }

  #addOwnMoves(at: BookPosition): void {
    const moves = listAllMoves(this.#book, at.position);
    for (const listed of moves) {
      const node = this.#add(
        at,
        listed.move,
        moves.length > 1 ? [describeWeight(listed, moves)] : [],
      );
      if (listed.weight === 0) node.glyphs = [MISTAKE_GLYPH];
      this.#sidesInBook.add(at.position.turn);
    }
    this.reached += moves.length;
  }

  /**
   * Adds the moves that lead into the book. If the book has moves for this side, one that merely
   * transposes is left out, because the book does not recommend it.
   */
  #addMovesIntoBook(at: BookPosition): void {
    const { position } = at;
    for (const move of findMovesIntoBook(this.#book, position)) {
      if (!this.#sidesInBook.has(position.turn)) this.#add(at, move, []);
      else if (!this.#find(position.play(move))) this.#add(at, move, ["not in the book"]);
    }
  }

  #add(parent: BookPosition, given: Move, notes: string[]): Mutable<GameNode> {
    if (++this.#size > MAX_EXPORTED_MOVES) {
      const excess = `the tree would have more than ${withCommas(MAX_EXPORTED_MOVES)} moves`;
      throw new ChessError("limit-exceeded", `${excess}; take fewer plies, or start further in`);
    }
    const { move, san, position } = playWithSan(parent.position, given);
    const node: Mutable<GameNode> = leafNode(move, san);
    parent.node.children = addToList(parent.node.children, node);
    const earlier = this.#find(position);
    if (earlier) notes.push(`transposes to ${this.#lineTo(earlier)}`);
    else this.#enqueue({ position, node, depth: parent.depth + 1, via: { parent, san } });
    if (notes.length > 0) node.comments = [notes.join("; ")];
    return node;
  }

  #find(position: Position): BookPosition | undefined {
    return this.#positions.get(PolyglotBook.key(position));
  }

  #lineTo(at: BookPosition): string {
    const sans: string[] = [];
    for (let { via } = at; via; via = via.parent.via) sans.push(via.san);
    return formatNumberedLine(positionPly(this.#start), sans.reverse()) || "the start";
  }
}
