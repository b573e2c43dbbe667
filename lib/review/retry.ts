// Judging another try at a move that was a slip.

import { scoreForMover, scoreForReplier } from "../core/score.ts";
import type { Move } from "../core/types.ts";
import type { Analyser, EngineLine } from "../engine/analyser.ts";
import type { Game } from "../game/game.ts";
import { lineToSan } from "../rules/position.ts";
import { capScore, chancesLeft, isSlip, winPercent } from "./scoring.ts";
import { multiplyLimits, type ReviewLimits } from "./search/budget.ts";
import { type Searcher, searchReason } from "./search/explain.ts";
import { replayLine } from "./tactics/plies.ts";
import type { Reason, ReviewedMove } from "./types.ts";

/** A try is accepted if it loses fewer points of winning chances than this, as on Lichess. */
export const TOLERANCE = 4;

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

/** Returns the winning chances of the side that starts a line. */
export const lineChances = ({ score }: EngineLine): number => winPercent({ cp: capScore(score) });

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

/** Finds the line that begins with a move, scored for the mover, by a search for the best reply. */
export async function searchTry(
  before: Game,
  move: Move,
  options: RetryOptions,
): Promise<EngineLine> {
  const { score, moves } = await searchBestLine(before.graft([move]), options);
  return { score: scoreForMover(score), moves: [move, ...moves] };
}

/** Says what a try allows, where its line proves that. What it misses would give the answer away. */
export async function explainTry(
  before: Game,
  better: EngineLine,
  { score, moves: [move, ...moves] }: EngineLine,
  { engine, limits, signal }: RetryOptions,
): Promise<string | undefined> {
  const searcher: Searcher = {
    async search(step, shares, { lines } = {}) {
      const analysis = await engine.analyse(step, multiplyLimits(limits, shares), {
        lines,
        signal,
      });
      signal?.throwIfAborted();
      return analysis;
    },
  };
  const refutation = { score: scoreForReplier(score), moves };
  return describeHarm((await searchReason(searcher, before, move, [better, refutation])).reason);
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

  const better = await searchTry(before, position.parseMove(slip.better![0]), options);
  const tried = await searchTry(before, move, options);
  const line = lineToSan(position, tried.moves);
  const chances = { best: lineChances(better), left: lineChances(tried) };
  if (chances.best - chances.left < TOLERANCE) return { verdict: "good", line, ...chances };
  const harm = await explainTry(before, better, tried, options);
  return { verdict: "wrong", line, ...chances, harm };
}
