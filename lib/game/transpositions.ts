// Where each position stands in a game's tree, and where its lines meet.

import { NULL_MOVE } from "../kernel/codes.ts";
import { copyBoard, reserveBoard, restoreBoard, saveBoard, shortKeyOf } from "../kernel/memory.ts";
import { kernel } from "../kernel/wasm.ts";
import { loadBoard, type Position, requireLegalMove, snapshotOf } from "../rules/position.ts";
import type { Game } from "./game.ts";
import type { GameNode, GameRoot } from "./tree.ts";
import { type TreeVisit, visitToPath, walk } from "./walk.ts";

/** A node, with the short key of its position as the context. */
type Occurrence = TreeVisit<number>;

const before = reserveBoard();
const after = reserveBoard();
/** An edit shares most of its tree with the last one, and those moves are not played again. */
const nodeKeys = new WeakMap<GameRoot, number>();
const cache = new WeakMap<GameRoot, Transpositions>();

/** Once a move has its key, so has all that follows it. */
function computeKeys(root: GameRoot, start: Position): void {
  const unknown = ({ children }: GameRoot) => children.filter((child) => !nodeKeys.has(child));
  const pending = unknown(root).map((first) => ({ first, board: snapshotOf(start) }));
  for (let branch = pending.pop(); branch; branch = pending.pop()) {
    restoreBoard(after, branch.board);
    for (let node: GameNode | undefined = branch.first; node;) {
      copyBoard(after, before);
      kernel.play(before, node.move ? requireLegalMove(before, node.move) : NULL_MOVE, after);
      nodeKeys.set(node, shortKeyOf(after));
      const next: GameNode[] = unknown(node);
      node = next.pop();
      for (const first of next) pending.push({ first, board: saveBoard(after) });
    }
  }
}

export class Transpositions {
  /** The first visit to each position, in the order of the lines. */
  readonly #firsts = new Map<number, Occurrence>();
  /** For each move at which lines meet, all those moves. */
  readonly #meetings = new Map<GameRoot, Occurrence[]>();

  /** Worked out once for each tree. */
  static of({ root, start }: Game): Transpositions {
    // Games with no moves share one root, whatever their start.
    if (root.children.length === 0) return new Transpositions(root, start);
    if (!cache.has(root)) cache.set(root, new Transpositions(root, start));
    return cache.get(root)!;
  }

  private constructor(root: GameRoot, start: Position) {
    computeKeys(root, start);
    const line: Occurrence[] = [];
    const startKey = shortKeyOf(loadBoard(start));
    for (const visit of walk(root, startKey, (node) => nodeKeys.get(node))) {
      line[visit.ply] = visit;
      this.#record(visit, line);
    }
  }

  #record(visit: Occurrence, line: readonly Occurrence[]): void {
    const first = this.#firsts.get(visit.context);
    if (!first) return void this.#firsts.set(visit.context, visit);
    const isRepetition = first.ply < visit.ply && line[first.ply] === first;
    const metBefore = first.parent?.context === visit.parent?.context;
    if (isRepetition || metBefore) return;
    const meeting = this.#meetings.get(first.node) ?? [first];
    meeting.push(visit);
    this.#meetings.set(first.node, meeting).set(visit.node, meeting);
  }

  /** Whether another line comes to the position after this move, by another way. */
  has(node: GameRoot): boolean {
    return this.#meetings.has(node);
  }

  /** The path to the next such place. They form a ring. */
  otherPath(node: GameRoot): number[] | undefined {
    const meeting = this.#meetings.get(node);
    const index = meeting?.findIndex((visit) => visit.node === node) ?? 0;
    return meeting && visitToPath(meeting[(index + 1) % meeting.length]);
  }

  /** The path to the first place with this position, if there is one. */
  findPath(position: Position): number[] | undefined {
    const visit = this.#firsts.get(shortKeyOf(loadBoard(position)));
    return visit && visitToPath(visit);
  }
}
