// Monte Carlo tree search, by UCT: try the moves that have done well, and those that were tried least.

import type { Chance } from "../core/chance.ts";
import { requireInteger } from "../core/error.ts";
import type { Move } from "../core/types.ts";
import { inCheck, moveAt, movesIn, reserveList } from "../kernel/memory.ts";
import { kernel } from "../kernel/wasm.ts";
import { legalMove } from "../rules/position.ts";
import { Haste } from "./haste.ts";
import { choices, type Player } from "./player.ts";
import { MAX_PLY } from "./scores.ts";
import { boards, isDrawn, playAt, rootOf, setRoot } from "./stack.ts";

interface Node {
  readonly move: number;
  visits: number;
  /** The points that the side which made the move has got from it. */
  points: number;
  children?: Node[];
}

const EXPLORATION = 0.7;
/** Whole random games are nearly all drawn, so a playout is short, and is judged by material. */
const PLAYOUT_PLIES = 8;
/** A lead of this many pawns counts as three quarters of a win. */
const CLEAR_LEAD = 4;

const list = reserveList();

const nodeOf = (move: number): Node => ({ move, visits: 0, points: 0 });

/** The legal moves at a ply, none if the game is drawn there. */
function movesAt(ply: number): Uint16Array {
  return movesIn(list, ply === MAX_PLY || isDrawn(ply) ? 0 : kernel.legalMoves(boards[ply], list))
    .sort();
}

/** What a random continuation is worth, from 0 to 1, to the side that has just moved. */
function playout(ply: number, pliesLeft: number, chance: Chance): number {
  const board = boards[ply];
  const { length } = movesAt(ply);
  if (length === 0) return inCheck(board) && kernel.countMoves(board) === 0 ? 1 : 0.5;
  if (pliesLeft === 0) {
    const lead = -kernel.materialLead(board);
    return 0.5 + 0.5 * lead / (Math.abs(lead) + CLEAR_LEAD);
  }
  playAt(ply, moveAt(list, chance.below(length)));
  return 1 - playout(ply + 1, pliesLeft - 1, chance);
}

function mostPromising(parent: Node, children: readonly Node[], chance: Chance): Node {
  const untried = children.filter(({ visits }) => visits === 0);
  if (untried.length > 0) return chance.pick(untried);
  const promise = ({ points, visits }: Node) =>
    points / visits + EXPLORATION * Math.sqrt(Math.log(parent.visits) / visits);
  return children.reduce((best, child) => promise(child) > promise(best) ? child : best);
}

/** Goes down the tree to a new node, plays on at random from it, and credits the way there. */
function visit(node: Node, ply: number, chance: Chance): number {
  let points: number;
  if (node.visits > 0) node.children ??= Array.from(movesAt(ply), nodeOf);
  if (node.children?.length) {
    const child = mostPromising(node, node.children, chance);
    playAt(ply, child.move);
    points = 1 - visit(child, ply + 1, chance);
  } else points = playout(ply, PLAYOUT_PLIES, chance);
  node.visits++;
  node.points += points;
  return points;
}

/** How `mctsPlayer` plays. */
export interface MctsPlayerOptions {
  /** For each move; 2,000 unless given. */
  readonly playouts?: number;
  /** The clock for a time control, in milliseconds. */
  readonly now?: () => number;
}

/**
 * Plays the move that `playouts` seeded random continuations came to try most. A clock or a signal
 * may leave it time for fewer.
 */
export function mctsPlayer({ playouts = 2000, now }: MctsPlayerOptions = {}): Player {
  requireInteger("the number of playouts", playouts, 1, 1_000_000);
  return {
    name: `mcts:playouts=${playouts}`,
    async choose(game, turn): Promise<Move> {
      const { moves, chance } = choices(game, turn);
      const [haste, start] = [new Haste(game, turn, now), rootOf(game)];
      setRoot(start);
      const children = moves.map((move) => nodeOf(legalMove(boards[0], move)));
      const root = { ...nodeOf(0), children };
      do {
        if (haste.owesPause) {
          await haste.pause();
          // Other searches may have used the stack meanwhile.
          setRoot(start);
        }
        visit(root, 0, chance);
      } while (root.visits < playouts && !haste.mustMove);
      const best = children.reduce((a, b) =>
        (b.visits - a.visits || b.points - a.points) > 0 ? b : a
      );
      return moves[children.indexOf(best)];
    },
  };
}
