// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// What the kernel's module for PGN exports. `../text.ts` declares the same list for TypeScript.

import { MoveRun, RUN } from "./movetext";
import { PlainGame } from "./plain/game";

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

// Only the kernel calls these. `../build.ts` finds them by name, to keep them from being inlined.
export { playAnyMove } from "./plain/moves";
export { listTags } from "./plain/tags";
export { readNewWord } from "./plain/words";
export { findMovers, isMate } from "./plain/write/moves";
export { finishSetup } from "./play";
export { packWord } from "./text";

export const RUN_POSITION = changetype<usize>(RUN) + offsetof<MoveRun>("position");
export const RUN_LAST_MOVE = changetype<usize>(RUN) + offsetof<MoveRun>("lastMove");
export const GAME_SIZE = offsetof<PlainGame>();
export const GAME_START = offsetof<PlainGame>("start");
export const GAME_CLOSED_AT = offsetof<PlainGame>("closedAt");
export const GAME_PLIES = offsetof<PlainGame>("plies");
export const GAME_RESULT = offsetof<PlainGame>("result");
export const GAME_LINES = offsetof<PlainGame>("lines");
