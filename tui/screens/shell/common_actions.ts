// What can be done on every screen.

import { PIECE_SETS, THEMES } from "../../widgets/board/look.ts";
import { type Action, doing } from "../screen.ts";
import type { Settings } from "../settings.ts";

const PIECE_DETAILS = {
  drawn: "in blocks, where there is room",
  glyphs: "your font's chess pieces",
  letters: "and nothing but ASCII anywhere",
};

function choosing<State>(
  title: string,
  name: "theme" | "pieces",
  values: readonly string[],
  settings: Settings,
  details: Readonly<Record<string, string>> = {},
): Action<State> {
  const choices = values.map((value) => ({
    title: value,
    detail: details[value],
    run: doing<State>({ kind: "settings", changes: { [name]: value } }),
  }));
  const selected = values.indexOf(settings[name]);
  return { title: `${title}…`, run: doing({ kind: "menu", title, choices, selected }) };
}

/** A screen's own actions, then the settings, and a way out unless it has its own. */
export function withCommon<State>(
  own: readonly Action<State>[],
  settings: Settings,
  isLast: boolean,
): Action<State>[] {
  const { coordinates } = settings;
  const leave: Action<State> = {
    title: isLast ? "Quit" : "Go back",
    key: "escape",
    label: isLast ? "quit" : "back",
    run: doing({ kind: "close" }),
  };
  return [
    ...own,
    choosing("Board theme", "theme", THEMES, settings),
    choosing("Pieces", "pieces", PIECE_SETS, settings, PIECE_DETAILS),
    {
      title: `${coordinates ? "Hide" : "Show"} the coordinates`,
      run: doing({ kind: "settings", changes: { coordinates: !coordinates } }),
    },
    ...own.some(({ key }) => key === "escape") ? [] : [leave],
  ];
}
