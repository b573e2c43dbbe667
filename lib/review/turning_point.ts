// Which slips turned a game, and which one decided it.

import { type Color, opponentOf, type Result, type Score } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import { readOutcome, type Tags } from "../game/tags.ts";
import { chancesLeft, isCheckmating, isSlip, seenBy, winPercent } from "./scoring.ts";
import type { NeedlessLoss, Review, ReviewedMove } from "./types.ts";

/** Below this chance of winning, about four pawns down, a game is lost whatever is played. */
export const LOST = 20;
export const WON = 100 - LOST;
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

/** The sites write `Normal` for a game that ends by the rules or by a player's word. */
function readCauseOfLoss(tags: Tags): NeedlessLoss["cause"] {
  const reason = readOutcome(tags)?.reason;
  if (reason === "timeout" || reason === "resignation" || reason === "abandonment") return reason;
  return reason === "recorded" && /^normal$/i.test(tags.Termination ?? "")
    ? "resignation"
    : "unknown";
}

function findNeedlessLoss(
  last: ReviewedMove | undefined,
  { tags }: Game,
): NeedlessLoss | undefined {
  const winner = readOutcome(tags)?.winner;
  if (!winner || !last || isCheckmating(last)) return undefined;
  const color = opponentOf(winner);
  const chances = chancesLeft(last, color);
  if (chances < BALANCED) return undefined;
  const standing = chances >= WON ? "won" : chances >= AHEAD ? "better" : "level";
  return { color, cause: readCauseOfLoss(tags), standing };
}

/** A pupil's missed tactics count even where the game stays won, since they are there to be learned. */
function rankTurningPoints(
  moves: readonly ReviewedMove[],
  deciding: ReviewedMove | undefined,
  pupil?: Color,
): ReviewedMove[] {
  const missed = moves.filter((move) => pupil && move.reason?.kind === "missed" && !wasLost(move));
  const serious = [...rankTellingSlips(moves), ...missed].filter(isSerious);
  return [...new Set(deciding ? [deciding, ...serious] : serious)]
    .filter(({ color }) => color === (pupil ?? color))
    .slice(0, MAX_TURNING_POINTS);
}

export function findTurningPoints(
  moves: readonly ReviewedMove[],
  game: Game,
): Pick<Review, "turningPoints" | "turningPoint" | "needlessLoss"> {
  const turningPoint = findDecidingSlip(moves, game.result);
  const needlessLoss = findNeedlessLoss(moves.at(-1), game);
  return {
    turningPoints: rankTurningPoints(moves, turningPoint),
    ...turningPoint && { turningPoint },
    ...needlessLoss && { needlessLoss },
  };
}

/**
 * The review as a report about one side, whose errors and missed chances become the turning points.
 * Without a side it is about both again. The deciding move stays, whoever made it.
 *
 * @example
 * ```ts
 * import { parsePgn, SAMPLES } from "@tabiya/chess";
 * import { Engine } from "@tabiya/chess/engine";
 * import { focusReview, reviewGame } from "@tabiya/chess/review";
 * import assert from "node:assert/strict";
 *
 * const search = { engine: new Engine(), limits: { nodes: 2000 } };
 * const review = await reviewGame(parsePgn(SAMPLES["fools-mate"]), search);
 * assert.deepEqual(focusReview(review, "black").turningPoints, []);
 * ```
 */
export function focusReview(review: Review, pupil: Color | undefined): Review {
  if (pupil === review.pupil) return review;
  const turningPoints = rankTurningPoints(review.moves, review.turningPoint, pupil);
  return { ...review, pupil, turningPoints };
}
