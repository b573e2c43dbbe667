// Bars that show a share: the evaluation bar beside the board, and the progress bar.

import { clamp } from "../../lib/core/numbers.ts";
import { type Color, opponentOf } from "../../lib/core/types.ts";
import type { ColorDepth, Line, Span, TerminalColor } from "../terminal/style.ts";

const EVALUATION_BAR_WIDTH = 2;
const EIGHTHS = " ▁▂▃▄▅▆▇█";

/** Neither grey is a terminal's usual background, so both ends of the bar show on any. */
const GREYS: Record<Color, TerminalColor> = { white: [218, 218, 218], black: [78, 78, 78] };
const NAMED_GREYS: Partial<Record<ColorDepth, typeof GREYS>> = {
  "16": { white: "white", black: "brightBlack" },
  "8": { white: "white", black: "blue" },
};

function sideColor(side: Color, depth: ColorDepth): TerminalColor {
  return (NAMED_GREYS[depth] ?? GREYS)[side];
}

/** Without colour, the share of the side at the bottom is solid. */
function barCell(eighths: number, lower: Color, depth: ColorDepth): Span {
  if (depth === "none") {
    return { text: (eighths === 0 ? "░" : EIGHTHS[eighths]).repeat(EVALUATION_BAR_WIDTH) };
  }
  const [fg, bg] = [sideColor(lower, depth), sideColor(opponentOf(lower), depth)];
  // Many fonts leave a gap between full blocks, and a background has none.
  if (eighths === 8) return { text: " ".repeat(EVALUATION_BAR_WIDTH), style: { bg: fg } };
  return { text: EIGHTHS[eighths].repeat(EVALUATION_BAR_WIDTH), style: { fg, bg } };
}

/**
 * Draws who is winning, with each side's share growing from its own end. `whiteChances` runs from 0
 * to 100, and only those two values fill the bar. A board with an odd number of rows begins and
 * ends in the middle of a row, and the bar then does too.
 */
export function evaluationBar(
  whiteChances: number,
  rows: number,
  orientation: Color,
  depth: ColorDepth,
): Line[] {
  const share = (orientation === "white" ? whiteChances : 100 - whiteChances) / 100;
  const halves = rows % 2;
  const whole = rows - 2 * halves;
  const sliver = share > 0 && share < 1 ? 1 : 0;
  const level = Math.round(share * (rows - halves) * 8) - 4 * halves;
  const filled = clamp(level, sliver, 8 * whole - sliver);
  const lines = Array.from(
    { length: whole },
    (_, row) => [barCell(clamp(filled - (whole - 1 - row) * 8, 0, 8), orientation, depth)],
  );
  const end = (half: string, isFilled: boolean): Line => {
    const fg = sideColor(isFilled ? orientation : opponentOf(orientation), depth);
    return [{
      text: (depth === "none" && !isFilled ? " " : half).repeat(EVALUATION_BAR_WIDTH),
      style: { fg },
    }];
  };
  return halves ? [end("▄", share >= 1), ...lines, end("▀", share > 0)].slice(0, rows) : lines;
}

/** `share` runs from 0 to 1. The two parts differ in their characters, so colour is not needed. */
export function progressBar(share: number, width: number): Line {
  const filled = Math.floor(clamp(share, 0, 1) * width);
  return [
    { text: "▇".repeat(filled), style: { fg: "cyan" } },
    { text: "▁".repeat(width - filled), style: { dim: true } },
  ];
}
