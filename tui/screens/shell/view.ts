// The whole window: a screen, any dialog over it, and the keys or a notice at its foot.

import type { Frame, Viewport } from "../../terminal/frame.ts";
import { fillHeight, padded, wrap } from "../../terminal/layout.ts";
import type { Line } from "../../terminal/style.ts";
import type { Action, Context } from "../screen.ts";
import { overlaid } from "./dialog_view.ts";
import { type KeyHint, keysLine } from "./keys.ts";
import type { Running } from "./running.ts";

export interface Notice {
  readonly text: string;
  readonly isProblem?: boolean;
}

/** No view is asked to fill a smaller window. */
export const MINIMUM = { columns: 60, rows: 18 };
const MOST_NOTICE_ROWS = 3;

export function isTooSmall({ columns, rows }: Viewport): boolean {
  return columns < MINIMUM.columns || rows < MINIMUM.rows;
}

export function tooSmallFrame({ columns, rows }: Viewport): Frame {
  const notice = `The window is too small: ${columns}×${rows}. ` +
    `It needs ${MINIMUM.columns}×${MINIMUM.rows}.`;
  return { lines: wrap(notice, Math.max(2, columns)).map((text) => [{ text }]) };
}

function footOf(
  { dialogs: [dialog] }: Running,
  actions: readonly Action<unknown>[],
  width: number,
): Line {
  if (dialog) {
    const choosing: KeyHint[] = [{ key: "up", label: "choose" }, { key: "down", label: "choose" }];
    const hints = dialog.asked.kind === "menu" ? choosing : [];
    return keysLine([...hints, { key: "enter", label: "accept" }], [{
      key: "escape",
      label: "cancel",
    }], width);
  }
  const hints = actions.flatMap(({ key, label }) => key && label ? [{ key, label }] : []);
  return keysLine(hints.filter(({ key }) => key !== "escape"), [
    { key: ":", label: "actions" },
    { key: "?", label: "keys" },
    ...hints.filter(({ key }) => key === "escape").slice(0, 1),
  ], width);
}

function noticeLines({ text, isProblem }: Notice, width: number): Line[] {
  const style = { fg: isProblem ? "red" : "green", bold: true } as const;
  return wrap(text, width - 2).slice(0, MOST_NOTICE_ROWS)
    .map((row) => padded([{ text: ` ${row}`, style }], width));
}

export function windowFrame(
  running: Running,
  actions: readonly Action<unknown>[],
  notice: Notice | undefined,
  context: Context,
): Frame {
  const { viewport, viewport: { columns, rows }, settings } = context;
  const [dialog] = running.dialogs;
  const own = running.screen.view(running.state, context);
  const { lines, cursor } = dialog ? overlaid(own, dialog, viewport) : own;
  const foot = notice ? noticeLines(notice, columns) : [footOf(running, actions, columns)];
  const kept = rows + 1 - foot.length;
  return {
    lines: [...fillHeight(lines, kept), ...foot],
    cursor: cursor && cursor.row < kept ? cursor : undefined,
    ascii: settings.pieces === "letters",
  };
}
