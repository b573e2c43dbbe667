// A list with one row selected: moving in it, and showing the part around that row.

import { clamp } from "../../../lib/core/numbers.ts";
import type { InputEvent, KeyName } from "../../terminal/input.ts";
import { lineWidth, spread, truncate, withTarget } from "../../terminal/layout.ts";
import type { Line } from "../../terminal/style.ts";

const PAGE = 10;
const STEPS: Readonly<Partial<Record<KeyName | "wheel-up" | "wheel-down", number>>> = {
  "up": -1,
  "down": 1,
  "pageup": -PAGE,
  "pagedown": PAGE,
  "wheel-up": -1,
  "wheel-down": 1,
};

/** Returns the row that an event selects, or undefined when the event moves nothing. */
export function moveSelection(
  selected: number,
  length: number,
  event: InputEvent,
): number | undefined {
  const name = event.kind === "key" ? event.key : event.kind === "mouse" ? event.action : "press";
  const step = STEPS[name as keyof typeof STEPS];
  return step && clamp(selected + step, 0, length - 1);
}

/** Whether it is the mouse or a page key, for a list whose arrow keys are actions of their own. */
export function isPaging(event: InputEvent): boolean {
  return event.kind === "mouse" || (event.kind === "key" && event.key.startsWith("page"));
}

/** Returns the item that was clicked, or undefined when the event is no click in this pane. */
export function clickedItem(pane: string, event: InputEvent): string | number | undefined {
  const isPress = event.kind === "mouse" && event.action === "press";
  return isPress && event.target?.pane === pane ? event.target.item : undefined;
}

interface ListRow {
  readonly title: string;
  readonly detail?: string;
  readonly isDisabled?: boolean;
}

interface ListView {
  readonly pane: string;
  readonly length: number;
  readonly selected: number;
  /** It is called only for the rows in view. */
  rowAt(index: number): ListRow;
}

/** Draws a row. A long title narrows the detail, down to a third of the width. */
export function listRowLine(
  { title, detail, isDisabled }: ListRow,
  inverse: boolean,
  width: number,
): Line {
  const left = [{ text: `${inverse ? "▸" : " "} ${title}`, style: { inverse, dim: isDisabled } }];
  const room = Math.max(Math.floor(width / 3), width - lineWidth(left));
  const right = detail ? [{ text: `  ${detail} `, style: { inverse, dim: !inverse } }] : [];
  return spread(left, truncate(right, room), width, { text: " ", style: { inverse } });
}

/** Draws the page with the selected row. Whole pages turn, so that rows stay under the mouse. */
export function listLines(
  { pane, length, selected, rowAt }: ListView,
  width: number,
  height: number,
): Line[] {
  const top = selected - selected % height;
  return Array.from({ length: Math.min(height, length - top) }, (_, row) => {
    const item = top + row;
    return withTarget(listRowLine(rowAt(item), item === selected, width), { pane, item });
  });
}
