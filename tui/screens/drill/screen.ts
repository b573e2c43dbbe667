// The drill screen. `lib/drill` decides what to ask and grades the answers, and this folder shows
// it.

import { chosenOpeningText } from "../../widgets/drill_text.ts";
import type { Screen, Step } from "../screen.ts";
import { dailyCap } from "../settings.ts";
import { actions } from "./actions.ts";
import {
  AnswerLog,
  type DrillInput,
  type DrillServices,
  type DrillSettings,
  type DrillState,
} from "./state.ts";
import { catchUp, startDrill } from "./steps.ts";
import { update } from "./update.ts";
import { view } from "./view.ts";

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
    resume: (state) => ({ state: { ...catchUp(state), judged: undefined } }),
    rescue: () => void log.close(),
    dispose: () => log.close(),
  };
}
