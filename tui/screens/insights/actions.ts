// The insights screen's actions: moving among its pages and rows, and opening what a row stands for.

import { counted } from "../../../lib/core/format.ts";
import { clamp } from "../../../lib/core/numbers.ts";
import { type Color, opponentOf, sideName } from "../../../lib/core/types.ts";
import { lineToGame, type OpeningLine } from "../../../lib/insights/costly_lines.ts";
import { placeToGame } from "../../../lib/insights/played_game.ts";
import {
  type Action,
  type Change,
  type Destination,
  disabledIf,
  notice,
  type Task,
  withEffects,
} from "../screen.ts";
import { flipAction, toggleFlipped } from "../shared/actions.ts";
import type { PageRow } from "./pages.ts";
import {
  boardInView,
  currentRows,
  type InsightsState,
  selectedIndex,
  selectedRow,
} from "./state.ts";

type InsightsChange = Change<InsightsState>;
type Actions = Action<InsightsState>[];

const open = (destination: Destination): InsightsChange =>
  withEffects({ kind: "open", destination });

export const goToPage = (page: number): InsightsChange => (state) => (
  { state: { ...state, page: (page + state.pages.length) % state.pages.length, list: undefined } }
);

/** The place among the games that are listed, or else among the page's rows. */
export function measureSelection(state: InsightsState): { index: number; length: number } {
  const { list } = state;
  return list
    ? { index: list.selected, length: list.places.length }
    : { index: selectedIndex(state), length: currentRows(state).length };
}

export const select = (wanted: number): InsightsChange => (state) => {
  const { list, selected, page } = state;
  const index = clamp(wanted, 0, measureSelection(state).length - 1);
  const change = list
    ? { list: { ...list, selected: index } }
    : { selected: { ...selected, [page]: index } };
  return { state: { ...state, ...change } };
};

const listGames = ({ cells: [title], places }: PageRow): InsightsChange => (state) => (
  { state: { ...state, list: { title, places, selected: 0 } } }
);

const drillMistakes = ({ places }: PageRow): InsightsChange => (state) => {
  const run: Task<InsightsState>["run"] = async (send, signal) => {
    const lessons = await state.services.makeCards(places, signal);
    const text = "None of these makes a puzzle yet. Open their games, and try them again there.";
    send(
      lessons.length > 0 ? open({ screen: "drill", lessons }) : withEffects(notice(text)),
    );
  };
  return {
    state,
    effects: [notice("Making the cards…"), { kind: "task", key: "cards", run }],
  };
};

/** Someone else may be a pupil or an opponent, so their line can be drilled from either side. */
function lineActions(line: OpeningLine, isUser: boolean): Actions {
  const game = lineToGame(line);
  const drill = (color: Color): InsightsChange => open({ screen: "drill", line: game, color });
  const other = opponentOf(line.color);
  return [
    {
      title: "Study the line",
      key: "ctrl+d",
      label: "study",
      run: open({ screen: "study", game, orientation: line.color }),
    },
    {
      title: `Drill it as ${sideName(line.color)}`,
      key: "ctrl+e",
      label: "drill",
      run: drill(line.color),
    },
    ...isUser ? [] : [{ title: `Drill it as ${sideName(other)}`, run: drill(other) }],
  ];
}

/** Lists what a row leads to. */
function rowActions(state: InsightsState): Actions {
  const row = selectedRow(state);
  if (!row || row.places.length === 0) return [];
  const what = counted(row.places.length, row.areMistakes ? "mistake" : "game");
  const drill: Actions = [
    { title: "Drill the latest of them", key: "ctrl+e", label: "drill", run: drillMistakes(row) },
  ];
  return [
    { title: `List the ${what}`, key: "ctrl+o", label: "games", run: listGames(row) },
    ...row.line ? lineActions(row.line, state.insights!.isUser) : [],
    ...row.areMistakes ? drill : [],
  ];
}

export const openSelected: InsightsChange = (state, context) => {
  if (state.list) {
    const place = state.list.places[state.list.selected];
    const review = open({ screen: "review", game: placeToGame(place), side: place.game.color });
    return review({ ...state, isStale: true }, context);
  }
  const choices = rowActions(state);
  if (choices.length <= 1) return choices[0]?.run(state, context) ?? { state };
  return { state, effects: [{ kind: "menu", title: selectedRow(state)!.cells[0], choices }] };
};

function pageActions(state: InsightsState): Actions {
  const { page } = state;
  return [
    { title: "Previous page", key: "left", label: "pages", run: goToPage(page - 1) },
    { title: "Next page", key: "right", label: "pages", run: goToPage(page + 1) },
    ...rowActions(state),
    ...state.pages.map(({ title }, page) => ({ title: `Page: ${title}`, run: goToPage(page) })),
  ];
}

const playFromHere: InsightsChange = (state, context) => {
  const { game, orientation: side } = boardInView(state);
  return open({ screen: "play", game, side })(state, context);
};

export function actions(state: InsightsState): Actions {
  if (!state.insights) return [];
  const { index, length } = measureSelection(state);
  const rows: Actions = [
    { title: "Previous row", key: "up", label: "choose", run: select(index - 1) },
    { title: "Next row", key: "down", label: "choose", run: select(index + 1) },
    state.list
      ? { title: "Review the game", key: "enter", label: "review", run: openSelected }
      : { title: "Open the row", key: "enter", label: "open", run: openSelected },
    { title: "First row", key: "home", run: select(0) },
    { title: "Last row", key: "end", run: select(length - 1) },
    { title: "Play from here", key: "ctrl+p", run: playFromHere },
  ];
  const back: Actions = [
    { title: "Back to the page", key: "escape", label: "back", run: goToPage(state.page) },
  ];
  return [
    ...disabledIf(length === 0, "This page has no rows.", ...rows),
    ...state.list ? back : pageActions(state),
    flipAction<InsightsState>(toggleFlipped),
  ];
}
