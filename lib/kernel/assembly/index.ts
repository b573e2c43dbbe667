// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// What the kernel exports. `../wasm.ts` declares the same list for TypeScript.

import { Board } from "./board";
import { RUN, Run } from "./movetext";

export { attacks } from "./attacks";
export { BOARD_SIZE, MAILBOX } from "./board";
export { castledKing, castlingBlockers, castlingDanger, castlingRook } from "./castling";
export { countFeatures, evaluate, kingHunter, materialLead, phase, scale } from "./evaluate";
export { winsAtLeast } from "./exchange";
export { matchingMoves, origins, pattern, soleMove } from "./match";
export { learnMove, playMoves } from "./movetext";
export { infer, NETWORK } from "./network";
export { COUNTS, WEIGHTS } from "./tally";
export { countLines, skipMovetext, skipTag, skipTags, TEXT, TEXT_SIZE } from "./text";
export { MAX_PERFT_DEPTH, perft } from "./perft";
export { beginSetup, finishSetup, play, putPiece } from "./play";
export {
  attackersOf,
  cannotMate,
  countMoves,
  forcingMoves,
  hasPieces,
  isDead,
  isLegal,
  kingOf,
  legalMoves,
  quietChecks,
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
export const RUN_POSITION = changetype<usize>(RUN) + offsetof<Run>("position");
export const RUN_LAST_MOVE = changetype<usize>(RUN) + offsetof<Run>("lastMove");

/** Memory from here on is the caller's to hand out. */
export const FREE_MEMORY = __heap_base;
