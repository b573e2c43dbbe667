// A game's review: its turning points, and another try at each.

import type { Effect, Screen, Step } from "../screen.ts";
import { withRecent } from "../settings.ts";
import { actions } from "./actions.ts";
import { readingShelf, reviewing, turnedTo } from "./games.ts";
import { showing } from "./moving.ts";
import { withoutJudging } from "./quiz.ts";
import type { ReviewState, Services, Shelf } from "./state.ts";
import { update } from "./update.ts";
import { view } from "./view.ts";

/** Takes up again what was cut off when another screen opened. */
function resume(before: ReviewState): Step<ReviewState> {
  const { line, shelf, review } = before;
  const { state, effects = [] } = line ? showing(before, line) : { state: withoutJudging(before) };
  return { state, effects: [...effects, readingShelf(shelf), ...review ? [] : [reviewing(state)]] };
}

/** It opens at a ply of the game with this index. */
export function reviewScreen(
  shelf: Shelf,
  services: Services,
  { index = 0, ply = 0 }: { readonly index?: number; readonly ply?: number } = {},
): Screen<ReviewState> {
  return {
    start({ settings }) {
      const lasting = { services, shelf, reviews: new Map(), isFlipped: false };
      const { state, effects = [] } = turnedTo(lasting, index, ply);
      const recent: Effect<ReviewState>[] = shelf.path
        ? [{ kind: "settings", changes: withRecent(settings, shelf.path) }]
        : [];
      return { state, effects: [...effects, readingShelf(shelf), ...recent] };
    },
    update,
    actions,
    view,
    resume,
    dispose: () => services.close(),
  };
}
