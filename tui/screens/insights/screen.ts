// The insights screen: what a player's games say, with the way from each figure to its games.

import type { Insights } from "../../../lib/insights/insights.ts";
import type { InputEvent } from "../../terminal/input.ts";
import type { Change, Screen } from "../screen.ts";
import { clickedItem, moveSelection } from "../shared/list.ts";
import { actions, goToPage, measureSelection, openSelected, select } from "./actions.ts";
import { type InsightsServices, type InsightsState, refresh, withInsights } from "./state.ts";
import { PAGES_PANE, ROWS_PANE, view } from "./view.ts";

/** A click selects a row, so that its sentence can be read, and a second one opens it. */
function handleEvent(state: InsightsState, event: InputEvent): Change<InsightsState> | undefined {
  if (!state.insights) return undefined;
  const { index, length } = measureSelection(state);
  const [page, row] = [clickedItem(PAGES_PANE, event), clickedItem(ROWS_PANE, event)];
  if (typeof page === "number") return goToPage(page);
  if (typeof row === "number") return row === index ? openSelected : select(row);
  if (event.kind === "key" && event.key === "tab") return goToPage(state.page + 1);
  if (event.kind === "key" && event.key === "shift+tab") return goToPage(state.page - 1);
  const moved = moveSelection(index, length, event);
  return moved === undefined ? undefined : select(moved);
}

/** Without `insights`, they are gathered after the first frame. */
export function insightsScreen(
  services: InsightsServices,
  insights?: Insights,
): Screen<InsightsState> {
  const empty: InsightsState = {
    services,
    progress: 0,
    isStale: true,
    pages: [],
    page: 0,
    selected: {},
    isFlipped: false,
  };
  return {
    start: (context) => refresh(insights ? withInsights(empty, insights) : empty, context),
    update: (state, event, context) => handleEvent(state, event)?.(state, context),
    actions,
    view,
    resume: refresh,
  };
}
