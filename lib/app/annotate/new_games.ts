// Reviewing those of a player's stored games that have no review yet.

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
  /** How many games of the scope still have no review. */
  readonly left: number;
}

async function listUnreviewed(scope: GameScope): Promise<number[]> {
  using games = await openSelection(scope);
  return games.selection.listPlayerGames().filter((game) => !game.isReviewed).map(({ id }) => id);
}

/**
 * The player is the user, and the engine the remembered one, unless others are given. Each review
 * is kept with its cards as it is finished, so a run that is aborted loses only the games under way.
 */
export async function reviewNewGames(
  { player = MINE, ...criteria }: GameScope,
  { limit, ...job }: NewGamesJob,
): Promise<NewReviews> {
  const waiting = await listUnreviewed({ ...criteria, player });
  const chosen = waiting.slice(0, limit);
  const ids: number[] = [];
  let cards = 0;
  if (chosen.length > 0) {
    const input = storedInput({ db: criteria.db, player, ids: chosen });
    const order = await input.stored!.listIds();
    await annotateGames([input], {
      ...job,
      engine: job.engine ?? await chooseEngine(),
      onReview(source, game, review): void {
        ids.push(order[source.record.index]);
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
