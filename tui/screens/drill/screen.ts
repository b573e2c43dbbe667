// A drill on the full screen.

import type { Screen } from "../screen.ts";
import { dailyCap } from "../settings.ts";
import { actions } from "./actions.ts";
import { Logbook } from "./logbook.ts";
import { caughtUp } from "./pace.ts";
import type { DrillState, Manner, Material, Services } from "./state.ts";
import { started } from "./steps.ts";
import { update } from "./update.ts";
import { view } from "./view.ts";

export function drillScreen(
  material: Material,
  services: Services,
  { mode = "due", newMoves }: Partial<Manner> = {},
): Screen<DrillState> {
  const logbook = new Logbook(services);
  return {
    start: ({ settings }) =>
      started(material, logbook, { mode, newMoves: newMoves ?? dailyCap(settings) }),
    update,
    actions,
    view,
    resume: (state) => ({ state: caughtUp(state) }),
    rescue: () => void logbook.save(),
    dispose: () => logbook.close(),
  };
}
