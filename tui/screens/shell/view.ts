// The whole window: a screen, any dialog over it, and the keys or a notice at its foot.

import type { Frame, Viewport } from "../../terminal/frame.ts";
import { translateLine } from "../../terminal/language.ts";
import { fillHeight, padLine, wrap } from "../../terminal/layout.ts";
import type { Line } from "../../terminal/style.ts";
import type { Action, Context, Notice } from "../screen.ts";
import { moveLanguage } from "../settings.ts";
import { type Bindings, renameKeys, renameKeysInLine } from "./bindings.ts";
import { overlayDialog } from "./dialog.ts";
import { type KeyHint, keysLine } from "./keys.ts";
import type { RunningScreen } from "./running_screen.ts";

/** No view is asked to fill a smaller window. */
export const MIN_WINDOW = { columns: 60, rows: 18 };
const MAX_NOTICE_ROWS = 3;

export function isTooSmall({ columns, rows }: Viewport): boolean {
  return columns < MIN_WINDOW.columns || rows < MIN_WINDOW.rows;
}

export function tooSmallFrame({ columns, rows }: Viewport): Frame {
  const notice = `The window is too small: ${columns}×${rows}. ` +
    `It needs ${MIN_WINDOW.columns}×${MIN_WINDOW.rows}.`;
  return { lines: wrap(notice, Math.max(2, columns)).map((text) => [{ text }]) };
}

function footLine(
  { dialogs: [dialog] }: RunningScreen,
  actions: readonly Action<unknown>[],
  width: number,
  bindings: Bindings,
): Line {
  if (dialog) {
    const arrows: KeyHint[] = [{ key: "up", label: "choose" }, { key: "down", label: "choose" }];
    const hints = dialog.request.kind === "menu" ? arrows : [];
    return keysLine(
      [...hints, { key: "enter", label: "accept" }],
      [{
        key: "escape",
        label: "cancel",
      }],
      width,
      bindings,
    );
  }
  const hints = actions.flatMap(({ key, label, disabled }) =>
    key && label && !disabled ? [{ key, label }] : []
  );
  return keysLine(
    hints.filter(({ key }) => key !== "escape"),
    [
      { key: ":", label: "actions" },
      { key: "?", label: "keys" },
      ...hints.filter(({ key }) => key === "escape").slice(0, 1),
    ],
    width,
    bindings,
  );
}

function noticeLines(
  { text, isProblem, isVerbatim }: Notice,
  width: number,
  bindings: Bindings,
): Line[] {
  const style = { fg: isProblem ? "red" : "green", bold: true } as const;
  // A problem may quote a file's moves as they are written.
  return wrap(isVerbatim ? text : renameKeys(text, bindings), width - 2).slice(0, MAX_NOTICE_ROWS)
    .map((row) => padLine([{ text: ` ${row}`, style, isVerbatim: isProblem }], width));
}

export function windowFrame(
  top: RunningScreen,
  actions: readonly Action<unknown>[],
  notice: Notice | undefined,
  context: Context,
  bindings: Bindings,
): Frame {
  const { viewport, viewport: { columns, rows }, settings } = context;
  const language = moveLanguage(settings);
  const [dialog] = top.dialogs;
  const drawn = top.screen.view(top.state, context);
  const own = { ...drawn, lines: drawn.lines.map((line) => renameKeysInLine(line, bindings)) };
  const { lines, cursor } = dialog ? overlayDialog(own, dialog, viewport) : own;
  const foot = notice
    ? noticeLines(notice, columns, bindings)
    : [footLine(top, actions, columns, bindings)];
  const kept = rows + 1 - foot.length;
  return {
    lines: [...fillHeight(lines, kept), ...foot].map((line) => translateLine(line, language)),
    cursor: cursor && cursor.row < kept ? cursor : undefined,
    ascii: settings.pieces === "letters",
  };
}
