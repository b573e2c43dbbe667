// What the engine and reviews make of a tablebase.

import assert from "node:assert/strict";
import { Engine } from "../../lib/engine/mod.ts";
import { annotateGame, reviewGame } from "../../lib/review/mod.ts";
import { probeMoves, probeResult } from "../../lib/tablebase/mod.ts";
import { Game, makePgn, parsePgn, Position } from "../../mod.ts";
import { fakeTablebase, listedTablebase } from "./made_up.ts";

const rookAt = (halfmoves) => Position.fromFen(`8/8/8/4k3/8/8/8/R3K3 w - - ${halfmoves} 70`);
const forWhite = (position, dtz) => position.turn === "white" ? dtz : -dtz;
/** White wins in so many plies, after these moves from the rook's position, and else in 60. */
function rookTable(dtzs) {
  const byKey = new Map(Object.entries(dtzs).map(([san, dtz]) => [rookAt(0).play(san).key, dtz]));
  return fakeTablebase(3, (at) => forWhite(at, byKey.get(at.key) ?? 60) + 0);
}

Deno.test("a win that the fifty moves would cut short is cursed", () => {
  const tablebase = rookTable({});
  assert.deepEqual(probeResult(tablebase, rookAt(39)), { wdl: 2, dtz: 60 });
  assert.deepEqual(probeResult(tablebase, rookAt(41)), { wdl: 1, dtz: 60 });
  const blind = { ...tablebase, probeDtz: () => undefined };
  assert.deepEqual(probeResult(blind, rookAt(0)), { wdl: 2 });
  assert.deepEqual(probeResult(blind, rookAt(1)), { wdl: 2, isUnsure: true });
  assert.deepEqual(probeResult(blind, rookAt(100)), { wdl: 1 });
});

Deno.test("on the edge of the fifty moves, play decides whether a distance was rounded", () => {
  const rounded = fakeTablebase(3, (at) => forWhite(at, at.turn === "white" ? 1 : 2));
  const mateInOne = Position.fromFen("4k3/8/4K3/8/8/8/8/R7 w - - 99 70");
  assert.equal(probeResult(rounded, mateInOne).wdl, 2);
  assert.equal(probeResult(rounded, rookAt(99)).wdl, 1);
  assert.equal(probeResult(rounded, Position.fromFen("7k/8/6K1/8/8/8/8/R7 b - - 98 70")).wdl, -2);
  assert.equal(probeResult(rounded, Position.fromFen("6k1/8/6K1/8/8/8/8/R7 b - - 98 70")).wdl, -1);
});

Deno.test("moves are listed from the shortest win to the shortest loss", () => {
  const tablebase = rookTable({ Ra2: 10, Ra3: 20, Ra4: 120, Ra5: 0, Ra6: -30, Ra7: -5 });
  const rows = probeMoves(tablebase, rookAt(0))
    .map(({ move, result }) => `${move.to} ${result.wdl} ${result.dtz}`);
  assert.deepEqual(rows.slice(0, 2), ["a2 2 11", "a3 2 21"]);
  assert.deepEqual(rows.slice(-4), ["a4 1 121", "a5 0 0", "a6 -2 -31", "a7 -2 -6"]);
  assert.deepEqual(probeMoves(tablebase, Position.initial()), []);
});

Deno.test("the engine takes the tables' way, and scores its lines by them", async () => {
  const engine = new Engine({ tablebase: rookTable({ Rb1: 40, Rc1: 50, Ra5: 0 }) });
  const moves = ["Ra5", "Rc1", "Rb1"];
  const best = await engine.analyse(rookAt(55), { depth: 4 }, { lines: 3, moves });
  assert.deepEqual(
    [best, ...best.alternatives].map(({ moves, score }) => [moves[0].to, score.cp]),
    [["b1", 20_000], ["c1", 0], ["a5", 0]],
  );
});

Deno.test("the engine still finds a mate, and shuns a third repetition", async () => {
  const engine = new Engine({ tablebase: fakeTablebase(3, (at) => forWhite(at, 3)) });
  const near = Position.fromFen("7k/8/5K2/8/8/8/8/R7 w - - 0 1");
  assert.deepEqual((await engine.analyse(near, { depth: 6 })).score, { mate: 2 });
  const game = Game.start(rookAt(0)).graft("Rb1 Ke6 Ra1 Ke5 Rb1 Ke6 Rc1 Ke5".split(" "));
  const repeating = new Engine({ tablebase: rookTable({ Rb1: 2, Rd1: 4 }) });
  assert.equal((await repeating.analyse(game, { depth: 2 })).moves[0].to, "d1");
});

Deno.test("the search sees a win, or no win, behind a capture", async () => {
  const position = Position.fromFen("8/8/4k3/3r4/8/4K3/3R3P/8 w - - 0 1");
  const search = (dtz) => {
    const tablebase = fakeTablebase(4, (at) => dtz && forWhite(at, dtz));
    return new Engine({ tablebase }).analyse(position, { depth: 6 }, { moves: ["Rxd5"] });
  };
  const won = await search(9);
  assert.deepEqual(won.score, { cp: 19_999 });
  assert(won.tablebaseHits > 0);
  assert.deepEqual((await search(0)).score, { cp: 0 });
  assert.deepEqual((await search(109)).score, { cp: 0 });
});

/** The engine has no tables, so that the verdicts are the review's own. */
async function listVerdicts(game, tablebase, useEvals = false) {
  const options = { engine: new Engine(), limits: { nodes: 300 }, tablebase, useEvals };
  const review = await reviewGame(game, options);
  const stored = await reviewGame(parsePgn(makePgn(annotateGame(game, review))), {
    ...options,
    useEvals: true,
  });
  assert.deepEqual(stored.moves, review.moves);
  return review.moves.filter(({ mark }) => mark?.startsWith("?"))
    .map(({ san, mark, reason }) => `${san}${mark} ${reason?.text}`);
}

Deno.test("a review blames just the moves that change the result", async () => {
  const tablebase = listedTablebase(3, {
    "8/8/8/4k3/8/8/8/R3K3 w": 9,
    "8/8/8/4k3/8/8/R7/4K3 b": -8,
    "8/8/4k3/8/8/8/8/1R2K3 w": 9,
    "8/8/4k3/8/8/8/1R6/4K3 b": -90,
  });
  const pgn = `[FEN "${rookAt(0).toFen()}"]\n\n70. Rb1 { [%eval 9] } Ke6 71. Rb2 { [%eval 0] } *`;
  const verdicts = ["Rb1?? throws away the win", "Ke6?? throws away the draw"];
  assert.deepEqual(await listVerdicts(parsePgn(pgn), tablebase), verdicts);
  assert.deepEqual(await listVerdicts(parsePgn(pgn), tablebase, true), verdicts);
});

Deno.test("a review heeds the fifty moves, and a repetition that drew the game", async () => {
  const tablebase = rookTable({ Ra2: 20, Rb1: 70 });
  const slow = (halfmoves) => listVerdicts(Game.start(rookAt(halfmoves)).play("Rb1"), tablebase);
  assert.deepEqual(await slow(20), []);
  assert.deepEqual(await slow(35), ["Rb1?? throws away the win by the fifty-move rule"]);
  assert.deepEqual(await slow(90), []);
  const moves = "70. Rb1 Ke6 71. Ra1 Ke5 72. Rb1 Ke6 73. Ra1 Ke5 1/2-1/2";
  const repeated = parsePgn(`[FEN "${rookAt(0).toFen()}"]\n\n${moves}`);
  assert.deepEqual(await listVerdicts(repeated, tablebase), ["Ra1?? throws away the win"]);
});

Deno.test("a review calls no move outstanding if the tables show another that wins", async () => {
  const start = Position.fromFen("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w - - 0 16");
  const findMark = async (tablebase) => {
    const options = { engine: new Engine(), limits: { nodes: 20_000 }, tablebase };
    return (await reviewGame(Game.start(start).play("Qb8+"), options)).moves[0].mark;
  };
  const isMating = (at) => at.key === start.key || at.key === start.play("Qb8+").key;
  assert.equal(await findMark(fakeTablebase(32, (at) => isMating(at) ? forWhite(at, 2) : 0)), "!!");
  assert.equal(await findMark(fakeTablebase(32, (at) => forWhite(at, 2))), undefined);
});

Deno.test("the engine judges a move that leads out of the tables at hand", async () => {
  const start = Position.fromFen("8/8/8/4k3/8/2r5/8/Q3K3 w - - 0 1");
  const tablebase = fakeTablebase(4, (at) => at.key === start.key ? 1 : undefined);
  const [verdict] = await listVerdicts(Game.start(start).play("Qc1"), tablebase);
  assert.match(verdict, /^Qc1\?\? (?!throws)/);
});
