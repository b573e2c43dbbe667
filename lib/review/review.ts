import type { Analyser } from "../engine/analyser.ts";
import type { Game } from "../game/game.ts";
import type { Openings } from "../openings/openings.ts";
import type { Tablebase } from "../tablebase/tablebase.ts";
import { readStoredReview } from "./annotate/annotate.ts";
import { readEval, stripOurNotes } from "./annotate/notes.ts";
import { assembleReview, listMainlineSteps } from "./assemble.ts";
import { analyseFromEvals, analyseGame } from "./search/analyse.ts";
import { ReviewBudget, type ReviewLimits } from "./search/budget.ts";
import { PositionEvals } from "./search/evals.ts";
import { loadTheory } from "./theory.ts";
import type { Review } from "./types.ts";

/** How to review a game. */
export interface ReviewOptions {
  /** It is reset first, so that a review does not depend on earlier searches. */
  readonly engine: Analyser;
  /** The average for a position. The default is a node budget, so that a review repeats exactly. */
  readonly limits?: ReviewLimits;
  /**
   * With these, the review names the opening and the move that left theory. Their lines count as
   * theory, beside the moves of masters.
   */
  readonly openings?: Openings;
  /** Takes the `[%eval]` scores that the game has, and searches only for what is missing. */
  readonly useEvals?: boolean;
  /** With endgame tables, a move in them is a blunder if it changes the result, and else no slip. */
  readonly tablebase?: Tablebase;
  /** Makes the review reject. */
  readonly signal?: AbortSignal;
  /** Hears how much of the budget is spent. */
  readonly onProgress?: (done: number, total: number) => void;
  /** The clock for `movetime`, in milliseconds. */
  readonly now?: () => number;
}

export const DEFAULT_NODES = 120_000;

/**
 * Scores and marks each move of a game's main line, on Lichess's scale, and finds where and why the
 * game turned.
 *
 * @example
 * ```ts
 * import { parsePgn, SAMPLES } from "@tabiya/chess";
 * import { Engine } from "@tabiya/chess/engine";
 * import { reviewGame } from "@tabiya/chess/review";
 * import assert from "node:assert/strict";
 *
 * const { turningPoint } = await reviewGame(parsePgn(SAMPLES["fools-mate"]), { engine: new Engine() });
 * assert.equal(turningPoint?.san, "g4");
 * assert.equal(turningPoint?.mark, "??");
 * assert.equal(turningPoint?.reason?.text, "allows mate in 1");
 * ```
 */
export async function reviewGame(game: Game, options: ReviewOptions): Promise<Review> {
  const { limits = { nodes: DEFAULT_NODES }, now = () => performance.now() } = options;
  const steps = listMainlineSteps(stripOurNotes(game));
  const budget = new ReviewBudget({ ...options, limits, now }, steps.length);
  const theory = await loadTheory(options.openings);
  options.signal?.throwIfAborted();
  const stored = (options.useEvals || steps.length === 1) && readStoredReview(game, theory);
  if (stored) return stored;

  // Our own scores count too, if an edit has made the rest of our notes stale.
  const given = options.useEvals ? [game.root, ...game.mainline()].map(readEval) : [];
  const evals = new PositionEvals(steps, budget, theory, options.tablebase);
  await options.engine.reset();
  const findings =
    await (given.some(Boolean) ? analyseFromEvals(evals, given) : analyseGame(evals));
  return assembleReview(game, findings, theory);
}
