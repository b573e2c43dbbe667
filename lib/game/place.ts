// A place in a game tree, as a zipper: a node, and the way back to the root. An edit replaces only
// the node, in constant time; its ancestors are rebuilt on the way up.

import { ChessError } from "../core/error.ts";
import type { Position } from "../rules/position.ts";
import type { GameNode, GameRoot } from "./tree.ts";

export class Place {
  readonly node: GameRoot;
  /** The parent as it was on the way down, which may not hold this node's edits yet. */
  readonly #above: Place | undefined;
  /** Which child of its parent this is. */
  readonly index: number;
  readonly ply: number;
  readonly onMainline: boolean;
  #position: Position | undefined;
  #key: string | undefined;
  #repetitions: number | undefined;

  private constructor(
    node: GameRoot,
    above: Place | undefined,
    index: number,
    position?: Position,
  ) {
    this.node = node;
    this.#above = above;
    this.index = index;
    this.ply = above ? above.ply + 1 : 0;
    this.onMainline = index === 0 && (above?.onMainline ?? true);
    this.#position = position;
  }

  static root(root: GameRoot, start: Position): Place {
    return new Place(root, undefined, 0, start);
  }

  /** The move that led here; none at the root. */
  get move(): GameNode | undefined {
    return this.#above && this.node as GameNode;
  }

  /** Replayed when first asked for, from the nearest ancestor that knows its own. */
  get position(): Position {
    if (this.#position) return this.#position;
    const unknown: Place[] = [this];
    let known = this.#above!;
    for (; !known.#position; known = known.#above!) unknown.push(known);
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
    for (let place = this.#above; place && place.ply >= oldest; place = place.#above) {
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
  trail(): Place[] {
    const places: Place[] = this.#above ? [this] : [];
    for (let place = this.#above; place && place.#above; place = place.#above) places.push(place);
    return places.reverse();
  }

  edit(changes: Partial<GameNode>): Place {
    const edited = new Place({ ...this.node, ...changes }, this.#above, this.index, this.#position);
    edited.#key = this.#key;
    edited.#repetitions = this.#repetitions;
    return edited;
  }

  down(index: number): Place | undefined {
    const child = this.node.children[index];
    return child && new Place(child, this, index);
  }

  /** Adds a last child and goes to it. */
  append(child: GameNode, position: Position): Place {
    const parent = this.edit({ children: [...this.node.children, child] });
    return new Place(child, parent, this.node.children.length, position);
  }

  up(): Place | undefined {
    const above = this.#above;
    if (!above || above.node.children[this.index] === this.node) return above;
    return above.edit({ children: above.node.children.with(this.index, this.node as GameNode) });
  }
}

/** Goes up, or down the main continuations, to a ply; or as near to it as the line goes. */
export function moveTo(from: Place, ply: number): Place {
  let place = from;
  while (place.ply !== ply) {
    const next = place.ply > ply ? place.up() : place.down(0);
    if (!next) break;
    place = next;
  }
  return place;
}

/** Goes down from a place by child indices. */
export function follow(from: Place, path: readonly number[]): Place {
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
export function reorder(
  from: Place,
  rank: (index: number, siblings: number) => number,
  everywhere = false,
): Place {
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
  return follow(place, path.reverse());
}
