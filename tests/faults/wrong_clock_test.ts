import assert from "node:assert/strict";
import { replayLog } from "../../lib/drill/memory.ts";
import { DrillProgress } from "../../lib/host/mod.ts";
import { readProgressRecords } from "../../lib/host/sqlite/progress/progress.ts";
import { workspace } from "../commands/run.ts";
import { card } from "../drill/support.ts";

const E4 = card("e4");
const noon = (day) => new Date(`${day}T12:00`);
const LEARNED = ["2026-03-01 shown", "2026-03-01 good", "2026-03-02 good"];

function answer(progress, log) {
  for (const [day, grade] of log.map((entry) => entry.split(" "))) {
    progress.record([{ card: E4, grade, practice: false }], noon(day));
  }
}

/** The card's schedule on a day, which must be the same in the file and in its imported backup. */
async function scheduleAfter(log, today) {
  using folder = workspace();
  using progress = await DrillProgress.open(folder.path("a.sqlite"));
  using imported = await DrillProgress.open(folder.path("b.sqlite"));
  answer(progress, log);
  await imported.import(progress.export());
  assert.deepEqual(imported.schedule(noon(today)), progress.schedule(noon(today)));
  return progress.schedule(noon(today)).cards.get(E4.id);
}

for (const wrong of ["2099-01-01", "2036-03-07", "2027-03-07", "2025-03-07", "1970-01-02"]) {
  Deno.test(`an answer dated ${wrong} neither hides a card nor stretches its interval`, async () => {
    const recalled = [...LEARNED, `${wrong} good`];
    assert.equal((await scheduleAfter(recalled, "2026-03-08")).due, "2026-03-07");
    const later = ["2026-03-08 good", "2026-04-01 good", "2026-06-01 good"];
    for (const [count, today] of [[1, "2026-03-08"], [3, "2026-06-01"], [3, "2030-01-01"]]) {
      assert.deepEqual(
        await scheduleAfter([...recalled, ...later.slice(0, count)], today),
        await scheduleAfter([...LEARNED, ...later.slice(0, count)], today),
      );
    }
    const missed = [...LEARNED, `${wrong} again`, `${wrong} good`];
    assert.equal((await scheduleAfter(missed, "2026-03-04")).due, "2026-03-03");
  });
}

for (const wrong of ["2036-03-01", "2016-03-01"]) {
  Deno.test(`a move that was learned on ${wrong} is due, and spares the daily cap`, async () => {
    const log = [`${wrong} shown`, `${wrong} good`];
    const { due, learned } = await scheduleAfter(log, "2026-03-02");
    assert(due <= "2026-03-02" && learned < "2026-03-02");
    assert((await scheduleAfter([...log, "2026-03-02 good"], "2026-03-02")).due <= "2026-03-07");
  });
}

Deno.test("a long absence and a journey across the date line are believed", async () => {
  const journey = ["2026-03-09 good", "2026-03-08 again", "2026-03-08 good"];
  for (const rest of [["2028-03-07 good"], journey, journey.slice(0, 1)]) {
    const log = [...LEARNED, ...rest];
    const believed = replayLog(
      log.map((entry) => entry.split(" ")).map(([day, grade]) => ({ day, grade })),
    );
    const today = rest[0].startsWith("2028") ? "2028-03-07" : "2026-03-08";
    assert.equal((await scheduleAfter(log, today)).due, believed.due);
  }
});

Deno.test("looking at the progress under a wrong clock changes nothing", async () => {
  using folder = workspace();
  using progress = await DrillProgress.open(folder.path("a.sqlite"));
  answer(progress, [...LEARNED, "2036-01-01 again"]);
  const before = readProgressRecords(progress, noon("2026-03-03"));
  assert.deepEqual([before.asked, before.recalled], [2, 2]);
  progress.schedule(noon("2001-01-01"));
  assert.deepEqual(readProgressRecords(progress, noon("2026-03-03")), before);
});

Deno.test("two computers that share a wrong date lose no later answer, and keep the order", async () => {
  using folder = workspace();
  using home = await DrillProgress.open(folder.path("home.sqlite"));
  using laptop = await DrillProgress.open(folder.path("laptop.sqlite"));
  answer(home, [...LEARNED, "2036-01-01 good"]);
  await laptop.import(home.export());
  answer(home, ["2026-03-08 good", "2026-03-20 good"]);
  answer(laptop, ["2026-03-14 again"]);
  assert.equal((await home.import(laptop.export())).answers, 1);
  assert.equal((await laptop.import(home.export())).answers, 2);
  assert.equal((await home.import(laptop.export())).answers, 0);
  const inOrder = [...LEARNED, "2026-03-08 good", "2026-03-14 again", "2026-03-20 good"];
  for (const progress of [home, laptop]) {
    const merged = progress.schedule(noon("2026-03-20")).cards.get(E4.id);
    assert.deepEqual(merged, await scheduleAfter(inOrder, "2026-03-20"));
  }
});
