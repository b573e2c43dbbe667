// The counting half of book making, which any thread can do. Each game adds one count for each move
// that the book takes from it: the position's Polyglot key, the move, and its points. A batch's
// counts are then grouped into bins by the first bits of their keys, and sort.ts adds them up.
//
// There are millions of counts and they cross between threads, so they are packed in an
// `Int32Array`. The layout is not exported, because V8 folds only a module's own constants into its
// code.

import type { Fault } from "../../core/fault.ts";
import type { Color } from "../../core/types.ts";
import { hasWrongAnswers } from "../../game/chapter.ts";
import type { Tags } from "../../game/tags.ts";
import { NULL_MOVE } from "../../kernel/codes.ts";
import { boardPly, turnOf } from "../../kernel/memory.ts";
import type { Board } from "../../kernel/wasm.ts";
import { IncrementalKey } from "../../openings/polyglot/key.ts";
import { MAX_GAME_MOVES } from "../../pgn/read/faults.ts";
import type { ReplayListener } from "../../pgn/read/listener.ts";
import { replaySpan } from "../../pgn/read/replay.ts";
import { type GameBatch, type GameSpan, unpackBatch } from "../../pgn/read/span.ts";
import { readTags } from "../../pgn/read/tags.ts";
import { colorCode, COLORS } from "../../rules/names.ts";
import { type Position, positionPly } from "../../rules/position.ts";
import { collectFaults } from "../faults.ts";
import type { BinSums } from "./sort.ts";
import {
  classToPoints,
  combinePoints,
  IN_VARIATION,
  isMark,
  pointsByClass,
  withMark,
} from "./weights.ts";

/** What to take into a book. By default, everything. */
export interface MakeBookOptions {
  /** Only this side's moves. */
  readonly color?: Color;
  /** Only so many plies from the start of each game. */
  readonly depth?: number;
  /** Only moves that are in at least so many games. */
  readonly minGames?: number;
}

/** The moves that a book did not take, by the reason. A move counts each time that it is written. */
export interface LeftOut {
  /** They are past `depth`. */
  readonly tooDeep: number;
  /** They are not by `color`. */
  readonly otherSide: number;
  /** They are null moves, or follow one: such a line shows a threat, and cannot be played. */
  readonly afterNullMove: number;
  /** They are in fewer than `minGames` games. Here a move counts once for each game. */
  readonly tooRare: number;
}

type LeftOutCounts = Record<keyof LeftOut, number>;

export function createLeftOut(): LeftOutCounts {
  return { tooDeep: 0, otherSide: 0, afterNullMove: 0, tooRare: 0 };
}

export function addLeftOut(total: LeftOutCounts, more: LeftOut): void {
  total.tooDeep += more.tooDeep;
  total.otherSide += more.otherSide;
  total.afterNullMove += more.afterNullMove;
  total.tooRare += more.tooRare;
}

export interface CountedBatch {
  /** How many games the batch has. */
  readonly read: number;
  /** How many of them were not rejected. Only those are counted. */
  readonly kept: number;
  readonly faults: readonly Fault[];
  readonly leftOut: LeftOut;
  readonly counts: BinnedCounts;
}

export const BIN_BITS = 8;
export const BINS = 1 << BIN_BITS;
const keyToBin = (keyHigh: number): number => keyHigh >>> (32 - BIN_BITS);

/** A count is three words: the two halves of the key, and the kernel's move under its points. */
const KEY_LOW = 0;
const KEY_HIGH = 1;
const MOVE_AND_POINTS = 2;
const COUNT_SIZE = 3;
const POINTS_SHIFT = 16;
const MOVE_MASK = (1 << POINTS_SHIFT) - 1;

const unpackMove = (word: number): number => word & MOVE_MASK;
const unpackPoints = (word: number): number => word >> POINTS_SHIFT;
const packMoveAndPoints = (move: number, points: number): number => move | (points << POINTS_SHIFT);

/** Counts ordered by bin, and within a bin by game. */
export interface BinnedCounts {
  readonly numbers: Int32Array;
  /** The index at which each bin starts, and then the index at which the last bin ends. */
  readonly starts: Int32Array;
}

/**
 * Collects a batch's counts. A count holds a weight class, not points, until its game is committed.
 */
class CountBuffer {
  #numbers = new Int32Array(COUNT_SIZE << 10);
  #gameStart = 0;
  #end = 0;
  /**
   * A hash table of the indices at which counts end, for finding a move that a game has twice. An
   * index from an earlier game marks a free slot, so the table is not cleared between games.
   */
  #seen = new Int32Array(1 << 12);

  /** Returns the count's index, for `mark`. */
  add(keyLow: number, keyHigh: number, move: number, weightClass: number): number {
    const at = this.#end;
    if (at === this.#numbers.length) this.#grow();
    const numbers = this.#numbers;
    numbers[at + KEY_LOW] = keyLow;
    numbers[at + KEY_HIGH] = keyHigh;
    numbers[at + MOVE_AND_POINTS] = packMoveAndPoints(move, weightClass);
    this.#end = at + COUNT_SIZE;
    return at;
  }

  mark(at: number, glyph: number): void {
    const word = this.#numbers[at + MOVE_AND_POINTS];
    const weightClass = withMark(unpackPoints(word), glyph);
    this.#numbers[at + MOVE_AND_POINTS] = packMoveAndPoints(unpackMove(word), weightClass);
  }

  discardGame(): void {
    this.#end = this.#gameStart;
  }

  /** Turns the game's weight classes into points, and keeps one count of each repeated move. */
  commitGame(classPoints: readonly number[]): void {
    const start = this.#gameStart;
    const last = this.#end;
    while (this.#seen.length < last - start) this.#seen = new Int32Array(2 * this.#seen.length);
    const numbers = this.#numbers;
    const seen = this.#seen;
    const mask = seen.length - 1;
    let end = start;
    for (let at = start; at < last; at += COUNT_SIZE) {
      const low = numbers[at + KEY_LOW];
      const high = numbers[at + KEY_HIGH];
      const move = unpackMove(numbers[at + MOVE_AND_POINTS]);
      let points = classToPoints(unpackPoints(numbers[at + MOVE_AND_POINTS]), classPoints);
      let slot = (low + move) & mask;
      while (seen[slot] > start && !this.#isCountAt(seen[slot] - COUNT_SIZE, low, high, move)) {
        slot = (slot + 1) & mask;
      }
      const isRepeat = seen[slot] > start;
      if (!isRepeat) seen[slot] = end += COUNT_SIZE;
      const to = seen[slot] - COUNT_SIZE;
      if (isRepeat) points = combinePoints(points, unpackPoints(numbers[to + MOVE_AND_POINTS]));
      numbers[to + KEY_LOW] = low;
      numbers[to + KEY_HIGH] = high;
      numbers[to + MOVE_AND_POINTS] = packMoveAndPoints(move, points);
    }
    this.#gameStart = this.#end = end;
  }

  /** Returns the counts of the committed games, and empties the buffer. */
  take(): BinnedCounts {
    const counts = sortIntoBins(this.#numbers.subarray(0, this.#gameStart));
    this.#gameStart = this.#end = 0;
    this.#seen.fill(0);
    return counts;
  }

  #isCountAt(at: number, low: number, high: number, move: number): boolean {
    const numbers = this.#numbers;
    return numbers[at + KEY_LOW] === low && numbers[at + KEY_HIGH] === high &&
      unpackMove(numbers[at + MOVE_AND_POINTS]) === move;
  }

  #grow(): void {
    const larger = new Int32Array(2 * this.#numbers.length);
    larger.set(this.#numbers);
    this.#numbers = larger;
  }
}

/** A counting sort, which is stable. */
function sortIntoBins(numbers: Int32Array): BinnedCounts {
  const starts = new Int32Array(BINS + 1);
  for (let at = 0; at < numbers.length; at += COUNT_SIZE) {
    starts[keyToBin(numbers[at + KEY_HIGH]) + 1] += COUNT_SIZE;
  }
  for (let bin = 0; bin < BINS; bin++) starts[bin + 1] += starts[bin];
  const ends = starts.slice();
  const binned = new Int32Array(numbers.length);
  for (let at = 0; at < numbers.length; at += COUNT_SIZE) {
    const to = (ends[keyToBin(numbers[at + KEY_HIGH])] += COUNT_SIZE) - COUNT_SIZE;
    binned[to + KEY_LOW] = numbers[at + KEY_LOW];
    binned[to + KEY_HIGH] = numbers[at + KEY_HIGH];
    binned[to + MOVE_AND_POINTS] = numbers[at + MOVE_AND_POINTS];
  }
  return { numbers: binned, starts };
}

/** Returns how many counts lie in the bins from `first` up to, but not including, `end`. */
export function sizeOfBins({ starts }: BinnedCounts, first: number, end: number): number {
  return (starts[end] - starts[first]) / COUNT_SIZE;
}

export function addBinToSums({ numbers, starts }: BinnedCounts, bin: number, sums: BinSums): void {
  for (let at = starts[bin]; at < starts[bin + 1]; at += COUNT_SIZE) {
    const word = numbers[at + MOVE_AND_POINTS];
    sums.add(
      numbers[at + KEY_LOW],
      numbers[at + KEY_HIGH],
      unpackMove(word),
      unpackPoints(word),
      1,
    );
  }
}

/** The values of `markTarget` that are not the index of a count. */
const NEXT_MOVE = -1;
const MOVE_LEFT_OUT = -2;
/** A ply that is never reached. `Infinity` would make V8 store the field as floating point. */
const NEVER = 2 ** 31 - 1;
const NO_MOVE = -1;
/** The glyph `?`. */
const MISTAKE = 2;

/** The main line, or a variation. */
interface OpenLine {
  /** The move that a glyph read now would mark: the last or, after a move number, the next. */
  markTarget: number;
  /** The ply of the line's first null move. */
  nullMovePly: number;
  lastMove: number;
  /** In a variation that has no move yet, the move that it replaces. */
  replacedMove: number;
}

function createLine(nullMovePly: number, replacedMove: number): OpenLine {
  return { markTarget: NEXT_MOVE, nullMovePly, lastMove: NO_MOVE, replacedMove };
}

// A thread counts one game at a time, so all its games share these.
const buffer = new CountBuffer();
const key = new IncrementalKey();

/** Counts the moves that a book takes from one game, variations included. */
class MoveCounter implements ReplayListener {
  readonly leftOut: LeftOutCounts = createLeftOut();
  /** This is one ply past the depth, so that a later move's glyph cannot mark a counted move. */
  readonly horizon: number;

  readonly #span: GameSpan;
  /** Only a game with variations has its tags read. */
  #tags: Tags | undefined;
  readonly #side: number | undefined;
  /** Whether `key` belongs to the position in which the next move will be played. */
  #hasKey = true;
  #lastPly: number;
  #nextMark = 0;
  readonly #outer: OpenLine[] = [];
  #line: OpenLine = createLine(NEVER, NO_MOVE);

  constructor(span: GameSpan, { color, depth = MAX_GAME_MOVES }: MakeBookOptions) {
    this.#span = span;
    this.#side = color && colorCode(color);
    this.#lastPly = depth - 1;
    this.horizon = depth + 1;
  }

  begin(start: Position): void {
    this.#lastPly += positionPly(start);
    key.begin(start);
  }

  move(before: Board, move: number, after: Board): void {
    const line = this.#line;
    const ply = boardPly(before);
    // A variation may branch off at the null move itself.
    if (ply <= line.nullMovePly) line.nullMovePly = move === NULL_MOVE ? ply : NEVER;
    if (!this.#hasKey) key.set(before);
    line.markTarget = MOVE_LEFT_OUT;
    if (ply > this.#lastPly) this.leftOut.tooDeep++;
    else if (ply >= line.nullMovePly) this.leftOut.afterNullMove++;
    else if (this.#side !== undefined && this.#side !== turnOf(before)) this.leftOut.otherSide++;
    else line.markTarget = this.#countMove(before, move);
    line.lastMove = move;
    line.replacedMove = NO_MOVE;
    key.play(before, move, after);
    this.#hasKey = true;
    this.#nextMark = 0;
  }

  moveNumber(): void {
    this.#line.markTarget = NEXT_MOVE;
  }

  glyph(code: number): void {
    if (!isMark(code)) return;
    const { markTarget } = this.#line;
    if (markTarget === NEXT_MOVE) this.#nextMark = code;
    if (markTarget >= 0) buffer.mark(markTarget, code);
  }

  startVariation(): void {
    this.#outer.push(this.#line);
    this.#switchLine(createLine(this.#line.nullMovePly, this.#line.lastMove));
  }

  endVariation(): void {
    this.#switchLine(this.#outer.pop()!);
  }

  #switchLine(line: OpenLine): void {
    this.#line = line;
    this.#hasKey = false;
    this.#nextMark = 0;
  }

  #isWrongAnswer(board: Board, move: number): boolean {
    const { replacedMove } = this.#line;
    if (replacedMove === NO_MOVE || replacedMove === move) return false;
    return hasWrongAnswers(this.#tags ??= readTags(this.#span), COLORS[turnOf(board)]);
  }

  /** Returns the move's `markTarget`. No mark makes a lesson's wrong answer a move to play. */
  #countMove(board: Board, move: number): number {
    if (this.#isWrongAnswer(board, move)) {
      buffer.add(key.low, key.high, move, withMark(IN_VARIATION, MISTAKE));
      return MOVE_LEFT_OUT;
    }
    const unmarked = this.#outer.length > 0 ? IN_VARIATION : turnOf(board);
    return buffer.add(key.low, key.high, move, withMark(unmarked, this.#nextMark));
  }
}

export function countMoves(spans: readonly GameSpan[], options: MakeBookOptions): CountedBatch {
  const faults: Fault[] = [];
  const leftOut = createLeftOut();
  let kept = 0;
  for (const span of spans) {
    const counter = new MoveCounter(span, options);
    const replay = replaySpan(span, counter);
    if (!collectFaults(span, replay, false, faults)) {
      buffer.discardGame();
      continue;
    }
    kept++;
    buffer.commitGame(pointsByClass(replay.result));
    addLeftOut(leftOut, counter.leftOut);
    leftOut.tooDeep += Math.max(0, replay.plies - counter.horizon);
  }
  return { read: spans.length, kept, faults, leftOut, counts: buffer.take() };
}

/** Prepares the `book` task of a worker thread. */
export function prepareMoveCounting(options: MakeBookOptions): (batch: GameBatch) => CountedBatch {
  return (batch) => countMoves(unpackBatch(batch), options);
}
