import assert from "node:assert/strict";
import { GRADES } from "../../lib/drill/card.ts";
import { Rng } from "../../lib/engine/mod.ts";
import { DrillProgress } from "../../lib/host/mod.ts";
import { makeSchedule } from "../../lib/repertoire/mod.ts";
import { workspace } from "../commands/run.ts";

Deno.test("a plain log gives the schedule that SQLite does, even by a wrong clock", async () => {
  using folder = workspace();
  using progress = await DrillProgress.open(folder.path("progress.db"));
  const rng = new Rng(1);
  const log = [];
  for (let day = 1; day < 200; day += rng.below(9)) {
    const card = { id: `key ${rng.below(5)}`, fen: "", moves: ["e4"], source: "" };
    const answer = { card, grade: rng.pick(GRADES), practice: rng.below(6) === 0 };
    const now = new Date(2026, 0, day, 12);
    const told = rng.below(10) === 0 ? new Date(rng.pick([2001, 2040]), 0, day) : now;
    progress.record([answer], told);
    log.push({ ...answer, at: told.getTime() });
    const { today, cards } = progress.schedule(now);
    assert.deepEqual(await makeSchedule(log, now), { today, cards });
  }
  assert.equal(progress.schedule().cards.size, 5);
});
