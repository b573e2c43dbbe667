// Paints a square of a large board in pixels, four to a cell. A square is a stack of layers: the
// piece's sprite, and shapes for arrows, circles, legal targets and the cursor.

import type { Piece } from "../../../lib/core/types.ts";
import type { Line, Span, TerminalColor } from "../../terminal/style.ts";
import type { BoardLayout } from "./look.ts";
import type { Palette, Tint } from "./palette.ts";
import { pieceSprite } from "./sprites.ts";
import { isOnTile, type Tile, type TileArrow } from "./tiles.ts";

/** Returns a pixel's colour, or undefined where the layer is transparent. */
type Layer = (x: number, y: number) => TerminalColor | undefined;

function pieceLayer(
  { color, role }: Piece,
  { width, height }: BoardLayout,
  palette: Palette,
): Layer {
  const sprite = pieceSprite(role, height);
  const [left, top] = [
    width - sprite[0].length / 2,
    2 * height - 2 * Math.ceil(sprite.length / 2),
  ];
  const { body, trim } = palette.pieces[color];
  const inks: Readonly<Record<string, TerminalColor>> = { "#": body, "+": trim };
  return (x, y) => inks[sprite[y - top]?.[x - left]];
}

/**
 * Lists the layers from the top down. An arrow passes behind every piece but the one it points at.
 */
function squareLayers(tile: Tile, layout: BoardLayout, palette: Palette): Layer[] {
  const { piece, target, hasCursor, circle, arrows: tileArrows } = tile;
  const [across, down] = [2 * layout.width, 2 * layout.height];
  const pixel = 1 / down;
  const shapeLayer = (shape: Shape, color: TerminalColor): Layer => (x, y) =>
    shape((x + 0.5) / across - 0.5, (y + 0.5) / down - 0.5) ? color : undefined;
  const arrows = (endsHere: boolean): Layer[] =>
    tileArrows.filter(({ to }) => isOnTile(to) === endsHere).reverse()
      .map((tileArrow) => shapeLayer(arrow(tileArrow, pixel), palette.brushes[tileArrow.color]));
  return [
    target === "quiet" && shapeLayer(dot(pixel), palette.target),
    ...arrows(true),
    piece && pieceLayer(piece, layout, palette),
    hasCursor && shapeLayer(frame(pixel), palette.cursor),
    target === "capture" && shapeLayer(corners, palette.target),
    ...arrows(false),
    circle && shapeLayer(ring(pixel), palette.brushes[circle]),
  ].filter((layer) => typeof layer === "function");
}

function chooseTint({ target, highlight, hasCursor }: Tile): Tint {
  if (target === "castling") return "selected";
  // The cursor's frame covers the corners that mark a capture.
  if (target === "capture") return hasCursor ? "capture" : "plain";
  return highlight ?? "plain";
}

export function paintDrawnSquare(tile: Tile, layout: BoardLayout, palette: Palette): Line[] {
  const layers = squareLayers(tile, layout, palette);
  const background = {
    color: palette.squares[chooseTint(tile)][tile.shade],
    layer: -layers.length,
  };
  return pixelsToLines(layout.width, layout.height, (x, y) => {
    for (let depth = 0; depth < layers.length; depth++) {
      const color = layers[depth](x, y);
      if (color) return { color, layer: -depth };
    }
    return background;
  });
}

/**
 * Whether a shape covers a point, which is measured in squares from the middle of one. The makers
 * of shapes take `pixel`, the height of a pixel, which is also the thinnest line.
 */
type Shape = (x: number, y: number) => boolean;

function dot(pixel: number): Shape {
  const radius = Math.round(0.17 / pixel) * pixel;
  return (x, y) => Math.hypot(x, y) < radius;
}

const corners: Shape = (x, y) => Math.abs(x) + Math.abs(y) > 0.69;

function ring(pixel: number): Shape {
  return (x, y) => Math.hypot(x, y) < 0.52 && Math.hypot(x, y) > 0.5 - pixel;
}

function frame(pixel: number): Shape {
  return (x, y) => Math.max(Math.abs(x), Math.abs(y)) > 0.5 - pixel;
}

/** A coarse head must be longer to look like one. */
const HEAD_LENGTH = { fine: 0.44, coarse: 0.6 };
const HEAD_SLOPE = 0.72;
/** How far an arrow keeps from the middle of a square, so as not to hide the piece there. */
const CLEARANCE = 0.24;
const OVERSHOOT = 0.16;

function arrow(tileArrow: TileArrow, pixel: number): Shape {
  const { from: [x0, y0], to: [x1, y1], meetsPiece } = tileArrow;
  const reach = meetsPiece ? -CLEARANCE : OVERSHOOT;
  const length = Math.hypot(x1 - x0, y1 - y0);
  const [alongX, alongY] = [(x1 - x0) / length, (y1 - y0) / length];
  // A square's middle lies between two rows of pixels, so a thin shaft is moved onto one of them.
  const isThin = pixel > 0.11;
  const [halfWidth, lift] = isThin ? [pixel * 0.6, y0 === y1 ? pixel / 2 : 0] : [0.095, 0];
  const head = HEAD_LENGTH[isThin ? "coarse" : "fine"];
  return (x, y) => {
    const [toX, toY] = [x1 - x, y1 - y - lift];
    const behindTip = toX * alongX + toY * alongY + reach;
    const aside = Math.abs(toX * alongY - toY * alongX);
    if (behindTip < head) return aside < behindTip * HEAD_SLOPE;
    return behindTip < length + reach - CLEARANCE && aside < halfWidth;
  };
}

/** A cell can show only two colours, so it keeps those of its two highest layers. */
interface Pixel {
  readonly color: TerminalColor;
  readonly layer: number;
}

/** The index has a bit for each quarter of the cell, in reading order. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟";

function pixelsToCell(pixels: readonly Pixel[]): Span {
  const [top, ...lower] = pixels.toSorted((a, b) => b.layer - a.layer);
  const under = lower.find(({ layer }) => layer < top.layer) ??
    lower.find(({ color }) => color !== top.color);
  // Many fonts leave a gap between full blocks, and a background has none.
  if (!under) return { text: " ", style: { fg: top.color, bg: top.color } };
  const isInked = ({ layer, color }: Pixel): boolean =>
    layer === top.layer && (under.layer < layer || color === top.color);
  const bits = pixels.reduce((sum, pixel, quarter) => sum | +isInked(pixel) << quarter, 0);
  return { text: QUARTERS[bits], style: { fg: top.color, bg: under.color } };
}

/** Joins two spans, or returns undefined when their styles differ. A space suits any foreground. */
function joinSpans(left: Span, right: Span): Span | undefined {
  if (left.style?.bg !== right.style?.bg) return undefined;
  const text = left.text + right.text;
  if (left.text.trim() === "") return { text, style: right.style };
  const isAlike = right.text === " " || left.style?.fg === right.style?.fg;
  return isAlike ? { text, style: left.style } : undefined;
}

function pixelsToLines(
  columns: number,
  rows: number,
  pixelAt: (x: number, y: number) => Pixel,
): Line[] {
  return Array.from({ length: rows }, (_, row) => {
    const spans: Span[] = [];
    for (let x = 0, y = 2 * row; x < 2 * columns; x += 2) {
      const cell = pixelsToCell([
        pixelAt(x, y),
        pixelAt(x + 1, y),
        pixelAt(x, y + 1),
        pixelAt(x + 1, y + 1),
      ]);
      const both = spans.length > 0 && joinSpans(spans[spans.length - 1], cell);
      if (both) spans[spans.length - 1] = both;
      else spans.push(cell);
    }
    return spans;
  });
}
