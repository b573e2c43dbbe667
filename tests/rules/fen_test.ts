import assert from "node:assert/strict";
import { makeFen, parseFen, Position } from "../../mod.ts";
import { assertRefused } from "../support/assertions.ts";

const KINGS = "4k3/8/8/8/8/8/8/4K3";

Deno.test("a FEN is read and written as it is, legal or not", () => {
  for (const fen of ["8/8/8/8/8/8/8/8 b - - 12 34", "r3k2r/8/8/8/4P3/8/8/R3K2R b Kq e3 0 7"]) {
    assert.equal(makeFen(parseFen(fen)), fen);
  }
});

Deno.test("missing fields, odd spacing and move number 0 are made good", () => {
  for (const rest of ["", " w", " w - -", "  W\t– –  0 1\n", " w - - 0 0", "\u00a0w - - 0"]) {
    assert.equal(Position.fromFen(KINGS + rest).toFen(), `${KINGS} w - - 0 1`);
  }
});

Deno.test("a position's FEN has an en passant square only when the capture is legal", () => {
  assert.match(Position.initial().play("e4").toFen(), / b KQkq - /);
  assert.match(Position.fromFen("4k3/8/8/8/3p4/8/4P3/4K3").play("e4").toFen(), / b - e3 /);
});

Deno.test("a malformed FEN is refused, naming the field", () => {
  const table = [
    ["", /8 ranks/],
    ["4k3/8/8/8/8/8/8/4K4", /rank 1 needs 8 squares, and has 9/],
    ["4k3/8/8/8/8/8/8/4X3", /"X" is not a piece/],
    [`${KINGS} x`, /side to move/],
    [`${KINGS} w Z`, /castling/],
    [`${KINGS} w - e9`, /en passant/],
    [`${KINGS} w - - -1 1`, /halfmove clock/],
    [`${KINGS} w - - 0 1e3`, /move number/],
    [`${KINGS} w - - 0 1 +0+0`, /follows the last field/],
  ] as const;
  for (const [fen, message] of table) assertRefused(() => parseFen(fen), "invalid-fen", message);
});
