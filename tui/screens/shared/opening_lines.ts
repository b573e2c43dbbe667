// The opening's name, over a list of moves.

import type { Game } from "../../../lib/game/game.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import type { Viewport } from "../../terminal/frame.ts";
import { wrap } from "../../terminal/layout.ts";
import type { Line } from "../../terminal/style.ts";
import type { Task } from "../screen.ts";
import { heading } from "./scene.ts";

/** In a panel that is narrow and tall, a name has two rows. */
const NARROW = 50;
const TALL = 20;

export function loadingNames<State extends { readonly openings?: Openings }>(
  load: () => Promise<Openings>,
): Task<State> {
  return {
    kind: "task",
    async run(send) {
      const openings = await load();
      send((state) => ({ state: { ...state, openings } }));
    },
  };
}

/** Always as many rows, so that the moves below stay put. */
export function openingLines(
  game: Game,
  openings: Openings | undefined,
  { columns, rows }: Viewport,
  otherwise = "",
): Line[] {
  const { eco, name = otherwise } = openings?.identify(game) ?? {};
  const [first = "", ...rest] = wrap(name, columns - 1);
  const texts = columns < NARROW && rows >= TALL ? [first, rest.join(" ")] : [name];
  return [
    heading("Moves", columns, eco),
    ...texts.map((text) => [{ text: ` ${text}`, style: { dim: true } }]),
  ];
}
