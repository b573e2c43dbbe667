// One line of moves as on a scoresheet: a row for each number, White's move and then Black's.

import { clamp } from "../../lib/core/numbers.ts";
import { isMoveGlyph, makeGlyph, moveWithGlyphs } from "../../lib/game/glyphs.ts";
import type { GameNode } from "../../lib/game/tree.ts";
import type { Mark } from "../../lib/review/types.ts";
import { type Position, positionPly } from "../../lib/rules/position.ts";
import type { Viewport } from "../terminal/frame.ts";
import { spread, withTarget } from "../terminal/layout.ts";
import { DIM, type Line, type Style } from "../terminal/style.ts";
import { MARK_STYLES } from "./marks.ts";

/** The item of a click on a move is the number of moves up to and including it. */
export const MOVES_PANE = "moves";

/** Both a game's nodes and a review's moves have this shape. */
interface ListedMove {
  readonly san: string;
  readonly mark?: string;
  /** A `mark` takes the place of the glyph among these that judges the move. */
  readonly glyphs?: GameNode["glyphs"];
}

interface MoveList {
  readonly start: Position;
  readonly moves: readonly ListedMove[];
  /** How many of the moves have been made on the board. The last of those is marked. */
  readonly current: number;
  /** A score or a time for the move with this index, shown dimly where there is room. */
  readonly describeAside?: (index: number) => string | undefined;
}

const CURRENT: Style = { inverse: true, bold: true };
/** The longest name is like `[exd8=Q+??]`. */
const NAME_WIDTH = 11;
const ASIDE_WIDTH = 7;
/** This many rows stay in view after the current one. */
const LOOK_AHEAD = 3;

function moveMark({ mark, glyphs }: ListedMove): string {
  const glyph = glyphs?.find(isMoveGlyph);
  return mark ?? (glyph ? makeGlyph(glyph) : "");
}

function moveCell(list: MoveList, index: number, width: number, { depth, ascii }: Viewport): Line {
  const move = list.moves[index];
  if (!move) return spread([{ text: index < 0 ? " …" : "", style: DIM }], [], width);
  const mark = moveMark(move);
  const isCurrent = index === list.current - 1;
  const [open, close] = isCurrent && depth === "none" ? "[]" : "  ";
  const style = isCurrent ? CURRENT : MARK_STYLES[mark as Mark];
  const name = open + moveWithGlyphs(move, ascii) + close;
  const aside = list.describeAside?.(index) ?? "";
  const fits = aside !== "" && width > NAME_WIDTH && name.length + aside.length < width;
  const line = spread(
    [{ text: name, style }],
    fits ? [{ text: `${aside} `, style: DIM }] : [],
    width,
  );
  return withTarget(line, { pane: MOVES_PANE, item: index + 1 });
}

/** Draws as many rows as fit the area, scrolled so that the current move is among them. */
export function moveListLines(list: MoveList, area: Viewport): Line[] {
  const { start, moves, current, describeAside } = list;
  if (moves.length === 0 || area.rows < 1) return [];
  const skipped = positionPly(start) % 2;
  const rowAfter = (count: number): number => Math.floor((count + skipped - 1) / 2);
  const rows = rowAfter(moves.length) + 1;
  const ahead = Math.min(LOOK_AHEAD, Math.floor((area.rows - 1) / 2));
  const end = Math.min(rows, Math.max(area.rows, rowAfter(current) + 1 + ahead));
  const top = Math.max(0, end - area.rows);

  const numberWidth = Math.max(3, `${start.fullmoves + rows - 1}.`.length) + 1;
  const names = moves.filter(({ glyphs }) => glyphs?.length)
    .reduce(
      (most, move) => Math.max(most, moveWithGlyphs(move, area.ascii).length + 2),
      NAME_WIDTH,
    );
  const widest = names + (describeAside ? ASIDE_WIDTH : 0);
  const width = clamp(widest, 1, Math.floor((area.columns - numberWidth) / 2));
  return Array.from({ length: end - top }, (_, offset) => {
    const row = top + offset;
    return [
      { text: `${start.fullmoves + row}.`.padStart(numberWidth), style: DIM },
      ...[0, 1].flatMap((side) => moveCell(list, 2 * row + side - skipped, width, area)),
    ];
  });
}
