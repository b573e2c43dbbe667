// Asking an engine whether a prepared move holds.

import type { Move } from "../core/types.ts";
import type { Analyser, EngineLine } from "../engine/analyser.ts";
import { capScore, isSlip, markSlip, scoreForMover, seenBy } from "../review/scoring.ts";
import { findReason } from "../review/tactics/reason.ts";
import type { Slip } from "../review/types.ts";
import { lineToSan, type Position } from "../rules/position.ts";
import type { RefutedMove } from "./check.ts";
import type { PreparedMove } from "./graph.ts";

export interface CheckSearchOptions {
  readonly engine: Analyser;
  readonly nodes: number;
  readonly signal?: AbortSignal;
}

/** A move beside the best one. */
export interface MoveComparison {
  readonly prepared: PreparedMove;
  /** For the owner. */
  readonly better: EngineLine;
  /** For the opponent, after the move. */
  readonly refutation: EngineLine;
}

/** A move that looks like even an inaccuracy is searched again, this many times as long. */
const RESEARCH_FACTOR = 20;
/** In plies. The tail of a long line is a guess. */
const SHOWN_PLIES = 8;

/** From nothing, so that a verdict does not depend on the rest of the repertoire. */
async function searchBestLine(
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

/** Each of the moves, but for the one that the engine would play. */
export async function compareWithBest(
  judge: CheckSearchOptions,
  position: Position,
  moves: readonly PreparedMove[],
): Promise<MoveComparison[]> {
  if (moves.length === 0) return [];
  const better = await searchBestLine(judge, position);
  const best = position.formatMove(better.moves[0]);
  const tried: MoveComparison[] = [];
  for (const prepared of moves.filter(({ san }) => san !== best)) {
    tried.push({ prepared, better, refutation: await searchBestLine(judge, prepared.to.position) });
  }
  return tried;
}

/** By winning chances alone: a move that wins more slowly than a mate is not refuted. */
function markComparison({ better, refutation }: MoveComparison): Slip | undefined {
  return markSlip({ cp: capScore(better.score) }, {
    cp: capScore(scoreForMover(refutation.score)),
  });
}

export async function findRefutedMoves(
  judge: CheckSearchOptions,
  position: Position,
  moves: readonly PreparedMove[],
): Promise<Omit<RefutedMove, "route">[]> {
  const suspects = (await compareWithBest(judge, position, moves))
    .filter((trial) => isSlip(markComparison(trial))).map(({ prepared }) => prepared);
  const confirming = { ...judge, nodes: judge.nodes * RESEARCH_FACTOR };
  const shown = (from: Position, line: readonly Move[]): string[] =>
    lineToSan(from, line.slice(0, SHOWN_PLIES));

  return (await compareWithBest(confirming, position, suspects)).flatMap((trial) => {
    const mark = markComparison(trial);
    if (mark !== "?" && mark !== "??") return [];
    const { prepared: { move, san, to }, better, refutation } = trial;
    return {
      kind: "refuted",
      position,
      move: san,
      mark,
      before: seenBy(position.turn, better.score),
      after: seenBy(position.turn, scoreForMover(refutation.score)),
      refutation: shown(to.position, refutation.moves),
      better: shown(position, better.moves),
      reason: findReason({ position, move, better, refutation }),
    };
  });
}
