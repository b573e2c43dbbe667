// The textbook player: negamax over material alone, to a fixed depth.

import { requireInteger } from "../core/error.ts";
import type { Move } from "../core/types.ts";
import { inCheck, moveAt, reserveList } from "../kernel/memory.ts";
import { kernel } from "../kernel/wasm.ts";
import { legalMove } from "../rules/position.ts";
import { choices, type Player } from "./player.ts";
import { INFINITE, MATE, negated } from "./scores.ts";
import { boards, rootOf, setRoot } from "./stack.ts";

const MAX_DEPTH = 8;

const lists = Array.from({ length: MAX_DEPTH }, reserveList);

/** The value of a move for its maker. Cutting off at `beta` saves time and changes no value. */
function valueOf(ply: number, move: number, depth: number, alpha: number, beta: number): number {
  const board = boards[ply + 1];
  kernel.play(boards[ply], move, board);
  const count = depth > 1 ? kernel.legalMoves(board, lists[ply]) : kernel.countMoves(board);
  if (count === 0) return inCheck(board) ? MATE - ply : 0;
  if (depth === 1) return negated(kernel.materialLead(board));

  let worst = beta;
  for (let index = 0; index < count && worst > alpha; index++) {
    const reply = valueOf(
      ply + 1,
      moveAt(lists[ply], index),
      depth - 1,
      negated(worst),
      negated(alpha),
    );
    worst = Math.min(worst, negated(reply));
  }
  return worst;
}

/** Looks `depth` plies ahead, counts only material and mate, and breaks ties by the seed. */
export function minimaxPlayer({ depth = 3 }: { readonly depth?: number } = {}): Player {
  requireInteger("the depth", depth, 1, MAX_DEPTH);
  return {
    name: `minimax:depth=${depth}`,
    choose(game, turn): Move {
      const { moves, chance } = choices(game, turn);
      setRoot(rootOf(game));
      let best = -INFINITE;
      const values = moves.map((move) => {
        // One below the best so far, so that a tie is seen as one.
        const value = valueOf(0, legalMove(boards[0], move), depth, best - 1, INFINITE);
        best = Math.max(best, value);
        return value;
      });
      return chance.pick(moves.filter((_, index) => values[index] === best));
    },
  };
}
