import assert from "node:assert/strict";
import { readAgenda } from "../../lib/app/drill.ts";
import { changePauses } from "../../lib/app/pauses.ts";
import { reportProgress } from "../../lib/app/progress.ts";
import { recordForgottenLines } from "../../lib/app/repertoires/compare.ts";
import { addDays, dateToDay } from "../../lib/drill/schedule.ts";
import { parsePgn } from "../../mod.ts";
import { openStudy } from "../../tui/launch/study.ts";
import { calendarLines } from "../../tui/widgets/calendar.ts";
import { drilledHome, WHITE } from "./progress_fixture.ts";
import { KEY, Window } from "./window.ts";

const open = (destination) => openStudy(destination, { number: destination.place.number });

async function enter(window, keys) {
  await window.press(keys);
  await window.settle();
}

Deno.test("the calendar has each day under its month, with answers before today and dues after", () => {
  const calendar = {
    today: "2026-03-10",
    answers: new Map([["2026-02-23", 40], ["2026-03-08", 20], ["2026-03-10", 1], [
      "2036-01-01",
      99,
    ]]),
    due: new Map([["2026-03-11", 9], ["2026-03-16", 1]]),
  };
  const rows = calendarLines(calendar, 17).map((line) =>
    line.map(({ text }) => text).join("").trimEnd()
  );
  assert.deepEqual(rows.slice(0, 4), [
    "       Mar",
    " Mon █ · · ○ · ·",
    " Tue · · ░◀· · ·",
    " Wed · · ● · · ·",
  ]);
  assert.equal(rows[7], " Sun · ▒ · · · ·");
});

Deno.test("the weakest moves are named, lead to their chapters, and can be skipped", async () => {
  using home = await drilledHome();
  const window = await Window.open(home.progress());
  await window.settle();
  assert.match(window.panel, /2 due, 4 learned, 40% recalled.*3 days in a row/);
  assert.match(window.panel, /2\. c3 Sicilian: Alapin.* ✗ 2 .*3\. Bb5 Ruy Lopez ✗ 1/);
  await enter(window, "\r");
  const [{ file, place }] = window.opened;
  assert.deepEqual([file, place], [home.folder.path("white.pgn"), {
    number: 2,
    moves: ["e4", "c5"],
  }]);
  await enter(window, KEY.escape);
  await enter(window, KEY.ctrl("x"));
  assert.match(window.panel, /1 due.*1 pause.*1 of 1.*3\. Bb5/);
  await enter(window, `${KEY.ctrl("r")}\r`);
  assert.match(window.panel, /2 due.*1 of 2/);
});

Deno.test("what is paused is not due on home, in the report, or after a game that forgot it", async () => {
  using _home = await drilledHome();
  const countDue =
    async () => [(await readAgenda(0, assert.fail)).due, (await reportProgress(assert.fail)).due];
  const forget = async () => {
    const UTCDate = addDays(dateToDay(new Date()), 1).replaceAll("-", ".");
    const game = parsePgn(`[UTCDate "${UTCDate}"] 1. e4 c5 2. Nf3`);
    return (await recordForgottenLines([{ game, color: "white" }], assert.fail)).length;
  };
  await changePauses({ chapter: "sicil" }, "pause", assert.fail);
  assert.deepEqual([await countDue(), await forget()], [[1, 1], 0]);
  await changePauses({ line: "e4 e5 Nf3 Nc6" }, "pause", assert.fail);
  assert.deepEqual(await countDue(), [0, 0]);
  await changePauses({ chapter: "2" }, "resume", assert.fail);
  assert.deepEqual([await countDue(), await forget()], [[1, 1], 1]);
  for (
    const [scope, change, message] of [
      [{ chapter: "2" }, "resume", /not paused/],
      [{ chapter: "3" }, "pause", /there are 1 "Open", 2 "Sicilian"/],
      [{ chapter: "n" }, "pause", /fits several/],
      [{ line: "d4" }, "pause", /no repertoire that is drilled has 1\. d4/],
      [{ line: "e4 c5" }, "skip", /only yours/],
      [{ line: "" }, "pause", /at least one move/],
    ]
  ) await assert.rejects(changePauses(scope, change, assert.fail), { message });
});

Deno.test("a chapter is mended in the study, and the drill goes on with it", async () => {
  using home = await drilledHome();
  const window = await Window.open(await home.drill({ chapter: "Sicilian" }), { open });
  await enter(window, "c3\r");
  await enter(window, "\r");
  await window.wait(3000);
  assert.match(window.panel, /New move: 3\. exd5/);
  await enter(window, KEY.ctrl("d"));
  assert.match(window.text, /Sicilian[^]*exd5/);
  assert.equal(window.highlighted, "d5");
  await enter(window, "e5\r");
  await enter(window, KEY.ctrl("s"));
  assert.match(home.folder.read("white.pgn"), /3\. exd5 \(3\. e5\)/);
  // The chapter is renamed and moved too.
  const [first] = WHITE.split(/(?=\[Event "Sic)/);
  Deno.writeTextFileSync(
    home.folder.path("white.pgn"),
    `[Event "Alapin"]\n\n1. e4 c5 2. c3 d5 3. e5 *\n\n${first}`,
  );
  await enter(window, KEY.escape);
  assert.match(window.text, /Alapin +One chapter[^]*New move: 3\. e5[^]*1 right/);
  await enter(window, KEY.escape);
});
