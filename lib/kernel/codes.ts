// The integer codes that the kernel and its callers agree on. Both compilers read this file, so it
// holds constants only. Squares count from a1 = 0 along the ranks to h8 = 63.

export const WHITE = 0;
export const BLACK = 1;

export const NO_ROLE = 0;
export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;

/** A piece is its role, with its colour in the bit above. */
export const NO_PIECE = 0;
export const ROLE_MASK = 7;
export const COLOR_SHIFT = 3;

export const NO_SQUARE = 64;
export const SQUARE_MASK = 63;

/** A move is origin, target and promotion role. Castling is the king taking its own rook. */
export const TARGET_SHIFT = 6;
export const PROMOTION_SHIFT = 12;
export const NULL_MOVE = 0;
export const NO_MOVE = -1;

/** More than any position allows, even one with a board full of queens. */
export const MAX_MOVES = 512;

/** The longest line that a search follows. */
export const MAX_PLY = 128;

/** Stands for a file or rank that a move's text leaves open. */
export const ANY_LINE = 8;

export const NO_WING = -1;
export const QUEENSIDE = 0;
export const KINGSIDE = 1;

/** From this address on, the kernel's memory belongs to the module for PGN. */
export const PGN_MEMORY = 1 << 21;
