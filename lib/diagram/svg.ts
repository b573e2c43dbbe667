// A board as an SVG image that stands alone: no font, style sheet, script or link. It is drawn in
// layers: board, highlights, circles, pieces and arrows. A `DiagramSheet` draws many diagrams for
// one HTML page, and defines the board and each piece only once.

import { ChessError, quote, requireInteger } from "../core/error.ts";
import type { Color, Move, Piece, Square } from "../core/types.ts";
import type { Arrow, Brush, Circle } from "../game/comment.ts";
import { commentDrawings } from "../game/drawings.ts";
import type { Game } from "../game/game.ts";
import { WHITE } from "../kernel/codes.ts";
import { fileOf, rankOf } from "../kernel/packing.ts";
import { colorCode, FILES, RANKS, squareCode, SQUARES } from "../rules/names.ts";
import { Position } from "../rules/position.ts";
import { drawCharacter, drawPiece } from "./artwork.ts";
import { element, SQUARE_SIZE } from "./markup.ts";

/** The top left corner of a square. */
interface Corner {
  readonly x: number;
  readonly y: number;
}

const BRUSH_COLORS: Readonly<Record<Brush, string>> = {
  green: "#1f7a33",
  red: "#c42b25",
  yellow: "#e89a00",
  blue: "#1f5fc4",
};
const BRUSH_OPACITY = 0.78;
const LAST_MOVE = { fill: "#c3d117", opacity: 0.45 };
const CHECK = "#e8241b";

const HALF = SQUARE_SIZE / 2;
const RING = { radius: 45, width: 7 };
/** An arrow starts `gap` from the middle of its square, to leave the piece there in view. */
const ARROW = { gap: 28, halfShaft: 7.5, halfHead: 22, headLength: 36 };

function brushColor(brush: Brush): string {
  if (Object.hasOwn(BRUSH_COLORS, brush)) return BRUSH_COLORS[brush];
  const message = `${quote(String(brush))} is not one of ${Object.keys(BRUSH_COLORS).join(", ")}`;
  throw new ChessError("invalid-argument", message);
}

const roundToHundredths = (value: number): number => Math.round(value * 100) / 100;

function drawLastMove({ x, y }: Corner): string {
  return element("rect", { x, y, width: SQUARE_SIZE, height: SQUARE_SIZE, ...LAST_MOVE });
}

/** Draws a glow. Several diagrams in one page may share its id, as they define it alike. */
function drawCheck({ x, y }: Corner): string {
  const stops = [[0.35, 1], [1, 0]].map(([offset, opacity]) =>
    element("stop", { offset, "stop-color": CHECK, "stop-opacity": opacity })
  );
  const fill = "url(#tabiya-check)";
  return element("radialGradient", { id: "tabiya-check", r: 0.68 }, ...stops) +
    element("rect", { x, y, width: SQUARE_SIZE, height: SQUARE_SIZE, fill });
}

function drawCircle({ x, y }: Corner, brush: Brush): string {
  return element("circle", {
    cx: x + HALF,
    cy: y + HALF,
    r: RING.radius,
    fill: "none",
    stroke: brushColor(brush),
    "stroke-width": RING.width,
    opacity: BRUSH_OPACITY,
  });
}

/** An arrow that goes nowhere is a circle. */
function drawArrow(from: Corner, to: Corner, brush: Brush): string {
  const length = roundToHundredths(Math.hypot(to.x - from.x, to.y - from.y));
  if (length === 0) return drawCircle(from, brush);
  const angle = roundToHundredths(Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI);
  const { gap, halfShaft, halfHead, headLength } = ARROW;
  const neck = roundToHundredths(length - headLength);
  return element("path", {
    transform: `translate(${from.x + HALF} ${from.y + HALF}) rotate(${angle})`,
    d: `M${gap} ${-halfShaft}H${neck}V${-halfHead}L${length} 0L${neck} ${halfHead}V${halfShaft}H${gap}z`,
    fill: brushColor(brush),
    opacity: BRUSH_OPACITY,
  });
}

/** How to draw a board. */
export interface SvgOptions {
  /** The side at the bottom; White unless given. */
  readonly orientation?: Color;
  /** With `false` there is no frame with the files and ranks. */
  readonly coordinates?: boolean;
  /** The width and height in pixels; 480 unless given. */
  readonly size?: number;
  /** The move whose squares are highlighted; `null` for none. */
  readonly lastMove?: Move | null;
  /** Drawn over the pieces. For a game, those of its comments unless given. */
  readonly arrows?: readonly Arrow[];
  /** Drawn around squares. For a game, those of its comments unless given. */
  readonly circles?: readonly Circle[];
}

type Layout = (square: Square) => Corner;

/** Puts a part that recurs from diagram to diagram at a corner, by drawing it or by reference. */
type PlacePart = (draw: (corner: Corner) => string, corner: Corner) => string;

const ORIGIN: Corner = { x: 0, y: 0 };

const DEFAULT_SIZE = 480;
const BOARD_SIZE = 8 * SQUARE_SIZE;
const FRAME_WIDTH = 36;
const COLORS = { light: "#f3e2c0", dark: "#c0946a", frame: "#40342a", lettering: "#eadbbd" };

function layoutFor(orientation: Color): Layout {
  const whiteBelow = colorCode(orientation) === WHITE;
  return (square) => {
    const code = whiteBelow ? squareCode(square) : 63 - squareCode(square);
    return { x: fileOf(code) * SQUARE_SIZE, y: (7 - rankOf(code)) * SQUARE_SIZE };
  };
}

function drawFrame(cornerOf: Layout): string[] {
  const side = BOARD_SIZE + 2 * FRAME_WIDTH;
  // The squares from a1 to h8 give each file its column, and each rank its row.
  const characters = [...FILES].flatMap((file, index) => {
    const { x, y } = cornerOf(file + RANKS[index] as Square);
    return [
      drawCharacter(file, x + SQUARE_SIZE / 2, BOARD_SIZE + FRAME_WIDTH / 2 - 1),
      drawCharacter(RANKS[index], -FRAME_WIDTH / 2, y + SQUARE_SIZE / 2),
    ];
  });
  const corner = { x: -FRAME_WIDTH, y: -FRAME_WIDTH };
  return [
    element("rect", { ...corner, width: side, height: side, rx: 8, fill: COLORS.frame }),
    element("g", { fill: "none", stroke: COLORS.lettering, "stroke-width": 1.9 }, ...characters),
  ];
}

function drawSquares(cornerOf: Layout): string[] {
  const dark = SQUARES.filter((_, code) => (fileOf(code) + rankOf(code)) % 2 === 0).map(cornerOf)
    .map(({ x, y }) => `M${x} ${y}h${SQUARE_SIZE}v${SQUARE_SIZE}H${x}z`);
  return [
    element("rect", { width: BOARD_SIZE, height: BOARD_SIZE, fill: COLORS.light }),
    element("path", { d: dark.join(""), fill: COLORS.dark }),
  ];
}

function drawBoard(cornerOf: Layout, coordinates: boolean): string {
  return [...coordinates ? drawFrame(cornerOf) : [], ...drawSquares(cornerOf)].join("\n");
}

function drawPieces(position: Position, cornerOf: Layout, placePart: PlacePart): string[] {
  return SQUARES.flatMap((square) => {
    const piece = position.pieceAt(square);
    return piece ? [placePart(({ x, y }) => drawPiece(piece, x, y), cornerOf(square))] : [];
  });
}

/** A game's last move, and the arrows and circles of its current comments. */
function readGameMarks({ node, root }: Game): Pick<SvgOptions, "lastMove" | "arrows" | "circles"> {
  return { lastMove: node?.move, ...commentDrawings((node ?? root).comments) };
}

/**
 * A diagram of a position, with a king in check marked. Given a game, it shows the current place
 * with its last move and the arrows and circles of its comments, unless the options name others.
 *
 * @example
 * ```ts
 * import { makeSvg, parsePgn } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const game = parsePgn("1. e4 { [%cal Gg1f3] [%csl Rd5] } *").goTo(-1);
 * assert.match(makeSvg(game, { orientation: "black" }), /^<svg .*<circle /s);
 * ```
 */
export function makeSvg(subject: Position | Game, options: SvgOptions = {}): string {
  return drawDiagram(subject, options, (draw, corner) => draw(corner));
}

function drawDiagram(
  subject: Position | Game,
  options: SvgOptions,
  placePart: PlacePart,
): string {
  const [position, marks] = subject instanceof Position
    ? [subject, {}]
    : [subject.position, readGameMarks(subject)];
  const { orientation = "white", coordinates = true, size = DEFAULT_SIZE } = options;
  const { lastMove = marks.lastMove, arrows = marks.arrows, circles = marks.circles } = options;
  requireInteger("the size", size, 1, Infinity);
  const cornerOf = layoutFor(orientation);

  const layers = [
    element("title", {}, position.toFen()),
    placePart(() => drawBoard(cornerOf, coordinates), ORIGIN),
    ...lastMove ? [lastMove.from, lastMove.to].map(cornerOf).map(drawLastMove) : [],
    ...position.isCheck() ? [placePart(drawCheck, cornerOf(position.king(position.turn)))] : [],
    ...circles?.map(({ square, color }) => drawCircle(cornerOf(square), color)) ?? [],
    ...drawPieces(position, cornerOf, placePart),
    ...arrows?.map(({ from, to, color }) => drawArrow(cornerOf(from), cornerOf(to), color)) ?? [],
  ];
  return joinLayers(layers, coordinates, size);
}

function joinLayers(layers: readonly string[], coordinates: boolean, size: number): string {
  const margin = coordinates ? FRAME_WIDTH : 0;
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    width: size,
    height: size,
    viewBox: [-margin, -margin, BOARD_SIZE + 2 * margin, BOARD_SIZE + 2 * margin].join(" "),
    role: "img",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  return `${element("svg", attributes, `\n${layers.join("\n")}\n`)}\n`;
}

export class DiagramSheet {
  readonly #ids = new Map<string, string>();

  /** A diagram that shows only on a page that also has the `definitions`. */
  draw(position: Position, options: SvgOptions): string {
    return drawDiagram(
      position,
      options,
      (draw, { x, y }) => element("use", { href: `#${this.#define(draw(ORIGIN))}`, x, y }),
    );
  }

  /** A board with no pieces, for a page that places them by itself. */
  drawEmpty(orientation: Color): string {
    const href = `#${this.#define(drawBoard(layoutFor(orientation), true))}`;
    return joinLayers([element("title", {}), element("use", { href })], true, DEFAULT_SIZE);
  }

  /** Returns the id of a piece's drawing. */
  definePiece(piece: Piece): string {
    return this.#define(drawPiece(piece, ORIGIN.x, ORIGIN.y));
  }

  #define(part: string): string {
    if (!this.#ids.has(part)) this.#ids.set(part, `p${this.#ids.size}`);
    return this.#ids.get(part)!;
  }

  /**
   * Defines the parts of every diagram so far. It avoids `display: none`, which loses gradients.
   */
  definitions(): string {
    const parts = [...this.#ids].map(([part, id]) => element("g", { id }, part));
    const unseen = { width: 0, height: 0, style: "position:absolute", "aria-hidden": "true" };
    return element("svg", unseen, element("defs", {}, ...parts));
  }
}
