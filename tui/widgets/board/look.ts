// How the user likes a board to look.

export const THEMES = ["wood", "green", "slate", "colour-blind"] as const;

/** `drawn` falls back to glyphs where there is no room or no colour. `letters` is ASCII. */
export const PIECE_SETS = ["drawn", "glyphs", "letters"] as const;

export interface Look {
  readonly theme: typeof THEMES[number];
  readonly pieces: typeof PIECE_SETS[number];
  readonly coordinates: boolean;
}

export const DEFAULT_LOOK: Look = { theme: "wood", pieces: "drawn", coordinates: true };
