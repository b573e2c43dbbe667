// A square of a large board, painted in pixels.

import type { Piece } from "../../../lib/core/types.ts";
import type { Line, TerminalColor } from "../../terminal/style.ts";
import { drawingOf } from "./art.ts";
import { arrow, corners, dot, type Figure, frame, ring } from "./figures.ts";
import type { Layout } from "./layouts.ts";
import type { Palette, Tint } from "./palette.ts";
import { quarterLines } from "./quarters.ts";
import { isHere, type Tile } from "./tiles.ts";

/** The colour of a pixel, or none where what lies below shows. */
type Layer = (x: number, y: number) => TerminalColor | undefined;

function pieceLayer({ color, role }: Piece, { width, height }: Layout, palette: Palette): Layer {
  const drawing = drawingOf(role, height);
  const [left, top] = [
    width - drawing[0].length / 2,
    2 * height - 2 * Math.ceil(drawing.length / 2),
  ];
  const { body, trim } = palette.pieces[color];
  const inks: Readonly<Record<string, TerminalColor>> = { "#": body, "+": trim };
  return (x, y) => inks[drawing[y - top]?.[x - left]];
}

/** From the top down. Arrows pass behind pieces, but for the one that they point at. */
function layersOf(tile: Tile, layout: Layout, palette: Palette): Layer[] {
  const { piece, target, hasCursor, circle, strokes } = tile;
  const [across, down] = [2 * layout.width, 2 * layout.height];
  const pixel = 1 / down;
  const painted = (figure: Figure, color: TerminalColor): Layer => (x, y) =>
    figure((x + 0.5) / across - 0.5, (y + 0.5) / down - 0.5) ? color : undefined;
  const arrows = (endsHere: boolean): Layer[] =>
    strokes.filter(({ to }) => isHere(to) === endsHere).reverse()
      .map((stroke) => painted(arrow(stroke, pixel), palette.brushes[stroke.color]));
  return [
    target === "quiet" && painted(dot(pixel), palette.target),
    ...arrows(true),
    piece && pieceLayer(piece, layout, palette),
    hasCursor && painted(frame(pixel), palette.cursor),
    target === "capture" && painted(corners, palette.target),
    ...arrows(false),
    circle && painted(ring(pixel), palette.brushes[circle]),
  ].filter((layer) => typeof layer === "function");
}

function tintOf({ target, highlight, hasCursor }: Tile): Tint {
  if (target === "castling") return "selected";
  // The cursor's frame covers the corners that mark a capture.
  if (target === "capture") return hasCursor ? "capture" : "plain";
  return highlight ?? "plain";
}

export function drawnSquare(tile: Tile, layout: Layout, palette: Palette): Line[] {
  const layers = layersOf(tile, layout, palette);
  const ground = { color: palette.squares[tintOf(tile)][tile.shade], layer: -layers.length };
  return quarterLines(layout.width, layout.height, (x, y) => {
    for (let depth = 0; depth < layers.length; depth++) {
      const color = layers[depth](x, y);
      if (color) return { color, layer: -depth };
    }
    return ground;
  });
}
