import assert from "node:assert/strict";
import { WatchedMatch } from "../../lib/app/match/live.ts";
import { planMatch } from "../../lib/app/match/plan.ts";
import { playGames } from "../../lib/app/match/players.ts";
import { ignoreFault } from "../../lib/core/fault.ts";
import { parsePlayerSpecs } from "../../lib/match/player_spec.ts";
import { MatchSchedule } from "../../lib/match/schedule.ts";
import { MatchTally } from "../../lib/match/standings.ts";
import { parsePgn } from "../../lib/pgn/read/parse.ts";

async function makeSchedule(players, options) {
  const { match, openings } = await planMatch(parsePlayerSpecs(players), options, 7, ignoreFault);
  const stored = [];
  const store = (pgn) => stored.push(pgn);
  return {
    schedule: new MatchSchedule(match, openings, [1, 2, 3], new MatchTally(), store),
    stored,
  };
}

Deno.test("a watched game is stored exactly as an unwatched one", async () => {
  const options = { games: 3, maxPlies: 30, chess960: true };
  const { schedule, stored } = await makeSchedule(["engine:level=1", "minimax:depth=1"], options);
  const unwatched = await Array.fromAsync(playGames(schedule.match, schedule.due(), 1));
  await using watched = await WatchedMatch.open(schedule);
  for (const { pgn } of unwatched) {
    const { game } = await watched.playNext(() => {});
    assert.equal(stored.at(-1), pgn);
    assert.equal(game.position.key, parsePgn(pgn).position.key);
    assert.equal(game.result, parsePgn(pgn).result);
  }
  assert(schedule.isOver);
});

Deno.test("a game that is cut short by leaving has no result", async () => {
  const { schedule, stored } = await makeSchedule(["random", "random"], { games: 3 });
  const watched = await WatchedMatch.open(schedule);
  const playing = watched.playNext(() => {});
  await watched.close();
  assert.deepEqual([await playing, stored], [undefined, []]);
});
