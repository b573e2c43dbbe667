// Who is winning, as a bar beside the board. Each side's share grows from its own end.

import { type Color, opponentOf } from "../../lib/core/types.ts";
import type { ColorDepth, Line, Span, TerminalColor } from "../terminal/style.ts";

const WIDTH = 2;
const EIGHTHS = " ▁▂▃▄▅▆▇█";

/** Neither is the colour of a terminal's background, so both ends of the bar show on any. */
const GREYS: Record<Color, TerminalColor> = { white: [218, 218, 218], black: [78, 78, 78] };
const SIXTEEN: Record<Color, TerminalColor> = { white: "white", black: "brightBlack" };

function shaded(eighths: number, lower: Color, depth: ColorDepth): Span {
  const colors = depth === "16" ? SIXTEEN : GREYS;
  const [fg, bg] = [colors[lower], colors[opponentOf(lower)]];
  // Many fonts leave a gap between full blocks, and a background has none.
  if (eighths === 8) return { text: " ".repeat(WIDTH), style: { bg: fg } };
  return { text: EIGHTHS[eighths].repeat(WIDTH), style: { fg, bg } };
}

/** Without colour, the share of the side at the bottom is solid. */
function bare(eighths: number): Span {
  return { text: (eighths === 0 ? "░" : EIGHTHS[eighths]).repeat(WIDTH) };
}

/** Two columns wide. `whiteChances` runs from 0 to 100, and only those two fill the bar. */
export function evaluationBar(
  whiteChances: number,
  rows: number,
  orientation: Color,
  depth: ColorDepth,
): Line[] {
  const chances = orientation === "white" ? whiteChances : 100 - whiteChances;
  const sliver = chances > 0 && chances < 100 ? 1 : 0;
  const filled = Math.min(
    Math.max(Math.round(chances / 100 * rows * 8), sliver),
    rows * 8 - sliver,
  );
  return Array.from({ length: rows }, (_, row) => {
    const eighths = Math.min(Math.max(filled - (rows - 1 - row) * 8, 0), 8);
    return [depth === "none" ? bare(eighths) : shaded(eighths, orientation, depth)];
  });
}
