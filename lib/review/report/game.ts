// What a report says of one game: the same sentences and table rows for the terminal and the page.

import { counted } from "../../core/format.ts";
import { type Color, sideName } from "../../core/types.ts";
import type { Game } from "../../game/game.ts";
import { knownValue, type Tags } from "../../game/tags.ts";
import { COLORS } from "../../rules/names.ts";
import { formatNumberedLine } from "../../rules/notation.ts";
import { PHASES } from "../phases.ts";
import { chancesLeft, formatScore, isSlip } from "../scoring.ts";
import type { Mark, NeedlessLoss, Review, ReviewedMove } from "../types.ts";
import {
  betterLine,
  describeCommonness,
  describeConsequence,
  moveLabel,
  pliesBefore,
  refutationLine,
  scoreShift,
  STANDOUT_WORDS,
  timeNote,
} from "./move.ts";

/** The marks, in the order in which they are listed. */
const MARKS: readonly Mark[] = ["??", "?", "?!", "!", "!!"];

const COUNTED_AS: Readonly<Record<Mark, readonly [one: string, many: string]>> = {
  "??": ["blunder", "blunders"],
  "?": ["mistake", "mistakes"],
  "?!": ["inaccuracy", "inaccuracies"],
  "!": ["only move", "only moves"],
  "!!": ["sound sacrifice", "sound sacrifices"],
};

/** Further on, an engine's line says more about its horizon than about the position. */
const PLIES_SHOWN = 8;

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const formatWholePercent = (value: number): string => `${Math.round(value)}%`;

/** Writes `2 blunders` and the like, for each mark that was given. */
export function markCounts(marks: Readonly<Record<Mark, number>>): [Mark, string][] {
  return MARKS.filter((mark) => marks[mark] > 0)
    .map((mark) => [mark, counted(marks[mark], ...COUNTED_AS[mark])]);
}

export function knownDate(tags: Tags): string | undefined {
  const [date, utc] = [tags.Date, tags.UTCDate].map((text) =>
    knownValue(text?.replace(/^(?:\?+[./])+|\.?\?.*/g, ""))
  );
  return date || utc || undefined;
}

/** Gives the event, date and ratings. Returns "" when the tags add nothing to the title. */
export function describeOccasion({ tags }: Game, title: string): string {
  const ratings = [knownValue(tags.WhiteElo), knownValue(tags.BlackElo)];
  return [
    tags.Event !== title && knownValue(tags.Event),
    knownDate(tags),
    ratings.some(Boolean) && `rated ${ratings.map((rating) => rating || "?").join(" and ")}`,
  ].filter(Boolean).join(", ");
}

/**
 * Returns `Sicilian Defense` and the like. A few names have only a comma before their variation.
 */
export const openingFamily = ({ opening }: Review): string | undefined =>
  opening?.name.split(/[:,]/)[0];

/** Names the opening and who left theory. Returns "" when neither is known. */
export function describeOpening({ opening, leftTheory }: Review): string {
  return [
    opening && `${opening.eco} ${opening.name}.`,
    leftTheory && `${sideName(leftTheory.color)} left theory with ${moveLabel(leftTheory)}`,
  ].filter(Boolean).join(" ").replace(/[^.?!]$/, "$&.");
}

/** Ends a move's sentence with its time trouble, and adds whether the mistake is a common one. */
function endWithNotes(words: string, move: ReviewedMove): string {
  const sentence = `${[words, timeNote(move)].filter(Boolean).join(", ")}.`;
  return [sentence, describeCommonness(move)].filter(Boolean).join(" ");
}

/** Writes what follows a marked or praised move's label, to the end of the sentence. */
export function describeReviewedMove(move: ReviewedMove): string {
  const predicate = isSlip(move.mark)
    ? describeConsequence(move)
    : move.praise?.text ?? STANDOUT_WORDS[move.mark === "!!" ? "sacrifice" : "only-move"];
  return endWithNotes(predicate, move);
}

/** All that can be said of an unexplained slip is what it cost. */
function isUnexplained({ mark, reason, before, after }: ReviewedMove): boolean {
  return isSlip(mark) && !reason && "cp" in before && "cp" in after;
}

function namesBetterMove({ reason, better = [] }: ReviewedMove): boolean {
  return reason?.kind === "missed" && reason.text.split(/,? /).includes(better[0]);
}

/** Writes a shorter description, with the better move unless the reason names it. */
export function describeMoveBriefly(move: ReviewedMove): string {
  const sentence = isUnexplained(move)
    ? endWithNotes(scoreShift(move), move)
    : describeReviewedMove(move);
  const better = betterLine(move, 1);
  return better && !namesBetterMove(move) ? `${sentence} Better was ${better}.` : sentence;
}

/** Writes `White's chances: 48% → 2%`. Returns "" when `describeMove` says as much. */
export function describeSwing(move: ReviewedMove): string {
  if (isUnexplained(move)) return "";
  const left = chancesLeft(move);
  return `${sideName(move.color)}'s chances: ${formatWholePercent(left + move.loss)} → ${
    formatWholePercent(left)
  }`;
}

export interface NamedLine {
  readonly name: "Better" | "Refutation";
  readonly sans: readonly string[];
  /** The same moves, numbered. */
  readonly moves: string;
}

/** Returns the better line and the refutation of a slip, as far as they are known. */
export function namedLines(move: ReviewedMove): NamedLine[] {
  // A line that ends in mate is the proof, and is shown whole.
  const shorten = (line: readonly string[] = []): readonly string[] =>
    line.at(-1)?.endsWith("#") ? line : line.slice(0, PLIES_SHOWN);
  const [better, refutation] = [shorten(move.better), shorten(move.refutation)];
  const lines: NamedLine[] = [
    { name: "Better", sans: better, moves: betterLine(move, better.length) },
    { name: "Refutation", sans: refutation, moves: refutationLine(move, refutation.length) },
  ];
  return lines.filter(({ moves }) => moves !== "");
}

/** A review about a pupil lists only the pupil's moves. */
function listReportedMoves({ moves, pupil }: Review): ReviewedMove[] {
  return moves.filter(({ color }) => color === (pupil ?? color));
}

/** A board keeps the pupil's side. Without a pupil, it is seen by whoever made the move. */
export const viewpoint = ({ pupil }: Review, { color }: ReviewedMove): Color => pupil ?? color;

/** Says what a turning point meant for the game. Returns "" when the move speaks for itself. */
export function describeTurn({ moves, turningPoint }: Review, { ply }: ReviewedMove): string {
  const previous = moves[ply - 2];
  const isGift = previous?.mark === "?" || previous?.mark === "??";
  return [
    isGift && `It misses the chance that ${moveLabel(previous)} gave.`,
    ply === turningPoint?.ply && "This decided the game.",
  ].filter(Boolean).join(" ");
}

export function otherSlips(review: Review): ReviewedMove[] {
  const turningPlies = new Set(review.turningPoints.map(({ ply }) => ply));
  return listReportedMoves(review).filter(({ mark, ply }) =>
    isSlip(mark) && !turningPlies.has(ply)
  );
}

/** The slips of one side line. */
interface SideLineSlips {
  /** The line up to its last slip, from the move before it branches off. */
  readonly line: string;
  readonly slips: readonly ReviewedMove[];
}

export function sideLineSlips({ variations = [] }: Review): SideLineSlips[] {
  return variations.flatMap(({ after, moves }) => {
    const shown = moves.slice(0, moves.findLastIndex(({ mark }) => isSlip(mark)) + 1);
    if (shown.length === 0) return [];
    const lead = after.slice(-1);
    const sans = [...lead, ...shown.map(({ san }) => san)];
    const line = formatNumberedLine(pliesBefore(moves[0]) - lead.length, sans);
    return [{ line, slips: shown.filter(({ mark }) => isSlip(mark)) }];
  });
}

/** Writes `3 side lines, 1 with a slip.` Returns "" unless they were reviewed. */
export function describeSideLines(review: Review): string {
  if (!review.variations?.length) return "";
  const faulty = sideLineSlips(review).length;
  return `${counted(review.variations.length, "side line")}, ${faulty || "none"} with a slip.`;
}

export function slipsHeading({ turningPoints }: Review): string {
  return turningPoints.length > 0 ? "Other slips" : "Slips";
}

export function praisedMoves(review: Review): ReviewedMove[] {
  return listReportedMoves(review).filter(({ mark, praise }) => praise || (mark && !isSlip(mark)));
}

const WAYS_TO_LOSE: Readonly<Record<NeedlessLoss["cause"], string>> = {
  timeout: "lost on time",
  resignation: "resigned",
  abandonment: "left the game",
  unknown: "resigned or lost on time",
};

/** Writes `lost on time in a won position`, to follow the name of a side. */
export function describeNeedlessLoss({ cause, standing }: NeedlessLoss): string {
  return `${WAYS_TO_LOSE[cause]} in a ${standing} position`;
}

/**
 * Sums the game up in a sentence: its first words, and the move that completes it if there is one.
 */
export function summarizeGame(review: Review): { lead: string; move?: ReviewedMove } {
  const { moves, pupil, needlessLoss, turningPoint, turningPoints: [costliest] } = review;
  if (moves.length === 0) return { lead: "This game has no moves." };
  if (turningPoint) {
    const isOpponents = pupil !== undefined && turningPoint.color !== pupil;
    const lead = isOpponents ? "The opponent's move decided it:" : "The deciding move:";
    return { lead, move: turningPoint };
  }
  const ending = needlessLoss &&
    `${sideName(needlessLoss.color)} ${describeNeedlessLoss(needlessLoss)} (${
      formatScore(moves.at(-1)!.after)
    }).`;
  if (costliest) {
    const whose = pupil ? `${sideName(pupil)}'s` : "The";
    return { lead: `${ending ?? "No one move decided it."} ${whose} costliest:`, move: costliest };
  }
  if (ending) return { lead: ending };
  if (pupil) return { lead: `No move of ${sideName(pupil)}'s turned this game.` };
  return { lead: "No single move turned this game." };
}

const ROUND_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/** Pairs White's and Black's moves by their number, as on a scoresheet. */
export function movePairs(
  moves: readonly ReviewedMove[],
): [number, (ReviewedMove | undefined)[]][] {
  const pairs = new Map<number, (ReviewedMove | undefined)[]>();
  for (const move of moves) {
    const pair = pairs.get(move.number) ?? [undefined, undefined];
    pair[COLORS.indexOf(move.color)] = move;
    pairs.set(move.number, pair);
  }
  return [...pairs];
}

/** Returns a row of headings, and a row of figures for each side. */
export function accuracyTable({ sides }: Review): string[][] {
  const phases = PHASES.filter((phase) => COLORS.some((color) => sides[color]?.phases[phase]));
  const rows = COLORS.flatMap((color) => {
    const side = sides[color];
    if (!side) return [];
    const byPhase = phases.map((phase) => side.phases[phase])
      .map((performance) => performance ? formatWholePercent(performance.accuracy) : "–");
    return [[
      sideName(color),
      formatWholePercent(side.accuracy),
      side.averageLoss.toFixed(0),
      ...byPhase,
    ]];
  });
  return [["", "Accuracy", "Avg. loss", ...phases.map(capitalise)], ...rows];
}

/**
 * Picks the moves that begin round move numbers, to give a graph about `maxLabels` labels at most.
 */
export function numberedMoves(moves: readonly ReviewedMove[], maxLabels: number): ReviewedMove[] {
  const firsts = moves.filter(({ color }, index) => color === "white" || index === 0);
  const step = ROUND_STEPS.find((step) => firsts.length / step <= maxLabels) ?? 1000;
  return firsts.filter(({ number }) => number % step === 0);
}
