import assert from "node:assert/strict";
import { makeBook } from "../../lib/collection/mod.ts";
import { commentParagraphs } from "../../lib/game/prose.ts";
import { extendRepertoire } from "../../lib/repertoire/extend.ts";
import { Drill, Repertoire } from "../../lib/repertoire/mod.ts";
import { getSource } from "../../lib/repertoire/repertoire.ts";
import { Game, parsePgn } from "../../mod.ts";
import { caseWorkspace, readCase } from "./cases.ts";

const LESSON = new TextDecoder().decode(readCase("lesson-wrong-answers.pgn"));
const read = (color, ...chapters) =>
  Repertoire.fromGames(chapters.map((pgn) => parsePgn(pgn)), { color });

function advice(repertoire, line) {
  const { moves, avoided } = repertoire.at(Game.start().graft(line.match(/\w+/g) ?? []).position);
  return [moves, avoided].map((list) => list.map(({ san }) => san).join(" "));
}

Deno.test("a lesson's side lines are the learner's wrong answers", () => {
  const before = "e4 e5 Bc4 Nc6 Qh5";
  const repertoire = read("black", LESSON);
  assert.deepEqual(advice(repertoire, before), ["g6", "Nf6"]);
  const drill = Drill.start([{ name: "lesson", repertoire }]).play("e5").play("Nc6").play("Nf6");
  assert.match(drill.events[0].comments[0], /allows mate/);

  const unsided = '[ChapterMode "Gamebook"] 1. e4 (1. d4!) e5 (1... c5 2. c3 (2. a3)) 2. Nf3 *';
  assert.deepEqual(advice(read("white", unsided), "*"), ["e4", "d4"]);
  assert.deepEqual(advice(read("white", unsided), "e4"), ["e5 c5", ""]);
  assert.deepEqual(advice(read("white", unsided), "e4 c5"), ["c3", "a3"]);
  assert.deepEqual(advice(read("white", unsided, "1. d4 *"), "*"), ["e4 d4", ""]);
  assert.deepEqual(advice(read("black", LESSON.replace("gamebook", "normal")), before), [
    "g6 Nf6",
    "",
  ]);
  assert.equal(extendRepertoire([parsePgn(LESSON)], parsePgn("e4 c5"), "black").index, undefined);
});

Deno.test("a book never plays a lesson's wrong answer, and does play a lone ?!", async () => {
  const playable = async (pgn, line) => {
    const { position } = parsePgn(line);
    return (await makeBook(pgn)).book.moves(position).map(({ move }) => position.formatMove(move));
  };
  assert.deepEqual(await playable(LESSON, "e4 e5 Bc4 Nc6 Qh5"), ["g6"]);
  const withReplies = LESSON.replace("2. Bc4", "2. Bc4 (2. f4 exf4 (2... d5!))");
  assert.deepEqual(await playable(withReplies, "e4 e5"), ["Bc4", "f4"]);
  assert.deepEqual(await playable(withReplies, "e4 e5 f4"), ["exf4"]);
  assert.deepEqual(await playable("1. e4 f5?! *", "e4"), ["f5"]);
});

Deno.test("a ?! is the repertoire unless there is an unmarked move to play instead", () => {
  using folder = caseWorkspace("own-gambit-cut-silently.pgn");
  const { stdout, stderr } = folder.tabiya(
    "repertoire add own-gambit-cut-silently.pgn --color black",
  );
  assert.deepEqual([stdout, stderr], [
    "Remembered own-gambit-cut-silently: 6 moves for Black.\n",
    "",
  ]);

  assert.deepEqual(advice(read("white", "1. g4 $6 (1. f3?) (1. b4?!) d5 2. Bg2"), "*"), [
    "g4 b4",
    "f3",
  ]);
  assert.deepEqual(advice(read("white", "1. g4?! d5", "1. g4 e5"), "g4"), ["d5 e5", ""]);
  assert.deepEqual(advice(read("white", "1. g4?! d5", "1. e4"), "*"), ["e4", "g4"]);
  assert.deepEqual(advice(read("white", "1. g4?! d5", "1. g4?"), "*"), ["", "g4"]);
});

Deno.test("whatever is left out is counted aloud", () => {
  const pgn = "1. e4 e5 (1... -- 2. d4) 2. Nf3 (2. Qh5?! Nc6 3. Bc4) Nc6 3. Ng5? Qxg5 *";
  assert.deepEqual(getSource(read("white", pgn)).leftOut, {
    warned: 5,
    firstWarned: "2. Qh5",
    afterNullMove: 2,
    unwanted: 0,
    unwantedLines: new Set(),
  });
  using folder = caseWorkspace([], { "a.pgn": pgn });
  for (const command of ["repertoire add", "repertoire gaps", "drill --plain"]) {
    const { status, stderr } = folder.tabiya(`${command} a.pgn --color white`);
    assert.equal(status, 0);
    assert.match(stderr, /a\.pgn: left out 7 moves: 5 .* 2\. Qh5.*; 2 from a null move on/);
  }
});

Deno.test("a drill shows Chessable's comments without their markers", () => {
  using folder = caseWorkspace("chessable-markup.pgn");
  const { stdout } = folder.tabiya("drill chessable-markup.pgn --color white --plain", "e4\n");
  assert.match(stdout, /^Comment: The centre\. We take space \(and free the bishop\)\.$/m);
  assert.match(stdout, /^Comment: Develop\.$/m);
  assert.match(folder.tabiya("pgn convert chessable-markup.pgn").stdout, /@@HeaderEnd@@.*\[#\]/s);
});

Deno.test("other programs' markup is hidden, and an author's own signs are not", () => {
  for (
    const [comment, ...shown] of [
      ['[%tqu "En","Find [the] move","","","e2e4","Yes!",10] Space.', "Space."],
      ["[%evp 0,3,19,\n38] [%mdl 64][%c_effect e4;square;e4] [#]"],
      ["Diagram # White is better [%emt 0:00:03].", "White is better."],
      ["@@HeaderStart@@Why?@@HeaderEnd@@Because.", "Why? Because."],
      [
        "@@StartFEN@@8/8/8/8/8/8/8/8 w - - 0 1@@EndFEN@@ ...@@SANStart@@Nf6@@SANEnd@@, then",
        "...Nf6, then",
      ],
      ["See @@StartSquare@@ 1 @@EndSquare@@ @@LinkStart@@a.org/@b@@LinkEnd@@", "See [1] a.org/@b"],
      ["He said:@@StartBlockQuote@@Castle.@@EndBlockQuote@@", "He said:", "Castle."],
      ["<strong>Plan</strong>: f5<br/>R&amp;B", "Plan: f5", "R&B"],
      ["Two plans:\n- f5\n- c5\n\nChoose.", "Two plans:", "- f5", "- c5", "Choose."],
    ]
  ) assert.deepEqual(commentParagraphs([comment]), shown);
  for (
    const own of ["Qh7# is #1 [see b7] , 50% @@ home", "a < b > c & <Nf3>", "Diagram #3 shows it"]
  ) {
    assert.deepEqual(commentParagraphs([own]), [own]);
  }
});
