// The root's moves by what endgame tables say of them. The search then chooses only among equals.

import { TABLEBASE_WIN } from "../kernel/values.ts";
import { PLIES_TO_CLAIM } from "../rules/endings.ts";
import { boardToPosition, loadBoard, requireLegalMove } from "../rules/position.ts";
import {
  compareResults,
  type ExactResult,
  outcomeOf,
  probeMoves,
  type Tablebase,
} from "../tablebase/tablebase.ts";
import { isMateValue } from "./scores.ts";
import { boards, isDraw, playAt, type SearchRoot, setRoot } from "./stack.ts";

/**
 * The shortest way to a capture or a pawn's move is often an odd one, such as giving up the queen. So
 * all ways that get there within this many plies of the last such move are equals.
 */
const PATIENCE = 30;
const DRAWN: ExactResult = { wdl: 0, dtz: 0 };

export interface RootLine {
  readonly value: number;
  readonly moves: readonly number[];
  readonly isProven?: boolean;
}

export class RootMoves {
  /** How many of the moves have a result. */
  readonly hits: number;
  /** Whether the tables alone are sure to make progress, so that the search need not probe them. */
  readonly isRankedByDistance: boolean;
  readonly #results: ReadonlyMap<number, ExactResult | undefined>;
  /** Every distance up to this counts as the same. */
  readonly #slack: number;

  private constructor(results: Map<number, ExactResult | undefined>, slack: number) {
    this.isRankedByDistance = [...results.values()].every((result) => result?.dtz !== undefined);
    this.hits = [...results.values()].filter(Boolean).length;
    this.#results = results;
    this.#slack = slack;
  }

  /** Returns undefined when the tables do not have the root. A mate is sought by any way. */
  static rank(tablebase: Tablebase, root: SearchRoot, seeksMate: boolean): RootMoves | undefined {
    setRoot(root);
    const position = boardToPosition(boards[0], root.chess960);
    const results = new Map<number, ExactResult | undefined>();
    for (const { move, result } of probeMoves(tablebase, position, { isHurried: true })) {
      const code = requireLegalMove(loadBoard(position), move);
      playAt(0, code);
      results.set(code, isDraw(1) ? DRAWN : result);
    }
    // Once a position has come twice, only the shortest way is sure not to bring one a third time.
    const hasRepeated = new Set([...root.earlier, BigInt(`0x${position.key}`)]).size <=
      root.earlier.length;
    const slack = hasRepeated ? 0 : (seeksMate ? PLIES_TO_CLAIM : PATIENCE) - position.halfmoves;
    return results.size > 0 ? new RootMoves(results, slack) : undefined;
  }

  /** Keeps the moves that the tables like best. */
  keepBest(moves: readonly number[]): number[] {
    const [best] = moves.toSorted((a, b) => this.compare(a, b));
    return moves.filter((move) => this.compare(move, best) === 0);
  }

  /** This is negative if the first move is better. */
  compare(a: number, b: number): number {
    return compareResults(this.#results.get(a), this.#results.get(b), this.#slack);
  }

  /** Returns a line as it is reported. A mate that the search has found says more than the tables. */
  judgeLine(line: RootLine): RootLine {
    const result = this.#results.get(line.moves[0]);
    if (!result) return line;
    const outcome = outcomeOf(result);
    const agrees = isMateValue(line.value) && Math.sign(line.value) === outcome;
    const value = agrees ? line.value : outcome * TABLEBASE_WIN;
    return { ...line, value, isProven: !result.isUnsure };
  }
}
