import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { createEmptyCard, fsrs, Rating } from "ts-fsrs";
import { listPauses } from "../../lib/drill/pauses.ts";
import { makeProgressReport } from "../../lib/drill/report.ts";
import { Engine } from "../../lib/engine/mod.ts";
import { DrillProgress } from "../../lib/host/mod.ts";
import { readProgressRecords } from "../../lib/host/sqlite/progress/progress.ts";
import { PROGRESS_SCHEMA } from "../../lib/host/sqlite/progress/tables.ts";
import { Openings } from "../../lib/openings/mod.ts";
import { Drill, lessonsOf } from "../../lib/repertoire/mod.ts";
import { reviewGame } from "../../lib/review/mod.ts";
import { parsePgn } from "../../mod.ts";
import { workspace } from "../commands/run.ts";
import { card, chapters, course, playOut } from "./support.ts";

const on = (day, hour = 12) => new Date(2026, 2, day, hour);
const E4 = card("e4");

function answer(progress, line, grade, now, practice = false) {
  progress.record([{ card: card(line), grade, practice }], now);
  return progress.schedule(now).cards.get(card(line).id)?.due;
}

async function withProgress(work) {
  using folder = workspace();
  using progress = await DrillProgress.open(folder.path("progress.sqlite"));
  await work(progress, folder);
}

Deno.test("a move is due until it is recalled, then tomorrow, then as ts-fsrs schedules it", () =>
  withProgress((progress) => {
    assert.equal(answer(progress, "e4", "shown", on(1, 23)), "2026-03-01");
    assert.equal(answer(progress, "e4", "good", on(1, 23)), "2026-03-02");

    const peer = fsrs({ learning_steps: [], relearning_steps: [] });
    const noon = (day) => new Date(Date.UTC(2026, 2, day, 12));
    let theirs = createEmptyCard(noon(1));
    for (const grade of [Rating.Hard, Rating.Good]) theirs = peer.next(theirs, noon(1), grade).card;
    for (
      const [day, grade] of [[2, "good"], [9, "hard"], [20, "again"], [20, "good"], [25, "good"]]
    ) {
      const rating = { good: Rating.Good, hard: Rating.Hard, again: Rating.Again }[grade];
      theirs = peer.next(theirs, noon(day), rating).card;
      answer(progress, "e4", grade, on(day, 0));
      assert.equal(readProgressRecords(progress, on(day)).cards[0].stability, theirs.stability);
    }
    assert.equal(progress.schedule().cards.get(E4.id).due, theirs.due.toISOString().slice(0, 10));
  }));

Deno.test("practice and repeats are logged but move nothing, and making due keeps the memory", () =>
  withProgress((progress) => {
    assert.equal(answer(progress, "e4", "shown", on(1), true), undefined);
    for (const [day, grade] of [[1, "shown"], [1, "good"]]) answer(progress, "e4", grade, on(day));
    const due = answer(progress, "e4", "good", on(2));
    assert.equal(answer(progress, "e4", "good", on(2)), due);
    assert.equal(answer(progress, "e4", "again", on(3), true), due);
    const [before] = readProgressRecords(progress, on(3)).cards;
    progress.makeDue([E4], on(3));
    const { cards: [after], answers } = readProgressRecords(progress, on(3));
    assert.deepEqual([after, answers], [{ ...before, due: "2026-03-03" }, 7]);
  }));

Deno.test("answers keep their order when the clock is put back, and two stores share one log", () =>
  withProgress(async (progress) => {
    using other = await DrillProgress.open(progress.path);
    answer(progress, "e4", "shown", on(20));
    answer(other, "e4", "good", on(20));
    assert.equal(answer(progress, "e4", "again", on(5)), "2026-03-05");
    const [{ answers }] = JSON.parse(other.export()).cards;
    assert.deepEqual(answers.map(({ grade }) => grade), ["shown", "good", "again"]);
  }));

Deno.test("an import merges two histories, and adds nothing the second time", () =>
  withProgress(async (home, folder) => {
    using laptop = await DrillProgress.open(folder.path("laptop.sqlite"));
    using both = await DrillProgress.open(folder.path("both.sqlite"));
    const log = [[home, "shown", 1], [laptop, "good", 2], [home, "again", 4], [laptop, "good", 5]];
    for (const [store, grade, day] of log) {
      for (const progress of [store, both]) answer(progress, "e4", grade, on(day));
    }
    assert.deepEqual(await home.import(laptop.export()), { cards: 0, answers: 2 });
    assert.deepEqual(await home.import(laptop.export()), { cards: 0, answers: 0 });
    assert.equal(home.export(), both.export());
    assert.deepEqual(readProgressRecords(home, on(6)), readProgressRecords(both, on(6)));
  }));

Deno.test("an unsound backup is refused whole, with the cause", () =>
  withProgress(async (progress, folder) => {
    for (const line of ["d4", "e4 e5 Nf3"]) answer(progress, line, "shown", on(1));
    const backup = progress.export();
    using empty = await DrillProgress.open(folder.path("empty.sqlite"));
    for (
      const [text, message] of [
        [backup.slice(0, -9), /cut short/],
        ["1. e4", /not JSON/],
        ["null", /no backup/],
        [backup.replace('"version":1', '"version":3'), /newer/],
        [backup.replace('"Nf3"', '"Nf4"'), /card 2: Nf4 is illegal/],
        [backup.replaceAll('"day":"2026-03-01"', '"day":"2026-02-30"'), /card 1: .*"day"/],
        [backup.replaceAll("shown", "easy"), /"grade"/],
        [
          backup.replace('"source"', '"lesson":"[Round \\"1\\"] *","source"'),
          /card 1: its "lesson" has no move/,
        ],
        [backup.replace("\n]}", ",null]}"), /card 3: it is not an object/],
        [backup.replace('"fen"', '"start"'), /card 1: it has no "fen"/],
        [backup.replace('["d4"]', "[]"), /card \d: it has a bad "moves"/],
        [backup.replace('"at":"', '"at":"never","was":"'), /card 1: answer 1 has a bad "at"/],
        [backup.replace('"answers":[', '"answers":[7,'), /card 1: answer 1 is not an object/],
      ]
    ) await assert.rejects(empty.import(text), { name: "ChessError", message });
    assert.equal(empty.schedule().cards.size, 0);
  }));

Deno.test("a damaged, foreign or newer file is refused and left as it is", () =>
  withProgress(async (progress, folder) => {
    answer(progress, "e4", "shown", on(1));
    progress.close();
    const sound = Deno.readFileSync(progress.path);
    const altered = (sql) => (path) => {
      const database = new DatabaseSync(path);
      database.exec(sql);
      database.close();
    };
    const written = (bytes) => (path) => Deno.writeFileSync(path, bytes);
    const cases = [
      [altered("PRAGMA user_version = 99"), /newer/],
      [altered("PRAGMA application_id = 7"), /no progress file/],
      [written(sound.slice(0, sound.length / 2)), /damaged/],
      [written(sound.slice().fill(0xab, 4096, 8192)), /damaged/],
      [written(new TextEncoder().encode("my notes")), /damaged/],
    ];
    for (const [index, [spoil, message]] of cases.entries()) {
      const path = folder.path(`${index}.sqlite`);
      Deno.writeFileSync(path, sound);
      spoil(path);
      const before = Deno.readFileSync(path);
      await assert.rejects(DrillProgress.open(path), { code: "invalid-data", message });
      assert.deepEqual(Deno.readFileSync(path), before);
    }
  }));

for (let version = 1; version <= PROGRESS_SCHEMA.migrations.length; version++) {
  Deno.test(`a progress file and a backup of version ${version} open whole`, async () => {
    const fixture = (name) => new URL(`../fixtures/progress-${version}.${name}`, import.meta.url);
    using folder = workspace({ "old.sqlite": Deno.readFileSync(fixture("sqlite")) });
    using opened = await DrillProgress.open(folder.path("old.sqlite"));
    using imported = await DrillProgress.open(folder.path("new.sqlite"));
    assert.deepEqual(await imported.import(Deno.readTextFileSync(fixture("json"))), {
      cards: 4,
      answers: 9,
      ...version > 1 && { pauses: 4 },
    });
    assert.equal(opened.export(), imported.export());
    for (const progress of [opened, imported]) {
      const { cards, pauses } = progress.schedule();
      assert.deepEqual(
        listPauses(chapters("Open 1. e4 e5 2. Nf3", "Sicilian 1. e4 c5 2. c3"), pauses).map((
          { name },
        ) => name),
        version > 1 ? ["Sicilian", "1. e4"] : [],
      );
      assert.deepEqual(cards.get(E4.id), { learned: "2026-03-01", due: "2026-03-07" });
      assert.equal(progress.lessons()[0].repertoire.color, "black");
    }
  });
}

Deno.test("a blunder becomes a card once, and comes up with the openings", () =>
  withProgress(async (progress) => {
    const game = parsePgn('[White "A }"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#');
    const engine = new Engine({ evaluator: "hand-written" });
    const review = await reviewGame(game, { engine, limits: { nodes: 5000 } });
    assert.deepEqual(lessonsOf(game, review, "white"), []);
    const lessons = lessonsOf(game, review);
    assert.deepEqual([progress.addLessons(lessons), progress.addLessons(lessons)], [1, 0]);

    const drill = Drill.start([...progress.lessons(), course("1. d4")]);
    assert.equal(drill.game.position.key, game.goTo(5).position.key);
    assert.match(drill.puzzle.reason, /3\.\.\. Nf6\?\? .*allows mate in 1/);
    const better = `Qh5 ${review.turningPoint.better[0]}`;
    assert.deepEqual(playOut(drill), [better, "d4", "d4"]);
  }));

Deno.test("the report counts what is due, the week, recall and the weakest, but no deleted move", () =>
  withProgress(async (progress) => {
    for (const line of ["e4", "e4 e5 Nf3", "e4 c5 c3"]) answer(progress, line, "shown", on(1));
    for (const grade of ["again", "again", "good"]) answer(progress, "e4 e5 Nf3", grade, on(1));
    answer(progress, "e4", "hard", on(1));
    answer(progress, "e4", "again", on(1), true);
    const report = async (courses) =>
      makeProgressReport(readProgressRecords(progress, on(1)), courses, await Openings.load());

    const edited = await report([course("1. e4 e5 2. Nf3 Nc6 3. Bb5")]);
    assert.deepEqual([edited.due, edited.learned, edited.recall, edited.answers], [0, 2, 0.5, 8]);
    assert.deepEqual(edited.week.map(({ due }) => due), [2, 0, 0, 0, 0, 0, 0]);
    assert.deepEqual(edited.repertoires, [
      { name: "mine", color: "white", learned: 2, due: 0, new: 1, paused: 0 },
    ]);
    assert.deepEqual(edited.weakest.map(({ line, lapses }) => [line, lapses]), [
      ["1. e4 e5 2. Nf3", 2],
    ]);
    assert.equal((await report([])).due, 1);
  }));
