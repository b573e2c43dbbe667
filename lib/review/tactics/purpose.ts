// What a good move does, where its line proves it.

import type { EngineLine } from "../../engine/analyser.ts";
import type { Position } from "../../rules/position.ts";
import type { Motif } from "../types.ts";
import { listAttackers, listPiecesOn } from "./attacks.ts";
import { findFirstIdea, type Idea } from "./idea.ts";
import { bestCapture, findMateInOne, measureRisk } from "./material.ts";
import { isSameMove, isTakenAtOnce, makePly, type Ply, replayLine } from "./plies.ts";
import { findDoubleAttack, findMateThreat } from "./pressure.ts";
import { findMate, findPerpetual } from "./results.ts";
import { findWin } from "./wins.ts";
import { listSans, namePiece } from "./wording.ts";

/** What a good move does. */
export interface Purpose {
  /** What its line shows, the most telling first. A move that only defends has none. */
  readonly motifs: readonly Motif[];
  /** Words that follow the move's name: `wins the exchange by a fork of king and rook`. */
  readonly text: string;
}

/** Tells an idea in words that follow the name of its first move. */
export function describePurpose({ plies, means, effect }: Idea): string {
  const sequel = plies.length > 1 ? listSans(plies.slice(1)) : undefined;
  if (effect) {
    return [effect, means && `by ${means}`, sequel && `after ${sequel}`].filter(Boolean).join(" ");
  }
  if (sequel) return `leads to ${sequel}, ${means}`;
  return `${means!.startsWith("a ") ? "is" : "works by"} ${means}`;
}

/** Says how the first move of a line keeps the opponent from playing `blow` to any effect. */
export function describeDefence(line: readonly Ply[], blow: Ply): string | undefined {
  const [{ before, after, color, from, to, role, captured, check }, reply] = line;
  if (isSameMove(blow, reply)) return undefined;
  if (captured && to === blow.from) return `takes the ${captured} first`;
  if (blow.captured && from === blow.to) {
    const isFlight = !captured && !isTakenAtOnce(line[0], line) && measureRisk(blow) < 0;
    return isFlight ? `moves the ${role} to safety` : undefined;
  }
  const [ward] = listPiecesOn(before, [blow.to]).filter((piece) => piece.color === color);
  if (check || !after.isLegal(blow) || blow.captured !== ward?.role) return undefined;
  if (measureRisk(makePly(after, blow)) <= measureRisk(blow)) return undefined;
  const [was, slipped, is] = [before, blow.before, after]
    .map((position) => listAttackers(position, blow.to, color).length);
  const what = ward ? namePiece(ward) : blow.to;
  if (is > was) return `guards ${what}`;
  return is > slipped && !captured ? `keeps ${what} guarded` : undefined;
}

/** Finds the mate in one, or else the winning capture, that a move takes away. */
function findParriedThreat({ before, after }: Ply): Ply | undefined {
  if (before.isCheck() || after.isCheck()) return undefined;
  const passed = before.pass();
  const mate = findMateInOne(passed);
  if (mate) return findMateInOne(after) ? undefined : makePly(passed, mate);
  return bestCapture(after) ? undefined : bestCapture(passed);
}

/**
 * `line` begins with the move, and is scored for the mover. Given `previous`, the move that led to
 * `position`, a recapture wins nothing. Returns undefined when the line proves no purpose.
 */
export function findPurpose(
  position: Position,
  { score, moves }: EngineLine,
  previous?: Ply,
): Purpose | undefined {
  const plies = replayLine(position, moves);
  if (plies.length === 0) return undefined;
  const comparison = { plies, score, previous, sidelines: [], other: [] };
  const finders = [findMate, findPerpetual, findWin, findMateThreat, findDoubleAttack];
  const idea = findFirstIdea(finders, comparison);
  if (idea) return { motifs: idea.motifs, text: describePurpose(idea) };
  const threat = findParriedThreat(plies[0]);
  return threat && { motifs: [], text: `parries the threat ${threat.san}` };
}
