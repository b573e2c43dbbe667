// The sizes that a board comes in.

import type { ColorDepth } from "../../terminal/style.ts";
import type { Look } from "./look.ts";

/** With the coordinates. */
export interface BoardSize {
  readonly columns: number;
  readonly rows: number;
}

export interface Layout {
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
export const MARGIN = 2;

const sized = (kind: Layout["kind"], ...sizes: [number, number][]): Layout[] =>
  sizes.map(([width, height]) => ({ kind, width, height }));

export const SMALLEST: Layout = { kind: "print", width: 3, height: 1 };
const SMALL = [...sized("seamed", [5, 2]), ...sized("plain", [5, 2])];

/** The largest first. */
const LAYOUTS: Readonly<Record<Look["pieces"] | "colorless", readonly Layout[]>> = {
  drawn: [...sized("drawn", [14, 7], [12, 6], [10, 5], [8, 4], [7, 3], [6, 3]), ...SMALL],
  glyphs: [...sized("plain", [7, 3]), ...SMALL],
  letters: sized("plain", [7, 3], [5, 2]),
  colorless: sized("ruled", [8, 4], [4, 2]),
};

export function sizeOf({ kind, width, height }: Layout, { coordinates }: Look): BoardSize {
  return {
    columns: 8 * width + (kind === "ruled" ? 1 : 0) + (coordinates ? MARGIN : 0),
    rows: 8 * height + (kind === "ruled" || kind === "seamed" ? 1 : 0) + (coordinates ? 1 : 0),
  };
}

export function layoutWithin(area: BoardSize, look: Look, depth: ColorDepth): Layout {
  // A drawn piece is partly a background, and White's would need a bright one.
  const pieces = depth === "8" && look.pieces === "drawn" ? "glyphs" : look.pieces;
  return LAYOUTS[depth === "none" ? "colorless" : pieces].find((layout) => {
    const { columns, rows } = sizeOf(layout, look);
    return columns <= area.columns && rows <= area.rows;
  }) ?? SMALLEST;
}
