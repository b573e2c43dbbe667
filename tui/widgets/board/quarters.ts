// Pixels as block characters, four to a cell.

import type { Line, Span, TerminalColor } from "../../terminal/style.ts";

/** A cell has only two colours, and of more it keeps those of the highest layers. */
interface Pixel {
  readonly color: TerminalColor;
  readonly layer: number;
}

/** Indexed by a bit for each quarter, in reading order. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟";

function cellOf(pixels: readonly Pixel[]): Span {
  const [top, ...lower] = pixels.toSorted((a, b) => b.layer - a.layer);
  const under = lower.find(({ layer }) => layer < top.layer) ??
    lower.find(({ color }) => color !== top.color);
  // Many fonts leave a gap between full blocks, and a background has none.
  if (!under) return { text: " ", style: { fg: top.color, bg: top.color } };
  const isInked = ({ layer, color }: Pixel): boolean =>
    layer === top.layer && (under.layer < layer || color === top.color);
  const bits = pixels.reduce((sum, pixel, quarter) => sum | +isInked(pixel) << quarter, 0);
  return { text: QUARTERS[bits], style: { fg: top.color, bg: under.color } };
}

/** One span for both, if they can share a style. A space has no use for its foreground. */
function joined(left: Span, right: Span): Span | undefined {
  if (left.style?.bg !== right.style?.bg) return undefined;
  const text = left.text + right.text;
  if (left.text.trim() === "") return { text, style: right.style };
  const isAlike = right.text === " " || left.style?.fg === right.style?.fg;
  return isAlike ? { text, style: left.style } : undefined;
}

export function quarterLines(
  columns: number,
  rows: number,
  pixelAt: (x: number, y: number) => Pixel,
): Line[] {
  return Array.from({ length: rows }, (_, row) => {
    const spans: Span[] = [];
    for (let x = 0, y = 2 * row; x < 2 * columns; x += 2) {
      const cell = cellOf([
        pixelAt(x, y),
        pixelAt(x + 1, y),
        pixelAt(x, y + 1),
        pixelAt(x + 1, y + 1),
      ]);
      const both = spans.length > 0 && joined(spans[spans.length - 1], cell);
      if (both) spans[spans.length - 1] = both;
      else spans.push(cell);
    }
    return spans;
  });
}
