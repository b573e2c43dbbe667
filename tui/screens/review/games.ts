// Opening one of the games, and reviewing it in the background while it can be stepped through.

import { ChessError } from "../../../lib/core/error.ts";
import type { Game } from "../../../lib/game/game.ts";
import { listMainlineSteps } from "../../../lib/review/assemble.ts";
import type { Review } from "../../../lib/review/types.ts";
import { type Change, type Effect, type Step, type Task, withEffects } from "../screen.ts";
import { indexGamesTask } from "../shared/games_menu.ts";
import { EMPTY_ENTRY } from "../shared/move_entry.ts";
import { readPasteTask } from "../shared/paste.ts";
import type { ReviewState, Shelf } from "./state.ts";

/**
 * The searches for a try and for a side line share this key, so that the latest ends the others.
 */
export const SEARCH_KEY = "search";
const REVIEW_KEY = "review";

export function shelfOf(games: readonly Game[]): Shelf {
  return {
    games: games.map((game) => ({
      tags: game.tags,
      read: () => ({ game, error: undefined, warnings: [] }),
    })),
  };
}

function reviewCacheKey(game: Game): string {
  return [game.start.toFen(), ...game.mainline().map(({ san }) => san), game.result].join(" ");
}

const setProgress = (progress: number | string): Change<ReviewState> => (state) => (
  { state: { ...state, progress } }
);

export function reviewTask(
  { services, steps: [game] }: ReviewState,
  isFresh = false,
): Task<ReviewState> {
  const showReview = (review: Review): Change<ReviewState> => (state) => {
    const reviews = new Map(state.reviews).set(reviewCacheKey(game), review);
    return { state: { ...state, review, reviews } };
  };
  return {
    kind: "task",
    key: REVIEW_KEY,
    async run(send, signal) {
      const onProgress = (share: number): void => send(setProgress(share));
      try {
        send(showReview(await services.review(game, { isFresh, signal, onProgress })));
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

/** Once all are read, their count is shown and their list is made ready for searching. */
export function readRestTask({ games, read }: Shelf): Task<ReviewState> {
  const run: Task<ReviewState>["run"] = async (send, signal) => {
    await read?.(signal);
    const indexing = { ...indexGamesTask<ReviewState>(games), key: "index" };
    send(withEffects<ReviewState>(...games.length > 1 ? [indexing] : []));
  };
  return { kind: "task", key: "shelf", run };
}

type SessionState = Pick<ReviewState, "services" | "shelf" | "reviews" | "side" | "isFlipped">;

export function openGame(session: SessionState, index: number, ply = 0): Step<ReviewState> {
  const { services, shelf, reviews, side, isFlipped } = session;
  const { game, error } = shelf.games[index].read();
  const review = reviews.get(reviewCacheKey(game));
  const state: ReviewState = {
    ...{ services, shelf, reviews, side, isFlipped, index, review, ply },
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
    effects.push({ kind: "notice", text, isProblem: true });
  }
  return { state, effects };
}

export const goToGame = (index: number): Change<ReviewState> => (state) =>
  state.shelf.games[index] && index !== state.index ? openGame(state, index) : { state };

/** A position has no moves to review, so it is studied. */
export function pasteGames(text: string): Change<ReviewState> {
  return withEffects(
    readPasteTask<ReviewState>(
      text,
      (games) =>
        games.length === 1 && games[0].ply === 0
          ? withEffects({ kind: "open", destination: { screen: "study", game: games[0] } })
          : (state) => openGame({ ...state, shelf: shelfOf(games) }, 0),
    ),
  );
}
