// What is read after the first frame, and again on each return.

import { ChessError } from "../../../lib/core/error.ts";
import { type Change, doing, type Task } from "../screen.ts";
import { dailyCap } from "../settings.ts";
import type { HomeState } from "./state.ts";

const having = (changes: Partial<HomeState>): Change<HomeState> => (state) => (
  { state: { ...state, ...changes } }
);

export const refresh: Change<HomeState> = (state, { settings }) => {
  const { services } = state;
  const files: Task<HomeState>["run"] = async (send) => {
    send(having({ gone: new Set(settings.recent.filter((path) => !services.exists(path))) }));
    send(having({ drafts: await services.drafts() }));
  };
  const agenda: Task<HomeState>["run"] = async (send) => {
    try {
      send(having({ agenda: await services.agenda(dailyCap(settings)) }));
    } catch (error) {
      if (!(error instanceof ChessError)) throw error;
      send(having({ agenda: error.message }));
    }
  };
  return {
    state: { ...state, previews: new Map() },
    effects: [{ kind: "task", key: "files", run: files }, {
      kind: "task",
      key: "agenda",
      run: agenda,
    }],
  };
};

export const previewing = (file: string | undefined): Change<HomeState> => (state, context) => {
  if (file === undefined || state.previews.has(file)) return { state };
  const run: Task<HomeState>["run"] = async (send) => {
    const game = await state.services.firstGame(file);
    send((state) => ({ state: { ...state, previews: new Map(state.previews).set(file, game) } }));
  };
  return doing<HomeState>({ kind: "task", key: "preview", run })(state, context);
};
