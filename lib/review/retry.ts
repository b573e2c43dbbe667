// Judging another try at a move that was a slip.

import { scoreForMover } from "../core/score.ts";
import type { Move, Score } from "../core/types.ts";
import type { Analyser, EngineLine } from "../engine/analyser.ts";
import type { Game } from "../game/game.ts";
import { lineToSan } from "../rules/position.ts";
import { capScore, chancesLeft, isSlip, winPercent } from "./scoring.ts";
import type { ReviewLimits } from "./search/budget.ts";
import { type Searcher, searchReason } from "./search/explain.ts";
import { replayLine } from "./tactics/plies.ts";

import type { Reason, ReviewedMove } from "./types.ts";

/** A try is accepted if it loses fewer points of winning chances than this, as on Lichess. */
const TOLERANCE = 4;

export interface RetryOptions {
  readonly engine: Analyser;
  /** The limits apply to each of the two searches that judge a try. Its reason takes smaller ones. */
  readonly limits: ReviewLimits;
  readonly signal?: AbortSignal;
}

/** The result of a refused try does not give the better move away. */
export interface RetryResult {
  readonly verdict: "best" | "good" | "played" | "wrong";
  /** The try and the best play after it, in SAN. */
  readonly line: readonly string[];
  /** The mover's winning chances after the better move, and after the try. */
  readonly best: number;
  readonly left: number;
  /** What the try allows, where the line proves that: `allows mate in 1`. */
  readonly harm?: string;
}

export const isAccepted = ({ verdict }: RetryResult): boolean =>
  verdict === "best" || verdict === "good";

/** Where a slip cost less than the tolerance, there is nothing to find. */
export function canBeRetried({ mark, better, san, loss }: ReviewedMove): boolean {
  return isSlip(mark) && better !== undefined && better[0] !== san && loss >= TOLERANCE;
}

const scoreToChances = (score: Score): number => winPercent({ cp: capScore(score) });
const describeHarm = (reason?: Reason): string | undefined =>
  reason?.kind === "allowed" ? reason.text : undefined;

/** The score is for the side to move. A game that is over is not searched. */
export async function searchBestLine(
  game: Game,
  { engine, limits, signal }: RetryOptions,
): Promise<EngineLine> {
  const { position } = game;
  if (position.isCheckmate()) return { score: { mate: 0 }, moves: [] };
  if (position.moves().length === 0) return { score: { cp: 0 }, moves: [] };
  const { score, moves } = await engine.analyse(game, limits, { signal });
  signal?.throwIfAborted();
  return { score, moves: replayLine(position, moves) };
}

/** One share is the whole of the limits. */
function makeSearcher({ engine, limits, signal }: RetryOptions): Searcher {
  return {
    async search(step, shares, { lines } = {}) {
      const part = (amount: number): number => Math.ceil(shares * amount);
      const limit = "nodes" in limits
        ? { nodes: part(limits.nodes) }
        : { movetime: part(limits.movetime) };
      const analysis = await engine.analyse(step, limit, { lines, signal });
      signal?.throwIfAborted();
      return analysis;
    },
  };
}

/**
 * `before` stands where the slip was played. The try and the better move are searched alike, since
 * the review's own scores may be another engine's.
 */
export async function judgeRetry(
  before: Game,
  slip: ReviewedMove,
  move: Move,
  options: RetryOptions,
): Promise<RetryResult> {
  const { position } = before;
  const san = position.formatMove(move);
  const [best, left] = [chancesLeft(slip) + slip.loss, chancesLeft(slip)];
  if (san === slip.better![0]) return { verdict: "best", line: slip.better!, best, left: best };
  if (san === slip.san) {
    const line = [san, ...slip.refutation ?? []];
    return { verdict: "played", line, best, left, harm: describeHarm(slip.reason) };
  }

  const betterMove = position.parseMove(slip.better![0]);
  const reply = await searchBestLine(before.graft([betterMove]), options);
  const better = { score: scoreForMover(reply.score), moves: [betterMove, ...reply.moves] };
  const refutation = await searchBestLine(before.graft([move]), options);
  const chances = {
    best: scoreToChances(better.score),
    left: scoreToChances(scoreForMover(refutation.score)),
  };
  const line = lineToSan(position, [move, ...refutation.moves]);
  if (chances.best - chances.left < TOLERANCE) return { verdict: "good", line, ...chances };
  const { reason } = await searchReason(makeSearcher(options), before, move, [better, refutation]);
  return { verdict: "wrong", line, ...chances, harm: describeHarm(reason) };
}
