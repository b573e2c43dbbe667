// Where a learner stands: what is due, what is coming, and what keeps being missed.

import type { Color } from "../../core/types.ts";
import { Game } from "../../game/game.ts";
import type { Openings } from "../../openings/openings.ts";
import { numberedLine } from "../../rules/notation.ts";
import { plyOf, Position } from "../../rules/position.ts";
import type { Card } from "./card.ts";
import type { Day } from "./day.ts";
import { MISTAKES } from "./mistakes.ts";
import { type Week, weekOf } from "./outlook.ts";
import { cardIds, type CardSchedule, type Course } from "./plan.ts";

/** A card as it is stored. */
export interface KeptCard extends Card, CardSchedule {
  readonly lapses: number;
  /** The days after which it is recalled nine times in ten. */
  readonly stability?: number;
}

/** What the store knows. */
export interface Records {
  readonly today: Day;
  readonly cards: readonly KeptCard[];
  /** The length of the log. */
  readonly answers: number;
  /** Of the last `RECALL_DAYS` days, without practice. */
  readonly asked: number;
  readonly recalled: number;
}

export interface Counts {
  readonly learned: number;
  readonly due: number;
}

export interface RepertoireProgress extends Counts {
  readonly name: string;
  /** `null` for a file that was drilled but is not remembered. */
  readonly color: Color | null;
  /** `null` for such a file, and for a remembered one that cannot be read. */
  readonly new: number | null;
}

interface WeakLine {
  readonly fen: string;
  readonly moves: readonly string[];
  /** The moves with their numbers. */
  readonly line: string;
  readonly opening: string | null;
  readonly source: string;
  readonly lapses: number;
}

export interface ProgressReport extends Counts {
  readonly today: Day;
  readonly learnedToday: number;
  readonly answers: number;
  /** From 0 to 1; `null` until something has been asked. */
  readonly recall: number | null;
  readonly week: Week;
  readonly repertoires: readonly RepertoireProgress[];
  readonly weakest: readonly WeakLine[];
}

export const RECALL_DAYS = 30;
const WEAKEST = 5;

function countsOf(cards: readonly KeptCard[], today: Day): Counts {
  return {
    learned: cards.filter(({ learned }) => learned).length,
    due: cards.filter(({ due }) => due && due <= today).length,
  };
}

function weakestOf(cards: readonly KeptCard[], openings: Openings): WeakLine[] {
  return cards.filter(({ lapses }) => lapses > 0)
    // An old lapse that has since been mended matters less than a fresh one.
    .sort((a, b) => b.lapses / b.stability! - a.lapses / a.stability!)
    .slice(0, WEAKEST)
    .map(({ fen, moves, source, lapses }) => {
      const start = Position.fromFen(fen);
      const opening = openings.identify(Game.start(start).graft(moves))?.name ?? null;
      return { fen, moves, line: numberedLine(plyOf(start), moves), opening, source, lapses };
    });
}

/** A card that was edited out of its repertoire, or is a removed mistake, is not counted. */
export function progressReport(
  { today, cards, answers, asked, recalled }: Records,
  courses: readonly Course[],
  openings: Openings,
  unreadable: readonly { readonly name: string; readonly color: Color }[] = [],
): ProgressReport {
  const contents = courses.map((course) => new Set(cardIds([course]).values()));
  const isHeld = ({ id }: Card): boolean => contents.some((ids) => ids.has(id));
  const read = [MISTAKES, ...courses.map(({ name }) => name)];
  const loose = cards.filter((card) => card.due && !isHeld(card) && !read.includes(card.source));
  const current = [...cards.filter(isHeld), ...loose];

  const known = courses.map(({ name, repertoire: { color } }, index) => {
    const counts = countsOf(cards.filter(({ id }) => contents[index].has(id)), today);
    return { name, color, ...counts, new: contents[index].size - counts.learned };
  });
  const forgotten = [...new Set(loose.map(({ source }) => source))].sort()
    .filter((source) => unreadable.every(({ name }) => name !== source))
    .map((name) => ({ name, color: null }));
  const others = [...unreadable, ...forgotten].map(({ name, color }) => {
    const counts = countsOf(loose.filter(({ source }) => source === name), today);
    return { name, color, ...counts, new: null };
  });
  return {
    today,
    ...countsOf(current, today),
    learnedToday: cards.filter(({ learned }) => learned === today).length,
    answers,
    recall: asked > 0 ? recalled / asked : null,
    week: weekOf(current, today),
    repertoires: [...known, ...others],
    weakest: weakestOf(current, openings),
  };
}
