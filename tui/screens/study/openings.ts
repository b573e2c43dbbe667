// Jumping to an opening by its name.

import { Game } from "../../../lib/game/game.ts";
import { Transpositions } from "../../../lib/game/transpositions.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import type { Opening } from "../../../lib/openings/table.ts";
import { numberedLine } from "../../../lib/rules/notation.ts";
import { doing } from "../screen.ts";
import { chapterOf } from "./chapter.ts";
import { adding } from "./chapters.ts";
import { currentOf, type StudyAction, type StudyChange, type StudyEffect } from "./state.ts";
import { going } from "./step.ts";

/** To where this game has the opening or, if it has not, to a board of its own. */
function jumpingTo({ moves }: Opening): StudyChange {
  return (state, context) => {
    const { game, orientation } = currentOf(state);
    const line = Game.start().graft(moves);
    const path = Transpositions.of(game).pathOf(line.position);
    const jump = path
      ? going(() => game.goTo(path))
      : adding([{ ...chapterOf(line), orientation }]);
    return jump(state, context);
  };
}

function menuOf(openings: Openings): StudyEffect {
  const choices = (query: string) =>
    openings.search(query).map((opening) => ({
      title: `${opening.eco} ${opening.name}`,
      detail: numberedLine(opening.moves.length - 1, opening.moves.slice(-1)),
      run: jumpingTo(opening),
    }));
  return { kind: "menu", title: "Go to an opening, by name or code", choices };
}

export const OPENING_ACTION: StudyAction = {
  title: "Go to an opening by name…",
  key: "ctrl+g",
  label: "opening",
  run(state) {
    const loading: StudyEffect = {
      kind: "task",
      run: async (send) => send(doing(menuOf(await state.services.openings()))),
    };
    return { state, effects: [state.openings ? menuOf(state.openings) : loading] };
  },
};
