// Choosing a drill's next line, and playing it up to the next question.
//
// The queue gives each card an urgency. A line follows the moves that lead to the most urgent card.
// The drill plays the replies, and those of the learner's moves that need not be asked.

import { Rng } from "../core/rng.ts";
import { pickByWeight } from "../openings/book.ts";
import type { PreparedMove, RepertoireStop } from "../repertoire/graph.ts";
import type { Course } from "./card.ts";
import { settleChapter, withOwnComments } from "./comments.ts";
import { concealMoves } from "./conceal.ts";
import { shareReplies } from "./frequency.ts";
import { cardUrgency, chooseNextGoal, type LineGoal } from "./queue.ts";
import { type DrillLine, type DrillSnapshot, emitEvent, isUnseen } from "./state.ts";

/** Which moves of a course may be played, and how soon each must be asked. */
interface Priorities {
  movesAt(stop: RepertoireStop): PreparedMove[];
  /** Lower is sooner, and `Infinity` is never. */
  urgency(move: PreparedMove): number;
}

/** Of a course's new moves, only those that are met most often are urgent. */
function makePriorities(
  { plan, queue }: DrillSnapshot,
  course: Course,
  goal: LineGoal,
): Priorities {
  const { moves, ids } = plan.syllabi.get(course)!;
  const movesAt = (stop: RepertoireStop) => stop.moves.filter((move) => moves.has(move));
  const urgency = (move: PreparedMove): number =>
    ids.has(move) ? cardUrgency(queue, goal, ids.get(move)!) : Infinity;
  if (goal !== "new") return { movesAt, urgency };
  const wanted = [...ids.keys()].filter((move) => urgency(move) < Infinity);
  const next = new Set(keepLowest(wanted, (move) => -plan.frequencies(course).get(move)!));
  return { movesAt, urgency: (move) => next.has(move) ? 0 : Infinity };
}

/** Returns the urgency of the most urgent move after `start`. It avoids `behind`, so cycles end. */
function findUrgencyAhead(
  start: RepertoireStop,
  behind: readonly RepertoireStop[],
  { movesAt, urgency }: Priorities,
): number {
  if (behind.includes(start)) return Infinity;
  const seen = new Set(behind).add(start);
  const queue = [start];
  let soonest = Infinity;
  for (const stop of queue) {
    for (const move of movesAt(stop)) {
      soonest = Math.min(soonest, urgency(move));
      if (soonest === 0) return 0;
      if (seen.has(move.to)) continue;
      seen.add(move.to);
      queue.push(move.to);
    }
  }
  return soonest;
}

/** Returns the items with the lowest score, or none when that score is `Infinity`. */
function keepLowest<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score);
  const lowest = scores.reduce((a, b) => Math.min(a, b), Infinity);
  return lowest === Infinity ? [] : items.filter((_, index) => scores[index] === lowest);
}

/** Returns the moves from the end of a path that lead to the most urgent card. */
function findMostUrgentMoves(
  path: readonly RepertoireStop[],
  priorities: Priorities,
): PreparedMove[] {
  return keepLowest(
    priorities.movesAt(path.at(-1)!),
    (move) => Math.min(priorities.urgency(move), findUrgencyAhead(move.to, path, priorities)),
  );
}

function pickReply(
  { plan, line, lineCount }: DrillSnapshot,
  replies: readonly PreparedMove[],
): PreparedMove {
  if (replies.length === 1) return replies[0];
  const { path } = line!;
  const shares = shareReplies(path.at(-1)!, plan);
  const weighted = replies.map((reply) => ({ reply, weight: shares.get(reply)! }));
  return pickByWeight(weighted, new Rng(plan.seed, lineCount, path.length))?.reply ?? replies[0];
}

export function playMove(
  state: DrillSnapshot,
  { move, to, comments }: PreparedMove,
  by: "learner" | "opponent" | "drill",
): DrillSnapshot {
  const { path, game: before } = state.line!;
  const game = before.graft([move]);
  const line = { ...state.line!, path: [...path, to], game };
  return emitEvent({ ...state, line, question: undefined }, { kind: "move", game, by, comments });
}

/** Returns the moves to ask for at the learner's turn, or none when the drill should play on. */
function chooseMovesToAsk(
  state: DrillSnapshot,
  { movesAt, urgency }: Priorities,
  continuations: readonly PreparedMove[],
): PreparedMove[] {
  const { goal, path, course } = state.line!;
  const wanted = movesAt(path.at(-1)!).filter((move) => urgency(move) < Infinity)
    .sort((a, b) => urgency(a) - urgency(b));
  // A puzzle ends its line, so one on the way to another is not asked.
  if (wanted.length > 0 || course.puzzles) return wanted;
  // Where lines transpose, a move is met more often than those that lead to it. They come first.
  if (goal === "new" && state.queue.newMovesLeft > 0 && isUnseen(state, continuations[0])) {
    return [continuations[0]];
  }
  if (state.plan.mode !== "lines") return [];
  return continuations.filter((move) => state.plan.ids.has(move) && !isUnseen(state, move));
}

/**
 * Returns the moves that lead to an urgent card. When there are none, a drill of whole lines goes
 * on as far as the line has been learned.
 */
function chooseContinuations(state: DrillSnapshot, priorities: Priorities): PreparedMove[] {
  const { goal, path, course } = state.line!;
  const urgent = findMostUrgentMoves(path, priorities);
  if (goal === "new" && urgent.length > 1) {
    return keepLowest(urgent, (move) => -state.plan.frequencies(course).get(move)!);
  }
  if (urgent.length > 0 || state.plan.mode !== "lines") return urgent;
  const { movesAt } = priorities;
  const isLearned = (move: PreparedMove): boolean => !isUnseen(state, move);
  const open = movesAt(path.at(-1)!).filter((move) => isLearned(move) && !path.includes(move.to));
  // The opponent plays no reply whose answer is still to be shown.
  return open.filter(({ to }) => movesAt(to).length === 0 || movesAt(to).some(isLearned));
}

function askQuestion(before: DrillSnapshot, moves: readonly PreparedMove[]): DrillSnapshot {
  const [first] = moves;
  const state = settleChapter(before, first);
  const isNew = isUnseen(state, first);
  const accepted = moves.filter((move) => move === first || !isNew && !isUnseen(state, move));
  const question = { moves: accepted, hints: 0, missed: false, credited: [] };
  const puzzle = state.line!.course.puzzles?.get(state.plan.ids.get(first)!);
  if (puzzle) {
    const asking = { ...state, question: { ...question, solving: { puzzle, made: 0 } } };
    return emitEvent(asking, { kind: "puzzle", puzzle, isNew });
  }
  if (isNew) {
    return emitEvent({ ...state, question }, { kind: "new", move: withOwnComments(state, first) });
  }
  const events = state.events.map((event) =>
    "comments" in event ? { ...event, comments: concealMoves(event.comments, accepted) } : event
  );
  return { ...state, question, events };
}

export function playToNextQuestion(start: DrillSnapshot): DrillSnapshot {
  const { course, goal } = start.line!;
  const priorities = makePriorities(start, course, goal);
  for (let state = start;;) {
    const continuations = chooseContinuations(state, priorities);
    if (continuations.length === 0) return settleChapter(state);
    if (state.line!.path.at(-1)!.position.turn === course.repertoire.color) {
      const moves = chooseMovesToAsk(state, priorities, continuations);
      if (moves.length > 0) return askQuestion(state, moves);
      state = playMove(state, continuations[0], "drill");
    } else state = playMove(state, pickReply(state, continuations), "opponent");
  }
}

/** Takes the last line back to its nearest fork that leads to an urgent card, if it has one. */
function backUpLine(state: DrillSnapshot, goal: LineGoal): DrillLine | undefined {
  const { line, plan } = state;
  // Lines of new moves start at a root, so that a day's new moves are not all in one variation.
  if (line?.goal !== goal || goal === "new" || plan.mode === "lines") return undefined;
  if (line.course.puzzles) return undefined;
  const priorities = makePriorities(state, line.course, goal);
  for (let { path, game } = line; path.length > 1;) {
    [path, game] = [path.slice(0, -1), game.back()!];
    if (findMostUrgentMoves(path, priorities).length > 0) return { ...line, path, game };
  }
  return undefined;
}

/** Starts at the root that leads to the most urgent card. Courses take turns at new moves. */
function chooseRootLine(state: DrillSnapshot, goal: LineGoal): DrillLine {
  const starts = [...state.plan.syllabi].flatMap(([course, { roots }]) => {
    const priorities = makePriorities(state, course, goal);
    return roots.map((root) => ({ course, root, priorities }));
  });
  const urgent = keepLowest(
    starts,
    ({ root, priorities }) => findUrgencyAhead(root, [], priorities),
  );
  const [{ course, root }] = goal === "new"
    ? keepLowest(urgent, ({ course }) => state.taught.get(course) ?? 0)
    : urgent;
  return { course, goal, path: [root], game: root.line };
}

/** Presents the line where it stands, and asks for a move there, or else plays on to a question. */
export function resumeLine(before: DrillSnapshot, asked?: PreparedMove): DrillSnapshot {
  const { game, path } = before.line!;
  const state = emitEvent(before, { kind: "line", game, comments: path.at(-1)!.comments });
  return asked ? askQuestion(state, [asked]) : playToNextQuestion(state);
}

export function startNextLine(before: DrillSnapshot): DrillSnapshot {
  const next = chooseNextGoal(before.queue);
  if (!next) return { ...before, line: undefined };
  const state = { ...before, queue: next.queue, lineCount: before.lineCount + 1 };
  const line = backUpLine(state, next.goal) ?? chooseRootLine(state, next.goal);
  return resumeLine({ ...state, line });
}
