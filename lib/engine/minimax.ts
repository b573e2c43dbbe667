// The textbook player: negamax over material alone, to a fixed depth.

import { requireInteger } from "../core/error.ts";
import type { Move } from "../core/types.ts";
import { inCheck, moveAt, reserveList } from "../kernel/memory.ts";
import { kernel } from "../kernel/wasm.ts";
import { requireLegalMove } from "../rules/position.ts";
import { Deadline } from "./budget.ts";
import { type Player, prepareChoice } from "./player.ts";
import { INFINITE, MATE, negate } from "./scores.ts";
import { boards, makeSearchRoot, type SearchRoot, setRoot } from "./stack.ts";

const MAX_DEPTH = 8;
/** A search of no more plies than this is over too soon to be worth reading a clock in. */
const BRIEF_DEPTH = 3;

const lists = Array.from({ length: MAX_DEPTH }, reserveList);

/** The value of a move for its maker. Cutting off at `beta` saves time and changes no value. */
function negamax(
  haste: Deadline,
  ply: number,
  move: number,
  depth: number,
  alpha: number,
  beta: number,
): number {
  if (depth > BRIEF_DEPTH && haste.hasExpired) return alpha;
  const board = boards[ply + 1];
  kernel.play(boards[ply], move, board);
  const count = depth > 1 ? kernel.legalMoves(board, lists[ply]) : kernel.countMoves(board);
  if (count === 0) return inCheck(board) ? MATE - ply : 0;
  if (depth === 1) return negate(kernel.materialLead(board));

  let worst = beta;
  for (let index = 0; index < count && worst > alpha; index++) {
    const reply = negamax(
      haste,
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

/** The moves that tie for the best value; none, if there was no time to find out. */
async function findBestMoves(
  haste: Deadline,
  root: SearchRoot,
  moves: readonly Move[],
  depth: number,
): Promise<Move[]> {
  let best = -INFINITE;
  const values: number[] = [];
  for (const move of moves) {
    if (haste.shouldYield) await haste.yieldToEvents();
    // Other searches may have used the stack while this one waited.
    setRoot(root);
    // One below the best so far, so that a tie is seen as one.
    const value = negamax(haste, 0, requireLegalMove(boards[0], move), depth, best - 1, INFINITE);
    if (depth > 1 && haste.hasExpired) return [];
    best = Math.max(best, value);
    values.push(value);
  }
  return moves.filter((_, index) => values[index] === best);
}

/** How `minimaxPlayer` plays. */
export interface MinimaxPlayerOptions {
  /** In plies, from 1 to 8; 3 unless given. */
  readonly depth?: number;
  /** The clock for a time control, in milliseconds. */
  readonly now?: () => number;
}

/**
 * Looks `depth` plies ahead, counts only material and mate, and breaks ties by the seed. Cut short by
 * a clock or a signal, it goes by the last depth that it finished. It hears a signal only between
 * the moves that it tries first.
 */
export function minimaxPlayer({ depth = 3, now }: MinimaxPlayerOptions = {}): Player {
  requireInteger("the depth", depth, 1, MAX_DEPTH);
  return {
    name: `minimax:depth=${depth}`,
    async choose(game, turn): Promise<Move> {
      const { moves, chance } = prepareChoice(game, turn);
      const haste = new Deadline(game, turn, now);
      let best = moves;
      for (let plies = haste.isActive ? 1 : depth; plies <= depth; plies++) {
        const found = await findBestMoves(haste, makeSearchRoot(game), moves, plies);
        if (found.length === 0) break;
        best = found;
      }
      return chance.pick(best);
    },
  };
}
