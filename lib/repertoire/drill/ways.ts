// Finding the way through a repertoire to the cards that are wanted.

import type { Chance } from "../../core/chance.ts";
import { type Book, pickByWeight, totalWeight } from "../../openings/book.ts";
import type { PreparedMove, RepertoireStop } from "../graph.ts";

/** How soon a move itself is wanted: the lower the sooner, and `Infinity` for not at all. */
export type Urgency = (move: PreparedMove) => number;

/** What a reply that the book lacks is worth, as a share of those that it has. */
const UNKNOWN_SHARE = 0.01;

/** Of the most urgent move that follows. The way to it avoids `behind`, so that cycles end. */
export function urgencyFrom(
  start: RepertoireStop,
  behind: readonly RepertoireStop[],
  urgency: Urgency,
): number {
  if (behind.includes(start)) return Infinity;
  const seen = new Set(behind).add(start);
  const queue = [start];
  let soonest = Infinity;
  for (const { moves } of queue) {
    for (const move of moves) {
      soonest = Math.min(soonest, urgency(move));
      if (soonest === 0) return 0;
      if (seen.has(move.to)) continue;
      seen.add(move.to);
      queue.push(move.to);
    }
  }
  return soonest;
}

/** Those with the lowest score, unless that is `Infinity`. */
export function soonest<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score);
  const lowest = scores.reduce((a, b) => Math.min(a, b), Infinity);
  return lowest === Infinity ? [] : items.filter((_, index) => scores[index] === lowest);
}

/** The moves from the last stop of a path that lead to what is most urgent. */
export function waysOn(path: readonly RepertoireStop[], urgency: Urgency): PreparedMove[] {
  return soonest(
    path.at(-1)!.moves,
    (move) => Math.min(urgency(move), urgencyFrom(move.to, path, urgency)),
  );
}

export function pickReply(
  { position, moves }: RepertoireStop,
  replies: readonly PreparedMove[],
  book: Book | undefined,
  chance: Chance,
): PreparedMove | undefined {
  const unweighed = replies.length > 1 && moves.every(({ weight }) => weight === moves[0].weight);
  const known = unweighed && book?.moves(position) || [];
  if (known.length === 0) return pickByWeight(replies, chance);
  const weights = new Map(known.map(({ move, weight }) => [position.formatMove(move), weight]));
  const least = UNKNOWN_SHARE * totalWeight(known);
  const weighed = replies.map((reply) => ({ reply, weight: weights.get(reply.san) ?? least }));
  return pickByWeight(weighed, chance)?.reply;
}
