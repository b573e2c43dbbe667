// What a drill's events leave on the screen.

import type { Game } from "../../../lib/game/game.ts";
import type { DrillEvent, DrillHint } from "../../../lib/repertoire/drill/events.ts";
import type { WrittenMove } from "../../../lib/repertoire/graph.ts";

/** The comments on the move that led to a place. */
export interface Note {
  readonly game: Game;
  readonly comments: readonly string[];
}

export interface Shown {
  readonly game: Game;
  /** Since the learner's last move, and with it. */
  readonly notes: readonly Note[];
  /** On the learner's last try. */
  readonly verdict?:
    | { readonly kind: "right"; readonly game: Game }
    | Extract<DrillEvent, { kind: "wrong" | "other" }>;
  /** The new move that is to be played. */
  readonly lesson?: WrittenMove;
  readonly hints: readonly DrillHint[];
}

export const showing = (game: Game): Shown => ({ game, notes: [], hints: [] });

export function withEvent(shown: Shown, event: DrillEvent): Shown {
  switch (event.kind) {
    case "line":
      return { ...showing(event.game), notes: [event] };
    case "move": {
      const { game, by } = event;
      return by === "learner"
        ? { ...showing(game), notes: [event], verdict: { kind: "right", game } }
        : { ...shown, game, notes: [...shown.notes, event] };
    }
    case "new":
      return { ...shown, lesson: event.move };
    case "wrong":
    case "other":
      return { ...shown, verdict: event };
    case "hint": {
      const others = shown.hints.filter(({ step }) => step !== event.hint.step);
      return { ...shown, hints: [...others, event.hint] };
    }
    case "refused":
      return shown;
  }
}
