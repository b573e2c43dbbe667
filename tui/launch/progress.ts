// The progress screen, with the user's progress and repertoires behind it.

import { setPaused, surveyProgress } from "../../lib/app/progress.ts";
import type { OnFault } from "../../lib/core/fault.ts";
import { progressScreen } from "../screens/progress/screen.ts";
import type { AnyScreen } from "../screens/screen.ts";

export function openProgress(onFault: OnFault): AnyScreen {
  return progressScreen({ survey: () => surveyProgress(onFault), setPaused });
}
