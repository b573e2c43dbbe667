import type { Color } from "../../core/types.ts";
import { NULL_MOVE } from "../../kernel/codes.ts";
import { boardPly, turnOf } from "../../kernel/memory.ts";
import type { Board } from "../../kernel/wasm.ts";
import { IncrementalKey } from "../../openings/polyglot/key.ts";
import { MAX_MOVES } from "../../pgn/read/faults.ts";
import type { ReplayListener } from "../../pgn/read/listener.ts";
import { replaySpan } from "../../pgn/read/replay.ts";
import { type GameBatch, type GameSpan, unpackBatch } from "../../pgn/read/span.ts";
import { colorCode } from "../../rules/names.ts";
import { type Position, positionPly } from "../../rules/position.ts";
import { collectFaults, type Fault } from "../batch.ts";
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

export type LeftOutCounts = Record<keyof LeftOut, number>;

export function createLeftOut(): LeftOutCounts {
  return { tooDeep: 0, otherSide: 0, afterNullMove: 0, tooRare: 0 };
}

export function addLeftOut(total: LeftOutCounts, more: LeftOut): void {
  total.tooDeep += more.tooDeep;
  total.otherSide += more.otherSide;
  total.afterNullMove += more.afterNullMove;
  total.tooRare += more.tooRare;
}

// Votes for moves, packed in one array: there are millions, and they cross between threads. The
// layout is not exported, because V8 folds only a module's own constants into its code.

/** A vote is a position's key, and a word with the kernel's move and above it the points. */
const KEY_LOW = 0;
const KEY_HIGH = 1;
const MOVE_AND_POINTS = 2;
const COUNT_SIZE = 3;
const POINTS_SHIFT = 16;
const MOVE_MASK = (1 << POINTS_SHIFT) - 1;

const unpackMove = (choice: number): number => choice & MOVE_MASK;
const unpackPoints = (choice: number): number => choice >> POINTS_SHIFT;
const packMoveAndPoints = (move: number, points: number): number => move | (points << POINTS_SHIFT);

/** Votes in the order of their keys' first bits, and within such a bin in the order of the games. */
export interface BinnedCounts {
  readonly numbers: Int32Array;
  /** Where each bin starts, and then where the last ends. */
  readonly starts: Int32Array;
}

/** Until its game is settled, a vote holds a standing in place of its points. */
export class CountBuffer {
  #numbers = new Int32Array(COUNT_SIZE << 10);
  #gameStart = 0;
  #end = 0;
  /** A hash table of where votes end. Those of earlier games count as free, so it needs no clearing. */
  #seen = new Int32Array(1 << 12);

  /** Returns where the vote is. */
  add(keyLow: number, keyHigh: number, move: number, standing: number): number {
    const at = this.#end;
    if (at === this.#numbers.length) this.#grow();
    const numbers = this.#numbers;
    numbers[at + KEY_LOW] = keyLow;
    numbers[at + KEY_HIGH] = keyHigh;
    numbers[at + MOVE_AND_POINTS] = packMoveAndPoints(move, standing);
    this.#end = at + COUNT_SIZE;
    return at;
  }

  mark(at: number, glyph: number): void {
    const choice = this.#numbers[at + MOVE_AND_POINTS];
    this.#numbers[at + MOVE_AND_POINTS] = packMoveAndPoints(
      unpackMove(choice),
      withMark(unpackPoints(choice), glyph),
    );
  }

  discardGame(): void {
    this.#end = this.#gameStart;
  }

  /** Turns the game's standings into points, and leaves one vote for each of its moves. */
  commitGame(scale: readonly number[]): void {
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
      let points = classToPoints(unpackPoints(numbers[at + MOVE_AND_POINTS]), scale);
      let slot = (low + move) & mask;
      while (seen[slot] > start && !this.#isCountAt(seen[slot] - COUNT_SIZE, low, high, move)) {
        slot = (slot + 1) & mask;
      }
      if (seen[slot] <= start) seen[slot] = end += COUNT_SIZE;
      else {points = combinePoints(
          points,
          unpackPoints(numbers[seen[slot] - COUNT_SIZE + MOVE_AND_POINTS]),
        );}
      const place = seen[slot] - COUNT_SIZE;
      numbers[place + KEY_LOW] = low;
      numbers[place + KEY_HIGH] = high;
      numbers[place + MOVE_AND_POINTS] = packMoveAndPoints(move, points);
    }
    this.#gameStart = this.#end = end;
  }

  /** Takes out the votes of the settled games. */
  take(): BinnedCounts {
    const ballot = sortIntoBins(this.#numbers.subarray(0, this.#gameStart));
    this.#gameStart = this.#end = 0;
    this.#seen.fill(0);
    return ballot;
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

function sortIntoBins(numbers: Int32Array): BinnedCounts {
  const starts = new Int32Array(BINS + 1);
  for (let at = 0; at < numbers.length; at += COUNT_SIZE) {
    starts[keyToBin(numbers[at + KEY_HIGH]) + 1] += COUNT_SIZE;
  }
  for (let bin = 0; bin < BINS; bin++) starts[bin + 1] += starts[bin];
  const ends = starts.slice();
  const votes = new Int32Array(numbers.length);
  for (let at = 0; at < numbers.length; at += COUNT_SIZE) {
    const place = (ends[keyToBin(numbers[at + KEY_HIGH])] += COUNT_SIZE) - COUNT_SIZE;
    votes[place + KEY_LOW] = numbers[at + KEY_LOW];
    votes[place + KEY_HIGH] = numbers[at + KEY_HIGH];
    votes[place + MOVE_AND_POINTS] = numbers[at + MOVE_AND_POINTS];
  }
  return { numbers: votes, starts };
}

/** How many votes a ballot has in the bins from `first` up to `end`. */
export function sizeOfBins({ starts }: BinnedCounts, first: number, end: number): number {
  return (starts[end] - starts[first]) / COUNT_SIZE;
}

export function addBinToSums(
  { numbers: votes, starts }: BinnedCounts,
  bin: number,
  sums: BinSums,
): void {
  for (let at = starts[bin]; at < starts[bin + 1]; at += COUNT_SIZE) {
    const choice = votes[at + MOVE_AND_POINTS];
    sums.add(
      votes[at + KEY_LOW],
      votes[at + KEY_HIGH],
      unpackMove(choice),
      unpackPoints(choice),
      1,
    );
  }
}

export const BIN_BITS = 8;

export const BINS = 1 << BIN_BITS;

export const keyToBin = (keyHigh: number): number => keyHigh >>> (32 - BIN_BITS);

// Hears a game, and casts a vote for each move that a book would take from it, variations and all.

/** What a mark may belong to, other than a vote. */
const NEXT_MOVE = -1;
const MOVE_LEFT_OUT = -2;
/** Later than any ply. `Infinity` would make each line's numbers floating point. */
const NEVER = 2 ** 31 - 1;

/** The main line, or a variation. */
interface OpenLine {
  /** What a mark now belongs to: the last move or, after a move number, the one to come. */
  marked: number;
  /** The ply of its first null move. */
  passedAt: number;
}

const key = new IncrementalKey();

export class MoveCounter implements ReplayListener {
  readonly leftOut: LeftOutCounts = createLeftOut();
  /** One ply more than is taken, so that no later mark falls to a move that is. */
  readonly horizon: number;

  readonly #votes: CountBuffer;
  readonly #side: number | undefined;
  /** Whether the key is that of the position in which the next move will be played. */
  #hasKey = true;
  #lastPly: number;
  #nextMark = 0;
  readonly #outer: OpenLine[] = [];
  #line: OpenLine = { marked: NEXT_MOVE, passedAt: NEVER };

  constructor(votes: CountBuffer, { color, depth = MAX_MOVES }: MakeBookOptions) {
    this.#votes = votes;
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
    if (ply <= line.passedAt) line.passedAt = move === NULL_MOVE ? ply : NEVER;
    if (!this.#hasKey) key.set(before);
    line.marked = MOVE_LEFT_OUT;
    if (ply > this.#lastPly) this.leftOut.tooDeep++;
    else if (ply >= line.passedAt) this.leftOut.afterNullMove++;
    else if (this.#side !== undefined && this.#side !== turnOf(before)) this.leftOut.otherSide++;
    else line.marked = this.#vote(before, move);
    key.play(before, move, after);
    this.#hasKey = true;
    this.#nextMark = 0;
  }

  moveNumber(): void {
    this.#line.marked = NEXT_MOVE;
  }

  glyph(code: number): void {
    if (!isMark(code)) return;
    const { marked } = this.#line;
    if (marked === NEXT_MOVE) this.#nextMark = code;
    if (marked >= 0) this.#votes.mark(marked, code);
  }

  startVariation(): void {
    this.#outer.push(this.#line);
    this.#turnTo({ marked: NEXT_MOVE, passedAt: this.#line.passedAt });
  }

  endVariation(): void {
    this.#turnTo(this.#outer.pop()!);
  }

  #turnTo(line: OpenLine): void {
    this.#line = line;
    this.#hasKey = false;
    this.#nextMark = 0;
  }

  #vote(board: Board, move: number): number {
    const standing = withMark(
      this.#outer.length > 0 ? IN_VARIATION : turnOf(board),
      this.#nextMark,
    );
    return this.#votes.add(key.low, key.high, move, standing);
  }
}

// The share of making a book that any thread can do: from a batch of games to votes for moves.

export interface CountedBatch {
  /** All the batch's games, and the sound ones, which alone have votes. */
  readonly read: number;
  readonly kept: number;
  readonly faults: readonly Fault[];
  readonly leftOut: LeftOut;
  readonly counts: BinnedCounts;
}

const buffer = new CountBuffer();

export function countMoves(spans: readonly GameSpan[], options: MakeBookOptions): CountedBatch {
  const faults: Fault[] = [];
  const leftOut = createLeftOut();
  let kept = 0;
  for (const span of spans) {
    const collector = new MoveCounter(buffer, options);
    const verdict = replaySpan(span, collector);
    if (!collectFaults(span, verdict, false, faults)) {
      buffer.discardGame();
      continue;
    }
    kept++;
    buffer.commitGame(pointsByClass(verdict.result));
    addLeftOut(leftOut, collector.leftOut);
    leftOut.tooDeep += Math.max(0, verdict.plies - collector.horizon);
  }
  return { read: spans.length, kept, faults, leftOut, counts: buffer.take() };
}

export function prepareMoveCounting(options: MakeBookOptions): (batch: GameBatch) => CountedBatch {
  return (batch) => countMoves(unpackBatch(batch), options);
}
