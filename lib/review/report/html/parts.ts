// Small pieces of a page, for games and players alike.

import type { Mark, ReviewedMove } from "../../types.ts";
import { markCounts } from "../game.ts";
import { moveLabel } from "../move.ts";
import { type Html, type HtmlContent, markup } from "./markup.ts";

type TableCells = readonly string[];

export const MARK_CLASSES: Readonly<Record<Mark, string>> = {
  "??": "blunder",
  "?": "mistake",
  "?!": "inaccuracy",
  "!": "good",
  "!!": "good",
};

export function markedText(mark: Mark | undefined, text: string): HtmlContent {
  return mark ? markup`<b class="${MARK_CLASSES[mark]}">${text}</b>` : text;
}

export const markedLabel = (move: ReviewedMove): HtmlContent =>
  markedText(move.mark, moveLabel(move));

/** No-break spaces keep a move with its number, and an arrow with both its ends. */
export function addNoBreakSpaces(text: string): string {
  return text.replace(/(?<=(?:^| )\d+\.+|→) | (?=→)/g, "\u00a0");
}

/** `id` is the anchor of the game. */
export const turningPointAnchor = (id: string, { ply }: ReviewedMove): string => `${id}-ply-${ply}`;

export function markList(marks: Readonly<Record<Mark, number>>): HtmlContent {
  const counts = markCounts(marks);
  if (counts.length === 0) return "no slips";
  return counts.map(([mark, text], index) => [index > 0 && ", ", markedText(mark, text)]);
}

/** Each row begins with a name. On a phone the table scrolls sideways, and the page does not. */
export function htmlTable(head: TableCells, groups: readonly (readonly TableCells[])[]): Html {
  const row = ([name, ...cells]: TableCells): Html =>
    markup`<tr><th scope="row">${name}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`;
  return markup`<div class="scrolls"><table class="figures">
    <thead><tr>${head.map((name) => markup`<th scope="col">${name}</th>`)}</tr></thead>
    ${groups.map((rows) => markup`<tbody>${rows.map(row)}</tbody>`)}</table></div>`;
}

/** The section is left out when there are no items. */
export function titledSection(title: string, items: readonly HtmlContent[]): HtmlContent {
  return items.length > 0 && markup`<h3>${title}</h3>\n${items}\n`;
}
