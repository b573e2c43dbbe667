// The best line that is known in each position of a game.

import { scoreForMover } from "../../core/score.ts";
import type { Move, Score } from "../../core/types.ts";
import type { Analysis, EngineLine } from "../../engine/analyser.ts";
import type { Game } from "../../game/game.ts";
import { drawClaim } from "../../rules/endings.ts";
import { isBetter } from "../scoring.ts";
import type { ReviewBudget, SearchShape } from "./budget.ts";

/** Lines need a limit, since each move of a game may add to the line of the move before. */
const MAX_HINDSIGHT_PLIES = 60;

/** Scores a position in which the game is over, which a search might not know. */
function finalScore(step: Game): Score | undefined {
  const { position } = step;
  if (position.isCheckmate()) return { mate: 0 };
  const claimed = !step.forward() && step.result === "1/2-1/2" &&
    drawClaim(position, step.repetitions);
  const drawn = claimed || position.isStalemate() || position.isInsufficientMaterial();
  return drawn ? { cp: 0 } : undefined;
}

/** An index is a ply: a position, or the move that is played from it. */
export class PositionEvals {
  readonly steps: readonly Game[];
  readonly budget: ReviewBudget;
  readonly #analyses: (Analysis | undefined)[] = [];
  readonly #finalScores: readonly (Score | undefined)[];

  constructor(steps: readonly Game[], budget: ReviewBudget) {
    this.steps = steps;
    this.budget = budget;
    this.#finalScores = steps.map(finalScore);
  }

  /**
   * The moves' indexes from last to first, the order in which the transposition table helps most.
   */
  get indexesFromEnd(): number[] {
    return [...this.steps.keys()].slice(0, -1).reverse();
  }

  /** Returns null for a null move. */
  playedMove(index: number): Move | null {
    return this.steps[index + 1].node!.move;
  }

  beginsWithPlayed(index: number, { moves }: EngineLine): boolean {
    const san = moves.length > 0 && this.steps[index].position.formatMove(moves[0]);
    return san === this.steps[index + 1].node!.san;
  }

  depthAt(index: number): number {
    return this.#analyses[index]?.depth ?? -1;
  }

  /** A later search knows more, so its line replaces the earlier one. */
  async search(index: number, shares: number, shape?: SearchShape): Promise<void> {
    if (this.#finalScores[index]) return;
    this.#analyses[index] = await this.budget.search(this.steps[index], shares, shape);
  }

  /** Returns undefined when the position has not been searched. */
  lineAt(index: number): EngineLine | undefined {
    const score = this.#finalScores[index];
    return score ? { score, moves: [] } : this.#analyses[index];
  }

  /**
   * Returns the best line of each position, once all have been searched. A played move that turned
   * out better than the engine's counts as the best, so the blame falls on the move that allowed
   * it.
   */
  linesWithHindsight(): EngineLine[] {
    const lines = this.steps.map((_, index) => this.lineAt(index)!);
    for (const index of this.indexesFromEnd) {
      const [played, reply] = [this.playedMove(index), lines[index + 1]];
      const score = scoreForMover(reply.score);
      if (!played || this.#finalScores[index] || !isBetter(score, lines[index].score)) continue;
      lines[index] = { score, moves: [played, ...reply.moves.slice(0, MAX_HINDSIGHT_PLIES)] };
    }
    return lines;
  }
}
