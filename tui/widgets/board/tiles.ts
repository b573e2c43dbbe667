// Works out what each square shows, whichever way it is then painted. A tile holds everything that
// decides a square's picture, so it also serves as the key of the cache of painted squares.

import type { Color, Move, Piece, Square } from "../../../lib/core/types.ts";
import type { Arrow, Brush, Circle } from "../../../lib/game/comment.ts";
import { FILES, RANKS } from "../../../lib/rules/names.ts";
import type { Position } from "../../../lib/rules/position.ts";
import type { Setup } from "../../../lib/rules/setup.ts";

export interface BoardMarks {
  /** `null`, the null move, marks nothing. */
  readonly lastMove?: Move | null;
  /** The piece that is picked up. Its legal targets are shown. */
  readonly selected?: Square;
  /** Where the keyboard's cursor stands. */
  readonly cursor?: Square;
  readonly bestMove?: Move;
  readonly arrows?: readonly Arrow[];
  readonly circles?: readonly Circle[];
}

/** A distance in squares, rightwards and downwards. */
type Offset = readonly [x: number, y: number];

/** An arrow, with its ends measured from the middle of one square. */
export interface TileArrow {
  readonly color: Brush;
  readonly from: Offset;
  readonly to: Offset;
  readonly meetsPiece: boolean;
}

export interface Tile {
  readonly shade: 0 | 1;
  readonly piece?: Piece;
  readonly highlight?: "selected" | "check" | "moved";
  /** `castling` is the king's own rook, in Chess960. */
  readonly target?: "quiet" | "capture" | "castling";
  readonly hasCursor: boolean;
  readonly circle?: Brush;
  /** The arrows that may cross the square, with the topmost last. */
  readonly arrows: readonly TileArrow[];
}

export const isOnTile = ([x, y]: Offset): boolean => x === 0 && y === 0;

function legalTargets(position: Position, from: Square): Map<Square, Tile["target"]> {
  return new Map(
    position.moves(from).map((move) => {
      if (position.describe(move).captured) return [move.to, "capture"];
      return [move.to, position.pieceAt(move.to) ? "castling" : "quiet"];
    }),
  );
}

function mayCross({ from: [x0, y0], to: [x1, y1] }: TileArrow): boolean {
  const isInBox = x0 * x1 <= 0 && y0 * y1 <= 0;
  return isInBox && Math.abs(x0 * y1 - x1 * y0) < Math.hypot(x1 - x0, y1 - y0);
}

/** A setup need not be legal, so it shows no check and no piece's targets. */
export function describeTiles(
  shown: Position | Setup,
  marks: BoardMarks,
  orientation: Color,
): (square: Square) => Tile {
  const { lastMove, selected, cursor, bestMove, arrows = [], circles = [] } = marks;
  const position = "pieces" in shown ? undefined : shown;
  const pieceAt = (square: Square) =>
    "pieces" in shown ? shown.pieces[square] : shown.pieceAt(square);
  const checked = position?.isCheck() ? position.king(position.turn) : undefined;
  const targets = selected && position && legalTargets(position, selected);
  const drawn = (bestMove ? [...arrows, { ...bestMove, color: "blue" } as const] : arrows)
    .map((arrow) => ({ ...arrow, meetsPiece: pieceAt(arrow.to) !== undefined }));
  const sign = orientation === "white" ? 1 : -1;

  function findHighlight(square: Square): Tile["highlight"] {
    if (square === selected) return "selected";
    if (square === checked) return "check";
    return square === lastMove?.from || square === lastMove?.to ? "moved" : undefined;
  }

  return (square) => {
    const [file, rank] = [FILES.indexOf(square[0]), RANKS.indexOf(square[1])];
    const offset = (to: Square): Offset => [
      sign * (FILES.indexOf(to[0]) - file),
      sign * (rank - RANKS.indexOf(to[1])),
    ];
    const circle = circles.findLast((circle) => circle.square === square) ??
      arrows.findLast(({ from, to }) => from === square && to === square);
    return {
      shade: (file + rank) % 2 === 0 ? 0 : 1,
      piece: pieceAt(square),
      highlight: findHighlight(square),
      target: targets?.get(square),
      hasCursor: square === cursor,
      circle: circle?.color,
      arrows: drawn.map((arrow) => ({ ...arrow, from: offset(arrow.from), to: offset(arrow.to) }))
        .filter(mayCross),
    };
  };
}
