import assert from "node:assert/strict";
import { Position } from "../../mod.ts";
import { assertRefused } from "../support/assertions.ts";

const backRank = (number: number) => Position.chess960(number).toFen().split(/[/ ]/)[7];

Deno.test("the 960 starts differ, with bishops on both shades and the king between its rooks", () => {
  const ranks = Array.from({ length: 960 }, (_, number) => backRank(number));
  assert.equal(new Set(ranks).size, 960);
  for (const rank of ranks) {
    assert.equal([...rank].sort().join(""), "BBKNNQRR");
    assert.match(rank, /R.*K.*R/);
    assert.match(rank, /B(..)*B/);
  }
});

Deno.test("the starts have Scharnagl's numbers", () => {
  assert.deepEqual([0, 1, 518, 959].map(backRank), [
    "BBQNNRKR",
    "BQNBNRKR",
    "RNBQKBNR",
    "RKRNNQBB",
  ]);
  for (const number of [-1, 960, 0.5]) {
    assertRefused(() => Position.chess960(number), "invalid-argument");
  }
});

Deno.test("castling is read in both forms, and written king takes rook only in Chess960", () => {
  for (const [chess960, written] of [[false, "e1g1"], [true, "e1h1"]] as const) {
    const position = Position.fromFen("4k3/8/8/8/8/8/8/4K2R w K -", { chess960 });
    for (const text of ["e1g1", "e1h1", "O-O"]) {
      assert.equal(position.formatMove(text, "uci"), written);
    }
    assert.equal(position.play("O-O").chess960, chess960);
  }
});

Deno.test("castling may leave the king or the rook where it stands, or swap them", () => {
  for (const [before, after] of [["6KR", "5RK1"], ["4KR2", "5RK1"], ["5KR1", "5RK1"]]) {
    const position = Position.fromFen(`k7/8/8/8/8/8/8/${before} w K -`);
    assert(position.chess960);
    assert.equal(position.play("O-O").toFen(), `k7/8/8/8/8/8/8/${after} b - - 1 1`);
  }
});

Deno.test("a king's single step is not castling, even to the castling square", () => {
  const position = Position.fromFen("k7/8/8/8/8/8/8/5K1R w K -");
  assert.equal(position.formatMove("f1g1"), "Kg1");
  assert.equal(position.formatMove("f1h1"), "O-O");
});

Deno.test("X-FEN names a rook's file only for an inner rook, and Shredder-FEN always", () => {
  const position = Position.fromFen("rr2k2r/8/8/8/8/8/8/RR2K2R w HBha - 0 1");
  assert.equal(position.toFen().split(" ")[2], "KBkq");
  assert.equal(position.toFen({ shredder: true }).split(" ")[2], "HBha");
  assert.equal(Position.fromFen(position.toFen()).key, position.key);
});
