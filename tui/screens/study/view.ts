// Draws the study screen. Its panel has, from the top, the opening's name, the engine, the tree of
// moves, the endgame tables and the explorer.

import { withCommas } from "../../../lib/core/format.ts";
import { type Color, sideName } from "../../../lib/core/types.ts";
import { chapterTitle } from "../../../lib/game/chapter.ts";
import { readClockAt } from "../../../lib/game/clocks.ts";
import { commentDrawings } from "../../../lib/game/drawings.ts";
import type { Game } from "../../../lib/game/game.ts";
import { moveWithGlyphs } from "../../../lib/game/glyphs.ts";
import { gameTitle, knownValue } from "../../../lib/game/tags.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import { fillHeight, truncate, withTarget, wrap } from "../../terminal/layout.ts";
import { DIM, type Line, type Style } from "../../terminal/style.ts";
import { formatClock } from "../../widgets/clock.ts";
import { gameDateText, statusText } from "../../widgets/game_text.ts";
import { TREE_PANE, type TreeWindow, treeWindow } from "../../widgets/tree_window.ts";
import type { Context } from "../screen.ts";
import { panelHeading } from "../shared/panel.ts";
import { measureScene, sceneFrame } from "../shared/scene.ts";
import { currentAnalysis, enginePanel, whiteChances } from "./engine.ts";
import { exactPanel } from "./exact.ts";
import { explorerHeading, explorerPanel } from "./explorer.ts";
import {
  chapterOrder,
  currentChapter,
  currentGame,
  hasUnsavedWork,
  type StudyState,
} from "./state.ts";

export const OPENING_PANE = "opening";
export const FORK_PANE = "fork";

/** From this width on, nearly every opening's name fits in one row. */
const WIDE_PANEL = 70;
const MAX_FAULT_ROWS = 4;
const MAX_EXPLORER_ROWS = 12;
const EXPLORER_SHARE = 0.36;

const MAX_NAME_WIDTH = 24;

/** Wraps a text into at most `maxRows` rows, and marks the last if it is cut off. */
function clippedParagraph(text: string, style: Style, width: number, maxRows: number): Line[] {
  const rows = wrap(text, width - 1);
  return [
    ...rows.slice(0, maxRows - 1),
    ...rows.length >= maxRows ? [rows.slice(maxRows - 1).join(" ")] : [],
  ]
    .map((row) => truncate([{ text: ` ${row}`, style }], width));
}

/** A fault is shown only at the start and at a line's end. In between, the moves need the room. */
function faultLines(state: StudyState, { columns, rows }: Viewport): Line[] {
  const { fault, game: { node } } = currentChapter(state);
  if (!fault || node?.children.length) return [];
  return clippedParagraph(
    fault,
    { fg: "red" },
    columns,
    Math.min(MAX_FAULT_ROWS, Math.floor(rows / 5)),
  );
}

/** Lists the next moves at a fork, since in a large tree they lie far apart. */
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

/** Shares out the panel's rows. The tree gets the rest, and its top stays put from move to move. */
function panelHeights(state: StudyState, area: Viewport) {
  const { columns, rows } = area;
  const opening = columns < WIDE_PANEL ? 2 : 1;
  const engine = state.engineLines && 1 + Math.min(state.engineLines, Math.floor(rows / 7));
  const share = Math.min(MAX_EXPLORER_ROWS, Math.round((rows - engine) * EXPLORER_SHARE));
  const usual = state.showsExplorer ? share : 0;
  const { moves, fault } = state.explored ?? {};
  const isEmpty = moves?.length === 0 && !fault;
  const explorer = isEmpty ? Math.min(usual, explorerHeading(state, columns).length) : usual;
  const room = rows - opening - engine - 1;
  const asides = faultLines(state, area).length + forkLines(currentGame(state)).length +
    exactPanel(state, columns, rows - engine).length;
  // The current move stands above the middle, since its comments and alternatives follow it.
  const usualRow = Math.floor((room - usual) / 3);
  return { opening, engine, tree: Math.max(1, room - explorer - asides), explorer, usualRow };
}

/** The view and the actions both need the tree's layout, so the last one is cached. */
let lastTree: { state: StudyState; key: string; window: TreeWindow } | undefined;

export function visibleTree(state: StudyState, context: Context): TreeWindow {
  const { panel } = measureScene(context);
  const { game, folds, positions } = currentChapter(state);
  const { tree: rows, usualRow } = panelHeights(state, panel);
  const area = { ...panel, rows };
  const transposes = (place: Game): boolean => positions.transposes(place);
  const hidesComments = !context.settings.comments;
  const view = { folds, hidesComments, transposes, usualRow, row: state.treeRow };
  const key = [area.columns, rows, area.depth, area.ascii, hidesComments, usualRow, view.row]
    .join();
  const shown = ["chapters", "id", "recounts"] as const;
  if (lastTree?.key !== key || shown.some((name) => lastTree?.state[name] !== state[name])) {
    lastTree = { state, key, window: treeWindow(game, view, area) };
  }
  return lastTree.window;
}

function openingLines(state: StudyState, width: number, height: number): Line[] {
  const game = currentGame(state);
  const opening = state.openings?.identify(game);
  const lines = opening
    ? clippedParagraph(`${opening.eco} ${opening.name}`, { fg: "cyan" }, width, height)
    : clippedParagraph("Ctrl-G finds an opening by name", { dim: true }, width, height);
  return fillHeight(lines, height).map((line) => withTarget(line, { pane: OPENING_PANE }));
}

function panelLines(state: StudyState, context: Context, area: Viewport): Line[] {
  const { columns } = area;
  const { opening, engine, tree, explorer } = panelHeights(state, area);
  const { lines } = visibleTree(state, context);
  const invitation = "Play a move, or paste a FEN or PGN.";
  const moves = lines.length > 0
    ? lines
    : clippedParagraph(invitation, { dim: true }, columns, tree);
  return [
    ...openingLines(state, columns, opening),
    ...engine > 0 ? enginePanel(state, columns, engine) : [],
    panelHeading(statusText(currentGame(state)), columns),
    ...fillHeight(moves, tree).map((line) => withTarget(line, { pane: TREE_PANE })),
    ...forkLines(currentGame(state)),
    ...faultLines(state, area),
    ...exactPanel(state, columns, area.rows - engine),
    ...explorer > 0 ? explorerPanel(state, { ...area, rows: explorer }) : [],
  ];
}

function statusLine(state: StudyState): Line {
  const { file: { name, isRead, isNew }, isSaving } = state;
  const { index, count } = chapterOrder(state);
  const gameNumber = `${withCommas(index + 1)} of ${withCommas(count)}${isRead ? "" : "…"}`;
  const work = isSaving ? "saving…" : hasUnsavedWork(state) ? "● unsaved" : "";

  return [
    { text: work && `  ${work}`, style: { fg: "magenta" } },
    ...truncate([{ text: name && `  ${name.split(/[/\\]/).at(-1)}`, style: DIM }], MAX_NAME_WIDTH),
    // A mistyped name must not look like a file that has lost its games.
    { text: isNew ? "  (new file)" : "", style: DIM },
    { text: count > 1 || !isRead ? `  ${gameNumber}` : "", style: DIM },
  ];
}

function playerLabel(game: Game, color: Color): { name: Line; clock: Line } {
  const side = sideName(color);
  const [name, rating] = [knownValue(game.tags[side]), knownValue(game.tags[`${side}Elo`])];
  const afterOwnMove = game.position.turn === color ? game.back() : game;
  const clock = afterOwnMove && readClockAt(afterOwnMove);
  return {
    name: name ? [{ text: name }, { text: rating && ` ${rating}`, style: DIM }] : [],
    clock: clock === undefined ? [] : [{ text: ` ${formatClock(clock)}`, style: DIM }],
  };
}

function captionLines({ tags }: Game, { columns, rows }: Viewport): Line[] {
  const event = knownValue(tags.StudyName ?? tags.Event);
  const facts = [
    event === gameTitle(tags) ? "" : event,
    gameDateText(tags),
    knownValue(tags.Result),
  ];
  const text = facts.filter(Boolean).join(" · ");
  return (rows > 1 ? wrap(text, columns - 2) : [text])
    .map((row) => truncate([{ text: `  ${row}`, style: DIM }], columns));
}

export function view(state: StudyState, context: Context): Frame {
  const { game, orientation } = currentChapter(state);
  return sceneFrame({
    title: [{ text: chapterTitle(game.tags) || "Study", style: { bold: true } }],
    status: statusLine(state),
    position: game.position,
    orientation,
    marks: {
      lastMove: game.node?.move,
      bestMove: currentAnalysis(state)?.moves[0],
      ...commentDrawings((game.node ?? game.root).comments),
    },
    chances: whiteChances(state),
    players: (color) => playerLabel(game, color),
    panel: (area) => panelLines(state, context, area),
    caption: (area) => captionLines(game, area),
    prompt: state.entry,
  }, context);
}
