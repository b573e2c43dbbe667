// The simulated learner of the tests, with a large repertoire and for a long time.

import { assertLearns } from "../drill/learner.ts";
import type { Findings } from "./check.ts";

export async function checkLearner(): Promise<Findings> {
  await assertLearns(2000, { days: 90, holiday: 40 });
  return { figures: "2,000 positions in 90 days", failures: [] };
}
