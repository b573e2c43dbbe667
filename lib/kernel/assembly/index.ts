// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// What the kernel exports. `../wasm.ts` declares the same list for TypeScript.

import { Board } from "./board";

export { attacks } from "./attacks";
export { BOARD_SIZE, MAILBOX } from "./board";
export { castledKing, castlingBlockers, castlingDanger, castlingRook } from "./castling";
export { countMoves } from "./count";
export { isDraw, recordPly, recordRoot, ROOT_KEY } from "./draws";
export { countFeatures, COUNTS, materialLead, phase, scaleFactor } from "./evaluate";
export { seeGe } from "./exchange";
export { matchingMoves, origins, pattern, soleMove } from "./match";
export { MAX_PERFT_DEPTH, perft } from "./perft";
export { beginSetup, finishSetup, play, putPiece } from "./play";
export {
  attackersOf,
  cannotMate,
  isLegal,
  kingOf,
  legalMoves,
  noisyMoves,
  quietMoves,
  reach,
} from "./queries";

export const SIDES = offsetof<Board>("white");
export const ROLES = offsetof<Board>("pawns");
export const CASTLING_ROOKS = offsetof<Board>("castlingRooks");
export const CHECKERS = offsetof<Board>("checkers");
export const KEY = offsetof<Board>("key");
export const TURN = offsetof<Board>("turn");
export const EN_PASSANT = offsetof<Board>("enPassant");
export const PASSED_SQUARE = offsetof<Board>("passedSquare");
export const HALFMOVES = offsetof<Board>("halfmoves");
export const FULLMOVES = offsetof<Board>("fullmoves");

/** The caller may allocate the memory from this address on. */
export const FREE_MEMORY = __heap_base;
