// A square whose piece is one character. What colour shows is also spelled out beside the piece, in
// marks that take the colour of their square, so that it survives a pipe or a copy.

import type { Piece } from "../../../lib/core/types.ts";
import { figurine, pieceLetter } from "../../../lib/rules/names.ts";
import type { Line, Span, Style, TerminalColor } from "../../terminal/style.ts";
import type { Layout } from "./layouts.ts";
import type { Look } from "./look.ts";
import type { Palette, Tint } from "./palette.ts";
import { isHere, type Tile } from "./tiles.ts";

/** Keeps a terminal from drawing the black pawn as an emoji, which ignores colour and width. */
const AS_TEXT = "\ufe0e";
const CURSOR = "{}";

export function characterOf(piece: Piece, { pieces }: Look): string {
  if (pieces === "letters") return pieceLetter(piece);
  return figurine(piece) + (piece.color === "black" && piece.role === "pawn" ? AS_TEXT : "");
}

/** There is room for one mark, so it is the most pressing. */
function markOf({ highlight, target, circle, strokes }: Tile): [tint: Tint, sides: string] {
  if (highlight === "selected") return ["selected", "()"];
  if (target === "capture") return ["capture", "**"];
  if (target === "castling") return ["selected", "::"];
  if (highlight === "check") return ["check", "><"];
  // A target's dot would be lost on a brush's colour.
  if (target) return ["plain", "  "];
  const head = strokes.findLast(({ to }) => isHere(to));
  if (head) return [head.color, "++"];
  const tail = strokes.findLast(({ from }) => isHere(from));
  if (tail) return [tail.color, "--"];
  if (circle) return [circle, "=="];
  return highlight ? ["moved", "[]"] : ["plain", "  "];
}

export function groundOf(tile: Tile, palette: Palette): TerminalColor {
  return palette.squares[markOf(tile)[0]][tile.shade];
}

/** Where both sides are in one ink, White's pieces are outlines, as in print. */
const isInked = ({ kind }: Layout): boolean => kind === "print" || kind === "ruled";

function middleOf(tile: Tile, layout: Layout, palette: Palette, look: Look): Span {
  const { piece, target, shade } = tile;
  const bg = groundOf(tile, palette);
  const isAscii = look.pieces === "letters";
  if (piece) {
    const isPrint = isInked(layout);
    const text = characterOf(isPrint || isAscii ? piece : { ...piece, color: "black" }, look);
    const fg = palette.pieces[isPrint ? "black" : piece.color].body;
    // Where bold means bright, bold black is grey.
    return { text, style: { fg, bg, bold: isAscii && fg !== "black" } };
  }
  if (target) return { text: isAscii ? "*" : "●", style: { fg: palette.target, bg } };
  const isDotted = layout.kind === "print" || (layout.kind === "ruled" && shade === 0);
  return { text: isDotted ? isAscii ? "." : "·" : " ", style: { fg: bg, bg } };
}

/** Without the row or column that it shares with a neighbour. */
export function letteredSquare(tile: Tile, layout: Layout, palette: Palette, look: Look): Line[] {
  const { kind } = layout;
  const width = layout.width - (kind === "ruled" ? 1 : 0);
  const height = layout.height - (kind === "ruled" || kind === "seamed" ? 1 : 0);
  const bg = groundOf(tile, palette);
  const unseen: Style = { fg: bg, bg };
  const [tint, sides] = markOf(tile);
  // Under the cursor, a mark that bears on the move in hand keeps one of its sides.
  const isKept = (tint === "selected" || tint === "capture") && isInked(layout);
  const [left, right] = tile.hasCursor ? [CURSOR[0], isKept ? sides[1] : CURSOR[1]] : sides;
  const inked = { fg: palette.pieces.black.body, bg: tile.hasCursor ? palette.cursor : bg };
  const style = tile.hasCursor || palette.spellsMarks ? inked : unseen;
  const gap = width > 3 ? [{ text: " ".repeat((width - 3) / 2), style: unseen }] : [];
  const middle = middleOf(tile, layout, palette, look);
  const line = [{ text: left, style }, ...gap, middle, ...gap, { text: right, style }];
  const blank = [{ text: " ".repeat(width), style: unseen }];
  return Array.from({ length: height }, (_, row) => row === height >> 1 ? line : blank);
}
