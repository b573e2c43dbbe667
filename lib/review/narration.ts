// What a report says of one game, in the same words for the terminal and the page.

import { counted } from "../core/text.ts";
import { sideName } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import type { Tags } from "../game/tags.ts";
import { COLORS } from "../rules/names.ts";
import { isSlip } from "./chances.ts";
import type { Mark, Phase, Review, ReviewedMove } from "./verdict.ts";
import { betterLine, consequence, moveLabel, refutationLine, timeNote } from "./wording.ts";

export const PHASES: readonly Phase[] = ["opening", "middlegame", "endgame"];

/** In the order in which they are listed. */
export const MARKS: readonly Mark[] = ["??", "?", "?!", "!", "!!"];

const COUNTED_AS: Readonly<Record<Mark, readonly [one: string, many: string]>> = {
  "??": ["blunder", "blunders"],
  "?": ["mistake", "mistakes"],
  "?!": ["inaccuracy", "inaccuracies"],
  "!": ["only move", "only moves"],
  "!!": ["sound sacrifice", "sound sacrifices"],
};

/** Further on, an engine's line says more about its horizon than about the position. */
const PLIES_SHOWN = 8;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const percent = (value: number): string => `${Math.round(value)}%`;

/** `2 blunders`, for each mark that was given. */
export function markCounts(marks: Readonly<Record<Mark, number>>): [Mark, string][] {
  return MARKS.filter((mark) => marks[mark] > 0)
    .map((mark) => [mark, counted(marks[mark], ...COUNTED_AS[mark])]);
}

const known = (value = ""): string | undefined => /^[?\s-]*$/.test(value) ? undefined : value;

export function knownDate(tags: Tags): string | undefined {
  const [date, utc] = [tags.Date, tags.UTCDate].map((text) => known(text?.replace(/\.?\?.*/, "")));
  return date ?? utc;
}

/** Where, when and between whom; empty if the tags say nothing that the title does not. */
export function occasion({ tags }: Game, title: string): string {
  const ratings = [known(tags.WhiteElo), known(tags.BlackElo)];
  return [
    tags.Event !== title && known(tags.Event),
    knownDate(tags),
    ratings.some(Boolean) && `rated ${ratings.map((rating) => rating ?? "?").join(" and ")}`,
  ].filter(Boolean).join(", ");
}

/** The opening's name and who left theory; empty if neither is known. */
export function openingNote({ opening, leftTheory }: Review): string {
  return [
    opening && `${opening.eco} ${opening.name}.`,
    leftTheory && `${sideName(leftTheory.color)} left theory with ${moveLabel(leftTheory)}`,
  ].filter(Boolean).join(" ").replace(/[^.?!]$/, "$&.");
}

/** What follows a marked move's label, to the end of the sentence. */
export function remark(move: ReviewedMove): string {
  const deed = isSlip(move.mark)
    ? consequence(move)
    : move.mark === "!!"
    ? "is a sound sacrifice"
    : "is the only good move";
  return `${[deed, timeNote(move)].filter(Boolean).join(", ")}.`;
}

/** `White's chances: 48% → 2%` */
export function swing({ color, chances, shift }: ReviewedMove): string {
  const own = [chances - shift, chances].map((white) => color === "white" ? white : 100 - white);
  return `${sideName(color)}'s chances: ${own.map(percent).join(" → ")}`;
}

export interface NamedLine {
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

export function fineMoves({ moves }: Review): ReviewedMove[] {
  return moves.filter(({ mark }) => mark && !isSlip(mark));
}

/** The game in a sentence: its first words, and the move that completes them if there is one. */
export function conclusion(review: Review): { lead: string; move?: ReviewedMove } {
  const { moves, turningPoint, turningPoints: [costliest] } = review;
  if (moves.length === 0) return { lead: "This game has no moves." };
  if (turningPoint) return { lead: "The deciding move:", move: turningPoint };
  if (costliest) return { lead: "No one move decided it. The costliest:", move: costliest };
  return { lead: "No single move turned this game." };
}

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
      .map((played) => played ? percent(played.accuracy) : "–");
    return [[sideName(color), percent(side.accuracy), side.averageLoss.toFixed(0), ...byPhase]];
  });
  return [["", "Accuracy", "Avg. loss", ...phases.map(capitalised)], ...rows];
}
