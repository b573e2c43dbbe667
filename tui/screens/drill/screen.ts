// A drill on the full screen.

import type { Screen } from "../screen.ts";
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
  material: DrillInput,
  services: DrillServices,
  { mode = "due", newMoves }: Partial<DrillSettings> = {},
): Screen<DrillState> {
  const logbook = new AnswerLog(services);
  return {
    start: ({ settings }) =>
      startDrill(material, logbook, { mode, newMoves: newMoves ?? dailyCap(settings) }),
    update,
    actions,
    view,
    resume: (state) => ({ state: catchUp(state) }),
    rescue: () => void logbook.save(),
    dispose: () => logbook.close(),
  };
}
