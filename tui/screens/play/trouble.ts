// An engine that has died, fallen silent or cheated ends nothing: the person decides.

import { opponentOf } from "../../../lib/core/types.ts";
import { forfeit, reasonOf } from "../../../lib/match/play.ts";
import type { Opponent } from "../../../lib/match/sparring/adjourned.ts";
import { type Bout, ended } from "../../../lib/match/sparring/bout.ts";
import type { Context, Menu } from "../screen.ts";
import { inGame, type PlayChange, type PlayState, type PlayStep, type Sitting } from "./state.ts";

/** `going` takes the game up again, once the person has chosen. */
export function troubleMenu(
  { trouble, opponent, bout: { side } }: Sitting,
  going: (state: Sitting, bout: Bout, context: Context) => PlayStep,
): Menu<PlayState> {
  const trying = (opponent: Opponent): PlayChange =>
    inGame((state, context) =>
      going({ ...state, opponent, trouble: undefined, isSeated: false }, state.bout, context)
    );
  const claim = inGame((state, context) => {
    const { message } = trouble!;
    const bout = ended(
      state.bout,
      (game) => forfeit(game, opponentOf(side), reasonOf(trouble!), message),
      context.now,
    );
    return going({ ...state, trouble: undefined }, bout, context);
  });
  const takeOver = {
    title: "Let the built-in engine take over",
    run: trying({ ...opponent, engine: "" }),
  };
  return {
    kind: "menu",
    title: "The engine has failed",
    text: trouble!.message,
    choices: [
      { title: "Try again", run: trying(opponent) },
      ...opponent.engine ? [takeOver] : [],
      { title: "Claim the win", run: claim },
    ],
  };
}
