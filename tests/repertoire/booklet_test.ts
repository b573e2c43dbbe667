import assert from "node:assert/strict";
import { makeBooklet } from "../../lib/repertoire/booklet.ts";
import { outlineChapter } from "../../lib/repertoire/outline.ts";
import { Repertoire } from "../../lib/repertoire/mod.ts";
import { parsePgn } from "../../mod.ts";
import { SOUND } from "./support.ts";

function print(color, pgns, title = "mine", language = undefined) {
  const chapters = pgns.map(parsePgn);
  const repertoire = Repertoire.fromGames(chapters, { color });
  return makeBooklet([{ title, repertoire, chapters }], language).replaceAll("\u00a0", " ");
}

const outline = (pgn) =>
  outlineChapter(parsePgn(pgn)).map(({ kind, level, label, moves }) =>
    [level, kind, label, ...moves.map(({ node }) => node.san)].filter((part) => part !== "").join(
      " ",
    )
  );
const captions = (page) => page.match(/(?<=<figcaption>)[^<]*/g);

Deno.test("branches are labelled, and a main line keeps its level after short side lines", () => {
  assert.deepEqual(
    outline("1. e4 e5 (1... c5 2. Nf3 d6 (2... e6)) 2. Nf3 Nc6 (2... d6) 3. Bc4 Bc5 (3... Nf6)"),
    [
      "0 stem e4",
      "1 branch A e5 Nf3",
      "2 side A d6",
      "1 resumed A Nc6 Bc4",
      "2 branch A1 Bc5",
      "2 branch A2 Nf6",
      "1 branch B c5 Nf3",
      "2 branch B1 d6",
      "2 branch B2 e6",
    ],
  );
});

Deno.test("a deep tree stays within its column", () => {
  const page = print("white", ["Nf3 Nf6 (Nc6) Ng1 Ng8 ".repeat(150)]);
  assert.equal(captions(page).length, 150);
  assert.doesNotMatch(page, /--level:[3-9]/);
});

Deno.test("the contents lead to the chapters, and a transposition to where it goes on", () => {
  const page = print("white", SOUND);
  const targets = page.match(/(?<=<li><a href="#)[^"]+/g);
  assert.deepEqual(targets, page.match(/(?<=<section id=")[^"]+/g));
  assert.equal(targets.length, 3);
  assert.match(page, /Nf6<\/span> <a class="see"[^>]*>→ chapter 1, A, after 2\.\.\. e6</);
});

Deno.test("a fork has a diagram from the owner's side, with the author's arrows", () => {
  const pgn = "1. e4 c5 { Sharp. [%cal Ge2e4] } 2. Nf3 (2. c3 d5 { [%csl Rd5] }) d6 (2... Qa5?) *";
  const page = print("black", [pgn]);
  assert.deepEqual(captions(page), ["After 1... c5", "After 2... d5", "After 2. Nf3"]);
  assert.match(page, /translate\(350 150\) rotate\(90\)/);
  assert.match(page, /<b>c5<\/b><\/span> <bdi class="comment">Sharp\.<\/bdi>/);
  assert.match(page, /2\.\.\. Qa5\?</);
  assert.doesNotMatch(page, /%cal|<b>Nf3/);
  assert.match(print("black", [pgn], "mine", "de"), /After 2\. Sf3[^]*Da5\?/);
});

Deno.test("a set-up start is shown, and a diagram that is no position is named", () => {
  const page = print("white", [
    '[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 30"] 30. Kd2 *',
    '[FEN "8/pp6/8/8/8/8/PP6/8 w - - 0 1"] { Structure. } *',
  ]);
  assert.deepEqual(captions(page), ["White to move", "After 30. Kd2"]);
  assert.match(page, /Structure\.[^]*no legal position: 8\/pp6/);
});

Deno.test("users' text stays text", () => {
  const text = "<script>x</script><img src=x>";
  const page = print(
    "white",
    [`[Event "${text}"] {${text}} 1. e4 {${text}} ({${text}} 1. d4)`],
    text,
  );
  assert.doesNotMatch(page, /<script|<img/);
  assert.equal(page.match(/&#60;img/g).length, 7);
});
