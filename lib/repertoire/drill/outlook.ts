import { dayNumber } from "./day.ts";
import { cardIds, type Course, type Schedule } from "./plan.ts";

/** What some courses hold for a learner. */
export interface Outlook {
  readonly due: number;
  /** Never shown, and not due. */
  readonly unseen: number;
  /** The first later day on which anything falls due. */
  readonly next?: { readonly inDays: number; readonly due: number };
}

export function outlookOf(courses: readonly Course[], { cards, today }: Schedule): Outlook {
  const ids = [...new Set(cardIds(courses).values())];
  const waits = ids.flatMap((id) => cards.get(id)?.due ?? [])
    .map((due) => dayNumber(due) - dayNumber(today));
  const later = waits.filter((days) => days > 0).sort((a, b) => a - b);
  const [inDays] = later;
  return {
    due: waits.length - later.length,
    unseen: ids.length - waits.length,
    next: inDays ? { inDays, due: later.lastIndexOf(inDays) + 1 } : undefined,
  };
}
