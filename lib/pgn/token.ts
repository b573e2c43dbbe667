/** The kinds of token in PGN. */
export const Token = {
  End: 0,
  Move: 1,
  NullMove: 2,
  MoveNumber: 3,
  Glyph: 4,
  Result: 5,
  Comment: 6,
  /** A comment that is never closed. It runs to the next game's tags. */
  OpenComment: 7,
  StartVariation: 8,
  EndVariation: 9,
  Tag: 10,
  /** Carries no meaning: unusual white space, stray dots, `e.p.`. */
  Filler: 11,
  Unknown: 12,
} as const;

export type Token = typeof Token[keyof typeof Token];
