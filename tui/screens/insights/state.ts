// The insights screen's state, and what it needs of the machine.

import { ChessError } from "../../../lib/core/error.ts";
import { clamp } from "../../../lib/core/numbers.ts";
import { type Color, opponentOf } from "../../../lib/core/types.ts";
import type { Lesson } from "../../../lib/drill/mistakes.ts";
import { Game } from "../../../lib/game/game.ts";
import { lineToGame, type OpeningLine } from "../../../lib/insights/costly_lines.ts";
import type { Insights } from "../../../lib/insights/insights.ts";
import { type GamePlace, placeToGame } from "../../../lib/insights/played_game.ts";
import type { Change, Task } from "../screen.ts";
import { listPages, type Page, type PageRow } from "./pages.ts";

export interface InsightsServices {
  /** Whether a game that is opened for review counts in the insights from then on. */
  readonly keepsReviews: boolean;
  gather(options: { signal: AbortSignal; onProgress(share: number): void }): Promise<Insights>;
  /** Adds cards for the first few of these mistakes that make puzzles, and returns them. */
  makeCards(mistakes: readonly GamePlace[], signal: AbortSignal): Promise<Lesson[]>;
}

/** The games behind a row. They stay as they are while the insights are gathered again. */
export interface GameList {
  readonly title: string;
  readonly places: readonly GamePlace[];
  readonly selected: number;
}

export interface InsightsState {
  readonly services: InsightsServices;
  readonly insights?: Insights;
  /** Until there are insights: how much of the work is done, from 0 to 1, or why it failed. */
  readonly progress: number | string;
  /** Whether a game may have been reviewed since they were gathered. */
  readonly isStale: boolean;
  readonly pages: readonly Page[];
  readonly page: number;
  /** The selected row of each page. */
  readonly selected: Readonly<Record<number, number>>;
  readonly list?: GameList;
  readonly isFlipped: boolean;
}

export const currentRows = ({ pages, page }: InsightsState): readonly PageRow[] =>
  pages[page]?.rows ?? [];

export const selectedIndex = (state: InsightsState): number =>
  clamp(state.selected[state.page] ?? 0, 0, currentRows(state).length - 1);

export const selectedRow = (state: InsightsState): PageRow | undefined =>
  currentRows(state)[selectedIndex(state)];

export function withInsights(state: InsightsState, insights: Insights): InsightsState {
  return {
    ...state,
    insights,
    pages: listPages(insights, state.services.keepsReviews),
    isStale: false,
  };
}

const setProgress = (progress: number | string): Change<InsightsState> => (state) => (
  { state: { ...state, progress } }
);

/** The insights that are shown, if any, stay until the new ones are there. */
export const refresh: Change<InsightsState> = (state) => {
  const run: Task<InsightsState>["run"] = async (send, signal) => {
    try {
      const onProgress = (share: number): void => send(setProgress(share));
      const insights = await state.services.gather({ signal, onProgress });
      send((state) => ({ state: withInsights(state, insights) }));
    } catch (error) {
      if (state.insights || !(error instanceof ChessError)) throw error;
      send(setProgress(error.message));
    }
  };
  return { state, effects: state.isStale ? [{ kind: "task", key: "gather", run }] : [] };
};

/** The board shows the selected line, or else the selected game or mistake. */
export function boardInView(
  state: InsightsState,
): { game: Game; line?: OpeningLine; orientation: Color } {
  const { list, isFlipped } = state;
  const row = selectedRow(state);
  const line = list ? undefined : row?.line;
  const place = list ? list.places[list.selected] : row?.places[0];
  const game = line ? lineToGame(line) : place ? placeToGame(place) : Game.start();
  const color = place?.game.color ?? "white";
  return { game, line, orientation: isFlipped ? opponentOf(color) : color };
}
