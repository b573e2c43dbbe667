// Starting a drill, and taking a step of it: the answers are saved, and then the events are shown.

import { cardIds, type DrillAnswer } from "../../../lib/drill/card.ts";
import { Drill } from "../../../lib/drill/drill.ts";
import { makeOutlook } from "../../../lib/drill/report.ts";
import type { Schedule } from "../../../lib/drill/schedule.ts";
import { type DrillEvent, showsNewMove } from "../../../lib/drill/state.ts";
import { commentDrawings } from "../../widgets/game_text.ts";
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
  logbook: AnswerLog,
  answers: readonly DrillAnswer[] = [],
): Task<DrillState> {
  return {
    kind: "task",
    run(send) {
      const unsaved = logbook.save(answers);
      send((state) => ({ state: { ...state, saveError: unsaved } }));
    },
  };
}

function readScheduleTask(
  logbook: AnswerLog,
  change: (schedule: Schedule) => Change<DrillState>,
): Task<DrillState> {
  return { kind: "task", run: (send) => send(change(logbook.schedule())) };
}

const setOutlook = (schedule: Schedule): Change<DrillState> => (state) => {
  const material = { ...state.input, schedule };
  return { state: { ...state, input: material, outlook: makeOutlook(material.courses, schedule) } };
};

const recountDrill = (schedule: Schedule): Change<DrillState> => (state) => (
  { state: { ...state, drill: state.drill.recount(schedule) } }
);

/** A question keeps the grade of its first try, but a new move cannot be missed. */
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

export function advanceDrill(before: DrillState, drill: Drill): Step<DrillState> {
  const { log: logbook } = before;
  const taught = drill.answers.find(({ grade, practice }) => grade === "shown" && !practice);
  const hasMissed = drill.tally.again > before.drill.tally.again;
  const { state, effects = [] } = showNextMove({
    ...catchUp(before),
    drill,
    queuedEvents: drill.events,
    entry: clearEntry(before.entry),
    lines: updatePlayedLines(before, drill),
    learned: taught ? new Set(before.learned).add(taught.card.id) : before.learned,
    missed: hasMissed
      ? [...before.missed, drill.game!.graft(drill.answers[0].card.moves.slice(-1))]
      : before.missed,
  });
  return {
    state,
    effects: [
      ...drill.answers.length > 0 ? [saveAnswersTask(logbook, drill.answers)] : [],
      ...showsNewMove(drill) ? [readScheduleTask(logbook, recountDrill)] : [],
      ...drill.status === "finished" ? [readScheduleTask(logbook, setOutlook)] : [],
      ...effects,
    ],
  };
}

export function startDrill(
  material: DrillInput,
  logbook: AnswerLog,
  manner: DrillSettings,
): Step<DrillState> {
  const { courses, schedule, seed, book } = material;
  const drill = Drill.start(courses, { ...manner, schedule, seed, book });
  const state: DrillState = {
    ...manner,
    input: material,
    log: logbook,
    drill,
    display: createDisplay(courses[0].repertoire.roots[0].line),
    queuedEvents: [],
    entry: EMPTY_ENTRY,
    pliesBack: 0,
    commentPage: 0,
    isFlipped: false,
    lines: [],
    missed: [],
    cards: new Map(courses.map((course) => [course, new Set(cardIds([course]).values())])),
    learned: new Set([...schedule.cards].flatMap(([id, { learned }]) => learned ? id : [])),
    selected: 0,
  };
  return advanceDrill(state, drill);
}

/** Starts again from what is known by now. */
export function restartDrill(changes: Partial<DrillSettings>): Change<DrillState> {
  const restart = (schedule: Schedule): Change<DrillState> => (before) => {
    const { input: material, log: logbook, mode, newMoves, saveError: unsaved } = before;
    const step = startDrill({ ...material, schedule }, logbook, { mode, newMoves, ...changes });
    return { ...step, state: { ...step.state, saveError: unsaved } };
  };
  return (state, context) => withEffects(readScheduleTask(state.log, restart))(state, context);
}

// The drill answers at once, and the screen follows at a pace for the eye.

/** In milliseconds: before a move, before one early in a long run-up, and after a drawing. */
const PAUSE_MS = { move: 450, runUp: 220, drawing: 1000 };
/** So many moves before a question are played slowly. */
const SLOW_MOVES = 2;

const isAutoMove = (event: DrillEvent): boolean => event.kind === "move" && event.by !== "learner";

function showEvents(state: DrillState, count: number): DrillState {
  const { display: shown, queuedEvents: coming } = state;
  const now = coming.slice(0, count).reduce(applyEvent, shown);
  return {
    ...state,
    display: now,
    queuedEvents: coming.slice(count),
    pliesBack: 0,
    commentPage: 0,
  };
}

export const catchUp = (state: DrillState): DrillState => showEvents(state, Infinity);

function pauseAfter({ display: shown, queuedEvents: coming }: DrillState): number {
  if (coming.filter(isAutoMove).length > SLOW_MOVES) return PAUSE_MS.runUp;
  const { arrows, circles } = commentDrawings(shown.notes.at(-1)?.comments ?? []);
  return arrows.length + circles.length > 0 ? PAUSE_MS.drawing : PAUSE_MS.move;
}

/** Shows the next event and those that go with it, and sets a time for the move after that. */
export function showNextMove(before: DrillState): Step<DrillState> {
  if (before.queuedEvents.length === 0) return { state: before };
  const next = before.queuedEvents.findIndex((event, index) => index > 0 && isAutoMove(event));
  if (next < 0) return { state: catchUp(before) };
  const state = showEvents(before, next);
  return {
    state,
    effects: [{ kind: "timer", key: "pace", ms: pauseAfter(state), run: showNextMove }],
  };
}
