// Whether a stronger engine agrees that a marked move was a slip, and that the better move is sound.

import type { Analyser } from "../lib/engine/mod.ts";
import type { Game } from "../lib/game/game.ts";
import { listMainlineSteps } from "../lib/review/assemble.ts";
import type { ReviewedGame, ReviewedMove } from "../lib/review/mod.ts";
import { moveLabel } from "../lib/review/report/move.ts";
import { capScore, isSlip, winPercent } from "../lib/review/scoring.ts";

const NODES = 3_000_000;
/** In points of winning chances, a slip must lose more than this, and a better move less than that. */
const LEAST_SLIP = 2;
const MOST_FOR_BETTER = 5;

export interface MarkCounts {
  readonly marks: number;
  /** A line for each mark that does not hold. */
  readonly faults: readonly string[];
}

/** Returns what the played and the better move lose against the judge's best. */
async function measureLosses(
  judge: Analyser,
  step: Game,
  { san, better = [san] }: ReviewedMove,
): Promise<number[]> {
  async function search(moves?: string[]): Promise<[san: string, chances: number]> {
    const { score, moves: [move] } = await judge.analyse(step, { nodes: NODES }, { moves });
    return [step.position.formatMove(move), winPercent({ cp: capScore(score) })];
  }

  await judge.reset();
  const chances = new Map([await search()]);
  const compared = [san, better[0]];
  for (const move of compared) if (!chances.has(move)) chances.set(...await search([move]));
  return compared.map((move) => Math.max(...chances.values()) - chances.get(move)!);
}

export async function checkMarks(
  judge: Analyser,
  reviewed: Iterable<ReviewedGame>,
): Promise<MarkCounts> {
  const faults: string[] = [];
  let marks = 0;
  for (const { game, review } of reviewed) {
    const steps = listMainlineSteps(game);
    for (const move of review.moves.filter(({ mark }) => isSlip(mark))) {
      marks++;
      const step = steps[move.ply - 1];
      const [played, better] = await measureLosses(judge, step, move);
      if (played > LEAST_SLIP && better < MOST_FOR_BETTER) continue;
      const losses = `loses ${played.toFixed(1)}, and ${move.better?.[0]} ${better.toFixed(1)}`;
      faults.push(`${step.position.toFen()}: ${moveLabel(move)} ${losses}`);
    }
  }
  return { marks, faults };
}
