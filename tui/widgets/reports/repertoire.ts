// The parts that the reports on repertoires share.

import { measureRepertoire, type NamedRepertoire } from "../../../lib/app/repertoires/resolve.ts";
import { counted } from "../../../lib/core/format.ts";
import { sideName } from "../../../lib/core/types.ts";
import { streamColumns } from "../../terminal/page.ts";
import { BOLD, DIM, type Line, type Span } from "../../terminal/style.ts";
import { wrapSpans } from "../prose.ts";

/** Wraps text so that it hangs from a lead. In a pipe it stays on one line, for `grep`. */
export function hangingLines(
  lead: Line | Span | string,
  ...spans: readonly (Span | string)[]
): Line[] {
  const asSpan = (part: Span | string): Span => typeof part === "string" ? { text: part } : part;
  const width = streamColumns() ?? Number.MAX_SAFE_INTEGER;
  return wrapSpans(spans.map(asSpan), width, [lead].flat().map(asSpan));
}

export const bold = (text: string): Span => ({ text, style: BOLD });
export const dim = (text: string): Span => ({ text, style: DIM });

export function repertoireHeading({ name, repertoire }: NamedRepertoire): Line {
  const size = counted(measureRepertoire(repertoire).moves, "move");
  return [bold(name), dim(`  ${size} for ${sideName(repertoire.color)}`)];
}

/** Joins items as in `a, b or c`. */
export function joinWithOr(items: readonly string[]): string {
  return [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(" or ");
}
