// Frames, and the least output that turns one into the next.

import ansi from "ansi-escapes";
import { truncate } from "./layout.ts";
import { type ColorDepth, type Line, renderLine } from "./style.ts";

/** What there is to draw on. */
export interface Viewport {
  readonly columns: number;
  readonly rows: number;
  readonly depth: ColorDepth;
}

/** Everything in the window at one moment. */
export interface Frame {
  readonly lines: readonly Line[];
  /** Counted from 0. Without one, the cursor is hidden. */
  readonly cursor?: { readonly column: number; readonly row: number };
}

/** Remembers what one window shows. A resized or overwritten window needs a new painter. */
export class Painter {
  readonly viewport: Viewport;
  readonly #shown: string[] = [];
  #cursor = "";

  constructor(viewport: Viewport) {
    this.viewport = viewport;
  }

  /** The output that redraws the rows that differ; empty if nothing does. */
  paint(frame: Frame): string {
    const { columns, rows, depth } = this.viewport;
    let changes = "";
    for (let row = 0; row < rows; row++) {
      const text = renderLine(truncate(frame.lines[row] ?? [], columns), depth);
      if (text !== this.#shown[row]) changes += ansi.cursorTo(0, row) + ansi.eraseLine + text;
      this.#shown[row] = text;
    }
    const cursor = frame.cursor
      ? ansi.cursorTo(frame.cursor.column, frame.cursor.row) + ansi.cursorShow
      : "";
    if (changes === "" && cursor === this.#cursor) return "";
    this.#cursor = cursor;
    return ansi.synchronizedOutput(ansi.cursorHide + changes + cursor);
  }
}
