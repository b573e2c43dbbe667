import { counted } from "../../../lib/core/text.ts";
import { Game } from "../../../lib/game/game.ts";
import { gameTitle } from "../../../lib/game/tags.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import { targeted, truncate } from "../../terminal/layout.ts";
import { BOLD, DIM, type Line } from "../../terminal/style.ts";
import { weekLines } from "../../widgets/progress_report.ts";
import { paragraph } from "../../widgets/review/text.ts";
import type { Context } from "../screen.ts";
import { rowLine } from "../shared/list.ts";
import { heading, sceneFrame } from "../shared/scene.ts";
import type { Row, Section } from "./row.ts";
import { sectionsOf, selectedRow } from "./rows.ts";
import type { HomeState } from "./state.ts";

/** A press on a row has its id as the item. */
export const ROWS_PANE = "rows";

/** From so many columns on, the rows' sentences fit. */
const WIDE = 64;

const NAME = [
  "▀▀█▀▀ ▄▀▀▀▄ █▀▀▀▄ ▀█▀ █   █ ▄▀▀▀▄",
  "  █   █▄▄▄█ █▀▀▀▄  █   ▀▄▀  █▄▄▄█",
  "  █   █   █ █▄▄▄▀ ▄█▄   █   █   █",
];
const WELCOME =
  "A tabiya is a position that both players know by heart, where the real game begins.";

const spaced = (parts: readonly Line[][]): Line[] =>
  parts.flatMap((part) => [[], ...part]).slice(1);

/** `isTold` puts each row's sentence under it. */
function partsOf(
  sections: readonly Section[],
  selected: Row,
  width: number,
  isTold: boolean,
): Line[][] {
  return sections.map(({ title, rows }) => [
    heading(title, width),
    ...rows.flatMap((row) => {
      const about = truncate([{ text: `    ${row.about}`, style: DIM }], width);
      const line = rowLine(row, row.id === selected.id, width);
      const target = { pane: ROWS_PANE, item: row.id };
      return (isTold ? [line, about] : [line]).map((line) => targeted(line, target));
    }),
  ]);
}

/** With gaps between the sections if there is room, and else what fits around the selected row. */
function listOf(parts: readonly Line[][], selected: Row, height: number): Line[] {
  if (spaced(parts).length <= height) return spaced(parts);
  const lines = parts.flat();
  if (lines.length <= height) return lines;
  const at = lines.findIndex((line) => line[0].target?.item === selected.id);
  const top = Math.max(0, Math.min(at + 3 - height, lines.length - height));
  const more = top + height < lines.length ? [[{ text: "  ↓ more", style: DIM }]] : [];
  return [...lines.slice(top, top + height - more.length), ...more];
}

function bannerOf({ columns, ascii }: Viewport, { settings }: Context): Line[] {
  if (columns < NAME[0].length + 2 || ascii || settings.pieces === "letters") return [];
  return [
    [],
    ...NAME.map((text): Line => [{ text: `  ${text}`, style: { fg: "cyan" } }]),
    [],
    ...paragraph([{ text: WELCOME, style: DIM }], columns, [{ text: "  " }]),
    [],
  ];
}

function weekOf({ agenda }: HomeState, width: number): Line[] {
  if (typeof agenda !== "object" || !agenda.outlook.next) return [];
  const week = weekLines(agenda.outlook.week, width - 2).map((line) => [{ text: "  " }, ...line]);
  return [[], heading("The coming week", width), ...week];
}

function panelOf(state: HomeState, context: Context, area: Viewport): Line[] {
  const { columns, rows } = area;
  const [sections, selected] = [sectionsOf(state, context), selectedRow(state, context)];
  const [banner, week] = [bannerOf(area, context), weekOf(state, columns)];
  const list = listOf(partsOf(sections, selected, columns, false), selected, rows);
  const told = columns >= WIDE ? spaced(partsOf(sections, selected, columns, true)) : list;
  const richestFirst = [[banner, told, week], [banner, list, week], [list, week], [banner, list], [
    list,
  ]];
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
    panel: (area) => panelOf(state, context, area),
    prompt: [{ text: row.about }],
  }, context);
}
