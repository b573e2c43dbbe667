// The drill screen, with the user's repertoires and progress behind it.

import { type DrillScope, openJudge, prepareDrill } from "../../lib/app/drill.ts";
import type { OnFault } from "../../lib/core/fault.ts";
import type { DrillOptions } from "../../lib/drill/state.ts";
import { drillScreen } from "../screens/drill/screen.ts";
import type { DrillServices } from "../screens/drill/state.ts";
import type { AnyScreen } from "../screens/screen.ts";

/** Everything is read first, since there is nothing to show before the first question. */
export async function openDrill(
  scope: DrillScope,
  onFault: OnFault,
  options: Pick<DrillOptions, "mode" | "newMoves"> = {},
): Promise<AnyScreen> {
  const { progress, readSchedule, ...input } = await prepareDrill(scope, onFault);
  const judge = await openJudge();
  const services: DrillServices = {
    judge,
    schedule: readSchedule,
    record: (answers) => progress.record(answers),
    close() {
      progress.close();
      return judge.engine.close();
    },
  };
  return drillScreen(input, services, options);
}
