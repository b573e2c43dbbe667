// Styles, paragraphs and tables for the reports on games and players.

import { markCounts } from "../../../lib/review/narration.ts";
import type { Mark, ReviewedMove } from "../../../lib/review/verdict.ts";
import { moveLabel } from "../../../lib/review/wording.ts";
import { lineWidth, spread, textWidth, truncate, wordsOf } from "../../terminal/layout.ts";
import { BOLD, DIM, type Line, type Span, type Style } from "../../terminal/style.ts";

export const MARK_STYLES: Readonly<Record<Mark, Style>> = {
  "??": { fg: "red", bold: true },
  "?": { fg: "yellow", bold: true },
  "?!": { fg: "cyan" },
  "!": { fg: "green" },
  "!!": { fg: "green", bold: true },
};

const LEADS_ON = /^\d+\.+$|→$/;
const GUTTER = "  ";

export const styleOf = ({ mark }: ReviewedMove): Style | undefined => mark && MARK_STYLES[mark];
export const labelOf = (move: ReviewedMove): Span => ({
  text: moveLabel(move),
  style: styleOf(move),
});

/** A rule with a title, and then the lines; nothing if there are none. */
export function section(title: string, lines: readonly Line[], width: number): Line[] {
  if (lines.length === 0) return [];
  const heading = [{ text: title, style: BOLD }, { text: " " }];
  return [[], spread(heading, [], width, { text: "─", style: DIM }), ...lines];
}

/** Words to break a line between. A move stays with its number, and an arrow with both its ends. */
function unbroken({ text, style }: Span, width: number): Span[] {
  const words: string[] = [];
  for (const word of wordsOf(text, width)) {
    const last = words.at(-1) ?? "";
    if ((LEADS_ON.test(last) || word === "→") && textWidth(`${last} ${word}`) <= width) {
      words[words.length - 1] += ` ${word}`;
    } else words.push(word);
  }
  return words.map((word) => ({ text: word, style }));
}

/** Spans with a space between them, broken into lines that hang from `lead`. */
export function paragraph(spans: Line, width: number, lead: Line = []): Line[] {
  const indent = lineWidth(lead);
  const room = Math.max(2, width - indent);
  const lines: Span[][] = [];
  let used = Infinity;
  for (const word of spans.flatMap((span) => unbroken(span, room))) {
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

export function markSpans(marks: Readonly<Record<Mark, number>>): Span[] {
  return markCounts(marks).map(([mark, text], index, all) => ({
    text: index < all.length - 1 ? `${text},` : text,
    style: MARK_STYLES[mark],
  }));
}

/** Figures under a row of headings. The first column holds names, and gives way if it must. */
export function table(rows: readonly (readonly string[])[], width: number): Line[] {
  const [names, ...widths] = rows[0].map((_, column) =>
    Math.max(...rows.map((row) => textWidth(row[column])))
  );
  const room = widths.reduce((left, columns) => left - GUTTER.length - columns, width);
  return rows.map(([name, ...cells], index) => {
    const style = index === 0 ? DIM : undefined;
    const figures = cells.map((cell, column) => GUTTER + cell.padStart(widths[column]));
    return [
      ...spread([{ text: name, style }], [], Math.min(names, room)),
      { text: figures.join(""), style },
    ];
  });
}

/** The last resort, for a terminal narrower than a board or a table. */
export function clipped(lines: readonly Line[], width: number): Line[] {
  return lines.map((line) => truncate(line, width));
}
