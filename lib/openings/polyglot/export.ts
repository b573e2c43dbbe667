import { ChessError, requireInteger } from "../../core/error.ts";
import { Game, gameOf } from "../../game/game.ts";
import { leaf, NONE } from "../../game/tree.ts";
import type { PolyglotBook } from "../polyglot.ts";
import { BookTree } from "./tree.ts";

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
    children = [{ ...leaf(game.node.move, game.node.san), children }];
  }
  return { game: gameOf(after.start, {}, { comments: NONE, children }), reached };
}
