// Opening one of the games, and reviewing it in the background while it can be stepped through.

import { ChessError, quote } from "../../../lib/core/error.ts";
import type { Color } from "../../../lib/core/types.ts";
import { describeDiagram, isDiagram } from "../../../lib/game/chapter.ts";
import { Game } from "../../../lib/game/game.ts";
import { readTermination } from "../../../lib/game/tags.ts";
import { listMainlineSteps } from "../../../lib/review/assemble.ts";
import { focusReview } from "../../../lib/review/turning_point.ts";
import type { Review } from "../../../lib/review/types.ts";
import {
  type Change,
  type Effect,
  notice,
  problem,
  type Step,
  type Task,
  withEffects,
} from "../screen.ts";
import { EMPTY_ENTRY } from "../shared/move_entry.ts";
import { readPasteTask } from "../shared/paste.ts";
import type { ReviewSession, ReviewState } from "./state.ts";

/**
 * The searches for a try and for a side line share this key, so that the latest ends the others.
 */
export const SEARCH_KEY = "search";
const REVIEW_KEY = "review";

export function reviewCacheKey(game: Game): string {
  const moves = game.mainline().map(({ san }) => san);
  // Who played has a say in which mistakes are called common.
  const { White, Black, WhiteElo, BlackElo } = game.tags;
  const facts = [game.result, readTermination(game.tags), White, Black, WhiteElo, BlackElo];
  return [game.start.toFen(), ...moves, ...facts].join(" ");
}

const setProgress = (progress: number | string): Change<ReviewState> => (state) => (
  { state: { ...state, progress } }
);

export function reviewTask(
  { services, index, isPasted, steps: [game] }: ReviewState,
  isFresh = false,
): Task<ReviewState> {
  const showReview = (review: Review): Change<ReviewState> => (state) => {
    const reviews = new Map(state.reviews).set(reviewCacheKey(game), review);
    return { state: { ...state, review: focusReview(review, state.side), reviews } };
  };
  return {
    kind: "task",
    key: REVIEW_KEY,
    async run(send, signal) {
      const onProgress = (share: number): void => send(setProgress(share));
      try {
        const options = { index: isPasted ? undefined : index, isFresh, signal, onProgress };
        send(showReview(await services.review(game, options)));
      } catch (error) {
        if (!(error instanceof ChessError)) throw error;
        send(setProgress(error.message));
      }
    },
  };
}

export const reviewAgain: Change<ReviewState> = (state) => ({
  state: { ...state, review: undefined, progress: 0, quiz: undefined, line: undefined },
  effects: [{ kind: "cancel", key: SEARCH_KEY }, reviewTask(state, true)],
});

/** Reads the rest of the file, and then indexes the games for searching. */
export function readRestTask(
  { services, games, file, gameIndex }: ReviewSession,
): Task<ReviewState> {
  const run: Task<ReviewState>["run"] = async (send, signal) => {
    await file?.readRest(signal);
    const indexTask = {
      ...gameIndex.buildTask<ReviewState>(games, services.openings),
      key: "index",
    };
    send(withEffects<ReviewState>(...games.length > 1 ? [indexTask] : []));
  };
  return { kind: "task", key: "read", run };
}

/** A player who was named changes sides from game to game. A side that was chosen stays. */
function chooseSide({ player, side }: ReviewSession, { tags }: Game): Color | undefined {
  if (!player) return side;
  const sides = player.findSides(tags);
  return sides.length === 1 ? sides[0] : undefined;
}

export function openGame(session: ReviewSession, index: number, ply = 0): Step<ReviewState> {
  const entry = session.games[index];
  const { game, error } = entry instanceof Game ? { game: entry, error: undefined } : entry.read();
  const review = session.reviews.get(reviewCacheKey(game));
  const side = chooseSide(session, game);
  const state: ReviewState = {
    ...session,
    index,
    side,
    review: review && focusReview(review, side),
    ply,
    line: undefined,
    quiz: undefined,
    steps: listMainlineSteps(game),
    isPartial: error !== undefined,
    progress: 0,
    entry: EMPTY_ENTRY,
  };
  const effects: Effect<ReviewState>[] = [
    { kind: "cancel", key: SEARCH_KEY },
    review ? { kind: "cancel", key: REVIEW_KEY } : reviewTask(state),
  ];
  if (error) {
    const text = `Only the moves before line ${error.line} are reviewed: ${error.message}`;
    effects.push(problem(text));
  } else if (isDiagram(game)) {
    effects.push(problem(describeDiagram(game)));
  } else if (session.player && !side) {
    const text = `${quote(session.player.query)} is not one side of this game, so both count.`;
    effects.push(notice(text));
  }
  return { state, effects };
}

export const goToGame = (index: number): Change<ReviewState> => (state) =>
  state.games[index] && index !== state.index ? openGame(state, index) : { state };

/** A position has no moves to review, so it is studied. */
export function pasteGames(text: string): Change<ReviewState> {
  return withEffects(
    readPasteTask<ReviewState>(
      text,
      (games) =>
        games.length === 1 && games[0].ply === 0
          ? withEffects({ kind: "open", destination: { screen: "study", game: games[0] } })
          : (state) => openGame({ ...state, games, file: undefined, isPasted: true }, 0),
    ),
  );
}
