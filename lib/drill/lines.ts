// Finding the way through a repertoire to the cards that are wanted.

import { Rng } from "../core/rng.ts";
import { type CommentPart, makeComment, parseComment } from "../game/comment.ts";
import { type Book, pickByWeight, totalWeight } from "../openings/book.ts";
import type { PreparedMove, RepertoireStop, WrittenMove } from "../repertoire/graph.ts";
import { cardUrgency, chooseNextGoal, type LineGoal } from "./queue.ts";
import { type DrillLine, type DrillState, emitEvent, isUnseen } from "./state.ts";

/** How soon a move itself is wanted: the lower the sooner, and `Infinity` for not at all. */
export type Urgency = (move: PreparedMove) => number;

/** What a reply that the book lacks is worth, as a share of those that it has. */
const UNKNOWN_SHARE = 0.01;

/** Of the most urgent move that follows. The way to it avoids `behind`, so that cycles end. */
export function findUrgencyAhead(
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

/** Those with the lowest score, unless that is `Infinity`. */
export function keepLowest<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score);
  const lowest = scores.reduce((a, b) => Math.min(a, b), Infinity);
  return lowest === Infinity ? [] : items.filter((_, index) => scores[index] === lowest);
}

/** The moves from the last stop of a path that lead to what is most urgent. */
export function findMostUrgentMoves(
  path: readonly RepertoireStop[],
  urgency: Urgency,
): PreparedMove[] {
  return keepLowest(
    path.at(-1)!.moves,
    (move) => Math.min(urgency(move), findUrgencyAhead(move.to, path, urgency)),
  );
}

export function pickReply(
  { position, moves }: RepertoireStop,
  replies: readonly PreparedMove[],
  book: Book | undefined,
  chance: Rng,
): PreparedMove | undefined {
  const unweighed = replies.length > 1 && moves.every(({ weight }) => weight === moves[0].weight);
  const known = unweighed && book?.moves(position) || [];
  if (known.length === 0) return pickByWeight(replies, chance);
  const weights = new Map(known.map(({ move, weight }) => [position.formatMove(move), weight]));
  const least = UNKNOWN_SHARE * totalWeight(known);
  const weighed = replies.map((reply) => ({ reply, weight: weights.get(reply.san) ?? least }));
  return pickByWeight(weighed, chance)?.reply;
}

// An author's comments often name the next move or draw it, which would answer the question.

const BLANK = "___";

function concealInPart(part: CommentPart, { san, move: { from, to } }: WrittenMove): CommentPart[] {
  switch (part.kind) {
    case "text": {
      const name = new RegExp(`(?<![\\w-])${san.replace(/[+#]$/, "")}[+#]?(?![\\w-])`, "g");
      return [{ ...part, text: part.text.replace(name, BLANK) }];
    }
    case "arrows": {
      const arrows = part.arrows.filter((arrow) => arrow.from !== from || arrow.to !== to);
      return arrows.length > 0 ? [{ ...part, arrows }] : [];
    }
    case "circles": {
      const circles = part.circles.filter(({ square }) => square !== from && square !== to);
      return circles.length > 0 ? [{ ...part, circles }] : [];
    }
    default:
      return [part];
  }
}

/** The comments without the moves' names, their arrows, or circles on their squares. */
export function concealMoves(comments: readonly string[], moves: readonly WrittenMove[]): string[] {
  const hidden = (parts: CommentPart[], move: WrittenMove): CommentPart[] =>
    parts.flatMap((part) => concealInPart(part, move));
  return comments.map((comment) => makeComment(moves.reduce(hidden, parseComment(comment))))
    .filter((comment) => comment !== "");
}

// Choosing the next line, and playing it up to the next question.

function makeUrgency({ plan, queue }: DrillState, goal: LineGoal): Urgency {
  return (move) => {
    const id = plan.ids.get(move);
    return id === undefined ? Infinity : cardUrgency(queue, goal, id);
  };
}

export function playMove(
  session: DrillState,
  { move, to, comments }: PreparedMove,
  by: "learner" | "opponent" | "drill",
): DrillState {
  const { path, game: before } = session.line!;
  const game = before.graft([move]);
  const line = { ...session.line!, path: [...path, to], game };
  return emitEvent({ ...session, line, question: undefined }, { kind: "move", game, by, comments });
}

/** The moves to ask for at the learner's turn, if any. */
function chooseMovesToAsk(session: DrillState, ways: readonly PreparedMove[]): PreparedMove[] {
  const { goal, path } = session.line!;
  const urgencyOf = makeUrgency(session, goal);
  const wanted = path.at(-1)!.moves.filter((move) => urgencyOf(move) < Infinity)
    .sort((a, b) => urgencyOf(a) - urgencyOf(b));
  if (wanted.length > 0 || session.plan.mode !== "lines") return wanted;
  return ways.filter((move) => !isUnseen(session, move));
}

/** Toward what is wanted. After that a whole line goes on, as far as it has been learned. */
function listContinuations(session: DrillState): PreparedMove[] {
  const { goal, path } = session.line!;
  const ways = findMostUrgentMoves(path, makeUrgency(session, goal));
  if (ways.length > 0 || session.plan.mode !== "lines") return ways;
  const isLearned = (move: PreparedMove): boolean => !isUnseen(session, move);
  const open = path.at(-1)!.moves.filter((move) => isLearned(move) && !path.includes(move.to));
  // The opponent plays no reply whose answer is still to be shown.
  return open.filter(({ to }) => to.moves.length === 0 || to.moves.some(isLearned));
}

function askQuestion(session: DrillState, moves: readonly PreparedMove[]): DrillState {
  const [first] = moves;
  const isNew = isUnseen(session, first);
  const accepted = moves.filter((move) => move === first || !isNew && !isUnseen(session, move));
  const question = { moves: accepted, hints: 0, missed: false, credited: [] };
  if (isNew) return emitEvent({ ...session, question }, { kind: "new", move: first });
  const events = session.events.map((event) =>
    "comments" in event ? { ...event, comments: concealMoves(event.comments, accepted) } : event
  );
  return { ...session, question, events };
}

/** Plays on until the learner must move, or the line is over. */
export function playToNextQuestion(start: DrillState): DrillState {
  for (let session = start;;) {
    const { plan: { seed, book }, line, lines } = session;
    const { path, course } = line!;
    const stop = path.at(-1)!;
    const ways = listContinuations(session);
    if (ways.length === 0) return session;
    if (stop.position.turn === course.repertoire.color) {
      const moves = chooseMovesToAsk(session, ways);
      if (moves.length > 0) return askQuestion(session, moves);
      session = playMove(session, ways[0], "drill");
    } else {
      const chance = new Rng(seed, lines, path.length);
      session = playMove(session, pickReply(stop, ways, book, chance)!, "opponent");
    }
  }
}

/** The last line, taken back to its nearest branch that leads to something wanted. */
function backUpLine(session: DrillState, goal: LineGoal): DrillLine | undefined {
  const { line, plan } = session;
  // New lines start afresh, so that a day's new moves are not all twigs of one branch.
  if (line?.goal !== goal || goal === "new" || plan.mode === "lines") return undefined;
  const urgencyOf = makeUrgency(session, goal);
  for (let { path, game } = line; path.length > 1;) {
    [path, game] = [path.slice(0, -1), game.back()!];
    if (findMostUrgentMoves(path, urgencyOf).length > 0) return { ...line, path, game };
  }
  return undefined;
}

/** From the root that leads to what is most urgent. Courses take turns at new moves. */
function chooseRootLine(session: DrillState, goal: LineGoal): DrillLine {
  const urgencyOf = makeUrgency(session, goal);
  const starts = session.plan.courses.flatMap((course) =>
    course.repertoire.roots.map((root) => ({ course, root }))
  );
  const urgent = keepLowest(starts, ({ root }) => findUrgencyAhead(root, [], urgencyOf));
  const [{ course, root }] = goal === "new"
    ? keepLowest(urgent, ({ course }) => session.taught.get(course) ?? 0)
    : urgent;
  return { course, goal, path: [root], game: root.line };
}

export function startNextLine(before: DrillState): DrillState {
  const next = chooseNextGoal(before.queue);
  if (!next) return { ...before, line: undefined };
  const session = { ...before, queue: next.queue, lines: before.lines + 1 };
  const line = backUpLine(session, next.goal) ?? chooseRootLine(session, next.goal);
  const { game, path } = line;
  return playToNextQuestion(
    emitEvent({ ...session, line }, { kind: "line", game, comments: path.at(-1)!.comments }),
  );
}
