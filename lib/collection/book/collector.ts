// Hears a game, and notes each move that a book would take from it, variations and all.

import { NULL_MOVE } from "../../kernel/codes.ts";
import { plyOn, turnOf } from "../../kernel/memory.ts";
import type { Board } from "../../kernel/wasm.ts";
import { encodeMove } from "../../openings/polyglot/entry.ts";
import { computeKey, keyHalves } from "../../openings/polyglot/key.ts";
import { MAX_MOVES } from "../../pgn/limits.ts";
import type { Listener } from "../../pgn/listener.ts";
import { colorCode } from "../../rules/names.ts";
import { plyOf, type Position } from "../../rules/position.ts";
import { type Counts, type MakeBookOptions, noneLeftOut } from "./options.ts";
import { isMark, NO_MARK } from "./points.ts";

/** A move where it is written. */
export interface Sighting {
  readonly keyLow: number;
  readonly keyHigh: number;
  /** In the book's code. */
  readonly move: number;
  readonly mover: number;
  readonly inVariation: boolean;
  mark: number;
}

/** The main line, or a variation. */
interface Line {
  /** What a mark now belongs to: the last move or, after a move number, the one to come. */
  marked: { mark: number };
  /** The ply of its first null move. */
  passedAt: number;
}

export class Collector implements Listener {
  readonly sightings: Sighting[] = [];
  readonly leftOut: Counts = noneLeftOut();
  /** One ply more than is taken, so that no later mark falls to a move that is. */
  readonly horizon: number;

  readonly #side: number | undefined;
  #lastPly: number;
  readonly #outer: Line[] = [];
  readonly #nextMove = { mark: NO_MARK };
  readonly #moveLeftOut = { mark: NO_MARK };
  #line: Line = { marked: this.#nextMove, passedAt: Infinity };

  constructor({ color, plies = MAX_MOVES }: MakeBookOptions) {
    this.#side = color && colorCode(color);
    this.#lastPly = plies - 1;
    this.horizon = plies + 1;
  }

  begin(start: Position): void {
    this.#lastPly += plyOf(start);
  }

  move(before: Board, move: number): void {
    const line = this.#line;
    const ply = plyOn(before);
    // A variation may branch off at the null move itself.
    if (ply <= line.passedAt) line.passedAt = move === NULL_MOVE ? ply : Infinity;
    line.marked = this.#moveLeftOut;
    if (ply > this.#lastPly) this.leftOut.tooDeep++;
    else if (ply >= line.passedAt) this.leftOut.afterNullMove++;
    else if (this.#side !== undefined && this.#side !== turnOf(before)) this.leftOut.otherSide++;
    else this.sightings.push(line.marked = this.#sighting(before, move));
    this.#nextMove.mark = NO_MARK;
  }

  moveNumber(): void {
    this.#line.marked = this.#nextMove;
  }

  glyph(code: number): void {
    if (isMark(code)) this.#line.marked.mark = code;
  }

  startVariation(): void {
    this.#outer.push(this.#line);
    this.#line = { marked: this.#nextMove, passedAt: this.#line.passedAt };
  }

  endVariation(): void {
    this.#line = this.#outer.pop()!;
    this.#nextMove.mark = NO_MARK;
  }

  #sighting(board: Board, move: number): Sighting {
    computeKey(board);
    return {
      keyLow: keyHalves[0],
      keyHigh: keyHalves[1],
      move: encodeMove(move),
      mover: turnOf(board),
      inVariation: this.#outer.length > 0,
      mark: this.#nextMove.mark,
    };
  }
}
