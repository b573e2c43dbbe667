// The colours of each theme. Squares are middle tones, on which both white and black stand out.

import type { Color } from "../../../lib/core/types.ts";
import type { Brush } from "../../../lib/game/comment.ts";
import type { ColorDepth, Rgb, TerminalColor } from "../../terminal/color.ts";
import type { Look } from "./look.ts";

type Shades<Shade = TerminalColor> = readonly [dark: Shade, light: Shade];

export type Tint = "plain" | "moved" | "selected" | "capture" | "check" | Brush;

export interface Palette {
  readonly squares: Readonly<Record<Tint, Shades>>;
  readonly pieces: Readonly<Record<Color, { body: TerminalColor; trim: TerminalColor }>>;
  readonly brushes: Readonly<Record<Brush, TerminalColor>>;
  /** Where the selected piece may go. */
  readonly target: TerminalColor;
  readonly cursor: TerminalColor;
}

interface Theme extends Readonly<Record<"plain" | "moved" | "selected", Shades<Rgb>>> {
  readonly capture: Rgb;
  readonly check: Rgb;
  readonly brushes: Readonly<Record<Brush, Rgb>>;
  readonly target: Rgb;
  readonly cursor: Rgb;
}

const WOOD: Theme = {
  plain: [[164, 120, 82], [206, 168, 124]],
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
  target: [58, 106, 60],
  cursor: [90, 220, 255],
};

const THEMES: Readonly<Record<Look["theme"], Theme>> = {
  wood: WOOD,
  green: {
    ...WOOD,
    plain: [[104, 140, 84], [166, 186, 132]],
    moved: [[172, 162, 44], [198, 190, 72]],
    selected: [[60, 142, 150], [84, 164, 170]],
    brushes: { ...WOOD.brushes, green: [0, 96, 40] },
    target: [20, 92, 104],
  },
  slate: {
    ...WOOD,
    plain: [[104, 126, 160], [150, 172, 198]],
    moved: [[136, 156, 84], [166, 186, 108]],
    selected: [[64, 142, 110], [84, 162, 128]],
    brushes: { ...WOOD.brushes, blue: [24, 64, 190] },
    target: [28, 98, 76],
    cursor: [255, 224, 110],
  },
  // Nothing rests on red against green: marks differ from blue to yellow, and in lightness.
  "colour-blind": {
    plain: [[124, 124, 124], [170, 170, 170]],
    moved: [[176, 150, 64], [204, 180, 92]],
    selected: [[70, 130, 220], [90, 150, 235]],
    capture: [240, 140, 0],
    check: [176, 62, 0],
    brushes: {
      green: [120, 215, 255],
      red: [150, 44, 0],
      yellow: [250, 228, 50],
      blue: [0, 60, 200],
    },
    target: [0, 76, 170],
    cursor: [255, 250, 170],
  },
};

const PIECES: Palette["pieces"] = {
  white: { body: [255, 255, 255], trim: [232, 230, 224] },
  black: { body: [20, 20, 22], trim: [50, 50, 54] },
};

/** Chosen apart, because the nearest of sixteen colours to any middle tone is one grey. */
function sixteen(isPrint: boolean, isSafe: boolean): Palette {
  const both = (color: TerminalColor): Shades => [color, color];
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
    target: isSafe ? "blue" : "brightGreen",
    cursor: "brightMagenta",
  };
}

function mixed(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (index: number): number =>
    Math.round(from[index] + (to[index] - from[index]) * share);
  return [channel(0), channel(1), channel(2)];
}

function fullColor(theme: Theme, isPrint: boolean): Palette {
  const { plain, moved, selected, capture, check, brushes, target, cursor } = theme;
  const paled = (color: Rgb, share: number): Rgb => mixed(color, [255, 255, 255], share);
  const shades = (dark: Rgb, light = dark): Shades =>
    isPrint ? [paled(dark, 0.25), paled(light, light === dark ? 0.25 : 0.5)] : [dark, light];
  const brushed = (brush: Brush): Shades => shades(mixed(brushes[brush], [170, 170, 170], 0.3));
  const squares = {
    plain: shades(...plain),
    moved: shades(...moved),
    selected: shades(...selected),
    capture: shades(capture),
    check: shades(check),
    green: brushed("green"),
    red: brushed("red"),
    yellow: brushed("yellow"),
    blue: brushed("blue"),
  };
  return { squares, pieces: PIECES, brushes, target, cursor };
}

/** In print both sides are in black ink, so its squares are paler. */
export function paletteOf(theme: Look["theme"], depth: ColorDepth, isPrint: boolean): Palette {
  return depth === "16"
    ? sixteen(isPrint, theme === "colour-blind")
    : fullColor(THEMES[theme], isPrint);
}
