// Choosing the next line, and playing it up to the next question.

import { Chance } from "../../core/chance.ts";
import type { PreparedMove } from "../graph.ts";
import { concealed } from "./conceal.ts";
import { type Goal, nextGoal, urgency } from "./queue.ts";
import { pickReply, soonest, type Urgency, urgencyFrom, waysOn } from "./ways.ts";
import { isUnseen, type Line, type Session, told } from "./session.ts";

function urgencyIn({ plan, queue }: Session, goal: Goal): Urgency {
  return (move) => {
    const id = plan.ids.get(move);
    return id === undefined ? Infinity : urgency(queue, goal, id);
  };
}

export function played(
  session: Session,
  { move, to, comments }: PreparedMove,
  by: "learner" | "opponent" | "drill",
): Session {
  const { path, game: before } = session.line!;
  const game = before.graft([move]);
  const line = { ...session.line!, path: [...path, to], game };
  return told({ ...session, line, question: undefined }, { kind: "move", game, by, comments });
}

/** The moves to ask for at the learner's turn, if any. */
function toAsk(session: Session, ways: readonly PreparedMove[]): PreparedMove[] {
  const { goal, path } = session.line!;
  const urgencyOf = urgencyIn(session, goal);
  const wanted = path.at(-1)!.moves.filter((move) => urgencyOf(move) < Infinity)
    .sort((a, b) => urgencyOf(a) - urgencyOf(b));
  if (wanted.length > 0 || session.plan.mode !== "lines") return wanted;
  return ways.filter((move) => !isUnseen(session, move));
}

/** Toward what is wanted. After that a whole line goes on, as far as it has been learned. */
function waysAhead(session: Session): PreparedMove[] {
  const { goal, path } = session.line!;
  const ways = waysOn(path, urgencyIn(session, goal));
  if (ways.length > 0 || session.plan.mode !== "lines") return ways;
  const isLearned = (move: PreparedMove): boolean => !isUnseen(session, move);
  const open = path.at(-1)!.moves.filter((move) => isLearned(move) && !path.includes(move.to));
  // The opponent plays no reply whose answer is still to be shown.
  return open.filter(({ to }) => to.moves.length === 0 || to.moves.some(isLearned));
}

function asking(session: Session, moves: readonly PreparedMove[]): Session {
  const [first] = moves;
  const isNew = isUnseen(session, first);
  const accepted = moves.filter((move) => move === first || !isNew && !isUnseen(session, move));
  const question = { moves: accepted, hints: 0, missed: false, credited: [] };
  if (isNew) return told({ ...session, question }, { kind: "new", move: first });
  const events = session.events.map((event) =>
    "comments" in event ? { ...event, comments: concealed(event.comments, accepted) } : event
  );
  return { ...session, question, events };
}

/** Plays on until the learner must move, or the line is over. */
export function playOn(start: Session): Session {
  for (let session = start;;) {
    const { plan: { seed, book }, line, lines } = session;
    const { path, course } = line!;
    const stop = path.at(-1)!;
    const ways = waysAhead(session);
    if (ways.length === 0) return session;
    if (stop.position.turn === course.repertoire.color) {
      const moves = toAsk(session, ways);
      if (moves.length > 0) return asking(session, moves);
      session = played(session, ways[0], "drill");
    } else {
      const chance = new Chance(seed, lines, path.length);
      session = played(session, pickReply(stop, ways, book, chance)!, "opponent");
    }
  }
}

/** The last line, taken back to its nearest branch that leads to something wanted. */
function backedUp(session: Session, goal: Goal): Line | undefined {
  const { line, plan } = session;
  // New lines start afresh, so that a day's new moves are not all twigs of one branch.
  if (line?.goal !== goal || goal === "new" || plan.mode === "lines") return undefined;
  const urgencyOf = urgencyIn(session, goal);
  for (let { path, game } = line; path.length > 1;) {
    [path, game] = [path.slice(0, -1), game.back()!];
    if (waysOn(path, urgencyOf).length > 0) return { ...line, path, game };
  }
  return undefined;
}

/** From the root that leads to what is most urgent. Courses take turns at new moves. */
function fresh(session: Session, goal: Goal): Line {
  const urgencyOf = urgencyIn(session, goal);
  const starts = session.plan.courses.flatMap((course) =>
    course.repertoire.roots.map((root) => ({ course, root }))
  );
  const urgent = soonest(starts, ({ root }) => urgencyFrom(root, [], urgencyOf));
  const [{ course, root }] = goal === "new"
    ? soonest(urgent, ({ course }) => session.taught.get(course) ?? 0)
    : urgent;
  return { course, goal, path: [root], game: root.line };
}

export function nextLine(before: Session): Session {
  const next = nextGoal(before.queue);
  if (!next) return { ...before, line: undefined };
  const session = { ...before, queue: next.queue, lines: before.lines + 1 };
  const line = backedUp(session, next.goal) ?? fresh(session, next.goal);
  const { game, path } = line;
  return playOn(
    told({ ...session, line }, { kind: "line", game, comments: path.at(-1)!.comments }),
  );
}
