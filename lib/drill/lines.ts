// Choosing a drill's next line, and playing it up to the next question.
//
// The queue gives each card an urgency. A line follows the moves that lead to the most urgent card.
// The drill plays the replies, and those of the learner's moves that need not be asked.

import { Rng } from "../core/rng.ts";
import { pickByWeight, totalWeight } from "../openings/book.ts";
import type { PreparedMove, RepertoireStop } from "../repertoire/graph.ts";
import { concealMoves } from "./conceal.ts";
import { cardUrgency, chooseNextGoal, type LineGoal } from "./queue.ts";
import { type DrillLine, type DrillSnapshot, emitEvent, isUnseen } from "./state.ts";

/** Says how soon a move must be asked. Lower is sooner, and `Infinity` is never. */
type Urgency = (move: PreparedMove) => number;

/** A reply that the book lacks gets this share of the weight of all the book's replies. */
const UNKNOWN_SHARE = 0.01;

function makeUrgency({ plan, queue }: DrillSnapshot, goal: LineGoal): Urgency {
  return (move) => {
    const id = plan.ids.get(move);
    return id === undefined ? Infinity : cardUrgency(queue, goal, id);
  };
}

/** Returns the urgency of the most urgent move after `start`. It avoids `behind`, so cycles end. */
function findUrgencyAhead(
  start: RepertoireStop,
  behind: readonly RepertoireStop[],
  urgency: Urgency,
): number {
  if (behind.includes(start)) return Infinity;
  const seen = new Set(behind).add(start);
  const queue = [start];
  let soonest = Infinity;
  for (const { moves } of queue) {
    for (const move of moves) {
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
  urgency: Urgency,
): PreparedMove[] {
  return keepLowest(
    path.at(-1)!.moves,
    (move) => Math.min(urgency(move), findUrgencyAhead(move.to, path, urgency)),
  );
}

/** Picks by the repertoire's weights, or by the book's where it is preferred or they are all equal. */
function pickReply(
  { position, moves }: RepertoireStop,
  replies: readonly PreparedMove[],
  { book, prefersBook }: DrillSnapshot["plan"],
  rng: Rng,
): PreparedMove | undefined {
  const asksBook = replies.length > 1 &&
    (prefersBook || moves.every(({ weight }) => weight === moves[0].weight));
  const known = asksBook && book?.moves(position) || [];
  if (known.length === 0) return pickByWeight(replies, rng);
  const weights = new Map(known.map(({ move, weight }) => [position.formatMove(move), weight]));
  const least = UNKNOWN_SHARE * totalWeight(known);
  const weighted = replies.map((reply) => ({ reply, weight: weights.get(reply.san) ?? least }));
  return pickByWeight(weighted, rng)?.reply;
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
  continuations: readonly PreparedMove[],
): PreparedMove[] {
  const { goal, path, course } = state.line!;
  const urgency = makeUrgency(state, goal);
  const wanted = path.at(-1)!.moves.filter((move) => urgency(move) < Infinity)
    .sort((a, b) => urgency(a) - urgency(b));
  // A puzzle ends its line, so one on the way to another is not asked.
  if (wanted.length > 0 || state.plan.mode !== "lines" || course.puzzles) return wanted;
  return continuations.filter((move) => !isUnseen(state, move));
}

/**
 * Returns the moves that lead to an urgent card. When there are none, a drill of whole lines goes
 * on as far as the line has been learned.
 */
function chooseContinuations(state: DrillSnapshot): PreparedMove[] {
  const { goal, path } = state.line!;
  const continuations = findMostUrgentMoves(path, makeUrgency(state, goal));
  if (continuations.length > 0 || state.plan.mode !== "lines") return continuations;
  const isLearned = (move: PreparedMove): boolean => !isUnseen(state, move);
  const open = path.at(-1)!.moves.filter((move) => isLearned(move) && !path.includes(move.to));
  // The opponent plays no reply whose answer is still to be shown.
  return open.filter(({ to }) => to.moves.length === 0 || to.moves.some(isLearned));
}

function askQuestion(state: DrillSnapshot, moves: readonly PreparedMove[]): DrillSnapshot {
  const [first] = moves;
  const isNew = isUnseen(state, first);
  const accepted = moves.filter((move) => move === first || !isNew && !isUnseen(state, move));
  const question = { moves: accepted, hints: 0, missed: false, credited: [] };
  const puzzle = state.line!.course.puzzles?.get(state.plan.ids.get(first)!);
  if (puzzle) {
    const asking = { ...state, question: { ...question, solving: { puzzle, made: 0 } } };
    return emitEvent(asking, { kind: "puzzle", puzzle, isNew });
  }
  if (isNew) return emitEvent({ ...state, question }, { kind: "new", move: first });
  const events = state.events.map((event) =>
    "comments" in event ? { ...event, comments: concealMoves(event.comments, accepted) } : event
  );
  return { ...state, question, events };
}

export function playToNextQuestion(start: DrillSnapshot): DrillSnapshot {
  for (let state = start;;) {
    const { plan, line, lineCount } = state;
    const { path, course } = line!;
    const stop = path.at(-1)!;
    const continuations = chooseContinuations(state);
    if (continuations.length === 0) return state;
    if (stop.position.turn === course.repertoire.color) {
      const moves = chooseMovesToAsk(state, continuations);
      if (moves.length > 0) return askQuestion(state, moves);
      state = playMove(state, continuations[0], "drill");
    } else {
      const rng = new Rng(plan.seed, lineCount, path.length);
      state = playMove(state, pickReply(stop, continuations, plan, rng)!, "opponent");
    }
  }
}

/** Takes the last line back to its nearest fork that leads to an urgent card, if it has one. */
function backUpLine(state: DrillSnapshot, goal: LineGoal): DrillLine | undefined {
  const { line, plan } = state;
  // Lines of new moves start at a root, so that a day's new moves are not all in one variation.
  if (line?.goal !== goal || goal === "new" || plan.mode === "lines") return undefined;
  if (line.course.puzzles) return undefined;
  const urgency = makeUrgency(state, goal);
  for (let { path, game } = line; path.length > 1;) {
    [path, game] = [path.slice(0, -1), game.back()!];
    if (findMostUrgentMoves(path, urgency).length > 0) return { ...line, path, game };
  }
  return undefined;
}

/** Starts at the root that leads to the most urgent card. Courses take turns at new moves. */
function chooseRootLine(state: DrillSnapshot, goal: LineGoal): DrillLine {
  const urgency = makeUrgency(state, goal);
  const starts = state.plan.courses.flatMap((course) =>
    course.repertoire.roots.map((root) => ({ course, root }))
  );
  const urgent = keepLowest(starts, ({ root }) => findUrgencyAhead(root, [], urgency));
  const [{ course, root }] = goal === "new"
    ? keepLowest(urgent, ({ course }) => state.taught.get(course) ?? 0)
    : urgent;
  return { course, goal, path: [root], game: root.line };
}

export function startNextLine(before: DrillSnapshot): DrillSnapshot {
  const next = chooseNextGoal(before.queue);
  if (!next) return { ...before, line: undefined };
  const state = { ...before, queue: next.queue, lineCount: before.lineCount + 1 };
  const line = backUpLine(state, next.goal) ?? chooseRootLine(state, next.goal);
  const { game, path } = line;
  return playToNextQuestion(
    emitEvent({ ...state, line }, { kind: "line", game, comments: path.at(-1)!.comments }),
  );
}
