import assert from "node:assert/strict";
import { playFixtures } from "../../lib/app/match/boards.ts";
import { Stage } from "../../lib/app/match/live.ts";
import { planMatch } from "../../lib/app/match/plan.ts";
import { parsePlayerSpecs } from "../../lib/match/player_spec.ts";
import { MatchSchedule } from "../../lib/match/schedule.ts";
import { MatchTally } from "../../lib/match/standings.ts";
import { parsePgn } from "../../lib/pgn/read/read.ts";

async function scheduleOf(players, conditions) {
  const { match, openings } = await planMatch(parsePlayerSpecs(players), conditions, 7);
  return new MatchSchedule(match, openings, [1, 2, 3], new MatchTally());
}

Deno.test("a watched game is stored exactly as an unwatched one", async () => {
  const schedule = await scheduleOf(["engine:level=1", "minimax:depth=1"], {
    games: 3,
    maxPlies: 30,
    chess960: true,
  });
  const unwatched = await Array.fromAsync(playFixtures(schedule.match, schedule.due(), 1));
  const stage = await Stage.open(schedule.match);
  for (const { pgn } of unwatched) {
    const [fixture] = schedule.due();
    const played = await stage.play(fixture, () => {});
    assert.equal(played.pgn, pgn);
    assert.equal(played.game.position.key, parsePgn(pgn).position.key);
    assert.equal(played.game.result, parsePgn(pgn).result);
    schedule.record(played);
  }
  assert(schedule.isOver);
  await stage.close();
});

Deno.test("a game that is cut short by leaving has no result", async () => {
  const schedule = await scheduleOf(["random", "random"], { games: 3 });
  const stage = await Stage.open(schedule.match);
  const playing = stage.play(schedule.due().next().value, () => {});
  await stage.close();
  assert.equal(await playing, undefined);
});
