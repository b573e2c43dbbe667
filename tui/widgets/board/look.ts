// How a board looks: the user's choices, and the layouts that each choice comes in.

import type { ColorDepth } from "../../terminal/style.ts";

export const THEMES = ["wood", "green", "slate", "colour-blind"] as const;

/** `drawn` falls back to glyphs where there is no room or no colour. `letters` is ASCII. */
export const PIECE_SETS = ["drawn", "glyphs", "letters"] as const;

export interface BoardLook {
  readonly theme: typeof THEMES[number];
  readonly pieces: typeof PIECE_SETS[number];
  readonly coordinates: boolean;
}

export const DEFAULT_LOOK: BoardLook = { theme: "wood", pieces: "drawn", coordinates: true };

/** A board's size in cells, with its coordinates. */
export interface BoardSize {
  readonly columns: number;
  readonly rows: number;
}

export interface BoardLayout {
  /**
   * `drawn` has sprites, and the other kinds have a character for each piece. A character is
   * centred only in an odd number of rows, so `seamed` ranks share a row, half each, and `ruled`
   * squares have a line between them. `print` is the smallest.
   */
  readonly kind: "print" | "plain" | "seamed" | "ruled" | "drawn";
  /** The distance from one square to the next, in cells. */
  readonly width: number;
  readonly height: number;
}

/** The rank's number and a space. */
export const RANK_LABEL_WIDTH = 2;

const layoutsInSizes = (kind: BoardLayout["kind"], ...sizes: [number, number][]): BoardLayout[] =>
  sizes.map(([width, height]) => ({ kind, width, height }));

export const SMALLEST_LAYOUT: BoardLayout = { kind: "print", width: 3, height: 1 };
const SMALL_LAYOUTS = [...layoutsInSizes("seamed", [5, 2]), ...layoutsInSizes("plain", [5, 2])];

/** Each list has the largest layout first. */
const LAYOUTS: Readonly<Record<BoardLook["pieces"] | "colorless", readonly BoardLayout[]>> = {
  drawn: [
    ...layoutsInSizes("drawn", [14, 7], [12, 6], [10, 5], [8, 4], [7, 3], [6, 3]),
    ...SMALL_LAYOUTS,
  ],
  glyphs: [...layoutsInSizes("plain", [7, 3]), ...SMALL_LAYOUTS],
  letters: layoutsInSizes("plain", [7, 3], [5, 2]),
  colorless: layoutsInSizes("ruled", [8, 4], [4, 2]),
};

export function measureBoard(
  { kind, width, height }: BoardLayout,
  { coordinates }: BoardLook,
): BoardSize {
  return {
    columns: 8 * width + (kind === "ruled" ? 1 : 0) + (coordinates ? RANK_LABEL_WIDTH : 0),
    rows: 8 * height + (kind === "ruled" || kind === "seamed" ? 1 : 0) + (coordinates ? 1 : 0),
  };
}

/** Returns the largest layout that fits an area, or the smallest if none fits. */
export function chooseLayout(area: BoardSize, look: BoardLook, depth: ColorDepth): BoardLayout {
  // A drawn piece is partly a background, and White's would need a bright one.
  const pieces = depth === "8" && look.pieces === "drawn" ? "glyphs" : look.pieces;
  return LAYOUTS[depth === "none" ? "colorless" : pieces].find((layout) => {
    const { columns, rows } = measureBoard(layout, look);
    return columns <= area.columns && rows <= area.rows;
  }) ?? SMALLEST_LAYOUT;
}
