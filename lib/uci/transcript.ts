// From the `info` lines of one search to an analysis.

import { attempt, ChessError } from "../core/error.ts";
import type { Move, Score } from "../core/types.ts";
import type { Analysis, EngineLine } from "../engine/analyser.ts";
import type { Position } from "../rules/position.ts";
import type { Info } from "./info.ts";

/** A line as the engine told it. All but its first move are checked only if it is used. */
interface Told {
  readonly score: Score;
  readonly isBound: boolean;
  readonly depth: number;
  readonly first: Move;
  readonly pv: readonly string[];
}

const UNKNOWN: Score = { cp: 0 };

function sameMove(a: Move, b: Move): boolean {
  return a.from === b.from && a.to === b.to && a.promotion === b.promotion;
}

/** As much of a line as is legal. One that is read from a hash table may go astray. */
function legalStart(start: Position, texts: readonly string[]): Move[] {
  const moves: Move[] = [];
  let position = start;
  for (const text of texts) {
    const move = attempt(() => position.parseMove(text));
    if (move instanceof ChessError) break;
    moves.push(move);
    position = position.play(move);
  }
  return moves;
}

export class Transcript {
  readonly #position: Position;
  /** The latest line of each rank. A bound never takes the place of an exact score. */
  readonly #ranked: (Told | undefined)[];
  /** The latest line of the first rank, exact or not. */
  #latest: Told | undefined;
  /** By their text, since every depth tells the same ones again. */
  readonly #firstMoves = new Map<string, Move | undefined>();
  /** Some engines tell the depth or the score on a line of its own. */
  #depth = 0;
  #score = UNKNOWN;
  #selectiveDepth = 0;
  #nodes = 0;
  #tableUse = 0;

  constructor(position: Position, lines: number) {
    this.#position = position;
    this.#ranked = Array.from({ length: lines });
  }

  /** Takes in a line, and says whether it completes a new answer. */
  add({ depth, seldepth, multipv, nodes, hashfull, score, isBound, pv }: Info): boolean {
    this.#depth = depth ?? this.#depth;
    this.#selectiveDepth = Math.max(this.#selectiveDepth, seldepth ?? 0);
    this.#nodes = Math.max(this.#nodes, nodes ?? 0);
    this.#tableUse = hashfull ?? this.#tableUse;

    const rank = Math.max(1, multipv ?? 1) - 1;
    if (!score || rank >= this.#ranked.length) return false;
    if (rank === 0 && !isBound) this.#score = score;
    const first = this.#firstMoves.get(pv[0]) ?? legalStart(this.#position, pv.slice(0, 1))[0];
    this.#firstMoves.set(pv[0], first);
    if (!first) return false;

    const told = { score, isBound, depth: this.#depth, first, pv };
    if (rank === 0) this.#latest = told;
    if (!isBound || (this.#ranked[rank]?.isBound ?? true)) this.#ranked[rank] = told;
    return !isBound && rank === this.#ranked.length - 1;
  }

  /** The best line so far, if there is one. */
  get pv(): readonly string[] | undefined {
    return this.#ranked[0]?.pv;
  }

  /**
   * The analysis in which the given line's first move, a legal one, is the best. An engine may
   * choose a move that it ranked lower, or that it had no time to find an exact score for.
   */
  choosing(pv: readonly string[]): Analysis {
    const chosen = this.#position.parseMove(pv[0]);
    const isChosen = (told: Told | undefined): boolean => !!told && sameMove(told.first, chosen);
    // While ranks are being told anew, a move may stand at two.
    const ranked = this.#ranked.filter((told) => told !== undefined).filter((told, index, all) =>
      all.findIndex(({ first }) => sameMove(first, told.first)) === index
    );
    const scored = ranked.find(isChosen) ?? ranked.at(0);
    const toldPv = [...ranked, this.#latest].find(isChosen)?.pv ?? [];
    const depth = scored?.depth ?? this.#depth;
    return {
      ...this.#line(scored?.score ?? this.#score, toldPv.length >= pv.length ? toldPv : pv),
      alternatives: ranked.filter((told) => !isChosen(told)).slice(0, this.#ranked.length - 1)
        .map(({ score, pv }) => this.#line(score, pv)),
      depth,
      selectiveDepth: Math.max(this.#selectiveDepth, depth),
      nodes: this.#nodes,
      tableUse: this.#tableUse,
    };
  }

  #line(score: Score, pv: readonly string[]): EngineLine {
    return { score, moves: legalStart(this.#position, pv) };
  }
}
