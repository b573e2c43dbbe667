// Which slips turned a game, and which one decided it.

import { type Color, opponentOf, type Result, type Score } from "../core/types.ts";
import { chancesLeft, isCheckmating, isSlip, seenBy, winPercent } from "./scoring.ts";
import type { Review, ReviewedMove } from "./types.ts";

/** Below this chance of winning, about four pawns down, a game is lost whatever is played. */
const LOST = 20;
const WON = 100 - LOST;
/** From this chance up, a side is back in the game. */
const BALANCED = 40;
/** From this chance up, a side is better, and a draw is a disappointment. */
const AHEAD = 100 - BALANCED;
const MAX_TURNING_POINTS = 4;

const sideChances = (color: Color, score: Score): number => winPercent(seenBy(color, score));
const chancesBefore = (move: ReviewedMove): number => sideChances(move.color, move.before);
const chancesAfter = (move: ReviewedMove): number => sideChances(move.color, move.after);

export const wasLost = (move: ReviewedMove): boolean => chancesBefore(move) < LOST;

/**
 * Ranks the slips that changed the outlook, the costliest first. A slip does not when the game was
 * already lost, or is still won.
 */
function rankTellingSlips(moves: readonly ReviewedMove[]): ReviewedMove[] {
  return moves
    .filter((move) => isSlip(move.mark) && !wasLost(move) && chancesAfter(move) < WON)
    .sort((a, b) => b.loss - a.loss);
}

const isSerious = ({ mark }: ReviewedMove): boolean => mark !== "?!";

/** Finds the loser's costliest slip since last being in the game. */
function findLosingSlip(moves: readonly ReviewedMove[], loser: Color): ReviewedMove | undefined {
  const own = moves.filter((move) => move.color === loser);
  const lastBalanced = own.findLastIndex((move) => chancesBefore(move) >= BALANCED);
  return rankTellingSlips(own.slice(Math.max(0, lastBalanced)))[0];
}

/**
 * Finds the costliest mistake that let an advantage go for good, and gave the other side no win.
 */
function findDrawingSlip(moves: readonly ReviewedMove[]): ReviewedMove | undefined {
  const isFinal = ({ ply, color }: ReviewedMove): boolean =>
    moves.slice(ply).every((later) => chancesBefore(later) < (later.color === color ? AHEAD : WON));
  return rankTellingSlips(moves).find((move) =>
    isSerious(move) && chancesBefore(move) >= AHEAD && isFinal(move)
  );
}

function findDecidingSlip(
  moves: readonly ReviewedMove[],
  result: Result,
): ReviewedMove | undefined {
  const last = moves.at(-1);
  if (!last) return undefined;
  // The board knows better than a Result tag.
  if (isCheckmating(last)) return findLosingSlip(moves, opponentOf(last.color));
  if (result === "1/2-1/2") return findDrawingSlip(moves);
  const worse = last.chances < 50 ? "white" : "black";
  const chances = chancesLeft(last, worse);
  if (result === "*") return chances < LOST ? findLosingSlip(moves, worse) : undefined;
  // Whoever loses from a sound position lost to the clock, or to something off the board.
  const loser = result === "1-0" ? "black" : "white";
  return loser === worse && chances < BALANCED ? findLosingSlip(moves, loser) : undefined;
}

export function findTurningPoints(
  moves: readonly ReviewedMove[],
  result: Result,
): Pick<Review, "turningPoints" | "turningPoint"> {
  const turningPoint = findDecidingSlip(moves, result);
  const others = rankTellingSlips(moves).filter((move) => isSerious(move) && move !== turningPoint);
  if (!turningPoint) return { turningPoints: others.slice(0, MAX_TURNING_POINTS) };
  return { turningPoints: [turningPoint, ...others].slice(0, MAX_TURNING_POINTS), turningPoint };
}
