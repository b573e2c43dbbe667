// Finds where each position stands in a game's tree, and where different lines reach the same one.

import { NULL_MOVE } from "../kernel/codes.ts";
import { copyBoard, reserveBoard, restoreBoard, saveBoard, shortKeyOf } from "../kernel/memory.ts";
import { kernel } from "../kernel/wasm.ts";
import { loadBoard, type Position, requireLegalMove, snapshotOf } from "../rules/position.ts";
import type { Game } from "./game.ts";
import type { GameNode, GameRoot } from "./tree.ts";
import { type TreeVisit, visitToPath, walk } from "./walk.ts";

/** A node, with the short key of its position as the context. */
type KeyedVisit = TreeVisit<number>;

const before = reserveBoard();
const after = reserveBoard();
/** The keys are cached by node, because an edited tree shares most of its nodes with the last. */
const nodeKeys = new WeakMap<GameRoot, number>();
const cache = new WeakMap<GameRoot, Transpositions>();

/** Plays the moves that have no key yet. Once a move has its key, so has all that follows it. */
function computeKeys(root: GameRoot, start: Position): void {
  const unkeyedChildren = ({ children }: GameRoot) =>
    children.filter((child) => !nodeKeys.has(child));
  const pending = unkeyedChildren(root).map((first) => ({ first, board: snapshotOf(start) }));
  for (let branch = pending.pop(); branch; branch = pending.pop()) {
    restoreBoard(after, branch.board);
    for (let node: GameNode | undefined = branch.first; node;) {
      copyBoard(after, before);
      kernel.play(before, node.move ? requireLegalMove(before, node.move) : NULL_MOVE, after);
      nodeKeys.set(node, shortKeyOf(after));
      const next: GameNode[] = unkeyedChildren(node);
      node = next.pop();
      for (const first of next) pending.push({ first, board: saveBoard(after) });
    }
  }
}

export class Transpositions {
  /** The first occurrence of each position, in the order of the lines. */
  readonly #firstOccurrences = new Map<number, KeyedVisit>();
  /** For each move that transposes, all the moves that reach its position. */
  readonly #groups = new Map<GameRoot, KeyedVisit[]>();

  /** The result is cached for each tree. */
  static of({ root, start }: Game): Transpositions {
    // Games with no moves share one root, whatever their start.
    if (root.children.length === 0) return new Transpositions(root, start);
    if (!cache.has(root)) cache.set(root, new Transpositions(root, start));
    return cache.get(root)!;
  }

  private constructor(root: GameRoot, start: Position) {
    computeKeys(root, start);
    const line: KeyedVisit[] = [];
    const startKey = shortKeyOf(loadBoard(start));
    for (const visit of walk(root, startKey, (node) => nodeKeys.get(node))) {
      line[visit.ply] = visit;
      this.#record(visit, line);
    }
  }

  #record(visit: KeyedVisit, line: readonly KeyedVisit[]): void {
    const first = this.#firstOccurrences.get(visit.context);
    if (!first) return void this.#firstOccurrences.set(visit.context, visit);
    const isRepetition = first.ply < visit.ply && line[first.ply] === first;
    const transposedEarlier = first.parent?.context === visit.parent?.context;
    if (isRepetition || transposedEarlier) return;
    const group = this.#groups.get(first.node) ?? [first];
    group.push(visit);
    this.#groups.set(first.node, group).set(visit.node, group);
  }

  /** Whether another line comes to the position after this move, by another way. */
  has(node: GameRoot): boolean {
    return this.#groups.has(node);
  }

  /**
   * Returns the path to the next move that reaches the same position. The last leads to the first.
   */
  otherPath(node: GameRoot): number[] | undefined {
    const group = this.#groups.get(node);
    const index = group?.findIndex((visit) => visit.node === node) ?? 0;
    return group && visitToPath(group[(index + 1) % group.length]);
  }

  /** Returns the path to a position's first occurrence, or undefined when the tree lacks it. */
  findPath(position: Position): number[] | undefined {
    const visit = this.#firstOccurrences.get(shortKeyOf(loadBoard(position)));
    return visit && visitToPath(visit);
  }
}
