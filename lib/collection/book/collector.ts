// Hears a game, and casts a vote for each move that a book would take from it, variations and all.

import { NULL_MOVE } from "../../kernel/codes.ts";
import { plyOn, turnOf } from "../../kernel/memory.ts";
import type { Board } from "../../kernel/wasm.ts";
import { RunningKey } from "../../openings/polyglot/key.ts";
import { MAX_MOVES } from "../../pgn/limits.ts";
import type { Listener } from "../../pgn/listener.ts";
import { colorCode } from "../../rules/names.ts";
import { plyOf, type Position } from "../../rules/position.ts";
import { type Counts, type MakeBookOptions, noneLeftOut } from "./options.ts";
import { IN_VARIATION, isMark, withMark } from "./points.ts";
import type { Votes } from "./votes.ts";

/** What a mark may belong to, other than a vote. */
const NEXT_MOVE = -1;
const MOVE_LEFT_OUT = -2;
/** Later than any ply. `Infinity` would make each line's numbers floating point. */
const NEVER = 2 ** 31 - 1;

/** The main line, or a variation. */
interface Line {
  /** What a mark now belongs to: the last move or, after a move number, the one to come. */
  marked: number;
  /** The ply of its first null move. */
  passedAt: number;
}

const key = new RunningKey();

export class Collector implements Listener {
  readonly leftOut: Counts = noneLeftOut();
  /** One ply more than is taken, so that no later mark falls to a move that is. */
  readonly horizon: number;

  readonly #votes: Votes;
  readonly #side: number | undefined;
  /** Whether the key is that of the position in which the next move will be played. */
  #hasKey = true;
  #lastPly: number;
  #nextMark = 0;
  readonly #outer: Line[] = [];
  #line: Line = { marked: NEXT_MOVE, passedAt: NEVER };

  constructor(votes: Votes, { color, depth = MAX_MOVES }: MakeBookOptions) {
    this.#votes = votes;
    this.#side = color && colorCode(color);
    this.#lastPly = depth - 1;
    this.horizon = depth + 1;
  }

  begin(start: Position): void {
    this.#lastPly += plyOf(start);
    key.begin(start);
  }

  move(before: Board, move: number, after: Board): void {
    const line = this.#line;
    const ply = plyOn(before);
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

  #turnTo(line: Line): void {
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
