// The review screen, with an engine, files and the user's drills behind it.

import { Reviewer, type ReviewSettings } from "../../lib/app/annotate/reviewer.ts";
import { addGame, PgnFile } from "../../lib/app/document.ts";
import { locateError } from "../../lib/app/games.ts";
import { type Input, resolveInput } from "../../lib/app/inputs.ts";
import { throttle, yieldToEventLoop } from "../../lib/core/async.ts";
import { ChessError } from "../../lib/core/error.ts";
import type { OnFault } from "../../lib/core/fault.ts";
import type { Game } from "../../lib/game/game.ts";
import { resolveTypedPath } from "../../lib/host/fs/user_paths.ts";
import { annotateGame, readStoredReview } from "../../lib/review/annotate/annotate.ts";
import { reviewGame } from "../../lib/review/review.ts";
import type { ReviewLimits } from "../../lib/review/search/budget.ts";
import type { Review } from "../../lib/review/types.ts";
import { reviewScreen, type ReviewStart } from "../screens/review/screen.ts";
import type { ReviewServices } from "../screens/review/state.ts";
import type { AnyScreen } from "../screens/screen.ts";

/** A review searches a suspect move so many times longer than its average, and a try gets as much. */
const TRY_EFFORT = 4;

/**
 * Reads an input as far as the game with this number, from 1.
 *
 * @throws {ChessError} if the game is not there, has no legal move, or was typed with a mistake
 */
export async function readReviewStart(
  input: Input,
  number = 1,
  onFault?: OnFault,
): Promise<ReviewStart> {
  const file = await PgnFile.read(input, { number, onFault });
  const record = file.records[number - 1];
  const { game, error } = record.read();
  if (error && (game.ply === 0 || input.name === undefined)) {
    throw locateError({ input, record }, error);
  }
  return { file, index: number - 1 };
}

export async function openReview(
  start: ReviewStart,
  settings: ReviewSettings = {},
): Promise<AnyScreen> {
  return reviewScreen(start, await reviewServices(settings));
}

/** Opens what another screen asks for. A game in a variation opens where that leaves the main line. */
export async function openReviewOn(
  { file, game }: { readonly file?: string; readonly game?: Game },
  onFault?: OnFault,
): Promise<AnyScreen> {
  if (game) {
    const fork = game.path.findIndex((index) => index > 0);
    return openReview({ games: [game], ply: fork < 0 ? game.path.length : fork });
  }
  if (file === undefined) throw new ChessError("invalid-argument", "there is no game to review");
  return openReview(await readReviewStart(resolveInput(file), 1, onFault));
}

function limitsForTries(limits: ReviewLimits): ReviewLimits {
  return "nodes" in limits
    ? { nodes: TRY_EFFORT * limits.nodes }
    : { movetime: TRY_EFFORT * limits.movetime };
}

async function reviewServices(settings: ReviewSettings): Promise<ReviewServices> {
  const asksForSearch =
    (settings.engine?.command ?? settings.nodes ?? settings.movetime) !== undefined;
  const reviewer = await Reviewer.open(settings);
  const { engines: [engine], limits, annotator } = reviewer;
  const storedReviews = new WeakSet<Review>();
  return {
    async review(game, { isFresh, signal, onProgress: showShare }) {
      await yieldToEventLoop(signal);
      const openings = await reviewer.openings();
      const stored = isFresh || asksForSearch ? undefined : readStoredReview(game, openings);
      if (stored) {
        storedReviews.add(stored);
        return stored;
      }
      using onProgress = throttle((done: number, total: number) => showShare(done / total));
      const useEvals = settings.useEvals && !isFresh;
      return await reviewGame(game, { engine, limits, openings, useEvals, signal, onProgress });
    },
    judge: { engine, limits: limitsForTries(limits) },
    // A review that the game holds may be another engine's, and keeps its signature.
    annotate: (game, review) =>
      storedReviews.has(review) && readStoredReview(game)
        ? game
        : annotateGame(game, review, { annotator }),
    addLessons: async (lessons) =>
      (await import("../../lib/app/progress.ts")).addMistakeCards(lessons),
    openings: () => reviewer.openings(),
    resolvePath: resolveTypedPath,
    appendGame: (path, game) => addGame(path, game, undefined, settings),
    close: () => reviewer.close(),
  };
}
