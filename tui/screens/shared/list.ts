// A list with one row selected: moving in it, and showing the part around that row.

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

/** The row that is selected after an event, unless it is none that moves. */
export function moveSelection(
  selected: number,
  length: number,
  event: InputEvent,
): number | undefined {
  const name = event.kind === "key" ? event.key : event.kind === "mouse" ? event.action : "press";
  const step = STEPS[name as keyof typeof STEPS];
  return step && Math.max(0, Math.min(selected + step, length - 1));
}

/** The item of a pane that a press landed on. */
export function clickedItem(pane: string, event: InputEvent): string | number | undefined {
  const isPress = event.kind === "mouse" && event.action === "press";
  return isPress && event.target?.pane === pane ? event.target.item : undefined;
}

interface ListRow {
  readonly title: string;
  readonly detail?: string;
}

interface ListView {
  readonly pane: string;
  readonly length: number;
  readonly selected: number;
  /** Asked only for the rows in view. */
  rowAt(index: number): ListRow;
}

/** The detail gives way to the title, down to a third of the width. */
export function listRowLine({ title, detail }: ListRow, inverse: boolean, width: number): Line {
  const left = [{ text: `${inverse ? "▸" : " "} ${title}`, style: { inverse } }];
  const room = Math.max(Math.floor(width / 3), width - lineWidth(left));
  const right = detail ? [{ text: `  ${detail} `, style: { inverse, dim: !inverse } }] : [];
  return spread(left, truncate(right, room), width, { text: " ", style: { inverse } });
}

/** It turns a page at a time, so that rows stay where the mouse saw them. */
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
