// Asking an engine whether a prepared move holds.

import { scoreForMover } from "../core/score.ts";
import type { Move } from "../core/types.ts";
import type { Analyser, EngineLine } from "../engine/analyser.ts";
import { capScore, isSlip, markSlip, seenBy } from "../review/scoring.ts";
import { findReason } from "../review/tactics/reason.ts";
import type { Slip } from "../review/types.ts";
import { lineToSan, type Position } from "../rules/position.ts";
import type { RefutedMove } from "./check.ts";
import type { PreparedMove } from "./graph.ts";

interface CheckSearchOptions {
  readonly engine: Analyser;
  readonly nodes: number;
  readonly signal?: AbortSignal;
}

/** A prepared move, compared with the engine's choice. */
export interface MoveComparison {
  readonly prepared: PreparedMove;
  /** The best line, scored for the owner. */
  readonly better: EngineLine;
  /** The best line after the prepared move, scored for the opponent. */
  readonly refutation: EngineLine;
}

/** A move that looks like even an inaccuracy is searched again, this many times as long. */
const CONFIRMATION_FACTOR = 20;
/** Lines are cut short, since the tail of a long line is a guess. */
const SHOWN_PLIES = 8;

/** The engine is reset, so that a verdict does not depend on the rest of the repertoire. */
async function searchAfterReset(
  { engine, nodes, signal }: CheckSearchOptions,
  position: Position,
): Promise<EngineLine> {
  if (position.moves().length === 0) {
    return { score: position.isCheck() ? { mate: 0 } : { cp: 0 }, moves: [] };
  }
  await engine.reset();
  const line = await engine.analyse(position, { nodes }, { signal });
  signal?.throwIfAborted();
  return line;
}

/** The move that the engine would play is left out. */
export async function compareWithBest(
  options: CheckSearchOptions,
  position: Position,
  moves: readonly PreparedMove[],
): Promise<MoveComparison[]> {
  if (moves.length === 0) return [];
  const better = await searchAfterReset(options, position);
  const best = position.formatMove(better.moves[0]);
  const comparisons: MoveComparison[] = [];
  for (const prepared of moves.filter(({ san }) => san !== best)) {
    comparisons.push({
      prepared,
      better,
      refutation: await searchAfterReset(options, prepared.to.position),
    });
  }
  return comparisons;
}

/** Marks by winning chances alone, so that a win that is slower than a mate is not refuted. */
function markComparison({ better, refutation }: MoveComparison): Slip | undefined {
  return markSlip({ cp: capScore(better.score) }, {
    cp: capScore(scoreForMover(refutation.score)),
  });
}

export async function findRefutedMoves(
  options: CheckSearchOptions,
  position: Position,
  moves: readonly PreparedMove[],
): Promise<Omit<RefutedMove, "route">[]> {
  const suspects = (await compareWithBest(options, position, moves))
    .filter((comparison) => isSlip(markComparison(comparison))).map(({ prepared }) => prepared);
  const deeper = { ...options, nodes: options.nodes * CONFIRMATION_FACTOR };
  const toSans = (from: Position, line: readonly Move[]): string[] =>
    lineToSan(from, line.slice(0, SHOWN_PLIES));

  return (await compareWithBest(deeper, position, suspects)).flatMap((comparison) => {
    const mark = markComparison(comparison);
    if (mark !== "?" && mark !== "??") return [];
    const { prepared: { move, san, to }, better, refutation } = comparison;
    return {
      kind: "refuted",
      position,
      move: san,
      mark,
      before: seenBy(position.turn, better.score),
      after: seenBy(position.turn, scoreForMover(refutation.score)),
      refutation: toSans(to.position, refutation.moves),
      better: toSans(position, better.moves),
      reason: findReason({ position, move, better, refutation }),
    };
  });
}
