// How fast a game was played, by Lichess's rule: the time that a side has for forty moves.

import type { TimeControl } from "./time_control.ts";

/** How fast a game was played. */
export type Speed = "ultrabullet" | "bullet" | "blitz" | "rapid" | "classical" | "correspondence";

export const SPEEDS: readonly Speed[] = [
  "ultrabullet",
  "bullet",
  "blitz",
  "rapid",
  "classical",
  "correspondence",
];

/** Each speed but the last has less than so many seconds. */
const LIMITS = [30, 180, 480, 1500, 21_600];
const MOVES = 40;

export function controlToSpeed({ base, increment }: TimeControl): Speed {
  const seconds = (base + MOVES * increment) / 1000;
  return SPEEDS[LIMITS.filter((limit) => seconds >= limit).length];
}
