import assert from "node:assert/strict";
import { ChessError, type Move, Position } from "../../mod.ts";

const START = Position.initial().toFen();
const PROMOTING = "r3k3/1P6/8/8/8/8/6B1/4K3 w - -";

const REFUSALS = [
  ["text that is no move", START, "Nf9", { code: "invalid-move" }],
  ["a move that no piece can make", START, "Nd4", { code: "no-such-piece" }],
  ["a move from an empty square", START, "e4e5", { code: "no-such-piece", square: "e4" }],
  ["a move that names the wrong piece", START, "Bg1f3", { code: "no-such-piece", square: "g1" }],
  ["the other side's move", START, "Nf6", { code: "wrong-side" }],
  ["moving the other side's piece", START, "e7e5", { code: "wrong-side", square: "e7" }],
  ["a move that the piece cannot make", START, "g1g3", { code: "unreachable", square: "g1" }],
  ["a pawn's capture of nothing", START, "exd3", { code: "unreachable", square: "e2" }],
  ["a move through a piece", START, "Bc4", { code: "blocked", square: "e2" }],
  ["a move onto one's own piece", START, "Nd2", { code: "blocked", square: "d2" }],
  ["a double step over a piece", "4k3/8/8/8/8/4n3/4P3/4K3 w - -", "e4", {
    code: "blocked",
    square: "e3",
  }],
  ["a pawn's capture straight ahead", "4k3/8/8/8/8/4n3/4P3/4K3 w - -", "e3", {
    code: "blocked",
    square: "e3",
  }],
  ["a pinned piece's move", "4k3/4r3/8/8/8/8/4N3/4K3 w - -", "Nc3", {
    code: "pinned",
    square: "e2",
    attacker: "e7",
  }],
  ["en passant that opens a rank", "4k3/8/8/K2pP2r/8/8/8/8 w - d6", "exd6", {
    code: "pinned",
    square: "e5",
    attacker: "h5",
  }],
  ["ignoring a check", "4k3/4r3/8/8/8/8/P7/4K3 w - -", "a3", {
    code: "leaves-king-in-check",
    attacker: "e7",
  }],
  ["a king's step along the check", "4k3/4r3/8/8/8/8/4K3/8 w - -", "Ke1", {
    code: "leaves-king-in-check",
    attacker: "e7",
  }],
  ["castling without the right", "4k3/8/8/8/8/8/8/R3K2R w Q -", "O-O", {
    code: "no-castling-right",
  }],
  ["castling past a piece", "4k3/8/8/8/8/8/8/RN2K3 w Q -", "e1c1", {
    code: "blocked",
    square: "b1",
  }],
  ["castling out of check", "k3r3/8/8/8/8/8/8/4K2R w K -", "O-O", {
    code: "castles-through-check",
    square: "e1",
    attacker: "e8",
  }],
  ["castling through check", "k4r2/8/8/8/8/8/8/4K2R w K -", "O-O", {
    code: "castles-through-check",
    square: "f1",
    attacker: "f8",
  }],
  ["castling with the king's only shield", "7k/8/8/8/8/8/8/rRK5 w B -", "O-O-O", {
    code: "castles-through-check",
    square: "c1",
    attacker: "a1",
  }],
  ["a capture between files with nothing to take", START, "ed", { code: "no-such-piece" }],
  ["a pinned pawn's capture between files", "k3r3/8/8/3p4/4P3/8/8/4K3 w - -", "ed", {
    code: "pinned",
    square: "e4",
    attacker: "e8",
  }],
  ["a promotion short of the last rank", START, "e4=Q", { code: "cannot-promote" }],
] as const;

for (const [what, fen, move, facts] of REFUSALS) {
  Deno.test(`${what} is refused as ${facts.code}`, () => {
    const position = Position.fromFen(fen);
    assert.deepEqual({ ...position.whyNot(move) }, { name: "ChessError", move, ...facts });
    assert(!position.isLegal(move));
    assert.throws(() => position.play(move), ChessError);
  });
}

Deno.test("a promotion without its piece offers the four choices", () => {
  const error = Position.fromFen(PROMOTING).whyNot({ from: "b7", to: "b8" });
  assert.equal(error?.code, "needs-promotion");
  assert.deepEqual(error.candidates?.map((move) => move.promotion).sort(), [
    "bishop",
    "knight",
    "queen",
    "rook",
  ]);
});

Deno.test("an ambiguous move names its candidates", () => {
  const error = Position.fromFen("4k3/8/8/8/8/5N2/8/1N2K3 w - -").whyNot("Nd2");
  assert.equal(error?.code, "ambiguous");
  assert.deepEqual(error.candidates?.map((move) => move.from).sort(), ["b1", "f3"]);
  assert.match(error.message, /Nbd2 or Nfd2/);
});

Deno.test("a capture between files is refused if it fits two moves, or lacks its promotion", () => {
  const doubled = Position.fromFen("k7/8/3p4/3pP3/4P3/8/8/4K3 w - -");
  assert.match(doubled.whyNot("ed")!.message, /ambiguous: it could be exd5 or exd6$/);
  assert.equal(Position.fromFen(PROMOTING).whyNot("ba")?.code, "needs-promotion");
});

Deno.test("another language's piece is refused with advice, and never taken for a pawn", () => {
  const position = Position.fromFen("k7/4P3/8/8/3p4/2P2N2/8/4K3 w - -");
  for (const text of ["Cxd4", "Cd4", "Sxd4", "sd4", "Cf3-d4", "Крe2", "Ktd4+", "e8=D"]) {
    assert.match(position.whyNot(text)!.message, /is not a move: write pieces as in English/, text);
  }
  for (const text of ["Nf9", "axc3", "P@e4", "e8=K", "hello"]) {
    assert.match(position.whyNot(text)!.message, /is not a move$/, text);
  }
});

Deno.test("a b-pawn's capture that lacks its promotion is not taken for a bishop's", () => {
  assert.equal(
    Position.fromFen("2r1k3/1P6/8/8/8/7B/8/4K3 w - -").whyNot("bxc8")?.code,
    "needs-promotion",
  );
});

Deno.test("every move between two squares is legal or has a reason, and asking never throws", () => {
  const squares = [..."abcdefgh"].flatMap((file) => [..."12345678"].map((rank) => file + rank));
  const position = Position.fromFen("r3k3/1P6/8/3pP2q/1b6/8/3N1PPP/R3K2R w KQq d6");
  const legal = squares.flatMap((from) => squares.map((to) => ({ from, to } as Move)))
    .filter((move) => position.isLegal(move)).map((move) => position.formatMove(move));
  const expected = position.moves().filter((move) => !move.promotion);
  assert.deepEqual(new Set(legal), new Set(expected.map((move) => position.formatMove(move))));
  for (const junk of [null, undefined, {}, 7, "", { from: "e1", to: "e9" }]) {
    assert(!position.isLegal(junk as Move));
  }
});
