// The ways to start a repertoire.

import { type Color, sideName } from "../../../lib/core/types.ts";
import { COLORS } from "../../../lib/rules/names.ts";
import { type Choice, problem, withEffects } from "../screen.ts";
import { reload } from "./shelf.ts";
import type { Origin, WorkshopChange, WorkshopState } from "./state.ts";

export interface Offer extends Choice<WorkshopState> {
  readonly color: Color;
  readonly about: string;
}

const ORIGINS: readonly (readonly [Origin, title: string, about: string])[] = [
  ["games", "from my games", "Your usual move in each position, and the replies that you meet."],
  ["starter", "a starter's copy", "About 45 commented lines, to change as you like."],
  ["empty", "an empty one", "You choose every move, beginning with the commonest positions."],
];

const NO_GAMES = "It needs your games: name your account or import a file on the home screen.";

function askForFile(origin: Origin, color: Color): WorkshopChange {
  const create = (path: string): WorkshopChange => (state, context) =>
    path === ""
      ? { state }
      : reload(undefined, () => state.services.create(origin, color, path))(state, context);
  return withEffects({
    kind: "question",
    title: `A repertoire for ${sideName(color)}`,
    text: "It is a PGN file of your own. Where shall it be?",
    initial: `${color}.pgn`,
    onAnswer: (answer) => create(answer.trim()),
  });
}

export function listOffers({ workshop }: WorkshopState): Offer[] {
  const offers = COLORS.flatMap((color) =>
    ORIGINS.map(([origin, title, about]): Offer => {
      const offer = { color, title: `For ${sideName(color)}: ${title}` };
      if (origin !== "games" || workshop?.sources.games[color].length) {
        return { ...offer, about, run: askForFile(origin, color) };
      }
      const run = withEffects<WorkshopState>(problem(NO_GAMES));
      return { ...offer, about: NO_GAMES, detail: "no games", isDisabled: true, run };
    })
  );
  return offers.sort((a, b) => Number(a.isDisabled ?? false) - Number(b.isDisabled ?? false));
}
