import assert from "node:assert/strict";
import { lessonsToCourses } from "../../lib/drill/mistakes.ts";
import { ChessError } from "../../mod.ts";
import { boardMarks } from "../../tui/screens/drill/question.ts";
import { FORK } from "../drill/puzzles.ts";
import { chapters, course, knowing, TODAY } from "../drill/support.ts";
import { drillScreenFixture, memoryProgress } from "./drill_fixture.ts";
import { KEY, Window } from "./window.ts";

const SPANISH = "1. e4 e5 2. Nf3 Nc6 {Now Bb5. [%cal Gf1b5,Rc6d4]} 3. Bb5 {Pressure.} a6 4. Ba4";
const BB5 = "e4 e5 Nf3 Nc6 Bb5";
const HINT = KEY.ctrl("t");

/** With `due`, all else is known; without, all is new. */
async function drilling(pgn, due = undefined, { color = "white", ...options } = {}) {
  const mine = course(pgn, color);
  const days = Object.fromEntries((due ?? []).map((line) => [line, TODAY]));
  const progress = memoryProgress(due && knowing(mine, days).cards);
  const screen = drillScreenFixture([mine], progress);
  let state;
  const view = (seen, context) => screen.view(state = seen, context);
  const window = await Window.open({ ...screen, view }, options);
  const grades = () => progress.log.map(({ card, grade }) => `${card.moves.at(-1)} ${grade}`);
  const drawn = () => {
    const { arrows = [], circles = [] } = boardMarks(state);
    return [
      ...arrows.map(({ color, from, to }) => `${color} ${from}${to}`),
      ...circles.map(({ square }) => square),
    ];
  };
  return { window, progress, grades, drawn };
}

Deno.test("a new move is an arrow and words, and the reply follows after a moment", async () => {
  const { window, grades, drawn } = await drilling("1. e4 {The centre.} e5 2. Nf3");
  assert.match(window.text, /New move: 1\. e4\. Play it\.[^]*The centre\./);
  assert.deepEqual(drawn(), ["blue e2e4"]);
  await window.click("e2", "e4");
  assert.deepEqual(grades(), ["e4 shown"]);
  assert.match(window.text, /✓ 1\. e4 is right/);
  assert.doesNotMatch(window.text, /e5|Nf3/);
  await window.wait(500);
  assert.match(window.text, /King's Pawn Game[^]*1\. e4 +new +e5[^]*New move: 2\. Nf3/);
});

Deno.test("a whole drill can be typed ahead of the board, and ends in a summary", async () => {
  const { window, grades } = await drilling("1. e4 e5 2. Nf3");
  await window.press("e4\rnf3\r");
  assert.match(window.text, /End of the line/);
  await window.press("d4\r");
  assert.match(window.text, /This line is over/);
  await window.press("\re4\rd4\rnf3\r\rnf3\r\r");
  assert.deepEqual(grades(), [
    "e4 shown",
    "Nf3 shown",
    "e4 good",
    "Nf3 again",
    "Nf3 hard",
    "Nf3 good",
  ]);
  assert.match(window.panel, /Done: 2 new moves; 2 of 3 recalled[^]*due tomorrow/);
  assert.match(window.text, /Missed[^]*1\. e4 e5 2\. Nf3/);
});

Deno.test("the run-up is played move by move, and a key cuts it short", async () => {
  const { window } = await drilling(SPANISH, [BB5]);
  await window.wait(250);
  assert.equal(window.highlighted, "e4");
  await window.press("b");
  assert.equal(window.highlighted, "Nc6");
  assert.match(window.text, /> b/);
});

Deno.test("the answer is in no comment or arrow, and hints come in steps", async () => {
  const { window, drawn, grades } = await drilling(SPANISH, [BB5]);
  await window.wait(5000);
  assert.match(window.text, /What do you play after 2\.\.\. Nc6\?[^]*Now ___\./);
  assert.doesNotMatch(window.text, /Bb5|Pressure/);
  assert.deepEqual(drawn(), ["red c6d4"]);
  await window.press(HINT + HINT);
  assert.match(window.text, /Hint: Pressure\.[^]*bishop on f1/);
  assert.deepEqual([drawn(), grades()], [["f1"], []]);
  await window.press(HINT);
  assert.deepEqual([drawn(), grades()], [["f1", "b5"], ["Bb5 again"]]);
  await window.press(HINT);
  assert.deepEqual(drawn(), ["blue f1b5"]);
});

Deno.test("a slip of the finger is free; a wrong move gets a retry, then the answer", async () => {
  const { window, drawn, grades } = await drilling(SPANISH, [BB5]);
  await window.press("bb6\rbb5 a6\r");
  assert.match(window.text, /One move at a time/);
  assert.deepEqual(grades(), []);
  await window.press("bc4\r");
  assert.match(window.text, /✗ Wrong: Bc4[^]*Try once more[^]*1 missed/);
  assert.deepEqual(drawn(), ["red f1c4"]);
  await window.press("d4\r");
  assert.match(window.text, /The answer is Bb5/);
});

Deno.test("Black is at the bottom, and an underpromotion can be clicked", async () => {
  const pgn = '[FEN "4k3/8/8/8/8/8/p7/4K3 b - - 0 1"] 1... a1=N';
  const { window, grades } = await drilling(pgn, undefined, { color: "black" });
  assert(window.find("a1").row < window.find("a8").row);
  await window.click("a2", "a1", "N knight");
  assert.deepEqual(grades(), ["a1=N shown"]);
  await window.click("next line");
  assert.match(window.text, /What do you play\?/);
});

Deno.test("the line can be looked over, and studied from any place", async () => {
  const { window } = await drilling(SPANISH, [BB5]);
  await window.press(`bb5\r${KEY.left}`);
  assert.match(window.text, /Now Bb5\./);
  await window.click("Nf3");
  await window.press(KEY.ctrl("d"));
  assert.equal(window.opened[0].game.node.san, "Nf3");
  await window.press(KEY.escape);
  await window.press(KEY.ctrl("p"));
  const { screen, game, side } = window.opened[1];
  assert.deepEqual([screen, game.position.turn, side], ["play", "black", "white"]);
});

Deno.test("answers that cannot be saved are told of, kept, and saved in order later", async () => {
  const { window, progress, grades } = await drilling("1. e4 e5 2. Nf3 Nc6 3. Bb5");
  progress.fault = new ChessError("file-error", "the disk is full");
  await window.press("e4\rnf3\r");
  assert.match(window.panel, /2 answers are not saved: the disk is full/);
  await window.press(KEY.escape);
  assert.match(window.text, /Leave without them/);
  await window.press(KEY.escape);
  progress.fault = undefined;
  await window.press("bb5\r");
  assert.deepEqual(grades(), ["e4 shown", "Nf3 shown", "Bb5 shown"]);
  assert.doesNotMatch(window.text, /not saved/);
  await window.press(KEY.escape);
  assert(window.hasQuit && progress.isClosed);
});

Deno.test("with nothing due there are whole lines and cram, which is only practice", async () => {
  const { window, progress } = await drilling(SPANISH, []);
  assert.match(window.text, /Nothing is due[^]*▸ Play whole lines/);
  await window.press(`${KEY.down}\r`);
  await window.press("e4\r");
  assert.match(window.rows[0], /Cram/);
  assert(progress.log[0].practice);
  await window.press(":mode\rwhole\r");
  assert.match(window.text, /Whole lines[^]*What do you play\?/);
});

Deno.test("the cap is remembered, but going beyond it for a day is not", async () => {
  const { window } = await drilling(SPANISH, undefined, { settings: { newMoves: 0 } });
  assert.match(window.text, /Nothing is due[^]*4 new moves wait/);
  await window.click("Learn 4 more new moves");
  assert.match(window.text, /4 to go/);
  await window.press(":cap\rmany\r");
  assert.match(window.text, /"many" is no number of moves/);
  assert.deepEqual(window.settings, {});
  await window.press(":cap\r2\r");
  assert.deepEqual(window.settings, { newMoves: 2 });
  assert.match(window.text, /2 to go/);
});

Deno.test("an escape sequence in a comment or a repertoire's name shows as text", async () => {
  const evil = course("1. e4 {a\x1b[2Jb}", "white", "c\x1b[31md");
  const window = await Window.open(drillScreenFixture([evil]));
  assert.match(window.text, /c␛\[31md[^]*a␛\[2Jb/);
});

Deno.test("a long comment is read a page at a time", async () => {
  const { window } = await drilling(`1. e4 {${"A word. ".repeat(70)}The end.}`);
  assert.doesNotMatch(window.panel, /The end/);
  await window.click("1 of 2");
  assert.match(window.panel, /The end\./);
});

Deno.test("the day's new moves are shared with a drill that runs beside this one", async () => {
  const { window, progress } = await drilling("1. e4 e5 2. Nf3 Nc6 3. Bb5");
  const elsewhere = (_, id) => ({ card: { id: `${id}` }, grade: "shown", practice: false });
  progress.record(Array.from({ length: 20 }, elsewhere));
  for (const move of ["e4", "nf3"]) {
    await window.press(`${move}\r`);
    await window.wait(500);
  }
  assert.match(window.text, /End of the line/);
});

Deno.test("a mistake is asked first, a try is searched, and the reason comes last", async () => {
  const progress = memoryProgress();
  const window = await Window.open(drillScreenFixture(lessonsToCourses([FORK]), progress));
  async function enter(keys) {
    await window.press(keys);
    await window.settle();
    await window.wait(500);
  }
  await window.wait(500);
  assert.match(window.text, /Find the best move for White[^]*2\. Kf2\?\? was[^]*played/);
  assert.doesNotMatch(window.text, /Nc7|fork/);
  await enter("nc7\r");
  assert.match(window.text, /What do you play after 2\.\.\. Kd7/);
  await enter("kd2\r");
  assert.match(window.text, /✗ Wrong: Kd2[^]*Try once more/);
  await enter("nxa8\r");
  assert.match(window.text, /misses a[^]*fork/);
  await enter("\r");
  await enter("nd6\r");
  assert.match(window.text, /✓ 2\. Nd6\+ is right[^]*about as good as 2\. Nc7\+/);
  assert.deepEqual(progress.log.map(({ grade }) => grade), ["again", "hard", "good"]);
});

Deno.test("the engine for analysis is chosen on any screen", async () => {
  const { window } = await drilling("1. e4");
  await window.press(":engine for\rstockfish\r");
  await window.settle();
  assert.equal(window.settings.analysisEngine, "stockfish");
  assert.match(window.text, /stockfish analyses/);
});

const OPEN = "Open 1. e4 {Open it.} e5 2. Nf3 Nc6 3. Bb5";
const SICILIAN = "Sicilian with c3 1. e4 {Wait for it.} c5 2. c3 d5 3. exd5";

Deno.test("a chapter is paused, another is drilled alone, and the first is resumed", async () => {
  const mine = chapters(OPEN, SICILIAN, "French 1. e4 e6 2. d4");
  const window = await Window.open(drillScreenFixture([mine]));
  assert.match(window.text, /as White +Open[^]*Open it[^]*6 to go/);
  await window.press(`${KEY.ctrl("n")}\r`);
  assert.match(
    window.text,
    /Sicilian with c3[^]*Wait for it[^]*4 to go[^]*Paused the chapter: Open/,
  );
  assert.doesNotMatch(window.text, /Open it/);
  await window.press(`${KEY.ctrl("o")}french\r`);
  assert.match(window.text, /French +One chapter[^]*2 to go/);
  await window.press(":pause a chapter\r\r");
  assert.match(window.text, /Sicilian with c3 +What is due[^]*3 to go/);
  await window.press(`${KEY.ctrl("r")}open\r`);
  assert.match(window.text, /5 to go[^]*Resumed the chapter: Open/);
});

Deno.test("a chapter's name does not give the answer away", async () => {
  const mine = chapters(OPEN, SICILIAN);
  const progress = memoryProgress(knowing(mine, { "e4 c5 c3": TODAY }).cards);
  const window = await Window.open(drillScreenFixture([mine], progress));
  assert.match(window.rows[0], /Sicilian with ___/);
});

Deno.test("a skipped move is played for the learner, and a paused line is left", async () => {
  const { window, grades } = await drilling("1. e4 e5 (1... c5 2. c3) 2. Nf3 Nc6 3. Bb5");
  await window.press(KEY.ctrl("x"));
  assert.match(window.text, /3 to go[^]*Skipped for good: 1\. e4/);
  await window.wait(2000);
  const [, reply] = /1\. e4 +(\w+)/.exec(window.panel);
  await window.press(`${KEY.delete}\r`);
  assert.match(window.text, new RegExp(`Paused the line: from 1\\.\\.\\. ${reply}`));
  await window.wait(2000);
  assert.match(window.panel, reply === "e5" ? /New move: 2\. c3/ : /New move: 2\. Nf3/);
  assert.deepEqual(grades(), []);
});

Deno.test("a pause that cannot be saved says so, and changes nothing", async () => {
  const { window, progress } = await drilling(SPANISH);
  progress.fault = new ChessError("file-error", "the disk is full");
  await window.press(KEY.ctrl("x"));
  assert.match(window.text, /New move: 1\. e4[^]*4 to go[^]*the disk is full/);
});
