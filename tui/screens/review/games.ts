// Turning to a game, and having it reviewed while it can already be stepped through.

import { ChessError } from "../../../lib/core/error.ts";
import type { Game } from "../../../lib/game/game.ts";
import { stepsOf } from "../../../lib/review/findings.ts";
import type { Review } from "../../../lib/review/verdict.ts";
import { type Change, doing, type Effect, type Step, type Task } from "../screen.ts";
import { indexingGames } from "../shared/games_menu.ts";
import { NO_ENTRY } from "../shared/move_entry.ts";
import { readPasted } from "../shared/pasted.ts";
import type { ReviewState, Shelf } from "./state.ts";

/** The tasks that search for a try or a side line share this key: the latest is the one wanted. */
export const SEARCH = "search";
const REVIEW = "review";

export function shelfOf(games: readonly Game[]): Shelf {
  return {
    games: games.map((game) => ({
      tags: game.tags,
      read: () => ({ game, error: undefined, warnings: [] }),
    })),
  };
}

function keyOf(game: Game): string {
  return [game.start.toFen(), ...game.mainline().map(({ san }) => san), game.result].join(" ");
}

const progressing = (progress: number | string): Change<ReviewState> => (state) => (
  { state: { ...state, progress } }
);

export function reviewing(
  { services, steps: [game] }: ReviewState,
  isFresh = false,
): Task<ReviewState> {
  const reviewed = (review: Review): Change<ReviewState> => (state) => (
    { state: { ...state, review, reviews: new Map(state.reviews).set(keyOf(game), review) } }
  );
  return {
    kind: "task",
    key: REVIEW,
    async run(send, signal) {
      const onProgress = (share: number): void => send(progressing(share));
      try {
        send(reviewed(await services.review(game, { isFresh, signal, onProgress })));
      } catch (error) {
        if (!(error instanceof ChessError)) throw error;
        send(progressing(error.message));
      }
    },
  };
}

export const reviewAgain: Change<ReviewState> = (state) => ({
  state: { ...state, review: undefined, progress: 0, quiz: undefined, line: undefined },
  effects: [{ kind: "cancel", key: SEARCH }, reviewing(state, true)],
});

/** Once all are read, their count is shown and their list is made ready for searching. */
export function readingShelf({ games, read }: Shelf): Task<ReviewState> {
  const run: Task<ReviewState>["run"] = async (send, signal) => {
    await read?.(signal);
    const indexing = { ...indexingGames<ReviewState>(games), key: "index" };
    send(doing<ReviewState>(...games.length > 1 ? [indexing] : []));
  };
  return { kind: "task", key: "shelf", run };
}

type Lasting = Pick<ReviewState, "services" | "shelf" | "reviews" | "side" | "isFlipped">;

export function turnedTo(lasting: Lasting, index: number, ply = 0): Step<ReviewState> {
  const { services, shelf, reviews, side, isFlipped } = lasting;
  const { game, error } = shelf.games[index].read();
  const review = reviews.get(keyOf(game));
  const state: ReviewState = {
    ...{ services, shelf, reviews, side, isFlipped, index, review, ply },
    steps: stepsOf(game),
    isPartial: error !== undefined,
    progress: 0,
    entry: NO_ENTRY,
  };
  const effects: Effect<ReviewState>[] = [
    { kind: "cancel", key: SEARCH },
    review ? { kind: "cancel", key: REVIEW } : reviewing(state),
  ];
  if (error) {
    const text = `Only the moves before line ${error.line} are reviewed: ${error.message}`;
    effects.push({ kind: "notice", text, isProblem: true });
  }
  return { state, effects };
}

export const turningTo = (index: number): Change<ReviewState> => (state) =>
  state.shelf.games[index] && index !== state.index ? turnedTo(state, index) : { state };

/** A position has no moves to review, so it is studied. */
export function pasting(text: string): Change<ReviewState> {
  return doing(
    readPasted<ReviewState>(
      text,
      (games) =>
        games.length === 1 && games[0].ply === 0
          ? doing({ kind: "open", destination: { screen: "study", game: games[0] } })
          : (state) => turnedTo({ ...state, shelf: shelfOf(games) }, 0),
    ),
  );
}
