// A match between two levels of the engine, for its own sake: nothing of it is stored.

import { parseEntrants } from "../../../lib/match/entrants.ts";
import { Schedule } from "../../../lib/match/schedule.ts";
import { numbersIn } from "../../../lib/match/shard.ts";
import { Tally } from "../../../lib/match/tally.ts";
import { planMatch } from "../match/plan.ts";
import { anySeed } from "../shared/seed.ts";
import { staged, type StagedMatch } from "./live.ts";

const GAMES = 10;

export async function levelMatch(levels: readonly number[]): Promise<StagedMatch> {
  const entrants = parseEntrants(
    levels.map((level) => `engine:level=${level},name=Level ${level}`),
  );
  const { match, openings } = await planMatch(entrants, { games: GAMES }, anySeed());
  return staged(new Schedule(match, openings, [...numbersIn(match, undefined)], new Tally()));
}
