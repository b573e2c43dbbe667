import assert from "node:assert/strict";
import { preparePgnJob } from "../../lib/collection/batch.ts";
import { reflowComment } from "../../lib/game/comment.ts";
import { commentsToEditableText, replaceEditableText } from "../../lib/game/notes.ts";
import { PgnFile } from "../../lib/app/document.ts";
import { readEditable } from "../../lib/pgn/edit/editable.ts";
import { readSpans } from "../../lib/pgn/read/read.ts";
import { packBatch } from "../../lib/pgn/read/span.ts";
import { Game, makePgn, parseComment, parsePgn } from "../../mod.ts";
import { commentParagraphs } from "../../lib/game/prose.ts";
import { caseWorkspace, readCase } from "./cases.ts";

const output = { format: "pgn", comments: true, variations: true, lines: false, addEco: false };

async function convertOnce(source) {
  const convert = await preparePgnJob({ output });
  let text = "";
  for await (const spans of readSpans(source)) {
    if (spans.length > 0) text += new TextDecoder().decode(convert(packBatch(spans)).output);
  }
  return text;
}

/** Converts, and holds that converting again changes nothing. */
async function rewrite(source) {
  const once = await convertOnce(source);
  assert.equal(await convertOnce(once), once);
  return once;
}

const rewriteMoves = async (text) => (await rewrite(text)).split(/"\]\n\n/)[1].trimEnd();

function assertKeepsCase(text) {
  assert(text.startsWith("% my notes: prepare this for Saturday\nChapter 1: the Italian, from my"));
  assert.match(text, /\[Result "\+\/-"\]\n\[Annotator "Coach A"\]\n\[Annotator "Coach B"\]\n/);
  assert.match(text, /Plans:\n- Nf3 and Bc4\n- c3 and d4 ?\}/);
  assert.match(text, /\[Result "0-0"\]\n\n0-0\n/);
  assert.match(text, /0-1[^]*\n\nAfterword: remember the endgames\.\n/);
}

Deno.test("converting keeps line breaks, repeated tags, forfeits, titles and % lines", async () => {
  const bytes = readCase("rewrite-loses-text.pgn");
  const text = await rewrite(bytes);
  assertKeepsCase(text);
  const windows = `\ufeff${new TextDecoder().decode(bytes).replaceAll("\n", "\r\n")}\x1a`;
  assert.equal(await rewrite(windows), text);
});

Deno.test("so do annotate, also when it is resumed, and a study's save", async () => {
  using folder = caseWorkspace("rewrite-loses-text.pgn");
  const annotate = "annotate rewrite-loses-text.pgn --nodes 100 --threads 1 -o out.pgn";
  folder.tabiya(annotate);
  const whole = folder.read("out.pgn");
  assertKeepsCase(whole);
  for (const end of [20, whole.indexOf("- c3"), whole.indexOf("word:")]) {
    Deno.writeTextFileSync(folder.path("out.pgn"), whole.slice(0, end));
    folder.tabiya(`${annotate} --resume`);
    assert.equal(folder.read("out.pgn"), whole);
  }

  const file = PgnFile.open(folder.path("rewrite-loses-text.pgn"));
  await file.readRest();
  await file.save(file.records.map((record, index) => (
    { index, game: readEditable(record).game.withTags({ Site: "Here" }) }
  )));
  assertKeepsCase(folder.read("rewrite-loses-text.pgn"));
});

Deno.test("a comment stays where it stands", async () => {
  assert.match(
    (await rewrite(readCase("comment-after-variation-moved.pgn"))).replace(/\s+/g, " "),
    /3\. Bb5 \{ The Spanish\. \} \(3\. Bc4\) \{ Black asks the bishop with \} 3\.\.\. a6/,
  );
  for (
    const moves of [
      "1. e4 { a } (1. d4) { or } (1. c4) { then } 1... e5 *",
      "1. e4 e5 (1... c5) { last } 1-0 { after }",
      "1. e4 (1. d4 d5 (1... f5) { inner }) 1... e5 *",
      "1. e4 (1. d4) { [%clk 0:01:00] } 1... e5 *",
      "1. e4\n% one\n(1. d4\n% two\n)\n% three\n1... e5 *",
      "1. e4 { before } (1. d4) 1... e5 *",
    ]
  ) assert.equal(await rewriteMoves(moves), moves);

  const [e4, e5] = parsePgn("1. e4 (1. d4) {Now} e5 (1... c5) {[%clk 0:01:00]} 2. d4").mainline();
  assert.deepEqual([e4.comments, e5.commentsBefore, e5.comments], [[], ["Now"], [
    "[%clk 0:01:00]",
  ]]);
});

Deno.test("text around and inside a game stays, whatever its form", async () => {
  const text = await rewrite(
    '{Book}\n; by me\n[Event "A"]\n% checked\n[Round "1"]\n\n1. e4 ; one\n; two\ne5 (1... c5 0-1) ' +
      '1-0 (time)\n\nPart 2\n\n[Event "B"]\n\n1. d4 White resigns',
  );
  assert(text.startsWith('{Book}\n; by me\n[Event "A"]'));
  assert(text.includes("% checked\n1. e4 { one\ntwo } 1... e5 (1... c5 { 0-1 }) 1-0 (time)\n\n"));
  assert.match(text, /\nPart 2\n\n\[Event "B"\][^]*1\. d4 \{ White resigns \} \*/);
});

Deno.test("a forfeit keeps its spelling, in the tag or as the last token", async () => {
  for (
    const odd of ["+/-", "-/+", "-/-", "+ -", "- +", "+:-", "--", "0-0", "1-0 ff", "1F-0F", "½-0"]
  ) {
    for (const moves of ["", "1. e4 e5 "]) {
      const text = await rewrite(
        `[Result "${odd}"]\n\n${moves}${odd}\n\nNext\n\n[Round "2"] 1. d4 *`,
      );
      assert(text.includes(`[Result "${odd}"]\n\n${moves}${odd}\n\nNext\n\n[Event`), text);
    }
    assert.match(await rewrite(`[Result "${odd}"]\n\n1-0`), /\n\n1-0\n/);
    assert.equal(await rewriteMoves(`[Result "*"]\n\n${odd}`), odd);
  }
  assert.equal(await rewriteMoves("1. e4 e5 +/-"), "1. e4 e5 $16 *");
  const decided = parsePgn('[Result "+/-"] +/-').withTags({ Result: "0-1" });
  assert.match(makePgn(decided), /\[Result "0-1"\]\n\n0-1\n/);
});

Deno.test("our wrapping is never taken for the author's, nor the author's for ours", () => {
  for (let length = 1; length < 170; length++) {
    const line = "a few words ".repeat(15).slice(0, length).trim();
    const comments = [`${line}\nconsequently\n  - ${line}\n\n% ${line}\n[%clk 0:01:00] ${line}`];
    const text = makePgn(Game.start().play("e4").withNotes({ comments }));
    assert.deepEqual(parsePgn(text).node.comments, comments);
    assert(text.split("\n").every(({ length }) => length < 80));
  }
  assert.deepEqual(parsePgn("1. e4 {Plans:\n - d4\n - c3}").node.comments, ["Plans:\n- d4\n- c3"]);
  const full = "My plan here is to go for the long line, which I saw with my coach:";
  for (
    const [written, kept] of [
      [`{${full}\n Whenever he takes.}`, `${full}\nWhenever he takes.`],
      [`{ ${full}\n Whenever.\n Otherwise. }`, `${full}\nWhenever.\nOtherwise.`],
    ]
  ) assert.deepEqual(parsePgn(`1. e4 ${written}`).node.comments, [kept]);
  const [wrapped] = parsePgn("1. e4 {[%clk\r\n0:01:00]}").node.comments;
  assert.deepEqual(parseComment(wrapped), [{ kind: "clock", seconds: 60 }]);
});

Deno.test("a list is shown and edited as a list, and wrapped prose as one line", () => {
  const list = "Plans:\n1. Develop\n2. Castle\n- and attack";
  assert.deepEqual(commentParagraphs([list]), list.split("\n"));
  assert.deepEqual(replaceEditableText([list], commentsToEditableText([list])), [`${list} `]);
  const prose =
    "White has\nthe better game, since the bishop on c8 has no squares and the king is still in\nthe centre.";
  assert.equal(reflowComment(prose), prose.replaceAll("\n", " "));
});

Deno.test("over its input, a rejected game is copied as it was", () => {
  const bad = '[White "B"]\n\n1. e4  Ke3 {mine} *';
  using folder = caseWorkspace([], { "a.pgn": `[White "A"]\n\n1.e4 *\n\n${bad}\n` });
  assert(!folder.tabiya("pgn convert a.pgn").stdout.includes("mine"));
  folder.tabiya("pgn convert a.pgn -o a.pgn --force");
  assert(folder.read("a.pgn").endsWith(`1. e4 *\n\n${bad}\n\n`));
});
