// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// What the kernel exports. `../wasm.ts` declares the same list for TypeScript.

import { Board } from "./board";
import { MoveRun, RUN } from "./movetext";
import { PlainGame } from "./plain/game";

export { attacks } from "./attacks";
export { BOARD_SIZE, MAILBOX } from "./board";
export { castledKing, castlingBlockers, castlingDanger, castlingRook } from "./castling";
export { countMoves } from "./count";
export { isDraw, recordPly, recordRoot, ROOT_KEY } from "./draws";
export { countFeatures, COUNTS, materialLead, phase, scaleFactor } from "./evaluate";
export { seeGe } from "./exchange";
export { matchingMoves, origins, pattern, soleMove } from "./match";
export { learnMove, playMoves } from "./movetext";
export { checkGame, GAME, SPLIT_GAMES, splitGames, writeGame } from "./plain/game";
export { OUTPUT } from "./plain/write/lines";
export {
  countLines,
  skipMovetext,
  skipTag,
  skipTags,
  skipToGameSign,
  TEXT,
  TEXT_SIZE,
} from "./text";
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

// Only the kernel calls these. `../build.ts` finds them by name, to keep them from being inlined.
export { playAnyMove } from "./plain/moves";
export { listTags } from "./plain/tags";
export { readNewWord } from "./plain/words";
export { findMovers, isMate } from "./plain/write/moves";
export { packWord } from "./text";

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
export const RUN_POSITION = changetype<usize>(RUN) + offsetof<MoveRun>("position");
export const RUN_LAST_MOVE = changetype<usize>(RUN) + offsetof<MoveRun>("lastMove");
export const GAME_SIZE = offsetof<PlainGame>();
export const GAME_START = offsetof<PlainGame>("start");
export const GAME_CLOSED_AT = offsetof<PlainGame>("closedAt");
export const GAME_PLIES = offsetof<PlainGame>("plies");
export const GAME_RESULT = offsetof<PlainGame>("result");
export const GAME_LINES = offsetof<PlainGame>("lines");

/** The caller may allocate the memory from this address on. */
export const FREE_MEMORY = __heap_base;
