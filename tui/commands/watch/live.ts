// A match on the real machine, as the watch screen takes it.

import { Stage } from "../../../lib/host/match_stage.ts";
import type { Played } from "../../../lib/match/fixture.ts";
import type { Schedule } from "../../../lib/match/schedule.ts";
import type { Interval, LiveMatch } from "../../screens/watch/state.ts";

export interface StagedMatch extends LiveMatch {
  readonly forfeits: readonly Played[];
  close(): Promise<void>;
}

export async function staged(schedule: Schedule): Promise<StagedMatch> {
  const stage = await Stage.open(schedule.match);
  const interval = (): Interval => ({
    standings: schedule.tally.standings(),
    isOver: schedule.isOver,
  });
  const forfeits: Played[] = [];
  return {
    total: schedule.tally.games + schedule.left,
    before: interval(),
    forfeits,
    async playNext(show) {
      const [fixture] = schedule.due();
      const played = await stage.play(fixture, show);
      if (!played) return undefined;
      schedule.record(played);
      if (played.forfeit !== undefined) forfeits.push(played);
      return { ...interval(), game: played.game };
    },
    close: () => stage.close(),
  };
}
