// The cards that a drill has still to ask. Due cards come first, and then new ones. A card that was
// shown or missed waits a little, and is then asked again.

import { countLearnedToday, dayNumber, type Schedule } from "./schedule.ts";
import type { DrillPlan } from "./state.ts";

/** What a line is played for: reviews, new moves, or a second look at what was shown or missed. */
export type LineGoal = "due" | "new" | "again";

export interface CardQueue {
  /** The due cards, each with the number of the day on which it fell due. */
  readonly due: ReadonlyMap<string, number>;
  /** The cards that have never been shown. */
  readonly unseen: ReadonlySet<string>;
  /** How many more unseen cards the daily cap allows. */
  readonly newMovesLeft: number;
  /** The cards that were shown or missed, and wait to be asked again. */
  readonly later: ReadonlySet<string>;
  /** The cards that are being asked again now. */
  readonly again: ReadonlySet<string>;
}

/** A learner can keep this many moves in mind until they are asked again. */
const MAX_WAITING = 8;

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
  const askOnly = (chosen: string[]): CardQueue => (
    { ...queue, due: new Map(chosen.map((id) => [id, 0])), newMovesLeft: 0 }
  );
  if (mode === "cram") return askOnly(all);
  const isIdle = mode === "lines" && countRemaining(queue) === 0;
  return isIdle ? askOnly(all.filter((id) => !queue.unseen.has(id))) : queue;
}

/** Drops the cards that a later plan lacks, and takes in those that it adds. */
export function reviseQueue(queue: CardQueue, before: DrillPlan, plan: DrillPlan): CardQueue {
  const [known, current] = [before, plan].map(({ ids }) => new Set(ids.values()));
  const fresh = makeQueue(plan);
  const keep = (ids: Iterable<string>): string[] => [...ids].filter((id) => current.has(id));
  return {
    due: new Map([
      ...[...queue.due].filter(([id]) => current.has(id)),
      ...[...fresh.due].filter(([id]) => !known.has(id)),
    ]),
    unseen: new Set([...keep(queue.unseen), ...[...fresh.unseen].filter((id) => !known.has(id))]),
    newMovesLeft: queue.newMovesLeft,
    later: new Set(keep(queue.later)),
    again: new Set(keep(queue.again)),
  };
}

/** Counts the new cards to be shown, apart from those that are also due. */
function countNewCards({ due, unseen, newMovesLeft }: CardQueue): number {
  const alsoDue = [...due.keys()].filter((id) => unseen.has(id)).length;
  return Math.max(0, Math.min(newMovesLeft, unseen.size) - alsoDue);
}

export function countRemaining(queue: CardQueue): number {
  return queue.due.size + queue.later.size + queue.again.size + countNewCards(queue);
}

/**
 * Says how soon a line with this goal must ask a card. Lower is sooner, and `Infinity` is never.
 */
export function cardUrgency(queue: CardQueue, goal: LineGoal, id: string): number {
  if (goal === "due") return queue.due.get(id) ?? Infinity;
  const wanted = goal === "new"
    ? queue.newMovesLeft > 0 && queue.unseen.has(id)
    : queue.again.has(id);
  return wanted ? 0 : Infinity;
}

/** Returns undefined when no card is left. */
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
  const newMovesLeft = Math.max(0, queue.newMovesLeft - 1);
  return { ...requeueCard(queue, id), unseen: without(queue.unseen, id), newMovesLeft };
}
