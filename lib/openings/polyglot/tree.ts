// Walks a book from one position, and grows the tree of what it finds.

import { ChessError } from "../../core/error.ts";
import { percentOf, withCommas } from "../../core/text.ts";
import type { Color, Move } from "../../core/types.ts";
import { added, type Draft, type GameNode, type GameRoot, leaf, NONE } from "../../game/tree.ts";
import { numberedLine } from "../../rules/notation.ts";
import { playRecorded, plyOf, type Position } from "../../rules/position.ts";
import { type BookMove, repliesInto, totalWeight } from "../book.ts";
import { listedMoves, PolyglotBook } from "../polyglot.ts";

/** With their comments, more than this would not fit in a game that can be read back. */
const MOST_MOVES = 300_000;
const MISTAKE = 2;

/** A position, at the one place in the tree where its moves are given. */
interface Visit {
  readonly position: Position;
  readonly node: Draft<GameRoot>;
  readonly depth: number;
  readonly via?: { readonly parent: Visit; readonly san: string };
}

function weightNote({ weight }: BookMove, moves: readonly BookMove[]): string {
  return weight === 0 ? "weight 0" : `weight ${weight}, ${percentOf(weight / totalWeight(moves))}`;
}

export class BookTree {
  readonly root: Draft<GameRoot> = { comments: NONE, children: NONE };
  /** How many of the book's own moves are in it. */
  reached = 0;

  readonly #book: PolyglotBook;
  readonly #start: Position;
  readonly #plies: number;
  readonly #visits = new Map<string, Visit>();
  readonly #sidesInBook = new Set<Color>();
  #pending: Visit[] = [];
  #size = 0;

  /** With `all`, it looks for ways into the book from every position, not only where that ends. */
  constructor(book: PolyglotBook, start: Position, plies: number, all: boolean) {
    [this.#book, this.#start, this.#plies] = [book, start, plies];
    this.#visit({ position: start, node: this.root, depth: 0 });
    // Breadth first, so that a position stands where it is first reached; and the book's own moves
    // before those that only lead into it.
    while (this.#pending.length > 0) {
      const visits = this.#pending;
      for (const visit of visits) this.#addOwnMoves(visit);
      this.#pending = [];
      for (const visit of visits) if (all || visit.node.children === NONE) this.#addReplies(visit);
    }
  }

  #visit(visit: Visit): void {
    this.#visits.set(PolyglotBook.key(visit.position), visit);
    if (visit.depth < this.#plies) this.#pending.push(visit);
  }

  #addOwnMoves(visit: Visit): void {
    const moves = listedMoves(this.#book, visit.position);
    for (const listed of moves) {
      const node = this.#add(
        visit,
        listed.move,
        moves.length > 1 ? [weightNote(listed, moves)] : [],
      );
      if (listed.weight === 0) node.glyphs = [MISTAKE];
      this.#sidesInBook.add(visit.position.turn);
    }
    this.reached += moves.length;
  }

  /** For a side whose moves the book does have, a mere transposition would be an invention. */
  #addReplies(visit: Visit): void {
    const { position } = visit;
    for (const move of repliesInto(this.#book, position)) {
      if (!this.#sidesInBook.has(position.turn)) this.#add(visit, move, []);
      else if (!this.#visitTo(position.play(move))) this.#add(visit, move, ["not in the book"]);
    }
  }

  #add(parent: Visit, given: Move, notes: string[]): Draft<GameNode> {
    if (++this.#size > MOST_MOVES) {
      const excess = `the tree would have more than ${withCommas(MOST_MOVES)} moves`;
      throw new ChessError("limit-exceeded", `${excess}; take fewer plies, or start further in`);
    }
    const { move, san, position } = playRecorded(parent.position, given);
    const node: Draft<GameNode> = leaf(move, san);
    parent.node.children = added(parent.node.children, node);
    const earlier = this.#visitTo(position);
    if (earlier) notes.push(`transposes to ${this.#lineTo(earlier)}`);
    else this.#visit({ position, node, depth: parent.depth + 1, via: { parent, san } });
    if (notes.length > 0) node.comments = [notes.join("; ")];
    return node;
  }

  #visitTo(position: Position): Visit | undefined {
    return this.#visits.get(PolyglotBook.key(position));
  }

  #lineTo(visit: Visit): string {
    const sans: string[] = [];
    for (let { via } = visit; via; via = via.parent.via) sans.push(via.san);
    return numberedLine(plyOf(this.#start), sans.reverse()) || "the start";
  }
}
