// Annotating games is one loop. The queue reads the games, the reviewer's engines judge several at
// once, and each is then written by the sink and added to the digest, in the order of the input.

import { ChessError } from "../../core/error.ts";
import { FaultTracker, type OnFault } from "../../core/fault.ts";
import { mapInOrder } from "../../core/pool.ts";
import type { Lesson } from "../../drill/mistakes.ts";
import type { Analyser } from "../../engine/analyser.ts";
import type { Game } from "../../game/game.ts";
import { defaultThreads } from "../../host/environment.ts";
import type { Review } from "../../review/types.ts";
import { type InputRecord, locateFault } from "../games.ts";
import { holdStream, type Input } from "../inputs.ts";
import { choosePlayer } from "../players.ts";
import { Digest, type DigestOptions } from "./digest.ts";
import { type AnnotateProgress, ReviewMeter } from "./meter.ts";
import { excludeOutputs, GameQueue, type QueuedGame, type QueueOptions } from "./queue.ts";
import { type ReviewAttempt, Reviewer, type ReviewSettings } from "./reviewer.ts";
import { AnnotationSink, type SinkOptions } from "./sink.ts";

export interface AnnotateJob extends ReviewSettings, QueueOptions, SinkOptions, DigestOptions {
  /** How many games are reviewed at once. The default is one for each core. */
  readonly threads?: number;
  /** Never searches on this thread, which a screen needs to stay alive. */
  readonly inBackground?: boolean;
  readonly onFault: OnFault;
  /** Hears of each game in order, once it has been written. */
  readonly onReview?: (source: InputRecord, game: Game, review: Review) => void;
  readonly onProgress?: (progress: AnnotateProgress) => void;
  readonly signal?: AbortSignal;
}

interface JudgedGame extends ReviewAttempt {
  readonly lessons?: readonly Lesson[];
}

export async function annotateGames(
  given: readonly Input[],
  options: AnnotateJob,
): Promise<void> {
  const job = { ...options, player: await choosePlayer(given, options.player) };
  const { threads = defaultThreads(), signal } = job;
  const faults = new FaultTracker(job.onFault);
  const sources = await excludeOutputs(given, job);
  // Only all of the names show who a player is, and that is settled before any game is reviewed.
  const isReadTwice = job.cards && job.player !== undefined;
  const inputs = isReadTwice ? await Array.fromAsync(sources.values().map(holdStream)) : sources;
  const queue = await GameQueue.open(inputs, job, faults.onFault);
  // A lone engine searches on this thread, which spares starting a worker.
  const mayBlock = threads === 1 && !job.inBackground;
  await using reviewer = await Reviewer.open(job, { engines: threads, mayBlock, inputs });
  using digest = await Digest.open(inputs, job);
  using sink = await AnnotationSink.open(inputs, job, reviewer);
  using meter = new ReviewMeter(queue, job.onProgress);

  // A game that the stopped run had finished comes with its `earlier` review, and needs no search.
  const games = job.resume ? sink.resume(queue) : queue;
  async function review(
    queued: QueuedGame,
    engine: Analyser,
    signal: AbortSignal,
  ): Promise<JudgedGame> {
    const { game, earlier } = queued;
    const attempt = earlier ?? await reviewer.attempt(game, queued, engine, signal, meter.onSearch);
    if (!game || !attempt.review) return attempt;
    const search = { engine, signal, limits: reviewer.limitsForTries };
    try {
      return { ...attempt, lessons: await digest.findLessons(game, attempt.review, search) };
    } catch (error) {
      // An engine that fails on a game's cards does not cost the game its review.
      if (error instanceof ChessError) return { ...attempt, error };
      throw error;
    }
  }
  let isHalted = false;
  for await (const { item, result } of mapInOrder(games, reviewer.engines, review, { signal })) {
    if (result.error) faults.onFault(locateFault(item, { message: result.error.message }));
    isHalted = result.isEngineGone ?? false;
    if (isHalted) break;
    await sink.write(item, result.review);
    if (item.game && result.review) {
      const reported = digest.add(item.game, result.review, result.lessons ?? []);
      // A game that counts as reviewed is not looked at again, so its cards come first.
      reviewer.keep(item, item.game, result.review);
      job.onReview?.(item, item.game, reported);
    }
    meter.finishGame(item.game);
  }
  await sink.finish(faults, isHalted);
  await digest.finish(faults);
}
