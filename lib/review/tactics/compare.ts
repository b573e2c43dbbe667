// Setting a slip's two lines side by side, so that a man who falls in both is counted in neither.

import type { Move } from "../../core/types.ts";
import type { EngineLine } from "../../engine/analyser.ts";
import type { Position } from "../../rules/position.ts";
import type { Reason } from "../types.ts";
import type { Comparison } from "./idea.ts";
import { PIECE_VALUES } from "./material.ts";
import { isTakenAtOnce, type Ply, replayLine } from "./plies.ts";

/** A line, and what else is known of it. */
export interface Proof extends EngineLine {
  /** Other good defences to its first move, each as a line that begins with that move. */
  readonly sidelines?: readonly (readonly Move[])[];
  /** How the same side would go on if its first move were answered by a pass. */
  readonly followUp?: EngineLine;
}

/** The refutation beside the better line, and the better line beside the played one. */
export type Comparisons = Readonly<Record<Reason["kind"], Comparison>>;

/** A man that falls later than this was not simply doomed. */
const DOOMED_WITHIN = 6;

/** Lists the captures, at a profit, of men that have not moved since the line began. */
function listWinningCaptures(line: readonly Ply[]): Ply[] {
  return line.slice(0, DOOMED_WITHIN).filter((ply, index) =>
    ply.captured && !ply.promotion &&
    (!isTakenAtOnce(ply, line) || PIECE_VALUES[ply.captured] > PIECE_VALUES[ply.role]) &&
    !line.slice(0, index).some(({ to }) => to === ply.to)
  );
}

function markShared(line: readonly Ply[], other: readonly Ply[]): Ply[] {
  const squares = listWinningCaptures(other).map(({ to }) => to);
  const shared = listWinningCaptures(line).filter(({ to }) => squares.includes(to));
  return line.map((ply) => shared.includes(ply) ? { ...ply, isShared: true } : ply);
}

/** Returns undefined unless the move is legal and both lines have a move. */
export function compareLines(
  position: Position,
  move: Move,
  better: Proof,
  refutation: Proof,
): Comparisons | undefined {
  const replayAll = (lead: readonly Move[], { moves, sidelines = [] }: Proof): Ply[][] =>
    [moves, ...sidelines].map((line) => replayLine(position, [...lead, ...line]));
  const [played, best] = [replayAll([move], refutation), replayAll([], better)];
  if (played[0].length < 2 || best[0].length < 1) return undefined;
  const [mainPlayed, ...otherPlayed] = played.map((line) => markShared(line, best[0]));
  const [mainBest, ...otherBest] = best.map((line) => markShared(line, played[0]));
  return {
    allowed: {
      plies: mainPlayed.slice(1),
      score: refutation.score,
      sidelines: otherPlayed.map((line) => line.slice(1)),
      followUp: refutation.followUp,
      previous: mainPlayed[0],
      other: mainBest,
    },
    missed: {
      plies: mainBest,
      score: better.score,
      sidelines: otherBest,
      followUp: better.followUp,
      other: mainPlayed,
    },
  };
}
