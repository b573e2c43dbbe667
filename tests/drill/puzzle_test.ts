import assert from "node:assert/strict";
import { findLessons } from "../../lib/drill/find_lessons.ts";
import { makeStudyChapter, makeWorksheet } from "../../lib/drill/homework.ts";
import { lessonsOf, lessonsToCourses } from "../../lib/drill/mistakes.ts";
import { chapterToPuzzle } from "../../lib/drill/puzzle.ts";
import { Drill, Repertoire } from "../../lib/repertoire/mod.ts";
import { parsePgn } from "../../mod.ts";
import { madeUp } from "../support/made_up_review.ts";
import { FORK, rating } from "./puzzles.ts";
import { grades, kinds } from "./support.ts";

const LIMITS = { nodes: 100 };
const start = (pgn = FORK, options = {}) => Drill.start(lessonsToCourses([pgn]), options);
const judge = (drill, move, rate) => drill.judge(move, { engine: rating(rate), limits: LIMITS });

Deno.test("a new card is asked, goes on while the line is forced, and then gives the reason", () => {
  const asked = start();
  assert.deepEqual(kinds(asked), ["line", "move", "puzzle"]);
  const begun = asked.play("Nc7+");
  assert.deepEqual([kinds(begun), grades(begun), begun.game.node.san], [
    ["move", "move"],
    [],
    "Kd7",
  ]);
  const solved = begun.play("Nxa8");
  assert.deepEqual([grades(solved), solved.status, solved.remaining], [["Nc7+ good"], "paused", 0]);
  assert.equal(solved.events.at(-1).reason, "In the game, 2. Kf2?? misses a fork.");
});

Deno.test("a miss anywhere in the line is one lapse, and the card comes again", () => {
  const missed = start().play("Nc7+").play("Kf2");
  assert.deepEqual([kinds(missed), grades(missed)], [["refuted"], ["Nc7+ again"]]);
  const shown = missed.play("Kd2");
  assert.deepEqual([shown.events[1].hint.move.san, grades(shown)], ["Nxa8", [
    "Nc7+ again practice",
  ]]);
  assert.deepEqual(kinds(shown.play("Nxa8").next()), ["line", "move", "puzzle"]);
  assert.deepEqual(grades(start().hint().play("Nc7+").play("Nxa8")), ["Nc7+ hard"]);
  assert.deepEqual(grades(start().hint().hint()), ["Nc7+ again"]);
});

Deno.test("new cards keep to the daily cap", () => {
  const other = FORK.replace("4K3", "5K2");
  const drill = Drill.start(lessonsToCourses([FORK, other]), { newMoves: 1 });
  assert.equal(drill.play("Nc7+").play("Nxa8").next().status, "finished");
});

Deno.test("a move is refused only when the longer search finds it clearly worse", async () => {
  const verdict = async (rate) => grades(await judge(start(), "Nd6+", rate))[0];
  assert.equal(await verdict(([san]) => san === "Nd6+" ? -30 : 0), "Nc7+ good");
  assert.equal(await verdict(([san]) => san === "Nd6+" ? -60 : 0), "Nc7+ good");
  assert.equal(
    await verdict(([san], nodes) => san === "Nd6+" && nodes === 100 ? -500 : 0),
    "Nc7+ good",
  );
  assert.equal(await verdict(([san]) => san === "Nd6+" ? -120 : 0), "Nc7+ again");
  const { events } = await judge(start(), "Nd6+", () => 0);
  assert.equal(events.at(-1).solution, "2. Nc7+ Kd7 3. Nxa8");
});

Deno.test("a card of version 1 accepts a move that is as good, even the game's own", async () => {
  const { cards } = JSON.parse(
    Deno.readTextFileSync(new URL("../fixtures/progress-1.json", import.meta.url)),
  );
  const drill = start(cards.find(({ lesson }) => lesson).lesson);
  assert.deepEqual(grades(await judge(drill, "g6", () => 0)), ["Qe7 good"]);
  assert.match((await judge(drill, "Nf6", () => 0)).events.at(-1).reason, /a closer look/);
  assert.deepEqual(grades(await judge(drill, "Nf6", ([san]) => san === "Nf6" ? 900 : 0)), [
    "Qe7 again",
  ]);
});

Deno.test("any mate is right without a search, and an edited line is cut where it is illegal", () => {
  const mates = '[FEN "6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1"] 1. Ra8# (1. Kh1) *';
  assert.deepEqual(grades(start(mates).play("Rb8#")), ["Ra8# good"]);
  assert.deepEqual(start(FORK.replace("Nxa8]", "Nxa8 Kc6 Qh8]")).puzzle.solution, [
    "Nc7+",
    "Kd7",
    "Nxa8",
  ]);
});

const slip = (cp, better, more = {}) => ({ after: { cp }, mark: "??", better: [better], ...more });

async function findSolutions(verdicts, rate) {
  const { game, review } = madeUp("1. a3 a6 2. b3 b6 3. c3", { verdicts });
  const lessons = await findLessons(game, review, { engine: rating(rate), limits: LIMITS });
  return lessons.map(({ pgn }) => chapterToPuzzle(parsePgn(pgn)).solution.join(" "));
}

/** Only these moves are good for White, each in any position. */
const only = (...sans) => (line) => sans.includes(line.at(-1)) ? 0 : -300;

Deno.test("no card has many good moves, a near miss, a lost position, or an answer that does not hold", async () => {
  const verdicts = { 1: slip(-300, "e4") };
  assert.equal((await findSolutions(verdicts, only("e4", "d4"))).length, 1);
  assert.deepEqual(await findSolutions(verdicts, only("e4", "d4", "c4")), []);
  const withNearMiss = (san) => (line) => line.at(-1) === san ? -120 : only("e4")(line);
  assert.deepEqual(await findSolutions(verdicts, withNearMiss("d4")), []);
  assert.deepEqual(await findSolutions(verdicts, withNearMiss("a3")), ["e4"]);
  const borderline = (line) => line.at(-1) === "d4" ? -65 : only("e4")(line);
  assert.deepEqual(await findSolutions(verdicts, borderline), []);
  const behindPlayed = (line) => ({ e4: 0, d4: -10, a3: -100, c4: -110 })[line.at(-1)] ?? -300;
  assert.deepEqual(await findSolutions(verdicts, behindPlayed), []);
  assert.deepEqual(await findSolutions(verdicts, only("d4")), []);
  assert.deepEqual(await findSolutions(verdicts, only("e4", "a3")), []);
  assert.deepEqual(await findSolutions(verdicts, (line) => 2 * only("e4")(line) - 600), []);
});

Deno.test("a proved tactic needs a smaller gap, and gets a second look to show it", async () => {
  const reason = { kind: "missed", motifs: ["fork"], text: "", claim: { pawns: 3 } };
  const count = async (more, rateRunnerUp) => {
    const rate = (line, nodes) => line.at(-1) === "d4" ? rateRunnerUp(nodes) : only("e4")(line);
    return (await findSolutions({ 1: slip(-300, "e4", more) }, rate)).length;
  };
  const fading = (nodes) => nodes > LIMITS.nodes ? -300 : -120;
  assert.deepEqual([await count({}, () => -190), await count({ reason }, () => -190)], [0, 1]);
  assert.deepEqual([await count({}, fading), await count({ reason }, fading)], [0, 1]);
  assert.equal(await count({ reason }, () => -120), 0);
});

Deno.test("a plain blunder is refused without a second look at the answer", async () => {
  const long = [];
  await judge(start(), "Nd6+", ([san], nodes) => {
    if (nodes > LIMITS.nodes) long.push(san);
    return san === "Nd6+" ? -500 : 0;
  });
  assert.deepEqual([...new Set(long)], ["Nd6+"]);
});

Deno.test("a card's line ends where there is a choice, or nothing is forced", async () => {
  const solve = async (...good) => (await findSolutions({ 1: slip(-300, "e4") }, only(...good)))[0];
  assert.match(await solve("e4", "Bxa6"), /^e4 \S+ Bxa6$/);
  assert.equal(await solve("e4", "Bxa6", "Qh5"), "e4");
  assert.equal(await solve("e4", "Qh5"), "e4");
});

Deno.test("a game has one card for a move that was passed by twice, or a threat ignored twice", async () => {
  const allowed = { reason: { kind: "allowed", motifs: ["fork"], text: "" }, refutation: ["e5"] };
  const twice = { 1: slip(-200, "e4"), 2: { after: { cp: 0 } }, 3: slip(-200, "e4") };
  assert.deepEqual(await findSolutions(twice, only("e4")), ["e4"]);
  const ignored = { ...twice, 1: slip(-200, "e4", allowed), 3: slip(-200, "d4", allowed) };
  const count = (verdicts) => {
    const { game, review } = madeUp("1. a3 a6 2. b3", { verdicts });
    return lessonsOf(game, review).length;
  };
  assert.deepEqual([twice, ignored, { ...twice, 3: slip(-200, "d4") }].map(count), [1, 1, 2]);
});

const exercise = (pgn) => ({ number: 7, ...chapterToPuzzle(parsePgn(pgn)) });

Deno.test("a study's chapter begins at the question, and its side line is the wrong answer", () => {
  const chapter = parsePgn(makeStudyChapter(exercise(FORK)));
  const { ChapterMode, Orientation, ChapterName } = chapter.tags;
  assert.deepEqual([ChapterMode, Orientation, ChapterName], [
    "gamebook",
    "white",
    "Card 7: White to move",
  ]);
  assert.deepEqual(chapter.mainline().map(({ san }) => san), ["Nc7+", "Kd7", "Nxa8"]);
  assert.match(chapter.node.comments[0], /misses a fork/);
  assert.equal(Repertoire.fromGames([chapter], { color: "white" }).roots[0].avoided[0].san, "Kf2");
});

Deno.test("a worksheet keeps its answers apart, and names stay text", () => {
  const html = makeWorksheet([exercise(FORK.replace("Ann", "<img src=x>"))]);
  const [questions, answers] = html.split('<section class="answers">');
  assert.match(questions, /<b>7\.<\/b> White to move/);
  assert.doesNotMatch(questions, /Nc7|fork/);
  assert.match(answers, /Nc7\+ Kd7.*misses a fork.*&#60;img/s);
  assert.doesNotMatch(html, /<img|<script/);
});
