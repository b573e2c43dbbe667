import { pause } from "../core/pause.ts";
import type { Color, Score } from "../core/types.ts";
import type { Analyser, Analysis, Limits } from "../engine/analyser.ts";
import type { Game } from "../game/game.ts";
import { type Position, sanLine } from "../rules/position.ts";
import { type Mark, markOf, negate, seenBy, winPercent } from "./chances.ts";
import { turningPointOf } from "./turning_point.ts";

/** The verdict on one move of the main line. Scores are White's. */
export interface ReviewedMove {
  /** From 1: `game.goTo(ply)` is the position after this move. */
  readonly ply: number;
  /** Its move number. */
  readonly number: number;
  readonly color: Color;
  readonly san: string;
  readonly before: Score;
  /** `{ mate: 0 }` if this move mates. */
  readonly after: Score;
  /** The winning chances that the mover gave up, in points of 100. */
  readonly loss: number;
  readonly mark?: Mark;
  /** For a marked move, the line that the engine prefers, in SAN. */
  readonly better?: readonly string[];
}

/** The verdict on a game. */
export interface Review {
  readonly moves: readonly ReviewedMove[];
  /** The slip that decided the game, if there was one. */
  readonly turningPoint?: ReviewedMove;
}

/** How to review a game. */
export interface ReviewOptions {
  readonly engine: Analyser;
  /** For each position. The default is a node budget, so that a review repeats exactly. */
  readonly limits?: Limits;
  readonly signal?: AbortSignal;
  /** Called after each position. */
  readonly onProgress?: (done: number, total: number) => void;
}

export const DEFAULT_NODES = 60_000;
const LONGEST_LINE = 10;

/**
 * Scores each move of a game's main line, and marks the bad ones as Lichess does.
 *
 * @example
 * ```ts
 * import { Engine, parsePgn, reviewGame, SAMPLES } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const { turningPoint } = await reviewGame(parsePgn(SAMPLES["fools-mate"]), { engine: new Engine() });
 * assert.equal(turningPoint?.san, "g4");
 * assert.equal(turningPoint?.mark, "??");
 * ```
 */
export async function reviewGame(game: Game, options: ReviewOptions): Promise<Review> {
  const { engine, limits = { nodes: DEFAULT_NODES }, signal, onProgress } = options;
  const steps: Game[] = [];
  for (let at: Game | undefined = game.goTo([]); at; at = at.forward()) steps.push(at);

  // Backward, so that what the engine learns of later positions helps it with earlier ones.
  await engine.reset();
  const analyses: Analysis[] = [];
  for (const step of steps.toReversed()) {
    await pause(signal);
    analyses.push(await engine.analyse(step, limits));
    onProgress?.(analyses.length, steps.length);
  }
  analyses.reverse();

  const moves = steps.slice(1).map((step, index) =>
    judge(steps[index].position, step, analyses[index], analyses[index + 1])
  );
  const turningPoint = turningPointOf(moves, game.result);
  return { moves, ...(turningPoint && { turningPoint }) };
}

function judge(position: Position, next: Game, best: Analysis, reply: Analysis): ReviewedMove {
  const { turn: color, fullmoves: number } = position;
  const { san } = next.node!;
  const [before, after] = [best.score, negate(reply.score)];
  const better = sanLine(position, best.moves.slice(0, LONGEST_LINE));
  const wasBest = better[0] === san || next.position.isCheckmate();
  const mark = wasBest ? undefined : markOf(before, after);
  return {
    ply: next.ply,
    number,
    color,
    san,
    before: seenBy(color, before),
    after: seenBy(color, after),
    loss: wasBest ? 0 : Math.max(0, winPercent(before) - winPercent(after)),
    ...(mark && { mark, better }),
  };
}
