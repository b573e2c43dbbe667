import assert from "node:assert/strict";
import { makeFen, mirrorSetup, parseFen, passTurn, perft, Position } from "../../mod.ts";
import { assertRefused } from "../support/assertions.ts";

Deno.test("an edited setup is validated into a position", () => {
  const setup = Position.initial().toSetup();
  const odds = { ...setup, pieces: { ...setup.pieces, d1: undefined } };
  assert.equal(Position.whyNot(odds), undefined);
  assert.match(Position.fromSetup(odds).toFen(), /RNB1KBNR w KQkq/);
  assertRefused(() => Position.fromSetup({ ...setup, halfmoves: -1 }), "invalid-argument");
});

Deno.test("an illegal setup is refused with the reason and the square", () => {
  const table = [
    ["4k3/8/8/8/8/8/8/8", /White has no king/, undefined],
    ["k3k3/8/8/8/8/8/8/4K3", /Black has 2 kings/, "e8"],
    ["P3k3/8/8/8/8/8/8/4K3", /back rank/, "a8"],
    ["4k3/8/8/8/8/8/8/K3R3 w", /Black is in check, but it is White's turn/, "e8"],
    ["8/8/8/8/8/8/4k3/4K3 w", /in check/, "e2"],
    ["4k3/8/8/8/8/8/8/4K3 w K", /no rook on h1/, "h1"],
    ["4k3/8/8/8/8/8/4K3/7R w H", /not both on its back rank/, "h1"],
    ["4k3/8/8/8/8/8/8/4K1RR w GH", /two rooks/, "g1"],
    ["4k3/8/8/8/8/8/8/4K3 w - e6", /en passant/, "e6"],
    ["4k3/8/8/8/4P3/8/8/4K3 w - e3", /en passant/, "e3"],
  ] as const;
  for (const [fen, message, square] of table) {
    assertRefused(() => Position.fromFen(fen), "illegal-setup", message);
    const error = Position.whyNot(parseFen(fen));
    assert.deepEqual([error?.code, error?.square], ["illegal-setup", square]);
  }
});

Deno.test("a mirrored setup is the same game for the other side", () => {
  const setup = parseFen("r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 0 9");
  const mirrored = mirrorSetup(setup);
  assert.equal(makeFen(mirrored), "4k2r/8/8/8/3Pp3/8/8/R3K3 b Qk d3 0 9");
  assert.deepEqual(mirrorSetup(mirrored), setup);
  assert.equal(perft(Position.fromSetup(mirrored), 4), perft(Position.fromSetup(setup), 4));
});

Deno.test("passing the turn keeps the counters, and en passant lapses", () => {
  const setup = parseFen("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9");
  assert.equal(makeFen(passTurn(setup)), "4k3/8/8/3pP3/8/8/8/4K3 b - - 0 9");
});
