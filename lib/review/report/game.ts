// What a report says of one game, in the same words for the terminal and the page.

import { counted } from "../../core/format.ts";
import { sideName } from "../../core/types.ts";
import type { Game } from "../../game/game.ts";
import type { Tags } from "../../game/tags.ts";
import { COLORS } from "../../rules/names.ts";
import { PHASES } from "../phases.ts";
import { chancesLeft, isSlip } from "../scoring.ts";
import type { Mark, Review, ReviewedMove } from "../types.ts";
import {
  betterLine,
  describeConsequence,
  moveLabel,
  refutationLine,
  scoreShift,
  timeNote,
} from "./move.ts";

/** In the order in which they are listed. */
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
export const formatPercent = (value: number): string => `${Math.round(value)}%`;

/** `2 blunders`, for each mark that was given. */
export function markCounts(marks: Readonly<Record<Mark, number>>): [Mark, string][] {
  return MARKS.filter((mark) => marks[mark] > 0)
    .map((mark) => [mark, counted(marks[mark], ...COUNTED_AS[mark])]);
}

const knownValue = (value = ""): string | undefined => /^[?\s-]*$/.test(value) ? undefined : value;

export function knownDate(tags: Tags): string | undefined {
  const [date, utc] = [tags.Date, tags.UTCDate].map((text) =>
    knownValue(text?.replace(/\.?\?.*/, ""))
  );
  return date ?? utc;
}

/** Where, when and between whom; empty if the tags say nothing that the title does not. */
export function describeOccasion({ tags }: Game, title: string): string {
  const ratings = [knownValue(tags.WhiteElo), knownValue(tags.BlackElo)];
  return [
    tags.Event !== title && knownValue(tags.Event),
    knownDate(tags),
    ratings.some(Boolean) && `rated ${ratings.map((rating) => rating ?? "?").join(" and ")}`,
  ].filter(Boolean).join(", ");
}

/** `Sicilian Defense`. A few names have only a comma before their variation. */
export const openingFamily = ({ opening }: Review): string | undefined =>
  opening?.name.split(/[:,]/)[0];

/** The opening's name and who left theory; empty if neither is known. */
export function describeOpening({ opening, leftTheory }: Review): string {
  return [
    opening && `${opening.eco} ${opening.name}.`,
    leftTheory && `${sideName(leftTheory.color)} left theory with ${moveLabel(leftTheory)}`,
  ].filter(Boolean).join(" ").replace(/[^.?!]$/, "$&.");
}

function endWithTimeNote(words: string, move: ReviewedMove): string {
  return `${[words, timeNote(move)].filter(Boolean).join(", ")}.`;
}

/** What follows a marked move's label, to the end of the sentence. */
export function describeMove(move: ReviewedMove): string {
  const deed = isSlip(move.mark)
    ? describeConsequence(move)
    : move.mark === "!!"
    ? "is a sound sacrifice"
    : "is the only good move";
  return endWithTimeNote(deed, move);
}

/** Whether all that can be said of a move is what it cost. */
function isUnexplained({ mark, reason, before, after }: ReviewedMove): boolean {
  return isSlip(mark) && !reason && "cp" in before && "cp" in after;
}

function namesBetterMove({ reason, better = [] }: ReviewedMove): boolean {
  return reason?.kind === "missed" && reason.text.split(/,? /).includes(better[0]);
}

/** A shorter remark, and the better move if it has not been named. */
export function describeMoveBriefly(move: ReviewedMove): string {
  const said = isUnexplained(move) ? endWithTimeNote(scoreShift(move), move) : describeMove(move);
  const better = betterLine(move, 1);
  return better && !namesBetterMove(move) ? `${said} Better was ${better}.` : said;
}

/** `White's chances: 48% → 2%`; empty where the remark has said as much. */
export function describeSwing(move: ReviewedMove): string {
  if (isUnexplained(move)) return "";
  const left = chancesLeft(move);
  return `${sideName(move.color)}'s chances: ${formatPercent(left + move.loss)} → ${
    formatPercent(left)
  }`;
}

interface NamedLine {
  readonly name: "Better" | "Refutation";
  readonly moves: string;
}

/** Those of a slip's two lines that are known. */
export function namedLines(move: ReviewedMove): NamedLine[] {
  // A line that ends in mate is the proof, and is shown whole.
  const plies = (line: readonly string[] = []): number =>
    line.at(-1)?.endsWith("#") ? line.length : PLIES_SHOWN;
  const lines: NamedLine[] = [
    { name: "Better", moves: betterLine(move, plies(move.better)) },
    { name: "Refutation", moves: refutationLine(move, plies(move.refutation)) },
  ];
  return lines.filter(({ moves }) => moves !== "");
}

export function otherSlips({ moves, turningPoints }: Review): ReviewedMove[] {
  const told = new Set(turningPoints.map(({ ply }) => ply));
  return moves.filter(({ mark, ply }) => isSlip(mark) && !told.has(ply));
}

export function slipsHeading({ turningPoints }: Review): string {
  return turningPoints.length > 0 ? "Other slips" : "Slips";
}

export function praisedMoves({ moves }: Review): ReviewedMove[] {
  return moves.filter(({ mark }) => mark && !isSlip(mark));
}

/** The game in a sentence: its first words, and the move that completes them if there is one. */
export function summarizeGame(review: Review): { lead: string; move?: ReviewedMove } {
  const { moves, turningPoint, turningPoints: [costliest] } = review;
  if (moves.length === 0) return { lead: "This game has no moves." };
  if (turningPoint) return { lead: "The deciding move:", move: turningPoint };
  if (costliest) return { lead: "No one move decided it. The costliest:", move: costliest };
  return { lead: "No single move turned this game." };
}

// A review's figures in rows, for the terminal and the page to lay out.

const ROUND_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/** The moves by number, as on a scoresheet: White's and Black's. */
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

/** Each side's figures, under a row of headings. */
export function accuracyTable({ sides }: Review): string[][] {
  const phases = PHASES.filter((phase) => COLORS.some((color) => sides[color]?.phases[phase]));
  const rows = COLORS.flatMap((color) => {
    const side = sides[color];
    if (!side) return [];
    const byPhase = phases.map((phase) => side.phases[phase])
      .map((played) => played ? formatPercent(played.accuracy) : "–");
    return [[
      sideName(color),
      formatPercent(side.accuracy),
      side.averageLoss.toFixed(0),
      ...byPhase,
    ]];
  });
  return [["", "Accuracy", "Avg. loss", ...phases.map(capitalise)], ...rows];
}

/** The moves that begin round move numbers, to label a graph with no more than about `most`. */
export function numberedMoves(moves: readonly ReviewedMove[], most: number): ReviewedMove[] {
  const firsts = moves.filter(({ color }, index) => color === "white" || index === 0);
  const step = ROUND_STEPS.find((step) => firsts.length / step <= most) ?? 1000;
  return firsts.filter(({ number }) => number % step === 0);
}
