import assert from "node:assert/strict";
import { Position, type Square } from "../../mod.ts";
import { assertRefused } from "../support/assertions.ts";

const start = Position.initial();

Deno.test("playing a move leaves the old position as it was", () => {
  const next = start.play("e4");
  assert.equal(start.toFen(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
  assert.deepEqual([start.turn, next.turn], ["white", "black"]);
  assert.equal(JSON.stringify(next), `"${next.toFen()}"`);
});

Deno.test("a position tells what stands where", () => {
  assert.deepEqual(start.pieceAt("d8"), { color: "black", role: "queen" });
  assert.equal(start.pieceAt("d4"), undefined);
  assert.deepEqual([start.king("white"), start.king("black")], ["e1", "e8"]);
  assertRefused(() => start.pieceAt("j9" as Square), "invalid-argument");
});

Deno.test("the moves from one square are those of its piece", () => {
  assert.deepEqual(start.moves("g1").map(({ to }) => to).sort(), ["f3", "h3"]);
  assert.deepEqual([start.moves("e4"), start.moves("e7")], [[], []]);
});

Deno.test("a double check has two checkers", () => {
  const position = Position.fromFen("4k3/8/8/8/4N3/8/8/K3R3 w - -").play("Nf6");
  assert(position.isCheck());
  assert.deepEqual(position.checkers(), ["e1", "f6"]);
});

Deno.test("a pinned piece still attacks, and a pawn does not attack ahead", () => {
  assert(Position.fromFen("4k3/4r3/8/8/8/8/4N3/4K3 w - -").isAttacked("c3", "white"));
  assert(!start.isAttacked("e4", "white"));
  assert(!start.isAttacked("f3", "black"));
});

Deno.test("a null move passes the turn, but never out of check or as a legal move", () => {
  assert.equal(
    Position.fromFen("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9").pass().toFen(),
    "4k3/8/8/3pP3/8/8/8/4K3 b - - 1 9",
  );
  assert(!start.isLegal("--") && !start.isLegal("0000") && !start.isLegal("a1a1"));
  assertRefused(() => start.play("e4").play("f5").play("Qh5").pass(), "leaves-king-in-check");
});

Deno.test("a move's facts tell what it does, and which squares it changes", () => {
  const position = Position.fromFen("5k1n/8/8/3pP3/8/8/8/R3K2R w KQ d6");
  const quiet = { captured: undefined, castling: undefined, enPassant: false, check: false };
  const table = [
    ["e6", { role: "pawn" }, "e5 e6"],
    ["Rxh8", { role: "rook", captured: "knight", check: true }, "h1 h8"],
    ["exd6", { role: "pawn", captured: "pawn", enPassant: true }, "d5 e5 d6"],
    ["O-O", { role: "king", castling: "kingside", check: true }, "e1 f1 g1 h1"],
    ["O-O-O", { role: "king", castling: "queenside" }, "a1 c1 d1 e1"],
  ] as const;
  for (const [move, expected, squares] of table) {
    const { changes, ...facts } = position.describe(move);
    assert.deepEqual(facts, { ...quiet, ...expected }, move);
    assert.equal(changes.map(({ square }) => square).join(" "), squares);
  }
});

Deno.test("a promotion changes the pawn into the new piece", () => {
  assert.deepEqual(Position.fromFen("k6n/6P1/8/8/8/8/8/4K3 w - -").describe("gxh8=R").changes, [
    { square: "g7", before: { color: "white", role: "pawn" }, after: undefined },
    {
      square: "h8",
      before: { color: "black", role: "knight" },
      after: { color: "white", role: "rook" },
    },
  ]);
});
