// The letters and digits of the coordinates as pen strokes, so that a diagram needs no font.

import { element } from "./markup.ts";

/** Each is about 8 wide and 14 high, around the origin, with its baseline at y = 7. */
const STROKES: Readonly<Record<string, string>> = {
  a: "M4-2V7M4 2.5a4.2 4.5 0 0 0-8.4 0a4.2 4.5 0 0 0 8.4 0",
  b: "M-4-7V7M-4 2.5a4.2 4.5 0 0 0 8.4 0a4.2 4.5 0 0 0-8.4 0",
  c: "M3.5-.7a4.4 4.5 0 1 0 0 6.4",
  d: "M4-7V7M4 2.5a4.2 4.5 0 0 0-8.4 0a4.2 4.5 0 0 0 8.4 0",
  e: "M-4.2 2.3h8.4a4.25 4.5 0 1 0-1.1 3.3",
  f: "M3.5-6.8Q-1-8-1-3V7M-3.5-1.5H3",
  g: "M4-2V7.5C4 12-1 12.2-3.3 10.2M4 2.3a4.2 4.3 0 0 0-8.4 0a4.2 4.3 0 0 0 8.4 0",
  h: "M-4-7V7M-4 2C-4-3.2 4-3.4 4 1.5V7",
  1: "M-3-4L1-7V7",
  2: "M-4-4C-3-8.2 4-8.2 4-3.2C4 0-1 3-4 7H4.3",
  3: "M-3.7-5.2C-1-8.7 4-7 3.5-3.3Q3-.5-.7-.4Q4.2-.3 4.2 3.3C4 7.5-2 8.3-4.2 5",
  4: "M2.3 7V-7L-4.7 3.3H4.7",
  5: "M3.5-7H-2.7L-3.5-.7C0-3 4.2-1.2 4.2 2.5C4.2 7.5-2 8.3-4.2 5.2",
  6: "M2-7Q-4.2-3.5-4.2 2.8a4.2 4.2 0 0 0 8.4 0a4.2 4.2 0 0 0-8.4 0",
  7: "M-4.2-7H4.2L-1.5 7",
  8: "M0-.7a3.5 3.15 0 0 0 0-6.3a3.5 3.15 0 0 0 0 6.3a4.2 3.85 0 0 0 0 7.7a4.2 3.85 0 0 0 0-7.7",
};

/** A file's letter or a rank's digit, centred on x, y. */
export function drawCharacter(character: string, x: number, y: number): string {
  return element("path", { transform: `translate(${x} ${y}) scale(1.2)`, d: STROKES[character] });
}
