// Small pieces of a page, for games and players alike.

import { markCounts } from "../narration.ts";
import type { Mark, ReviewedMove } from "../verdict.ts";
import { moveLabel } from "../wording.ts";
import { type Content, type Html, markup } from "./html.ts";

type Row = readonly string[];

export const MARK_CLASSES: Readonly<Record<Mark, string>> = {
  "??": "blunder",
  "?": "mistake",
  "?!": "inaccuracy",
  "!": "good",
  "!!": "good",
};

export function marked(mark: Mark | undefined, text: string): Content {
  return mark ? markup`<b class="${MARK_CLASSES[mark]}">${text}</b>` : text;
}

export const label = (move: ReviewedMove): Content => marked(move.mark, moveLabel(move));

/** With no-break spaces, that keep a move with its number and an arrow with both its ends. */
export function unbroken(text: string): string {
  return text.replace(/(?<=(?:^| )\d+\.+|→) | (?=→)/g, "\u00a0");
}

/** The anchor of a turning point, in the game whose anchor is `id`. */
export const anchorOf = (id: string, { ply }: ReviewedMove): string => `${id}-ply-${ply}`;

export function markList(marks: Readonly<Record<Mark, number>>): Content {
  const counts = markCounts(marks);
  if (counts.length === 0) return "no slips";
  return counts.map(([mark, text], index) => [index > 0 && ", ", marked(mark, text)]);
}

/** Rows that each begin with a name. On a phone it scrolls by itself, and the page does not. */
export function figureTable(head: Row, groups: readonly (readonly Row[])[]): Html {
  const row = ([name, ...cells]: Row): Html =>
    markup`<tr><th scope="row">${name}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`;
  return markup`<div class="scrolls"><table class="figures">
    <thead><tr>${head.map((name) => markup`<th scope="col">${name}</th>`)}</tr></thead>
    ${groups.map((rows) => markup`<tbody>${rows.map(row)}</tbody>`)}</table></div>`;
}

/** Nothing if there are no items. */
export function titled(title: string, items: readonly Content[]): Content {
  return items.length > 0 && markup`<h3>${title}</h3>\n${items}\n`;
}
