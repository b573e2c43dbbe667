import assert from "node:assert/strict";
import { Position } from "../../mod.ts";
import { Repertoire } from "../../lib/repertoire/mod.ts";
import { after, bookOf, read, sans, SOUND } from "./support.ts";

const at = (repertoire, line) => repertoire.at(after(line).position);
const setUp = (line, moves, counters) => {
  const fen = after(line).position.toFen();
  return `[FEN "${counters ? fen.replace(/\d+ \d+$/, counters) : fen}"] ${moves} *`;
};

Deno.test("transpositions join, and every move leads to the stop of its position", () => {
  const repertoire = read("white", SOUND);
  assert.deepEqual(sans(at(repertoire, "d4").moves), ["Nf6", "d5", "e6"]);
  assert.deepEqual(sans(at(repertoire, "d4 e6 c4 Nf6 Nc3 d5").moves), ["Bg5"]);
  for (const { position, line, moves } of repertoire.stops()) {
    assert.equal(line.position.key, position.key);
    for (const { move, to } of moves) assert.equal(repertoire.at(position.play(move)), to);
  }
});

Deno.test("a cycle ends, and a stop's line is a shortest one", () => {
  const repertoire = read("white", "1. Nf3 Nf6 (1... d5 2. g3) 2. Ng1 Ng8 3. Nf3 d5 4. g3 *");
  assert.equal([...repertoire.stops()].length, 6);
  assert.equal(at(repertoire, "Nf3 Nf6 Ng1").moves[0].to, repertoire.roots[0]);
  assert.equal(at(repertoire, "Nf3 d5 g3").line.ply, 3);
});

Deno.test("the owner's marked moves are only avoided, and the opponent's are answered", () => {
  const chapter = "1. e4 (1. g4?? d5) (1. f4?!) (1. d4!?) f6? 2. d4 *";
  const repertoire = read("white", [chapter, "1. f4 d5 2. Nf3 *"]);
  assert.deepEqual(sans(repertoire.roots[0].moves), ["e4", "d4"]);
  assert.deepEqual(sans(repertoire.roots[0].avoided), ["g4", "f4"]);
  assert.equal(at(repertoire, "f4 d5"), undefined);
  assert.deepEqual(sans(at(repertoire, "e4 f6").moves), ["d4"]);
});

Deno.test("comments are gathered from every place, each once, and a threat is no line", () => {
  const [root] =
    read("white", ["{Plan} 1. e4 {Best} -- 2. d4 *", "{Plan} 1. {So:} e4 {Best} *"]).roots;
  assert.deepEqual([root.comments, root.moves[0].comments], [["Plan"], ["Best", "So:"]]);
  assert.deepEqual(root.moves[0].to.moves, []);
});

Deno.test("a chapter set up inside another's line joins it, whatever its numbers or the depth", () => {
  const chapters = [setUp("e4 e5 Nf3 Nc6", "Bb5", "0 1"), "1. e4 e5 2. Nf3 Nc6 *"];
  const whole = read("white", chapters);
  assert.deepEqual(whole.roots.map(({ position }) => position.key), [Position.initial().key]);
  assert.equal(at(whole, "e4 e5 Nf3 Nc6 Bb5").line.ply, 5);
  assert.equal([...read("white", chapters, { depth: 2 }).stops()].length, 3);
  assert.equal(read("white", [chapters[0], setUp("e4 e5", "Nf3 Nc6")]).roots.length, 1);
});

Deno.test("a chapter that nothing leads to is a root, unless it has no moves", () => {
  assert.equal(
    read("white", ["1. e4 *", setUp("d4 d5", "c4"), setUp("c4 c5", "")]).roots.length,
    2,
  );
});

Deno.test("`from` and `depth` choose a part, by any order of moves", () => {
  const part = read("white", SOUND, { from: after("c4 e6 d4 Nf6"), depth: 2 });
  assert.deepEqual([...part.stops()].map(({ line }) => line.node.san), ["Nf6", "Nc3", "Bb4", "d5"]);
});

Deno.test("in a book the owner's light moves do not count, and all of the opponent's do", () => {
  const book = bookOf({ "": { e4: 60, d4: 35, b3: 5 }, "e4": { c5: 99, a6: 1 } });
  const repertoire = Repertoire.fromBook(book, { color: "white" });
  assert.deepEqual(sans(repertoire.roots[0].moves), ["e4", "d4"]);
  assert.deepEqual(sans(at(repertoire, "e4").moves), ["c5", "a6"]);
  assert.deepEqual(sans(Repertoire.fromBook(book, { color: "white", share: 1 }).roots[0].moves), [
    "e4",
  ]);
});

Deno.test("a one-sided book is entered by the moves that lead into it", () => {
  const book = bookOf({ "d4": { d5: 1 }, "d4 d5 c4": { e5: 1 } });
  const stops = [...Repertoire.fromBook(book, { color: "black" }).stops()];
  assert.deepEqual(stops.flatMap(({ moves }) => sans(moves)), ["d4", "d5", "c4", "e5"]);
});

Deno.test("repertoires of one colour join", () => {
  const joined = read("black", "1. e4 c6 *").with(read("black", "1. d4 (1. e4 e6) d5 *"));
  assert.deepEqual(sans(joined.roots[0].moves), ["e4", "d4"]);
  assert.deepEqual(sans(at(joined, "e4").moves), ["c6", "e6"]);
  assert.throws(() => joined.with(read("white", SOUND)), { code: "invalid-argument" });
});

Deno.test("a bad colour, depth or share is refused", () => {
  for (const options of [{ color: "red" }, { depth: 0 }, { share: 2 }, { share: NaN }]) {
    const make = () => Repertoire.fromBook(bookOf({}), { color: "white", ...options });
    assert.throws(make, { code: "invalid-argument" });
  }
});
