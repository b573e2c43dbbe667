// A book as a tree of variations.

import { ChessError, requireInteger } from "../../core/error.ts";
import { withCommas } from "../../core/text.ts";
import type { Color, Move } from "../../core/types.ts";
import { Game, gameOf } from "../../game/game.ts";
import { added, type Draft, type GameNode, type GameRoot, leaf, NONE } from "../../game/tree.ts";
import { numberedLine } from "../../rules/notation.ts";
import { playRecorded, plyOf, type Position } from "../../rules/position.ts";
import { type BookMove, percentOf, repliesInto, totalWeight } from "../book.ts";
import { listedMoves, PolyglotBook } from "../polyglot.ts";

/** What part of a book to export. */
export interface ExportBookOptions {
  /** Only what follows this game's current position. The tree begins with the moves up to it. */
  readonly after?: Game;
  /** Only so many plies of the book. */
  readonly plies?: number;
}

/** With their comments, more than this would not fit in a game that can be read back. */
const MOST_MOVES = 400_000;
const MISTAKE = 2;

/** A position, at the one place in the tree where its moves are given. */
interface Visit {
  readonly position: Position;
  readonly node: Draft<GameRoot>;
  readonly depth: number;
  readonly via?: { readonly parent: Visit; readonly san: string };
}

class TreeGrower {
  readonly root: Draft<GameRoot> = { comments: NONE, children: NONE };

  readonly #book: PolyglotBook;
  readonly #start: Position;
  readonly #plies: number;
  readonly #visits = new Map<string, Visit>();
  readonly #sidesInBook = new Set<Color>();
  #pending: Visit[] = [];
  #size = 0;

  constructor(book: PolyglotBook, start: Position, plies: number) {
    [this.#book, this.#start, this.#plies] = [book, start, plies];
    this.#visit({ position: start, node: this.root, depth: 0 });
    // Breadth first, so that a position stands where it is first reached; and the book's own moves
    // before those that only lead into it.
    while (this.#pending.length > 0) {
      const ends: Visit[] = [];
      for (const visit of this.#pending) if (!this.#addOwnMoves(visit)) ends.push(visit);
      this.#pending = [];
      for (const visit of ends) this.#addReplies(visit);
    }
  }

  #visit(visit: Visit): void {
    this.#visits.set(PolyglotBook.key(visit.position), visit);
    if (visit.depth < this.#plies) this.#pending.push(visit);
  }

  /** Returns whether there were any. */
  #addOwnMoves(visit: Visit): boolean {
    const moves = listedMoves(this.#book, visit.position);
    for (const listed of moves) {
      const node = this.#add(visit, listed.move);
      if (listed.weight === 0) node.glyphs = [MISTAKE];
      if (moves.length > 1) node.comments = [weightNote(listed, moves), ...node.comments];
    }
    if (moves.length > 0) this.#sidesInBook.add(visit.position.turn);
    return moves.length > 0;
  }

  /** For a side whose moves the book does have, a mere transposition would be an invention. */
  #addReplies(visit: Visit): void {
    const { position } = visit;
    for (const move of repliesInto(this.#book, position)) {
      const isKnown = this.#visits.has(PolyglotBook.key(position.play(move)));
      if (!isKnown || !this.#sidesInBook.has(position.turn)) this.#add(visit, move);
    }
  }

  #add(parent: Visit, given: Move): Draft<GameNode> {
    if (++this.#size > MOST_MOVES) {
      const excess = `the tree would have more than ${withCommas(MOST_MOVES)} moves`;
      throw new ChessError("limit-exceeded", `${excess}; take fewer plies, or start further in`);
    }
    const { move, san, position } = playRecorded(parent.position, given);
    const node: Draft<GameNode> = leaf(move, san);
    parent.node.children = added(parent.node.children, node);
    const earlier = this.#visits.get(PolyglotBook.key(position));
    if (!earlier) this.#visit({ position, node, depth: parent.depth + 1, via: { parent, san } });
    else node.comments = [`transposes to ${this.#lineTo(earlier)}`];
    return node;
  }

  #lineTo(visit: Visit): string {
    const sans: string[] = [];
    for (let { via } = visit; via; via = via.parent.via) sans.push(via.san);
    return numberedLine(plyOf(this.#start), sans.reverse()) || "the start";
  }
}

function weightNote({ weight }: BookMove, moves: readonly BookMove[]): string {
  return weight === 0 ? "weight 0" : `weight ${weight}, ${percentOf(weight / totalWeight(moves))}`;
}

/**
 * A book as one game with variations, the heaviest move first. Each position has its moves once: a
 * line that comes to it again ends in a comment. Where the book holds one side's moves only, the
 * other's are those that lead into it.
 *
 * @throws {ChessError} `invalid-data` if the book has no move there; `limit-exceeded`
 */
export function exportBook(book: PolyglotBook, options: ExportBookOptions = {}): Game {
  const { after = Game.start(), plies } = options;
  if (plies !== undefined) requireInteger("plies", plies, 1, Infinity);
  let { children } = new TreeGrower(book, after.position, plies ?? Infinity).root;
  if (children.length === 0) {
    throw new ChessError("invalid-data", `the book has no move from ${after.position.toFen()}`);
  }
  for (let game = after; game.node; game = game.back()!) {
    children = [{ ...leaf(game.node.move, game.node.san), children }];
  }
  return gameOf(after.start, {}, { comments: NONE, children });
}
