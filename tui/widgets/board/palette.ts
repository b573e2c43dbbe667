// The colours of the board. A theme gives true colours, with middle tones for the squares so that
// both white and black pieces stand out. A palette is a theme as a colour depth can show it.

import type { Color } from "../../../lib/core/types.ts";
import type { Brush } from "../../../lib/game/comment.ts";
import type { ColorDepth, Rgb, TerminalColor } from "../../terminal/color.ts";
import type { BoardLook } from "./look.ts";

type RgbShades = readonly [dark: Rgb, light: Rgb];

interface Theme {
  readonly plain: RgbShades;
  /** The squares of a board whose pieces are all in black ink. */
  readonly pale: RgbShades;
  readonly moved: RgbShades;
  readonly selected: RgbShades;
  readonly capture: Rgb;
  readonly check: Rgb;
  readonly brushes: Readonly<Record<Brush, Rgb>>;
  readonly target: Rgb;
  readonly cursor: Rgb;
}

const WOOD: Theme = {
  plain: [[160, 116, 78], [200, 161, 118]],
  pale: [[205, 165, 125], [245, 222, 185]],
  moved: [[158, 150, 46], [190, 184, 78]],
  selected: [[92, 140, 84], [112, 160, 100]],
  capture: [222, 124, 72],
  check: [226, 66, 58],
  brushes: {
    green: [24, 130, 46],
    red: [190, 36, 36],
    yellow: [250, 190, 20],
    blue: [40, 100, 205],
  },
  target: [30, 104, 36],
  cursor: [90, 220, 255],
};

const THEME_COLORS: Readonly<Record<BoardLook["theme"], Theme>> = {
  wood: WOOD,
  green: {
    ...WOOD,
    plain: [[104, 140, 84], [166, 186, 132]],
    pale: [[140, 175, 120], [232, 236, 204]],
    moved: [[168, 168, 44], [196, 198, 76]],
    selected: [[60, 142, 150], [84, 164, 170]],
    brushes: { ...WOOD.brushes, green: [0, 108, 20] },
    target: [20, 92, 104],
  },
  slate: {
    ...WOOD,
    plain: [[104, 126, 160], [150, 172, 198]],
    pale: [[145, 170, 200], [220, 226, 234]],
    moved: [[136, 156, 84], [166, 186, 108]],
    selected: [[64, 142, 110], [84, 162, 128]],
    brushes: { ...WOOD.brushes, blue: [24, 64, 190] },
    target: [28, 98, 76],
    cursor: [255, 224, 110],
  },
  // Nothing rests on red against green: marks differ from blue to yellow, and in lightness.
  "colour-blind": {
    plain: [[124, 124, 124], [170, 170, 170]],
    pale: [[168, 168, 168], [226, 226, 226]],
    moved: [[176, 150, 64], [204, 180, 92]],
    selected: [[70, 130, 220], [90, 150, 235]],
    capture: [240, 140, 0],
    check: [176, 62, 0],
    brushes: {
      green: [120, 215, 255],
      red: [150, 44, 0],
      yellow: [250, 228, 50],
      blue: [0, 72, 220],
    },
    target: [0, 76, 170],
    cursor: [255, 250, 170],
  },
};

type Shades = readonly [dark: TerminalColor, light: TerminalColor];

export type Tint = "plain" | "moved" | "selected" | "capture" | "check" | Brush;

export interface Palette {
  readonly squares: Readonly<Record<Tint, Shades>>;
  readonly pieces: Readonly<Record<Color, { body: TerminalColor; trim: TerminalColor }>>;
  readonly brushes: Readonly<Record<Brush, TerminalColor>>;
  /** Marks the squares that the selected piece may go to. */
  readonly target: TerminalColor;
  readonly cursor: TerminalColor;
  /** Set when there are too few colours to tell marks apart, so their characters are visible. */
  readonly spellsMarks?: boolean;
}

const PIECE_COLORS: Palette["pieces"] = {
  white: { body: [255, 255, 255], trim: [226, 224, 218] },
  black: { body: [20, 20, 22], trim: [56, 56, 60] },
};

const bothShades = (color: TerminalColor): Shades => [color, color];

/** These are chosen by hand, because the nearest of sixteen colours to any middle tone is grey. */
function sixteenColorPalette(isPrint: boolean, isColorBlind: boolean): Palette {
  const green = isColorBlind ? "brightCyan" : "green";
  return {
    squares: {
      plain: isPrint ? ["cyan", "brightWhite"] : ["brightBlack", "cyan"],
      moved: isPrint ? ["yellow", "brightYellow"] : bothShades("yellow"),
      selected: bothShades(isColorBlind ? "brightBlue" : "green"),
      capture: bothShades("magenta"),
      check: bothShades("brightRed"),
      green: bothShades(green),
      red: bothShades("red"),
      yellow: bothShades("yellow"),
      blue: bothShades("brightBlue"),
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
const EIGHT_COLOR_PALETTE: Palette = {
  ...sixteenColorPalette(false, false),
  squares: {
    plain: ["yellow", "white"],
    moved: bothShades("cyan"),
    selected: bothShades("green"),
    capture: bothShades("magenta"),
    check: bothShades("red"),
    green: bothShades("green"),
    red: bothShades("red"),
    yellow: bothShades("magenta"),
    blue: bothShades("cyan"),
  },
  target: "blue",
  cursor: "magenta",
  spellsMarks: true,
};

/** Mutes a brush's colour until a piece stands out on it. */
function muteBrush([red, green, blue]: Rgb): Shades {
  const muted = (channel: number): number => Math.round(0.85 * channel + 0.15 * 170);
  return bothShades([muted(red), muted(green), muted(blue)]);
}

function fullColorPalette(theme: Theme, isPrint: boolean): Palette {
  const { moved, selected, brushes, target, cursor } = theme;
  const squares = {
    plain: isPrint ? theme.pale : theme.plain,
    moved,
    selected,
    capture: bothShades(theme.capture),
    check: bothShades(theme.check),
    green: muteBrush(brushes.green),
    red: muteBrush(brushes.red),
    yellow: muteBrush(brushes.yellow),
    blue: muteBrush(brushes.blue),
  };
  return { squares, pieces: PIECE_COLORS, brushes, target, cursor };
}

/** In print both sides are in black ink, so its squares are paler. */
export function choosePalette(
  theme: BoardLook["theme"],
  depth: ColorDepth,
  isPrint: boolean,
): Palette {
  if (depth === "8") return EIGHT_COLOR_PALETTE;
  return depth === "16"
    ? sixteenColorPalette(isPrint, theme === "colour-blind")
    : fullColorPalette(THEME_COLORS[theme], isPrint);
}
