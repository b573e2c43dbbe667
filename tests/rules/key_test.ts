import assert from "node:assert/strict";
import { Position } from "../../mod.ts";

const keyOf = (fen: string) => Position.fromFen(fen).key;
const keyAfter = (moves: string) =>
  moves.split(" ").reduce((position, move) => position.play(move), Position.initial()).key;

Deno.test("keys never change, because users store them", () => {
  assert.equal(Position.initial().key, "8037d5c1d98fe233");
  assert.equal(keyOf("r3k2r/8/8/8/3pP3/8/8/R3K2R b Kq e3"), "55ab9d92bdd75a25");
});

Deno.test("transpositions share a key, whatever the counters", () => {
  assert.equal(keyAfter("d4 Nf6 c4 e6"), keyAfter("c4 e6 d4 Nf6"));
  assert.equal(keyAfter("Nf3 Nf6 Ng1 Ng8"), Position.initial().key);
});

Deno.test("the turn and each castling right are part of the key", () => {
  const states = ["w KQkq", "b KQkq", "w Qkq", "w Kkq", "w KQq", "w KQk", "w -"];
  const keys = states.map((state) => keyOf(`r3k2r/8/8/8/8/8/8/R3K2R ${state}`));
  assert.equal(new Set(keys).size, states.length);
});

Deno.test("en passant is part of the key only when the capture is legal", () => {
  const counts = (board: string) => keyOf(`${board} w - d6`) !== keyOf(`${board} w - -`);
  assert(counts("4k3/8/8/3pP3/8/8/8/4K3"));
  assert(!counts("4k3/8/8/3p4/8/8/8/4K3"), "no pawn can take");
  assert(!counts("k3r3/8/8/3pP3/8/8/8/4K3"), "the pawn is pinned");
  assert(!counts("4k3/8/8/K2pP2r/8/8/8/8"), "both pawns would leave the rank");
});
