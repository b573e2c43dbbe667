// The progress screen's frame: the figures, the calendar and the weakest moves, beside the position
// of the selected one.

import type { ProgressOverview, WeakMove } from "../../../lib/app/progress.ts";
import { counted, formatPercent, withCommas } from "../../../lib/core/format.ts";
import { opponentOf } from "../../../lib/core/types.ts";
import { countStreak } from "../../../lib/drill/schedule.ts";
import { Game } from "../../../lib/game/game.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import { truncate } from "../../terminal/layout.ts";
import { BOLD, DIM, type Line } from "../../terminal/style.ts";
import { calendarLines } from "../../widgets/calendar.ts";
import { lastMoveText } from "../../widgets/game_text.ts";
import { wrapSpans } from "../../widgets/prose.ts";
import { repertoireTableLines } from "../../widgets/reports/progress.ts";
import type { Context } from "../screen.ts";
import { listLines } from "../shared/list.ts";
import { panelHeading } from "../shared/panel.ts";
import { sceneFrame } from "../shared/scene.ts";
import { type ProgressState, selectedMove } from "./state.ts";

export const WEAKEST_PANE = "weakest";

/** The calendar and the names matter more here than the board does. */
const PANEL_WIDTH = 47;
/** The calendar, and then the repertoires, are shown only if they leave the list so many rows. */
const LIST_ROWS = { calendar: 4, repertoires: 10 };

function figureLines({ due, learned, recall, pauses }: ProgressOverview, width: number): Line[] {
  const others = [
    `${withCommas(learned)} learned`,
    recall !== null && `${formatPercent(recall)} recalled`,
    pauses.length > 0 && counted(pauses.length, "pause"),
  ].filter(Boolean);
  const figures = [{ text: `${withCommas(due)} due,`, style: BOLD }, {
    text: ` ${others.join(", ")}`,
  }];
  return wrapSpans(figures, width, [{ text: " " }]);
}

function calendarPart({ today, activity, week }: ProgressOverview, width: number): Line[] {
  const streak = countStreak(activity, today);
  const due = new Map(week.map(({ day, due }) => [day, due]));
  return [
    panelHeading("Calendar", width, streak > 0 ? `${counted(streak, "day")} in a row` : ""),
    ...calendarLines({ today, answers: activity, due }, width),
  ];
}

/** Without the words that nearly all names have, there is room for those that differ. */
const shortenOpening = (name: string): string =>
  name.includes(":") ? name.replace(/ (?:Defense|Variation)(?=[:,]|$)/g, "") : name;

const nameMove = ({ game, opening, chapter, source }: WeakMove): string =>
  `${lastMoveText(game)!.padEnd("10... Nxe5".length)} ${
    opening ? shortenOpening(opening) : chapter?.title || source
  }`;

function weakestPart(
  { weakest }: ProgressOverview,
  selected: number,
  { columns, rows }: Viewport,
): Line[] {
  const { length } = weakest;
  const rowAt = (index: number) => ({
    title: nameMove(weakest[index]),
    detail: `✗ ${weakest[index].lapses}`,
  });
  return [
    panelHeading("Weakest moves", columns, length > 0 ? `${selected + 1} of ${length}` : ""),
    ...length > 0
      ? listLines({ pane: WEAKEST_PANE, length, selected, rowAt }, columns, Math.max(1, rows - 1))
      : [[{ text: " No move has been missed.", style: DIM }]],
  ];
}

function panelLines({ overview, fault, selected }: ProgressState, area: Viewport): Line[] {
  const { columns, rows } = area;
  if (!overview) {
    return [
      [],
      ...wrapSpans([{ text: fault ?? "Reading your progress…" }], columns, [{ text: " " }]),
    ];
  }
  const top = figureLines(overview, columns);
  const addIfRoom = (part: readonly Line[], listRows: number): void => {
    if (part.length > 0 && top.length + part.length + listRows < rows) top.push([], ...part);
  };
  addIfRoom(calendarPart(overview, columns), LIST_ROWS.calendar);
  const table = repertoireTableLines(overview, columns - 1).map((line) => [{ text: " " }, ...line]);
  addIfRoom(table, LIST_ROWS.repertoires);
  return [...top, [], ...weakestPart(overview, selected, { ...area, rows: rows - top.length - 1 })];
}

export function view(state: ProgressState, context: Context): Frame {
  const move = selectedMove(state);
  const game = move?.game.back() ?? Game.start();
  const { turn } = game.position;
  const played = move?.game.node?.move;
  const place = [move?.course?.name ?? move?.source, move?.chapter?.title].filter(Boolean).join(
    ", ",
  );
  return sceneFrame({
    title: [{ text: "Progress", style: { ...BOLD, fg: "cyan" } }],
    status: [{ text: place, style: DIM, isVerbatim: true }],
    position: game.position,
    orientation: state.isFlipped ? opponentOf(turn) : turn,
    marks: { lastMove: game.node?.move, arrows: played ? [{ ...played, color: "blue" }] : [] },
    panel: (area) => panelLines(state, area),
    panelWidth: PANEL_WIDTH,
    prompt: truncate([{ text: move?.line ?? "", style: DIM }], context.viewport.columns - 2),
  }, context);
}
