// The kernel's fast scans over PGN bytes. `assembly/text.ts` and `assembly/movetext.ts` say what
// each passes over. The kernel sees only a window of the bytes, and a scan stops early at its edge.

import { type Board, kernel, kernelConstant, memory, type PatternRef } from "./wasm.ts";

const TEXT = kernelConstant("TEXT");
const TEXT_SIZE = kernelConstant("TEXT_SIZE");
const RUN_POSITION = kernelConstant("RUN_POSITION") >> 2;
const RUN_LAST_MOVE = kernelConstant("RUN_LAST_MOVE") >> 2;
/** The window moves on when less than this is left of it. */
const MARGIN = 1024;

const u8 = new Uint8Array(memory);
const i32 = new Int32Array(memory);

/** The window knows its source by identity, so the bytes must not change while they are read. */
const window = { bytes: new Uint8Array(0) as Uint8Array, start: 0, end: 0 };

/** Brings the bytes from `at` into the window, and returns where the window starts. */
function loadWindow(bytes: Uint8Array, at: number, end: number): number {
  if (bytes === window.bytes && at >= window.start && Math.min(at + MARGIN, end) <= window.end) {
    return window.start;
  }
  window.bytes = bytes;
  window.start = at;
  window.end = Math.min(at + TEXT_SIZE, bytes.length);
  // The kernel reads one byte past the window, because a line break may be two bytes long.
  u8[TEXT + window.end - at] = 0;
  u8.set(bytes.subarray(at, window.end + 1), TEXT);
  return at;
}

const endInWindow = (end: number): number => Math.min(end, window.end) - window.start;

/** The number of line breaks, be they LF, CR LF or CR. */
export function countLines(bytes: Uint8Array, start: number, end: number): number {
  let count = 0;
  for (let at = start; at < end; at = window.end) {
    const base = loadWindow(bytes, at, end);
    count += kernel.countLines(at - base, endInWindow(end));
  }
  return count;
}

export function skipPlainMovetext(bytes: Uint8Array, at: number, end: number): number {
  const base = loadWindow(bytes, at, end);
  return base + kernel.skipMovetext(at - base, endInWindow(end));
}

export function skipPlainTag(bytes: Uint8Array, at: number, end: number): number {
  const base = loadWindow(bytes, at, end);
  return base + kernel.skipTag(at - base, endInWindow(end));
}

/**
 * Picks out tags by the first two letters of their names, in either case; it may pick a few more.
 */
export interface TagNameFilter {
  readonly first: number;
  readonly second: number;
}

export function makeTagNameFilter(...names: readonly string[]): TagNameFilter {
  const letters = (index: number) =>
    names.reduce((set, name) => set | (1 << (name.charCodeAt(index) & 31)), 0);
  return { first: letters(0), second: letters(1) };
}

export function skipPlainTags(
  bytes: Uint8Array,
  at: number,
  end: number,
  except: TagNameFilter,
): number {
  const base = loadWindow(bytes, at, end);
  return base + kernel.skipTags(at - base, endInWindow(end), except.first, except.second);
}

export function learnMove(
  bytes: Uint8Array,
  at: number,
  size: number,
  end: number,
  pattern: PatternRef,
): void {
  const base = loadWindow(bytes, at, end);
  kernel.learnMove(at - base, size, endInWindow(end), pattern);
}

/** Returns how many moves it played. `runEnd` and `runLastMove` then describe the last of them. */
export function playKnownMoves(
  bytes: Uint8Array,
  at: number,
  end: number,
  board: Board,
  before: Board,
  limit: number,
  overComments: boolean,
): number {
  const base = loadWindow(bytes, at, end);
  return kernel.playMoves(at - base, endInWindow(end), board, before, limit, overComments ? 1 : 0);
}

export const runEnd = (): number => window.start + i32[RUN_POSITION];
export const runLastMove = (): number => i32[RUN_LAST_MOVE];
