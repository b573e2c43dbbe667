// The drill screen's frame: the board, and a panel with the line, the question and the progress.

import { clamp } from "../../../lib/core/numbers.ts";
import { sideName } from "../../../lib/core/types.ts";
import { gameToRoute } from "../../../lib/repertoire/occurrences.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import { fillHeight } from "../../terminal/layout.ts";
import { BOLD, DIM, type Line } from "../../terminal/style.ts";
import { chapterText } from "../../widgets/drill_text.ts";
import { moveListLines } from "../../widgets/move_list.ts";
import { wrapSpans } from "../../widgets/prose.ts";
import type { Context } from "../screen.ts";
import { buttonLines, panelHeading } from "../shared/panel.ts";
import { type Scene, sceneFrame } from "../shared/scene.ts";
import { MODES } from "./actions.ts";
import { courseLines, GRADE_STYLES, playedLineRows, progressLines } from "./progress.ts";
import { boardMarks, questionLines } from "./question.ts";
import { type DrillState, gameInView, isFinished } from "./state.ts";
import { summaryChoices, summaryLines } from "./summary.ts";
import { boardOrientation } from "./update.ts";

/**
 * Each part has a fixed share of the panel's rows, so that it is always found in the same place.
 */
const SHARE = { moves: 0.24, list: 0.16 };
/** A panel with fewer rows lists neither the earlier lines nor the courses. */
const TALL_PANEL = 30;
const MIN_MOVE_ROWS = 2;
/** Two headings and the opening's name take a row each. */
const LINE_HEADINGS = 3;

function pageLines(
  lines: readonly Line[],
  page: number,
  rows: number,
  width: number,
): readonly Line[] {
  if (lines.length <= rows || rows < 2) return lines;
  const pages = Math.ceil(lines.length / (rows - 1));
  const top = page % pages * (rows - 1);
  const more = { key: "pagedown", label: `${page % pages + 1} of ${pages}` } as const;
  return [...fillHeight(lines.slice(top), rows - 1), ...buttonLines([more], width)];
}

function movesSoFarLines(state: DrillState, area: Viewport): Line[] {
  const { display: { game }, input, lines } = state;
  const inView = gameInView(state);
  const opening = input.openings.identify(inView);
  const grades = lines.at(-1)!.grades;
  const { rows } = area;
  const moves = moveListLines({
    start: game.start,
    moves: gameToRoute(game).moves.map((san) => ({ san })),
    current: inView.ply,
    describeAside: (index) =>
      grades.has(index + 1) ? GRADE_STYLES[grades.get(index + 1)!].name : undefined,
  }, { ...area, rows });
  const name = wrapSpans([{ text: opening?.name ?? "", style: { fg: "cyan" } }], area.columns);
  return [
    panelHeading("The line so far", area.columns, opening?.eco),
    ...fillHeight([...name.slice(0, 2), ...moves.slice(name.length > 1 ? 1 - rows : 0)], rows + 1),
  ];
}

function questionPanel(state: DrillState, area: Viewport): Line[] {
  const { columns: width, rows } = area;
  const listRows = rows < TALL_PANEL ? 0 : Math.floor(rows * SHARE.list);
  const section = (title: string, lines: Line[]): Line[] =>
    listRows > 0 && lines.length > 0
      ? [panelHeading(title, width), ...lines.slice(0, listRows), []]
      : [];
  const foot = [
    ...section("Earlier lines", playedLineRows(state.lines.slice(-1 - listRows, -1), state, width)),
    ...section("Learned", listRows > 0 ? courseLines(state, width) : []),
    ...progressLines(state, width),
  ];
  const question = questionLines(state, width);
  // Long comments take rows from the moves.
  const spare = rows - foot.length - question.length - LINE_HEADINGS;
  const moveRows = clamp(spare, MIN_MOVE_ROWS, Math.floor(rows * SHARE.moves));
  const top = [
    ...movesSoFarLines(state, { ...area, rows: moveRows }),
    panelHeading("Your move", width),
  ];
  const room = rows - top.length - foot.length;
  return [
    ...top,
    ...fillHeight(pageLines(question, state.commentPage, room, width), room),
    ...foot,
  ];
}

function panelLines(state: DrillState, area: Viewport): Line[] {
  const style = { fg: "red", bold: true } as const;
  const fault = wrapSpans([{ text: state.saveError ?? "", style }], area.columns).slice(0, 3);
  const rest = { ...area, rows: area.rows - fault.length };
  return [...fault, ...isFinished(state) ? summaryLines(state, rest) : questionPanel(state, rest)];
}

function drillPrompt(state: DrillState): Scene["prompt"] {
  const { drill, entry, queuedEvents } = state;
  if (isFinished(state)) {
    return [{ text: summaryChoices(state)[state.selected]?.detail ?? "", style: DIM }];
  }
  const isWaiting = drill.status === "paused" && queuedEvents.length === 0;
  if (!isWaiting || entry.typed || entry.refusal) return entry;
  return buttonLines([{ key: "enter", label: drill.remaining > 0 ? "next line" : "finish" }], 0)[0];
}

export function view(state: DrillState, context: Context): Frame {
  const game = gameInView(state);
  const course = isFinished(state) ? undefined : state.drill.course;
  const side = course && `  ${course.name}, as ${sideName(course.repertoire.color)}`;
  const chapter = chapterText(state.drill);
  const isNarrowed = state.courses[0].chapter !== undefined;
  return sceneFrame({
    title: [
      { text: "Drill", style: BOLD },
      { text: side ?? "" },
      { text: chapter ? `  ${chapter}` : "", style: { fg: "cyan" }, isVerbatim: true },
    ],
    status: [{
      text: isNarrowed && state.mode === "due" ? "One chapter" : MODES[state.mode].title,
      style: DIM,
    }],
    position: game.position,
    orientation: boardOrientation(state),
    marks: boardMarks(state),
    panel: (area) => panelLines(state, area),
    prompt: drillPrompt(state),
  }, context);
}
