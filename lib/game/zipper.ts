// A place in a game tree, as a zipper: a node, and the way back to the root. An edit replaces only
// the node, in constant time, and its ancestors are rebuilt on the way up. The functions below the
// class are the moves and edits that `Game` offers.

import { ChessError, quote, requireInteger } from "../core/error.ts";
import type { Move } from "../core/types.ts";
import { NULL_MOVE_SAN } from "../rules/notation.ts";
import { playWithSan, type Position } from "../rules/position.ts";
import { tidyComments } from "./comment.ts";
import { MAX_GLYPH, parseGlyph } from "./glyphs.ts";
import { type GameNode, type GameRoot, leafNode, playNode } from "./tree.ts";

export class Zipper {
  readonly node: GameRoot;
  /** The parent as it was on the way down, which may not hold this node's edits yet. */
  readonly #parent: Zipper | undefined;
  /** Which child of its parent this is. */
  readonly index: number;
  readonly ply: number;
  readonly onMainline: boolean;
  #position: Position | undefined;
  #key: string | undefined;
  #repetitions: number | undefined;

  private constructor(
    node: GameRoot,
    parent: Zipper | undefined,
    index: number,
    position?: Position,
  ) {
    this.node = node;
    this.#parent = parent;
    this.index = index;
    this.ply = parent ? parent.ply + 1 : 0;
    this.onMainline = index === 0 && (parent?.onMainline ?? true);
    this.#position = position;
  }

  static root(root: GameRoot, start: Position): Zipper {
    return new Zipper(root, undefined, 0, start);
  }

  /** The move that led here, or undefined at the root. */
  get move(): GameNode | undefined {
    return this.#parent && this.node as GameNode;
  }

  /**
   * The position is replayed when first asked for, from the nearest ancestor that knows its own.
   */
  get position(): Position {
    if (this.#position) return this.#position;
    const unknown: Zipper[] = [this];
    let known = this.#parent!;
    for (; !known.#position; known = known.#parent!) unknown.push(known);
    return unknown.reduceRight(
      (position, zipper) => zipper.#position = playNode(position, zipper.move!),
      known.#position,
    );
  }

  /** How many times this position has stood on the way here, this time included. */
  get repetitions(): number {
    return this.#repetitions ??= this.#countRepetitions();
  }

  #countRepetitions(): number {
    const oldest = this.ply - this.position.halfmoves;
    let count = 1;
    for (let zipper = this.#parent; zipper && zipper.ply >= oldest; zipper = zipper.#parent) {
      if (zipper.#positionKey !== this.#positionKey) continue;
      if (zipper.#repetitions) return count + zipper.#repetitions;
      count++;
    }
    return count;
  }

  get #positionKey(): string {
    return this.#key ??= this.position.key;
  }

  /** Returns the zippers from the first move to here. Only the last is sure to hold every edit. */
  ancestry(): Zipper[] {
    const zippers: Zipper[] = this.#parent ? [this] : [];
    for (let zipper = this.#parent; zipper && zipper.#parent; zipper = zipper.#parent) {
      zippers.push(zipper);
    }
    return zippers.reverse();
  }

  edit(changes: Partial<GameNode>): Zipper {
    const edited = new Zipper(
      { ...this.node, ...changes },
      this.#parent,
      this.index,
      this.#position,
    );
    edited.#key = this.#key;
    edited.#repetitions = this.#repetitions;
    return edited;
  }

  down(index: number): Zipper | undefined {
    const child = this.node.children[index];
    return child && new Zipper(child, this, index);
  }

  /** Adds a last child and goes to it. */
  append(child: GameNode, position: Position): Zipper {
    const parent = this.edit({ children: [...this.node.children, child] });
    return new Zipper(child, parent, this.node.children.length, position);
  }

  up(): Zipper | undefined {
    const parent = this.#parent;
    if (!parent || parent.node.children[this.index] === this.node) return parent;
    return parent.edit({ children: parent.node.children.with(this.index, this.node as GameNode) });
  }
}

/** Goes up, or down the main continuations, to a ply or as near to it as the line goes. */
export function goToPly(from: Zipper, ply: number): Zipper {
  let zipper = from;
  while (zipper.ply !== ply) {
    const next = zipper.ply > ply ? zipper.up() : zipper.down(0);
    if (!next) break;
    zipper = next;
  }
  return zipper;
}

/** Goes down by child indices. */
export function followPath(from: Zipper, path: readonly number[]): Zipper {
  return path.reduce((zipper, index) => {
    const next = zipper.down(index);
    if (next) return next;
    throw new ChessError(
      "invalid-argument",
      `there is no continuation ${index} at ply ${zipper.ply}`,
    );
  }, from);
}

/**
 * Moves a branch among its siblings, and comes back to the same move. `rank` gives the new index of
 * each branch from `from` upward. Only the first branch that it changes is moved, unless
 * `everywhere` is set.
 */
export function reorderBranch(
  from: Zipper,
  rank: (index: number, siblings: number) => number,
  everywhere = false,
): Zipper {
  const path: number[] = [];
  let zipper = from;
  for (let parent = zipper.up(); parent; parent = zipper.up()) {
    const { children } = parent.node;
    const index = rank(zipper.index, children.length);
    const moved = index !== zipper.index;
    const reordered = () => children.toSpliced(zipper.index, 1).toSpliced(index, 0, zipper.move!);
    path.push(index);
    zipper = moved ? parent.edit({ children: reordered() }) : parent;
    if (moved && !everywhere) break;
  }
  return followPath(zipper, path.reverse());
}

/** The annotations of a move. Those left out stay as they are. */
export interface MoveNotes {
  /** Numbers, or their spellings: `"!?"`, `"+-"`, `"$14"`. */
  readonly glyphs?: readonly (number | string)[];
  /** The comments that stand before the move, without their braces. */
  readonly commentsBefore?: readonly string[];
  /** The comments that follow the move or, at the start, that open the game. */
  readonly comments?: readonly string[];
}

/** Goes on by a move; `existing` says what to do when the tree already has it. */
export function playOrFollow(
  zipper: Zipper,
  given: Move | string | null,
  existing: "follow" | "add",
): Zipper {
  const { move, san, position } = given === null
    ? { move: null, san: NULL_MOVE_SAN, position: zipper.position.pass() }
    : playWithSan(zipper.position, given);
  const index = existing === "follow"
    ? zipper.node.children.findIndex((node) => node.san === san)
    : -1;
  return zipper.down(index) ?? zipper.append(leafNode(move, san), position);
}

function requireGlyph(glyph: number | string): number {
  const code = typeof glyph === "number" ? glyph : parseGlyph(glyph);
  if (code === undefined) {
    throw new ChessError("invalid-argument", `${quote(`${glyph}`)} is no glyph`);
  }
  requireInteger("a glyph", code, 0, MAX_GLYPH);
  return code;
}

export function setNotes(zipper: Zipper, { glyphs, commentsBefore, comments }: MoveNotes): Zipper {
  if (!zipper.move && (glyphs?.length || commentsBefore?.length)) {
    throw new ChessError("invalid-argument", "before the first move there can be only comments");
  }
  return zipper.edit({
    ...(zipper.move && glyphs && { glyphs: glyphs.map(requireGlyph) }),
    ...(zipper.move && commentsBefore && { commentsBefore: commentsBefore.flatMap(tidyComments) }),
    ...(comments && { comments: comments.flatMap(tidyComments) }),
  });
}
