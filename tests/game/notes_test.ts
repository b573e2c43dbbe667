import assert from "node:assert/strict";
import { Game, makeComment, makeGlyph, parseComment, parseGlyph } from "../../mod.ts";
import { assertRefused } from "../support/assertions.ts";
import { movetext } from "../support/trees.ts";

const game = Game.start().play("e4");

Deno.test("notes are replaced one kind at a time", () => {
  const noted = game.withNotes({
    glyphs: ["!?", "$14", 146],
    commentsBefore: ["Now"],
    comments: ["a"],
  });
  assert.equal(
    movetext(noted.withNotes({ comments: ["b", "c"] })),
    "1. { Now } e4 $5 $14 $146 { b } { c } *",
  );
  assert.equal(movetext(game), "1. e4 *");
});

Deno.test("the start of a game takes comments, and nothing else", () => {
  assert.equal(movetext(game.goTo(0).withNotes({ comments: ["Hello"] })), "{ Hello } 1. e4 *");
  assertRefused(() => game.goTo(0).withNotes({ glyphs: [1] }), "invalid-argument");
});

Deno.test("a comment keeps its line breaks, and no other spacing or control character", () => {
  const { node } = game.withNotes({ comments: [" a\r\n b\t c\n \n\nd\x1b[2J ", " "] });
  assert.deepEqual(node?.comments, ["a\nb c\n\n\nd␛[2J"]);
});

Deno.test("glyphs go between numbers and symbols", () => {
  assert.deepEqual(
    ["!", "?", "!!", "??", "!?", "?!", "=", "+=", "±", "-+", "$255"].map(parseGlyph),
    [1, 2, 3, 4, 5, 6, 10, 14, 16, 19, 255],
  );
  assert.deepEqual([6, 14, 23, 200].map(makeGlyph), ["?!", "⩲", "⨀", "$200"]);
  for (const glyph of ["$256", "$", "good", -1, 1.5]) {
    assertRefused(() => game.withNotes({ glyphs: [glyph] }), "invalid-argument");
  }
});

Deno.test("commands are read as data in their order, and written back", () => {
  const text = "[%eval -0.31,20] Look [%csl Gd4,Re8] [%cal Ye2e4] [%emt 0:00:03] [%clk 1:04:58.7]";
  const parts = parseComment(text);
  assert.deepEqual(parts, [
    { kind: "eval", score: { cp: -31 }, depth: 20 },
    { kind: "text", text: "Look" },
    {
      kind: "circles",
      circles: [{ color: "green", square: "d4" }, { color: "red", square: "e8" }],
    },
    { kind: "arrows", arrows: [{ color: "yellow", from: "e2", to: "e4" }] },
    { kind: "command", name: "emt", value: "0:00:03" },
    { kind: "clock", seconds: 3898.7 },
  ]);
  assert.equal(makeComment(parts), text);
});

Deno.test("commands are read in their other spellings", () => {
  const table = [
    ["[%clk 4:05]", "[%clk 0:04:05]"],
    ["[%clk\n0:00:09 ]", "[%clk 0:00:09]"],
    ["[%eval +.5]", "[%eval 0.50]"],
    ["[%eval -0.00]", "[%eval 0.00]"],
    ["[%clk 1: 04: 05]", "[%clk 1:04:05]"],
    ["[%eval 2]", "[%eval 2.00]"],
    ["[%eval -39,26]", "[%eval -0.39,26]"],
    ["[%eval #-3]", "[%eval #-3]"],
    ["[%csl Gd4, Be5][%cal Ra1a8]", "[%csl Gd4,Be5] [%cal Ra1a8]"],
  ];
  for (const [given, written] of table) assert.equal(makeComment(parseComment(given)), written);
});

Deno.test("a malformed command is kept as it is", () => {
  for (const text of ["[%clk soon]", "[%eval]", "[%csl Xd4]", "[%cal Ge2]"]) {
    const parts = parseComment(text);
    assert.deepEqual([parts[0].kind, makeComment(parts)], ["command", text]);
  }
});
