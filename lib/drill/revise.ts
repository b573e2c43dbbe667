// Going on with a drill whose courses or pauses have changed under it.

import type { RepertoireStop } from "../repertoire/graph.ts";
import type { Course } from "./card.ts";
import { resumeLine, startNextLine } from "./lines.ts";
import { reviseQueue } from "./queue.ts";
import type { DrillLine, DrillPlan, DrillSnapshot } from "./state.ts";

function findSuccessor({ courses }: DrillPlan, { name, repertoire }: Course): Course | undefined {
  return courses.find((course) =>
    course.name === name && course.repertoire.color === repertoire.color
  );
}

/** Finds a line again, unless one of its moves has been edited out or paused. */
function retraceLine(plan: DrillPlan, line: DrillLine): DrillLine | undefined {
  const course = findSuccessor(plan, line.course);
  const root = course?.repertoire.at(line.path[0].position);
  if (!course || !root) return undefined;
  const { moves, roots } = plan.syllabi.get(course)!;
  if (!roots.includes(root)) return undefined;
  const path: RepertoireStop[] = [root];
  for (const { position } of line.path.slice(1)) {
    const move = path.at(-1)!.moves.find(({ to }) => to.position.key === position.key);
    if (!move || !moves.has(move)) return undefined;
    path.push(move.to);
  }
  return { ...line, course, path, chapter: undefined };
}

/** The tally and the cards that wait stay. So do the line and its question, if they still can. */
export function reviseDrill(before: DrillSnapshot, plan: DrillPlan): DrillSnapshot {
  const state: DrillSnapshot = {
    ...before,
    plan,
    queue: reviseQueue(before.queue, before.plan, plan),
    taught: new Map(
      [...before.taught].map(([old, count]) => [findSuccessor(plan, old) ?? old, count]),
    ),
    line: undefined,
    question: undefined,
    events: [],
    answers: [],
  };
  const line = before.line && retraceLine(plan, before.line);
  if (!line) return startNextLine(state);
  const asked = before.question?.moves[0];
  const id = asked && before.plan.ids.get(asked);
  const kept = id && line.path.at(-1)!.moves.find((move) => plan.ids.get(move) === id);
  if (kept) {
    const resumed = resumeLine({ ...state, line }, kept);
    const { moves } = before.question!;
    const accepted = line.path.at(-1)!.moves.filter((move) =>
      move !== kept && plan.ids.has(move) && moves.some(({ san }) => san === move.san)
    );
    return { ...resumed, question: { ...before.question!, moves: [kept, ...accepted] } };
  }
  // A puzzle's game has gone beyond its path, and nothing follows it.
  const resumed = line.course.puzzles ? undefined : resumeLine({ ...state, line });
  return resumed && (resumed.question || !asked) ? resumed : startNextLine(state);
}
