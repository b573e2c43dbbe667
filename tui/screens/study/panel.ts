// What stands beside the board, from the top: the opening, the engine, the moves and the explorer.

import type { Game } from "../../../lib/game/game.ts";
import type { Viewport } from "../../terminal/frame.ts";
import { fillHeight, targeted, truncate, wrap } from "../../terminal/layout.ts";
import type { Line, Style } from "../../terminal/style.ts";
import { moveWithGlyphs } from "../../widgets/notes.ts";
import { statusText } from "../../widgets/status.ts";
import { TREE_PANE, type TreeWindow, treeWindow } from "../../widgets/tree_window.ts";
import type { Context } from "../screen.ts";
import { geometryOf, heading } from "../shared/scene.ts";
import { engineLines } from "./engine.ts";
import { explorerPanel } from "./explorer_view.ts";
import { currentOf, gameOf, type StudyState } from "./state.ts";

export const OPENING_PANE = "opening";
export const FORK_PANE = "fork";

/** From here on, nearly every opening's name fits in one row. */
const WIDE = 70;
const MOST_FAULT_ROWS = 4;
const MOST_EXPLORER_ROWS = 11;
const EXPLORER_SHARE = 0.32;

/** At most so many rows, the last of which shows if there is more. */
function paragraph(text: string, style: Style, width: number, most: number): Line[] {
  const rows = wrap(text, width - 1);
  return [
    ...rows.slice(0, most - 1),
    ...rows.length >= most ? [rows.slice(most - 1).join(" ")] : [],
  ]
    .map((row) => truncate([{ text: ` ${row}`, style }], width));
}

/** Told where a reader arrives and where the moves run out; between, the moves need the room. */
function faultLines(state: StudyState, { columns, rows }: Viewport): Line[] {
  const { fault, game: { node } } = currentOf(state);
  if (!fault || node?.children.length) return [];
  return paragraph(fault, { fg: "red" }, columns, Math.min(MOST_FAULT_ROWS, Math.floor(rows / 5)));
}

/** At a fork, the moves that come next: in a large tree they lie far apart. */
function forkLines({ node, root }: Game): Line[] {
  const { children } = node ?? root;
  if (children.length < 2) return [];
  const moves = children.map((child, item) => (
    {
      text: ` ${moveWithGlyphs(child)} `,
      style: { bold: item === 0 },
      target: { pane: FORK_PANE, item },
    }
  ));
  return [[{ text: " Next", style: { dim: true } }, ...moves]];
}

/** The rows of each part. The tree has the rest, and its top stays put from move to move. */
function heightsOf(state: StudyState, area: Viewport) {
  const { columns, rows } = area;
  const opening = columns < WIDE ? 2 : 1;
  const engine = state.engineLines && 1 + Math.min(state.engineLines, Math.floor(rows / 7));
  const share = Math.min(MOST_EXPLORER_ROWS, Math.round((rows - engine) * EXPLORER_SHARE));
  const usual = state.showsExplorer ? share : 0;
  const { moves, fault } = state.explored ?? {};
  const explorer = moves?.length === 0 && !fault ? Math.min(usual, 1) : usual;
  const room = rows - opening - engine - 1;
  const asides = faultLines(state, area).length + forkLines(gameOf(state)).length;
  // Above the middle, since a move's comments and alternatives come after it.
  const usualRow = Math.floor((room - usual) / 3);
  return { opening, engine, tree: Math.max(1, room - explorer - asides), explorer, usualRow };
}

/** The view and the actions both ask, and a state never changes. */
let last: { state: StudyState; key: string; window: TreeWindow } | undefined;

export function treeOf(state: StudyState, context: Context): TreeWindow {
  const { panel } = geometryOf(context);
  const { game, folds } = currentOf(state);
  const { tree: rows, usualRow } = heightsOf(state, panel);
  const area = { ...panel, rows };
  const { transpositions } = state;
  const hidesComments = !context.settings.comments;
  const view = { folds, hidesComments, transpositions, usualRow, row: state.treeRow };
  const key = [area.columns, rows, area.depth, hidesComments, usualRow, view.row]
    .join();
  const shown = ["chapters", "id", "transpositions"] as const;
  if (last?.key !== key || shown.some((name) => last?.state[name] !== state[name])) {
    last = { state, key, window: treeWindow(game, view, area) };
  }
  return last.window;
}

function openingLines(state: StudyState, width: number, height: number): Line[] {
  const game = gameOf(state);
  const opening = state.openings?.identify(game);
  const lines = opening
    ? paragraph(`${opening.eco} ${opening.name}`, { fg: "cyan" }, width, height)
    : paragraph("Ctrl-G finds an opening by name", { dim: true }, width, height);
  return fillHeight(lines, height).map((line) => targeted(line, { pane: OPENING_PANE }));
}

export function panelLines(state: StudyState, context: Context, area: Viewport): Line[] {
  const { columns } = area;
  const { opening, engine, tree, explorer } = heightsOf(state, area);
  const { lines } = treeOf(state, context);
  const invitation = "Play a move, or paste a FEN or PGN.";
  const moves = lines.length > 0 ? lines : paragraph(invitation, { dim: true }, columns, tree);
  return [
    ...openingLines(state, columns, opening),
    ...engine > 0 ? engineLines(state, columns, engine) : [],
    heading(statusText(gameOf(state)), columns),
    ...fillHeight(moves, tree).map((line) => targeted(line, { pane: TREE_PANE })),
    ...forkLines(gameOf(state)),
    ...faultLines(state, area),
    ...explorer > 0 ? explorerPanel(state, { ...area, rows: explorer }) : [],
  ];
}
