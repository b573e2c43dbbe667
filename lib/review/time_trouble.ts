import type { Game } from "../game/game.ts";
import { parseTimeControl } from "../game/time_control.ts";
import { timesOf } from "../game/timeline.ts";
import type { ReviewedMove } from "./verdict.ts";

/** A player is short of time with less than this share of the starting time, */
const SHARE_LEFT = 0.1;
/** but never with five minutes or more. */
const PLENTY = 300_000;

/** The clock after each move of the main line, where one is recorded. */
export function clocksOf(game: Game): Pick<ReviewedMove, "clock" | "timeTrouble">[] {
  const clocks = game.mainline().map((node) => timesOf(node).clock);
  const base = parseTimeControl(game.tags.TimeControl ?? "")?.base ??
    clocks.find((clock) => clock !== undefined) ?? 0;
  const short = Math.min(base * SHARE_LEFT, PLENTY);
  return clocks.map((clock) =>
    clock === undefined ? {} : { clock, ...(clock < short && { timeTrouble: true }) }
  );
}
