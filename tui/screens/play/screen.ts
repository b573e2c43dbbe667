// A game against an engine.

import type { Game } from "../../../lib/game/game.ts";
import type { Screen } from "../screen.ts";
import { loadingNames } from "../shared/opening_lines.ts";
import { gameActions, pause } from "./actions.ts";
import { beginning, playingOn } from "./begin.ts";
import { type Choices, rememberedChoices } from "./choices.ts";
import { keep, type Kept, keptMenu } from "./keeping.ts";
import { setupActions, updateSetup } from "./setup.ts";
import { setupView } from "./setup_view.ts";
import { inGame, type PlayState, type Services, type Setup } from "./state.ts";
import { proceeding } from "./turns.ts";
import { updateGame } from "./update.ts";
import { gameView } from "./view.ts";

/** With neither choices nor a game, it begins with the set-up. */
interface PlayOptions {
  readonly seed: number;
  readonly choices?: Choices;
  /** To play on from, at its current place. */
  readonly game?: Game;
  /** Games that were cut off. They are offered first. */
  readonly kept?: readonly Kept[];
}

export function playScreen(services: Services, options: PlayOptions): Screen<PlayState> {
  const { seed, choices, game, kept = [] } = options;
  return {
    start(context) {
      const remembered = rememberedChoices(context.settings);
      const setup: Setup = { phase: "setup", row: 0, services, seed, choices: remembered };
      const begin = choices ? beginning(choices) : game && playingOn(game);
      const { state = setup, effects = [] } = begin?.(setup, context) ?? {};
      return {
        state,
        effects: [
          ...effects,
          loadingNames(services.openings),
          ...kept.length > 0 ? [keptMenu(kept)] : [],
        ],
      };
    },
    update: (state, event, context) =>
      state.phase === "game"
        ? updateGame(state, event, context)
        : updateSetup(state, event, context),
    actions: (state) => state.phase === "game" ? gameActions(state) : setupActions(state),
    view: (state, context) =>
      state.phase === "game" ? gameView(state, context) : setupView(state, context),
    resume: inGame(proceeding),
    suspend: pause,
    rescue: keep,
    dispose: () => services.close(),
  };
}
