// What a good move does, where its line proves it.

import type { EngineLine } from "../../engine/analyser.ts";
import type { Position } from "../../rules/position.ts";
import type { Motif } from "../types.ts";
import { findTactics } from "./find.ts";
import { bestCapture, findMateInOne } from "./material.ts";
import { type Ply, replayLine } from "./plies.ts";
import { describeWin } from "./wording.ts";

/** What a good move does. */
export interface Purpose {
  /** What its line shows, the most telling first. A move that only defends has none. */
  readonly motifs: readonly Motif[];
  /** Words that follow the move's name: `wins the exchange by a fork of king and rook`. */
  readonly text: string;
}

function describeDefence({ before, after }: Ply): string | undefined {
  if (before.isCheck() || after.isCheck()) return undefined;
  const passed = before.pass();
  const mate = findMateInOne(passed);
  if (mate) return `parries the threat ${passed.formatMove(mate)}`;
  const capture = bestCapture(passed);
  return capture && !bestCapture(after) ? `parries the threat ${capture.san}` : undefined;
}

/**
 * `line` begins with the move, and is scored for the mover. Given `previous`, the move that led to
 * `position`, a recapture wins nothing. Returns undefined when the line proves no purpose.
 */
export function findPurpose(
  position: Position,
  line: EngineLine,
  previous?: Ply,
): Purpose | undefined {
  const [first] = replayLine(position, line.moves.slice(0, 1));
  if (!first) return undefined;
  const { motifs, gain, plies, tactics } = findTactics(position, line.moves, previous);
  if ("mate" in line.score && line.score.mate > 0) {
    const text = first.after.isCheckmate() ? "mates" : "forces mate";
    return { motifs: motifs.includes("mate") ? motifs : ["mate"], text };
  }
  if (gain) return { motifs, text: describeWin(plies, gain, tactics[0]) };
  const text = describeDefence(first);
  return text ? { motifs: [], text } : undefined;
}
