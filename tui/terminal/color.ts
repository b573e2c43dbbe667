// Terminal colours: how many a terminal has, and the nearest of them to a colour that is asked for.

import { optionalVariable } from "../../lib/host/environment.ts";

/** At `"8"`, only text can be bright. `"none"` means no styling at all, not even bold. */
export type ColorDepth = "truecolor" | "256" | "16" | "8" | "none";

/** Red, green and blue, each from 0 to 255. */
export type Rgb = readonly [number, number, number];

/** The sixteen ANSI colours in order, with xterm's values. The user's theme may change them. */
const NAMED_COLORS = {
  black: [0, 0, 0],
  red: [205, 0, 0],
  green: [0, 205, 0],
  yellow: [205, 205, 0],
  blue: [0, 0, 238],
  magenta: [205, 0, 205],
  cyan: [0, 205, 205],
  white: [229, 229, 229],
  brightBlack: [127, 127, 127],
  brightRed: [255, 0, 0],
  brightGreen: [0, 255, 0],
  brightYellow: [255, 255, 0],
  brightBlue: [92, 92, 255],
  brightMagenta: [255, 0, 255],
  brightCyan: [0, 255, 255],
  brightWhite: [255, 255, 255],
} as const satisfies Record<string, Rgb>;

/** Prefer a name for text: it follows the theme, and so suits dark and light backgrounds. */
export type TerminalColor = Rgb | keyof typeof NAMED_COLORS;

/** Of the 256 colours, those from 16 on are a 6×6×6 cube with these levels. */
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const CUBE_START = 16;
/** The last 24 are greys, from 8 upwards in steps of 10. */
const GREY_START = 232;
const GREYS = Array.from({ length: 24 }, (_, step) => 8 + 10 * step);

/** Chooses the depth for a stream, from `NO_COLOR`, `COLORTERM` and `TERM`. */
export function detectColorDepth(
  isTerminal: boolean,
  variable: (name: string) => string | undefined = optionalVariable,
): ColorDepth {
  if (!isTerminal || variable("NO_COLOR")) return "none";
  const term = variable("TERM") ?? "";
  if (term === "dumb") return "none";
  // The Linux console accepts every colour's code, but shows a bright background as the dark one.
  if (term === "linux") return "8";
  if (/^(truecolor|24bit)$/.test(variable("COLORTERM") ?? "")) return "truecolor";
  // Windows Terminal sets neither of the usual variables.
  if (term === "" && variable("WT_SESSION")) return "truecolor";
  if (/direct|kitty|ghostty|alacritty|foot|wezterm/.test(term)) return "truecolor";
  return term.includes("256") ? "256" : "16";
}

function indexOfMin(values: readonly number[]): number {
  return values.indexOf(Math.min(...values));
}

function squaredDistance([red, green, blue]: Rgb, [r, g, b]: Rgb): number {
  return (r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2;
}

/** Returns the value of one of the 256 colours. `index` must be 16 or more. */
export function indexedColor(index: number): Rgb {
  const level = (place: number): number =>
    index >= GREY_START
      ? GREYS[index - GREY_START]
      : CUBE_LEVELS[Math.floor((index - CUBE_START) / place) % 6];
  return [level(36), level(6), level(1)];
}

function nearestIndexed(color: Rgb): number {
  const nearest = (levels: readonly number[], value: number): number =>
    indexOfMin(levels.map((level) => Math.abs(level - value)));
  const [red, green, blue] = color.map((value) => nearest(CUBE_LEVELS, value));
  const inCube = CUBE_START + 36 * red + 6 * green + blue;
  const grey = GREY_START + nearest(GREYS, (color[0] + color[1] + color[2]) / 3);
  return squaredDistance(color, indexedColor(grey)) < squaredDistance(color, indexedColor(inCube))
    ? grey
    : inCube;
}

function nearestNamed(color: Rgb): number {
  return indexOfMin(Object.values(NAMED_COLORS).map((named) => squaredDistance(color, named)));
}

/** Returns the SGR parameters that select a colour, or the nearest that the terminal has. */
export function colorParameters(
  color: TerminalColor,
  layer: "fg" | "bg",
  depth: ColorDepth,
): string {
  const [normal, bright, extended] = layer === "fg" ? [30, 90, 38] : [40, 100, 48];
  const named = (index: number): string => `${index < 8 ? normal + index : bright + index - 8}`;
  if (typeof color === "string") return named(Object.keys(NAMED_COLORS).indexOf(color));
  if (depth === "truecolor") return `${extended};2;${color.join(";")}`;
  return depth === "256" ? `${extended};5;${nearestIndexed(color)}` : named(nearestNamed(color));
}
