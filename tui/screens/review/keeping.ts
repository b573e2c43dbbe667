// What can be kept of a review: the annotated game, and its mistakes as cards.

import { ChessError } from "../../../lib/core/error.ts";
import { counted, searchable } from "../../../lib/core/text.ts";
import { type Color, sideName } from "../../../lib/core/types.ts";
import type { Game } from "../../../lib/game/game.ts";
import { gameTitle, knownValue } from "../../../lib/game/tags.ts";
import { type Lesson, lessonsOf } from "../../../lib/repertoire/drill/mistakes.ts";
import { COLORS } from "../../../lib/rules/names.ts";
import { type Change, doing, type Task } from "../screen.ts";
import { withRecent } from "../settings.ts";
import { readingShelf } from "./games.ts";
import type { ReviewState } from "./state.ts";

const LONGEST_NAME = 40;

/** The game with all that is known of it. */
export function annotated({ services, steps: [game], review }: ReviewState): Game {
  return review ? services.annotate(game, review) : game;
}

/** `White (Morphy, Paul)`, then Black, then both. */
export function sideChoices({ steps: [{ tags }] }: ReviewState): { title: string; side?: Color }[] {
  const named = COLORS.map((side) => {
    const player = knownValue(tags[sideName(side)]);
    return { side, title: sideName(side) + (player ? ` (${player})` : "") };
  });
  return [...named, { title: "Both sides" }];
}

const lessonsIn = ({ steps: [game], review }: ReviewState, side?: Color): Lesson[] =>
  review ? lessonsOf(game, review, side) : [];

const adding = (side?: Color): Change<ReviewState> => (state) => {
  const lessons = lessonsIn(state, side);
  const run: Task<ReviewState>["run"] = async (send) => {
    const added = await state.services.addLessons(lessons);
    const text = added > 0
      ? `Added ${counted(added, "card")} to your drills.`
      : lessons.length > 0
      ? "Your drills have these already."
      : "There is no mistake to add: inaccuracies and slips in a lost game are left out.";
    send(doing({ kind: "notice", text }));
  };
  return { state, effects: [{ kind: "task", run }] };
};

export const addToDrills: Change<ReviewState> = (state, context) => {
  if (state.side) return adding(state.side)(state, context);
  const choices = sideChoices(state).map(({ title, side }) => ({
    title,
    detail: counted(lessonsIn(state, side).length, "mistake"),
    run: adding(side),
  }));
  return { state, effects: [{ kind: "menu", title: "Drill whose mistakes?", choices }] };
};

const saved = (path: string, text: string): Change<ReviewState> => (state, { settings }) => ({
  state,
  effects: [{ kind: "notice", text }, { kind: "settings", changes: withRecent(settings, path) }],
});

const savingTo = (typed: string): Change<ReviewState> => (before) => {
  const { services, shelf, index, isPartial } = before;
  const game = annotated(before);
  const run: Task<ReviewState>["run"] = async (send) => {
    if (typed.trim() === "") throw new ChessError("file-error", "Nothing was saved: name a file.");
    const path = services.resolve(typed.trim(), shelf.path);
    // A game that was only partly read must not take the place of all of it.
    if (path !== shelf.path || !shelf.replace || isPartial) {
      await services.append(path, game);
      return send(saved(path, `Saved as the last game of ${path}`));
    }
    const now = await shelf.replace(index, game);
    // The user may have turned to another game meanwhile.
    send((state) =>
      state.shelf === shelf && state.index === index
        ? { state: { ...state, ...now }, effects: [readingShelf(now.shelf)] }
        : { state }
    );
    send(saved(path, `Saved in ${path}`));
  };
  return { state: before, effects: [{ kind: "task", run }] };
};

export const save: Change<ReviewState> = (state) => {
  const { shelf, steps: [{ tags }], isPartial } = state;
  const own = shelf.replace && !isPartial ? shelf.path : undefined;
  const name = searchable(gameTitle(tags)).slice(0, LONGEST_NAME).trim().replaceAll(" ", "-");
  const text = own
    ? "In its own file only this game is replaced. Any other file has it added at the end."
    : "It is added at the end of the file, which is made if need be.";
  const initial = own ?? `${name || "reviewed"}.pgn`;
  const title = "Save the annotated game";
  return { state, effects: [{ kind: "question", title, text, initial, answered: savingTo }] };
};
