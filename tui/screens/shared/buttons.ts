// Keys in a panel, where they are seen sooner than in the line of keys. A click presses one.

import { lineWidth, targeted } from "../../terminal/layout.ts";
import type { Line, Span } from "../../terminal/style.ts";
import type { Action } from "../screen.ts";
import { KEYS_PANE, keyText } from "../shell/keys.ts";

/** As many to a row as fit. */
export function buttonLines(
  actions: readonly Pick<Action<never>, "key" | "label">[],
  width: number,
): Line[] {
  const lines: Span[][] = [];
  for (const { key = "", label } of actions) {
    const button = targeted([
      { text: ` ${keyText(key)}`, style: { bold: true, fg: "cyan" } },
      { text: ` ${label}` },
    ], { pane: KEYS_PANE, item: key });
    const last = lines.at(-1);
    if (last && lineWidth([...last, ...button]) < width) last.push({ text: " " }, ...button);
    else lines.push([...button]);
  }
  return lines;
}
