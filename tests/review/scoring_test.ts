import assert from "node:assert/strict";
import { scoreForMover } from "../../lib/core/score.ts";
import { listMainlineSteps, readMoveClocks } from "../../lib/review/assemble.ts";
import { classifyPhases } from "../../lib/review/phases.ts";
import {
  isBetter,
  lossToAccuracy,
  markSlip,
  measurePerformance,
  rateMoves,
  winPercent,
} from "../../lib/review/scoring.ts";
import { parsePgn, Position } from "../../mod.ts";

Deno.test("winning chances are Lichess's", () => {
  const scores = [{ cp: 100 }, { cp: 300 }, { cp: 1000 }, { mate: 4 }, { cp: -100 }];
  const percents = scores.map((score) => winPercent(score).toFixed(2));
  assert.deepEqual(percents, ["59.10", "75.11", "97.54", "97.54", "40.90"]);
});

Deno.test("losses of 5, 10 and 15 points earn the three marks", () => {
  const marks = [54, 55, 110, 111, 168, 169].map((cp) => markSlip({ cp: 0 }, { cp: -cp }));
  assert.deepEqual(marks, [undefined, "?!", "?!", "?", "?", "??"]);
});

Deno.test("allowing or losing a mate is judged by how much else there was", () => {
  const margins = [700, 701, 999, 1000];
  assert.deepEqual(margins.map((cp) => markSlip({ cp: -cp }, { mate: -3 })), [
    "??",
    "?",
    "?",
    "?!",
  ]);
  assert.deepEqual(margins.map((cp) => markSlip({ mate: 3 }, { cp })), ["??", "?", "?", "?!"]);
  assert.equal(markSlip({ mate: 2 }, { mate: -2 }), "??");
  assert.equal(markSlip({ mate: 2 }, { mate: 9 }), undefined);
  assert.equal(markSlip({ mate: -9 }, { mate: -1 }), undefined);
});

Deno.test("scores are ordered, and a mate is a move longer for the side that prepares it", () => {
  const rising = [{ mate: -1 }, { mate: -9 }, { cp: -9000 }, { cp: 9000 }, { mate: 9 }, {
    mate: 1,
  }];
  rising.forEach((a, i) => rising.forEach((b, j) => assert.equal(isBetter(a, b), i > j)));
  const replies = [{ mate: 0 }, { mate: -2 }, { mate: 2 }, { cp: 30 }];
  assert.deepEqual(replies.map(scoreForMover), [{ mate: 1 }, { mate: 3 }, { mate: -2 }, {
    cp: -30,
  }]);
});

Deno.test("a move's accuracy is Lichess's", () => {
  const accuracies = [-3, 0, 5, 10, 95].map((loss) => lossToAccuracy(loss).toFixed(2));
  assert.deepEqual(accuracies, ["100.00", "100.00", "80.82", "64.58", "0.00"]);
});

const alternating = (plies) => Array.from({ length: plies }, (_, i) => i % 2 ? "black" : "white");

Deno.test("a side's accuracy averages a weighted and a harmonic mean", () => {
  // White loses 25.11 points with one of two moves: 32.40 with the weight 12, and 100 with 0.5.
  const [first, , second] = rateMoves([0, 0, 0, -300], alternating(3));
  const { accuracy, averageLoss } = measurePerformance([first, second]);
  const [weighted, harmonic] = [(32.40 * 12 + 100 * 0.5) / 12.5, 2 / (1 / 32.40 + 1 / 100)];
  assert(Math.abs(accuracy - (weighted + harmonic) / 2) < 0.01, `${accuracy}`);
  assert.equal(averageLoss, 150);
});

Deno.test("the window grows with the game, and the first plies share the first one", () => {
  const series = Array.from({ length: 41 }, (_, ply) => ply === 3 ? 100 : 0);
  const swinging = rateMoves(series, alternating(40)).map(({ weight }) => weight > 0.5);
  assert.deepEqual([swinging.indexOf(false), swinging.lastIndexOf(true)], [6, 5]);
});

Deno.test("phases follow the pieces, the home ranks and the mixing, and never go back", () => {
  const phase = (placement) => classifyPhases([Position.fromFen(`${placement} w - - 0 1`)])[0];
  assert.equal(phase("rnb1kb1r/pppppppp/8/8/8/8/PPPPPPPP/RNBQKB1R"), "opening");
  assert.equal(phase("rnb1kb1r/pppppppp/8/8/8/8/PPPPPPPP/RNB1KB1R"), "middlegame");
  assert.equal(phase("rnbqkbnr/pppppppp/8/8/8/2NPBN2/PPPQBPPP/R3K2R"), "middlegame");
  assert.equal(phase("rnbqkbnr/8/p1p1p1p1/P1P1P1P1/1p1p1p1p/1P1P1P1P/8/RNBQKBNR"), "middlegame");
  assert.equal(phase("r1b1k2r/pppppppp/8/8/8/8/PPPPPPPP/R1B1K2R"), "endgame");

  const home = parsePgn("Nf3 e6 Nc3 e5 e3 a6 Be2 a5 d3 h6 Bd2 h5 Qb1 b6 O-O b5 Nd1 c6 Ne1 c5");
  const phases = classifyPhases(listMainlineSteps(home).map(({ position }) => position));
  assert.deepEqual(new Set(phases), new Set(["opening"]));
  const back = parsePgn(
    "Nf3 e6 Nc3 e5 e3 a6 Be2 a5 d3 h6 Bd2 h5 Qc1 b6 Kf1 b5 Kg1 c6 Qe1 c5 Qd1 d6 e4 d5 Be3 g6 Qd2 g5 Qd1 f6 Nb1",
  );
  assert.equal(
    classifyPhases(listMainlineSteps(back).map(({ position }) => position)).at(-1),
    "middlegame",
  );
});

Deno.test("time trouble is the last tenth of the clock, and never five minutes", () => {
  const short = (control, ...clocks) => {
    const moves = clocks.map((clock, index) => `${["e4", "e5", "d4"][index]} {[%clk ${clock}]}`);
    const game = parsePgn(`[TimeControl "${control}"]\n${moves.join(" ")}`);
    return readMoveClocks(game).map(({ timeTrouble }) => timeTrouble ?? false);
  };
  assert.deepEqual(short("180+2", "0:00:18", "0:00:17"), [false, true]);
  assert.deepEqual(short("5400+30", "0:05:00", "0:04:59"), [false, true]);
  assert.deepEqual(short("?", "0:10:00", "0:01:00", "0:00:59"), [false, false, true]);
});
