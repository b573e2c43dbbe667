import type { Color } from "../../../lib/core/types.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { KeyName } from "../../terminal/input.ts";
import type { Change } from "../screen.ts";
import type { HomeState } from "./state.ts";

/** One thing that can be chosen on the home screen. */
export interface Row {
  readonly id: string;
  readonly title: string;
  readonly detail?: string;
  /** A sentence for the foot of the window. */
  readonly about: string;
  readonly run: Change<HomeState>;
  readonly key?: KeyName;
  readonly label?: string;
  /** For the board: a game, or a file with one, and the side to see it from. */
  readonly game?: Game;
  readonly file?: string;
  readonly color?: Color;
}

export interface Section {
  readonly title: string;
  readonly rows: readonly Row[];
}
