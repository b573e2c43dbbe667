// What a tablebase is asked, and what its answers mean for a game in which the fifty moves are
// already running.

import type { Move, Score } from "../core/types.ts";
import { PLIES_TO_CLAIM } from "../rules/endings.ts";
import type { Position } from "../rules/position.ts";

/**
 * A result for one side: 2 is a win, 0 a draw and -2 a loss. A cursed win, 1, and a blessed loss,
 * -1, are drawn by the fifty-move rule.
 */
export type Wdl = -2 | -1 | 0 | 1 | 2;

/**
 * The results of endings with best play, for the side to move, as if the last move had been a capture
 * or a pawn's. There is no answer without the tables that it needs, or with a right to castle.
 */
export interface Tablebase {
  /** The men of its largest ending, with the kings. */
  readonly maxMen: number;
  /** Win, draw or loss. */
  probeWdl(position: Position): Wdl | undefined;
  /**
   * The distance to zeroing: the plies to the next capture, pawn move or mate. It is negative for the
   * loser, 0 in a draw, and past 100 in a cursed win. It may be one ply too short.
   */
  probeDtz(position: Position): number | undefined;
}

/** How a game ends with best play, given how far its fifty moves have run. */
export interface ExactResult {
  /** The result, for the side to move or for the side that makes a move. */
  readonly wdl: Wdl;
  /** The distance to zeroing, if there is a table of distances. A move counts itself. */
  readonly dtz?: number;
  /** Set on a win or a loss which the fifty moves may yet spoil, for all that the tables show. */
  readonly isUnsure?: true;
}

/** A legal move, and what comes of it. */
export interface MoveResult {
  /** The move. */
  readonly move: Move;
  /** Its result for the mover, if the tables have it. */
  readonly result: ExactResult | undefined;
}

/** The score, in centipawns, that engines give to a win from the tables. */
export const TABLEBASE_WIN_CP = 20_000;

/** Engines take a little off that score for each ply that it takes to reach the tables. */
export function isTablebaseWin(score: Score): boolean {
  return "cp" in score && score.cp <= TABLEBASE_WIN_CP && score.cp > TABLEBASE_WIN_CP - 500;
}

/** So many probes may be spent on the one ply that a rounded distance leaves open. */
const EDGE_PROBES = 100_000;

/** 1 for a win, 0 for a draw by any rule, and -1 for a loss. */
export const outcomeOf = ({ wdl }: ExactResult): number => Math.trunc(wdl / 2) + 0;

/** Judges positions by a tablebase, within one allowance of probes for the close cases. */
class Judge {
  readonly #tablebase: Tablebase;
  /** By key and counter, whether a position on the edge is decided in time. */
  readonly #edges = new Map<string, boolean | undefined>();
  #spareProbes: number;

  constructor(tablebase: Tablebase, spareProbes: number) {
    this.#tablebase = tablebase;
    this.#spareProbes = spareProbes;
  }

  judgePosition(position: Position): ExactResult | undefined {
    if (position.isCheckmate()) return { wdl: -2, dtz: 0 };
    if (position.isStalemate() || position.isInsufficientMaterial()) return { wdl: 0, dtz: 0 };
    this.#spareProbes--;
    const wdl = this.#tablebase.probeWdl(position);
    if (wdl === undefined) return undefined;
    const dtz = wdl === 0 ? 0 : this.#tablebase.probeDtz(position);
    const known = { wdl, ...dtz !== undefined && { dtz } };
    if (Math.abs(wdl) < 2 || position.halfmoves === 0) return known;
    const isInTime = this.#isInTime(position, wdl, dtz);
    if (isInTime === undefined) return { ...known, isUnsure: true };
    return isInTime ? known : { ...known, wdl: wdl / 2 as Wdl };
  }

  judgeMove(position: Position, move: Move): ExactResult | undefined {
    const next = position.play(move);
    const reply = this.judgePosition(next);
    if (!reply) return undefined;
    const wdl = 0 - reply.wdl as Wdl;
    const zeroing = Math.abs(wdl) === 1 ? PLIES_TO_CLAIM : 0;
    const rest = next.halfmoves === 0 ? zeroing : reply.dtz;
    return {
      ...reply,
      wdl,
      ...rest !== undefined && { dtz: Math.sign(wdl) * (Math.abs(rest) + 1) },
    };
  }

  /** Whether the winner gets to a zeroing move before a draw can be claimed. */
  #isInTime(position: Position, wdl: Wdl, dtz: number | undefined): boolean | undefined {
    if (position.halfmoves >= PLIES_TO_CLAIM) return false;
    if (dtz === undefined) return undefined;
    const plies = position.halfmoves + Math.abs(dtz);
    if (plies !== PLIES_TO_CLAIM) return plies < PLIES_TO_CLAIM;
    const key = `${position.key} ${position.halfmoves}`;
    if (!this.#edges.has(key)) this.#edges.set(key, this.#playOut(position, wdl));
    return this.#edges.get(key);
  }

  /** On the edge, only play shows whether the distance was rounded. The counter ends each line. */
  #playOut(position: Position, wdl: Wdl): boolean | undefined {
    const isWinner = wdl > 0;
    let isOpen = false;
    for (const move of position.moves()) {
      if (this.#spareProbes <= 0) return undefined;
      const result = this.judgeMove(position, move);
      if (!result || result.isUnsure) isOpen = true;
      else if ((result.wdl === wdl) === isWinner) return isWinner;
    }
    return isOpen ? undefined : !isWinner;
  }
}

/**
 * The result of a position for the side to move. Unlike the tables, it heeds the position's count
 * toward the fifty-move rule.
 *
 * @example
 * ```ts
 * import { Position } from "@tabiya/chess";
 * import { probeResult, type Tablebase } from "@tabiya/chess/tablebase";
 * import assert from "node:assert/strict";
 *
 * const tablebase: Tablebase = { maxMen: 3, probeWdl: () => 2, probeDtz: () => 27 };
 * const late = Position.fromFen("8/8/8/4k3/8/8/8/R3K3 w - - 80 90");
 * assert.deepEqual(probeResult(tablebase, late), { wdl: 1, dtz: 27 });
 * ```
 */
export function probeResult(tablebase: Tablebase, position: Position): ExactResult | undefined {
  return new Judge(tablebase, EDGE_PROBES).judgePosition(position);
}

/**
 * Orders the results of moves, the best first: a short win, and a long loss. Distances up to `slack`
 * count as the same. A move that is not known may be better than a draw.
 */
export function compareResults(
  a: ExactResult | undefined,
  b: ExactResult | undefined,
  slack = 0,
): number {
  // Without a table of distances, a move that does not zero is at least one ply further from it.
  const measure = ({ wdl, dtz = 2 }: ExactResult): number =>
    Math.sign(wdl) * Math.max(Math.abs(dtz), slack);
  return (b?.wdl ?? 0.5) - (a?.wdl ?? 0.5) || (a && b ? measure(a) - measure(b) : 0);
}

/**
 * Each legal move with its result, the best first, and mate before all. The list is empty if the
 * tables do not have the position. With `isHurried`, no time is spent on a result that is unsure.
 *
 * @example
 * ```ts
 * import { Position } from "@tabiya/chess";
 * import { probeMoves, type Tablebase } from "@tabiya/chess/tablebase";
 * import assert from "node:assert/strict";
 *
 * const drawn: Tablebase = { maxMen: 3, probeWdl: () => 0, probeDtz: () => 0 };
 * const [best] = probeMoves(drawn, Position.fromFen("4k3/8/4K3/8/8/8/8/R7 w - - 0 1"));
 * assert.deepEqual(best, { move: { from: "a1", to: "a8" }, result: { wdl: 2, dtz: 1 } });
 * ```
 */
export function probeMoves(
  tablebase: Tablebase,
  position: Position,
  { isHurried = false }: { readonly isHurried?: boolean } = {},
): MoveResult[] {
  if (tablebase.probeWdl(position) === undefined) return [];
  const judge = new Judge(tablebase, isHurried ? 0 : EDGE_PROBES);
  const mates = (move: Move): number => Number(position.play(move).isCheckmate());
  return position.moves().map((move) => ({ move, result: judge.judgeMove(position, move) }))
    .sort((a, b) => compareResults(a.result, b.result) || mates(b.move) - mates(a.move));
}
