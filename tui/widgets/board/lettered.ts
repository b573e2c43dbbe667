// A square whose piece is one character. What colour shows is also spelled out beside the piece, in
// marks that take the colour of their square, so that it survives a pipe or a copy.

import type { Piece } from "../../../lib/core/types.ts";
import { figurine, pieceLetter } from "../../../lib/rules/names.ts";
import type { Line, Span, Style, TerminalColor } from "../../terminal/style.ts";
import type { BoardLayout, BoardLook } from "./look.ts";
import type { Palette, Tint } from "./palette.ts";
import { isOnTile, type Tile } from "./tiles.ts";

/** Keeps a terminal from drawing the black pawn as an emoji, which ignores colour and width. */
const TEXT_PRESENTATION = "\ufe0e";
const CURSOR = "{}";

export function pieceCharacter(piece: Piece, { pieces }: BoardLook): string {
  if (pieces === "letters") return pieceLetter(piece);
  return figurine(piece) +
    (piece.color === "black" && piece.role === "pawn" ? TEXT_PRESENTATION : "");
}

/** There is room for one mark, so it is the most pressing. */
function chooseMark(
  { highlight, target, circle, arrows: strokes }: Tile,
): [tint: Tint, sides: string] {
  if (highlight === "selected") return ["selected", "()"];
  if (target === "capture") return ["capture", "**"];
  if (target === "castling") return ["selected", "::"];
  if (highlight === "check") return ["check", "><"];
  // A target's dot would be lost on a brush's colour.
  if (target) return ["plain", "  "];
  const head = strokes.findLast(({ to }) => isOnTile(to));
  if (head) return [head.color, "++"];
  const tail = strokes.findLast(({ from }) => isOnTile(from));
  if (tail) return [tail.color, "--"];
  if (circle) return [circle, "=="];
  return highlight ? ["moved", "[]"] : ["plain", "  "];
}

export function squareBackground(tile: Tile, palette: Palette): TerminalColor {
  return palette.squares[chooseMark(tile)[0]][tile.shade];
}

/** Where both sides are in one ink, White's pieces are outlines, as in print. */
const isInked = ({ kind }: BoardLayout): boolean => kind === "print" || kind === "ruled";

function centerSpan(tile: Tile, layout: BoardLayout, palette: Palette, look: BoardLook): Span {
  const { piece, target, shade } = tile;
  const bg = squareBackground(tile, palette);
  const isAscii = look.pieces === "letters";
  if (piece) {
    const isPrint = isInked(layout);
    const text = pieceCharacter(isPrint || isAscii ? piece : { ...piece, color: "black" }, look);
    const fg = palette.pieces[isPrint ? "black" : piece.color].body;
    // Where bold means bright, bold black is grey.
    return { text, style: { fg, bg, bold: isAscii && fg !== "black" } };
  }
  if (target) return { text: isAscii ? "*" : "●", style: { fg: palette.target, bg } };
  const isDotted = layout.kind === "print" || (layout.kind === "ruled" && shade === 0);
  return { text: isDotted ? isAscii ? "." : "·" : " ", style: { fg: bg, bg } };
}

/** Without the row or column that it shares with a neighbour. */
export function paintLetteredSquare(
  tile: Tile,
  layout: BoardLayout,
  palette: Palette,
  look: BoardLook,
): Line[] {
  const { kind } = layout;
  const width = layout.width - (kind === "ruled" ? 1 : 0);
  const height = layout.height - (kind === "ruled" || kind === "seamed" ? 1 : 0);
  const bg = squareBackground(tile, palette);
  const unseen: Style = { fg: bg, bg };
  const [tint, sides] = chooseMark(tile);
  // Under the cursor, a mark that bears on the move in hand keeps one of its sides.
  const isKept = (tint === "selected" || tint === "capture") && isInked(layout);
  const [left, right] = tile.hasCursor ? [CURSOR[0], isKept ? sides[1] : CURSOR[1]] : sides;
  const inked = { fg: palette.pieces.black.body, bg: tile.hasCursor ? palette.cursor : bg };
  const style = tile.hasCursor || palette.spellsMarks ? inked : unseen;
  const gap = width > 3 ? [{ text: " ".repeat((width - 3) / 2), style: unseen }] : [];
  const middle = centerSpan(tile, layout, palette, look);
  const line = [{ text: left, style }, ...gap, middle, ...gap, { text: right, style }];
  const blank = [{ text: " ".repeat(width), style: unseen }];
  return Array.from({ length: height }, (_, row) => row === height >> 1 ? line : blank);
}
