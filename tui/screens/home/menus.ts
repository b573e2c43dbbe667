// The menus of what can be done with a file, a sample, a starter or a repertoire.

import { type Color, sideName } from "../../../lib/core/types.ts";
import { COLORS } from "../../../lib/rules/names.ts";
import {
  type Change,
  type Choice,
  type Destination,
  notice,
  type Task,
  withEffects,
} from "../screen.ts";
import { rememberRepertoire } from "../shared/remember.ts";
import { type HomeServices, type HomeState, refresh } from "./state.ts";

export const goToScreen = (destination: Destination): Change<HomeState> =>
  withEffects({ kind: "open", destination });

export const showMenu = (
  title: string,
  choices: Choice<HomeState>[],
  text?: string,
): Change<HomeState> => withEffects({ kind: "menu", title, text, choices });

/** Changes what is stored, shows the notice that `work` returns, and reloads the rows. */
export const editAndRefresh =
  (work: (services: HomeServices) => Promise<string>): Change<HomeState> => (state) => {
    const run: Task<HomeState>["run"] = async (send) => {
      send(withEffects(notice(await work(state.services))));
      send(refresh);
    };
    return { state, effects: [{ kind: "task", run }] };
  };

function rememberChoice(file: string, color: Color): Choice<HomeState> {
  return {
    title: `Remember it as a repertoire for ${sideName(color)}`,
    detail: "for the daily drill",
    run: rememberRepertoire(file, color, refresh),
  };
}

function studyChoice(file: string): Choice<HomeState> {
  return {
    title: "Study",
    detail: "step through it, and explore",
    run: goToScreen({ screen: "study", file }),
  };
}

export function gameChoices(file: string): Choice<HomeState>[] {
  return [
    studyChoice(file),
    {
      title: "Review",
      detail: "find where the game turned",
      run: goToScreen({ screen: "review", file }),
    },
    { title: "Watch", detail: "see it played out", run: goToScreen({ screen: "watch", file }) },
  ];
}

export function fileChoices(path: string): Choice<HomeState>[] {
  return [...gameChoices(path), ...COLORS.map((color) => rememberChoice(path, color))];
}

function drillChoice(repertoire: string): Choice<HomeState> {
  return {
    title: "Drill",
    detail: "what is due, and new moves",
    run: goToScreen({ screen: "drill", repertoire }),
  };
}

export function starterChoices(color: Color): Choice<HomeState>[] {
  const file = `starter:${color}`;
  return [drillChoice(file), studyChoice(file), rememberChoice(file, color)];
}

/** `file` is missing for a book, which has no games to study. */
export function repertoireChoices(name: string, file?: string): Choice<HomeState>[] {
  const forget = editAndRefresh(async (services) => {
    await services.forget(name);
    return `${name} is off the list. Its file and your progress stay.`;
  });
  return [
    drillChoice(name),
    ...file === undefined ? [] : [studyChoice(file)],
    {
      title: "Work on it",
      detail: "its gaps, conflicts and refuted moves",
      run: goToScreen({ screen: "workshop", repertoire: name }),
    },
    { title: "Stop remembering it", detail: "the file and your progress stay", run: forget },
  ];
}

export function unlistChoice(path: string): Choice<HomeState> {
  const run: Change<HomeState> = (state, { settings }) => {
    const recent = settings.recent.filter((other) => other !== path);
    return { state, effects: [{ kind: "settings", changes: { recent } }] };
  };
  return { title: "Take it off the list", run };
}
