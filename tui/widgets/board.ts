// The board, at any size and colour depth. Drawing it has three steps: `board/tiles.ts` says what
// each square shows, `board/drawn.ts` or `board/lettered.ts` paints one square, and this file joins
// the squares, with seams or rules between them and coordinates around them.
//
// The smallest board has the same text at every depth, so that it survives a pipe.

import { type Color, opponentOf, type Role, type Square } from "../../lib/core/types.ts";
import { squaresInViewOrder } from "../../lib/diagram/board.ts";
import { materialLead } from "../../lib/review/tactics/material.ts";
import { ROLES, SQUARES } from "../../lib/rules/names.ts";
import type { Position } from "../../lib/rules/position.ts";
import type { Setup } from "../../lib/rules/setup.ts";
import {
  type ColorDepth,
  DIM,
  type Line,
  type Span,
  type Target,
  type TerminalColor,
} from "../terminal/style.ts";
import { paintDrawnSquare } from "./board/drawn.ts";
import { paintLetteredSquare, pieceCharacter, squareBackground } from "./board/lettered.ts";
import {
  type BoardLayout,
  type BoardLook,
  type BoardSize,
  chooseLayout,
  DEFAULT_LOOK,
  measureBoard,
  RANK_LABEL_WIDTH,
  SMALLEST_LAYOUT,
} from "./board/look.ts";
import { choosePalette } from "./board/palette.ts";
import { type BoardMarks, describeTiles, type Tile } from "./board/tiles.ts";

export interface BoardOptions extends BoardMarks {
  /** The side at the bottom. The default is White. */
  readonly orientation?: Color;
  readonly depth: ColorDepth;
  readonly look?: BoardLook;
  /** The area to fit. The default is the smallest board. */
  readonly size?: BoardSize;
}

/** Every line of the smallest board has this many columns, so that text can stand beside it. */
export const { columns: BOARD_WIDTH, rows: BOARD_HEIGHT } = measureBoard(
  SMALLEST_LAYOUT,
  DEFAULT_LOOK,
);

/** Returns the size of the largest board that fits an area, or of the smallest if none fits. */
export function largestBoard(area: BoardSize, look: BoardLook, depth: ColorDepth): BoardSize {
  return measureBoard(chooseLayout(area, look, depth), look);
}

/** Few squares differ from one frame to the next, and painting one is most of the work. */
const squareCache = new Map<string, PaintedSquare>();
const MAX_CACHED_SQUARES = 4000;

function squarePainter(
  layout: BoardLayout,
  look: BoardLook,
  depth: ColorDepth,
): (tile: Tile) => PaintedSquare {
  const palette = choosePalette(look.theme, depth, layout.kind === "print");
  const styleKey = [layout.kind, layout.width, look.theme, look.pieces, depth].join();
  const paint = layout.kind === "drawn" ? paintDrawnSquare : paintLetteredSquare;
  if (squareCache.size > MAX_CACHED_SQUARES) squareCache.clear();
  return (tile) => {
    const key = styleKey + JSON.stringify(tile);
    const square = squareCache.get(key) ??
      { lines: paint(tile, layout, palette, look), background: squareBackground(tile, palette) };
    squareCache.set(key, square);
    return square;
  };
}

/** Draws a board in lines of equal width. Each span of a square has that square as its target. */
export function boardLines(position: Position | Setup, options: BoardOptions): Line[] {
  const { orientation = "white", depth, look = DEFAULT_LOOK, size } = options;
  const layout = size ? chooseLayout(size, look, depth) : SMALLEST_LAYOUT;
  const paint = squarePainter(layout, look, depth);
  const tileAt = describeTiles(position, options, orientation);
  const ranks = squaresInViewOrder(orientation)
    .map((rank) => rank.map((square) => ({ square, ...paint(tileAt(square)) })));
  return gridLines(ranks, layout, look);
}

/** Shows a side's material lead, as pieces and a count of pawns: `♟♟♞ +5`. */
export function capturedLine(position: Position, side: Color, look: BoardLook): Line {
  const pieces = SQUARES.flatMap((square) => position.pieceAt(square) ?? []);
  const surplus = (role: Role): number =>
    pieces.filter((piece) => piece.role === role)
      .reduce((sum, { color }) => sum + (color === side ? 1 : -1), 0);
  // Off the board an outline is no whiter than a solid glyph, and harder to read.
  const color = look.pieces === "letters" ? opponentOf(side) : "black";
  const won = ROLES
    .map((role) => pieceCharacter({ color, role }, look).repeat(Math.max(0, surplus(role))));
  const lead = materialLead(position, side);
  const text = `${won.join("")} ${lead > 0 ? `+${lead}` : ""}`.trim();
  return text ? [{ text, style: { dim: true } }] : [];
}

interface PaintedSquare {
  readonly lines: readonly Line[];
  readonly background: TerminalColor;
}

interface PlacedSquare extends PaintedSquare {
  readonly square: Square;
}

type PaintedRank = readonly PlacedSquare[];

const squareTarget = ({ square }: PlacedSquare): Target => ({ pane: "board", item: square });

function rankLines(rank: PaintedRank, wall: string | undefined): Line[] {
  const lines = rank[0].lines.map((): Span[] => []);
  for (const placed of rank) {
    const target = squareTarget(placed);
    placed.lines.forEach((line, row) => {
      if (wall) lines[row].push({ text: wall, target });
      for (const { text, style } of line) lines[row].push({ text, style, target });
    });
  }
  return wall ? lines.map((line) => [...line, { text: wall }]) : lines;
}

/** Draws the row that two ranks share. At the edge, one half is the terminal's background. */
function seamLine(
  above: PaintedRank | undefined,
  below: PaintedRank | undefined,
  width: number,
): Line {
  return (below ?? above ?? []).map((placed, file) => ({
    text: (below ? "▄" : "▀").repeat(width),
    style: { fg: placed.background, bg: below && above?.[file].background },
    target: squareTarget(placed),
  }));
}

function ruleLine(
  above: PaintedRank | undefined,
  below: PaintedRank | undefined,
  width: number,
  look: BoardLook,
): Line {
  const boxed = above ? below ? "├┼┤─" : "└┴┘─" : "┌┬┐─";
  const [first, inner, last, line] = look.pieces === "letters" ? "+++-" : boxed;
  const spans = (below ?? above ?? []).map((placed, file) => (
    { text: (file === 0 ? first : inner) + line.repeat(width - 1), target: squareTarget(placed) }
  ));
  return [...spans, { text: last }];
}

function fileLetters(rank: PaintedRank, { kind, width }: BoardLayout): Line {
  const letters = rank.map(({ square }) => square[0].padStart((width >> 1) + 1).padEnd(width));
  const text = " ".repeat(RANK_LABEL_WIDTH) + letters.join("") + (kind === "ruled" ? " " : "");
  return [{ text, style: DIM }];
}

function gridLines(
  ranks: readonly PaintedRank[],
  layout: BoardLayout,
  look: BoardLook,
): Line[] {
  const { kind, width } = layout;
  const wall = kind === "ruled" ? look.pieces === "letters" ? "|" : "│" : undefined;
  const labelled = (line: Line, label = ""): Line =>
    look.coordinates ? [{ text: label.padEnd(RANK_LABEL_WIDTH), style: DIM }, ...line] : line;

  function between(above: PaintedRank | undefined, below: PaintedRank | undefined): Line[] {
    if (kind === "seamed") return [labelled(seamLine(above, below, width))];
    return kind === "ruled" ? [labelled(ruleLine(above, below, width, look))] : [];
  }

  return [
    ...ranks.flatMap((rank, index) => [
      ...between(ranks[index - 1], rank),
      ...rankLines(rank, wall).map((line, row, { length }) =>
        labelled(line, row === length >> 1 ? rank[0].square[1] : "")
      ),
    ]),
    ...between(ranks.at(-1), undefined),
    ...look.coordinates ? [fileLetters(ranks[0], layout)] : [],
  ];
}
