import assert from "node:assert/strict";
import { markOf, winPercent } from "../../lib/review/chances.ts";
import { consequence, moveLabel } from "../../lib/review/wording.ts";
import { annotateGame, Engine, makePgn, parsePgn, reviewGame, SAMPLES } from "../../mod.ts";

const review = (game) => reviewGame(game, { engine: new Engine(), limits: { depth: 3 } });

/** An engine that gives each ply a set score for White, and always prefers to move the h-pawn. */
function scripted(scores) {
  return {
    reset: () => Promise.resolve(),
    analyse({ ply, position }) {
      const white = position.turn === "white";
      const moves = [position.parseMove(white ? "h3" : "h6")];
      return Promise.resolve({
        score: { cp: white ? scores[ply] : -scores[ply] },
        moves,
        depth: 1,
        nodes: 1,
      });
    },
  };
}

Deno.test("winning chances are Lichess's", () => {
  const percents = [{ cp: 100 }, { cp: 300 }, { cp: 1000 }, { mate: 4 }, { cp: -100 }].map(
    winPercent,
  );
  assert.deepEqual(percents.map((percent) => percent.toFixed(2)), [
    "59.10",
    "75.11",
    "97.54",
    "97.54",
    "40.90",
  ]);
});

Deno.test("losses of 5, 10 and 15 points earn the three marks", () => {
  const marks = [54, 55, 110, 111, 168, 169].map((cp) => markOf({ cp: 0 }, { cp: -cp }));
  assert.deepEqual(marks, [undefined, "?!", "?!", "?", "?", "??"]);
});

Deno.test("allowing or losing a mate is judged by how much else there was", () => {
  assert.deepEqual([-700, -701, -999, -1000].map((cp) => markOf({ cp }, { mate: -3 })), [
    "??",
    "?",
    "?",
    "?!",
  ]);
  assert.deepEqual([700, 701, 999, 1000].map((cp) => markOf({ mate: 3 }, { cp })), [
    "??",
    "?",
    "?",
    "?!",
  ]);
  assert.equal(markOf({ mate: 2 }, { mate: -2 }), "??");
  assert.equal(markOf({ mate: 2 }, { mate: 9 }), undefined);
  assert.equal(markOf({ mate: -9 }, { mate: -1 }), undefined);
});

Deno.test("Fool's Mate turns on g4, and the mating move is not marked", async () => {
  const { moves, turningPoint } = await review(parsePgn(SAMPLES["fools-mate"]));
  assert.equal(
    `${moveLabel(turningPoint)} ${consequence(turningPoint)}`,
    "2. g4?? allows mate in 1",
  );
  assert.deepEqual([moves[3].after, moves[3].mark, moves[3].loss], [{ mate: 0 }, undefined, 0]);
});

Deno.test("the engine's own choice is never marked", async () => {
  const { moves } = await reviewGame(parsePgn("1. h3"), { engine: scripted([0, -900]) });
  assert.equal(moves[0].mark, undefined);
});

Deno.test("the turning point is the slip that the loser never came back from", async () => {
  const scores = [0, -900, 0, -250, -250, -400, -400, -2000];
  const { moves, turningPoint } = await reviewGame(parsePgn("a3 a6 b3 b6 c3 c6 d3 0-1"), {
    engine: scripted(scores),
  });
  assert.deepEqual(moves.map(({ mark }) => mark), [
    "??",
    "??",
    "??",
    undefined,
    "?!",
    undefined,
    "??",
  ]);
  assert.equal(turningPoint.san, "b3");
});

Deno.test("annotating adds scores, marks and lines, and keeps what the user wrote", async () => {
  const game = parsePgn("1. f3! {Mine} e5 (1... d5 2. e4) 2. g4 {[%clk 0:01:00]} Qh4#");
  const annotated = annotateGame(game, await review(game));
  const [f3, e5, g4, mate] = annotated.mainline();
  assert.deepEqual([f3.glyphs, f3.comments.at(-1), f3.children[1]], [
    [1],
    "Mine",
    game.mainline()[0].children[1],
  ]);
  assert.deepEqual([g4.glyphs, g4.comments.slice(0, 2)], [[4], ["[%eval #-1]", "[%clk 0:01:00]"]]);
  assert.match(g4.comments[2], new RegExp(`^Blunder. ${e5.children[1].san} was best.`));
  assert.deepEqual(mate.comments, []);

  const again = parsePgn(makePgn(annotated));
  assert.equal(makePgn(annotateGame(again, await review(again))), makePgn(annotated));
});

Deno.test("set-up positions, null moves and empty games are reviewed", async () => {
  const game = parsePgn('[FEN "6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 30"]\n30... -- 31. Ra8#');
  assert.equal(moveLabel((await review(game)).moves[0]).slice(0, 9), "30... --?");
  assert.deepEqual(await review(parsePgn('[Event "?"]\n*')), { moves: [] });
});

Deno.test("a review stops when it is aborted", async () => {
  const controller = new AbortController();
  const options = { engine: new Engine(), limits: { depth: 1 }, signal: controller.signal };
  const onProgress = (done) => done === 1 ? controller.abort() : assert.fail("it went on");
  await assert.rejects(reviewGame(parsePgn(SAMPLES.opera), { ...options, onProgress }), {
    name: "AbortError",
  });
});

Deno.test("every sample game ends in mate, with the result that it records", () => {
  assert.equal(Object.keys(SAMPLES).length, 4);
  for (const pgn of Object.values(SAMPLES)) assert.equal(parsePgn(pgn).outcome.reason, "checkmate");
});
