// Beginning a game: a new one, or one that was cut off.

import { Chance } from "../../../lib/core/chance.ts";
import { opponentOf } from "../../../lib/core/types.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { Adjourned } from "../../../lib/match/sparring/adjourned.ts";
import { newBout } from "../../../lib/match/sparring/bout.ts";
import type { Context } from "../screen.ts";
import { NO_ENTRY } from "../shared/move_entry.ts";
import { type Choices, drawn, givenStart, USUAL_START } from "./choices.ts";
import { commonOf, type PlayChange, type PlayState, type PlayStep, type Sitting } from "./state.ts";
import { afresh, opponentName, proceeding } from "./turns.ts";

function dateTag(now: number): string {
  const date = new Date(now);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join(".");
}

function seated(
  before: PlayState,
  game: Adjourned & Pick<Sitting, "id" | "startName" | "choices">,
  context: Context,
): PlayStep {
  const fresh = { orientation: game.bout.side, entry: NO_ENTRY, isSeated: false };
  return afresh(proceeding({ ...commonOf(before), ...game, ...fresh, phase: "game" }, context));
}

/** A game uses its seed up. */
function nextSeed({ phase, seed }: PlayState): number {
  return phase === "game" ? new Chance(seed, 1).below(2 ** 32) : seed;
}

export function beginning(choices: Choices): PlayChange {
  return (before, context) => {
    const { opponent, control } = choices;
    const seed = nextSeed(before);
    const { side, start } = drawn(choices, seed);
    const tags = { Event: "Casual game", Site: "Tabiya", Date: dateTag(context.now), Round: "-" };
    const names = { white: context.settings.playName, black: context.settings.playName };
    names[opponentOf(side)] = opponentName(opponent);
    const bout = newBout(start.game, side, tags, control);
    const id = `${Math.floor(context.now)}-${seed}`;
    return seated(
      before,
      { choices, opponent, seed, bout, names, id, startName: start.name },
      context,
    );
  };
}

/** From a game's current place, with the side that is to move there. */
export function playingOn(game: Game): PlayChange {
  return (state, context) =>
    beginning({ ...state.choices, side: game.position.turn, start: givenStart(game) })(
      state,
      context,
    );
}

export function resuming(id: string, adjourned: Adjourned): PlayChange {
  const { opponent, bout: { side, given, timeline: { game, control } } } = adjourned;
  const start = givenStart(game.goTo(given));
  const choices = { side, opponent, control, start };
  return (state, context) =>
    seated(state, { ...adjourned, id, choices, startName: start.name }, context);
}

export const settingUp: PlayChange = (state) => {
  const { choices: last } = state;
  const choices = last.start.game?.outcome ? { ...last, start: USUAL_START } : last;
  return afresh({
    state: { ...commonOf(state), choices, seed: nextSeed(state), phase: "setup", row: 0 },
  });
};
