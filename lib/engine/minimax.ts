// The textbook player: negamax over material alone, to a fixed depth.

import { requireInteger } from "../core/error.ts";
import type { Move } from "../core/types.ts";
import { inCheck, moveAt, reserveList } from "../kernel/memory.ts";
import { INFINITE, MATE } from "../kernel/values.ts";
import { kernel } from "../kernel/wasm.ts";
import { requireLegalMove } from "../rules/position.ts";
import { Deadline } from "./budget.ts";
import { type Player, prepareChoice } from "./player.ts";
import { negate } from "./scores.ts";
import { boards, makeSearchRoot, type SearchRoot, setRoot } from "./stack.ts";

const MAX_DEPTH = 8;
/** A search this shallow ends so soon that it does not check the deadline. */
const BRIEF_DEPTH = 3;

const lists = Array.from({ length: MAX_DEPTH }, reserveList);

/** The value of a move for its maker. Cutting off at `beta` saves time and changes no value. */
function negamax(
  deadline: Deadline,
  ply: number,
  move: number,
  depth: number,
  alpha: number,
  beta: number,
): number {
  if (depth > BRIEF_DEPTH && deadline.hasExpired) return alpha;
  const board = boards[ply + 1];
  kernel.play(boards[ply], move, board);
  const count = depth > 1 ? kernel.legalMoves(board, lists[ply]) : kernel.countMoves(board);
  if (count === 0) return inCheck(board) ? MATE - ply : 0;
  if (depth === 1) return negate(kernel.materialLead(board));

  let worst = beta;
  for (let index = 0; index < count && worst > alpha; index++) {
    const reply = negamax(
      deadline,
      ply + 1,
      moveAt(lists[ply], index),
      depth - 1,
      negate(worst),
      negate(alpha),
    );
    worst = Math.min(worst, negate(reply));
  }
  return worst;
}

/** The moves that tie for the best value. The list is empty if the deadline came first. */
async function findBestMoves(
  deadline: Deadline,
  root: SearchRoot,
  moves: readonly Move[],
  depth: number,
): Promise<Move[]> {
  let best = -INFINITE;
  const values: number[] = [];
  for (const move of moves) {
    if (deadline.shouldYield) await deadline.yieldNow();
    // Other searches may have used the stack while this one waited.
    setRoot(root);
    const code = requireLegalMove(boards[0], move);
    // Alpha is one below the best value so far, so that a tie gets an exact value.
    const value = negamax(deadline, 0, code, depth, best - 1, INFINITE);
    if (depth > 1 && deadline.hasExpired) return [];
    best = Math.max(best, value);
    values.push(value);
  }
  return moves.filter((_, index) => values[index] === best);
}

/** How `minimaxPlayer` plays. */
export interface MinimaxPlayerOptions {
  /** The depth in plies, from 1 to 8; 3 unless given. */
  readonly depth?: number;
  /** The clock for a time control, in milliseconds. */
  readonly now?: () => number;
}

/**
 * Looks `depth` plies ahead, counts only material and mate, and breaks ties by the seed. Cut short
 * by a clock or a signal, it goes by the last depth that it finished. It hears a signal only
 * between the moves that it tries first.
 */
export function minimaxPlayer({ depth = 3, now }: MinimaxPlayerOptions = {}): Player {
  requireInteger("the depth", depth, 1, MAX_DEPTH);
  return {
    name: `minimax:depth=${depth}`,
    async choose(game, request): Promise<Move> {
      const { moves, rng } = prepareChoice(game, request);
      const deadline = new Deadline(game, request, now);
      let best = moves;
      for (let plies = deadline.isActive ? 1 : depth; plies <= depth; plies++) {
        const found = await findBestMoves(deadline, makeSearchRoot(game), moves, plies);
        if (found.length === 0) break;
        best = found;
      }
      return rng.pick(best);
    },
  };
}
