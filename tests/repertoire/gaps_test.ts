import assert from "node:assert/strict";
import { findGaps, Repertoire } from "../../lib/repertoire/mod.ts";
import { after, bookOf, read, SOUND, text } from "./support.ts";

const round = (share) => Number(share.toFixed(6));
const listed = ({ gaps }) =>
  gaps.map(({ route, reply, share }) => [text(route, reply), round(share)]);

const BOOK = bookOf({
  "d4": { Nf6: 5, d5: 2, e6: 2, f5: 1 },
  "d4 Nf6 c4": { e6: 1 },
  "d4 d5 c4": { e6: 1 },
  "d4 e6 c4": { Nf6: 1, d5: 1 },
  "d4 Nf6 c4 e6 Nc3": { Bb4: 2, d5: 1, c5: 1 },
  "d4 d5 c4 e6 Nc3": { Nf6: 1 },
  "d4 Nf6 c4 e6 Nc3 Bb4 e3": { "O-O": 1 },
});

Deno.test("the planted gaps are found, with the games of every move order, and no others", () => {
  const [coverage] = findGaps(read("white", SOUND), BOOK);
  // Half of the games come by 1... Nf6 and a tenth by 1... e6; a quarter of those meet 3... c5.
  assert.deepEqual(listed(coverage), [["1. d4 Nf6 2. c4 e6 3. Nc3 c5", 0.15], ["1. d4 f5", 0.1]]);
  assert.equal(round(coverage.covered), 0.75);
  assert.deepEqual(coverage.prepared.map(round), [1, 0.9, 0.9, 0.75]);
});

Deno.test("with a depth, the end of a line is a gap within it, and nothing is beyond it", () => {
  const gapsAt = (depth) => listed(findGaps(read("white", SOUND), BOOK, { depth })[0]);
  assert.deepEqual(gapsAt(5), [["1. d4 f5", 0.1]]);
  assert.deepEqual(gapsAt(8)[0], ["1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. e3 O-O", 0.3]);
});

Deno.test("an unwritten reply that transposes is no gap, and its games flow on", () => {
  const repertoire = read("white", "1. d4 Nf6 (1... e6 2. c4) 2. c4 e6 3. Nc3 Bb4 4. e3 *");
  const book = bookOf({
    "d4": { e6: 1 },
    "d4 e6 c4": { Nf6: 1 },
    "d4 e6 c4 Nf6 Nc3": { Bb4: 3, b6: 1 },
  });
  assert.deepEqual(listed(findGaps(repertoire, book)[0]), [["1. d4 Nf6 2. c4 e6 3. Nc3 b6", 0.25]]);
});

Deno.test("a reply that is written but not answered is a gap, with a way back if there is one", () => {
  const repertoire = read("white", "1. d4 Nf6 (1... e6) 2. c4 e6 3. Nc3 *");
  assert.deepEqual(listed(findGaps(repertoire, bookOf({ d4: { e6: 1 } }))[0]), [["1. d4 e6", 1]]);
  const black = read("black", "1. d4 Nf6 (1... e6 2. Nf3 Nf6) 2. c4 e6 *");
  const [{ gaps }] = findGaps(black, bookOf({ "": { d4: 1 }, "d4 e6": { c4: 1 } }));
  assert.deepEqual(gaps.map(({ reply, share, wayBack }) => [reply, share, wayBack]), [[
    "c4",
    0.5,
    "Nf6",
  ]]);
});

Deno.test("games that go round a cycle meet its gap again", () => {
  const repertoire = read("white", "1. Nf3 Nf6 (1... d5 2. d4) 2. Ng1 Ng8 *");
  const [leaking] = findGaps(repertoire, bookOf({ Nf3: { Nf6: 2, d5: 1, c5: 1 } }));
  // 1/4 + 1/8 + 1/16 + ...
  assert.deepEqual(listed(leaking), [["1. Nf3 c5", 0.5]]);
  assert.equal(findGaps(repertoire, bookOf({ Nf3: { Nf6: 1 } }))[0].covered, 1);
});

Deno.test("what only the depth has cut from a book is no gap, alone or joined", () => {
  const book = bookOf({ "": { e4: 1 }, "e4": { e5: 1 }, "e4 e5": { Nf3: 1 } });
  const cut = Repertoire.fromBook(book, { color: "white", depth: 2 });
  assert.deepEqual(findGaps(cut, book)[0].gaps, []);
  assert.deepEqual(findGaps(cut.with(cut), book)[0].gaps, []);
});

Deno.test("each start that the book knows has its own coverage", () => {
  const setUp = (line, moves) => `[FEN "${after(line).position.toFen()}"] ${moves} *`;
  const repertoire = read("black", [setUp("d4 d5 c4 e6 Nc3", "Nf6"), setUp("d4 Nf6", "c4 e6")]);
  const found = findGaps(repertoire, bookOf({ "d4 Nf6": { c4: 3, Bg5: 1 } }));
  assert.deepEqual(found.map(listed), [[["2. Bg5", 0.25]]]);
});

Deno.test("with a rarity, a common reply is a gap even at a line's end, and a rare one never is", () => {
  const [{ gaps, covered }] = findGaps(read("white", SOUND), BOOK, { rarity: 8 });
  const found = listed({ gaps });
  assert.deepEqual(found[0], ["1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. e3 O-O", 0.3]);
  assert(found.every(([line, share]) => share >= 1 / 8 && line !== "1. d4 f5"));
  assert.equal(round(found.reduce((sum, [, share]) => sum + share, covered)), 1);
});
