// Monte Carlo tree search, by UCT: try the moves that have done well, and those that were tried
// least.

import { requireInteger } from "../core/error.ts";
import type { Rng } from "../core/rng.ts";
import type { Move } from "../core/types.ts";
import { MAX_PLY } from "../kernel/codes.ts";
import { inCheck, moveAt, movesIn, reserveList } from "../kernel/memory.ts";
import { kernel } from "../kernel/wasm.ts";
import { requireLegalMove } from "../rules/position.ts";
import { Deadline } from "./budget.ts";
import { type Player, prepareChoice } from "./player.ts";
import { boards, isDraw, makeSearchRoot, playAt, setRoot } from "./stack.ts";

interface MctsNode {
  readonly move: number;
  visits: number;
  /** The points that the side which made the move has got from it. */
  points: number;
  children?: MctsNode[];
}

const EXPLORATION = 0.7;
/** Whole random games are nearly all drawn, so a playout is short, and is judged by material. */
const PLAYOUT_PLIES = 8;
/** A lead of this many pawns counts as three quarters of a win. */
const CLEAR_LEAD = 4;

const list = reserveList();

const newNode = (move: number): MctsNode => ({ move, visits: 0, points: 0 });

/** The legal moves at a ply. The list is empty if the game is drawn there. */
function movesAt(ply: number): Uint16Array {
  return movesIn(list, ply === MAX_PLY || isDraw(ply) ? 0 : kernel.legalMoves(boards[ply], list))
    .sort();
}

/** What a random continuation is worth, from 0 to 1, to the side that has just moved. */
function playout(ply: number, pliesLeft: number, rng: Rng): number {
  const board = boards[ply];
  const { length } = movesAt(ply);
  if (length === 0) return inCheck(board) && kernel.countMoves(board) === 0 ? 1 : 0.5;
  if (pliesLeft === 0) {
    const lead = -kernel.materialLead(board);
    return 0.5 + 0.5 * lead / (Math.abs(lead) + CLEAR_LEAD);
  }
  playAt(ply, moveAt(list, rng.below(length)));
  return 1 - playout(ply + 1, pliesLeft - 1, rng);
}

function selectChild(parent: MctsNode, children: readonly MctsNode[], rng: Rng): MctsNode {
  const untried = children.filter(({ visits }) => visits === 0);
  if (untried.length > 0) return rng.pick(untried);
  const uctScore = ({ points, visits }: MctsNode) =>
    points / visits + EXPLORATION * Math.sqrt(Math.log(parent.visits) / visits);
  return children.reduce((best, child) => uctScore(child) > uctScore(best) ? child : best);
}

/** Runs one simulation: selection, expansion, a playout, and backpropagation. */
function simulate(node: MctsNode, ply: number, rng: Rng): number {
  let points: number;
  if (node.visits > 0) node.children ??= Array.from(movesAt(ply), newNode);
  if (node.children?.length) {
    const child = selectChild(node, node.children, rng);
    playAt(ply, child.move);
    points = 1 - simulate(child, ply + 1, rng);
  } else points = playout(ply, PLAYOUT_PLIES, rng);
  node.visits++;
  node.points += points;
  return points;
}

/** How `mctsPlayer` plays. */
export interface MctsPlayerOptions {
  /** The number of playouts for each move; 2,000 unless given. */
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
    async choose(game, request): Promise<Move> {
      const { moves, rng } = prepareChoice(game, request);
      const [deadline, start] = [new Deadline(game, request, now), makeSearchRoot(game)];
      setRoot(start);
      const children = moves.map((move) => newNode(requireLegalMove(boards[0], move)));
      const root = { ...newNode(0), children };
      do {
        if (deadline.shouldYield) {
          await deadline.yieldNow();
          // Other searches may have used the stack meanwhile.
          setRoot(start);
        }
        simulate(root, 0, rng);
      } while (root.visits < playouts && !deadline.hasExpired);
      const best = children.reduce((a, b) =>
        (b.visits - a.visits || b.points - a.points) > 0 ? b : a
      );
      return moves[children.indexOf(best)];
    },
  };
}
