import type { EngineLine } from "../../engine/analyser.ts";
import type { Game } from "../../game/game.ts";
import { type Position, sanLine } from "../../rules/position.ts";
import type { Finding } from "../findings.ts";
import { replay } from "../tactics/plies.ts";
import { reasonFor } from "../tactics/reason.ts";
import type { Slip } from "../verdict.ts";
import type { Survey } from "./survey.ts";

/** In plies. The tail of a long line is a guess, unless it mates. */
const LONGEST_LINE = 10;
/** A search that is broken off may leave a line of a move or two, which shows nothing. */
const SHORTEST_LINE = 4;
/** In shares of the allowance. */
const LENGTHENING = 0.1;

async function fitted(
  survey: Survey,
  step: Game,
  { score, moves }: EngineLine,
): Promise<EngineLine> {
  const length = "mate" in score && score.mate > 0 ? 2 * score.mate - 1 : LONGEST_LINE;
  const isShort = moves.length > 0 && moves.length < Math.min(length, SHORTEST_LINE);
  const rest = isShort ? (await survey.allowance.search(step.graft(moves), LENGTHENING)).moves : [];
  const plies = replay(step.position, [...moves, ...rest].slice(0, length));
  // Engines play on where the rules have ended the game.
  const live = plies.filter(({ before }) => !before.isInsufficientMaterial());
  return { score, moves: live };
}

function inSan(position: Position, { moves }: EngineLine): string[] | undefined {
  return moves.length > 0 ? sanLine(position, moves) : undefined;
}

/** What to tell of a slip, given the best other line and the best line after it. */
export async function explainSlip(
  survey: Survey,
  index: number,
  mark: Slip,
  lines: readonly [better: EngineLine, refutation: EngineLine],
): Promise<Omit<Finding, "after">> {
  const [step, next] = [survey.steps[index], survey.steps[index + 1]];
  const { position } = step;
  const better = await fitted(survey, step, lines[0]);
  const refutation = await fitted(survey, next, lines[1]);
  const move = survey.played(index);
  const reason = move ? reasonFor({ position, move, better, refutation }) : undefined;
  const refuted = mark !== "?!" || reason?.kind === "allowed";
  return {
    mark,
    better: inSan(position, better),
    refutation: refuted ? inSan(next.position, refutation) : undefined,
    reason,
  };
}
