// Assembling a review from the engine's analysis. Everything here follows from that and from the
// game, so a stored analysis gives the same review again.

import type { Color } from "../core/types.ts";
import { readGameClocks } from "../game/clocks.ts";
import type { Game } from "../game/game.ts";
import { isMoveGlyph } from "../game/glyphs.ts";
import { COLORS } from "../rules/names.ts";
import { classifyPhases, PHASES } from "./phases.ts";
import {
  capScore,
  DECISIVE,
  isCheckmating,
  measurePerformance,
  type MoveRating,
  rateMoves,
  seenBy,
  winPercent,
} from "./scoring.ts";
import { findEndOfTheory, type Theory } from "./theory.ts";
import { findTurningPoints } from "./turning_point.ts";
import type {
  GameAnalysis,
  Mark,
  MoveAnalysis,
  Review,
  ReviewedMove,
  SideSummary,
} from "./types.ts";

/** Lists a game at its start and after each move of its main line, so that an index is a ply. */
export function listMainlineSteps(game: Game): Game[] {
  const steps: Game[] = [];
  for (let at: Game | undefined = game.goTo([]); at; at = at.forward()) steps.push(at);
  return steps;
}

/** A player is short of time with less than this share of the starting time. */
const TIME_TROUBLE_SHARE = 0.1;
/** A player with five minutes or more is never short of time. */
const TIME_TROUBLE_CAP = 300_000;

/** Reads the clock after each move of the main line, where one is recorded. */
export function readMoveClocks(game: Game): Pick<ReviewedMove, "clock" | "timeTrouble">[] {
  const { control, times, isUnhurried } = readGameClocks(game);
  const clocks = times.map(({ clock }) => clock);
  const base = control?.base ?? clocks.find((clock) => clock !== undefined) ?? 0;
  const short = isUnhurried ? 0 : Math.min(base * TIME_TROUBLE_SHARE, TIME_TROUBLE_CAP);
  return clocks.map((clock) =>
    clock === undefined ? {} : { clock, ...(clock < short && { timeTrouble: true }) }
  );
}

/** Figures are kept to two decimals, which is more than they mean. */
const roundFigure = (value: number): number => Math.round(value * 100) / 100 + 0;

/** Returns White's capped score after a move. */
export function centipawnsAfter(move: MoveAnalysis, mover: Color): number {
  return capScore(isCheckmating(move) ? seenBy(mover, { cp: DECISIVE }) : move.after);
}

function chancesAfter(move: MoveAnalysis, mover: Color): number {
  if (isCheckmating(move)) return mover === "white" ? 100 : 0;
  return winPercent({ cp: capScore(move.after) });
}

/** What the game alone says of a move. */
export type RecordedMove = Pick<
  ReviewedMove,
  "ply" | "number" | "color" | "san" | "phase" | "glyphs" | "clock" | "timeTrouble"
>;

export function listRecordedMoves(steps: readonly Game[]): RecordedMove[] {
  const phases = classifyPhases(steps.map(({ position }) => position));
  return readMoveClocks(steps[0]).map((clock, index) => {
    const { turn: color, fullmoves: number } = steps[index].position;
    const { san, glyphs: all } = steps[index + 1].node!;
    const glyphs = all.filter((code) => !isMoveGlyph(code));
    const move = { ply: index + 1, number, color, san, phase: phases[index] };
    return { ...move, ...(glyphs.length > 0 && { glyphs }), ...clock };
  });
}

export function assembleMoves(
  recorded: readonly RecordedMove[],
  { start, moves }: GameAnalysis,
): ReviewedMove[] {
  let last = winPercent({ cp: capScore(start) });
  return moves.map((moveAnalysis, index): ReviewedMove => {
    const { color } = recorded[index];
    const chances = chancesAfter(moveAnalysis, color);
    const shift = chances - last;
    last = chances;
    const { after, mark, better, refutation, reason, praise } = moveAnalysis;
    return {
      ...recorded[index],
      before: moves[index - 1]?.after ?? start,
      after,
      chances: roundFigure(chances),
      shift: roundFigure(shift),
      loss: roundFigure(Math.max(0, color === "white" ? -shift : shift)),
      ...(mark && { mark }),
      ...(better && { better }),
      ...(refutation && { refutation }),
      ...(reason && { reason }),
      ...(praise && { praise }),
    };
  });
}

function summarizeSide(own: readonly ReviewedMove[], ratings: readonly MoveRating[]): SideSummary {
  const performance = (some: readonly ReviewedMove[]) => {
    const { moves, accuracy, averageLoss } = measurePerformance(
      some.map(({ ply }) => ratings[ply - 1]),
    );
    return { moves, accuracy: roundFigure(accuracy), averageLoss: roundFigure(averageLoss) };
  };
  const marks: Record<Mark, number> = { "!!": 0, "!": 0, "?!": 0, "?": 0, "??": 0 };
  for (const { mark } of own) if (mark) marks[mark]++;
  const phases = PHASES.flatMap((phase) => {
    const some = own.filter((move) => move.phase === phase);
    return some.length > 0 ? [[phase, performance(some)]] : [];
  });
  return { ...performance(own), marks, phases: Object.fromEntries(phases) };
}

function summarizeSides(moves: readonly ReviewedMove[], { start }: GameAnalysis): Review["sides"] {
  const series = [capScore(start), ...moves.map((move) => centipawnsAfter(move, move.color))];
  const ratings = rateMoves(series, moves.map(({ color }) => color));
  return Object.fromEntries(COLORS.flatMap((color) => {
    const own = moves.filter((move) => move.color === color);
    return own.length > 0 ? [[color, summarizeSide(own, ratings)]] : [];
  }));
}

function identifyTheory(
  steps: readonly Game[],
  moves: readonly ReviewedMove[],
  theory: Theory,
): Pick<Review, "opening" | "leftTheory"> {
  const opening = theory.openings?.identify(steps.at(-1)!);
  if (!opening) return {};
  const last = findEndOfTheory(theory, steps);
  // A null move stands for a move that was not recorded, and so says nothing of theory.
  return steps[last + 1]?.node?.move ? { opening, leftTheory: moves[last] } : { opening };
}

export function assembleReview(game: Game, analysis: GameAnalysis, theory?: Theory): Review {
  const steps = listMainlineSteps(game);
  const moves = assembleMoves(listRecordedMoves(steps), analysis);
  return {
    moves,
    ...findTurningPoints(moves, game),
    sides: summarizeSides(moves, analysis),
    ...(theory && identifyTheory(steps, moves, theory)),
  };
}
