// The state of one thread's search: a `SearchFrame` for each ply, and the `SearchWorker` that owns
// the frames and the histories. Frames are made once, so that no node allocates.

import { NULL_MOVE } from "../kernel/codes.ts";
import { inCheck } from "../kernel/memory.ts";
import type { Board } from "../kernel/wasm.ts";
import type { Evaluator } from "./evaluation.ts";
import { MoveHistory, NO_PIECE_TO, pieceToIndex } from "./history.ts";
import { MovePicker } from "./move_picker.ts";
import { isMateValue, MAX_PLY, NO_VALUE } from "./scores.ts";
import { boards, playAt } from "./stack.ts";
import {
  isCutoffBound,
  NO_BOUND,
  type TranspositionTable,
  type TTEntry,
} from "./transposition_table.ts";

/** At most this many moves of a node get a history malus. */
export const MAX_SEARCHED_MOVES = 32;

export class SearchFrame {
  readonly ply: number;
  readonly board: Board;
  readonly picker: MovePicker;
  readonly ttEntry: TTEntry = {
    move: NULL_MOVE,
    value: 0,
    staticEval: 0,
    depth: 0,
    bound: NO_BOUND,
  };
  /** The principal variation from here, ended by a null move. */
  readonly pv = new Uint16Array(MAX_PLY + 1);
  /** The moves that were searched and did not raise alpha. */
  readonly searchedMoves = new Uint16Array(MAX_SEARCHED_MOVES);
  /** The static evaluation, or `NO_VALUE` in check. */
  staticEval = NO_VALUE;
  /** Whether the static evaluation is better than it was two plies ago. */
  improving = false;
  /** The move that a singular extension's search leaves out. */
  excludedMove = NULL_MOVE;

  constructor(ply: number, board: Board, history: MoveHistory) {
    this.ply = ply;
    this.board = board;
    this.picker = new MovePicker(board, history);
  }

  /** Sets the PV to this move, followed by the PV of the next ply. */
  updatePv(move: number, next: SearchFrame): void {
    this.pv[0] = move;
    for (let index = 0; (this.pv[index + 1] = next.pv[index]) !== NULL_MOVE; index++);
  }
}

/** Asking whether to stop may read a clock, so it is done once in this many nodes. */
const POLL_INTERVAL = 256;

export class SearchWorker {
  readonly tt: TranspositionTable;
  readonly frames: readonly SearchFrame[];
  /** The moves that the root may choose from. */
  rootMoves: readonly number[] = [];
  /** The root move to search first. */
  rootPvMove = NULL_MOVE;
  /** The value of the root's best line so far in this pass. */
  rootValue = 0;
  /** Null move pruning is off before this ply, while a null move cutoff is being verified. */
  nmpMinPly = 0;
  /** The deepest ply that the search has reached. */
  selDepth = 0;
  /** Once set, the values that the search returns mean nothing. */
  stopped = false;

  readonly #history = new MoveHistory();
  readonly #evaluator: Evaluator;
  #shouldStop: () => boolean = () => false;
  #polls = 0;
  #sincePoll = 0;

  constructor(tt: TranspositionTable, evaluator: Evaluator) {
    this.tt = tt;
    this.#evaluator = evaluator;
    this.frames = boards.map((board, ply) => new SearchFrame(ply, board, this.#history));
  }

  get nodes(): number {
    return this.#polls * POLL_INTERVAL + this.#sincePoll;
  }

  /** Leaves the transposition table alone, since other threads may share it. */
  clearHistory(): void {
    this.#history.clear();
  }

  begin(shouldStop: () => boolean): void {
    this.#shouldStop = shouldStop;
    this.#polls = 0;
    this.#sincePoll = 0;
    this.selDepth = 0;
    this.nmpMinPly = 0;
    this.stopped = false;
    for (const { picker } of this.frames) picker.killer = NULL_MOVE;
  }

  /** Counts a node, and now and then asks whether to stop. */
  enterNode(frame: SearchFrame): void {
    frame.pv[0] = NULL_MOVE;
    this.selDepth = Math.max(this.selDepth, frame.ply);
    if (++this.#sincePoll < POLL_INTERVAL) return;
    this.#sincePoll = 0;
    this.#polls++;
    this.stopped ||= this.#shouldStop();
  }

  /** Plays a move, and returns the frame of the position after it. */
  doMove(frame: SearchFrame, move: number): SearchFrame {
    const next = this.frames[frame.ply + 1];
    next.picker.ourPieceTo = frame.picker.theirPieceTo;
    next.picker.theirPieceTo = move === NULL_MOVE ? NO_PIECE_TO : pieceToIndex(frame.board, move);
    playAt(frame.ply, move);
    return next;
  }

  /**
   * Sets the `staticEval` of a frame whose `ttEntry` has been probed. Returns the table's value
   * when its bound makes that a better estimate, and otherwise the static evaluation.
   */
  evaluate(frame: SearchFrame): number {
    const { board, ttEntry } = frame;
    if (inCheck(board)) return frame.staticEval = NO_VALUE;
    const value = frame.staticEval = ttEntry.bound === NO_BOUND
      ? this.#evaluator.evaluate(board, frame.ply)
      : ttEntry.staticEval;
    return isCutoffBound(ttEntry, value) && !isMateValue(ttEntry.value) ? ttEntry.value : value;
  }

  storeInTT(frame: SearchFrame, move: number, value: number, depth: number, bound: number): void {
    this.tt.store(frame.board, frame.ply, move, value, frame.staticEval, depth, bound);
  }
}
