// Saving, as the study, review and play screens all do it: in the background, one save at a time.

import { type Change, type Effect, problem, type Task } from "../screen.ts";
import { type Settings, withRecent } from "../settings.ts";

export interface SavingState {
  readonly isSaving?: boolean;
}

/**
 * Starts a save, unless one is under way: two at once could add a game twice, or lose one's changes.
 *
 * `write` gets the state as it is now, and returns the change that finishes the save. The user may
 * have gone on meanwhile. `changes` are made to the state only if the save does start.
 */
export function startSave<State extends SavingState>(
  write: (state: State) => Promise<Change<State>>,
  changes: Partial<State> = {},
): Change<State> {
  return (before) => {
    if (before.isSaving) {
      const text = "The last save is still under way.";
      return { state: before, effects: [problem(text)] };
    }
    const run: Task<State>["run"] = async (send) => {
      const finish = await write(before).catch((error) => {
        send((state) => ({ state: { ...state, isSaving: false } }));
        throw error;
      });
      send((state, context) => finish({ ...state, isSaving: false }, context));
    };
    return { state: { ...before, ...changes, isSaving: true }, effects: [{ kind: "task", run }] };
  };
}

/** Puts a file that was opened or saved first among the recent ones. */
export function rememberFile<State>(settings: Settings, path: string): Effect<State> {
  return { kind: "settings", changes: withRecent(settings, path) };
}
