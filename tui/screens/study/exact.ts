// The endgame tables' part of the panel: each move's exact result.

import { sideName } from "../../../lib/core/types.ts";
import type { MoveResult } from "../../../lib/tablebase/tablebase.ts";
import { lineWidth } from "../../terminal/layout.ts";
import { BOLD, DIM, type Line, type Span } from "../../terminal/style.ts";
import { groupByResult } from "../../widgets/exact_results.ts";
import { panelHeading } from "../shared/panel.ts";
import { currentGame, type StudyChange, type StudyState } from "./state.ts";
import { editGame } from "./step.ts";

export const EXACT_PANE = "exact";

/** The results may take this share of the panel's rows. */
const MAX_SHARE = 0.45;
const MORE: Span = { text: " …", style: DIM };

/** They are hidden with the engine and the explorer, for someone who wants to think alone. */
function currentResults(state: StudyState): readonly MoveResult[] {
  const isWanted = state.showsExplorer || state.engineLines > 0;
  const isCurrent = state.probed?.fen === currentGame(state).position.toFen();
  return isWanted && isCurrent ? state.probed!.moves : [];
}

function fillRows(spans: readonly Span[], width: number): Span[][] {
  const rows: Span[][] = [[]];
  for (const span of spans) {
    if (lineWidth([...rows.at(-1)!, span, MORE]) > width) rows.push([{ text: "  " }]);
    rows.at(-1)!.push(span);
  }
  return rows;
}

/** Where the rows do not suffice, the longest list of moves is cut, so that each result shows. */
export function exactPanel(state: StudyState, width: number, panelRows: number): Line[] {
  const results = currentResults(state);
  if (results.length === 0) return [];
  const { position } = currentGame(state);
  let item = 0;
  const groups = groupByResult(position, results).map(({ name, moves }) => {
    const spans = moves.map(({ text }) => (
      { text: ` ${text}`, target: { pane: EXACT_PANE, item: item++ } }
    ));
    return fillRows([{ text: ` ${name}`, style: BOLD }, ...spans], width);
  });
  const room = Math.max(Math.floor(panelRows * MAX_SHARE) - 1, groups.length);
  while (groups.flat().length > room) {
    const longest = groups.reduce((a, b) => a.length > b.length ? a : b);
    longest.pop();
    longest.at(-1)!.push(MORE);
  }
  return [panelHeading("Tables", width, `for ${sideName(position.turn)} (DTZ)`), ...groups.flat()];
}

/** A click on a move plays it. */
export function clickInExact(item: number): StudyChange {
  return (state, context) => {
    const { position } = currentGame(state);
    const listed = groupByResult(position, currentResults(state)).flatMap(({ moves }) => moves);
    if (!listed[item]) return { state };
    return editGame((game) => game.graft([listed[item].move]))(state, context);
  };
}
