// Whether each level of the engine beats a lower one.

import type { Context } from "./measure.ts";
import { playMatch } from "./play_match.ts";

const LEVELS = [4, 8, 12, 16, 20];
const STEP = 4;
const GAMES = 20;

export async function run({ data }: Context): Promise<void> {
  if (!data) return console.log("  skipped: it needs the folder of public data");
  for (const level of LEVELS) {
    const lower = level - STEP;
    const players = [`engine:level=${level}`, `engine:level=${lower}`] as const;
    await playMatch(data, `level ${level} against ${lower}`, players, GAMES);
  }
}
