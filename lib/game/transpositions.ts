// Where each position stands in a game's tree, and where its lines meet.

import { NULL_MOVE } from "../kernel/codes.ts";
import { copy, reserveBoard, restore, save, shortKeyOf } from "../kernel/memory.ts";
import { kernel } from "../kernel/wasm.ts";
import { boardOf, legalMove, type Position, snapshotOf } from "../rules/position.ts";
import type { Game } from "./game.ts";
import type { GameNode, GameRoot } from "./tree.ts";

interface Visit {
  readonly node: GameRoot;
  readonly parent: Visit | undefined;
  readonly key: number;
  readonly ply: number;
}

const before = reserveBoard();
const after = reserveBoard();
/** An edit shares most of its tree with the last one, and those moves are not played again. */
const keys = new WeakMap<GameRoot, number>();
const known = new WeakMap<GameRoot, Transpositions>();

/** Once a move has its key, so has all that follows it. */
function learnKeys(root: GameRoot, start: Position): void {
  const unknown = ({ children }: GameRoot) => children.filter((child) => !keys.has(child));
  const pending = unknown(root).map((first) => ({ first, board: snapshotOf(start) }));
  for (let branch = pending.pop(); branch; branch = pending.pop()) {
    restore(after, branch.board);
    for (let node: GameNode | undefined = branch.first; node;) {
      copy(after, before);
      kernel.play(before, node.move ? legalMove(before, node.move) : NULL_MOVE, after);
      keys.set(node, shortKeyOf(after));
      const next: GameNode[] = unknown(node);
      node = next.pop();
      for (const first of next) pending.push({ first, board: save(after) });
    }
  }
}

function pathTo(visit: Visit): number[] {
  const path: number[] = [];
  for (let at = visit; at.parent; at = at.parent) {
    path.push(at.parent.node.children.findIndex((child) => child === at.node));
  }
  return path.reverse();
}

export class Transpositions {
  /** The first visit to each position, in the order of the lines. */
  readonly #firsts = new Map<number, Visit>();
  /** For each move at which lines meet, all those moves. */
  readonly #meetings = new Map<GameRoot, Visit[]>();

  /** Worked out once for each tree. */
  static of({ root, start }: Game): Transpositions {
    // Games with no moves share one root, whatever their start.
    if (root.children.length === 0) return new Transpositions(root, start);
    if (!known.has(root)) known.set(root, new Transpositions(root, start));
    return known.get(root)!;
  }

  private constructor(root: GameRoot, start: Position) {
    learnKeys(root, start);
    const line: Visit[] = [];
    const pending: Visit[] = [{
      node: root,
      parent: undefined,
      key: shortKeyOf(boardOf(start)),
      ply: 0,
    }];
    for (let parent = pending.pop(); parent; parent = pending.pop()) {
      this.#note(line[parent.ply] = parent, line);
      const { node: { children }, ply } = parent;
      for (let index = children.length - 1; index >= 0; index--) {
        pending.push({
          node: children[index],
          parent,
          key: keys.get(children[index])!,
          ply: ply + 1,
        });
      }
    }
  }

  #note(visit: Visit, line: readonly Visit[]): void {
    const first = this.#firsts.get(visit.key);
    if (!first) return void this.#firsts.set(visit.key, visit);
    const isRepetition = first.ply < visit.ply && line[first.ply] === first;
    const metBefore = first.parent?.key === visit.parent?.key;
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
    return meeting && pathTo(meeting[(index + 1) % meeting.length]);
  }

  /** The path to the first place with this position, if there is one. */
  pathOf(position: Position): number[] | undefined {
    const visit = this.#firsts.get(shortKeyOf(boardOf(position)));
    return visit && pathTo(visit);
  }
}
