// The review screen, with an engine, files and the user's drills behind it.

import { Reviewer, type ReviewSettings } from "../../lib/app/annotate/reviewer.ts";
import { addGame, PgnFile } from "../../lib/app/document.ts";
import { chooseEngine } from "../../lib/app/engine_choice.ts";
import { locateError } from "../../lib/app/games.ts";
import { type Input, resolveInput } from "../../lib/app/inputs.ts";
import { throttle, yieldToEventLoop } from "../../lib/core/async.ts";
import { ChessError } from "../../lib/core/error.ts";
import type { OnFault } from "../../lib/core/fault.ts";
import type { Game } from "../../lib/game/game.ts";
import { resolveTypedPath } from "../../lib/host/fs/user_paths.ts";
import { reviewScreen, type ReviewStart } from "../screens/review/screen.ts";
import type { ReviewServices } from "../screens/review/state.ts";
import type { AnyScreen } from "../screens/screen.ts";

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

async function reviewServices(settings: ReviewSettings): Promise<ReviewServices> {
  const reviewer = await Reviewer.open({
    ...settings,
    engine: settings.engine ?? await chooseEngine(),
  });
  return {
    async review(game, { isFresh, signal, onProgress: showShare }) {
      await yieldToEventLoop(signal);
      using onProgress = throttle((done: number, total: number) => showShare(done / total));
      return await reviewer.recallOrReview(game, { isFresh, signal, onProgress });
    },
    judge: { engine: reviewer.engines[0], limits: reviewer.limitsForTries },
    annotate: (game, review) => reviewer.annotate(game, review),
    addLessons: async (lessons) =>
      (await import("../../lib/app/progress.ts")).addMistakeCards(lessons),
    openings: () => reviewer.openings(),
    resolvePath: resolveTypedPath,
    appendGame: (path, game) => addGame(path, game, undefined, settings),
    close: () => reviewer.close(),
  };
}
