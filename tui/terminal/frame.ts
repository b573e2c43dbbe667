// A frame is everything in the window at one moment. The painter lays a frame out in cells, and
// writes only the cells that differ from the frame before.

import ansi from "ansi-escapes";
import { printable } from "../../lib/core/text.ts";
import { isNarrow, splitGraphemes, textWidth, truncate } from "./layout.ts";
import { type ColorDepth, type Line, RESET, styleSequence, type Target } from "./style.ts";

/** The size of a window, or of a part of one, and what it can show. */
export interface Viewport {
  readonly columns: number;
  readonly rows: number;
  readonly depth: ColorDepth;
  readonly ascii?: boolean;
}

/** Columns and rows count from 0. */
interface Point {
  readonly column: number;
  readonly row: number;
}

export interface Frame {
  readonly lines: readonly Line[];
  /** The cursor is hidden unless this is set. */
  readonly cursor?: Point;
  /** Asks for ASCII even where the terminal has more. */
  readonly ascii?: boolean;
}

/** Returns the mouse target of the span at a point, if it has one. */
export function targetAt({ lines }: Frame, { column, row }: Point): Target | undefined {
  let end = 0;
  return lines[row]?.find(({ text }) => (end += textWidth(text)) > column)?.target;
}

/** A row's character and style in each column. The second half of a wide character is "". */
interface RowCells {
  readonly characters: readonly string[];
  readonly styles: readonly string[];
}

function layOutCells(line: Line, { columns, depth }: Viewport, ascii: boolean): RowCells {
  const characters = new Array<string>(columns).fill(" ");
  const styles = new Array<string>(columns).fill("");
  let column = 0;
  for (const { text, style } of line) {
    const start = column;
    if (isNarrow(text) && !ascii) {
      for (let index = 0; index < text.length; index++) characters[column++] = text[index];
    } else {
      for (const character of splitGraphemes(printable(text))) {
        const width = textWidth(character);
        if (width > 0) characters[column++] = ascii ? toAscii(character, width) : character;
        for (let rest = width - 1; rest > 0; rest--) characters[column++] = "";
      }
    }
    if (style && depth !== "none") styles.fill(styleSequence(style, depth), start, column);
  }
  return { characters, styles };
}

/** Few lines are too long, so a line is laid out first, and truncated only if it overflows. */
function lineToCells(line: Line, viewport: Viewport, ascii: boolean): RowCells {
  const cells = layOutCells(line, viewport, ascii);
  const fits = cells.characters.length === viewport.columns;
  return fits ? cells : layOutCells(truncate(line, viewport.columns), viewport, ascii);
}

function diffRow(row: number, shown: RowCells, wanted: RowCells): string {
  let [output, style, cursor] = ["", "", -1];
  wanted.characters.forEach((character, column) => {
    const isSame = character === shown.characters[column] &&
      wanted.styles[column] === shown.styles[column];
    if (isSame || character === "") return;
    if (cursor !== column) output += ansi.cursorTo(column, row);
    if (wanted.styles[column] !== style) output += (style && RESET) + wanted.styles[column];
    style = wanted.styles[column];
    output += character;
    // Terminals differ on the width of the rarer characters, so the cursor is placed anew.
    cursor = character.length === 1 && wanted.characters[column + 1] !== "" ? column + 1 : -1;
  });
  return output + (style && RESET);
}

/** Remembers what one window shows. A resized or overwritten window needs a new painter. */
export class Painter {
  readonly #viewport: Viewport;
  #shown: RowCells[] | undefined;
  #cursor = "";

  constructor(viewport: Viewport) {
    this.#viewport = viewport;
  }

  /** Returns the output that redraws the cells that differ, or "" if none does. */
  paint(frame: Frame): string {
    const viewport = this.#viewport;
    const ascii = frame.ascii || (viewport.ascii ?? false);
    const blank = layOutCells([], viewport, false);
    const wanted = Array.from(
      { length: viewport.rows },
      (_, row) => lineToCells(frame.lines[row] ?? [], viewport, ascii),
    );
    const changes = (this.#shown ? "" : ansi.eraseScreen) +
      wanted.map((cells, row) => diffRow(row, this.#shown?.[row] ?? blank, cells)).join("");
    this.#shown = wanted;

    const cursor = frame.cursor
      ? ansi.cursorTo(frame.cursor.column, frame.cursor.row) + ansi.cursorShow
      : "";
    if (changes === "" && cursor === this.#cursor) return "";
    this.#cursor = cursor;
    return ansi.synchronizedOutput(ansi.cursorHide + changes + cursor);
  }
}

/** Each ASCII character, and those that it replaces on a terminal that shows only ASCII. */
const ASCII_SUBSTITUTES: Readonly<Record<string, string>> = {
  "-": "∓─━–—−▔",
  "|": "¶│┃▏",
  "+": "±┌┐└┘├┤┬┴┼╭╮╯╰",
  "#": "□█▇▆▅▀▌▐▓",
  "_": "▁▂▃▄",
  ".": "⋯·…░",
  "*": "•●◆▪★",
  "o": "○◇⨀⊕⟳",
  "<": "←◀‹≤⟪",
  ">": "→▶▸›⟫",
  "^": "↑▲∆Δ⌓",
  "v": "✓↓▼▾∇",
  "x": "×✗✕",
  "~": "∞⇄⇆",
  "=": "▒½",
  "'": "‘’",
  '"': "“”",
};

const SUBSTITUTE_BY_CHARACTER = new Map(
  Object.entries(ASCII_SUBSTITUTES).flatMap(([plain, all]) =>
    [...all].map((one) => [one, plain] as const)
  ),
);

/** Returns ASCII of the same width as the character. A letter loses its accents. */
export function toAscii(character: string, width: number): string {
  const [base] = character.normalize("NFD");
  return (base <= "~" ? base : SUBSTITUTE_BY_CHARACTER.get(base) ?? "?").repeat(width);
}
