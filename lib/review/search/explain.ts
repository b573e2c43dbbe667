// Explaining a slip: the lines that show it, and the small searches that its reason needs.

import type { EngineLine } from "../../engine/analyser.ts";
import type { Game } from "../../game/game.ts";
import { lineToSan, type Position } from "../../rules/position.ts";
import { replayLine } from "../tactics/plies.ts";
import { findReason } from "../tactics/reason.ts";
import type { MoveAnalysis, Slip } from "../types.ts";
import type { PositionEvals } from "./evals.ts";

/** The tail of a long line is a guess, unless the line mates. */
const MAX_LINE_PLIES = 10;
/** A search that is broken off may leave a line of a move or two, which shows nothing. */
const MIN_LINE_PLIES = 4;
const EXTENSION_SHARES = 0.1;

/** Cuts a long line short, and extends a short one by a small search. */
async function fitLine(
  evals: PositionEvals,
  step: Game,
  { score, moves }: EngineLine,
): Promise<EngineLine> {
  const length = "mate" in score && score.mate > 0 ? 2 * score.mate - 1 : MAX_LINE_PLIES;
  const isShort = moves.length > 0 && moves.length < Math.min(length, MIN_LINE_PLIES);
  const rest = isShort
    ? (await evals.budget.search(step.graft(moves), EXTENSION_SHARES)).moves
    : [];
  const plies = replayLine(step.position, [...moves, ...rest].slice(0, length));
  // Engines play on where the rules have ended the game.
  const live = plies.filter(({ before }) => !before.isInsufficientMaterial());
  return { score, moves: live };
}

function lineToSans(position: Position, { moves }: EngineLine): string[] | undefined {
  return moves.length > 0 ? lineToSan(position, moves) : undefined;
}

/** Explains a slip, given the best other line and the best line after it. */
export async function explainSlip(
  evals: PositionEvals,
  index: number,
  mark: Slip,
  lines: readonly [better: EngineLine, refutation: EngineLine],
): Promise<Omit<MoveAnalysis, "after">> {
  const [step, next] = [evals.steps[index], evals.steps[index + 1]];
  const { position } = step;
  const better = await fitLine(evals, step, lines[0]);
  const refutation = await fitLine(evals, next, lines[1]);
  const move = evals.playedMove(index);
  const reason = move ? findReason({ position, move, better, refutation }) : undefined;
  const refuted = mark !== "?!" || reason?.kind === "allowed";
  return {
    mark,
    better: lineToSans(position, better),
    refutation: refuted ? lineToSans(next.position, refutation) : undefined,
    reason,
  };
}
