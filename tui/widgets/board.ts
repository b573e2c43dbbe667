// The board, at any size and colour depth. The smallest has the same text at every depth.

import { type Color, opponentOf, type Role } from "../../lib/core/types.ts";
import { materialLead } from "../../lib/review/tactics/exchange.ts";
import { ROLES, SQUARES } from "../../lib/rules/names.ts";
import type { Position } from "../../lib/rules/position.ts";
import type { ColorDepth, Line } from "../terminal/style.ts";
import { drawnSquare } from "./board/drawn.ts";
import { gridLines, type Painted } from "./board/grid.ts";
import { type BoardSize, type Layout, layoutWithin, sizeOf, SMALLEST } from "./board/layouts.ts";
import { characterOf, groundOf, letteredSquare } from "./board/lettered.ts";
import { DEFAULT_LOOK, type Look } from "./board/look.ts";
import { paletteOf } from "./board/palette.ts";
import { type Marks, squaresFrom, type Tile, tilesOf } from "./board/tiles.ts";

export type { BoardSize };

export interface BoardOptions extends Marks {
  /** The side at the bottom; White unless given. */
  readonly orientation?: Color;
  readonly depth: ColorDepth;
  readonly look?: Look;
  /** The smallest unless given. */
  readonly size?: BoardSize;
}

/** Every line of the smallest board has this many columns, so that text can stand beside it. */
export const { columns: BOARD_WIDTH, rows: BOARD_HEIGHT } = sizeOf(SMALLEST, DEFAULT_LOOK);

/** The largest board that fits an area, or else the smallest that there is. */
export function largestBoard(area: BoardSize, look: Look, depth: ColorDepth): BoardSize {
  return sizeOf(layoutWithin(area, look, depth), look);
}

/** Few squares differ from one frame to the next, and painting one is most of the work. */
const remembered = new Map<string, Painted>();
const MOST_REMEMBERED = 4000;

function painter(layout: Layout, look: Look, depth: ColorDepth): (tile: Tile) => Painted {
  const palette = paletteOf(look.theme, depth, layout.kind === "print");
  const manner = [layout.kind, layout.width, look.theme, look.pieces, depth].join();
  const paint = layout.kind === "drawn" ? drawnSquare : letteredSquare;
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  return (tile) => {
    const key = manner + JSON.stringify(tile);
    const painted = remembered.get(key) ??
      { lines: paint(tile, layout, palette, look), ground: groundOf(tile, palette) };
    remembered.set(key, painted);
    return painted;
  };
}

/** Lines of equal width. Each span of a square has that square as its target. */
export function boardLines(position: Position, options: BoardOptions): Line[] {
  const { orientation = "white", depth, look = DEFAULT_LOOK, size } = options;
  const layout = size ? layoutWithin(size, look, depth) : SMALLEST;
  const paint = painter(layout, look, depth);
  const tileAt = tilesOf(position, options, orientation);
  const ranks = squaresFrom(orientation)
    .map((rank) => rank.map((square) => ({ square, ...paint(tileAt(square)) })));
  return gridLines(ranks, layout, look);
}

/** What a side has won beyond the other, as pieces and a count of pawns: `♟♟♞ +5`. */
export function capturedLine(position: Position, side: Color, look: Look): Line {
  const pieces = SQUARES.flatMap((square) => position.pieceAt(square) ?? []);
  const surplus = (role: Role): number =>
    pieces.filter((piece) => piece.role === role)
      .reduce((sum, { color }) => sum + (color === side ? 1 : -1), 0);
  // Off the board an outline is no whiter than a solid glyph, and harder to read.
  const color = look.pieces === "letters" ? opponentOf(side) : "black";
  const won = ROLES
    .map((role) => characterOf({ color, role }, look).repeat(Math.max(0, surplus(role))));
  const lead = materialLead(position, side);
  const text = `${won.join("")} ${lead > 0 ? `+${lead}` : ""}`.trim();
  return text ? [{ text, style: { dim: true } }] : [];
}
