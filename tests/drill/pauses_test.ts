import assert from "node:assert/strict";
import { Rng } from "../../lib/core/rng.ts";
import { listChapters } from "../../lib/drill/chapters.ts";
import { chapterToTarget, lineToTarget, listPauses } from "../../lib/drill/pauses.ts";
import { makeAgenda } from "../../lib/drill/report.ts";
import { listOpenCards } from "../../lib/drill/syllabus.ts";
import { DrillProgress } from "../../lib/host/mod.ts";
import { Drill } from "../../lib/repertoire/mod.ts";
import { parsePgn } from "../../mod.ts";
import { workspace } from "../commands/run.ts";
import { asked, chapters, course, grades, knowing, lineOf, playOut, TODAY } from "./support.ts";

const OPEN = "Open 1. e4 {Open it.} e5 2. Nf3 Nc6 3. Bb5";
const SICILIAN = "Sicilian 1. e4 {Wait.} c5 2. c3 d5 3. exd5";
const FRENCH = "French 1. e4 e6 2. d4 d5 3. e5";
const MINE = chapters(OPEN, SICILIAN, FRENCH);

const paused = (...targets) => targets.map((target, at) => ({ ...target, at, isPaused: true }));
const line = (moves, mine = MINE) => lineToTarget("line", mine, parsePgn(moves));
const move = (moves, mine = MINE) => lineToTarget("move", mine, parsePgn(moves));
const schedule = (pauses) => ({ today: TODAY, cards: new Map(), pauses });
const lastMoves = (questions) => questions.map((question) => question.split(" ").at(-1));

function crammed(mine, ...targets) {
  const drill = Drill.start([mine], {
    mode: "cram",
    schedule: { ...knowing(mine), pauses: paused(...targets) },
  });
  return lastMoves(playOut(drill)).sort().join(" ");
}

Deno.test("a pause takes out only what nothing else needs, and a skip only its move", () => {
  assert.equal(crammed(MINE, chapterToTarget(MINE, 1)), "c3 d4 e4 e5 exd5");
  assert.equal(crammed(MINE, line("e4 c5"), line("e4 e6 d4 d5")), "Bb5 Nf3 d4 e4");
  assert.equal(crammed(MINE, move("e4"), move("e4 c5 c3")), "Bb5 Nf3 d4 e5 exd5");
  assert.equal(crammed(MINE, line("e4")), "");
  const transposing = course("1. d4 Nf6 (1... e6 2. c4 Nf6) 2. c4 e6 3. Nc3");
  assert.equal(crammed(transposing, line("d4 Nf6", transposing)), "Nc3 c4 d4");
  assert.equal(crammed(course("1. e4 c5 2. c3 d5", "black"), line("e4 c5")), "c5 d5");
});

Deno.test("a chapter that is set up inside a paused chapter stays, but not inside a paused line", () => {
  const fen = parsePgn("e4 e5 Nf3 Nc6 Bb5").position.toFen();
  const mine = chapters(OPEN, `Spanish [FEN "${fen}"] 3... a6 4. Ba4`);
  assert.equal(crammed(mine, chapterToTarget(mine, 1)), "Ba4");
  assert.equal(crammed({ ...mine, chapter: 2 }), "Ba4");
  assert.equal(crammed(mine, line("e4 e5", mine)), "e4");
});

Deno.test("a chosen chapter is drilled even if paused, and another chapter's move is no miss", () => {
  assert.equal(crammed({ ...MINE, chapter: 2 }, chapterToTarget(MINE, 2)), "c3 e4 exd5");
  const mine = { ...chapters(OPEN, "Queen 1. d4"), chapter: 1 };
  const drill = Drill.start([mine], { schedule: knowing(mine, { e4: TODAY }) }).play("d4");
  assert.deepEqual([drill.events[0].kind, grades(drill)], ["other", ["d4 good practice"]]);
});

Deno.test("what is paused is neither due nor new in the agenda", () => {
  const known = knowing(MINE, {
    "e4 c5 c3": TODAY,
    "e4 e5 Nf3": TODAY,
    "e4 c5 c3 d5 exd5": undefined,
  });
  const count = (pauses) => {
    const { due, fresh } = makeAgenda([MINE], { ...known, pauses }, 20);
    return [due, fresh];
  };
  assert.deepEqual([count([]), count(paused(chapterToTarget(MINE, 2)))], [[2, 1], [1, 0]]);
});

Deno.test("a paused chapter is found again after an edit, and no other takes its place", () => {
  const log = paused(chapterToTarget(MINE, 2));
  const find = (mine, pauses = log) => listPauses(mine, pauses).map(({ key }) => key);
  const renamed = SICILIAN.replace("Sicilian", "Alapin");
  assert.deepEqual(find(chapters(renamed, FRENCH, OPEN)), [1]);
  assert.deepEqual(find(chapters(OPEN, FRENCH, "Sicilian 1. e4 c5 2. Nf3 d6 3. d4")), [3]);
  assert.deepEqual(find({ ...MINE, name: "moved" }), [2]);
  assert.deepEqual(find(chapters(OPEN, FRENCH.replace("French", "Sicilian"))), []);
  assert.deepEqual(find({ ...chapters(renamed), name: "another" }), []);
  assert.deepEqual(
    find(chapters("All 1. e4 c5 (1... e6 2. d4 d5 3. e5) (1... e5 2. Nf3) 2. c3 d5 3. exd5")),
    [],
  );
  const untitled = (...texts) => chapters(...texts.map((text) => text.replace(/^\w+/, "?")));
  const second = paused(chapterToTarget(untitled(OPEN, SICILIAN, FRENCH), 2));
  assert.deepEqual(find(untitled(FRENCH, OPEN, SICILIAN), second), [3]);
  assert.deepEqual(find(untitled(OPEN, FRENCH), second), []);
  const twins = chapters(OPEN, OPEN, "Open 1. e4 e5 2. Nf3");
  for (const number of [1, 2, 3]) {
    assert.deepEqual(find(twins, paused(chapterToTarget(twins, number))), [number]);
  }
});

Deno.test("two computers agree after an exchange, and the later change wins", async () => {
  using folder = workspace();
  using home = await DrillProgress.open(folder.path("home.sqlite"));
  using laptop = await DrillProgress.open(folder.path("laptop.sqlite"));
  const on = (day) => new Date(2026, 2, day);
  const edited = chapters(`${SICILIAN.replace("Sicilian", "Alapin")} Qxd5 4. d4`, OPEN, FRENCH);
  home.setPaused(chapterToTarget(MINE, 2), true, on(1));
  home.setPaused(move("e4"), true, on(2));
  const old = home.export();
  laptop.setPaused(chapterToTarget(edited, 1), false, on(3));
  laptop.setPaused(line("e4 e6"), true, on(4));
  assert.deepEqual(await laptop.import(old), { cards: 0, answers: 0, pauses: 2 });
  // The clock has been put back.
  laptop.setPaused(move("e4"), false, on(1));
  await home.import(laptop.export());
  assert.deepEqual(await home.import(old), { cards: 0, answers: 0, pauses: 0 });
  assert.equal(home.export(), laptop.export());
  assert.deepEqual(listPauses(MINE, home.schedule().pauses).map(({ name }) => name), ["1. e4 e6"]);
  for (
    const [text, message] of [
      [old.replace('"sample":["', '"sample":[1,"'), /pause 1: it has a bad "sample"/],
      [old.replace('["e4"]', '["e5"]'), /pause 2: e5 is illegal/],
      [old.replace('"move"', '"book"'), /pause 2: it has a bad "kind"/],
    ]
  ) await assert.rejects(home.import(text), { message });
});

Deno.test("a line has the comments of its own chapter alone", () => {
  const drill = Drill.start([MINE], { schedule: knowing(MINE, { "e4 c5 c3": TODAY }) });
  assert.equal(drill.chapter.title, "Sicilian");
  assert.deepEqual(drill.events.flatMap(({ comments }) => comments), ["Wait."]);
  assert.deepEqual(Drill.start([{ ...MINE, chapter: 2 }]).events[1].move.comments, ["Wait."]);
  const hinted = Drill.start([MINE], { schedule: knowing(MINE, { e4: TODAY }) }).hint();
  assert.deepEqual(hinted.events[0].hint.comments, ["Open it."]);
});

function bookOf(weights) {
  const known = new Map(
    Object.entries(weights).map(([moves, all]) => [parsePgn(moves).position.key, all]),
  );
  return {
    moves: (position) =>
      Object.entries(known.get(position.key) ?? {})
        .map(([san, weight]) => ({ move: position.parseMove(san), weight })),
  };
}

function teach(mine, options) {
  const shown = [];
  const note = (drill) => shown.push(...drill.answers.filter(({ grade }) => grade === "shown"));
  playOut(Drill.start([mine], options), asked, note);
  return shown.map(({ card }) => card.moves.at(-1)).join(" ");
}

Deno.test("new moves come in the order of how often they are met, whatever the seed", () => {
  const book = bookOf({
    "e4": { c5: 50, e5: 30, e6: 20 },
    "e4 c5 c3": { Nf6: 7, d5: 3 },
    "e4 e5 Nf3": { Nc6: 9, d6: 1 },
    "e4 e6 d4": { d5: 1, b6: 1 },
  });
  for (const seed of [0, 1, 2]) {
    assert.equal(teach(MINE, { book, seed }), "e4 c3 Nf3 Bb5 d4 exd5 e5");
  }
  assert.equal(teach(MINE, { book, newMoves: 3 }), "e4 c3 Nf3");
});

Deno.test("transpositions add up, and the moves on the way are taught first", () => {
  const mine = course("1. d4 d5 (1... Nf6 2. c4 e6 3. Nc3) (1... e6 2. c4 Nf6) 2. Bf4");
  const book = bookOf({ d4: { d5: 40, Nf6: 35, e6: 25 } });
  assert.equal(teach(mine, { book }), "d4 c4 Nc3 Bf4 c4");
});

Deno.test("a revised drill keeps its tally, its question and its miss, and follows an edit", () => {
  const due = knowing(MINE, { "e4 c5 c3": TODAY, "e4 c5 c3 d5 exd5": TODAY });
  const missed = Drill.start([MINE], { schedule: due }).play("c3").play("e5");
  const same = missed.revise([chapters(FRENCH, SICILIAN, OPEN)]);
  assert.deepEqual([lineOf(same), same.tally, same.remaining], ["e4 c5 c3 d5", missed.tally, 1]);
  assert.deepEqual(grades(same.play("exd5")), ["exd5 hard practice"]);
  const mended = missed.revise([chapters(OPEN, SICILIAN.replace("exd5", "e5"))]);
  assert.deepEqual([asked(mended), mended.events.at(-1).kind, mended.remaining], ["e5", "new", 1]);
});

Deno.test("whatever is paused and resumed on the way, a drill ends and asks only open cards", () => {
  const mine = chapters(
    OPEN,
    SICILIAN,
    FRENCH,
    "Cycle 1. Nf3 Nf6 2. Ng1 Ng8 3. e4 e6 4. d4 c5 5. d5",
  );
  const targets = [
    ...listChapters(mine).map(({ number }) => chapterToTarget(mine, number)),
    ...["e4", "e4 c5", "e4 e6 d4", "Nf3 Nf6"].map((moves) => line(moves, mine)),
    ...["e4", "e4 e6 d4", "Nf3 Nf6 Ng1"].map((moves) => move(moves, mine)),
  ];
  for (let seed = 0; seed < 60; seed++) {
    const chance = new Rng(seed);
    const mode = chance.pick(["due", "lines", "cram"]);
    const pauses = [];
    let drill = Drill.start([mine], { mode, seed, schedule: schedule([]) });
    for (let step = 0; drill.status !== "finished"; step++) {
      assert(step < 300, `the seed ${seed} never ends`);
      if (step < 30 && chance.next() < 0.25) {
        pauses.push({ ...chance.pick(targets), at: step, isPaused: chance.next() < 0.6 });
        drill = drill.revise([mine], { schedule: schedule([...pauses]) });
      } else if (drill.status === "paused") drill = drill.next();
      else {
        drill = drill.play(asked(drill));
        assert(listOpenCards([mine], pauses).has(drill.answers[0].card.id), `the seed ${seed}`);
      }
    }
  }
});
