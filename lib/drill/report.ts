// Where a learner stands. An `Outlook` says when cards fall due, an `Agenda` what a drill would ask
// today, and a `ProgressReport` what has been learned and what keeps being missed.

import type { Color } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import type { Openings } from "../openings/openings.ts";
import { formatRoute, gameToRoute } from "../repertoire/occurrences.ts";
import { type Card, cardIds, cardToLine, type Course } from "./card.ts";
import { Drill } from "./drill.ts";
import { MISTAKES } from "./mistakes.ts";
import { listPauses, type PauseEntry, type PauseTarget } from "./pauses.ts";
import { addDays, type CardSchedule, type Day, dayNumber, type Schedule } from "./schedule.ts";
import { listOpenCards } from "./syllabus.ts";

/** What falls due on each of the next seven days. */
export type WeekForecast = readonly { readonly day: Day; readonly due: number }[];

/** When the cards of some courses fall due. */
export interface Outlook {
  readonly due: number;
  /** How many cards have never been shown, and are not due. */
  readonly unseen: number;
  /** The first later day on which anything falls due. */
  readonly next?: { readonly inDays: number; readonly due: number };
  readonly week: WeekForecast;
  /** Set if a pause is in force in any of the courses. */
  readonly hasPauses?: true;
}

const WEEK_DAYS = 7;

function forecastDays(cards: readonly CardSchedule[], today: Day, length: number): WeekForecast {
  return Array.from({ length }, (_, index) => addDays(today, index + 1))
    .map((day) => ({ day, due: cards.filter(({ due }) => due === day).length }));
}

export function makeOutlook(
  courses: readonly Course[],
  { cards, today, pauses }: Schedule,
): Outlook {
  const own = [...listOpenCards(courses, pauses)].map((id) => cards.get(id) ?? {});
  const waits = own.flatMap(({ due }) => due ? dayNumber(due) - dayNumber(today) : []);
  const later = waits.filter((days) => days > 0).sort((a, b) => a - b);
  const [inDays] = later;
  return {
    due: waits.length - later.length,
    unseen: own.length - waits.length,
    next: inDays ? { inDays, due: later.lastIndexOf(inDays) + 1 } : undefined,
    week: forecastDays(own, today, WEEK_DAYS),
    ...courses.some((course) => listPauses(course, pauses).length > 0) && { hasPauses: true },
  };
}

export interface Workload {
  readonly due: number;
  /** How many new moves the daily cap allows. */
  readonly fresh: number;
  readonly learned: number;
  readonly size: number;
  readonly outlook: Outlook;
  /** The position of the drill's first question, and the colour that has to answer it. */
  readonly game?: Game;
  readonly color?: Color;
}

export interface Agenda extends Workload {
  readonly courses: readonly (Workload & { readonly course: Course })[];
}

function measureWorkload(
  courses: readonly Course[],
  schedule: Schedule,
  newMoves: number,
): Workload {
  const { remaining, game, course } = Drill.start(courses, { schedule, newMoves });
  const outlook = makeOutlook(courses, schedule);
  const ids = [...new Set(cardIds(courses).values())];
  return {
    due: outlook.due,
    fresh: remaining - outlook.due,
    learned: ids.filter((id) => schedule.cards.get(id)?.learned).length,
    size: ids.length,
    outlook,
    game,
    color: course?.repertoire.color,
  };
}

export function makeAgenda(
  courses: readonly Course[],
  schedule: Schedule,
  newMoves: number,
): Agenda {
  return {
    ...measureWorkload(courses, schedule, newMoves),
    courses: courses.map((course) => ({
      ...measureWorkload([course], schedule, newMoves),
      course,
    })),
  };
}

/** A card as it is stored. */
export interface StoredCard extends Card, CardSchedule {
  readonly lapses: number;
  /** The days after which it is recalled nine times in ten. */
  readonly stability?: number;
}

/** What a report needs from the progress file. */
export interface ProgressRecords {
  readonly today: Day;
  readonly cards: readonly StoredCard[];
  readonly pauses: readonly PauseEntry[];
  /** The length of the log. */
  readonly answers: number;
  /** The questions of the last `RECALL_DAYS` days, not counting practice. */
  readonly asked: number;
  readonly recalled: number;
}

interface CardCounts {
  readonly learned: number;
  readonly due: number;
}

export interface RepertoireProgress extends CardCounts {
  readonly name: string;
  /** The colour is null for a file that was drilled but is not in the list of repertoires. */
  readonly color: Color | null;
  /** The count is null for such a file too, and for a listed one that cannot be read. */
  readonly new: number | null;
  /** How many of its moves are paused or skipped. They are neither due nor new. */
  readonly paused: number;
}

export interface PausedPart {
  readonly kind: PauseTarget["kind"];
  /** A chapter's name, or moves with their numbers. */
  readonly name: string;
  readonly source: string;
}

export interface WeakLine {
  readonly fen: string;
  readonly moves: readonly string[];
  /** The moves with their numbers. */
  readonly line: string;
  readonly opening: string | null;
  readonly source: string;
  readonly lapses: number;
}

export interface ProgressReport extends CardCounts {
  readonly today: Day;
  readonly learnedToday: number;
  readonly answers: number;
  /** The share that was recalled, from 0 to 1. It is null until something has been asked. */
  readonly recall: number | null;
  readonly week: WeekForecast;
  readonly repertoires: readonly RepertoireProgress[];
  readonly weakest: readonly WeakLine[];
  readonly paused: readonly PausedPart[];
}

export const RECALL_DAYS = 30;

/** How many days a report looks ahead, and how many weak lines it lists. */
export interface ReportLimits {
  readonly days: number;
  readonly weakest: number;
}

function findWeakestLines(
  cards: readonly StoredCard[],
  openings: Openings,
  most: number,
): WeakLine[] {
  return cards.filter(({ lapses }) => lapses > 0)
    // An old lapse that has since been mended matters less than a fresh one.
    .sort((a, b) => b.lapses / b.stability! - a.lapses / a.stability!)
    .slice(0, most)
    .map(({ fen, moves, source, lapses }) => {
      const game = cardToLine({ fen, moves });
      const opening = openings.identify(game)?.name ?? null;
      return {
        fen,
        moves,
        line: formatRoute(gameToRoute(game)),
        opening,
        source,
        lapses,
      };
    });
}

/** What a report knows of the repertoires that are not among its courses. */
export interface OtherRepertoires {
  /** The files that are not remembered, as far as they were read to see what is paused in them. */
  readonly unlisted?: readonly Course[];
  readonly unreadable?: readonly { readonly name: string; readonly color: Color }[];
  readonly isRemoved?: (source: string) => boolean;
}

/** A card is not counted if it was edited out, or its mistake or its repertoire was removed. */
export function makeProgressReport(
  { today, cards, pauses, answers, asked, recalled }: ProgressRecords,
  courses: readonly Course[],
  openings: Openings,
  { unlisted = [], unreadable = [], isRemoved = () => false }: OtherRepertoires = {},
  limits: ReportLimits = { days: WEEK_DAYS, weakest: 5 },
): ProgressReport {
  const byId = new Map(cards.map((card) => [card.id, card]));
  const contents = [...courses, ...unlisted].map((course) => {
    const [all, open] = [new Set(cardIds([course]).values()), listOpenCards([course], pauses)];
    return { course, all, open, paused: new Set([...all].filter((id) => !open.has(id))) };
  });
  const listed = contents.slice(0, courses.length);
  const isInCourse = ({ id }: Card): boolean => listed.some(({ all }) => all.has(id));
  const read = new Set([MISTAKES, ...courses.map(({ name }) => name)]);
  const orphans = cards.filter((card) =>
    card.due && !isInCourse(card) && !read.has(card.source) && !isRemoved(card.source)
  );
  const isPaused = ({ id }: Card): boolean =>
    contents.some(({ paused }) => paused.has(id)) && !contents.some(({ open }) => open.has(id));
  const current = [...cards.filter(isInCourse), ...orphans];
  const active = current.filter((card) => !isPaused(card));
  const countLearned = (own: readonly StoredCard[]) => own.filter(({ learned }) => learned).length;
  const countDue = (own: readonly StoredCard[]) =>
    own.filter(({ due }) => due && due <= today).length;

  const known = listed.map(({ course: { name, repertoire: { color } }, all, open, paused }) => {
    const [stored, drilled] = [all, open].map((ids) =>
      [...ids].flatMap((id) => byId.get(id) ?? [])
    );
    const counts = { learned: countLearned(stored), due: countDue(drilled) };
    return { name, color, ...counts, new: open.size - countLearned(drilled), paused: paused.size };
  });
  const forgotten = [...new Set(orphans.map(({ source }) => source))].sort()
    .filter((source) => unreadable.every(({ name }) => name !== source))
    .map((name) => ({ name, color: null }));
  const others = [...unreadable, ...forgotten].map(({ name, color }) => {
    const stored = orphans.filter(({ source }) => source === name);
    const drilled = stored.filter((card) => !isPaused(card));
    const counts = { learned: countLearned(stored), due: countDue(drilled) };
    return { name, color, ...counts, new: null, paused: stored.length - drilled.length };
  });
  return {
    today,
    learned: countLearned(current),
    due: countDue(active),
    learnedToday: cards.filter(({ learned }) => learned === today).length,
    answers,
    recall: asked > 0 ? recalled / asked : null,
    week: forecastDays(active, today, limits.days),
    repertoires: [...known, ...others],
    weakest: findWeakestLines(active, openings, limits.weakest),
    paused: contents.flatMap(({ course }) => listPauses(course, pauses))
      .map(({ target: { kind }, name, course }) => ({ kind, name, source: course.name })),
  };
}
