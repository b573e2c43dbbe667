import assert from "node:assert/strict";
import { makePgn, parsePgn } from "../../mod.ts";
import { mergeGames } from "../../lib/collection/mod.ts";
import { movetext } from "../support/trees.ts";

const merge = (texts, options) => mergeGames(texts.map(parsePgn), options);

Deno.test("shared moves join, and every note is kept once", async () => {
  const [game] = await merge([
    "{Intro} 1. e4! {best} e5 (1... c5)",
    "1. e4! {best} {by test} c5 2. Nf3 ({Or} 2. c3)",
    "1. d4",
  ]);
  assert.equal(
    movetext(game),
    "{ Intro } 1. e4 $1 { best } { by test } (1. d4) 1... e5 (1... c5 2. Nf3 ({ Or } 2. c3)) *",
  );
});

Deno.test("only shared tags stay, and each game is cited where it ends", async () => {
  const head = (white) =>
    `[Event "Club"]\n[White "${white}"]\n[Black "Cleo"]\n[Date "2020.01.01"]\n[Result "1-0"]\n`;
  const [game] = await merge([`${head("Anna")}1. e4 1-0`, `${head("Ben")}1. d4 1-0`]);
  assert.deepEqual(game.tags, { Event: "Club", Black: "Cleo", Date: "2020.01.01", Result: "*" });
  assert.equal(
    movetext(game),
    "1. e4 { Anna – Cleo, 2020, 1-0 } (1. d4 { Ben – Cleo, 2020, 1-0 }) *",
  );
});

Deno.test("a chapter from a position joins where it stands, in any order, or else stays apart", async () => {
  const from = (moves) => `[FEN "${parsePgn(moves).position.toFen()}"]\n`;
  const games = await merge([
    `${from("e4 c5 Nf3")} d6`,
    `${from("e4 c5")}{Sicilian} Nf3`,
    `${from("h4")} h5`,
    "1. e4 e5 (1... c5)",
  ]);
  assert.deepEqual(games.map(movetext), [
    "1. e4 e5 (1... c5 { Sicilian } 2. Nf3 d6) *",
    "1... h5 *",
  ]);
});

Deno.test("a limit on plies cuts every line, and the parts are left as they were", async () => {
  const parts = ["1. e4 {a} e5 2. Nf3", "1. e4 {b} c5 (1... e6 2. d4) 2. c3"].map(parsePgn);
  const before = parts.map((game) => makePgn(game));
  assert.equal(
    movetext((await mergeGames(parts, { depth: 2 }))[0]),
    "1. e4 { a } { b } 1... e5 (1... c5) (1... e6) *",
  );
  assert.deepEqual(parts.map((game) => makePgn(game)), before);
  assert.deepEqual(await mergeGames([]), []);
});

Deno.test("a move keeps each of a great many comments once, in order", async () => {
  const comments = Array.from({ length: 50_000 }, (_, n) => String(n));
  const text = `1. e4 {${comments.join("} {")}}`;
  const [game] = await merge([text, text]);
  assert.deepEqual(game.mainline()[0].comments, comments);
});
