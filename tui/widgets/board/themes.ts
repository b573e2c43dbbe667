// The colours of each theme. Squares are middle tones, on which both white and black stand out.

import type { Brush } from "../../../lib/game/comment.ts";
import type { Rgb } from "../../terminal/color.ts";
import type { Look } from "./look.ts";

type Shades = readonly [dark: Rgb, light: Rgb];

export interface Theme {
  readonly plain: Shades;
  /** For a board whose pieces are all in black ink. */
  readonly pale: Shades;
  readonly moved: Shades;
  readonly selected: Shades;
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

export const THEME_COLORS: Readonly<Record<Look["theme"], Theme>> = {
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
