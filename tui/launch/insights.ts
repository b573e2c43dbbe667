// The insights screen, with a player's games and the user's drills behind it.

import { findInsights, type InsightsScope } from "../../lib/app/insights.ts";
import type { OnFault } from "../../lib/core/fault.ts";
import type { Insights } from "../../lib/insights/insights.ts";
import { insightsScreen } from "../screens/insights/screen.ts";
import type { AnyScreen } from "../screens/screen.ts";

/** `found` are the insights of that scope, if they have been gathered already. */
export function openInsights(scope: InsightsScope, onFault: OnFault, found?: Insights): AnyScreen {
  // Only the user's database keeps the reviews that are made on the way, and a pipe is read once.
  const isFixed = found && (scope.inputs ?? scope.db) !== undefined;
  return insightsScreen({
    keepsReviews: !isFixed,
    gather: (job) => isFixed ? Promise.resolve(found) : findInsights(scope, { ...job, onFault }),
    makeCards: async (mistakes, signal) =>
      (await import("../../lib/app/mistake_cards.ts")).makeMistakeCards(mistakes, signal),
  }, found);
}
