// The drill screen. `lib/drill` decides what to ask and grades the answers, and this folder shows
// it.

import { chosenOpeningText } from "../../widgets/drill_text.ts";
import type { Change, Screen, Step, Task } from "../screen.ts";
import { dailyCap } from "../settings.ts";
import { actions } from "./actions.ts";
import {
  AnswerLog,
  type DrillInput,
  type DrillServices,
  type DrillSettings,
  type DrillState,
} from "./state.ts";
import { catchUp, reviseDrill, startDrill } from "./steps.ts";
import { update } from "./update.ts";
import { view } from "./view.ts";

/** The learner may have mended a chapter meanwhile. */
const resume: Change<DrillState> = (state) => {
  const { log, input: { files, reload } } = state;
  const run: Task<DrillState>["run"] = async (send) => {
    const changes = files && await reload?.(files);
    if (changes) send(reviseDrill({ ...changes, schedule: log.schedule() }));
  };
  return {
    state: { ...catchUp(state), judged: undefined },
    effects: [{ kind: "task", key: "reload", run }],
  };
};

export function drillScreen(
  input: DrillInput,
  services: DrillServices,
  { mode = "due", newMoves }: Partial<DrillSettings> = {},
): Screen<DrillState> {
  const log = new AnswerLog(services);
  return {
    start({ settings }): Step<DrillState> {
      const step = startDrill(input, { log, judge: services.judge }, {
        mode,
        newMoves: newMoves ?? dailyCap(settings),
      });
      if (!input.opening) return step;
      const notice = { kind: "notice", text: chosenOpeningText(input.opening) } as const;
      return { ...step, effects: [...step.effects ?? [], notice] };
    },
    update,
    actions,
    view,
    resume,
    rescue: () => void log.close(),
    dispose: () => log.close(),
  };
}
