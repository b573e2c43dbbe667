// Numeric annotation glyphs and their symbols.

export const MAX_GLYPH = 255;

/**
 * The first symbol of each is the one that we show. The others are how it is typed, as in SCID, or
 * what Informant's sign becomes outside ChessBase's font. A bare symbol is White's.
 */
const SYMBOLS: ReadonlyMap<number, readonly string[]> = new Map([
  [1, ["!"]],
  [2, ["?"]],
  [3, ["!!", "‼", "!!!"]],
  [4, ["??", "⁇", "???"]],
  [5, ["!?", "⁉"]],
  [6, ["?!", "⁈"]],
  [7, ["□", "◻", "☐", "™"]],
  [10, ["="]],
  [13, ["∞", "~", "~~", "÷"]],
  [14, ["⩲", "+=", "+/=", "²"]],
  [15, ["⩱", "=+", "=/+", "³"]],
  [16, ["±", "+/-"]],
  [17, ["∓", "-/+", "µ", "μ"]],
  [18, ["+-"]],
  [19, ["-+"]],
  [20, ["+--", "++-"]],
  [21, ["--+", "-++"]],
  [22, ["⨀", "⊙", "ʘ", "(.)", "ZZ", "Zz", "zz"]],
  [26, ["○", "◯"]],
  [32, ["⟳", "↻"]],
  [36, ["↑", "|^", "ƒ"]],
  [40, ["→", "->", "‚"]],
  [44, ["=∞", "=/∞", "∞=", "∞/=", "⯹", "=/~", "=~", "~=", "~/=", "©"]],
  [132, ["⇆", "⇄", "<=>", "„"]],
  [138, ["⊕", "⨁", "(+)"]],
  [140, ["∆", "Δ", "△", "/\\"]],
  [141, ["∇", "▽", "\\/"]],
  [142, ["⌓", "≥", ">=", "¹"]],
  [143, ["≤", "<=", "‹"]],
  [145, ["RR"]],
  [146, ["N", "TN"]],
  // SCID's call for a diagram.
  [201, ["D"]],
  [239, ["⇔", "⟺", "<->"]],
  [240, ["⇗", "/^"]],
  [241, ["⊞"]],
  [242, ["⟫", "≫", "»", ">>"]],
  [243, ["⟪", "≪", "«", "<<"]],
  [244, ["✕", "><"]],
  [245, ["⊥", "_|_"]],
  [246, ["⧉", "^^", "BB"]],
  [247, ["◨", "^_", "Bb"]],
  [248, ["◼", "^="]],
  [249, ["⚯", "o.o"]],
  [250, ["⚮", "o..o"]],
  [251, ["⠃", "o/o"]],
  [252, ["♂", "o^"]],
  [254, ["∟", "|_"]],
  [255, ["⅃", "_|"]],
]);

/** Glyphs that share the symbol of another: Black's, other degrees, and other programs' numbers. */
const SHOWN_AS: ReadonlyMap<number, number> = new Map(
  Object.entries({
    7: [8],
    10: [11, 12, 144],
    22: [23],
    26: [24, 25, 27, 28, 29, 238],
    32: [30, 31, 33, 34, 35],
    36: [37, 38, 39],
    40: [41],
    44: [45, 46, 47],
    132: [130, 131, 133, 134, 135],
    138: [136, 137, 139],
    201: [220, 221],
    239: [149],
    240: [150],
    241: [48, 49, 50, 51, 52, 53],
    242: [54, 55, 56, 57, 58, 59],
    243: [60, 61, 62, 63, 64, 65],
    244: [147],
    245: [148],
    246: [151, 152],
    247: [153],
    248: [154],
  }).flatMap(([shown, codes]) => codes.map((code) => [code, Number(shown)])),
);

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
  return SYMBOLS.get(SHOWN_AS.get(code) ?? code)?.[0] ?? `$${code}`;
}

/** These have no ASCII spelling that could be told from other PGN, so they are shown but not read. */
const SHOWN_IN_ASCII: Readonly<Record<number, string>> = { 7: "[]", 26: "()", 32: "@", 241: "[+]" };

/** A glyph's symbol as it is typed, or `$n` if it has none. */
function makeAsciiGlyph(code: number): string {
  const shown = SHOWN_AS.get(code) ?? code;
  return SYMBOLS.get(shown)?.find((symbol) => /^[ -~]+$/.test(symbol)) ?? SHOWN_IN_ASCII[shown] ??
    `$${code}`;
}

/** Writes `⌓ Nf3!? ±`: a glyph that judges the move touches it, and others stand apart. */
export function attachGlyphs(
  move: string,
  glyphs: readonly number[] = [],
  spell: (code: number) => string = makeGlyph,
): string {
  if (glyphs.length === 0) return move;
  const judgements = glyphs.filter(isMoveGlyph).map(spell).join(" ");
  // Glyph 0 is the standard's way to say nothing.
  const others = glyphs.filter((code) => code > 0 && !isMoveGlyph(code) && !isPrefixGlyph(code));
  return [...glyphs.filter(isPrefixGlyph).map(spell), move + judgements, ...others.map(spell)]
    .join(" ");
}

/** Few terminal fonts have these symbols. */
const RARE_SYMBOLS = "⩲⩱⧉◨◼⚯⚮⠃⅃";

function spellGlyph(code: number): string {
  const symbol = makeGlyph(code);
  return RARE_SYMBOLS.includes(symbol) ? makeAsciiGlyph(code) : symbol;
}

/** Writes a move with the signs of its glyphs and, if it has one, the mark of a review. */
export function moveWithGlyphs(
  { san, mark, glyphs }: {
    readonly san: string;
    readonly mark?: string;
    readonly glyphs?: readonly number[];
  },
  ascii = false,
): string {
  const shown = mark ? glyphs?.filter((code) => !isMoveGlyph(code)) : glyphs;
  return attachGlyphs(san + (mark ?? ""), shown, ascii ? makeAsciiGlyph : spellGlyph);
}

/** Whether a glyph judges the move (`!`, `?`, ... `?!`), and so is set directly after it. */
export function isMoveGlyph(code: number): boolean {
  return code >= 1 && code <= 6;
}

/** Whether a move is marked `?` or `??`. */
export function isMistake({ glyphs }: { readonly glyphs: readonly number[] }): boolean {
  return glyphs.includes(2) || glyphs.includes(4);
}

/** Whether a glyph, such as "better is" or "with the idea", is set before its move. */
export function isPrefixGlyph(code: number): boolean {
  return code >= 140 && code <= 145;
}
