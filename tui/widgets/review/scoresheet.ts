// A game's moves with their marks and scores, in as many columns as fit.

import { formatScore } from "../../../lib/review/chances.ts";
import { movePairs } from "../../../lib/review/tables.ts";
import type { ReviewedMove } from "../../../lib/review/verdict.ts";
import { DIM, type Line, type Span } from "../../terminal/style.ts";
import { styleOf } from "./text.ts";

const GUTTER = "   ";
/** Shorter columns are harder to follow than they are worth. */
const LEAST_HEIGHT = 8;

const nameOf = (move: ReviewedMove): string => move.san + (move.mark ?? "");
const scoreOf = (move: ReviewedMove): string => formatScore(move.after);

export function scoresheet(moves: readonly ReviewedMove[], width: number): Line[] {
  const widest = (text: (move: ReviewedMove) => string): number =>
    moves.reduce((most, move) => Math.max(most, text(move).length), 0);
  const [names, scores] = [widest(nameOf), widest(scoreOf)];
  const numbers = widest(({ number }) => `${number}.`);

  const cell = (move: ReviewedMove | undefined, side: number): Span[] => [
    { text: " ".repeat(side + 1) },
    { text: (move ? nameOf(move) : side ? "" : "…").padEnd(names), style: move && styleOf(move) },
    { text: (move ? scoreOf(move) : "").padStart(scores + 1), style: DIM },
  ];
  const rows = movePairs(moves).map(([number, pair]): Line => [
    { text: `${number}.`.padStart(numbers), style: DIM },
    ...pair.flatMap(cell),
  ]);

  const rowWidth = numbers + 2 * (names + scores + 1) + 3;
  const fitting = Math.floor((width + GUTTER.length) / (rowWidth + GUTTER.length));
  const columns = Math.max(1, Math.min(fitting, Math.floor(rows.length / LEAST_HEIGHT)));
  const height = Math.ceil(rows.length / columns);
  return rows.slice(0, height).map((first, top) => {
    const line = [...first];
    for (let at = top + height; at < rows.length; at += height) {
      line.push({ text: GUTTER }, ...rows[at]);
    }
    return line;
  });
}
