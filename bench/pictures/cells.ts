// The cells of an emulated terminal, with their colours as a typical theme shows them.

import type { IBufferCell, Terminal } from "@xterm/headless";
import { indexedColor } from "../../tui/terminal/color.ts";

export type Background = "dark" | "light";

export interface Cell {
  readonly text: string;
  readonly column: number;
  readonly row: number;
  readonly width: number;
  readonly ink: string;
  readonly paper: string;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
}

interface Scheme {
  readonly ink: number;
  readonly paper: number;
  readonly normal: readonly number[];
  readonly bright: readonly number[];
}

const SCHEMES: Record<Background, Scheme> = {
  dark: {
    ink: 0xd8d8d4,
    paper: 0x1a1b1e,
    normal: [0x000000, 0xd9534f, 0x4fb060, 0xc9a52c, 0x4a86d8, 0xb565c2, 0x2aa5b5, 0xcfcfcf],
    bright: [0x6c6c6c, 0xff6e67, 0x6fdc80, 0xf5e060, 0x74a9ff, 0xe08cee, 0x5fd7e6, 0xffffff],
  },
  light: {
    ink: 0x24262a,
    paper: 0xfcfcfa,
    normal: [0x000000, 0xc0302b, 0x22863a, 0xa07c00, 0x1f5fc4, 0x9a3aa8, 0x14899a, 0xc4c4c4],
    bright: [0x6c6c6c, 0xe8504a, 0x34b050, 0xd8b820, 0x3f84f0, 0xc45cd4, 0x2cb4c8, 0xffffff],
  },
};

const DIM_STRENGTH = 0.58;

const css = (color: number): string => `#${color.toString(16).padStart(6, "0")}`;

export const paperOf = (background: Background): string => css(SCHEMES[background].paper);

function fromPalette(index: number, { normal, bright }: Scheme): number {
  if (index < 16) return index < 8 ? normal[index] : bright[index - 8];
  return indexedColor(index).reduce((color, channel) => color << 8 | channel);
}

function dimmed(ink: number, paper: number): number {
  return [16, 8, 0].reduce((color, shift) => {
    const [over, under] = [ink >> shift & 255, paper >> shift & 255];
    return color << 8 | Math.round(under + (over - under) * DIM_STRENGTH);
  }, 0);
}

function colorsOf(cell: IBufferCell, scheme: Scheme): Pick<Cell, "ink" | "paper"> {
  const given = (color: number, isRgb: boolean): number =>
    isRgb ? color : fromPalette(color, scheme);
  const fg = cell.isFgDefault() ? scheme.ink : given(cell.getFgColor(), cell.isFgRGB());
  const bg = cell.isBgDefault() ? scheme.paper : given(cell.getBgColor(), cell.isBgRGB());
  const [ink, paper] = cell.isInverse() ? [bg, fg] : [fg, bg];
  return { ink: css(cell.isDim() ? dimmed(ink, paper) : ink), paper: css(paper) };
}

/** What the window shows, in reading order. A wide character is one cell. */
export function* cellsOf(terminal: Terminal, background: Background): Generator<Cell> {
  const buffer = terminal.buffer.active;
  for (let row = 0; row < terminal.rows; row++) {
    const line = buffer.getLine(buffer.viewportY + row);
    for (let column = 0; column < terminal.cols; column++) {
      const cell = line?.getCell(column);
      if (!cell || cell.getWidth() === 0) continue;
      yield {
        text: !cell.isInvisible() && cell.getChars() || " ",
        column,
        row,
        width: cell.getWidth(),
        ...colorsOf(cell, SCHEMES[background]),
        bold: Boolean(cell.isBold()),
        italic: Boolean(cell.isItalic()),
        underline: Boolean(cell.isUnderline()),
      };
    }
  }
}
