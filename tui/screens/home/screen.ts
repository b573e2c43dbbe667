// Where `tabiya` opens: what is due, recent files, and the way to each screen.

import type { Game } from "../../../lib/game/game.ts";
import type { InputEvent } from "../../terminal/input.ts";
import {
  type Action,
  type Change,
  type Context,
  doing,
  type Screen,
  type Step,
} from "../screen.ts";
import { gamesMenu } from "../shared/games_menu.ts";
import { movedInList, pressedIn } from "../shared/list.ts";
import { readPasted } from "../shared/pasted.ts";
import { opening } from "./files.ts";
import { previewing, refresh } from "./loading.ts";
import { rowsOf, selectedRow } from "./rows.ts";
import type { HomeState, Services } from "./state.ts";
import { ROWS_PANE, view } from "./view.ts";

const inTurn =
  (first: Change<HomeState>, second: Change<HomeState>): Change<HomeState> => (before, context) => {
    const early = first(before, context);
    const { state, effects = [] } = second(early.state, context);
    return { state, effects: [...early.effects ?? [], ...effects] };
  };

const preview: Change<HomeState> = (state, context) =>
  previewing(selectedRow(state, context).file)(state, context);

const choose: Change<HomeState> = (state, context) =>
  selectedRow(state, context).run(state, context);

/** `place` gives the new row's index from the present one's. */
const selecting =
  (place: (index: number, length: number) => number): Change<HomeState> => (state, context) => {
    const ids = rowsOf(state, context).map(({ id }) => id);
    const index = place(ids.indexOf(selectedRow(state, context).id), ids.length);
    return preview({ ...state, selected: ids.at(index % ids.length)! }, context);
  };

function studying(games: Game[]): Change<HomeState> {
  const study = (index: number): Change<HomeState> =>
    opening({ screen: "study", game: games[index] });
  return games.length === 1 ? study(0) : doing(gamesMenu(games, 0, study));
}

function update(
  state: HomeState,
  event: InputEvent,
  context: Context,
): Step<HomeState> | undefined {
  if (event.kind === "paste") return doing(readPasted(event.text, studying))(state, context);
  const pressed = pressedIn(ROWS_PANE, event);
  if (typeof pressed === "string") {
    return inTurn(preview, choose)({ ...state, selected: pressed }, context);
  }
  const isPaging = event.kind === "mouse" || (event.kind === "key" && event.key.startsWith("page"));
  if (!isPaging || movedInList(0, 1, event) === undefined) return undefined;
  return selecting((index, length) => movedInList(index, length, event)!)(state, context);
}

function actions(state: HomeState, context: Context): Action<HomeState>[] {
  return [
    { title: "Previous row", key: "up", label: "choose", run: selecting((index) => index - 1) },
    { title: "Next row", key: "down", label: "choose", run: selecting((index) => index + 1) },
    { title: "Go on with the row", key: "enter", label: "go", run: choose },
    { title: "First row", key: "home", run: selecting(() => 0) },
    { title: "Last row", key: "end", run: selecting(() => -1) },
    ...rowsOf(state, context).map(({ title, key, label, run }) => ({ title, key, label, run })),
  ];
}

export function homeScreen(services: Services): Screen<HomeState> {
  const state: HomeState = {
    services,
    selected: "drill",
    drafts: [],
    gone: new Set(),
    previews: new Map(),
  };
  return {
    start: (context) => refresh(state, context),
    update,
    actions,
    view,
    resume: inTurn(refresh, preview),
  };
}
