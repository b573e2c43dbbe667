import assert from "node:assert/strict";
import { divide, perft, Position } from "../../mod.ts";
import { assertRefused } from "../support/assertions.ts";
import { randomSteps } from "../support/random_play.ts";

// The well-known counts of the Chess Programming Wiki's "Perft Results".
const COUNTS = {
  "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -": [1, 20, 400, 8902, 197281, 4865609],
  "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -": [1, 48, 2039, 97862, 4085603],
  "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -": [1, 14, 191, 2812, 43238, 674624, 11030083],
  "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -": [1, 6, 264, 9467, 422333],
  "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -": [1, 44, 1486, 62379, 2103487],
  "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - -": [1, 46, 2079, 89890],
};

Deno.test("perft gives the published counts", () => {
  for (const [fen, counts] of Object.entries(COUNTS)) {
    assert.deepEqual(counts.map((_, depth) => perft(Position.fromFen(fen), depth)), counts, fen);
  }
});

Deno.test("counting by sets agrees with listing the moves and playing each", () => {
  const crowded = [
    "kn3qqq/pp4b1/R6r/2B1Q3/3q1b2/r6R/1B4PP/QQQ3NK w - - 0 1",
    "k2r3b/b7/8/2BRB3/r1QKN2r/2PRP3/8/b2q2b1 w - - 0 1",
  ].map((fen) => Position.fromFen(fen));
  for (const position of [...crowded, ...randomSteps(40, 30).map(({ after }) => after)]) {
    const replies = position.moves().map((move) => position.play(move).moves().length);
    assert.deepEqual(
      [perft(position, 1), perft(position, 2)],
      [replies.length, replies.reduce((sum, count) => sum + count, 0)],
      position.toFen(),
    );
  }
});

Deno.test("divide shares the count out among the first moves", () => {
  const rows = divide(Position.initial(), 3);
  assert.equal(rows.length, 20);
  assert.equal(rows.find(({ move }) => move.to === "e4")?.nodes, 600);
  assert.equal(rows.reduce((sum, { nodes }) => sum + nodes, 0), 8902);
});

Deno.test("a depth that makes no sense is refused", () => {
  for (const depth of [-1, 1.5, NaN, 1e6]) {
    assertRefused(() => perft(Position.initial(), depth), "invalid-argument");
  }
  assertRefused(() => divide(Position.initial(), 0), "invalid-argument");
});
