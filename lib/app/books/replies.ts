// Gathering a source's replies to a repertoire, for the jobs that cannot wait for a look-up.

import type { Book, BookMove } from "../../openings/book.ts";
import { totalWeight } from "../../openings/book.ts";
import type { FindGapsOptions } from "../../repertoire/gaps.ts";
import type { RepertoireStop } from "../../repertoire/graph.ts";
import type { Repertoire } from "../../repertoire/repertoire.ts";
import type { BookSource } from "./source.ts";

export interface GatheredReplies extends Book {
  /** Whether the oracle's limit left out positions that more than a few games reach. */
  readonly isPartial: boolean;
}

interface Arrival {
  readonly stop: RepertoireStop;
  readonly share: number;
  readonly ply: number;
}

const NEGLIGIBLE_SHARE = 0.005;
/** A drill must start at once, and Lichess answers so many requests without a pause. */
const MAX_DRILL_LOOK_UPS = 25;

/** At the end of a line, replies matter only if they need answers, or can lead back in. */
function needsReplies(
  repertoire: Repertoire,
  { position, moves }: RepertoireStop,
  { depth, rarity }: FindGapsOptions,
): boolean {
  return position.turn !== repertoire.color &&
    (moves.length > 0 || (depth ?? rarity) !== undefined ||
      position.moves().some((move) => repertoire.at(position.play(move))));
}

/** Asks the source's oracle about the likeliest positions first, until its limit is reached. */
export async function gatherLikeliestReplies(
  source: BookSource,
  repertoire: Repertoire,
  options: FindGapsOptions = {},
): Promise<GatheredReplies> {
  const { depth, rarity = Infinity } = options;
  const { oracle } = source;
  const found = new Map<string, readonly BookMove[]>();
  const seen = new Set<RepertoireStop>();
  const waiting: Arrival[] = oracle
    ? repertoire.roots.map((stop) => ({ stop, share: 1, ply: 0 }))
    : [];
  let missed = 0;
  for (let next; (next = waiting.pop());) {
    const { stop, share, ply } = next;
    const { position, line } = stop;
    if (seen.has(stop) || ply === depth) continue;
    seen.add(stop);
    let replies: readonly BookMove[] = [];
    if (needsReplies(repertoire, stop, options)) {
      if (!oracle!.isNeeded(position)) replies = source.moves(position);
      else if (found.size < oracle!.limit) {
        found.set(position.key, replies = await oracle!.ask(line));
      } else {
        missed += share;
        continue;
      }
    }
    const moves = replies.length > 0 ? replies : stop.moves;
    const total = totalWeight(moves);
    for (const { move, weight } of moves) {
      if (share * weight / total < 1 / rarity) continue;
      const to = repertoire.at(position.play(move));
      if (to) waiting.push({ stop: to, share: share * weight / total, ply: ply + 1 });
    }
    waiting.sort((a, b) => a.share - b.share);
  }
  return {
    moves: (position) => found.get(position.key) ?? source.moves(position),
    isPartial: missed > NEGLIGIBLE_SHARE,
  };
}

/**
 * Copies the replies wherever the opponent moves, so that the source can be closed. The oracle is
 * asked only where the repertoire gives the opponent a choice.
 */
export async function gatherDrillReplies(
  source: BookSource,
  repertoires: readonly Repertoire[],
): Promise<Book> {
  const { oracle } = source;
  const stops = repertoires.flatMap((repertoire) =>
    [...repertoire.stops()]
      .filter(({ position, moves }) => position.turn !== repertoire.color && moves.length > 0)
  ).sort((a, b) => a.line.ply - b.line.ply);
  const found = new Map<string, readonly BookMove[]>();
  let lookUps = Math.min(oracle?.limit ?? 0, MAX_DRILL_LOOK_UPS);
  for (const { position, line, moves } of stops) {
    if (found.get(position.key)?.length) continue;
    const asks = lookUps > 0 && moves.length > 1 && oracle!.isNeeded(position);
    if (asks) lookUps--;
    found.set(position.key, asks ? await oracle!.ask(line) : source.moves(position));
  }
  return { moves: (position) => found.get(position.key) ?? [] };
}
