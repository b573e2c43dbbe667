// From what the engine found to the whole review.

import type { Color } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import { isTheory, type Openings } from "../openings/openings.ts";
import { COLORS } from "../rules/names.ts";
import { performanceOf, type Rated, rateMoves } from "./accuracy.ts";
import { capped, DECISIVE, seenBy, winPercent } from "./chances.ts";
import { type Finding, type Findings, isMate, stepsOf } from "./findings.ts";
import { PHASES, phasesOf } from "./phases.ts";
import { clocksOf } from "./time_trouble.ts";
import { turningPointsOf } from "./turning_point.ts";
import type { Mark, Review, ReviewedMove, SideSummary } from "./verdict.ts";

/** Figures are kept to two decimals, which is more than they mean. */
const rounded = (value: number): number => Math.round(value * 100) / 100 + 0;

/** White's capped score after a move. */
function centipawnsAfter(move: Finding, mover: Color): number {
  return capped(isMate(move) ? seenBy(mover, { cp: DECISIVE }) : move.after);
}

function chancesAfter(move: Finding, mover: Color): number {
  if (isMate(move)) return mover === "white" ? 100 : 0;
  return winPercent({ cp: capped(move.after) });
}

function reviewedMoves(steps: readonly Game[], { start, moves }: Findings): ReviewedMove[] {
  const phases = phasesOf(steps.map(({ position }) => position));
  const clocks = clocksOf(steps[0]);
  let last = winPercent({ cp: capped(start) });
  return moves.map((finding, index): ReviewedMove => {
    const { turn: color, fullmoves: number } = steps[index].position;
    const chances = chancesAfter(finding, color);
    const shift = chances - last;
    last = chances;
    const { after, mark, better, refutation, reason } = finding;
    return {
      ply: index + 1,
      number,
      color,
      san: steps[index + 1].node!.san,
      phase: phases[index],
      before: moves[index - 1]?.after ?? start,
      after,
      chances: rounded(chances),
      shift: rounded(shift),
      loss: rounded(Math.max(0, color === "white" ? -shift : shift)),
      ...(mark && { mark }),
      ...(better && { better }),
      ...(refutation && { refutation }),
      ...(reason && { reason }),
      ...clocks[index],
    };
  });
}

function summarize(own: readonly ReviewedMove[], rated: readonly Rated[]): SideSummary {
  const performance = (some: readonly ReviewedMove[]) => {
    const { moves, accuracy, averageLoss } = performanceOf(some.map(({ ply }) => rated[ply - 1]));
    return { moves, accuracy: rounded(accuracy), averageLoss: rounded(averageLoss) };
  };
  const marks: Record<Mark, number> = { "!!": 0, "!": 0, "?!": 0, "?": 0, "??": 0 };
  for (const { mark } of own) if (mark) marks[mark]++;
  const phases = PHASES.flatMap((phase) => {
    const some = own.filter((move) => move.phase === phase);
    return some.length > 0 ? [[phase, performance(some)]] : [];
  });
  return { ...performance(own), marks, phases: Object.fromEntries(phases) };
}

function sidesOf(moves: readonly ReviewedMove[], { start }: Findings): Review["sides"] {
  const series = [capped(start), ...moves.map((move) => centipawnsAfter(move, move.color))];
  const rated = rateMoves(series, moves.map(({ color }) => color));
  return Object.fromEntries(COLORS.flatMap((color) => {
    const own = moves.filter((move) => move.color === color);
    return own.length > 0 ? [[color, summarize(own, rated)]] : [];
  }));
}

function theoryOf(
  steps: readonly Game[],
  moves: readonly ReviewedMove[],
  openings: Openings,
): Pick<Review, "opening" | "leftTheory"> {
  const opening = openings.identify(steps.at(-1)!);
  if (!opening) return {};
  const last = steps.findLastIndex(({ position }) => isTheory(openings, position));
  // A null move stands for a move that was not recorded, and so says nothing of theory.
  return steps[last + 1]?.node?.move ? { opening, leftTheory: moves[last] } : { opening };
}

export function conclude(game: Game, findings: Findings, openings?: Openings): Review {
  const steps = stepsOf(game);
  const moves = reviewedMoves(steps, findings);
  return {
    moves,
    ...turningPointsOf(moves, game.result),
    sides: sidesOf(moves, findings),
    ...(openings && theoryOf(steps, moves, openings)),
  };
}
