// Asking an engine whether a prepared move holds.

import type { Move } from "../../core/types.ts";
import type { Analyser, EngineLine } from "../../engine/analyser.ts";
import { capped, isSlip, markOf, seenBy, worthOfMove } from "../../review/chances.ts";
import { reasonFor } from "../../review/tactics/reason.ts";
import type { Slip } from "../../review/verdict.ts";
import { type Position, sanLine } from "../../rules/position.ts";
import type { PreparedMove } from "../graph.ts";
import type { RefutedMove } from "./flaw.ts";

export interface Judge {
  readonly engine: Analyser;
  readonly nodes: number;
  readonly signal?: AbortSignal;
}

/** A move beside the best one. */
export interface Trial {
  readonly prepared: PreparedMove;
  /** For the owner. */
  readonly better: EngineLine;
  /** For the opponent, after the move. */
  readonly refutation: EngineLine;
}

/** A move that looks like even an inaccuracy is searched again, this many times as long. */
const SECOND_LOOK = 20;
/** In plies. The tail of a long line is a guess. */
const SHOWN_LINE = 8;

/** From nothing, so that a verdict does not depend on the rest of the repertoire. */
async function bestLine({ engine, nodes, signal }: Judge, position: Position): Promise<EngineLine> {
  if (position.moves().length === 0) {
    return { score: position.isCheck() ? { mate: 0 } : { cp: 0 }, moves: [] };
  }
  await engine.reset();
  const line = await engine.analyse(position, { nodes }, { signal });
  signal?.throwIfAborted();
  return line;
}

/** Each of the moves, but for the one that the engine would play. */
export async function trials(
  judge: Judge,
  position: Position,
  moves: readonly PreparedMove[],
): Promise<Trial[]> {
  if (moves.length === 0) return [];
  const better = await bestLine(judge, position);
  const best = position.formatMove(better.moves[0]);
  const tried: Trial[] = [];
  for (const prepared of moves.filter(({ san }) => san !== best)) {
    tried.push({ prepared, better, refutation: await bestLine(judge, prepared.to.position) });
  }
  return tried;
}

/** By winning chances alone: a move that wins more slowly than a mate is not refuted. */
function markIn({ better, refutation }: Trial): Slip | undefined {
  return markOf({ cp: capped(better.score) }, { cp: capped(worthOfMove(refutation.score)) });
}

export async function refutedMoves(
  judge: Judge,
  position: Position,
  moves: readonly PreparedMove[],
): Promise<Omit<RefutedMove, "route">[]> {
  const suspects = (await trials(judge, position, moves))
    .filter((trial) => isSlip(markIn(trial))).map(({ prepared }) => prepared);
  const confirming = { ...judge, nodes: judge.nodes * SECOND_LOOK };
  const shown = (from: Position, line: readonly Move[]): string[] =>
    sanLine(from, line.slice(0, SHOWN_LINE));

  return (await trials(confirming, position, suspects)).flatMap((trial) => {
    const mark = markIn(trial);
    if (mark !== "?" && mark !== "??") return [];
    const { prepared: { move, san, to }, better, refutation } = trial;
    return {
      kind: "refuted",
      position,
      move: san,
      mark,
      before: seenBy(position.turn, better.score),
      after: seenBy(position.turn, worthOfMove(refutation.score)),
      refutation: shown(to.position, refutation.moves),
      better: shown(position, better.moves),
      reason: reasonFor({ position, move, better, refutation }),
    };
  });
}
