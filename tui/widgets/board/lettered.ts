// Paints a square whose piece is one character. Each highlight is also spelled out beside the
// piece, in characters of the square's own colour. They are invisible in a terminal, but survive a
// pipe or a copy.

import type { Piece } from "../../../lib/core/types.ts";
import { spellEmptySquare, spellPiece } from "../../../lib/diagram/board.ts";
import type { Line, Span, Style, TerminalColor } from "../../terminal/style.ts";
import type { BoardLayout, BoardLook } from "./look.ts";
import type { Palette, Tint } from "./palette.ts";
import { isOnTile, type Tile } from "./tiles.ts";

const CURSOR = "{}";

export function pieceCharacter(piece: Piece, { pieces }: BoardLook): string {
  return spellPiece(piece, pieces === "letters");
}

/** A square has room for one mark, so this picks the most important. */
function chooseMark(
  { highlight, target, circle, arrows }: Tile,
): [tint: Tint, sides: string] {
  if (highlight === "selected") return ["selected", "()"];
  if (target === "capture") return ["capture", "**"];
  if (target === "castling") return ["selected", "::"];
  if (highlight === "check") return ["check", "><"];
  // A target's dot would be lost on a brush's colour.
  if (target) return ["plain", "  "];
  const head = arrows.findLast(({ to }) => isOnTile(to));
  if (head) return [head.color, "++"];
  const tail = arrows.findLast(({ from }) => isOnTile(from));
  if (tail) return [tail.color, "--"];
  if (circle) return [circle, "=="];
  return highlight ? ["moved", "[]"] : ["plain", "  "];
}

export function squareBackground(tile: Tile, palette: Palette): TerminalColor {
  return palette.squares[chooseMark(tile)[0]][tile.shade];
}

/** Whether both sides are drawn in black ink, with White's pieces as outlines, as in print. */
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
  return { text: isDotted ? spellEmptySquare(isAscii) : " ", style: { fg: bg, bg } };
}

/** Paints a square, less the row or column that it shares with a neighbour. */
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
  // Under the cursor, a mark of the move being entered keeps its right side.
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
