// Alpha-beta with quiescence. It allocates nothing for a node.

import { NULL_MOVE } from "../kernel/codes.ts";
import { inCheck } from "../kernel/memory.ts";
import { kernel } from "../kernel/wasm.ts";
import { Ordering } from "./ordering.ts";
import { DRAW, INFINITE, MATE, MAX_PLY } from "./scores.ts";
import { boards, isDrawn, lists, playAt } from "./stack.ts";
import { EXACT, LOWER_BOUND, type Table, UPPER_BOUND } from "./table.ts";

/** Asking whether to stop may read a clock, so it is done once in this many nodes. */
const POLL_INTERVAL = 256;

export class Search {
  nodes = 0;
  /** Once set, the values that the search returns mean nothing. */
  stopped = false;

  readonly #table: Table;
  readonly #ordering = new Ordering();
  /** By ply: the best line from there, ended by a null move. */
  readonly #lines = Array.from({ length: MAX_PLY + 1 }, () => new Uint16Array(MAX_PLY + 1));
  #shouldStop: () => boolean = () => false;

  constructor(table: Table) {
    this.#table = table;
  }

  begin(shouldStop: () => boolean): void {
    this.nodes = 0;
    this.stopped = false;
    this.#shouldStop = shouldStop;
    this.#ordering.clear();
  }

  /** The value of the stack's root, to a depth. */
  run(depth: number): number {
    return this.#alphaBeta(0, depth, -INFINITE, INFINITE);
  }

  bestLine(): number[] {
    return [...this.#lines[0].subarray(0, this.#lines[0].indexOf(NULL_MOVE))];
  }

  #alphaBeta(ply: number, depth: number, alpha: number, beta: number): number {
    const board = boards[ply];
    this.#lines[ply][0] = NULL_MOVE;
    if (ply > 0 && isDrawn(ply)) return DRAW;
    if (inCheck(board)) depth++;
    if (depth <= 0 || ply === MAX_PLY) return this.#quiesce(ply, alpha, beta);
    this.#countNode();

    const table = this.#table;
    const known = table.probe(board, ply);
    const settles = table.bound & (table.value >= beta ? LOWER_BOUND : UPPER_BOUND);
    if (known && beta - alpha === 1 && table.depth >= depth && settles) return table.value;

    const count = kernel.legalMoves(board, lists[ply]);
    if (count === 0) return inCheck(board) ? ply - MATE : DRAW;
    this.#ordering.rank(board, ply, lists[ply], count, known ? table.move : NULL_MOVE);

    let best = -INFINITE;
    let bestMove = NULL_MOVE;
    for (let index = 0; index < count && best < beta; index++) {
      const move = this.#ordering.pick(ply, index, count);
      const floor = Math.max(alpha, best);
      playAt(ply, move);
      // After the first move, only prove that each is no better; search in full if one is.
      let value = index === 0 ? INFINITE : -this.#alphaBeta(ply + 1, depth - 1, -floor - 1, -floor);
      if (index === 0 || (value > floor && value < beta)) {
        value = -this.#alphaBeta(ply + 1, depth - 1, -beta, -floor);
      }
      if (this.stopped) return DRAW;
      best = Math.max(best, value);
      if (value > floor) this.#extendLine(ply, bestMove = move);
    }

    if (best >= beta) this.#ordering.noteRefutation(board, ply, bestMove);
    table.store(
      board,
      ply,
      bestMove,
      best,
      depth,
      best >= beta ? LOWER_BOUND : best > alpha ? EXACT : UPPER_BOUND,
    );
    return best;
  }

  /** Plays out captures, so that no position is judged in the middle of an exchange. */
  #quiesce(ply: number, alpha: number, beta: number): number {
    const board = boards[ply];
    this.#countNode();
    if (ply === MAX_PLY) return kernel.evaluate(board);
    let best = inCheck(board) ? ply - MATE : kernel.evaluate(board);
    if (best >= beta) return best;

    const list = lists[ply];
    const count = inCheck(board)
      ? kernel.legalMoves(board, list)
      : kernel.forcingMoves(board, list);
    this.#ordering.rank(board, ply, list, count, NULL_MOVE);
    for (let index = 0; index < count && best < beta && !this.stopped; index++) {
      playAt(ply, this.#ordering.pick(ply, index, count));
      best = Math.max(best, -this.#quiesce(ply + 1, -beta, -Math.max(alpha, best)));
    }
    return best;
  }

  #countNode(): void {
    if (++this.nodes % POLL_INTERVAL === 0) this.stopped ||= this.#shouldStop();
  }

  #extendLine(ply: number, move: number): void {
    const [line, rest] = [this.#lines[ply], this.#lines[ply + 1]];
    line[0] = move;
    for (let index = 0; (line[index + 1] = rest[index]) !== NULL_MOVE; index++);
  }
}
