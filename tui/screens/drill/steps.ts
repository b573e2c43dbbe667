// Starting a drill, and taking a step of it: the answers are saved, and then the events are shown.

import type { DrillAnswer } from "../../../lib/repertoire/drill/card.ts";
import { Drill } from "../../../lib/repertoire/drill/drill.ts";
import { showsNewMove } from "../../../lib/repertoire/drill/events.ts";
import { outlookOf } from "../../../lib/repertoire/drill/outlook.ts";
import { cardIds, type Schedule } from "../../../lib/repertoire/drill/plan.ts";
import { type Change, doing, type Step, type Task } from "../screen.ts";
import { cleared, NO_ENTRY } from "../shared/move_entry.ts";
import type { Logbook } from "./logbook.ts";
import { caughtUp, paced } from "./pace.ts";
import { showing } from "./shown.ts";
import type { DrillState, Manner, Material, PlayedLine } from "./state.ts";

export function saving(logbook: Logbook, answers: readonly DrillAnswer[] = []): Task<DrillState> {
  return {
    kind: "task",
    run(send) {
      const unsaved = logbook.save(answers);
      send((state) => ({ state: { ...state, unsaved } }));
    },
  };
}

function withSchedule(
  logbook: Logbook,
  change: (schedule: Schedule) => Change<DrillState>,
): Task<DrillState> {
  return { kind: "task", run: (send) => send(change(logbook.schedule())) };
}

const lookingAhead = (schedule: Schedule): Change<DrillState> => (state) => {
  const material = { ...state.material, schedule };
  return { state: { ...state, material, outlook: outlookOf(material.courses, schedule) } };
};

const recounting = (schedule: Schedule): Change<DrillState> => (state) => (
  { state: { ...state, drill: state.drill.recount(schedule) } }
);

/** A question keeps the grade of its first try, but a new move cannot be missed. */
function linesAfter({ lines }: DrillState, { events, answers, game, course }: Drill): PlayedLine[] {
  if (!game || !course) return [...lines];
  if (events[0]?.kind === "line") return [...lines, { course, game, grades: new Map() }];
  const last = lines.at(-1)!;
  const [answer] = events[0]?.kind === "other" ? [] : answers;
  const ply = last.game.ply + 1;
  const grades = new Map(last.grades);
  if (answer && (answer.grade === "shown" || !grades.has(ply))) grades.set(ply, answer.grade);
  return lines.with(-1, { course, game, grades });
}

export function stepped(before: DrillState, drill: Drill): Step<DrillState> {
  const { logbook } = before;
  const taught = drill.answers.find(({ grade, practice }) => grade === "shown" && !practice);
  const hasMissed = drill.tally.again > before.drill.tally.again;
  const { state, effects = [] } = paced({
    ...caughtUp(before),
    drill,
    coming: drill.events,
    entry: cleared(before.entry),
    lines: linesAfter(before, drill),
    learned: taught ? new Set(before.learned).add(taught.card.id) : before.learned,
    missed: hasMissed
      ? [...before.missed, drill.game!.graft(drill.answers[0].card.moves.slice(-1))]
      : before.missed,
  });
  return {
    state,
    effects: [
      ...drill.answers.length > 0 ? [saving(logbook, drill.answers)] : [],
      ...showsNewMove(drill) ? [withSchedule(logbook, recounting)] : [],
      ...drill.status === "finished" ? [withSchedule(logbook, lookingAhead)] : [],
      ...effects,
    ],
  };
}

export function started(material: Material, logbook: Logbook, manner: Manner): Step<DrillState> {
  const { courses, schedule, seed, book } = material;
  const drill = Drill.start(courses, { ...manner, schedule, seed, book });
  const state: DrillState = {
    ...manner,
    material,
    logbook,
    drill,
    shown: showing(courses[0].repertoire.roots[0].line),
    coming: [],
    entry: NO_ENTRY,
    back: 0,
    page: 0,
    isFlipped: false,
    lines: [],
    missed: [],
    cards: new Map(courses.map((course) => [course, new Set(cardIds([course]).values())])),
    learned: new Set([...schedule.cards].flatMap(([id, { learned }]) => learned ? id : [])),
    selected: 0,
  };
  return stepped(state, drill);
}

/** Starts again from what is known by now. */
export function restarting(changes: Partial<Manner>): Change<DrillState> {
  const restart = (schedule: Schedule): Change<DrillState> => (before) => {
    const { material, logbook, mode, newMoves, unsaved } = before;
    const step = started({ ...material, schedule }, logbook, { mode, newMoves, ...changes });
    return { ...step, state: { ...step.state, unsaved } };
  };
  return (state, context) => doing(withSchedule(state.logbook, restart))(state, context);
}
