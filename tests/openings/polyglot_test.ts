import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Position } from "../../mod.ts";
import { mergeBooks, pickBookMove, PolyglotBook } from "../../lib/openings/mod.ts";
import { after, bytesOf, movesOf, rawBook } from "../support/books.ts";

const START = Position.initial();
const CASTLING = Position.fromFen("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1");

Deno.test("keys are those that the format's description gives", () => {
  const keys = {
    "": "463b96181691fc9c",
    "e4 d5 e5 f5": "22a48b5a8e47ff78",
    "e4 d5 e5 f5 Ke2 Kf7": "00fdd303c946bdd9",
    "a4 b5 h4 b4 c4": "3c8123ea7b067637",
    "a4 b5 h4 b4 c4 bxc3 Ra3": "5c3f9b829b279560",
  };
  for (const [moves, key] of Object.entries(keys)) {
    assert.equal(PolyglotBook.key(after(moves)), key);
  }
});

Deno.test("a pawn that stands ready counts for en passant even when it is pinned", () => {
  const pinned = Position.fromFen("4k3/3p4/8/K3P2r/8/8/8/8 b - - 0 1").play("d5");
  const later = Position.fromFen("4k3/8/8/K2pP2r/8/8/8/8 w - - 0 2");
  assert.equal(pinned.key, later.key);
  assert.notEqual(PolyglotBook.key(pinned), PolyglotBook.key(later));
});

Deno.test("moves come heaviest first and once each, without the illegal and the weightless", () => {
  const bytes = rawBook([
    [0n, "a1a1", 7],
    [START, "d2d4", 2],
    [START, "e2e4", 3],
    [START, "f2f3", 0],
    [START, "e2e5", 9],
    [START, "e7e5", 9],
    [START, "d2d4", 2],
  ]);
  assert.equal(movesOf(new PolyglotBook(bytes)), "d4:4 e4:3");
});

Deno.test("castling is the king taking its rook, or its two steps; a rook's e1a1 is not", () => {
  const rook = Position.fromFen("7k/8/8/8/8/8/6K1/4R3 w - - 0 1");
  const book = new PolyglotBook(
    rawBook([[CASTLING, "e1h1", 2], [CASTLING, "e1c1", 1], [rook, "e1a1", 1]]),
  );
  assert.equal(movesOf(book, CASTLING), "O-O:2 O-O-O:1");
  assert.equal(movesOf(book, rook), "Ra1:1");
  assert.deepEqual(
    bytesOf(new PolyglotBook().set(CASTLING, "O-O", 2)),
    rawBook([[CASTLING, "e1h1", 2]]),
  );
});

Deno.test("moves are added, changed and deleted, and the rest is written as it was", () => {
  const [e4, d4] = [after("e4"), after("d4")];
  const given = rawBook([[0n, "a1a1", 7], [START, "e2e4", 5, 99], [e4, "c7c5", 1], [
    d4,
    "d7d5",
    1,
  ]]);
  const book = new PolyglotBook(given).set(START, "e4", 1).set(START, "c4", 2).set(
    CASTLING,
    "Rb1",
    0,
  );
  assert.deepEqual([book.delete(e4, "c5"), book.delete(e4, "c5")], [true, false]);
  assert.deepEqual([movesOf(book), movesOf(book, e4), book.size], ["c4:2 e4:1", "", 4]);
  assert.deepEqual(
    bytesOf(book),
    rawBook([
      [0n, "a1a1", 7],
      [START, "c2c4", 2],
      [START, "e2e4", 1, 99],
      [d4, "d7d5", 1],
      [CASTLING, "a1b1", 0],
    ]),
  );
  assert.equal(movesOf(new PolyglotBook(given)), "e4:5");
  assert.throws(() => book.set(START, "e5", 1), { name: "ChessError" });
  assert.throws(() => book.set(START, "e4", 65_536), { code: "invalid-argument" });
});

Deno.test("what is no book, or is unsorted, is told apart", () => {
  const sorted = rawBook([[START, "e2e4", 1], [after("e4"), "c7c5", 1]]);
  const text = (length: number) =>
    Buffer.from("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 ".repeat(9)).subarray(0, length);
  const open = (bytes: Uint8Array) => () => new PolyglotBook(bytes);
  assert.throws(open(sorted.subarray(1)), /no Polyglot book.*multiple of 16/);
  for (const bytes of [text(16), text(256), new Uint8Array(64)]) {
    assert.throws(open(bytes), /no Polyglot book: its entries are not moves/);
  }
  assert.equal(open(Buffer.concat([sorted, sorted]))().isSorted, false);
});

Deno.test("a pick goes by weight, and by its seed alone", () => {
  const book = new PolyglotBook().set(START, "e4", 9).set(START, "d4", 1).set(START, "f3", 0);
  const picks = () =>
    Array.from({ length: 1000 }, (_, seed) => pickBookMove(book, START, seed)!.to);
  const { e4, d4, f3 } = Object.groupBy(picks(), (square) => square);
  assert(Math.abs(e4!.length - 900) < 40 && d4 && !f3);
  assert.deepEqual(picks(), picks());
});

Deno.test("a merge adds weights within 16 bits, or prefers the first book", () => {
  const a = new PolyglotBook().set(START, "e4", 60_000).set(START, "b3", 1).set(START, "f3", 0);
  const b = new PolyglotBook().set(START, "e4", 60_000).set(START, "d4", 30_000)
    .set(after("d4"), "d5", 7);
  const merged = (options = {}) =>
    new PolyglotBook(Buffer.concat([...mergeBooks([a, b, b], options)]));
  assert.deepEqual([movesOf(merged()), movesOf(merged(), "d4")], [
    "e4:65535 d4:21845 b3:1",
    "d5:14",
  ]);
  const preferred = merged({ preferFirst: true });
  assert.deepEqual([movesOf(preferred), movesOf(preferred, "d4")], ["e4:60000 b3:1", "d5:7"]);
});
