// Which cards a drill has still to ask.

import { dayNumber } from "./day.ts";
import type { Plan, Schedule } from "./plan.ts";

/** What a line is played for: reviews, new moves, or a second look at what was shown or missed. */
export type Goal = "due" | "new" | "again";

export interface Queue {
  /** With the number of the day on which each fell due. */
  readonly due: ReadonlyMap<string, number>;
  /** Never shown. */
  readonly unseen: ReadonlySet<string>;
  /** How many more of those may be shown. */
  readonly allowance: number;
  /** Shown or missed, and waiting for their second look. */
  readonly later: ReadonlySet<string>;
  /** Having their second look. */
  readonly again: ReadonlySet<string>;
}

/** So many moves can be kept in mind until they are asked. */
const HANDFUL = 8;

export function learnedToday({ cards, today }: Schedule): number {
  return [...cards.values()].filter(({ learned }) => learned === today).length;
}

/** How many more new moves a day's cap allows. */
export function allowanceOf(newMoves: number, schedule: Schedule): number {
  return Math.max(0, newMoves - learnedToday(schedule));
}

export function makeQueue({ ids, schedule, mode, newMoves }: Plan): Queue {
  const { cards, today } = schedule;
  const all = [...ids.values()];
  const dueDay = (id: string): number => dayNumber(cards.get(id)?.due ?? "");
  const queue: Queue = {
    due: new Map(all.filter((id) => dueDay(id) <= dayNumber(today)).map((id) => [id, dueDay(id)])),
    unseen: new Set(all.filter((id) => !cards.get(id)?.learned)),
    allowance: allowanceOf(newMoves, schedule),
    later: new Set(),
    again: new Set(),
  };
  const asking = (chosen: string[]): Queue => (
    { ...queue, due: new Map(chosen.map((id) => [id, 0])), allowance: 0 }
  );
  if (mode === "cram") return asking(all);
  const idle = mode === "lines" && sizeOf(queue) === 0;
  return idle ? asking(all.filter((id) => !queue.unseen.has(id))) : queue;
}

/** The new cards that are shown for no other reason than being new. */
function newIn({ due, unseen, allowance }: Queue): number {
  const forced = [...due.keys()].filter((id) => unseen.has(id)).length;
  return Math.max(0, Math.min(allowance, unseen.size) - forced);
}

export function sizeOf(queue: Queue): number {
  return queue.due.size + queue.later.size + queue.again.size + newIn(queue);
}

/** How soon a goal wants a card: the lower the sooner, and `Infinity` for not at all. */
export function urgency(queue: Queue, goal: Goal, id: string): number {
  if (goal === "due") return queue.due.get(id) ?? Infinity;
  const wanted = goal === "new" ? queue.allowance > 0 && queue.unseen.has(id) : queue.again.has(id);
  return wanted ? 0 : Infinity;
}

/** What the next line is for, unless nothing is left. */
export function nextGoal(queue: Queue): { queue: Queue; goal: Goal } | undefined {
  if (queue.again.size > 0) return { queue, goal: "again" };
  if (queue.later.size < HANDFUL) {
    if (queue.due.size > 0) return { queue, goal: "due" };
    if (newIn(queue) > 0) return { queue, goal: "new" };
  }
  if (queue.later.size === 0) return undefined;
  return { queue: { ...queue, again: queue.later, later: new Set() }, goal: "again" };
}

function without(set: ReadonlySet<string>, id: string): ReadonlySet<string> {
  return set.has(id) ? new Set([...set].filter((other) => other !== id)) : set;
}

export function passed(queue: Queue, id: string): Queue {
  const due = new Map(queue.due);
  due.delete(id);
  return { ...queue, due, later: without(queue.later, id), again: without(queue.again, id) };
}

export function missed(queue: Queue, id: string): Queue {
  return { ...passed(queue, id), later: new Set(queue.later).add(id) };
}

export function shown(queue: Queue, id: string): Queue {
  const allowance = Math.max(0, queue.allowance - 1);
  return { ...missed(queue, id), unseen: without(queue.unseen, id), allowance };
}
