import { staged } from "../../../lib/app/match/live.ts";
import type { MatchSchedule } from "../../../lib/match/schedule.ts";
import { launchScreen } from "../../launch/shell.ts";
import { watchServices } from "../../launch/watch.ts";
import type { AnyScreen } from "../../screens/screen.ts";
import { watchScreen } from "../../screens/watch/screen.ts";
import { warnOfForfeit } from "./scoreboard.ts";

/** Shows a match until the user leaves, and returns whether they want the rest of it played. */
export async function watchMatch(schedule: MatchSchedule, instead: string): Promise<boolean> {
  const live = await staged(schedule);
  let goesOn = true;
  const match = { ...live, stop: () => void (goesOn = false) };
  const services = { ...watchServices(), close: live.close };
  try {
    await launchScreen(
      () => Promise.resolve(watchScreen(services, { match }) as AnyScreen),
      instead,
    );
  } finally {
    await live.close();
  }
  live.forfeits.forEach(warnOfForfeit);
  return goesOn;
}
