import { addDays, type Day, dayNumber } from "./day.ts";
import { cardIds, type CardSchedule, type Course, type Schedule } from "./plan.ts";

/** What falls due on each of the next seven days. */
export type Week = readonly { readonly day: Day; readonly due: number }[];

/** What some courses hold for a learner. */
export interface Outlook {
  readonly due: number;
  /** Never shown, and not due. */
  readonly unseen: number;
  /** The first later day on which anything falls due. */
  readonly next?: { readonly inDays: number; readonly due: number };
  readonly week: Week;
}

export function weekOf(cards: readonly CardSchedule[], today: Day): Week {
  return Array.from({ length: 7 }, (_, index) => addDays(today, index + 1))
    .map((day) => ({ day, due: cards.filter(({ due }) => due === day).length }));
}

export function outlookOf(courses: readonly Course[], { cards, today }: Schedule): Outlook {
  const own = [...new Set(cardIds(courses).values())].map((id) => cards.get(id) ?? {});
  const waits = own.flatMap(({ due }) => due ? dayNumber(due) - dayNumber(today) : []);
  const later = waits.filter((days) => days > 0).sort((a, b) => a - b);
  const [inDays] = later;
  return {
    due: waits.length - later.length,
    unseen: own.length - waits.length,
    next: inDays ? { inDays, due: later.lastIndexOf(inDays) + 1 } : undefined,
    week: weekOf(own, today),
  };
}
