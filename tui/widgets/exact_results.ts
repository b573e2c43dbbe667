// What endgame tables say of a position and its moves, in words.

import type { Position } from "../../lib/rules/position.ts";
import type { ExactResult, MoveResult, Wdl } from "../../lib/tablebase/tablebase.ts";

const RESULT_NAMES: Readonly<Record<Wdl, string>> = {
  "2": "win",
  "1": "cursed win",
  "0": "draw",
  "-1": "blessed loss",
  "-2": "loss",
};

/** A win is `win?` if the fifty-move rule may yet spoil it. */
function nameResult(result: ExactResult | undefined): string {
  return result ? RESULT_NAMES[result.wdl] + (result.isUnsure ? "?" : "") : "no table";
}

/** Writes `win, DTZ 27`. */
export function describeResult(result: ExactResult | undefined): string {
  return nameResult(result) + (result?.dtz ? `, DTZ ${Math.abs(result.dtz)}` : "");
}

/** The moves that have one result, each as its SAN and its distance: `Ra5 (27)`. */
export interface ResultGroup {
  readonly name: string;
  readonly moves: readonly (MoveResult & { readonly text: string })[];
}

export function groupByResult(position: Position, moves: readonly MoveResult[]): ResultGroup[] {
  const written = moves.map(({ move, result }) => {
    const distance = result?.dtz ? ` (${Math.abs(result.dtz)})` : "";
    return { move, result, text: position.formatMove(move) + distance };
  });
  const groups = Map.groupBy(written, ({ result }) => nameResult(result));
  return Array.from(groups, ([name, moves]) => ({ name, moves }));
}
