// Styled paragraphs and headed sections, for reports and panels.

import { lineWidth, splitForWrapping, spread, textWidth, truncate } from "../terminal/layout.ts";
import { BOLD, DIM, type Line, type Span, type Style } from "../terminal/style.ts";

/** A line never breaks after a move's number or an arrow. */
const BINDS_TO_NEXT = /^\d+\.+$|→$/;

/** Puts a titled rule above some lines. An empty section is left out. */
export function sectionLines(title: string, lines: readonly Line[], width: number): Line[] {
  if (lines.length === 0) return [];
  const heading = [{ text: title, style: BOLD }, { text: " " }];
  return [[], spread(heading, [], width, { text: "─", style: DIM }), ...lines];
}

/** Splits a span where a line may break. A move keeps its number, and an arrow both its ends. */
function unbreakableWords({ text, style, isVerbatim }: Span, width: number): Span[] {
  const words: string[] = [];
  for (const word of splitForWrapping(text, width)) {
    const last = words.at(-1) ?? "";
    if ((BINDS_TO_NEXT.test(last) || word === "→") && textWidth(`${last} ${word}`) <= width) {
      words[words.length - 1] += ` ${word}`;
    } else words.push(word);
  }
  return words.map((word) => ({ text: word, style, ...(isVerbatim && { isVerbatim }) }));
}

/** Joins spans with spaces and wraps them. Later lines are indented by the width of `lead`. */
export function wrapSpans(spans: Line, width: number, lead: Line = []): Line[] {
  const indent = lineWidth(lead);
  const room = Math.max(2, width - indent);
  const lines: Span[][] = [];
  let used = Infinity;
  for (const word of spans.flatMap((span) => unbreakableWords(span, room))) {
    used += 1 + textWidth(word.text);
    if (used <= room) {
      lines.at(-1)!.push({ ...word, text: ` ${word.text}` });
    } else {
      lines.push([...lines.length === 0 ? lead : [{ text: " ".repeat(indent) }], word]);
      used = textWidth(word.text);
    }
  }
  return lines;
}

/** Truncates every line, as a last resort for a terminal narrower than a board or a table. */
export function truncateLines(lines: readonly Line[], width: number): Line[] {
  return lines.map((line) => truncate(line, width));
}

/** Wraps a text in one style, a cell in from a panel's edge. */
export const proseLines = (text: string, width: number, style?: Style): Line[] =>
  wrapSpans([{ text, style }], width, [{ text: " " }]);
