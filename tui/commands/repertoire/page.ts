// What the reports of these commands have in common.

import { counted } from "../../../lib/core/text.ts";
import { sideName } from "../../../lib/core/types.ts";
import type { NamedRepertoire } from "../../../lib/host/repertoire_choice.ts";
import type { Repertoire } from "../../../lib/repertoire/repertoire.ts";
import { columnsOf } from "../../terminal/page.ts";
import { BOLD, DIM, type Line, type Span } from "../../terminal/style.ts";
import { paragraph } from "../../widgets/review/text.ts";

/** Text that hangs from a lead. In a pipe it stays on one line, where `grep` can find it. */
export function hanging(lead: Line | Span | string, ...spans: readonly (Span | string)[]): Line[] {
  const asSpan = (part: Span | string): Span => typeof part === "string" ? { text: part } : part;
  const width = columnsOf() ?? Number.MAX_SAFE_INTEGER;
  return paragraph(spans.map(asSpan), width, [lead].flat().map(asSpan));
}

export const bold = (text: string): Span => ({ text, style: BOLD });
export const dim = (text: string): Span => ({ text, style: DIM });

export interface Size {
  readonly positions: number;
  /** The owner's. */
  readonly moves: number;
}

export function sizeOf(repertoire: Repertoire): Size {
  const stops = [...repertoire.stops()];
  const own = stops.filter(({ position }) => position.turn === repertoire.color);
  return { positions: stops.length, moves: own.reduce((sum, { moves }) => sum + moves.length, 0) };
}

export function heading({ name, repertoire }: NamedRepertoire): Line {
  const size = counted(sizeOf(repertoire).moves, "move");
  return [bold(name), dim(`  ${size} for ${sideName(repertoire.color)}`)];
}

/** `a, b or c` */
export function either(items: readonly string[]): string {
  return [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(" or ");
}
