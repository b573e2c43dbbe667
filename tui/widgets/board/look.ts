// How the user likes a board to look.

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

// The sizes that a board comes in.

/** With the coordinates. */
export interface BoardSize {
  readonly columns: number;
  readonly rows: number;
}

export interface BoardLayout {
  /**
   * `drawn` has pieces of blocks, and the others a character for each. That stands in the middle of
   * its square only if the rows are odd, so `seamed` ranks share a row, half each, and `ruled`
   * squares have a line between them. `print` is the smallest.
   */
  readonly kind: "print" | "plain" | "seamed" | "ruled" | "drawn";
  /** From one square to the next, in cells. */
  readonly width: number;
  readonly height: number;
}

/** The rank's number and a space. */
export const RANK_LABEL_WIDTH = 2;

const layoutsInSizes = (kind: BoardLayout["kind"], ...sizes: [number, number][]): BoardLayout[] =>
  sizes.map(([width, height]) => ({ kind, width, height }));

export const SMALLEST_LAYOUT: BoardLayout = { kind: "print", width: 3, height: 1 };
const SMALL_LAYOUTS = [...layoutsInSizes("seamed", [5, 2]), ...layoutsInSizes("plain", [5, 2])];

/** The largest first. */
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

export function chooseLayout(area: BoardSize, look: BoardLook, depth: ColorDepth): BoardLayout {
  // A drawn piece is partly a background, and White's would need a bright one.
  const pieces = depth === "8" && look.pieces === "drawn" ? "glyphs" : look.pieces;
  return LAYOUTS[depth === "none" ? "colorless" : pieces].find((layout) => {
    const { columns, rows } = measureBoard(layout, look);
    return columns <= area.columns && rows <= area.rows;
  }) ?? SMALLEST_LAYOUT;
}
