// Numeric annotation glyphs and their symbols.

export const MAX_GLYPH = 255;

/** The first symbol of each is the one that we show. Where sides differ, a bare symbol is White's. */
const SYMBOLS: ReadonlyMap<number, readonly string[]> = new Map([
  [1, ["!"]],
  [2, ["?"]],
  [3, ["!!", "‼", "!!!"]],
  [4, ["??", "⁇", "???"]],
  [5, ["!?", "⁉"]],
  [6, ["?!", "⁈"]],
  [7, ["□"]],
  [10, ["="]],
  [13, ["∞", "~"]],
  [14, ["⩲", "+=", "+/="]],
  [15, ["⩱", "=+", "=/+"]],
  [16, ["±", "+/-"]],
  [17, ["∓", "-/+"]],
  [18, ["+-"]],
  [19, ["-+"]],
  [20, ["+--", "++-"]],
  [21, ["--+", "-++"]],
  [22, ["⨀"]],
  [32, ["⟳"]],
  [36, ["↑"]],
  [40, ["→"]],
  [44, ["=∞", "=/∞", "=/~"]],
  [132, ["⇆", "⇄"]],
  [138, ["⊕"]],
  [140, ["∆", "Δ"]],
  [142, ["⌓"]],
  [146, ["N", "TN"]],
  // SCID's call for a diagram.
  [201, ["D"]],
]);

/** Each of these glyphs says of Black what the one before it says of White. */
const BLACK_TWINS = [23, 33, 37, 41, 45, 133, 139];

const CODES = new Map([...SYMBOLS].flatMap(([code, all]) => all.map((symbol) => [symbol, code])));

/** The symbols, longest first, so that a reader can take the first that fits. */
export const GLYPH_SYMBOLS: readonly string[] = [...CODES.keys()].sort((a, b) =>
  b.length - a.length
);

/** The number of a glyph written as `$14` or as a symbol such as `!?` or `+=`, if it is one. */
export function parseGlyph(text: string): number | undefined {
  if (!/^\$\d+$/.test(text)) return CODES.get(text);
  const code = Number(text.slice(1));
  return code <= MAX_GLYPH ? code : undefined;
}

/** A glyph's symbol, or `$n` if it has none. */
export function makeGlyph(code: number): string {
  return SYMBOLS.get(BLACK_TWINS.includes(code) ? code - 1 : code)?.[0] ?? `$${code}`;
}

/** Whether a glyph judges the move (`!`, `?`, ... `?!`), and so is set directly after it. */
export function isMoveGlyph(code: number): boolean {
  return code >= 1 && code <= 6;
}
