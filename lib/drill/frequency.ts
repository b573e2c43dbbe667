// How often a learner meets each move of a repertoire. Games are followed from its start, and divide
// at each position by the weights of its moves.

import { type Book, totalWeight } from "../openings/book.ts";
import type { PreparedMove, RepertoireStop } from "../repertoire/graph.ts";
import type { Repertoire } from "../repertoire/repertoire.ts";

/** What the opponent plays. */
export interface Opponent {
  readonly book?: Book;
  readonly prefersBook: boolean;
}

/** A reply that the book lacks gets this share of the games, and so does a start that is set up. */
const UNKNOWN_SHARE = 0.01;

function shareByWeight(moves: readonly PreparedMove[]): Map<PreparedMove, number> {
  const total = totalWeight(moves);
  return new Map(moves.map((move) => [move, total > 0 ? move.weight / total : 1 / moves.length]));
}

/**
 * Gives each prepared reply its share of a position's games: by the repertoire's weights, or by the
 * book's where it is preferred or they are all equal.
 */
export function shareReplies(
  { position, moves }: RepertoireStop,
  { book, prefersBook }: Opponent,
): Map<PreparedMove, number> {
  const asksBook = prefersBook || moves.every(({ weight }) => weight === moves[0].weight);
  const known = asksBook && book?.moves(position) || [];
  const total = totalWeight(known);
  if (total === 0) return shareByWeight(moves);
  return new Map(moves.map((reply) => {
    const { from, to, promotion } = reply.move;
    const found = known.find(({ move }) =>
      move.from === from && move.to === to && move.promotion === promotion
    );
    return [reply, found ? found.weight / total : UNKNOWN_SHARE];
  }));
}

/** Puts each stop before those that it leads to, but for a move that closes a cycle. */
function sortStops(roots: readonly RepertoireStop[]): RepertoireStop[] {
  const finished: RepertoireStop[] = [];
  const seen = new Set(roots);
  const stack = roots.map((stop) => ({ stop, next: 0 }));
  for (let top; (top = stack.at(-1));) {
    const to = top.stop.moves[top.next++]?.to;
    if (!to) finished.push(stack.pop()!.stop);
    else if (!seen.has(to)) {
      seen.add(to);
      stack.push({ stop: to, next: 0 });
    }
  }
  return finished.reverse();
}

/** Gives each move the share of all games in which it is played. Transpositions add up. */
export function measureFrequencies(
  { roots, color }: Repertoire,
  opponent: Opponent,
): Map<PreparedMove, number> {
  const arrivals = new Map(roots.map((root, index) => [root, index === 0 ? 1 : UNKNOWN_SHARE]));
  const frequencies = new Map<PreparedMove, number>();
  for (const stop of sortStops(roots)) {
    if (stop.moves.length === 0) continue;
    const arrived = arrivals.get(stop)!;
    const isOwners = stop.position.turn === color;
    for (
      const [move, share] of isOwners ? shareByWeight(stop.moves) : shareReplies(stop, opponent)
    ) {
      frequencies.set(move, arrived * share);
      arrivals.set(move.to, (arrivals.get(move.to) ?? 0) + arrived * share);
    }
  }
  return frequencies;
}
