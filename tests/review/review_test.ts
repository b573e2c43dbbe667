import assert from "node:assert/strict";
import { Engine } from "../../lib/engine/mod.ts";
import { Openings } from "../../lib/openings/mod.ts";
import { reviewGame } from "../../lib/review/mod.ts";
import { describeMoveBriefly } from "../../lib/review/report/game.ts";
import { describeConsequence, moveLabel } from "../../lib/review/report/move.ts";
import { parsePgn, SAMPLES } from "../../mod.ts";
import { scripted } from "./scripted.ts";

const engine = new Engine({ hash: 1 });
const review = (pgn, options) =>
  reviewGame(parsePgn(pgn), { engine, limits: { nodes: 3000 }, ...options });
const byScript = (pgn, scores) => review(pgn, { engine: scripted(scores) });
const labels = (moves) => moves.map(moveLabel);

Deno.test("Fool's Mate turns on g4, and the mating move is not marked", async () => {
  const { moves, turningPoint: g4 } = await review(SAMPLES["fools-mate"]);
  assert.equal(`${moveLabel(g4)} ${describeConsequence(g4)}`, "2. g4?? allows mate in 1");
  assert.deepEqual([g4.refutation, g4.reason.motifs], [["Qh4#"], ["mate"]]);
  const { after, mark, loss, chances } = moves[3];
  assert.deepEqual([after, mark, loss, chances], [{ mate: 0 }, undefined, 0, 0]);
});

Deno.test("each move starts from the score that the last one left, and the first from +15", async () => {
  const { moves } = await byScript("a3 a6 b3", [80, -200, 0, 0]);
  assert.deepEqual(moves.map(({ before }) => before.cp), [15, -200, 0]);
  assert.deepEqual(moves.map(({ shift }) => shift), [-19, 17.62, 0]);
  assert.deepEqual(moves.map(({ loss }) => loss), [19, 17.62, 0]);
});

Deno.test("neither the engine's own choice nor a forced move is marked", async () => {
  assert.equal((await byScript("1. h3", [0, -900])).moves[0].mark, undefined);
  const forced = "e4 {[%eval 0.2]} f6 {[%eval 0.2]} Qh5+ {[%eval 0.2]} g6 {[%eval 9]}";
  assert.equal((await review(forced, { useEvals: true })).moves[3].mark, undefined);
});

Deno.test("a move that the engine underrates puts the blame on the one that allowed it", async () => {
  const { moves } = await byScript("a3 a6 b3", [0, 0, 0, 500]);
  assert.deepEqual(labels(moves), ["1. a3", "1... a6??", "2. b3"]);
  assert.equal(moves[1].refutation[0], "b3");
});

Deno.test("the deciding slip is the one that the loser never came back from", async () => {
  const scores = [0, -900, 0, -250, -250, -400, -400, -2000];
  const { moves, turningPoint, turningPoints } = await byScript("a3 a6 b3 b6 c3 c6 d3 0-1", scores);
  const marked = moves.filter(({ mark }) => mark);
  assert.deepEqual(labels(marked), ["1. a3??", "1... a6??", "2. b3??", "3. c3?!", "4. d3??"]);
  assert.equal(turningPoint.san, "b3");
  // 4. d3 was played in a lost position.
  assert.deepEqual(labels(turningPoints), ["2. b3??", "1. a3??", "1... a6??"]);
});

Deno.test("a draw is decided by a win thrown away, and a loss on time by no move", async () => {
  const scores = [0, 0, 500, 0];
  assert.equal((await byScript("a3 a6 b3 1/2-1/2", scores)).turningPoint.san, "b3");
  const onTime = await byScript("a3 a6 b3 0-1", scores);
  assert.deepEqual([onTime.turningPoint, onTime.turningPoints.length], [undefined, 2]);
});

Deno.test("a draw is decided by the last win that was thrown away, not by one handed over", async () => {
  const { turningPoint } = await byScript("a3 a6 b3 1/2-1/2", [0, -900, 600, 0]);
  assert.equal(turningPoint.san, "b3");
});

Deno.test("an unfinished game is decided only once it is lost, and a mate outranks the result", async () => {
  assert.equal((await byScript("a3 a6 b3 *", [0, 0, 0, -200])).turningPoint, undefined);
  assert.equal((await byScript("a3 a6 b3 *", [0, 0, 0, -600])).turningPoint.san, "b3");
  assert.equal((await review("f3 e5 g4 Qh4# 1-0")).turningPoint.san, "g4");
});

Deno.test("a line ends where the game would, and a missed move is named once", async () => {
  const bare = await review('[FEN "8/8/4k3/8/8/8/7Q/K7 w - - 0 1"]\nQe5+');
  assert.deepEqual(bare.moves[0].refutation, ["Kxe5"]);
  const { moves } = await review("e4 e5 Nf3 Qh4 a3");
  assert.equal(describeMoveBriefly(moves[4]), "misses Nxh4, which takes the undefended queen.");
  assert.match(
    describeMoveBriefly(moves[3]),
    /^leaves the queen on h4 hanging\. Better was 2\.\.\. /,
  );
});

Deno.test("letting a won game end in stalemate or repetition is a blunder", async () => {
  const stalemate = await review('[FEN "7k/8/8/6Q1/8/8/8/K7 w - - 0 1"]\nQg6');
  assert.deepEqual([stalemate.moves[0].mark, stalemate.moves[0].after], ["??", { cp: 0 }]);
  const shuffle = "Kb1 Kd7 Ka1 Ke7 ".repeat(2);
  const repeated = await review(`[FEN "8/4k3/8/8/8/8/7Q/K7 w - - 0 1"]\n${shuffle} 1/2-1/2`);
  assert.equal(labels(repeated.turningPoints)[0], "4. Ka1??");
});

Deno.test("a sound sacrifice and a hidden only move are praised, and plain moves are not", async () => {
  const { moves } = await review(SAMPLES.opera, { limits: { nodes: 50_000 } });
  const praised = labels(moves.filter(({ mark }) => mark?.startsWith("!")));
  assert.deepEqual(praised.slice(-2), ["14. Rd1!", "16. Qb8+!!"]);
  assert(praised.length <= 4, `${praised}`);

  const recapture = await review("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6");
  assert.equal(recapture.moves.at(-1).mark, undefined);
  const unsound = await review("e4 e5 Bc4 Nc6 Bxf7+ Kxf7");
  assert.equal(unsound.moves[4].mark, "??");
});

Deno.test("the budget is an average, kept to within a quarter, and suspects get the most", async () => {
  for (const unit of ["nodes", "movetime"]) {
    const spent = new Array(34).fill(0);
    let clock = 0;
    const metered = {
      reset: () => engine.reset(),
      async analyse(step, { nodes, movetime, depth }, options) {
        const analysis = await engine.analyse(step, { nodes: nodes ?? movetime, depth }, options);
        spent[Math.min(step.ply, 33)] += analysis.nodes;
        clock += analysis.nodes;
        return analysis;
      },
    };
    const options = { engine: metered, limits: { [unit]: 5000 }, now: () => clock };
    const { moves } = await review(SAMPLES.opera, options);
    assert(Math.abs(clock / 34 / 5000 - 1) < 0.25, `${clock / 34} ${unit}`);
    const [costliest] = moves.toSorted((a, b) => b.loss - a.loss);
    const [before, after] = spent.slice(costliest.ply - 1);
    assert(before + after > 2 * 5000 && Math.min(...spent.slice(0, 30)) < 2500, `${spent}`);
  }
});

Deno.test("the budget holds for a game of a move or two", async () => {
  for (const pgn of ["a3", "a3 a6", "a3 a6 b3"]) {
    const [level, spent] = [scripted([0]), []];
    const analyse = (step, limits) => (spent.push(limits.nodes), level.analyse(step, limits));
    const { moves } = await review(pgn, { engine: { ...level, analyse } });
    const share = spent.reduce((a, b) => a + b) / (moves.length + 1) / 3000;
    assert(Math.abs(share - 1) < 0.25, `${pgn}: ${share}`);
  }
});

Deno.test("a review repeats exactly, whatever the engine did before", async () => {
  const first = await review(SAMPLES.opera);
  await review(SAMPLES["fools-mate"]);
  assert.deepEqual(await review(SAMPLES.opera), first);
});

Deno.test("a file's own scores decide the marks, and the engine fills the gaps", async () => {
  const pgn = "e4 {[%eval 0.2]} e5 {Nf6 was best. [%eval 2.5]} Qh5 {[%eval 0]} Ke7 Qxe5#";
  const { moves } = await review(pgn, { useEvals: true });
  assert.deepEqual(moves.map(({ mark }) => mark), [undefined, "??", "??", "??", undefined]);
  assert.deepEqual([moves[1].better[0], moves[1].reason], ["Nf6", undefined]);
  assert.deepEqual([moves[3].after, moves[3].reason.text], [{ mate: 1 }, "allows mate in 1"]);
  assert.equal((await review(pgn)).moves[1].mark, undefined);
});

Deno.test("the opening is named, with the move that left theory", async () => {
  const openings = await Openings.load();
  const { opening, leftTheory } = await review("e4 e5 Nf3 Nc6 Bb5 Rb8 O-O", { openings });
  assert.deepEqual([opening.name, leftTheory.san], ["Ruy Lopez", "Rb8"]);
  assert.equal((await review("e4 e5", { openings })).leftTheory, undefined);
  assert.equal((await review("e4 -- d4", { openings })).leftTheory, undefined);
});

Deno.test("set-up positions, Chess960, null moves and empty games are reviewed", async () => {
  const passed = await review('[FEN "6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 30"]\n30... -- 31. Ra8#');
  assert.match(moveLabel(passed.moves[0]), /^30\.\.\. --\?/);
  assert.deepEqual(Object.keys(passed.sides.black.phases), ["endgame"]);
  const castled = await review(
    '[Variant "Chess960"]\n[FEN "1k5r/8/8/8/8/8/8/RK6 w A - 0 1"]\nO-O-O',
  );
  assert.deepEqual([castled.moves[0].san, Object.keys(castled.sides)], ["O-O-O", ["white"]]);
  assert.deepEqual(await review('[Event "?"]\n*'), { moves: [], turningPoints: [], sides: {} });
});

Deno.test("a review stops when it is aborted, and refuses other limits", async () => {
  const controller = new AbortController();
  const onProgress = () =>
    controller.signal.aborted ? assert.fail("it went on") : controller.abort();
  await assert.rejects(review(SAMPLES.opera, { signal: controller.signal, onProgress }), {
    name: "AbortError",
  });
  for (const limits of [{ depth: 3 }, { nodes: 1, movetime: 1 }, { nodes: 0 }, {}]) {
    await assert.rejects(review("e4", { limits }), { code: "invalid-argument" });
  }
});

Deno.test("every sample game ends in mate, with the result that it records", () => {
  assert.equal(Object.keys(SAMPLES).length, 4);
  for (const pgn of Object.values(SAMPLES)) assert.equal(parsePgn(pgn).outcome.reason, "checkmate");
});
