// From a run's games to their reviews: from the file that is resumed, and then from the engines.

import { ChessError } from "../../../lib/core/error.ts";
import { counted } from "../../../lib/core/format.ts";
import type { Game } from "../../../lib/game/game.ts";
import { reviewGames, type ReviewGamesOptions } from "../../../lib/review/many.ts";
import type { Review } from "../../../lib/review/types.ts";
import { eprint } from "../../terminal/output.ts";
import { clearProgress } from "../../terminal/progress.ts";
import { fail, located } from "../shared/faults.ts";
import type { Entry } from "./source.ts";

/** An entry has no review if it was rejected, or the engine failed on it. */
export interface Outcome extends Entry {
  readonly review?: Review;
  /** Set if the output has it already. */
  readonly resumed?: true;
}

function blame({ input, record }: Entry, { message }: ChessError): void {
  fail(located(input.name, record, { message, line: record.line }));
}

/** Every entry in order. It ends early, and calls `onHalt`, if an engine is gone for good. */
export async function* reviewed(
  entries: Iterable<Entry> | AsyncIterable<Entry>,
  options: ReviewGamesOptions,
  onHalt: () => void,
): AsyncGenerator<Outcome> {
  // The entries that are not yet given out, and those of them that the engines still owe.
  const waiting: Entry[] = [];
  const owed: Entry[] = [];
  async function* games(): AsyncGenerator<Game> {
    for await (const entry of entries) {
      waiting.push(entry);
      if (!entry.game) continue;
      owed.push(entry);
      yield entry.game;
    }
  }

  try {
    const onError = (error: ChessError): void => blame(owed.shift()!, error);
    for await (const { review } of reviewGames(games(), { ...options, onError })) {
      yield* waiting.splice(0, waiting.indexOf(owed.shift()!));
      yield { ...waiting.shift()!, review };
    }
    yield* waiting;
  } catch (error) {
    const [entry] = owed;
    if (!(error instanceof ChessError) || !entry) throw error;
    blame(entry, error);
    onHalt();
  }
}

export interface Resumption {
  /** The review that the output has for its next game; nothing at its end. Throws on a mismatch. */
  takeUp(game: Game): Promise<Review | undefined>;
  refuseMore(): void;
  review(entries: Iterable<Entry> | AsyncIterable<Entry>): AsyncIterable<Outcome>;
  /** An outside engine may have failed on a game, which is then not in the output. */
  readonly mayLackGames: boolean;
}

async function takenUp(entry: Entry, from: Resumption): Promise<Outcome | undefined> {
  if (!entry.game) return entry;
  try {
    const review = await from.takeUp(entry.game);
    return review && { ...entry, review, resumed: true };
  } catch (error) {
    if (!(error instanceof ChessError) || !from.mayLackGames) throw error;
    const [outcome] = await Array.fromAsync(from.review([entry]));
    if (!outcome || outcome.review) throw error;
    return outcome;
  }
}

/** Every entry in order, searching only those that the output does not have. */
export async function* resumed(
  entries: AsyncGenerator<Entry>,
  from: Resumption,
): AsyncGenerator<Outcome> {
  let count = 0;
  for await (const entry of entries) {
    const outcome = await takenUp(entry, from);
    if (outcome) {
      if (outcome.resumed) count++;
      yield outcome;
      continue;
    }
    clearProgress();
    if (count > 0) eprint(`Going on after ${counted(count, "game")}.`);
    return yield* from.review((async function* (): AsyncGenerator<Entry> {
      yield entry;
      yield* entries;
    })());
  }
  from.refuseMore();
}
