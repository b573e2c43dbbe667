// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// What the search asks of its caller, `lib/engine/search_worker.ts`.

import { Board } from "../board";

export declare function shouldStop(): bool;

/** The endgame tables' result, from -2 to 2, or else `NO_VALUE`. */
export declare function probeWdl(board: Board): i32;

/** Whether the main table has a key. If so, the caller has put its words into `FOUND_WORDS`. */
export declare function loadEntry(keyLow: i32, keyHigh: i32): bool;

export declare function saveEntry(
  keyLow: i32,
  keyHigh: i32,
  first: i32,
  second: i32,
  depth: i32,
  isExact: bool,
): void;
