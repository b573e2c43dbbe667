// Which slips turned a game, and which one decided it.

import { type Color, opponentOf, type Result, type Score } from "../core/types.ts";
import { chancesLeft, isSlip, seenBy, winPercent } from "./chances.ts";
import { isMate } from "./findings.ts";
import type { Review, ReviewedMove } from "./verdict.ts";

/** Below this chance of winning, about four pawns down, a game is lost whatever is played. */
const LOST = 20;
const WON = 100 - LOST;
/** From this chance up, a side is back in the game. */
const BALANCED = 40;
/** From this chance up, a side is better, and a draw is a disappointment. */
const AHEAD = 100 - BALANCED;
const MOST = 4;

const chanceOf = (color: Color, score: Score): number => winPercent(seenBy(color, score));
const before = (move: ReviewedMove): number => chanceOf(move.color, move.before);
const after = (move: ReviewedMove): number => chanceOf(move.color, move.after);

export const wasLost = (move: ReviewedMove): boolean => before(move) < LOST;

/** The slips that changed the outlook, the costliest first: not lost before, nor won still. */
function telling(moves: readonly ReviewedMove[]): ReviewedMove[] {
  return moves
    .filter((move) => isSlip(move.mark) && !wasLost(move) && after(move) < WON)
    .sort((a, b) => b.loss - a.loss);
}

const isSerious = ({ mark }: ReviewedMove): boolean => mark !== "?!";

/** The loser's costliest slip since last being in the game. */
function losingSlip(moves: readonly ReviewedMove[], loser: Color): ReviewedMove | undefined {
  const own = moves.filter((move) => move.color === loser);
  const lastBalanced = own.findLastIndex((move) => before(move) >= BALANCED);
  return telling(own.slice(Math.max(0, lastBalanced)))[0];
}

/** The costliest mistake that let an advantage go for good, and gave the other side no win to miss. */
function drawingSlip(moves: readonly ReviewedMove[]): ReviewedMove | undefined {
  const isFinal = ({ ply, color }: ReviewedMove): boolean =>
    moves.slice(ply).every((later) => before(later) < (later.color === color ? AHEAD : WON));
  return telling(moves).find((move) => isSerious(move) && before(move) >= AHEAD && isFinal(move));
}

function decidingSlip(moves: readonly ReviewedMove[], result: Result): ReviewedMove | undefined {
  const last = moves.at(-1);
  if (!last) return undefined;
  // The board knows better than a Result tag.
  if (isMate(last)) return losingSlip(moves, opponentOf(last.color));
  if (result === "1/2-1/2") return drawingSlip(moves);
  const worse = last.chances < 50 ? "white" : "black";
  const chances = chancesLeft(last, worse);
  if (result === "*") return chances < LOST ? losingSlip(moves, worse) : undefined;
  // Whoever loses from a sound position lost to the clock, or to something off the board.
  const loser = result === "1-0" ? "black" : "white";
  return loser === worse && chances < BALANCED ? losingSlip(moves, loser) : undefined;
}

export function turningPointsOf(
  moves: readonly ReviewedMove[],
  result: Result,
): Pick<Review, "turningPoints" | "turningPoint"> {
  const turningPoint = decidingSlip(moves, result);
  const others = telling(moves).filter((move) => isSerious(move) && move !== turningPoint);
  if (!turningPoint) return { turningPoints: others.slice(0, MOST) };
  return { turningPoints: [turningPoint, ...others].slice(0, MOST), turningPoint };
}
