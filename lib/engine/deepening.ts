// Iterative deepening: the same position, a ply deeper each time, until the budget is spent. Each
// iteration searches its MultiPV lines in aspiration windows.

import type { Move } from "../core/types.ts";
import { Game } from "../game/game.ts";
import { MAX_PLY, NULL_MOVE } from "../kernel/codes.ts";
import { inCheck, turnOf } from "../kernel/memory.ts";
import { DRAW, INFINITE, MATE } from "../kernel/values.ts";
import { codeToMove } from "../rules/moves.ts";
import { COLORS } from "../rules/names.ts";
import { loadBoard, type Position, requireLegalMove } from "../rules/position.ts";
import type { Tablebase } from "../tablebase/tablebase.ts";
import type { AnalyseOptions, Analysis, EngineLine, SearchLimits } from "./analyser.ts";
import { checkLimits, SearchBudget, type SearchControl } from "./budget.ts";
import { type RootLine, RootMoves } from "./root_moves.ts";
import { isMateValue, valueToScore } from "./scores.ts";
import type { SearchWorker } from "./search_worker.ts";
import { boards, makeSearchRoot, playAt, type SearchRoot, setRoot } from "./stack.ts";

/** A search to be done, as plain data that can cross to another thread. */
export interface SearchRequest {
  readonly root: SearchRoot;
  readonly moves: readonly number[];
  readonly lines: number;
  readonly limits: SearchLimits;
  readonly moveOverhead: number;
}

const MAX_DEPTH = MAX_PLY - 8;
/** From this depth, a window begins so far to either side of the previous iteration's value. */
const ASPIRATION_DEPTH = 4;
const ASPIRATION_WINDOW = 24;

export function makeSearchRequest(
  target: Game | Position,
  limits: SearchLimits,
  options: AnalyseOptions,
  moveOverhead: number,
): SearchRequest {
  checkLimits(limits, options);
  const game = target instanceof Game ? target : Game.start(target);
  const given = options.moves?.length ? options.moves : game.position.moves();
  const moves = [...new Set(given.map((move) => requireLegalMove(loadBoard(game.position), move)))];
  return {
    root: makeSearchRoot(game),
    moves,
    lines: Math.min(options.lines ?? 1, moves.length),
    limits,
    moveOverhead,
  };
}

/**
 * The depth at which a mate counts as confirmed or absent. The search is selective, so this lies
 * well past the mate's length.
 */
const depthForMate = (plies: number): number => 2 * plies + 8;

/** Yields an analysis for each depth. */
export function* iterativeDeepening(
  worker: SearchWorker,
  request: SearchRequest,
  control: SearchControl,
  tablebase?: Tablebase,
): Generator<Analysis> {
  const { root, moves, limits } = request;
  setRoot(root);
  const budget = new SearchBudget(limits, COLORS[turnOf(boards[0])], request.moveOverhead, control);
  const maxDepth = Math.min(
    limits.depth ?? Infinity,
    depthForMate(2 * (limits.mate ?? Infinity) - 1),
    MAX_DEPTH,
  );
  const ranking = tablebase && RootMoves.rank(tablebase, root, limits.mate !== undefined);
  worker.useTablebase(ranking?.isRankedByDistance ? undefined : tablebase);
  let bestLines: RootLine[] = [];
  let bestMoveStability = 0;
  // The first depth is always finished, so that there is a move to give.
  worker.begin(root, () => bestLines.length > 0 && budget.isSpent(worker.nodes));
  if (moves.length === 0) {
    const value = inCheck(boards[0]) ? -MATE : DRAW;
    return yield makeAnalysis(worker, root, [{ value, moves }], 0, control);
  }

  for (let depth = 1; depth <= maxDepth; depth++) {
    const previous = bestLines;
    const lines = searchMultiPv(worker, request, depth, previous, ranking);
    if (lines.length > 0) {
      const { value } = lines.at(-1)!;
      const rest = linesNotYetSearched(previous, lines).map((line) => capLine(line, value));
      bestLines = [...lines, ...rest].slice(0, request.lines);
    }
    bestMoveStability = bestLines[0].moves[0] === previous[0]?.moves[0] ? bestMoveStability + 1 : 0;
    const reported = bestLines.map((line) => ranking?.judgeLine(line) ?? line);
    yield {
      ...makeAnalysis(worker, root, reported, lines.length > 0 ? depth : depth - 1, control),
      ...tablebase && { tablebaseHits: worker.tablebaseHits + (ranking?.hits ?? 0) },
    };

    const urgency = moves.length === 1 ? 0.1 : Math.max(1.6 - 0.15 * bestMoveStability, 0.7);
    if (
      worker.stopped || isMateConfirmed(bestLines, depth, limits) ||
      !budget.allowsDeeper(worker.nodes, urgency)
    ) return;
  }
}

function linesNotYetSearched(
  previous: readonly RootLine[],
  lines: readonly RootLine[],
): RootLine[] {
  return previous.filter((old) => !lines.some(({ moves }) => moves[0] === old.moves[0]));
}

function isMateConfirmed(
  bestLines: readonly RootLine[],
  depth: number,
  { mate }: SearchLimits,
): boolean {
  if (mate !== undefined && MATE - bestLines[0].value < 2 * mate) return true;
  return bestLines.every(({ value }) =>
    isMateValue(value) && depth >= depthForMate(MATE - Math.abs(value))
  );
}

/** Finds each line as the best among the root moves that are left. A stopped search finds fewer. */
function searchMultiPv(
  worker: SearchWorker,
  request: SearchRequest,
  depth: number,
  previous: readonly RootLine[],
  ranking: RootMoves | undefined,
): RootLine[] {
  const lines: RootLine[] = [];
  let rootMoves = request.moves;
  while (lines.length < request.lines && !worker.stopped) {
    const line = aspirationSearch(
      worker,
      ranking?.keepBest(rootMoves) ?? rootMoves,
      depth,
      linesNotYetSearched(previous, lines)[0],
    );
    if (!line) break;
    lines.push(line);
    rootMoves = rootMoves.filter((move) => move !== line.moves[0]);
  }
  return lines.sort((a, b) => ranking?.compare(a.moves[0], b.moves[0]) || b.value - a.value);
}

/** Searches in a window around the last value, and widens it after a fail high or a fail low. */
function aspirationSearch(
  worker: SearchWorker,
  rootMoves: readonly number[],
  depth: number,
  last: RootLine | undefined,
): RootLine | undefined {
  let width = last && depth >= ASPIRATION_DEPTH ? ASPIRATION_WINDOW : 2 * INFINITE;
  let alpha = Math.max((last?.value ?? 0) - width, -INFINITE);
  let beta = Math.min((last?.value ?? 0) + width, INFINITE);
  let best: RootLine | undefined;
  while (true) {
    const pvMove = (best ?? last)?.moves[0] ?? NULL_MOVE;
    const { value, pv, pvValue } = worker.search(rootMoves, pvMove, depth, alpha, beta);
    // Even in a pass that was broken off, a move that raised alpha was searched in full.
    if (pv.length > 0) best = { value: pvValue, moves: extendPv(pv, best ?? last) };
    if (worker.stopped || (value > alpha && value < beta)) return best;
    width *= 2;
    if (value >= beta) beta = Math.min(value + width, INFINITE);
    else {
      alpha = Math.max(value - width, -INFINITE);
      best = capLine(best ?? last!, value);
    }
  }
}

/**
 * Lowers the value of a line that a stopped search has bounded, but not searched to the end. A mate
 * is left alone, since its moves must show it.
 */
function capLine(line: RootLine, bound: number): RootLine {
  if (isMateValue(line.value) || isMateValue(bound)) return line;
  return { ...line, value: Math.min(line.value, bound) };
}

/** A PV ends where its search was cut off, so an earlier PV that agrees with it may be longer. */
function extendPv(moves: readonly number[], earlier: RootLine | undefined): readonly number[] {
  return earlier && moves.every((move, ply) => move === earlier.moves[ply]) ? earlier.moves : moves;
}

function makeAnalysis(
  worker: SearchWorker,
  root: SearchRoot,
  bestLines: readonly RootLine[],
  depth: number,
  control: SearchControl,
): Analysis {
  setRoot(root);
  const toMove = (move: number, ply: number): Move => {
    playAt(ply, move);
    return codeToMove(boards[ply], move, root.chess960);
  };
  const [best, ...alternatives] = bestLines.map(({ value, moves, isProven }): EngineLine => ({
    score: valueToScore(value),
    moves: moves.map(toMove),
    ...isProven && { isProven },
  }));
  const { selDepth, nodes, tt } = worker;
  return {
    ...best,
    alternatives,
    depth,
    selectiveDepth: selDepth,
    nodes: control.allNodes(nodes),
    tableUse: tt.hashfull(),
  };
}
