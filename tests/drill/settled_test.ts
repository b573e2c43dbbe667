// The schedule that is stored with the cards, against the one that their logs imply.

import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { Rng } from "../../lib/core/rng.ts";
import { GRADES } from "../../lib/drill/card.ts";
import { replayLog } from "../../lib/drill/memory.ts";
import { addDays } from "../../lib/drill/schedule.ts";
import { correctDays } from "../../lib/drill/wrong_clock.ts";
import { DrillProgress } from "../../lib/host/mod.ts";
import { withTables } from "../../lib/host/sqlite/progress/progress.ts";
import { PROGRESS_SCHEMA } from "../../lib/host/sqlite/progress/tables.ts";
import { Position } from "../../mod.ts";
import { workspace } from "../commands/run.ts";
import { card, TODAY } from "./support.ts";

const start = Position.initial();
const CARDS = start.moves().flatMap((move) =>
  ["a6", "b6", "c6"].map((reply) => card(`${start.formatMove(move)} ${reply}`))
);
const DAYS = [-4000, -3, 0, 1, 2, 3, 10, 25, 40, 90, 1500, 4000].map((days) =>
  addDays(TODAY, days)
);

/** Most logs have a day or a run of days from a clock that is wrong, by a little or by years. */
function makeLog(chance) {
  let [day, error] = [TODAY, 0];
  return Array.from({ length: 1 + chance.below(9) }, (_, at) => {
    day = addDays(day, chance.below(8));
    if (chance.next() < 0.3) error = chance.pick([0, 0, -2, -3, -9, 3, 30, -3000, 3000]);
    return {
      at,
      day: addDays(day, error),
      grade: chance.pick(GRADES),
      practice: chance.next() < 0.15,
    };
  });
}

function assertImplied(progress) {
  withTables(progress, (tables) => {
    assert.equal(tables.cards().length, CARDS.length);
    for (const today of DAYS) {
      for (const { id, due, learned, stability, lapses } of tables.cardsOn(today)) {
        const memory = replayLog(correctDays(tables.log(id), today));
        assert.deepEqual(
          [due, learned, stability, lapses],
          [memory.due, memory.learned, memory.state?.stability, memory.lapses],
          `${JSON.stringify(tables.log(id))} on ${today}`,
        );
      }
    }
  });
}

Deno.test("on any day, the schedule is what the log implies, after an import and after answers", async () => {
  using folder = workspace();
  using progress = await DrillProgress.open(folder.path("progress.sqlite"));
  const chance = new Rng(1);
  for (let round = 0; round < 2; round++) {
    const cards = CARDS.map((one) => ({
      ...one,
      log: makeLog(chance).map((answer) => ({ ...answer, at: 1e4 * answer.at + 5e3 * round })),
    }));
    withTables(progress, (tables) => tables.merge({ cards, pauses: [] }));
    assertImplied(progress);
  }
  withTables(progress, (tables) => {
    for (const card of CARDS) {
      tables.logAnswer({ card, grade: "good", practice: false }, new Date(chance.pick(DAYS)));
    }
  });
  assertImplied(progress);
});

Deno.test("so it is in a file of version 1, whose columns believed every date", async () => {
  using folder = workspace();
  const old = new DatabaseSync(folder.path("progress.sqlite"));
  const { applicationId, migrations: [schema] } = PROGRESS_SCHEMA;
  old.exec(`BEGIN; ${schema}; PRAGMA application_id = ${applicationId}; PRAGMA user_version = 1`);
  const chance = new Rng(2);
  for (const { id, fen, moves } of CARDS) {
    const log = makeLog(chance);
    const { due = null, learned = null, state, lapses } = replayLog(log);
    old.prepare("INSERT INTO cards VALUES (?, ?, ?, 'mine', NULL, ?, ?, ?, ?)")
      .run(id, fen, moves.join(" "), due, learned, state?.stability ?? null, lapses);
    for (const { at, day, grade, practice } of log) {
      old.prepare("INSERT INTO answers VALUES (?, ?, ?, ?, NULL, ?)").run(
        id,
        at,
        day,
        grade,
        Number(practice),
      );
    }
  }
  old.exec("COMMIT");
  old.close();
  using progress = await DrillProgress.open(folder.path("progress.sqlite"));
  assertImplied(progress);
});
