// A place in a game tree, as a zipper: a node, and the way back to the root. An edit replaces only
// the node, in constant time; its ancestors are rebuilt on the way up.

import { ChessError, quote, requireInteger } from "../core/error.ts";
import type { Move } from "../core/types.ts";
import { NULL_MOVE_SAN } from "../rules/notation.ts";
import { playWithSan, type Position } from "../rules/position.ts";
import { tidyComments } from "./comment.ts";
import { MAX_GLYPH, parseGlyph } from "./glyphs.ts";
import { type GameNode, type GameRoot, leafNode } from "./tree.ts";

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
    above: Zipper | undefined,
    index: number,
    position?: Position,
  ) {
    this.node = node;
    this.#parent = above;
    this.index = index;
    this.ply = above ? above.ply + 1 : 0;
    this.onMainline = index === 0 && (above?.onMainline ?? true);
    this.#position = position;
  }

  static root(root: GameRoot, start: Position): Zipper {
    return new Zipper(root, undefined, 0, start);
  }

  /** The move that led here; none at the root. */
  get move(): GameNode | undefined {
    return this.#parent && this.node as GameNode;
  }

  /** Replayed when first asked for, from the nearest ancestor that knows its own. */
  get position(): Position {
    if (this.#position) return this.#position;
    const unknown: Zipper[] = [this];
    let known = this.#parent!;
    for (; !known.#position; known = known.#parent!) unknown.push(known);
    return unknown.reduceRight((position, place) => {
      const { move } = place.move!;
      return place.#position = move ? position.play(move) : position.pass();
    }, known.#position);
  }

  /** How many times this position has stood on the way here, this time included. */
  get repetitions(): number {
    return this.#repetitions ??= this.#countRepetitions();
  }

  #countRepetitions(): number {
    const oldest = this.ply - this.position.halfmoves;
    let count = 1;
    for (let place = this.#parent; place && place.ply >= oldest; place = place.#parent) {
      if (place.#positionKey !== this.#positionKey) continue;
      if (place.#repetitions) return count + place.#repetitions;
      count++;
    }
    return count;
  }

  get #positionKey(): string {
    return this.#key ??= this.position.key;
  }

  /** The places from the first move to here. Only this one is sure to hold every edit. */
  ancestry(): Zipper[] {
    const places: Zipper[] = this.#parent ? [this] : [];
    for (let place = this.#parent; place && place.#parent; place = place.#parent) {
      places.push(place);
    }
    return places.reverse();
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
    const above = this.#parent;
    if (!above || above.node.children[this.index] === this.node) return above;
    return above.edit({ children: above.node.children.with(this.index, this.node as GameNode) });
  }
}

/** Goes up, or down the main continuations, to a ply; or as near to it as the line goes. */
export function goToPly(from: Zipper, ply: number): Zipper {
  let place = from;
  while (place.ply !== ply) {
    const next = place.ply > ply ? place.up() : place.down(0);
    if (!next) break;
    place = next;
  }
  return place;
}

/** Goes down from a place by child indices. */
export function followPath(from: Zipper, path: readonly number[]): Zipper {
  return path.reduce((place, index) => {
    const next = place.down(index);
    if (next) return next;
    throw new ChessError(
      "invalid-argument",
      `there is no continuation ${index} at ply ${place.ply}`,
    );
  }, from);
}

/**
 * Moves a branch among its siblings, and comes back to the same move. `rank` gives a branch's new
 * index; it is asked from `from` upward, and the first branch that it moves is the only one unless
 * `everywhere` is set.
 */
export function reorderBranch(
  from: Zipper,
  rank: (index: number, siblings: number) => number,
  everywhere = false,
): Zipper {
  const path: number[] = [];
  let place = from;
  for (let parent = place.up(); parent; parent = place.up()) {
    const { children } = parent.node;
    const index = rank(place.index, children.length);
    const moved = index !== place.index;
    const reordered = () => children.toSpliced(place.index, 1).toSpliced(index, 0, place.move!);
    path.push(index);
    place = moved ? parent.edit({ children: reordered() }) : parent;
    if (moved && !everywhere) break;
  }
  return followPath(place, path.reverse());
}

// Edits that turn a caller's moves and notes into checked nodes.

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
  place: Zipper,
  given: Move | string | null,
  existing: "follow" | "add",
): Zipper {
  const { move, san, position } = given === null
    ? { move: null, san: NULL_MOVE_SAN, position: place.position.pass() }
    : playWithSan(place.position, given);
  const index = existing === "follow"
    ? place.node.children.findIndex((node) => node.san === san)
    : -1;
  return place.down(index) ?? place.append(leafNode(move, san), position);
}

function requireGlyph(glyph: number | string): number {
  const code = typeof glyph === "number" ? glyph : parseGlyph(glyph);
  if (code === undefined) {
    throw new ChessError("invalid-argument", `${quote(`${glyph}`)} is no glyph`);
  }
  requireInteger("a glyph", code, 0, MAX_GLYPH);
  return code;
}

export function setNotes(place: Zipper, { glyphs, commentsBefore, comments }: MoveNotes): Zipper {
  if (!place.move && (glyphs?.length || commentsBefore?.length)) {
    throw new ChessError("invalid-argument", "before the first move there can be only comments");
  }
  return place.edit({
    ...(place.move && glyphs && { glyphs: glyphs.map(requireGlyph) }),
    ...(place.move && commentsBefore && { commentsBefore: commentsBefore.flatMap(tidyComments) }),
    ...(comments && { comments: comments.flatMap(tidyComments) }),
  });
}
