// Starts a drill and advances it. After each step the answers are saved at once, and the drill's
// events are shown at a pace that the eye can follow.

import type { Move } from "../../../lib/core/types.ts";
import type { DrillAnswer } from "../../../lib/drill/card.ts";
import { narrowToChapter } from "../../../lib/drill/chapters.ts";
import { Drill } from "../../../lib/drill/drill.ts";
import { makeOutlook } from "../../../lib/drill/report.ts";
import type { Schedule } from "../../../lib/drill/schedule.ts";
import { type DrillEvent, showsNewMove } from "../../../lib/drill/state.ts";
import { listOpenCards } from "../../../lib/drill/syllabus.ts";
import { commentDrawings } from "../../../lib/game/drawings.ts";
import type { Game } from "../../../lib/game/game.ts";
import { type Change, type Step, type Task, withEffects } from "../screen.ts";
import { clearEntry, EMPTY_ENTRY } from "../shared/move_entry.ts";
import {
  type AnswerLog,
  applyEvent,
  createDisplay,
  type DrillInput,
  type DrillSettings,
  type DrillState,
  type PlayedLine,
} from "./state.ts";

export function saveAnswersTask(
  log: AnswerLog,
  answers: readonly DrillAnswer[] = [],
): Task<DrillState> {
  return {
    kind: "task",
    run(send) {
      const saveError = log.save(answers);
      send((state) => ({ state: { ...state, saveError } }));
    },
  };
}

function readScheduleTask(
  log: AnswerLog,
  change: (schedule: Schedule) => Change<DrillState>,
): Task<DrillState> {
  return { kind: "task", run: (send) => send(change(log.schedule())) };
}

const setOutlook = (schedule: Schedule): Change<DrillState> => (state) => {
  const input = { ...state.input, schedule };
  return { state: { ...state, input, outlook: makeOutlook(state.courses, schedule) } };
};

const recountDrill = (schedule: Schedule): Change<DrillState> => (state) => (
  { state: { ...state, drill: state.drill.recount(schedule) } }
);

/** A question keeps the grade of its first try, except that a new move is always graded `shown`. */
function updatePlayedLines(
  { lines }: DrillState,
  { events, answers, game, course }: Drill,
): PlayedLine[] {
  if (!game || !course) return [...lines];
  if (events[0]?.kind === "line") return [...lines, { course, game, grades: new Map() }];
  const last = lines.at(-1)!;
  const [answer] = events[0]?.kind === "other" ? [] : answers;
  const ply = last.game.ply + 1;
  const grades = new Map(last.grades);
  if (answer && (answer.grade === "shown" || !grades.has(ply))) grades.set(ply, answer.grade);
  return lines.with(-1, { course, game, grades });
}

/** Returns the open question's line, up to the end of its answer. */
function findMissedLine({ puzzle, game, answers }: Drill): Game {
  return puzzle?.game.graft(puzzle.solution) ?? game!.graft(answers[0].card.moves.slice(-1));
}

const JUDGE_KEY = "judge";

/** Takes in the drill as it is after a move, a hint or the start of a line. */
export function advanceDrill(before: DrillState, drill: Drill): Step<DrillState> {
  const { log } = before;
  const taught = drill.answers.find(({ practice }) => !practice);
  const hasMissed = drill.tally.again > before.drill.tally.again;
  const { state, effects = [] } = showNextMove({
    ...catchUp(before),
    drill,
    queuedEvents: drill.events,
    judged: undefined,
    entry: clearEntry(before.entry),
    lines: updatePlayedLines(before, drill),
    learned: taught ? new Set(before.learned).add(taught.card.id) : before.learned,
    missed: hasMissed ? [...before.missed, findMissedLine(drill)] : before.missed,
  });
  return {
    state,
    effects: [
      { kind: "cancel", key: JUDGE_KEY },
      ...drill.answers.length > 0 ? [saveAnswersTask(log, drill.answers)] : [],
      ...showsNewMove(drill) ? [readScheduleTask(log, recountDrill)] : [],
      ...drill.status === "finished" ? [readScheduleTask(log, setOutlook)] : [],
      ...effects,
    ],
  };
}

/** A second try, or a hint, takes the place of a try that is still being searched. */
export function playTry(before: DrillState, move: Move): Step<DrillState> {
  const { drill, judge, entry } = before;
  if (!drill.isInDoubt(move)) return advanceDrill(before, drill.play(move));
  const run: Task<DrillState>["run"] = async (send, signal) => {
    try {
      const next = await drill.judge(move, { ...judge, signal });
      send((state) => advanceDrill(state, next));
    } catch (error) {
      send((state) => ({ state: { ...state, judged: undefined } }));
      throw error;
    }
  };
  const judged = drill.game!.position.formatMove(move);
  return {
    state: { ...catchUp(before), entry: clearEntry(entry), judged },
    effects: [{ kind: "task", key: JUDGE_KEY, run }],
  };
}

function describeCourses(
  { courses: all, chapter, schedule }: DrillInput,
): Pick<DrillState, "courses" | "cards"> {
  const courses = narrowToChapter(all, chapter);
  const cards = new Map(
    courses.map((course) => [course, listOpenCards([course], schedule.pauses)]),
  );
  return { courses, cards };
}

export function startDrill(
  input: DrillInput,
  { log, judge }: Pick<DrillState, "log" | "judge">,
  settings: DrillSettings,
): Step<DrillState> {
  const { schedule, seed, book, prefersBook } = input;
  const { courses, cards } = describeCourses(input);
  const drill = Drill.start(courses, { ...settings, schedule, seed, book, prefersBook });
  const state: DrillState = {
    ...settings,
    input,
    log,
    judge,
    courses,
    drill,
    display: createDisplay(courses[0].repertoire.roots[0].line),
    queuedEvents: [],
    entry: EMPTY_ENTRY,
    pliesBack: 0,
    commentPage: 0,
    isFlipped: false,
    lines: [],
    missed: [],
    cards,
    learned: new Set([...schedule.cards].flatMap(([id, { learned }]) => learned ? id : [])),
    selected: 0,
  };
  return advanceDrill(state, drill);
}

/** Goes on with other courses or pauses. What has been done so far still counts. */
export const reviseDrill = (changes: Partial<DrillInput>): Change<DrillState> => (before) => {
  const input = { ...before.input, ...changes };
  const { schedule, book, prefersBook } = input;
  const { courses, cards } = describeCourses(input);
  const drill = before.drill.revise(courses, { schedule, book, prefersBook });
  const revised = { ...before, input, courses, cards, outlook: undefined, selected: 0 };
  const step = advanceDrill(revised, drill);
  const [first] = drill.events;
  if (first?.kind !== "line" || first.game !== before.drill.game) return step;
  // The line goes on, and keeps its grades.
  const line = { ...step.state.lines.at(-1)!, grades: before.lines.at(-1)!.grades };
  return { ...step, state: { ...step.state, lines: before.lines.with(-1, line) } };
};

/** Starts a new drill from the current schedule. */
export function restartDrill(changes: Partial<DrillSettings>): Change<DrillState> {
  const restart = (schedule: Schedule): Change<DrillState> => (before) => {
    const { input, mode, newMoves, saveError } = before;
    const step = startDrill({ ...input, schedule }, before, { mode, newMoves, ...changes });
    return { ...step, state: { ...step.state, saveError } };
  };
  return (state, context) => withEffects(readScheduleTask(state.log, restart))(state, context);
}

/** The pause before a move, before an early move of a long run-up, and after a drawing. */
const PAUSE_MS = { move: 450, runUp: 220, drawing: 1000 };
/** This many moves before a question are played slowly. */
const SLOW_MOVES = 2;

const isAutoMove = (event: DrillEvent): boolean => event.kind === "move" && event.by !== "learner";

function showEvents(state: DrillState, count: number): DrillState {
  const { display, queuedEvents } = state;

  return {
    ...state,
    display: queuedEvents.slice(0, count).reduce(applyEvent, display),
    queuedEvents: queuedEvents.slice(count),
    pliesBack: 0,
    commentPage: 0,
  };
}

/** Shows all the queued events at once. */
export const catchUp = (state: DrillState): DrillState => showEvents(state, Infinity);

function pauseAfter({ display, queuedEvents }: DrillState): number {
  if (queuedEvents.filter(isAutoMove).length > SLOW_MOVES) return PAUSE_MS.runUp;
  const { arrows, circles } = commentDrawings(display.notes.at(-1)?.comments ?? []);
  return arrows.length + circles.length > 0 ? PAUSE_MS.drawing : PAUSE_MS.move;
}

/** Shows the events up to the next automatic move, and sets a timer for that move. */
function showNextMove(before: DrillState): Step<DrillState> {
  if (before.queuedEvents.length === 0) return { state: before };
  const next = before.queuedEvents.findIndex((event, index) => index > 0 && isAutoMove(event));
  if (next < 0) return { state: catchUp(before) };
  const state = showEvents(before, next);
  return {
    state,
    effects: [{ kind: "timer", key: "pace", ms: pauseAfter(state), run: showNextMove }],
  };
}
