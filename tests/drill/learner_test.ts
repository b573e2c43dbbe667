import assert from "node:assert/strict";
import { DrillProgress } from "../../lib/host/mod.ts";
import { workspace } from "../commands/run.ts";
import { grownRepertoire, study } from "./learner.ts";

Deno.test("2,000 positions in 90 days: all are taught, none starves, and the cap holds", async () => {
  using folder = workspace();
  using progress = await DrillProgress.open(folder.path("progress.sqlite"));
  const skips = (day) => day >= 40 && day < 45;
  const days = study(progress, grownRepertoire(2000), { days: 90, newMoves: 25, skips });

  const shown = days.map(({ answers }) => answers.filter(({ grade }) => grade === "shown"));
  assert.equal(Math.max(...shown.map(({ length }) => length)), 25);
  assert.equal(new Set(shown.flat().map(({ card }) => card.id)).size, 2000);
  assert.equal(shown.flat().length, 2000);

  for (const { schedule: { cards, today }, answers } of days.filter((_, day) => !skips(day))) {
    const recalled = new Set(answers.filter(({ grade }) => grade === "good").map((a) => a.card.id));
    const starved = [...cards].filter(([id, { due }]) => due <= today && !recalled.has(id));
    assert.deepEqual(starved, [], today);
  }
  const answers = days.flatMap(({ answers }) => answers);
  assert(answers.some(({ grade }) => grade === "again"));
  assert(answers.length < 2000 * 8, `spacing keeps it to a few answers a card: ${answers.length}`);
});
