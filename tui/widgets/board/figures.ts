// The marks of a drawn board, each as the points that it covers. A point is measured in squares
// from the middle of one, and `pixel` is the height of a pixel, which is the thinnest line.

import type { Stroke } from "./tiles.ts";

export type Figure = (x: number, y: number) => boolean;

export function dot(pixel: number): Figure {
  const radius = Math.round(0.17 / pixel) * pixel;
  return (x, y) => Math.hypot(x, y) < radius;
}

export const corners: Figure = (x, y) => Math.abs(x) + Math.abs(y) > 0.69;

export function ring(pixel: number): Figure {
  return (x, y) => Math.hypot(x, y) < 0.52 && Math.hypot(x, y) > 0.5 - pixel;
}

export function frame(pixel: number): Figure {
  return (x, y) => Math.max(Math.abs(x), Math.abs(y)) > 0.5 - pixel;
}

/** A coarse head must be longer to look like one. */
const HEAD_LENGTH = { fine: 0.44, coarse: 0.6 };
const HEAD_SLOPE = 0.72;
/** How far an arrow keeps from the middle of a square, so as not to hide the piece there. */
const CLEARANCE = 0.24;
const OVERSHOOT = 0.16;

export function arrow(stroke: Stroke, pixel: number): Figure {
  const { from: [x0, y0], to: [x1, y1], meetsPiece } = stroke;
  const reach = meetsPiece ? -CLEARANCE : OVERSHOOT;
  const length = Math.hypot(x1 - x0, y1 - y0);
  const [alongX, alongY] = [(x1 - x0) / length, (y1 - y0) / length];
  // A square's middle lies between two rows of pixels, so a thin shaft is moved onto one of them.
  const isThin = pixel > 0.11;
  const [halfWidth, lift] = isThin ? [pixel * 0.6, y0 === y1 ? pixel / 2 : 0] : [0.095, 0];
  const head = HEAD_LENGTH[isThin ? "coarse" : "fine"];
  return (x, y) => {
    const [toX, toY] = [x1 - x, y1 - y - lift];
    const behindTip = toX * alongX + toY * alongY + reach;
    const aside = Math.abs(toX * alongY - toY * alongX);
    if (behindTip < head) return aside < behindTip * HEAD_SLOPE;
    return behindTip < length + reach - CLEARANCE && aside < halfWidth;
  };
}
