// The layout of every screen with a board: a title, the board between its players, a panel beside
// it, and the prompt.

import { type Color, opponentOf } from "../../../lib/core/types.ts";
import type { Position } from "../../../lib/rules/position.ts";
import type { Setup } from "../../../lib/rules/setup.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import { fillHeight, padLine, spread, withTarget } from "../../terminal/layout.ts";
import type { Line } from "../../terminal/style.ts";
import { evaluationBar } from "../../widgets/bars.ts";
import { boardLines, type BoardOptions, capturedLine, largestBoard } from "../../widgets/board.ts";
import { clockLine, LARGE_CLOCK_ROWS, largeClockLines } from "../../widgets/clock.ts";
import type { Context } from "../screen.ts";
import { boardLook, moveLanguage } from "../settings.ts";
import { entryPrompt, type MoveEntry } from "./move_entry.ts";

export interface Scene {
  readonly title: Line;
  /** The status stands at the right of the title. */
  readonly status?: Line;
  /** No move can be entered on a setup, so its prompt must be a line. */
  readonly position: Position | Setup;
  readonly orientation: Color;
  readonly marks?: Pick<BoardOptions, "lastMove" | "bestMove" | "arrows" | "circles" | "cursor">;
  /** White's winning chances, from 0 to 100, for the bar beside the board. A mate fills it. */
  readonly chances?: number;
  /** Fills the rows above and below the board, which also show what each side has captured. */
  readonly players?: (color: Color) => { readonly name: Line; readonly clock?: Line };
  /** Draws what stands beside the board. */
  readonly panel: (area: Viewport) => readonly Line[];
  /** The board gives way, as far as it can, until the panel has so many columns. */
  readonly panelWidth?: number;
  /** Draws what stands under the board, if any rows are left there. */
  readonly caption?: (area: Viewport) => readonly Line[];
  /** The last row: a move's entry, or a line in its place. */
  readonly prompt: MoveEntry | Line;
}

const MARGIN = 1;
/** Room for the evaluation bar, whether or not it is shown, so that nothing shifts. */
const GUTTER = 4;
const MIN_PANEL_WIDTH = 28;
/** Longer rows of moves and prose are hard to read. */
const MAX_PANEL_WIDTH = 84;
const BOARD_SHARE = 0.56;
/** The title and the prompt take a row each. */
const OUTER_ROWS = 2;
const PLAYER_ROWS = 2;

interface SceneGeometry {
  readonly board: { readonly columns: number; readonly rows: number };
  readonly panel: Viewport;
  readonly width: number;
}

/** Works out the sizes of the board and the panel. An update may need them, to scroll. */
export function measureScene(
  { viewport, settings }: Context,
  panelWidth = MIN_PANEL_WIDTH,
): SceneGeometry {
  const room = viewport.columns - 2 * MARGIN - GUTTER;
  const rows = viewport.rows - OUTER_ROWS;
  const area = {
    columns: Math.min(Math.floor(viewport.columns * BOARD_SHARE), room - panelWidth),
    rows: rows - PLAYER_ROWS,
  };
  const board = largestBoard(area, boardLook(settings, viewport), viewport.depth);
  const panel = { ...viewport, columns: Math.min(room - board.columns, MAX_PANEL_WIDTH), rows };
  return { board, panel, width: board.columns + GUTTER + panel.columns };
}

function boardColumn(scene: Scene, context: Context, { board, panel }: SceneGeometry): Line[] {
  const { position: shown, orientation, marks, chances, players, caption, prompt } = scene;
  const position = "pieces" in shown ? undefined : shown;
  const { depth } = panel;
  const look = boardLook(context.settings, panel);
  const { cursor, selected, promoting } = "typed" in prompt ? prompt : {} as Partial<MoveEntry>;
  const options = { cursor, ...marks, orientation, depth, look, size: board };
  const squares = boardLines(shown, { ...options, selected: selected ?? promoting?.from });
  const ranks = board.rows - Number(look.coordinates);
  const mate = position?.isCheckmate() ? position.turn === "white" ? 0 : 100 : undefined;
  const bar = chances === undefined
    ? []
    : evaluationBar(mate ?? chances, ranks, orientation, depth);

  const player = (color: Color): Line => {
    const { name = [], clock = [] } = players?.(color) ?? {};
    const captured = [
      { text: name.length > 0 ? " " : "" },
      ...position ? capturedLine(position, color, look) : [],
    ];
    return spread([{ text: "  " }, ...name, ...captured], clock, board.columns);
  };
  const lines = [
    player(opponentOf(orientation)),
    ...squares.map((
      line,
      row,
    ) => [...padLine(line, board.columns), { text: " " }, ...bar[row] ?? []]),
    player(orientation),
  ];
  const spare = { ...panel, columns: board.columns, rows: panel.rows - lines.length };
  return [...lines, ...spare.rows > 0 && caption ? caption(spare) : []];
}

export function sceneFrame(scene: Scene, context: Context): Frame {
  const { title, status = [], position, prompt: given } = scene;
  const geometry = measureScene(context, scene.panelWidth);
  const { board, panel, width } = geometry;
  const beside = scene.panel(panel);
  const prompt = "typed" in given
    ? entryPrompt(given, position as Position, width, moveLanguage(context.settings))
    : { line: given, column: undefined };
  const lines = [
    spread(title, status, width),
    ...fillHeight(boardColumn(scene, context, geometry), panel.rows).map((line, row) => [
      ...padLine(line, board.columns + GUTTER),
      ...withTarget(padLine(beside[row] ?? [], panel.columns), { pane: "panel" }),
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

export interface SceneClocks {
  readonly left: Readonly<Record<Color, number>>;
  readonly running: Color | undefined;
}

const MIN_ROWS_FOR_LARGE_CLOCKS = 32;

/** Adds clocks beside the players and, in a large window, above and below the panel. */
export function withClocks(scene: Scene, clocks: SceneClocks | undefined, context: Context): Scene {
  if (!clocks) return scene;
  const { left, running } = clocks;
  const players: Scene["players"] = (color) => ({
    name: scene.players?.(color).name ?? [],
    clock: clockLine(left[color], color === running),
  });
  // The large clocks stand level with the board's two ends.
  const height = measureScene(context).board.rows + 1;
  if (context.viewport.ascii || height < MIN_ROWS_FOR_LARGE_CLOCKS) return { ...scene, players };

  const large = (color: Color): Line[] => largeClockLines(left[color], color === running);
  const rows = height - 2 * LARGE_CLOCK_ROWS - 2;
  const panel = (area: Viewport): Line[] => [
    [],
    ...large(opponentOf(scene.orientation)),
    ...fillHeight(scene.panel({ ...area, rows }), rows),
    [],
    ...large(scene.orientation),
  ];
  return { ...scene, players, panel };
}
