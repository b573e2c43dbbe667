// The row in which a move is entered.

import { completions } from "../../../lib/rules/typed_moves.ts";
import type { Position } from "../../../lib/rules/position.ts";
import type { Line, Span } from "../../terminal/style.ts";
import { fieldLines, fieldOf } from "./field.ts";
import type { MoveEntry } from "./move_entry.ts";
import { PROMOTION_PANE, PROMOTIONS } from "./pointing.ts";

interface Prompt {
  readonly line: Line;
  /** Of the terminal's cursor, if it is shown. */
  readonly column?: number;
}

export const MARK: Span = { text: "> ", style: { fg: "cyan", bold: true } };
const INVITATION = "type a move, click a piece, or press Space for a cursor";

const dim = (text: string): Span => ({ text, style: { dim: true } });

function promotionLine({ promoting }: MoveEntry): Line {
  const choices = Object.entries(PROMOTIONS).map(([letter, role]): Span => {
    const inverse = role === promoting?.promotion;
    const [open, close] = inverse ? "[]" : "  ";
    const text = `${open}${letter.toUpperCase()} ${role}${close}`;
    return { text, style: { inverse }, target: { pane: PROMOTION_PANE, item: letter } };
  });
  return [MARK, { text: "Promote to ", style: { bold: true } }, ...choices];
}

export function promptOf(entry: MoveEntry, position: Position, width: number): Prompt {
  const { typed, cursor, selected, promoting, refusal } = entry;
  if (promoting) return { line: promotionLine(entry) };
  if (refusal) return { line: [MARK, { text: refusal, style: { fg: "red" } }] };
  if (!typed && cursor) {
    const deed = selected ? `moves from ${selected}` : "picks up";
    return { line: [MARK, { text: cursor }, dim(`  arrows move, Space ${deed}, Esc leaves`)] };
  }
  const { lines: [text], column } = fieldLines(fieldOf(typed), width - MARK.text.length);
  const offered = completions(position, typed).join("  ");
  const aside = typed ? offered && `   ${offered}` : selected ? `${selected} to…` : INVITATION;
  return { line: [MARK, ...text, dim(aside)], column: MARK.text.length + column };
}
