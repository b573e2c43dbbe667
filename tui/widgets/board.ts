// The board. Its text is the same at every colour depth, so it survives a pipe or a copy: White's
// pieces are outlines and Black's are solid, as in print, and what colour shows is also spelled out
// in marks that take the colour of their square.

import type { Color, Move, Piece, Square } from "../../lib/core/types.ts";
import type { Arrow, Circle } from "../../lib/game/comment.ts";
import { figurine, FILES, RANKS } from "../../lib/rules/names.ts";
import type { Position } from "../../lib/rules/position.ts";
import type { ColorDepth, Line, Span, Style, TerminalColor } from "../terminal/style.ts";
import type { Look } from "./board/look.ts";

export interface BoardOptions {
  /** The side at the bottom; White unless given. */
  readonly orientation?: Color;
  /** `null`, the null move, marks nothing. */
  readonly lastMove?: Move | null;
  readonly depth: ColorDepth;
  readonly look?: Look;
  /** The smallest unless given. */
  readonly size?: BoardSize;
  /** The piece that is picked up. Its legal targets are shown. */
  readonly selected?: Square;
  /** Where the keyboard's cursor stands. */
  readonly cursor?: Square;
  readonly bestMove?: Move;
  readonly arrows?: readonly Arrow[];
  readonly circles?: readonly Circle[];
}

/** With the coordinates. */
export interface BoardSize {
  readonly columns: number;
  readonly rows: number;
}

/** The largest board that fits an area, or else the smallest that there is. */
export function largestBoard(_area: BoardSize, _look: Look, _depth: ColorDepth): BoardSize {
  return { columns: BOARD_WIDTH, rows: BOARD_HEIGHT };
}

/** What a side has won beyond the other, as pieces and a count of pawns: `♟♟♞ +5`. */
export function capturedLine(_position: Position, _side: Color, _look: Look): Line {
  return [];
}

/** Every line of a board has this many columns, so that text can stand beside it. */
export const BOARD_WIDTH = 26;
export const BOARD_HEIGHT = 9;

type Highlight = "plain" | "moved" | "check";
type Shades = readonly [dark: TerminalColor, light: TerminalColor];
type Palette = { readonly ink: TerminalColor } & Readonly<Record<Highlight, Shades>>;

const WOOD: Palette = {
  ink: [0, 0, 0],
  plain: [[205, 165, 125], [245, 222, 185]],
  moved: [[180, 180, 80], [215, 220, 125]],
  check: [[240, 105, 95], [240, 105, 95]],
};

/** Chosen apart, because the nearest of sixteen colours to any wood is one grey. */
const SIXTEEN: Palette = {
  ink: "black",
  plain: ["cyan", "brightWhite"],
  moved: ["yellow", "brightYellow"],
  check: ["brightRed", "brightRed"],
};

const MARKS: Readonly<Record<Highlight, string>> = { plain: "  ", moved: "[]", check: "><" };
const EMPTY_SQUARE = "·";
const COORDINATE: Style = { dim: true };

/** Keeps a terminal from drawing the black pawn as an emoji, which ignores colour and width. */
const AS_TEXT = "\ufe0e";

function glyphOf(piece: Piece): string {
  return figurine(piece) + (piece.color === "black" && piece.role === "pawn" ? AS_TEXT : "");
}

/** The eight ranks with their numbers, and a line of file letters. */
export function boardLines(position: Position, options: BoardOptions): Line[] {
  const { orientation = "white", lastMove, depth } = options;
  const palette = depth === "16" ? SIXTEEN : WOOD;
  const checked = position.isCheck() ? position.king(position.turn) : undefined;
  const files = orientation === "white" ? [...FILES] : [...FILES].reverse();
  const ranks = orientation === "white" ? [...RANKS].reverse() : [...RANKS];

  function highlightOf(square: Square): Highlight {
    if (square === checked) return "check";
    return square === lastMove?.from || square === lastMove?.to ? "moved" : "plain";
  }

  function squareSpans(file: string, rank: string): Span[] {
    const square = `${file}${rank}` as Square;
    const piece = position.pieceAt(square);
    const highlight = highlightOf(square);
    const bg = palette[highlight][(FILES.indexOf(file) + RANKS.indexOf(rank)) % 2];
    const unseen: Style = { fg: bg, bg };
    const [left, right] = MARKS[highlight];
    const inked: Style = { fg: palette.ink, bg };
    const spans: Span[] = [
      { text: left, style: unseen },
      piece ? { text: glyphOf(piece), style: inked } : { text: EMPTY_SQUARE, style: unseen },
      { text: right, style: unseen },
    ];
    return spans.map((span) => ({ ...span, target: { pane: "board", item: square } }));
  }

  return [
    ...ranks.map((rank) => [
      { text: `${rank} `, style: COORDINATE },
      ...files.flatMap((file) => squareSpans(file, rank)),
    ]),
    [{ text: `   ${files.join("  ")} `, style: COORDINATE }],
  ];
}
