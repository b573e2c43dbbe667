// What is drawn on a board besides its pieces: highlights, circles and arrows.

import { ChessError, quote } from "../core/error.ts";
import type { Brush } from "../game/comment.ts";
import { element, SQUARE_SIZE } from "./markup.ts";

/** The top left corner of a square. */
export interface Corner {
  readonly x: number;
  readonly y: number;
}

const INKS: Readonly<Record<Brush, string>> = {
  green: "#1f7a33",
  red: "#c42b25",
  yellow: "#e89a00",
  blue: "#1f5fc4",
};
const INK_OPACITY = 0.78;
const LAST_MOVE = { fill: "#c3d117", opacity: 0.45 };
const CHECK = "#e8241b";

const HALF = SQUARE_SIZE / 2;
const RING = { radius: 45, width: 7 };
/** An arrow starts `gap` from the middle of its square, to leave the piece there in view. */
const ARROW = { gap: 28, halfShaft: 7.5, halfHead: 22, headLength: 36 };

function inkOf(brush: Brush): string {
  if (Object.hasOwn(INKS, brush)) return INKS[brush];
  const message = `${quote(String(brush))} is not one of ${Object.keys(INKS).join(", ")}`;
  throw new ChessError("invalid-argument", message);
}

const rounded = (value: number): number => Math.round(value * 100) / 100;

export function drawLastMove({ x, y }: Corner): string {
  return element("rect", { x, y, width: SQUARE_SIZE, height: SQUARE_SIZE, ...LAST_MOVE });
}

/** A glow. Several diagrams in one page may share its id, as they define it alike. */
export function drawCheck({ x, y }: Corner): string {
  const stops = [[0.35, 1], [1, 0]].map(([offset, opacity]) =>
    element("stop", { offset, "stop-color": CHECK, "stop-opacity": opacity })
  );
  const fill = "url(#tabiya-check)";
  return element("radialGradient", { id: "tabiya-check", r: 0.68 }, ...stops) +
    element("rect", { x, y, width: SQUARE_SIZE, height: SQUARE_SIZE, fill });
}

export function drawCircle({ x, y }: Corner, brush: Brush): string {
  return element("circle", {
    cx: x + HALF,
    cy: y + HALF,
    r: RING.radius,
    fill: "none",
    stroke: inkOf(brush),
    "stroke-width": RING.width,
    opacity: INK_OPACITY,
  });
}

/** An arrow that goes nowhere is a circle. */
export function drawArrow(from: Corner, to: Corner, brush: Brush): string {
  const length = rounded(Math.hypot(to.x - from.x, to.y - from.y));
  if (length === 0) return drawCircle(from, brush);
  const angle = rounded(Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI);
  const { gap, halfShaft, halfHead, headLength } = ARROW;
  const neck = rounded(length - headLength);
  return element("path", {
    transform: `translate(${from.x + HALF} ${from.y + HALF}) rotate(${angle})`,
    d: `M${gap} ${-halfShaft}H${neck}V${-halfHead}L${length} 0L${neck} ${halfHead}V${halfShaft}H${gap}z`,
    fill: inkOf(brush),
    opacity: INK_OPACITY,
  });
}
