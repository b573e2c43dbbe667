// The pieces and the coordinates, drawn for Tabiya as paths so that a diagram needs no font.

import type { Color, Piece, Role } from "../core/types.ts";
import { element } from "./markup.ts";

interface Drawing {
  /** Closed shapes, from the back to the front. */
  readonly body: readonly string[];
  /** Lines in the colour that stands out from the body. */
  readonly lines: string;
}

const OUTLINE = "#1d1a17";
const PAINTS: Readonly<Record<Color, { body: string; lines: string }>> = {
  white: { body: "#fffdf7", lines: OUTLINE },
  black: { body: "#38332f", lines: "#cfc7ba" },
};

function ball(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 0 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0z`;
}

/** A band with round ends, across the middle of the square. */
function collar(top: number, width: number): string {
  return `M${50 - width / 2} ${top}h${width}a3.5 3.5 0 0 1 0 7h${-width}a3.5 3.5 0 0 1 0-7z`;
}

function plinth(width: number): string {
  return `M${50 - width / 2} 88v-3q0-7 7-7h${width - 14}q7 0 7 7v3z`;
}

/** Each piece fills one square, and stands on the line y = 88. */
const DRAWINGS: Readonly<Record<Role, Drawing>> = {
  pawn: {
    body: [
      "M41 51C41 63 38 71 32 78H68C62 71 59 63 59 51z",
      ball(50, 32, 13.5),
      collar(44, 26),
      plinth(50),
    ],
    lines: "M41 51H59M35 78H65",
  },
  knight: {
    body: [
      "M46 23L52 10L59 24z",
      "M31 78C31 66 45 62 48 48C44 52 39 52 36 53C32 55 31 60 26 60C21 59 15 55 16 49" +
      "C20 43 26 36 28 30C30 26 33 24 36 22L37 10L47 19C69 18 81 42 71 78z",
      plinth(56),
    ],
    lines: `M54 27C66 33 70 50 66 69M48 48Q51 45 51 40M22 50l1-1M34 78H68${ball(36, 34, 1.2)}`,
  },
  bishop: {
    body: [
      "M42 65C42 71 39 75 33 78H67C61 75 58 71 58 65z",
      "M50 19C39 27 32 36 32 45C32 52 36 56 40 59H60C64 56 68 52 68 45C68 36 61 27 50 19z",
      ball(50, 15, 4.5),
      collar(59, 26),
      plinth(54),
    ],
    lines: "M58 32L49 45M41 59H59M42 66H58M36 78H64",
  },
  rook: {
    body: [
      "M36 39L33 71H67L64 39z",
      "M27 17h11v8h6.5v-8h11v8H62v-8h11v15l-8 8H35l-8-8z",
      collar(71, 38),
      plinth(56),
    ],
    lines: "M38 40H62M36 71H64M33 78H67",
  },
  queen: {
    body: [
      "M31 71L16 33L33 51L31 22L44 47L50 17L56 47L69 22L67 51L84 33L69 71z",
      [[15, 30], [31, 19], [50, 14], [69, 19], [85, 30]].map(([x, y]) => ball(x, y, 4.5)).join(""),
      collar(71, 40),
      plinth(58),
    ],
    lines: "M34 63Q50 58 66 63M34 71H66M32 78H68",
  },
  king: {
    body: [
      "M47 7h6v6h6v6h-6v12h-6V19h-6v-6h6z",
      "M31 71C29 62 16 56 16 44C16 31 34 29 50 42C66 29 84 31 84 44C84 56 71 62 69 71z",
      "M50 28C57 28 60 33 60 39C60 47 54 52 50 60C46 52 40 47 40 39C40 33 43 28 50 28z",
      collar(71, 40),
      plinth(58),
    ],
    lines:
      "M50 34V53M41 43C31 33 21 37 22 45M59 43C69 33 79 37 78 45M33 64Q50 57 67 64M34 71H66M32 78H68",
  },
};

/** A piece on the square whose top left corner is at x, y. */
export function drawPiece({ color, role }: Piece, x: number, y: number): string {
  const { body, lines } = DRAWINGS[role];
  const paint = PAINTS[color];
  return element(
    "g",
    { transform: `translate(${x} ${y})`, fill: paint.body, stroke: OUTLINE, "stroke-width": 3 },
    ...body.map((d) => element("path", { d })),
    element("path", { d: lines, fill: "none", stroke: paint.lines, "stroke-width": 2.4 }),
  );
}

/** Each character is a pen stroke about 8 wide and 14 high, with its baseline at y = 7. */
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
