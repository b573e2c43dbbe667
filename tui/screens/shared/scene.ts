// The layout of every screen with a board: a title, the board between its players, a panel beside
// it, and the prompt.

import { type Color, opponentOf } from "../../../lib/core/types.ts";
import type { Position } from "../../../lib/rules/position.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import { fillHeight, padded, spread, targeted } from "../../terminal/layout.ts";
import type { Line } from "../../terminal/style.ts";
import { boardLines, type BoardOptions, capturedLine, largestBoard } from "../../widgets/board.ts";
import { evaluationBar } from "../../widgets/evaluation_bar.ts";
import type { Context } from "../screen.ts";
import { lookOf } from "../settings.ts";
import type { MoveEntry } from "./move_entry.ts";
import { promptOf } from "./prompt.ts";

export interface Scene {
  readonly title: Line;
  /** At the right of the title. */
  readonly status?: Line;
  readonly position: Position;
  readonly orientation: Color;
  readonly marks?: Pick<BoardOptions, "lastMove" | "bestMove" | "arrows" | "circles">;
  /** White's winning chances, from 0 to 100, for the bar beside the board. A mate fills it. */
  readonly chances?: number;
  /** For the rows above and below the board, which also show what each side has captured. */
  readonly players?: (color: Color) => { readonly name: Line; readonly clock?: Line };
  /** What stands beside the board. */
  readonly panel: (area: Viewport) => readonly Line[];
  /** What stands under the board, in whatever rows are left there; often none. */
  readonly caption?: (area: Viewport) => readonly Line[];
  /** The last row: a move's entry, or a line in its place. */
  readonly prompt: MoveEntry | Line;
}

const MARGIN = 1;
/** Room for the evaluation bar, whether or not it is shown, so that nothing shifts. */
const GUTTER = 4;
const LEAST_PANEL = 28;
/** Longer rows of moves and prose are hard to read. */
const WIDEST_PANEL = 84;
const BOARD_SHARE = 0.56;
/** The title and the prompt. */
const OUTER_ROWS = 2;
const PLAYER_ROWS = 2;

export interface Geometry {
  readonly board: { readonly columns: number; readonly rows: number };
  readonly panel: Viewport;
  readonly width: number;
}

/** For an update that must know how much the panel shows. */
export function geometryOf({ viewport, settings }: Context): Geometry {
  const room = viewport.columns - 2 * MARGIN - GUTTER;
  const rows = viewport.rows - OUTER_ROWS;
  const area = {
    columns: Math.min(Math.floor(viewport.columns * BOARD_SHARE), room - LEAST_PANEL),
    rows: rows - PLAYER_ROWS,
  };
  const board = largestBoard(area, lookOf(settings, viewport), viewport.depth);
  const panel = { ...viewport, columns: Math.min(room - board.columns, WIDEST_PANEL), rows };
  return { board, panel, width: board.columns + GUTTER + panel.columns };
}

function boardColumn(scene: Scene, context: Context, { board, panel }: Geometry): Line[] {
  const { position, orientation, marks, chances, players, caption, prompt } = scene;
  const { depth } = panel;
  const look = lookOf(context.settings, panel);
  const { cursor, selected, promoting } = "typed" in prompt ? prompt : {} as Partial<MoveEntry>;
  const options = { ...marks, orientation, depth, look, size: board, cursor };
  const squares = boardLines(position, { ...options, selected: selected ?? promoting?.from });
  const ranks = board.rows - Number(look.coordinates);
  const mate = position.isCheckmate() ? position.turn === "white" ? 0 : 100 : undefined;
  const bar = chances === undefined
    ? []
    : evaluationBar(mate ?? chances, ranks, orientation, depth);

  const player = (color: Color): Line => {
    const { name = [], clock = [] } = players?.(color) ?? {};
    const captured = [{ text: name.length > 0 ? " " : "" }, ...capturedLine(position, color, look)];
    return spread([{ text: "  " }, ...name, ...captured], clock, board.columns);
  };
  const lines = [
    player(opponentOf(orientation)),
    ...squares.map((
      line,
      row,
    ) => [...padded(line, board.columns), { text: " " }, ...bar[row] ?? []]),
    player(orientation),
  ];
  const spare = { ...panel, columns: board.columns, rows: panel.rows - lines.length };
  return [...lines, ...spare.rows > 0 && caption ? caption(spare) : []];
}

export function sceneFrame(scene: Scene, context: Context): Frame {
  const { title, status = [], position, prompt: given } = scene;
  const geometry = geometryOf(context);
  const { board, panel, width } = geometry;
  const beside = scene.panel(panel);
  const prompt = "typed" in given
    ? promptOf(given, position, width)
    : { line: given, column: undefined };
  const lines = [
    spread(title, status, width),
    ...fillHeight(boardColumn(scene, context, geometry), panel.rows).map((line, row) => [
      ...padded(line, board.columns + GUTTER),
      ...targeted(padded(beside[row] ?? [], panel.columns), { pane: "panel" }),
    ]),
    prompt.line,
  ];
  const left = Math.floor((context.viewport.columns - width) / 2);
  return {
    lines: lines.map((line) => [{ text: " ".repeat(left) }, ...line]),
    cursor: prompt.column === undefined
      ? undefined
      : { column: left + prompt.column, row: lines.length - 1 },
  };
}

/** A rule that heads a part of a panel. */
export function heading(title: string, width: number, aside = ""): Line {
  const rule = { text: "─", style: { dim: true } };
  const right = aside ? [{ text: ` ${aside} ─`, style: { dim: true } }] : [];
  return spread([rule, { text: ` ${title} `, style: { bold: true } }], right, width, rule);
}
