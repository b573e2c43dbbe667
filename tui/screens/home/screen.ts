// The home screen, where `tabiya` opens: what is due, recent files, and the way to each screen.

import type { Account } from "../../../lib/collection/accounts.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { InputEvent } from "../../terminal/input.ts";
import {
  type Action,
  type Change,
  type Context,
  type Screen,
  type Step,
  withEffects,
} from "../screen.ts";
import { GameIndex } from "../shared/games_menu.ts";
import { clickedItem, isPaging, moveSelection } from "../shared/list.ts";
import { readPasteTask } from "../shared/paste.ts";
import { askForAccount } from "./accounts.ts";
import { startToday, stopJob } from "./jobs.ts";
import { goToScreen } from "./menus.ts";
import { listRows, selectedRow } from "./rows.ts";
import { type HomeServices, type HomeState, loadPreview, refresh } from "./state.ts";
import { ROWS_PANE, view } from "./view.ts";

const chainChanges =
  (first: Change<HomeState>, second: Change<HomeState>): Change<HomeState> => (before, context) => {
    const early = first(before, context);
    const { state, effects = [] } = second(early.state, context);
    return { state, effects: [...early.effects ?? [], ...effects] };
  };

const previewSelected: Change<HomeState> = (state, context) =>
  loadPreview(selectedRow(state, context).file)(state, context);

const runSelected: Change<HomeState> = (state, context) =>
  selectedRow(state, context).run(state, context);

/** `nextIndex` gives the new row's index from the current one. The index wraps around. */
const selectRow =
  (nextIndex: (index: number, length: number) => number): Change<HomeState> => (state, context) => {
    const ids = listRows(state, context).map(({ id }) => id);
    const index = nextIndex(ids.indexOf(selectedRow(state, context).id), ids.length);
    return previewSelected({ ...state, selected: ids.at(index % ids.length)! }, context);
  };

function studyGames(games: Game[]): Change<HomeState> {
  const study = (index: number): Change<HomeState> =>
    goToScreen({ screen: "study", game: games[index] });
  return games.length === 1 ? study(0) : withEffects(new GameIndex().menu(games, 0, study));
}

function update(
  state: HomeState,
  event: InputEvent,
  context: Context,
): Step<HomeState> | undefined {
  if (event.kind === "paste") {
    return withEffects(readPasteTask(event.text, studyGames))(state, context);
  }
  const pressed = clickedItem(ROWS_PANE, event);
  if (typeof pressed === "string") {
    return chainChanges(previewSelected, runSelected)({ ...state, selected: pressed }, context);
  }
  if (!isPaging(event) || moveSelection(0, 1, event) === undefined) return undefined;
  return selectRow((index, length) => moveSelection(index, length, event)!)(state, context);
}

function todayAction({ job, accounts }: HomeState): Action<HomeState> {
  const key = "ctrl+t";
  if (job) return { title: "Stop the work under way", key, label: "stop", run: stopJob };
  return accounts.length > 0
    ? { title: "Today: bring in my new games", key, label: "today", run: startToday }
    : { title: "Name my account…", key, run: askForAccount };
}

function actions(state: HomeState, context: Context): Action<HomeState>[] {
  return [
    { title: "Previous row", key: "up", label: "choose", run: selectRow((index) => index - 1) },
    { title: "Next row", key: "down", label: "choose", run: selectRow((index) => index + 1) },
    { title: "Go on with the row", key: "enter", label: "go", run: runSelected },
    todayAction(state),
    { title: "First row", key: "home", run: selectRow(() => 0) },
    { title: "Last row", key: "end", run: selectRow(() => -1) },
    ...listRows(state, context).map(({ title, key, label, run }) => ({ title, key, label, run })),
  ];
}

/** The accounts are known at once, since the first frame's rows depend on them. */
export function homeScreen(
  services: HomeServices,
  accounts: readonly Account[],
): Screen<HomeState> {
  const state: HomeState = {
    services,
    selected: "drill",
    accounts: accounts.map((account) => ({ account })),
    problems: [],
    drafts: [],
    missingFiles: new Set(),
    previews: new Map(),
  };
  return {
    start: (context) => refresh(state, context),
    update,
    actions,
    view,
    resume: chainChanges(refresh, previewSelected),
  };
}
