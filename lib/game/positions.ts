// The positions of a game's tree: where one stands, which are reached by different lines, and which
// have an answer.

import { KeyCounts } from "../core/key_counts.ts";
import { shortKeyOf } from "../kernel/memory.ts";
import { COLORS } from "../rules/names.ts";
import { loadBoard, type Position } from "../rules/position.ts";
import { findPieces } from "../rules/setup.ts";
import { matchChildren } from "./changes.ts";
import type { Game } from "./game.ts";
import { isMistake } from "./glyphs.ts";
import { countMovesBelow } from "./lines.ts";
import { EMPTY_LIST, type GameNode, type GameRoot, playNode } from "./tree.ts";
import { visitToPath, walk } from "./walk.ts";

export const shortKey = (position: Position): number => shortKeyOf(loadBoard(position));

/** Gives the step from one position to the next a key of its own. */
const stepKey = (from: number, to: number): number => Math.floor(from / 2) + Math.floor(to / 4);

/** A position, and the way back to the start. */
interface Place {
  readonly position: Position;
  readonly key: number;
  readonly parent?: Place;
}

const makePlace = (position: Position, parent?: Place): Place => ({
  position,
  key: shortKey(position),
  parent,
});

function isRepetition({ position, key, parent }: Place): boolean {
  let earlier = parent;
  for (let plies = position.halfmoves; earlier && plies > 0; plies--, earlier = earlier.parent) {
    if (earlier.key === key) return true;
  }
  return false;
}

/** Whether play goes on here by a move that is not marked as one to avoid. */
const hasAnswer = (node: GameRoot | undefined): boolean =>
  node !== undefined && node.children.some((child) => child.move && !isMistake(child));

/** A place whose node has changed. Without `old` the node is new, and without `now` it is gone. */
interface Difference {
  readonly place: Place;
  readonly old?: GameRoot;
  readonly now?: GameRoot;
}

/**
 * Counts the positions of a tree, and follows its edits by counting only what they change. The
 * counting is done in slices, so for a moment the answers may be those of an earlier tree.
 */
export class PositionIndex {
  /** How often play goes on from each position, by its `shortKey`. */
  readonly answers = new KeyCounts();
  /** How often each position is reached, and how often by each step. Repetitions do not count. */
  readonly #arrivals = new KeyCounts();
  readonly #steps = new KeyCounts();
  /** Counts can be changed in any order, so the work for several edits may wait here together. */
  readonly #pending: Difference[] = [];
  #followed: Pick<Game, "root" | "start"> | undefined;

  /** Makes this game's tree the one to count. */
  follow({ root, start }: Game): void {
    const old = this.#followed;
    this.#followed = { root, start };
    if (old?.start === start) {
      if (old.root !== root) {
        this.#pending.push({ place: makePlace(start), old: old.root, now: root });
      }
      return;
    }
    if (old) this.#pending.push({ place: makePlace(old.start), old: old.root });
    for (const counts of [this.answers, this.#arrivals, this.#steps]) {
      counts.reserve(countMovesBelow(root));
    }
    this.#pending.push({ place: makePlace(start), now: root });
  }

  get isCurrent(): boolean {
    return this.#pending.length === 0;
  }

  /** Counts at most so many positions, and returns how many it did. */
  count(most: number): number {
    let done = 0;
    for (; done < most && !this.isCurrent; done++) this.#countDifference(this.#pending.pop()!);
    return done;
  }

  #countDifference({ place, old, now }: Difference): void {
    const { position, key, parent } = place;
    this.answers.add(key, Number(hasAnswer(now)) - Number(hasAnswer(old)));
    if (parent && !(old && now) && !isRepetition(place)) {
      this.#arrivals.add(key, now ? 1 : -1);
      this.#steps.add(stepKey(parent.key, key), now ? 1 : -1);
    }
    const descend = (old?: GameNode, now?: GameNode): void => {
      if (old === now) return;
      this.#pending.push({ place: makePlace(playNode(position, (now ?? old)!), place), old, now });
    };
    const [before, after] = [old?.children ?? EMPTY_LIST, now?.children ?? EMPTY_LIST];
    const indices: readonly number[] = old && now ? matchChildren(before, after) : EMPTY_LIST;
    before.forEach((child, index) => indices.includes(index) || descend(child));
    after.forEach((child, at) => descend(before[indices[at]], child));
  }

  /** Whether another line comes to the game's current position, by another way. */
  transposes(game: Game): boolean {
    const key = shortKey(game.position);
    const parent = this.#arrivals.get(key) > 1 ? game.back() : undefined;
    return parent !== undefined && game.repetitions === 1 &&
      this.#arrivals.get(key) > this.#steps.get(stepKey(shortKey(parent.position), key));
  }
}

/** Yields the paths to a position, in the order of the lines. What follows it is not searched. */
export function* findPaths(
  { root, start }: Game,
  wanted: Position,
): Generator<number[], undefined> {
  const key = shortKey(wanted);
  // No move on the way has touched a pawn that is still at home, which rules out most of a tree.
  const { pieces } = wanted.toSetup();
  const unmoved = new Set(
    COLORS.flatMap((color) =>
      findPieces(pieces, { color, role: "pawn" }).filter(([, rank]) =>
        rank === (color === "white" ? "2" : "7")
      )
    ),
  );
  const visits = walk(root, makePlace(start), (node, { context: place }) => {
    const touchesPawn = node.move && (unmoved.has(node.move.from) || unmoved.has(node.move.to));
    return touchesPawn || place.key === key ? undefined : makePlace(playNode(place.position, node));
  });
  for (const visit of visits) if (visit.context.key === key) yield visitToPath(visit);
}

/**
 * Goes to the next line that reaches the current position by another way. The last leads to the
 * first.
 */
export function findTransposition(game: Game): Game | undefined {
  const places = Array.from(findPaths(game, game.position), (path) => game.goTo(path));
  const own = places.findIndex(({ node }) => node === game.node);
  const cameFrom = (place: Game): string | undefined => place.back()?.position.key;
  return [...places.slice(own + 1), ...places].find((place) => cameFrom(place) !== cameFrom(game));
}
