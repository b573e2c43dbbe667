// Which cards a drill has still to ask.

import { countLearnedToday, dayNumber, type Schedule } from "./schedule.ts";
import type { DrillPlan } from "./state.ts";

/** What a line is played for: reviews, new moves, or a second look at what was shown or missed. */
export type LineGoal = "due" | "new" | "again";

export interface CardQueue {
  /** With the number of the day on which each fell due. */
  readonly due: ReadonlyMap<string, number>;
  /** Never shown. */
  readonly unseen: ReadonlySet<string>;
  /** How many more of those may be shown. */
  readonly newMovesLeft: number;
  /** Shown or missed, and waiting for their second look. */
  readonly later: ReadonlySet<string>;
  /** Having their second look. */
  readonly again: ReadonlySet<string>;
}

/** So many moves can be kept in mind until they are asked. */
const MAX_WAITING = 8;

/** How many more new moves a day's cap allows. */
export function countNewMovesLeft(newMoves: number, schedule: Schedule): number {
  return Math.max(0, newMoves - countLearnedToday(schedule));
}

export function makeQueue({ ids, schedule, mode, newMoves }: DrillPlan): CardQueue {
  const { cards, today } = schedule;
  const all = [...ids.values()];
  const dueDay = (id: string): number => dayNumber(cards.get(id)?.due ?? "");
  const queue: CardQueue = {
    due: new Map(all.filter((id) => dueDay(id) <= dayNumber(today)).map((id) => [id, dueDay(id)])),
    unseen: new Set(all.filter((id) => !cards.get(id)?.learned)),
    newMovesLeft: countNewMovesLeft(newMoves, schedule),
    later: new Set(),
    again: new Set(),
  };
  const asking = (chosen: string[]): CardQueue => (
    { ...queue, due: new Map(chosen.map((id) => [id, 0])), newMovesLeft: 0 }
  );
  if (mode === "cram") return asking(all);
  const idle = mode === "lines" && countRemaining(queue) === 0;
  return idle ? asking(all.filter((id) => !queue.unseen.has(id))) : queue;
}

/** The new cards that are shown for no other reason than being new. */
function countNewCards({ due, unseen, newMovesLeft: allowance }: CardQueue): number {
  const forced = [...due.keys()].filter((id) => unseen.has(id)).length;
  return Math.max(0, Math.min(allowance, unseen.size) - forced);
}

export function countRemaining(queue: CardQueue): number {
  return queue.due.size + queue.later.size + queue.again.size + countNewCards(queue);
}

/** How soon a goal wants a card: the lower the sooner, and `Infinity` for not at all. */
export function cardUrgency(queue: CardQueue, goal: LineGoal, id: string): number {
  if (goal === "due") return queue.due.get(id) ?? Infinity;
  const wanted = goal === "new"
    ? queue.newMovesLeft > 0 && queue.unseen.has(id)
    : queue.again.has(id);
  return wanted ? 0 : Infinity;
}

/** What the next line is for, unless nothing is left. */
export function chooseNextGoal(queue: CardQueue): { queue: CardQueue; goal: LineGoal } | undefined {
  if (queue.again.size > 0) return { queue, goal: "again" };
  if (queue.later.size < MAX_WAITING) {
    if (queue.due.size > 0) return { queue, goal: "due" };
    if (countNewCards(queue) > 0) return { queue, goal: "new" };
  }
  if (queue.later.size === 0) return undefined;
  return { queue: { ...queue, again: queue.later, later: new Set() }, goal: "again" };
}

function without(set: ReadonlySet<string>, id: string): ReadonlySet<string> {
  return set.has(id) ? new Set([...set].filter((other) => other !== id)) : set;
}

export function dequeueCard(queue: CardQueue, id: string): CardQueue {
  const due = new Map(queue.due);
  due.delete(id);
  return { ...queue, due, later: without(queue.later, id), again: without(queue.again, id) };
}

export function requeueCard(queue: CardQueue, id: string): CardQueue {
  return { ...dequeueCard(queue, id), later: new Set(queue.later).add(id) };
}

export function introduceCard(queue: CardQueue, id: string): CardQueue {
  const allowance = Math.max(0, queue.newMovesLeft - 1);
  return { ...requeueCard(queue, id), unseen: without(queue.unseen, id), newMovesLeft: allowance };
}
