// The parts that several screens put in the panel beside the board.

import type { Game } from "../../../lib/game/game.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import type { Viewport } from "../../terminal/frame.ts";
import { lineWidth, spread, withTarget, wrap } from "../../terminal/layout.ts";
import type { Line, Span } from "../../terminal/style.ts";
import type { Action, Task } from "../screen.ts";
import { keyText } from "../shell/bindings.ts";
import { KEYS_PANE } from "../shell/keys.ts";

/** Draws keys as buttons, as many to a row as fit. A click on one presses its key. */
export function buttonLines(
  actions: readonly Pick<Action<never>, "key" | "label">[],
  width: number,
): Line[] {
  const lines: Span[][] = [];
  for (const { key = "", label } of actions) {
    const button = withTarget([
      { text: ` ${keyText(key)}`, style: { bold: true, fg: "cyan" } },
      { text: ` ${label}` },
    ], { pane: KEYS_PANE, item: key });
    const last = lines.at(-1);
    if (last && lineWidth([...last, ...button]) < width) last.push({ text: " " }, ...button);
    else lines.push([...button]);
  }
  return lines;
}

/** Draws the rule that heads a part of a panel. */
export function panelHeading(title: string, width: number, aside = ""): Line {
  const rule = { text: "─", style: { dim: true } };
  const right = aside ? [{ text: ` ${aside} ─`, style: { dim: true } }] : [];
  return spread([rule, { text: ` ${title} `, style: { bold: true } }], right, width, rule);
}

/** In a panel that is narrow and tall, an opening's name has two rows. */
const NARROW_PANEL = 50;
const TALL_PANEL = 20;

/** Loads the names of the openings into a screen's state, after its first frame. */
export function loadOpeningsTask<State extends { readonly openings?: Openings }>(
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

/** Heads a move list with the opening's name. The height is fixed, so that the moves stay put. */
export function openingLines(
  game: Game,
  openings: Openings | undefined,
  { columns, rows }: Viewport,
  fallbackName = "",
): Line[] {
  const { eco, name = fallbackName } = openings?.identify(game) ?? {};
  const [first = "", ...rest] = wrap(name, columns - 1);
  const texts = columns < NARROW_PANEL && rows >= TALL_PANEL ? [first, rest.join(" ")] : [name];
  return [
    panelHeading("Moves", columns, eco),
    ...texts.map((text) => [{ text: ` ${text}`, style: { dim: true } }]),
  ];
}
