// What the evaluation counts. Each constant is the first of a run of features, and the next
// constant gives the run's length. Both compilers read this file, so it holds constants only. Ranks
// are counted from a side's own first rank, as 0 to 7.

/** By role, pawn to queen. */
export const MATERIAL = 0;
/** By role and square, with the files reversed if the side's king is on the queenside. */
export const PLACEMENT = MATERIAL + 5;
export const KING_PLACEMENT = PLACEMENT + 5 * 64;
/** By rank: the distance from a passed pawn's next square to its own king, and to the other. */
export const ESCORT = KING_PLACEMENT + 64;
export const PURSUIT = ESCORT + 8;
/** Against a king with no pawns or major pieces: how far out it is, and how near our king. */
export const CORNERING = PURSUIT + 8;
export const BISHOP_PAIR = CORNERING + 2;
/** Own pawns on a bishop's colour. */
export const BISHOP_PAWNS = BISHOP_PAIR + 1;
/** A knight or bishop that a pawn guards and no pawn can drive off. */
export const OUTPOST = BISHOP_PAWNS + 1;
/** An isolated pawn that an enemy pawn opposes on its file, and one that none does. */
export const ISOLATED = OUTPOST + 2;
export const DOUBLED = ISOLATED + 2;
/** By rank: guarded by a pawn, and beside one. */
export const GUARDED = DOUBLED + 1;
export const ABREAST = GUARDED + 8;
/** By rank: any passed pawn, one that is blocked, and one whose next square is safe. */
export const PASSED = ABREAST + 8;
export const PASSED_BLOCKED = PASSED + 8;
export const PASSED_FREE = PASSED_BLOCKED + 8;
/** A passed pawn that the king cannot catch, when the other side has no piece. */
export const UNSTOPPABLE = PASSED_FREE + 8;
/** A rook on an open file, and on a half-open one. */
export const ROOK_FILE = UNSTOPPABLE + 1;
/** By role, knight to queen, and by the number of squares. */
export const MOBILITY = ROOK_FILE + 2;
export const MOBILITY_STEPS = 28;
/** Attacks around the other king: by the number of attackers, up to four, and their role. */
export const KING_ATTACK = MOBILITY + 4 * MOBILITY_STEPS;
/** Squares beside that king which we attack and only it defends: without a queen, and with one. */
export const WEAK_SQUARES = KING_ATTACK + 4 * 4;
/** By role, without a queen and with one. */
export const SAFE_CHECK = WEAK_SQUARES + 2;
/** On the king's file and on its neighbours: the rank of the nearest own pawn, and enemy pawn. */
export const SHIELD = SAFE_CHECK + 2 * 4;
export const STORM = SHIELD + 2 * 8;
/** On or beside the king's file: no own pawn ahead, and no pawn at all. */
export const KING_FILE = STORM + 2 * 8;
/**
 * By whether it is our turn: pawn on piece, minor on major, rook on queen, and undefended pieces.
 */
export const THREAT = KING_FILE + 2;
export const TEMPO = THREAT + 2 * 4;
export const FEATURES = TEMPO + 1;

/** The phase with all pieces on the board. It is 0 with none. */
export const FULL_PHASE = 24;
/** The scale of an endgame that is no more drawish than most. */
export const FULL_SCALE = 64;
