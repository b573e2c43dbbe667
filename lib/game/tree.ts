// The nodes of a game, as plain data, and what builds and orders them. walk.ts has the general
// walk. Nothing here recurses, because a file chooses how deep a tree is.

import type { Move } from "../core/types.ts";
import type { Position } from "../rules/position.ts";
import type { Layout } from "./layout.ts";

/** What a game's start and its moves have in common: a place from which play goes on. */
export interface GameRoot {
  /** The comments that follow the move, or that open the game. `parseComment` reads their commands. */
  readonly comments: readonly string[];
  /** The continuations: the main one first, then its variations. */
  readonly children: readonly GameNode[];
  /** Where the text was written in an unusual way, what `makePgn` needs to write it so again. */
  readonly layout?: Layout;
}

/** A move in a game, with its annotations and everything that follows it. */
export interface GameNode extends GameRoot {
  /** `null` is a null move. */
  readonly move: Move | null;
  /** The move in SAN, with its `+` or `#`; `--` for a null move. */
  readonly san: string;
  /** Numeric annotation glyphs: 1 is `!`, 2 is `?`, and so on. */
  readonly glyphs: readonly number[];
  /** The comments that lead in to the move. */
  readonly commentsBefore: readonly string[];
}

/** Every empty list in every tree is this one, which saves memory. */
export const EMPTY_LIST: readonly never[] = Object.freeze([]);

export const EMPTY_ROOT: GameRoot = Object.freeze({ comments: EMPTY_LIST, children: EMPTY_LIST });

export function leafNode(move: Move | null, san: string): GameNode {
  return {
    move,
    san,
    glyphs: EMPTY_LIST,
    commentsBefore: EMPTY_LIST,
    comments: EMPTY_LIST,
    children: EMPTY_LIST,
  };
}

/** Returns the position after a node's move, given the position before it. */
export function playNode(position: Position, { move }: GameNode): Position {
  return move ? position.play(move) : position.pass();
}

/** A node of a tree that is still being built, and that nobody else has seen. */
export type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/**
 * Inserts into a mutable node's list. The caller must store the result, which may be a new list.
 */
export function addToList<T>(
  list: readonly T[],
  item: T,
  index: number = list.length,
): readonly T[] {
  if (list === EMPTY_LIST) return [item];
  (list as T[]).splice(index, 0, item);
  return list;
}

/** A move with its ply from 0, or the opening or closing of a variation. */
type TextStep = { readonly node: GameNode; readonly ply: number } | "open" | "close";

/** Yields a tree in PGN's order: a move, its alternatives each to its end, then what follows it. */
export function* inTextOrder(root: GameRoot): Generator<TextStep, undefined> {
  const pending: (TextStep | { readonly after: GameRoot; readonly ply: number })[] = [{
    after: root,
    ply: 0,
  }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (typeof next === "string" || "node" in next) {
      yield next;
      continue;
    }
    let { after: { children }, ply } = next;
    for (; children.length === 1; children = children[0].children) {
      yield { node: children[0], ply: ply++ };
    }
    if (children.length === 0) continue;
    yield { node: children[0], ply };
    pending.push({ after: children[0], ply: ply + 1 });
    for (const node of children.slice(1).reverse()) {
      pending.push("close", { after: node, ply: ply + 1 }, { node, ply }, "open");
    }
  }
}

export function mainlineFrom(root: GameRoot): GameNode[] {
  const line: GameNode[] = [];
  for (let node = root.children[0]; node; node = node.children[0]) line.push(node);
  return line;
}

/** Builds a tree of one line, with the annotations of its moves. */
export function lineToTree(comments: readonly string[], line: readonly GameNode[]): GameRoot {
  const children = line.reduceRight<readonly GameNode[]>(
    (rest, node) => [{ ...node, children: rest }],
    EMPTY_LIST,
  );
  return { comments, children };
}

export function withoutVariations(root: GameRoot): GameRoot {
  return { ...root, ...lineToTree(root.comments, mainlineFrom(root)) };
}
