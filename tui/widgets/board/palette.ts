// The colours to paint a board with, for a theme and a colour depth.

import type { Color } from "../../../lib/core/types.ts";
import type { Brush } from "../../../lib/game/comment.ts";
import type { ColorDepth, Rgb, TerminalColor } from "../../terminal/color.ts";
import type { Look } from "./look.ts";
import { type Theme, THEME_COLORS } from "./themes.ts";

type Shades = readonly [dark: TerminalColor, light: TerminalColor];

export type Tint = "plain" | "moved" | "selected" | "capture" | "check" | Brush;

export interface Palette {
  readonly squares: Readonly<Record<Tint, Shades>>;
  readonly pieces: Readonly<Record<Color, { body: TerminalColor; trim: TerminalColor }>>;
  readonly brushes: Readonly<Record<Brush, TerminalColor>>;
  /** Where the selected piece may go. */
  readonly target: TerminalColor;
  readonly cursor: TerminalColor;
  /** Set if colours are too few to tell the marks apart, which then show as characters too. */
  readonly spellsMarks?: boolean;
}

const PIECES: Palette["pieces"] = {
  white: { body: [255, 255, 255], trim: [226, 224, 218] },
  black: { body: [20, 20, 22], trim: [56, 56, 60] },
};

const both = (color: TerminalColor): Shades => [color, color];

/** Chosen apart, because the nearest of sixteen colours to any middle tone is one grey. */
function sixteen(isPrint: boolean, isSafe: boolean): Palette {
  const green = isSafe ? "brightCyan" : "green";
  return {
    squares: {
      plain: isPrint ? ["cyan", "brightWhite"] : ["brightBlack", "cyan"],
      moved: isPrint ? ["yellow", "brightYellow"] : both("yellow"),
      selected: both(isSafe ? "brightBlue" : "green"),
      capture: both("magenta"),
      check: both("brightRed"),
      green: both(green),
      red: both("red"),
      yellow: both("yellow"),
      blue: both("brightBlue"),
    },
    pieces: {
      white: { body: "brightWhite", trim: "brightWhite" },
      black: { body: "black", trim: "black" },
    },
    brushes: { green, red: "red", yellow: "brightYellow", blue: "blue" },
    target: isPrint ? "blue" : "brightYellow",
    cursor: "brightMagenta",
  };
}

/** Black on blue cannot be read, which leaves six backgrounds. */
const EIGHT: Palette = {
  ...sixteen(false, false),
  squares: {
    plain: ["yellow", "white"],
    moved: both("cyan"),
    selected: both("green"),
    capture: both("magenta"),
    check: both("red"),
    green: both("green"),
    red: both("red"),
    yellow: both("magenta"),
    blue: both("cyan"),
  },
  target: "blue",
  cursor: "magenta",
  spellsMarks: true,
};

/** A brush's colour, muted enough to stand a piece on. */
function washOf([red, green, blue]: Rgb): Shades {
  const muted = (channel: number): number => Math.round(0.85 * channel + 0.15 * 170);
  return both([muted(red), muted(green), muted(blue)]);
}

function fullColor(theme: Theme, isPrint: boolean): Palette {
  const { moved, selected, brushes, target, cursor } = theme;
  const squares = {
    plain: isPrint ? theme.pale : theme.plain,
    moved,
    selected,
    capture: both(theme.capture),
    check: both(theme.check),
    green: washOf(brushes.green),
    red: washOf(brushes.red),
    yellow: washOf(brushes.yellow),
    blue: washOf(brushes.blue),
  };
  return { squares, pieces: PIECES, brushes, target, cursor };
}

/** In print both sides are in black ink, so its squares are paler. */
export function paletteOf(theme: Look["theme"], depth: ColorDepth, isPrint: boolean): Palette {
  if (depth === "8") return EIGHT;
  return depth === "16"
    ? sixteen(isPrint, theme === "colour-blind")
    : fullColor(THEME_COLORS[theme], isPrint);
}
