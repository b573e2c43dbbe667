// The home screen's frame: a preview on the board, and as rich a list as the panel has room for.

import { counted } from "../../../lib/core/format.ts";
import { clamp } from "../../../lib/core/numbers.ts";
import { Game } from "../../../lib/game/game.ts";
import { gameTitle } from "../../../lib/game/tags.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import { truncate, withTarget } from "../../terminal/layout.ts";
import { BOLD, DIM, type Line } from "../../terminal/style.ts";
import { wrapSpans } from "../../widgets/prose.ts";
import { weekLines } from "../../widgets/reports/progress.ts";
import type { Context } from "../screen.ts";
import { listRowLine } from "../shared/list.ts";
import { panelHeading } from "../shared/panel.ts";
import { sceneFrame } from "../shared/scene.ts";
import { type HomeSection, listSections, selectedRow } from "./rows.ts";
import type { HomeRow, HomeState } from "./state.ts";

/** The item of a click on a row is the row's id. */
export const ROWS_PANE = "rows";

/** A panel this wide has room for a sentence under each row. */
const WIDE_PANEL = 64;

const MAX_NOTE_ROWS = 5;
const TONES = { news: { ...BOLD, fg: "green" }, problem: { fg: "red" } } as const;

const LOGO = [
  "▀▀█▀▀ ▄▀▀▀▄ █▀▀▀▄ ▀█▀ █   █ ▄▀▀▀▄",
  "  █   █▄▄▄█ █▀▀▀▄  █   ▀▄▀  █▄▄▄█",
  "  █   █   █ █▄▄▄▀ ▄█▄   █   █   █",
];
const WELCOME =
  "A tabiya is a position that both players know by heart, where the real game begins.";

const joinWithGaps = (parts: readonly Line[][]): Line[] =>
  parts.flatMap((part) => [[], ...part]).slice(1);

function noteLines({ notes = [] }: HomeRow, width: number): Line[] {
  return notes.flatMap(({ text, tone }) =>
    wrapSpans([{ text, style: tone ? TONES[tone] : DIM }], width, [{ text: "    " }])
      .slice(0, MAX_NOTE_ROWS)
  );
}

/** `showsAbout` puts each row's sentence under it. */
function renderSections(
  sections: readonly HomeSection[],
  selected: HomeRow,
  width: number,
  showsAbout: boolean,
): Line[][] {
  return sections.map(({ title, rows }) => [
    panelHeading(title, width),
    ...rows.flatMap((row) => {
      const about = truncate([{ text: `    ${row.about}`, style: DIM }], width);
      const line = listRowLine(row, row.id === selected.id, width);
      const target = { pane: ROWS_PANE, item: row.id };
      const notes = noteLines(row, width);
      const under = showsAbout && notes.length === 0 ? [about] : notes;
      return [line, ...under].map((line) => withTarget(line, target));
    }),
  ]);
}

/**
 * Leaves gaps between the sections if there is room, and scrolls to the selected row if it must.
 */
function fitSections(parts: readonly Line[][], selected: HomeRow, height: number): Line[] {
  if (joinWithGaps(parts).length <= height) return joinWithGaps(parts);
  const lines = parts.flat();
  if (lines.length <= height) return lines;
  const at = lines.findIndex((line) => line[0]?.target?.item === selected.id);
  const top = clamp(at + 3 - height, 0, lines.length - height);
  const more = top + height < lines.length ? [[{ text: "  ↓ more", style: DIM }]] : [];
  return [...lines.slice(top, top + height - more.length), ...more];
}

function bannerLines({ columns, ascii }: Viewport, { settings }: Context): Line[] {
  if (columns < LOGO[0].length + 2 || ascii || settings.pieces === "letters") return [];
  return [
    [],
    ...LOGO.map((text): Line => [{ text: `  ${text}`, style: { fg: "cyan" } }]),
    [],
    ...wrapSpans([{ text: WELCOME, style: DIM }], columns, [{ text: "  " }]),
    [],
  ];
}

function comingWeekLines({ agenda }: HomeState, width: number): Line[] {
  if (typeof agenda !== "object" || !agenda.outlook.next) return [];
  const week = weekLines(agenda.outlook.week, width - 2).map((line) => [{ text: "  " }, ...line]);
  return [[], panelHeading("The coming week", width), ...week];
}

function panelLines(state: HomeState, context: Context, area: Viewport): Line[] {
  const { columns, rows } = area;
  const [sections, selected] = [listSections(state, context), selectedRow(state, context)];
  const [banner, week] = [bannerLines(area, context), comingWeekLines(state, columns)];
  const list = fitSections(renderSections(sections, selected, columns, false), selected, rows);
  const detailed = columns >= WIDE_PANEL
    ? joinWithGaps(renderSections(sections, selected, columns, true))
    : list;
  const richestFirst = [
    [banner, detailed, week],
    [banner, list, week],
    [list, week],
    [banner, list],
    [list],
  ];
  return richestFirst.map((parts) => parts.flat()).find(({ length }) => length <= rows)!;
}

export function view(state: HomeState, context: Context): Frame {
  const { agenda, previews } = state;
  const row = selectedRow(state, context);
  const game = row.game ?? (row.file === undefined ? undefined : previews.get(row.file)) ??
    Game.start();
  const orientation = row.color ?? "white";
  const learned = typeof agenda === "object" ? agenda.learned : 0;
  const caption = row.file === undefined ? "" : gameTitle(game.tags);
  return sceneFrame({
    title: [{ text: "Tabiya", style: { ...BOLD, fg: "cyan" } }, {
      text: "  Study chess in the terminal",
      style: DIM,
    }],
    status: learned > 0 ? [{ text: `${counted(learned, "move")} learned`, style: DIM }] : [],
    position: game.position,
    orientation,
    marks: { lastMove: game.node?.move },
    caption: ({ columns }) => [truncate([{ text: `  ${caption}`, style: DIM }], columns)],
    panel: (area) => panelLines(state, context, area),
    prompt: [{ text: row.about }],
  }, context);
}
