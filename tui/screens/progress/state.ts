// The state of the progress screen.

import type { ProgressOverview, WeakMove } from "../../../lib/app/progress.ts";
import { ChessError } from "../../../lib/core/error.ts";
import { clamp } from "../../../lib/core/numbers.ts";
import type { PauseTarget } from "../../../lib/drill/pauses.ts";
import type { Change, Task } from "../screen.ts";

export interface ProgressServices {
  survey(): Promise<ProgressOverview>;
  setPaused(target: PauseTarget, isPaused: boolean): Promise<void>;
}

export interface ProgressState {
  readonly services: ProgressServices;
  /** It is read after the first frame. */
  readonly overview?: ProgressOverview;
  /** Says why it could not be read. */
  readonly fault?: string;
  /** The index of the selected weak move. */
  readonly selected: number;
  readonly isFlipped: boolean;
}

export const selectedMove = ({ overview, selected }: ProgressState): WeakMove | undefined =>
  overview?.weakest[selected];

export const select = (wanted: number): Change<ProgressState> => (state) => {
  const length = state.overview?.weakest.length ?? 0;
  return { state: { ...state, selected: clamp(wanted, 0, length - 1) } };
};

/** Reads the progress again, since a drill or an edit may have changed it. */
export const refresh: Change<ProgressState> = (state) => {
  const run: Task<ProgressState>["run"] = async (send) => {
    try {
      const overview = await state.services.survey();
      send((before, context) =>
        select(before.selected)({ ...before, overview, fault: undefined }, context)
      );
    } catch (error) {
      if (!(error instanceof ChessError)) throw error;
      send((before) => ({ state: { ...before, overview: undefined, fault: error.message } }));
    }
  };
  return { state, effects: [{ kind: "task", key: "survey", run }] };
};
