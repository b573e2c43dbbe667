// Keys in a panel, where they are seen sooner than in the line of keys. A click presses one.

import type { Game } from "../../../lib/game/game.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import type { Viewport } from "../../terminal/frame.ts";
import { lineWidth, spread, withTarget, wrap } from "../../terminal/layout.ts";
import type { Line, Span } from "../../terminal/style.ts";
import type { Action, Task } from "../screen.ts";
import { KEYS_PANE, keyText } from "../shell/keys.ts";

/** As many to a row as fit. */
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

/** A rule that heads a part of a panel. */
export function panelHeading(title: string, width: number, aside = ""): Line {
  const rule = { text: "─", style: { dim: true } };
  const right = aside ? [{ text: ` ${aside} ─`, style: { dim: true } }] : [];
  return spread([rule, { text: ` ${title} `, style: { bold: true } }], right, width, rule);
}

// The opening's name, over a list of moves.

/** In a panel that is narrow and tall, a name has two rows. */
const NARROW_PANEL = 50;
const TALL_PANEL = 20;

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

/** Always as many rows, so that the moves below stay put. */
export function openingLines(
  game: Game,
  openings: Openings | undefined,
  { columns, rows }: Viewport,
  otherwise = "",
): Line[] {
  const { eco, name = otherwise } = openings?.identify(game) ?? {};
  const [first = "", ...rest] = wrap(name, columns - 1);
  const texts = columns < NARROW_PANEL && rows >= TALL_PANEL ? [first, rest.join(" ")] : [name];
  return [
    panelHeading("Moves", columns, eco),
    ...texts.map((text) => [{ text: ` ${text}`, style: { dim: true } }]),
  ];
}
