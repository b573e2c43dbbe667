// The moves that a report dwells on: turning points with a board, and the others briefly.

import type { Game } from "../../../lib/game/game.ts";
import { briefly, namedLines, remark, swing } from "../../../lib/review/narration.ts";
import type { Review, ReviewedMove } from "../../../lib/review/verdict.ts";
import { moveLabel } from "../../../lib/review/wording.ts";
import { BOLD, type ColorDepth, DIM, type Line } from "../../terminal/style.ts";
import { BOARD_WIDTH, boardLines } from "../board.ts";
import { labelOf, paragraph } from "./text.ts";

const GUTTER = "   ";
/** With less room than this beside a board, its notes go under it. */
const LEAST_NOTES_WIDTH = 30;

function notes(move: ReviewedMove, width: number): Line[] {
  const blocks = [
    paragraph([{ text: swing(move), style: DIM }], width),
    ...namedLines(move).map(({ name, moves }) => [
      [{ text: name, style: BOLD }],
      ...paragraph([{ text: moves }], width),
    ]),
  ];
  return blocks.flatMap((block) => block.length > 0 ? [[], ...block] : []).slice(1);
}

function beside(board: readonly Line[], text: readonly Line[]): Line[] {
  const blank: Line = [{ text: " ".repeat(BOARD_WIDTH) }];
  return Array.from(
    { length: Math.max(board.length, text.length) },
    (_, row) => text[row] ? [...board[row] ?? blank, { text: GUTTER }, ...text[row]] : board[row],
  );
}

/** Each with the rank that marks it in the graph, and the position after it from the mover's side. */
export function turningPointLines(
  game: Game,
  { turningPoints, turningPoint }: Review,
  depth: ColorDepth,
  width: number,
): Line[] {
  const room = width - BOARD_WIDTH - GUTTER.length;
  return turningPoints.flatMap((move, index) => {
    const { position, node } = game.goTo([]).goTo(move.ply);
    const board = boardLines(position, { orientation: move.color, lastMove: node?.move, depth });
    const decided = move.ply === turningPoint?.ply ? "This decided the game." : "";
    const sentence = [labelOf(move), { text: remark(move) }, { text: decided, style: BOLD }];
    return [
      ...index > 0 ? [[]] : [],
      ...paragraph(sentence, width, [{ text: `[${index + 1}] `, style: BOLD }]),
      [],
      ...room >= LEAST_NOTES_WIDTH
        ? beside(board, notes(move, room))
        : [...board, [], ...notes(move, width)],
    ];
  });
}

export function briefLines(moves: readonly ReviewedMove[], width: number): Line[] {
  const widest = moves.reduce((most, move) => Math.max(most, moveLabel(move).length), 0);
  return moves.flatMap((move) => {
    const label = labelOf(move);
    const lead = [label, { text: " ".repeat(widest + 1 - label.text.length) }];
    return paragraph([{ text: briefly(move) }], width, lead);
  });
}
