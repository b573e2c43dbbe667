// A digest is the little that insights need of one game's scores. It is plain data, and is kept
// beside the game's review, so that thousands of games are summed up without being read.

import type { Color, Score } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import { type PgnRecord, recordToSpan } from "../pgn/read/record.ts";
import type { GameSpan } from "../pgn/read/span.ts";
import { readStoredReview } from "../review/annotate/annotate.ts";
import { readEval } from "../review/annotate/notes.ts";
import { centipawnsAfter, listMainlineSteps, readMoveClocks } from "../review/assemble.ts";
import { classifyPhases } from "../review/phases.ts";
import {
  capScore,
  changesNothing,
  markSlip,
  measurePerformance,
  type MoveRating,
  rateMoves,
  seenBy,
  winPercent,
} from "../review/scoring.ts";
import { INITIAL_SCORE } from "../review/search/evals.ts";
import { WON } from "../review/turning_point.ts";
import type { GameAnalysis, Motif, Phase, Reason, Review } from "../review/types.ts";
import { COLORS } from "../rules/names.ts";
import { Position } from "../rules/position.ts";

/** This changes whenever the counting does, so that a digest that was kept is made again. */
export const DIGEST_VERSION = 1;

/** How much of the starting time is left: half or more, less, or so little that it is time trouble. */
export const CLOCK_BANDS = ["ample", "low", "trouble"] as const;
export type ClockBand = typeof CLOCK_BANDS[number];

/** How well some moves were played. */
export interface Play {
  readonly moves: number;
  /** The moves that deserve `?` or `??`. */
  readonly mistakes: number;
  readonly accuracy: number;
}

export type MistakeKey = `${Reason["kind"]} ${Motif}`;

export interface DigestedMistake {
  readonly ply: number;
  readonly phase: Phase;
  readonly clock?: ClockBand;
  /** The review's reason, if it has one. */
  readonly kind?: MistakeKey;
}

export interface SideDigest {
  readonly overall: Play;
  readonly phases: Partial<Record<Phase, Play>>;
  /** The opening is left out, since its known moves would flatter a full clock. */
  readonly clocks: Partial<Record<ClockBand, Play>>;
  readonly mistakes: readonly DigestedMistake[];
  /** The last ply at which this side moved in a won position, and kept it won. */
  readonly lastWon?: number;
}

export interface GameDigest extends Partial<Record<Color, SideDigest>> {
  readonly version: number;
  /** Whether an engine has looked for the mistakes' reasons. Scores alone give none. */
  readonly isExplained: boolean;
}

/** The digest of a game with too few scores, which is kept so that it is not read again. */
const NO_DIGEST: GameDigest = { version: DIGEST_VERSION, isExplained: false };

interface JudgedMove extends DigestedMistake {
  readonly color: Color;
  readonly rating: MoveRating;
  readonly isMistake: boolean;
  readonly isWon: boolean;
}

function listClockBands(game: Game): (ClockBand | undefined)[] {
  const clocks = readMoveClocks(game);
  const start = Math.max(...clocks.slice(0, 2).map(({ clock = 0 }) => clock));
  return clocks.map(({ clock, timeTrouble }) => {
    if (clock === undefined || start === 0) return undefined;
    return timeTrouble ? "trouble" : clock < start / 2 ? "low" : "ample";
  });
}

/** A mistake is told by the scores alone, so that it means the same whoever gave them. */
function isMistake(before: Score, after: Score): boolean {
  const mark = markSlip(before, after);
  return (mark === "?" || mark === "??") && !changesNothing(before, after);
}

function judgeMoves(game: Game, { start, moves }: GameAnalysis): JudgedMove[] {
  const positions = listMainlineSteps(game).slice(0, moves.length).map(({ position }) => position);
  const colors = positions.map(({ turn }) => turn);
  const [phases, clocks] = [classifyPhases(positions), listClockBands(game)];
  const series = [capScore(start), ...moves.map((move, at) => centipawnsAfter(move, colors[at]))];
  const ratings = rateMoves(series, colors);
  return moves.map(({ after, reason }, at) => {
    const color = colors[at];
    const isWonAt = (ply: number): boolean => winPercent(seenBy(color, { cp: series[ply] })) >= WON;
    return {
      ply: at + 1,
      color,
      phase: phases[at],
      clock: phases[at] === "opening" ? undefined : clocks[at],
      kind: reason && `${reason.kind} ${reason.motifs[0]}`,
      rating: ratings[at],
      isMistake: isMistake(seenBy(color, moves[at - 1]?.after ?? start), seenBy(color, after)),
      isWon: isWonAt(at) && isWonAt(at + 1),
    };
  });
}

function measurePlay(moves: readonly JudgedMove[]): Play {
  const { accuracy } = measurePerformance(moves.map(({ rating }) => rating));
  return {
    moves: moves.length,
    mistakes: moves.filter(({ isMistake }) => isMistake).length,
    accuracy: Math.round(accuracy * 10) / 10,
  };
}

function measureGroups(moves: readonly JudgedMove[], by: "phase" | "clock"): Record<string, Play> {
  const groups = Map.groupBy(moves.filter((move) => move[by]), (move) => move[by]);
  return Object.fromEntries([...groups].map(([key, group]) => [key, measurePlay(group)]));
}

function digestSide(moves: readonly JudgedMove[]): SideDigest {
  return {
    overall: measurePlay(moves),
    phases: measureGroups(moves, "phase"),
    clocks: measureGroups(moves, "clock"),
    mistakes: moves.filter(({ isMistake }) => isMistake)
      .map(({ ply, phase, clock, kind }) => ({ ply, phase, clock, kind })),
    lastWon: moves.findLast(({ isWon }) => isWon)?.ply,
  };
}

function digestAnalysis(game: Game, analysis: GameAnalysis, isExplained: boolean): GameDigest {
  const moves = judgeMoves(game, analysis);
  const sides = COLORS.flatMap((color) => {
    const own = moves.filter((move) => move.color === color);
    return own.length > 0 ? [[color, digestSide(own)]] : [];
  });
  return { version: DIGEST_VERSION, isExplained, ...Object.fromEntries(sides) };
}

export function digestReview(game: Game, { moves }: Review): GameDigest {
  return digestAnalysis(game, { start: moves[0]?.before ?? INITIAL_SCORE, moves }, true);
}

/**
 * Digests the `[%eval]` scores that a game came with. Returns undefined unless every move has one,
 * since an annotator who scores a few moves picks the bad ones. The sites give the last move none
 * if it ends the game.
 */
export function digestScores(game: Game): GameDigest | undefined {
  const scores = game.mainline().map(readEval);
  if (!scores.at(-1)) {
    scores.pop();
    if (game.goTo([]).goTo(-1).position.isCheckmate()) scores.push({ mate: 0 });
  }
  if (scores.length < 2 || !scores.every((score) => score !== undefined)) return undefined;
  const isUsualStart = game.start.key === Position.initial().key;
  const start = isUsualStart ? INITIAL_SCORE : readEval(game.root) ?? scores[0];
  return digestAnalysis(game, { start, moves: scores.map((after) => ({ after })) }, false);
}

const EVAL_COMMAND = new TextEncoder().encode("%eval");

/** Looking for a score in a game's text takes far less than building its tree. */
function hasScores({ bytes, start, end }: GameSpan): boolean {
  const text = bytes.subarray(start, end);
  for (let at = -1; (at = text.indexOf(EVAL_COMMAND[0], at + 1)) >= 0;) {
    if (EVAL_COMMAND.every((byte, offset) => text[at + offset] === byte)) return true;
  }
  return false;
}

/** Digests the review that `annotate` wrote into a game, or else its scores, if it has any. */
export function digestRecord(record: PgnRecord): GameDigest | undefined {
  if (!hasScores(recordToSpan(record))) return undefined;
  const { game } = record.read();
  const review = readStoredReview(game);
  return review ? digestReview(game, review) : digestScores(game) ?? NO_DIGEST;
}
