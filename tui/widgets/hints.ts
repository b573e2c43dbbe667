// A line of the keys that apply.

import { lineWidth } from "../terminal/layout.ts";
import type { Line } from "../terminal/style.ts";

export type KeyHint = readonly [keys: string, action: string];

function hintSpans([keys, action]: KeyHint): Line {
  return [{ text: keys, style: { bold: true } }, { text: ` ${action}`, style: { dim: true } }];
}

/** As many of the hints as fit, from the first, and always the way out. */
export function hintsLine(hints: readonly KeyHint[], wayOut: KeyHint, width: number): Line {
  const last = hintSpans(wayOut);
  let line: Line = [];
  for (const hint of hints) {
    const longer = [...line, ...hintSpans(hint), { text: "  " }];
    if (lineWidth(longer) + lineWidth(last) > width) break;
    line = longer;
  }
  return [...line, ...last];
}
