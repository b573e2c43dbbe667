import assert from "node:assert/strict";
import { Engine } from "../../lib/engine/mod.ts";
import { DIGEST_VERSION, digestReview, digestScores } from "../../lib/insights/digest.ts";
import { findPeerKinds, findPeerPlay } from "../../lib/insights/peers.ts";
import { makeInsightsPage } from "../../lib/insights/report/page.ts";
import { annotateGame, reviewGame } from "../../lib/review/mod.ts";
import { makePgn, parsePgn, SAMPLES } from "../../mod.ts";
import {
  ACCOUNT,
  explain,
  gather,
  insightsOf,
  readGames,
  scoredEnding,
  series,
} from "./support.ts";

const topics = ({ advice }) =>
  advice.filter(({ isFinding }) => isFinding).map(({ topic }) => topic);

Deno.test("a review, its annotated game and its bare scores are counted alike", async () => {
  const game = parsePgn(SAMPLES.opera);
  const review = await reviewGame(game, { engine: new Engine(), limits: { nodes: 500 } });
  const digest = digestReview(game, review);
  const annotated = annotateGame(game, review);
  assert.deepEqual((await readGames(makePgn(annotated)))[0].digest, digest);
  for (const color of ["white", "black"]) {
    const { moves, accuracy, marks } = review.sides[color];
    const { overall } = digest[color];
    assert.deepEqual([overall.moves, overall.mistakes], [moves, marks["?"] + marks["??"]]);
    assert(Math.abs(overall.accuracy - accuracy) < 0.06);
    assert.deepEqual(digestScores(annotated)[color].phases, digest[color].phases);
  }
});

Deno.test("a digest is made as its stored fixture has it", () => {
  const scores = [0, 5, 5, 5, 0, 0, -9, -9, "#-5", "#-4"];
  const clocks = [59, 59, 40, 58, 20, 57, 5, 56, 4, 55];
  const digest = digestScores(parsePgn(scoredEnding(0, scores, { clocks, TimeControl: "60+0" })));
  const stored = Deno.readTextFileSync(
    new URL(`../fixtures/digest-${DIGEST_VERSION}.json`, import.meta.url),
  );
  assert.deepEqual(JSON.parse(JSON.stringify(digest)), JSON.parse(stored));
  assert.deepEqual(digest.white.mistakes.map(({ ply, clock }) => [ply, clock]), [
    [5, "low"],
    [7, "trouble"],
  ]);
  assert.deepEqual([digest.white.lastWon, digest.black.lastWon], [3, 10]);
});

Deno.test("scores count only if every move but the last has one", () => {
  const digest = (pgn) => digestScores(parsePgn(pgn));
  assert.equal(digest("1. e4 e5 {[%eval 0.3]} 2. Ke2 {[%eval -2]} Nf6 {[%eval -2]} *"), undefined);
  const { white, black } = digest(
    "1. f3 {[%eval -0.6]} e5 {[%eval -0.6]} 2. g4 {[%eval #-1]} Qh4#",
  );
  assert.deepEqual([white.overall.mistakes, black.overall.moves, black.lastWon], [1, 2, 4]);
});

Deno.test("figures go by month and phase, beside the peers, and the advice has its evidence", async () => {
  const insights = gather(explain(await readGames(ACCOUNT), "allowed fork"));
  const { overall, months, phases, won, lost, kinds, peers } = insights.reviews;
  assert.deepEqual([overall.moves, overall.mistakes, overall.mistakesPer100], [240, 24, 10]);
  assert.deepEqual(months.map(({ name, isThin }) => [name, isThin]), [
    ["2024-01", true],
    ["2024-02", true],
  ]);
  assert.deepEqual([peers.from, peers.to], [1700, 1899]);
  assert.equal(phases[0].peers.accuracy, findPeerPlay(1800).phases.endgame.accuracy);
  assert.deepEqual([won.games, won.successes, won.places.length, lost.games], [24, 6, 18, 0]);
  assert.deepEqual(kinds.recurring.map(({ motif, count }) => [motif, count]), [["fork", 24]]);
  assert.deepEqual(topics(insights), ["opening", "mistake", "conversion"]);
  assert.match(insights.advice[2].evidence, /You won 6 of 24 games .*: 25%, against 7\d%/);
});

Deno.test("thin samples are no findings", async () => {
  const games = await readGames(scoredEnding(0, [0, 5, 5, 5, 0, 0, -5, -5]).repeat(4));
  const insights = gather(explain(games, "missed pin"));
  assert.deepEqual(topics(insights), []);
  assert(insights.reviews.overall.isThin && insights.reviews.won.isThin);
});

Deno.test("the clock is blamed for mistakes in time trouble, and for many losses on time", async () => {
  const clocks = [50, 50, 40, 40, 35, 35, 5, 30, 4, 30];
  const hurried = scoredEnding(0.5, [0, 0, 0, 0, 0, 0, -2, 0, 0, 0], { clocks, TimeControl: "60" });
  assert.equal(topics(await insightsOf(hurried.repeat(30)))[0], "time-trouble");
  const flagged = (results) =>
    insightsOf(
      series("white", "e4", [40, 0, 20]) +
        series("white", "e4", results, { Termination: "Time forfeit" }),
    );
  assert.deepEqual(topics(await flagged([3, 0, 20])), ["timeouts"]);
  assert.deepEqual(topics(await flagged([20, 0, 20])), []);
});

Deno.test("every rating has peers, and stronger ones make fewer mistakes", () => {
  const rates = [1, 1000, 1400, 1800, 2200, 3300].map((rating) => {
    assert(findPeerKinds(rating).mistakes > 500);
    const { overall: { mistakes, moves } } = findPeerPlay(rating);
    return mistakes / moves;
  });
  assert.deepEqual(rates, rates.toSorted((a, b) => b - a));
  assert.equal(findPeerPlay(undefined), undefined);
});

Deno.test("the page stands alone, has charts, and keeps a name as text", async () => {
  const games = explain(await readGames(ACCOUNT), "allowed fork");
  for (const some of [games, games.map((game) => ({ ...game, rating: undefined })), [games[0]]]) {
    const page = makeInsightsPage({ ...gather(some, false), player: '<img src="x">' }, "Review.");
    assert.match(page, /<svg role="img" aria-label="As White"/);
    assert.equal(page.includes('aria-label="Mistakes in 100 moves"'), some.length > 1);
    assert.doesNotMatch(page, /<img|<script|<link|NaN|undefined|Infinity|\byour?\b/i);
  }
});

Deno.test("a game with only a year is given no day, and is in no month", async () => {
  const dated = (Date) => scoredEnding(1, Array(20).fill(0), { Date });
  const { from, to, reviews } = await insightsOf(
    ["2024.03.??", "2024.01.01", "2023.??.??"].map(dated).join(""),
  );
  assert.deepEqual([from, to], ["2023", "2024-03"]);
  assert.deepEqual(reviews.months.map(({ name }) => name), ["2024-01", "2024-03"]);
});
