import assert from "node:assert/strict";
import { isMoveText, Position } from "../../mod.ts";
import { assertRefused } from "../support/assertions.ts";

const position = Position.fromFen("3r3k/4P3/8/3pP3/8/2n5/1P1B4/R3K1N1 w Q d6");

Deno.test("a move is written in SAN, long algebraic, UCI and figurines", () => {
  const notations = ["san", "long", "uci", "figurine"] as const;
  for (
    const forms of [
      ["Nf3", "Ng1-f3", "g1f3", "♘f3"],
      ["exd6", "e5xd6", "e5d6", "exd6"],
      ["exd8=Q+", "e7xd8=Q+", "e7d8q", "exd8=♕+"],
    ]
  ) {
    assert.deepEqual(notations.map((notation) => position.formatMove(forms[2], notation)), forms);
  }
});

Deno.test("SAN names as little of the origin as it can", () => {
  const queens = Position.fromFen("8/7k/8/8/8/Q7/8/Q1Q4K w - -");
  assert.deepEqual(["c1b2", "a3b2", "a1b2"].map((uci) => queens.formatMove(uci)), [
    "Qcb2",
    "Q3b2",
    "Qa1b2",
  ]);
  const pinnedRival = Position.fromFen("4k3/8/8/b7/8/2N5/8/4K1N1 w - -");
  assert.equal(pinnedRival.formatMove("g1e2"), "Ne2");
});

Deno.test("moves are read as people type them, but not by the strict reader", () => {
  const castles = Position.fromFen("3k4/8/8/8/8/8/8/R3K3 w Q -");
  const table = [
    [position, "Nf3", ["nf3", "NF3", " Nf3 ", "Nf3!?", "Ngf3", "N1f3", "Ng1–f3", "♞f3", "G1F3"]],
    [position, "exd6", ["ed6", "ed6:", "e5:d6", "exd6ep", "exd6 e.p.", "exd6 E.P.", "Pxd6"]],
    [position, "exd6", ["ed", "exd", "ED", "ed e.p."]],
    [position, "exd8=N", ["edN", "exd=N", "edn"]],
    [position, "e8=Q+", ["e8Q", "e8q", "e8(Q)", "e8/Q", "e8=Q", "e7-e8=♛"]],
    [position, "bxc3", ["bc3", "b2c3", "bc", "bxc", "b:c"]],
    [position, "Bxc3", ["Bc3", "BXC3"]],
    [position, "Be3", ["be3"]],
    [position, "b4", ["B4"]],
    [castles, "O-O-O+", ["0-0-0+", "o-o-o", "OOO", "O–O–O", "e1c1", "e1a1"]],
  ] as const;
  for (const [from, san, spellings] of table) {
    for (const text of spellings) {
      assert.equal(from.parseMove(text), from.parseMove(san, { strict: true }), text);
      assertRefused(() => from.parseMove(text, { strict: true }), "invalid-move");
    }
  }
});

Deno.test("a pawn that is not said to capture does not", () => {
  assert(!position.isLegal("c3"));
  assert(!position.isLegal("d6"));
});

Deno.test("a move's syntax is checked without a position", () => {
  const judge = (text: string) => [isMoveText(text), isMoveText(text, { strict: true })];
  for (const text of ["e4", "exd5", "Qa1xb2#", "O-O-O+", "bxa8=N"]) {
    assert.deepEqual(judge(text), [true, true], text);
  }
  for (const text of ["e2e4", "0-0", "♘f3", "e8", "e8Q", "Kef1", "nf3", "ed"]) {
    assert.deepEqual(judge(text), [true, false], text);
  }
  for (
    const text of [
      "",
      "e9",
      "i4",
      "N",
      "axc3",
      "ac",
      "ee",
      "Bxc",
      "e8=K",
      "O",
      "P@e4",
      "1-0",
      "e4 e5",
    ]
  ) {
    assert.deepEqual(judge(text), [false, false], text);
  }
});
