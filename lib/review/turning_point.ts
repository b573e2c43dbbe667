// Which slips turned a game, and which one decided it.

import type { Color, Result, Score } from "../core/types.ts";
import { isSlip, seenBy, winPercent } from "./chances.ts";
import type { Review, ReviewedMove } from "./verdict.ts";

/** Below this chance of winning, about four pawns down, a game is lost whatever is played. */
const LOST = 20;
/** From this chance up, a side is back in the game. */
const BALANCED = 40;
/** From this chance up, a side is better, and a draw is a disappointment. */
const AHEAD = 100 - BALANCED;
const MOST = 4;

const chanceOf = (color: Color, score: Score): number => winPercent(seenBy(color, score));
const before = (move: ReviewedMove): number => chanceOf(move.color, move.before);
const after = (move: ReviewedMove): number => chanceOf(move.color, move.after);

/** The slips that changed the outlook, the costliest first: not lost before, nor won still. */
function telling(moves: readonly ReviewedMove[]): ReviewedMove[] {
  return moves
    .filter((move) => isSlip(move.mark) && before(move) >= LOST && after(move) < 100 - LOST)
    .sort((a, b) => b.loss - a.loss);
}

const isSerious = ({ mark }: ReviewedMove): boolean => mark !== "?!";

/** The loser's costliest slip since last being in the game. */
function losingSlip(moves: readonly ReviewedMove[], loser: Color): ReviewedMove | undefined {
  const { chances } = moves.at(-1)!;
  // Whoever loses from a sound position lost to the clock, or to something off the board.
  if ((loser === "white" ? chances : 100 - chances) >= BALANCED) return undefined;
  const own = moves.filter((move) => move.color === loser);
  const lastBalanced = own.findLastIndex((move) => before(move) >= BALANCED);
  return telling(own.slice(Math.max(0, lastBalanced)))[0];
}

/** The costliest mistake with which a side let its advantage go for good. */
function drawingSlip(moves: readonly ReviewedMove[]): ReviewedMove | undefined {
  const regains = ({ ply, color }: ReviewedMove): boolean =>
    moves.slice(ply).some((later) => later.color === color && before(later) >= AHEAD);
  return telling(moves).find((move) => isSerious(move) && before(move) >= AHEAD && !regains(move));
}

function decidingSlip(moves: readonly ReviewedMove[], result: Result): ReviewedMove | undefined {
  if (moves.length === 0) return undefined;
  if (result === "1/2-1/2") return drawingSlip(moves);
  // An unfinished game is taken to be lost by whoever stands worse.
  const whiteWins = result === "*" ? moves.at(-1)!.chances > 50 : result === "1-0";
  return losingSlip(moves, whiteWins ? "black" : "white");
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
