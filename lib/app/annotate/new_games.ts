// Reviewing those of a player's stored games that have no review yet, or no cards.

import { MINE } from "../accounts.ts";
import { type GameScope, openSelection } from "../database.ts";
import { chooseEngine } from "../engine_choice.ts";
import { storedInput } from "../inputs.ts";
import { annotateGames, type AnnotateJob } from "./run.ts";

export interface NewGamesJob
  extends Omit<AnnotateJob, "player" | "output" | "page" | "resume" | "game" | "shard"> {
  /** At most so many are reviewed, the latest first. */
  readonly limit?: number;
}

export interface NewReviews {
  /** The numbers of the games that were reviewed, the latest first. */
  readonly ids: readonly number[];
  /** How many new cards their mistakes made, if `cards` was set. */
  readonly cards: number;
  /** How many games of the scope are still waiting. */
  readonly left: number;
}

/**
 * The player is the user, and the engine the remembered one, unless others are given. Each review
 * is kept with its cards as it is finished, so a run that is aborted loses only the games under way.
 * With `cards`, a game that has a review is taken too, once, for the sake of its cards.
 */
export async function reviewNewGames(
  { player = MINE, ...criteria }: GameScope,
  { limit, ...job }: NewGamesJob,
): Promise<NewReviews> {
  using stored = await openSelection({ ...criteria, player });
  const { reviews } = stored.selection;
  const carded = job.cards && reviews.listCarded();
  const waiting = stored.selection.listPlayerGames()
    .filter(({ id, isReviewed }) => carded ? !carded.has(id) : !isReviewed).map(({ id }) => id);
  const chosen = waiting.slice(0, limit);
  const ids: number[] = [];
  let cards = 0;
  if (chosen.length > 0) {
    const input = storedInput({ db: criteria.db, player, ids: chosen });
    const order = await input.stored!.listIds();
    const failed = new Set<number | undefined>();
    await annotateGames([input], {
      ...job,
      skipsRemovedCards: true,
      onFault(fault): void {
        if (!fault.isWarning) failed.add(fault.game?.index);
        job.onFault(fault);
      },
      engine: job.engine ?? await chooseEngine({}, { onFault: job.onFault }),
      onReview(source, game, review): void {
        const { index } = source.record;
        ids.push(order[index]);
        // If the engine failed on the cards, the next run tries them again.
        if (job.cards && !failed.has(index)) reviews.markCarded(order[index]);
        job.onReview?.(source, game, review);
      },
      onCards(count): void {
        cards = count;
        job.onCards?.(count);
      },
    });
  }
  return { ids, cards, left: waiting.length - ids.length };
}
