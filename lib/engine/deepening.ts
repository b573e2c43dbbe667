// Iterative deepening: the same position, a ply deeper each time, until the budget is spent.

import type { Move } from "../core/types.ts";
import { Game } from "../game/game.ts";
import { NULL_MOVE } from "../kernel/codes.ts";
import { inCheck, turnOf } from "../kernel/memory.ts";
import { codeToMove } from "../rules/moves.ts";
import { COLORS } from "../rules/names.ts";
import { loadBoard, type Position, requireLegalMove } from "../rules/position.ts";
import type { AnalyseOptions, Analysis, EngineLine, SearchLimits } from "./analyser.ts";
import { checkLimits, SearchBudget, type SearchControl } from "./budget.ts";
import { ASPIRATION_DEPTH, ASPIRATION_WINDOW } from "./margins.ts";
import { DRAW, INFINITE, isMateValue, MATE, MAX_PLY, valueToScore } from "./scores.ts";
import { search } from "./search.ts";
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

interface RootLine {
  readonly value: number;
  readonly moves: readonly number[];
}

const MAX_DEPTH = MAX_PLY - 8;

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

/** The search is selective, so a mate is looked for, and a found one confirmed, well past its length. */
const depthForMate = (plies: number): number => 2 * plies + 8;

/** Gives an answer for each depth. Between two of them, other searches may use the stack. */
export function* iterativeDeepening(
  work: SearchWorker,
  request: SearchRequest,
  control: SearchControl,
): Generator<Analysis> {
  const { root, moves, limits } = request;
  setRoot(root);
  const budget = new SearchBudget(limits, COLORS[turnOf(boards[0])], request.moveOverhead, control);
  const deepest = Math.min(
    limits.depth ?? Infinity,
    depthForMate(2 * (limits.mate ?? Infinity) - 1),
    MAX_DEPTH,
  );
  let found: RootLine[] = [];
  let steadyDepths = 0;
  // The first depth is always finished, so that there is a move to give.
  work.begin(() => found.length > 0 && budget.isSpent(work.nodes));
  if (moves.length === 0) {
    return yield makeAnalysis(
      work,
      root,
      [{ value: inCheck(boards[0]) ? -MATE : DRAW, moves }],
      0,
      control,
    );
  }

  for (let depth = 1; depth <= deepest; depth++) {
    setRoot(root);
    const before = found;
    const lines = searchMultiPv(work, request, depth, before);
    if (lines.length > 0) {
      found = [...lines, ...linesNotYetSearched(before, lines)].slice(0, request.lines);
    }
    steadyDepths = found[0].moves[0] === before[0]?.moves[0] ? steadyDepths + 1 : 0;
    yield makeAnalysis(work, root, found, lines.length > 0 ? depth : depth - 1, control);

    const urgency = moves.length === 1 ? 0.1 : Math.max(1.6 - 0.15 * steadyDepths, 0.7);
    if (
      work.stopped || isMateConfirmed(found, depth, limits) ||
      !budget.allowsDeeper(work.nodes, urgency)
    ) return;
  }
}

function linesNotYetSearched(before: readonly RootLine[], lines: readonly RootLine[]): RootLine[] {
  return before.filter((old) => !lines.some(({ moves }) => moves[0] === old.moves[0]));
}

function isMateConfirmed(
  found: readonly RootLine[],
  depth: number,
  { mate }: SearchLimits,
): boolean {
  if (mate !== undefined && MATE - found[0].value < 2 * mate) return true;
  return found.every(({ value }) =>
    isMateValue(value) && depth >= depthForMate(MATE - Math.abs(value))
  );
}

/** MultiPV: each further line is the best one among the moves that are left. Fewer, if it is stopped. */
function searchMultiPv(
  work: SearchWorker,
  request: SearchRequest,
  depth: number,
  before: readonly RootLine[],
): RootLine[] {
  const lines: RootLine[] = [];
  work.rootMoves = request.moves;
  while (lines.length < request.lines && !work.stopped) {
    const line = aspirationSearch(work, depth, linesNotYetSearched(before, lines)[0]);
    if (!line) break;
    lines.push(line);
    work.rootMoves = work.rootMoves.filter((move) => move !== line.moves[0]);
  }
  return lines.sort((a, b) => b.value - a.value);
}

/** Searches in a narrow window around the last value, which is quicker, and widens it on a miss. */
function aspirationSearch(
  work: SearchWorker,
  depth: number,
  last: RootLine | undefined,
): RootLine | undefined {
  const [frame] = work.frames;
  let width = last && depth >= ASPIRATION_DEPTH ? ASPIRATION_WINDOW : 2 * INFINITE;
  let alpha = Math.max((last?.value ?? 0) - width, -INFINITE);
  let beta = Math.min((last?.value ?? 0) + width, INFINITE);
  let best: RootLine | undefined;
  while (true) {
    work.rootPvMove = (best ?? last)?.moves[0] ?? NULL_MOVE;
    const value = search(work, frame, depth, alpha, beta, false);
    // Even in a pass that was broken off, a move that raised alpha was searched in full.
    const moves = [...frame.pv.subarray(0, frame.pv.indexOf(NULL_MOVE))];
    if (moves.length > 0) best = { value: work.rootValue, moves: extendPv(moves, best ?? last) };
    if (work.stopped || (value > alpha && value < beta)) return best;
    width *= 2;
    if (value <= alpha) alpha = Math.max(value - width, -INFINITE);
    else beta = Math.min(value + width, INFINITE);
  }
}

/** A line ends where its search was cut off, so an earlier one that agrees with it may say more. */
function extendPv(moves: readonly number[], earlier: RootLine | undefined): readonly number[] {
  return earlier && moves.every((move, ply) => move === earlier.moves[ply]) ? earlier.moves : moves;
}

function makeAnalysis(
  work: SearchWorker,
  root: SearchRoot,
  found: readonly RootLine[],
  depth: number,
  control: SearchControl,
): Analysis {
  const valueOf = (move: number, ply: number): Move => {
    playAt(ply, move);
    return codeToMove(boards[ply], move, root.chess960);
  };
  const [best, ...alternatives] = found.map(({ value, moves }): EngineLine => ({
    score: valueToScore(value),
    moves: moves.map(valueOf),
  }));
  const { selDepth: deepestPly, nodes, tt: table } = work;
  return {
    ...best,
    alternatives,
    depth,
    selectiveDepth: deepestPly,
    nodes: control.allNodes(nodes),
    tableUse: table.hashfull(),
  };
}
