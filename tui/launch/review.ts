// The review screen, with an engine, files and the user's drills behind it.

import { Reviewer, type ReviewSettings } from "../../lib/app/annotate/reviewer.ts";
import { addGame, PgnFile } from "../../lib/app/document.ts";
import { chooseEngine } from "../../lib/app/engine_choice.ts";
import { locateError } from "../../lib/app/games.ts";
import { type Input, resolveInput } from "../../lib/app/inputs.ts";
import { matchImpliedPlayer } from "../../lib/app/players.ts";
import { throttle, yieldToEventLoop } from "../../lib/core/async.ts";
import { ChessError } from "../../lib/core/error.ts";
import type { OnFault } from "../../lib/core/fault.ts";
import { resolveTypedPath } from "../../lib/host/fs/user_paths.ts";
import { reviewScreen, type ReviewStart } from "../screens/review/screen.ts";
import type { ReviewServices } from "../screens/review/state.ts";
import type { AnyScreen, Destination } from "../screens/screen.ts";

/** `input` has the same games in the same order. If it is a database's, their reviews are kept. */
type ReviewSource = ReviewStart & { readonly input?: Input };

/**
 * Reads an input as far as the game with this number, from 1.
 *
 * @throws {ChessError} if the game is not there, has no legal move, or was typed with a mistake
 */
export async function readReviewStart(
  input: Input,
  number = 1,
  onFault?: OnFault,
): Promise<ReviewSource> {
  const file = await PgnFile.read(input, { number, onFault });
  const record = file.records[number - 1];
  const { game, error } = record.read();
  if (error && (game.ply === 0 || input.name === undefined)) {
    throw locateError({ input, record }, error);
  }
  return { file, index: number - 1, input, player: await matchImpliedPlayer(input) };
}

export async function openReview(
  { input, ...start }: ReviewSource,
  settings: ReviewSettings = {},
): Promise<AnyScreen> {
  return reviewScreen(start, await reviewServices(settings, input));
}

/** Opens what another screen asks for. A game in a variation opens where that leaves the main line. */
export async function openReviewOn(
  { file, game, side }: Extract<Destination, { screen: "review" }>,
  onFault?: OnFault,
): Promise<AnyScreen> {
  if (game) {
    const fork = game.path.findIndex((index) => index > 0);
    const input = await (await import("../../lib/app/database.ts")).findStoredInput(game);
    const ply = fork < 0 ? game.path.length : fork;
    return openReview({ games: [game], ply, input, side }, { onFault });
  }
  if (file === undefined) throw new ChessError("invalid-argument", "there is no game to review");
  return openReview(await readReviewStart(resolveInput(file), 1, onFault), { onFault });
}

async function reviewServices(settings: ReviewSettings, input?: Input): Promise<ReviewServices> {
  const engine = settings.engine ?? await chooseEngine({}, { onFault: settings.onFault });
  const reviewer = await Reviewer.open({ ...settings, engine }, { inputs: input && [input] });
  return {
    async review(game, { index, isFresh, signal, onProgress: showShare }) {
      await yieldToEventLoop(signal);
      using onProgress = throttle((done: number, total: number) => showShare(done / total));
      const place = input && index !== undefined ? { input, index } : undefined;
      return await reviewer.recallOrReview(game, { place, isFresh, signal, onProgress });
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
