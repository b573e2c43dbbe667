// The best line that is known in each position of a game, and the marks that follow from them.

import { scoreForMover, scoreForReplier } from "../../core/score.ts";
import type { Move, Score } from "../../core/types.ts";
import type { EngineLine } from "../../engine/analyser.ts";
import type { Game } from "../../game/game.ts";
import { drawClaim } from "../../rules/endings.ts";
import { Position } from "../../rules/position.ts";
import {
  type ExactResult,
  isTablebaseWin,
  outcomeOf,
  probeResult,
  type Tablebase,
  TABLEBASE_WIN_CP,
} from "../../tablebase/tablebase.ts";
import { capScore, changesNothing, isBetter, markSlip, seenBy, winPercent } from "../scoring.ts";
import { isSameMove, makePly, type Ply } from "../tactics/plies.ts";
import { isTheoryMove, type Theory } from "../theory.ts";
import type { GameAnalysis, Slip } from "../types.ts";
import type { ReviewBudget } from "./budget.ts";

/** Lines need a limit, since each move of a game may add to the line of the move before. */
const MAX_HINDSIGHT_PLIES = 60;
/** The initial position has Lichess's score, so that first moves are judged alike by any engine. */
export const INITIAL_SCORE: Score = { cp: 15 };
/** Scores that differ by fewer points of winning chances than this agree. */
const AGREEMENT = 1.5;
/** A move that loses this many points under test is not what its search took it for. */
const COLLAPSE = 3;
/** Searches that choose different moves disagree as much as by so many points. */
const CHANGE_OF_MIND = 3;
/** From this lead up, in centipawns, a game is probably won. */
export const WINNING_LEAD = 200;
const DRAWN: ExactResult = { wdl: 0 };

/** A position's best line, and how far it can be trusted. */
interface Finding extends EngineLine {
  readonly depth: number;
  readonly shares: number;
  /** The score of its first move, once the position after that has had a search of its own. */
  readonly testedScore?: Score;
}

/** Scores a position in which the game is over, which a search might not know. */
function finalScore(step: Game): Score | undefined {
  const { position } = step;
  if (position.isCheckmate()) return { mate: 0 };
  const claimed = !step.forward() && step.result === "1/2-1/2" &&
    drawClaim(position, step.repetitions);
  const drawn = claimed || position.isStalemate() || position.isInsufficientMaterial();
  return drawn ? { cp: 0 } : undefined;
}

export function standsTest(claimed: Score, tested: Score): boolean {
  return winPercent(claimed) - winPercent(tested) < COLLAPSE;
}

export function scoreOfResult(result: ExactResult): Score {
  return { cp: outcomeOf(result) * TABLEBASE_WIN_CP };
}

/** An index is a ply: a position, or the move that is played from it. */
export class PositionEvals {
  readonly steps: readonly Game[];
  readonly budget: ReviewBudget;
  readonly startsFromInitial: boolean;
  readonly tablebase: Tablebase | undefined;
  /** By position, what the tables are sure of, for the side to move. */
  readonly exactResults: readonly (ExactResult | undefined)[];
  readonly #findings: (Finding | undefined)[] = [];
  /** By position, the line that each search chose. */
  readonly #choices: readonly EngineLine[][];
  /** By position, the lowest score that a search or a test has given it. */
  readonly #lowestScores: (Score | undefined)[] = [];
  /** By position, the scores that stand in for those of the lines. */
  readonly #clearingScores = new Map<number, Score>();
  /** By position, the scores that need no search. */
  readonly #finalScores: readonly (Score | undefined)[];
  readonly #isTheory: readonly boolean[];
  readonly #isForced: readonly boolean[];

  constructor(steps: readonly Game[], budget: ReviewBudget, theory: Theory, tablebase?: Tablebase) {
    this.steps = steps;
    this.budget = budget;
    this.startsFromInitial = steps[0].position.key === Position.initial().key;
    this.#choices = steps.map(() => []);
    this.tablebase = tablebase;
    const exact = this.exactResults = this.#listExactResults();
    // A move that leads out of the tables that are at hand is for the engine to judge.
    this.#finalScores = steps.map((step, at) =>
      finalScore(step) ??
        (exact[at] && (exact[at + 1] || !steps[at + 1]) ? scoreOfResult(exact[at]) : undefined)
    );
    this.#isTheory = steps.slice(1).map((step) => isTheoryMove(theory, step));
    this.#isForced = steps.map(({ position }) => position.moves().length === 1);
  }

  /**
   * The moves' indexes from last to first, the order in which the transposition table helps most.
   */
  get indexesFromEnd(): number[] {
    return [...this.steps.keys()].slice(0, -1).reverse();
  }

  /** The result that the tables are sure of, if any. */
  probe(position: Position): ExactResult | undefined {
    const result = this.tablebase?.probeWdl(position) === undefined
      ? undefined
      : probeResult(this.tablebase, position);
    return result?.isUnsure ? undefined : result;
  }

  /** The tables know nothing of repetition. If that drew the game, it was the winner who let it. */
  #listExactResults(): (ExactResult | undefined)[] {
    const results = this.steps.map(({ position }) => this.probe(position));
    const last = this.steps.length - 1;
    const { repetitions, result, position } = this.steps[last];
    const isRepeated = result === "1/2-1/2" &&
      drawClaim(position, repetitions) === "threefold-repetition";
    if (!isRepeated || !results[last]) return results;
    if (results[last - 1]?.wdl === -2) results[last - 1] = DRAWN;
    return results.with(last, DRAWN);
  }

  /** Returns null for a null move. */
  playedMove(index: number): Move | null {
    return this.steps[index + 1].node!.move;
  }

  /** Returns undefined for a null move, and before the first move. */
  playedPly(index: number): Ply | undefined {
    const move = index >= 0 && this.playedMove(index);
    return move ? makePly(this.steps[index].position, move) : undefined;
  }

  beginsWithPlayed(index: number, { moves }: EngineLine): boolean {
    const played = this.playedMove(index);
    return played !== null && isSameMove(played, moves[0]) &&
      played.promotion === moves[0].promotion;
  }

  /** Whether the search of a position chose the move that was played. */
  isBestPlayed(index: number): boolean {
    const finding = this.#findings[index];
    return finding !== undefined && index + 1 < this.steps.length &&
      this.beginsWithPlayed(index, finding);
  }

  isForced(index: number): boolean {
    return this.#isForced[index];
  }

  isTheory(index: number): boolean {
    return this.#isTheory[index];
  }

  /** A test does not vouch for a much better score that a later search gives the move. */
  isTested(index: number): boolean {
    const finding = this.#findings[index];
    return finding?.testedScore !== undefined && standsTest(finding.score, finding.testedScore);
  }

  /** Whether more than one search has chosen the best move that is known. */
  isSettled(index: number): boolean {
    const best = this.#findings[index]?.moves[0];
    return this.#choices[index].filter(({ moves }) => isSameMove(moves[0], best)).length > 1;
  }

  /** How far the last two searches and the line that stands disagree, in points of winning chances. */
  measureUnrest(index: number): number {
    const finding = this.#findings[index];
    if (!finding) return 0;
    const lines = [...this.#choices[index].slice(-2), finding];
    const chances = lines.map(({ score }) => winPercent(score));
    const hasChanged = lines.some(({ moves }) => !isSameMove(moves[0], finding.moves[0]));
    return Math.max(...chances) - Math.min(...chances) + (hasChanged ? CHANGE_OF_MIND : 0);
  }

  lowestScoreAt(index: number): Score | undefined {
    return this.#lowestScores[index];
  }

  depthAt(index: number): number {
    return this.#findings[index]?.depth ?? -1;
  }

  /** Finds the line of any move from a position, by a search for the best reply to it. */
  async searchMove(index: number, move: Move, shares: number): Promise<EngineLine> {
    const next = this.steps[index].graft([move]);
    const ending = finalScore(next);
    const reply = ending ? { score: ending, moves: [] } : await this.budget.search(next, shares);
    const exact = "cp" in reply.score && this.probe(next.position);
    return {
      score: scoreForMover(exact ? scoreOfResult(exact) : reply.score),
      moves: [move, ...reply.moves],
    };
  }

  /** A later search knows more, so its line replaces the earlier one. */
  async search(index: number, shares: number): Promise<void> {
    if (this.#finalScores[index]) return;
    const { score, moves, depth } = await this.budget.search(this.steps[index], shares);
    const last = this.#findings[index];
    const testedScore = last?.testedScore && isSameMove(last.moves[0], moves[0])
      ? last.testedScore
      : undefined;
    this.#keep(index, { score, moves, depth, shares, testedScore });
    if (moves.length > 0) this.#choices[index].push({ score, moves });
  }

  /** Searches a position, unless it has had as much already. */
  async deepen(index: number, shares: number): Promise<void> {
    if (shares <= (this.#findings[index]?.shares ?? 0)) return;
    await this.search(index, shares);
    // As far as the game follows the line, this search may be the deepest of those positions too.
    for (let at = index; this.isBestPlayed(at) && !this.#finalScores[at + 1]; at++) {
      const { score, moves: [, ...moves], depth } = this.#findings[at]!;
      if (moves.length === 0 || depth - 1 <= this.depthAt(at + 1)) return;
      const { shares: had } = this.#findings[at + 1]!;
      this.#findings[at + 1] = {
        score: scoreForReplier(score),
        moves,
        depth: depth - 1,
        shares: had,
      };
    }
  }

  keepTested(index: number, line: EngineLine): void {
    this.#keep(index, { ...this.#findings[index]!, ...line, testedScore: line.score });
  }

  #keep(index: number, finding: Finding): void {
    const lowest = this.#lowestScores[index];
    this.#findings[index] = finding;
    if (!lowest || isBetter(lowest, finding.score)) this.#lowestScores[index] = finding.score;
  }

  /** Gives a move the score, for its mover, that clears it of its mark. */
  clearMove(index: number, score: Score): void {
    if (!this.#finalScores[index + 1]) this.#clearingScores.set(index + 1, scoreForReplier(score));
  }

  /** Returns undefined when the position has not been searched. */
  lineAt(index: number): EngineLine | undefined {
    const score = this.#finalScores[index];
    return score ? { score, moves: [] } : this.#findings[index];
  }

  /**
   * Returns the best line of each position, once all have been searched. A played move counts as the
   * best if the engine chose it, or if it turned out better than the engine's. It then loses nothing,
   * and the blame for what follows falls on the move that allowed it.
   */
  linesWithHindsight(): EngineLine[] {
    const lines = this.steps.map((_, index) => this.lineAt(index)!);
    for (const index of this.indexesFromEnd) {
      const [played, reply] = [this.playedMove(index), lines[index + 1]];
      const score = scoreForMover(reply.score);
      if (!played || this.#finalScores[index]) continue;
      if (!this.isBestPlayed(index) && isBetter(lines[index].score, score)) continue;
      lines[index] = { score, moves: [played, ...reply.moves.slice(0, MAX_HINDSIGHT_PLIES)] };
    }
    return lines;
  }

  /** Finds the later position whose search, by hindsight, replaces a score with a different one. */
  findOverruling(index: number): number | undefined {
    const lines = this.linesWithHindsight();
    const change = winPercent(lines[index].score) - winPercent(this.lineAt(index)!.score);
    if (Math.abs(change) < AGREEMENT) return undefined;
    const source = lines.findIndex((line, at) => at > index && line === this.#findings[at]);
    const isSearched = source >= 0 && !this.#finalScores.slice(index, source).some(Boolean);
    return isSearched ? source : undefined;
  }

  /**
   * `scores` has one for each position, for its side to move. A forced move is no slip, and theory
   * is no inaccuracy.
   */
  markMove(scores: readonly Score[], index: number): Slip | undefined {
    if (this.tablebase && this.#isSettledByTables(scores, index)) return undefined;
    const mark = markSlip(scores[index], scoreForMover(scores[index + 1]));
    return this.#isForced[index] || (mark === "?!" && this.#isTheory[index]) ? undefined : mark;
  }

  /**
   * A move within the tables is left to `exact.ts`, and one that enters them with a win is no slip.
   * Nor is one that enters them with a loss, from a position whose loss the engine only suspects.
   */
  #isSettledByTables(scores: readonly Score[], index: number): boolean {
    if (this.exactResults[index] && this.exactResults[index + 1]) return true;
    const [before, reply] = scores.slice(index, index + 2);
    return isTablebaseWin(scoreForMover(reply)) ||
      (isTablebaseWin(reply) && capScore(before) <= -WINNING_LEAD);
  }

  /** Turns the scores of the sides to move into White's. */
  toAnalysis(scores: readonly Score[], marks: readonly (Slip | undefined)[]): GameAnalysis {
    const [start, ...rest] = scores.map((score, at) => seenBy(this.steps[at].position.turn, score));
    return { start, moves: rest.map((after, index) => ({ after, mark: marks[index] })) };
  }

  /** Lists the score of each position, for its side to move. */
  listScores(): Score[] {
    const scores = this.linesWithHindsight()
      .map(({ score }, index) => this.#clearingScores.get(index) ?? score);
    return this.startsFromInitial ? scores.with(0, INITIAL_SCORE) : scores;
  }

  /** Scores and marks every move by what is known so far. */
  judgeMoves(): GameAnalysis {
    const [lines, scores] = [this.linesWithHindsight(), this.listScores()];
    const marks = scores.slice(1).map((reply, index) => {
      const mark = this.markMove(scores, index);
      const isExcused = mark && (lines[index].moves.length === 0 ||
        this.beginsWithPlayed(index, lines[index]) ||
        changesNothing(scores[index], scoreForMover(reply)));
      return isExcused ? undefined : mark;
    });
    return this.toAnalysis(scores, marks);
  }
}
