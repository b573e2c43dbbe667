// The kernel's fast scans over PGN bytes. `assembly/text.ts`, `assembly/movetext.ts` and
// `assembly/plain/game.ts` say what each passes over.
//
// They are a module of their own, which a program that reads no PGN does without. It shares the
// kernel's memory, and so its boards. It sees only a window of the bytes, and a scan stops early at
// the window's edge.

import { decodeBase64 } from "../core/bytes.ts";
import { WASM_BASE64 } from "./pgn.generated.ts";
import { type Board, type Flag, kernelMemory, memory, type PatternRef } from "./wasm.ts";

interface PgnFunctions {
  checkGame(at: number, end: number, start: Board): number;
  countLines(at: number, end: number): number;
  learnMove(at: number, size: number, end: number, pattern: PatternRef): void;
  playMoves(
    at: number,
    end: number,
    board: Board,
    before: Board,
    limit: number,
    overComments: Flag,
  ): number;
  skipMovetext(at: number, end: number): number;
  skipTag(at: number, end: number): number;
  skipTags(at: number, end: number, first: number, second: number): number;
  skipToGameSign(at: number, end: number): number;
  splitGames(at: number, end: number, start: Board | 0): number;
  writeGame(at: number, end: number, start: Board, keepsNotes: Flag): number;
}

const compiled = new WebAssembly.Module(decodeBase64(WASM_BASE64));
const { exports } = new WebAssembly.Instance(compiled, { env: { memory: kernelMemory } });
const kernel = exports as unknown as PgnFunctions;
const readConstant = (name: string): number => (exports[name] as WebAssembly.Global).value;

const TEXT = readConstant("TEXT");
const TEXT_SIZE = readConstant("TEXT_SIZE");
const RUN_POSITION = readConstant("RUN_POSITION") >> 2;
const RUN_LAST_MOVE = readConstant("RUN_LAST_MOVE") >> 2;
const GAME = readConstant("GAME") >> 2;
const SPLIT_GAMES = readConstant("SPLIT_GAMES") >> 2;
const GAME_SIZE = readConstant("GAME_SIZE") >> 2;
const GAME_LINES = readConstant("GAME_LINES") >> 2;
const GAME_START = readConstant("GAME_START") >> 2;
const GAME_CLOSED_AT = readConstant("GAME_CLOSED_AT") >> 2;
const GAME_PLIES = readConstant("GAME_PLIES") >> 2;
const GAME_RESULT = readConstant("GAME_RESULT") >> 2;
const OUTPUT = readConstant("OUTPUT");
/** The window moves on when less than this is left of it. */
const MARGIN = 1024;
/** A game whose end is not known yet is expected to be no longer than this. */
const GAME_MARGIN = 8192;

const u8 = new Uint8Array(memory);
const i32 = new Int32Array(memory);

/** The window knows its source by identity, so the bytes must not change while they are read. */
const window = { bytes: new Uint8Array(0) as Uint8Array, start: 0, end: 0 };

/** Brings the bytes from `at` into the window, and returns where the window starts. */
function loadWindow(bytes: Uint8Array, at: number, end: number, margin = MARGIN): number {
  if (bytes === window.bytes && at >= window.start && Math.min(at + margin, end) <= window.end) {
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

/** Returns where the next byte that may begin a game is, or the length of the bytes. */
export function findGameSign(bytes: Uint8Array, at: number): number {
  do {
    const base = loadWindow(bytes, at, bytes.length);
    at = base + kernel.skipToGameSign(at - base, endInWindow(bytes.length));
  } while (at === window.end && at < bytes.length);
  return at;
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

/** Hears where a game's tags start and its result ends, its line breaks, and its plies if checked. */
export type OnPlainGame = (gameStart: number, end: number, lines: number, plies?: number) => void;

/**
 * Passes over the plain games from `at` that another game's tags follow, and returns where the last
 * ends. With `start`, it checks their moves from that board. `onGame` must not use the kernel.
 */
export function splitPlainGames(
  bytes: Uint8Array,
  at: number,
  start: Board | undefined,
  onGame: OnPlainGame,
): number {
  while (true) {
    const base = loadWindow(bytes, at, bytes.length, GAME_MARGIN);
    const count = kernel.splitGames(at - base, endInWindow(bytes.length), start ?? 0);
    if (count === 0) return at;
    for (let game = SPLIT_GAMES; game < SPLIT_GAMES + count * GAME_SIZE; game += GAME_SIZE) {
      const plies = i32[game + GAME_PLIES];
      at = base + i32[game + GAME_CLOSED_AT];
      onGame(
        base + i32[game + GAME_START],
        at,
        i32[game + GAME_LINES],
        plies < 0 ? undefined : plies,
      );
    }
  }
}

/** Brings all of a game into the window, and returns whether it fits there. */
function loadGame(bytes: Uint8Array, at: number, end: number): boolean {
  if (end - at > TEXT_SIZE) return false;
  loadWindow(bytes, at, end, TEXT_SIZE);
  return true;
}

/** Whether these bytes are one plain game that is legal from `start`. */
export function checkPlainGame(bytes: Uint8Array, at: number, end: number, start: Board): boolean {
  return loadGame(bytes, at, end) &&
    kernel.checkGame(at - window.start, end - window.start, start) === end - window.start;
}

/** Checks a game likewise, and gives its export form, which lasts until the next is written. */
export function writePlainGame(
  bytes: Uint8Array,
  at: number,
  end: number,
  start: Board,
  keepsNotes: boolean,
): Uint8Array | undefined {
  if (!loadGame(bytes, at, end)) return undefined;
  const size = kernel.writeGame(at - window.start, end - window.start, start, keepsNotes ? 1 : 0);
  return size < 0 ? undefined : new Uint8Array(memory, OUTPUT, size);
}

// These describe the last game that was checked or written.
export const plainGameEnd = (): number => window.start + i32[GAME + GAME_CLOSED_AT];
export const plainGamePlies = (): number => i32[GAME + GAME_PLIES];
export const plainGameResult = (): number => i32[GAME + GAME_RESULT];
