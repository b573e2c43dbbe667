import { sideName } from "../../../lib/core/types.ts";
import { routeOf } from "../../../lib/repertoire/route.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import { fillHeight } from "../../terminal/layout.ts";
import type { Line } from "../../terminal/style.ts";
import { moveListLines } from "../../widgets/move_list.ts";
import { BOLD, DIM, paragraph } from "../../widgets/review/text.ts";
import type { Context } from "../screen.ts";
import { buttonLines } from "../shared/buttons.ts";
import { heading, type Scene, sceneFrame } from "../shared/scene.ts";
import { MODES } from "./actions.ts";
import { marksOf } from "./marks.ts";
import { courseLines, GRADE_LOOKS, pastLines, progressLines } from "./progress_view.ts";
import { questionLines } from "./question_view.ts";
import { type DrillState, gameInView, isOver } from "./state.ts";
import { summaryLines } from "./summary_view.ts";
import { orientationOf } from "./update.ts";
import { waysOn } from "./ways_on.ts";

/** Of the panel's rows. Its parts keep their places, so the eye need not search. */
const SHARE = { moves: 0.24, list: 0.16 };
/** A panel with fewer rows lists neither the earlier lines nor the courses. */
const TALL = 30;

function lineSoFar(state: DrillState, area: Viewport): Line[] {
  const { shown: { game }, material, lines } = state;
  const inView = gameInView(state);
  const opening = material.openings.identify(inView);
  const grades = lines.at(-1)!.grades;
  const rows = Math.floor(area.rows * SHARE.moves);
  const moves = moveListLines({
    start: game.start,
    moves: routeOf(game).moves.map((san) => ({ san })),
    current: inView.ply,
    asideOf: (index) =>
      grades.has(index + 1) ? GRADE_LOOKS[grades.get(index + 1)!].name : undefined,
  }, { ...area, rows });
  const name = paragraph([{ text: opening?.name ?? "", style: { fg: "cyan" } }], area.columns);
  return [
    heading("The line so far", area.columns, opening?.eco),
    ...fillHeight([...name.slice(0, 2), ...moves.slice(name.length > 1 ? 1 - rows : 0)], rows + 1),
  ];
}

function panelOf(state: DrillState, area: Viewport): Line[] {
  const { columns: width, rows } = area;
  const top = [...lineSoFar(state, area), heading("Your move", width)];
  const most = rows < TALL ? 0 : Math.floor(rows * SHARE.list);
  const section = (title: string, lines: Line[]): Line[] =>
    most > 0 && lines.length > 0 ? [heading(title, width), ...lines.slice(0, most), []] : [];
  const foot = [
    ...section("Earlier lines", pastLines(state.lines.slice(-1 - most, -1), state, width)),
    ...section("Learned", most > 0 ? courseLines(state, width) : []),
    ...progressLines(state, width),
  ];
  const room = rows - top.length - foot.length;
  return [...top, ...fillHeight(questionLines(state, width), room), ...foot];
}

function withFault(state: DrillState, area: Viewport): Line[] {
  const style = { fg: "red", bold: true } as const;
  const fault = paragraph([{ text: state.unsaved ?? "", style }], area.columns).slice(0, 3);
  const rest = { ...area, rows: area.rows - fault.length };
  return [...fault, ...isOver(state) ? summaryLines(state, rest) : panelOf(state, rest)];
}

function promptOf(state: DrillState): Scene["prompt"] {
  const { drill, entry, coming } = state;
  if (isOver(state)) return [{ text: waysOn(state)[state.selected]?.detail ?? "", style: DIM }];
  const isWaiting = drill.status === "paused" && coming.length === 0;
  if (!isWaiting || entry.typed || entry.refusal) return entry;
  return buttonLines([{ key: "enter", label: drill.remaining > 0 ? "next line" : "finish" }], 0)[0];
}

export function view(state: DrillState, context: Context): Frame {
  const game = gameInView(state);
  const course = isOver(state) ? undefined : state.drill.course;
  const side = course && `  ${course.name}, as ${sideName(course.repertoire.color)}`;
  return sceneFrame({
    title: [{ text: "Drill", style: BOLD }, { text: side ?? "" }],
    status: [{ text: MODES[state.mode].title, style: DIM }],
    position: game.position,
    orientation: orientationOf(state),
    marks: marksOf(state),
    panel: (area) => withFault(state, area),
    prompt: promptOf(state),
  }, context);
}
