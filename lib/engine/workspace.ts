// All that one thread's search reads and writes.

import { NULL_MOVE } from "../kernel/codes.ts";
import { inCheck } from "../kernel/memory.ts";
import type { Evaluator } from "./evaluation.ts";
import { Frame } from "./frame.ts";
import { gestureOf, History, NO_GESTURE } from "./history.ts";
import { isMateValue, NO_VALUE } from "./scores.ts";
import { boards, playAt } from "./stack.ts";
import { NO_BOUND, settles, type Table } from "./table.ts";

/** Asking whether to stop may read a clock, so it is done once in this many nodes. */
const POLL_INTERVAL = 256;

export class Workspace {
  readonly table: Table;
  readonly frames: readonly Frame[];
  /** The moves that the root may choose from. */
  rootMoves: readonly number[] = [];
  /** The one to try first. */
  rootFirst = NULL_MOVE;
  /** The value of the root's best line so far in this pass. */
  rootValue = 0;
  /** Null moves are not tried before this ply. */
  firstNullPly = 0;
  deepestPly = 0;
  /** Once set, the values that the search returns mean nothing. */
  stopped = false;

  readonly #history = new History();
  readonly #evaluator: Evaluator;
  #shouldStop: () => boolean = () => false;
  #polls = 0;
  #sincePoll = 0;

  constructor(table: Table, evaluator: Evaluator) {
    this.table = table;
    this.#evaluator = evaluator;
    this.frames = boards.map((board, ply) => new Frame(ply, board, this.#history));
  }

  get nodes(): number {
    return this.#polls * POLL_INTERVAL + this.#sincePoll;
  }

  /** Forgets what earlier searches taught this thread. The table is its owner's to clear. */
  forget(): void {
    this.#history.clear();
  }

  begin(shouldStop: () => boolean): void {
    this.#shouldStop = shouldStop;
    this.#polls =
      this.#sincePoll =
      this.deepestPly =
      this.firstNullPly =
        0;
    this.stopped = false;
    for (const { picker } of this.frames) picker.killer = NULL_MOVE;
  }

  /** Counts a node. */
  enter(frame: Frame): void {
    frame.line[0] = NULL_MOVE;
    this.deepestPly = Math.max(this.deepestPly, frame.ply);
    if (++this.#sincePoll < POLL_INTERVAL) return;
    this.#sincePoll = 0;
    this.#polls++;
    this.stopped ||= this.#shouldStop();
  }

  /** Plays a move, and returns the frame of the position after it. */
  play(frame: Frame, move: number): Frame {
    const next = this.frames[frame.ply + 1];
    next.picker.ourLast = frame.picker.theirLast;
    next.picker.theirLast = move === NULL_MOVE ? NO_GESTURE : gestureOf(frame.board, move);
    playAt(frame.ply, move);
    return next;
  }

  /** Sets a probed frame's static value, and returns the best guess at its value short of a search. */
  appraise(frame: Frame): number {
    const { board, known } = frame;
    if (inCheck(board)) return frame.staticValue = NO_VALUE;
    const value = frame.staticValue = known.bound === NO_BOUND
      ? this.#evaluator.evaluate(board, frame.ply)
      : known.staticValue;
    return settles(known, value) && !isMateValue(known.value) ? known.value : value;
  }

  record(frame: Frame, move: number, value: number, depth: number, bound: number): void {
    this.table.store(frame.board, frame.ply, move, value, frame.staticValue, depth, bound);
  }
}
