import assert from "node:assert/strict";
import { makePgn, parsePgn } from "../../mod.ts";
import { utf8, windows1252 } from "../support/encodings.ts";
import { readAll } from "../support/reading.ts";
import { sansOf } from "../support/trees.ts";

Deno.test("a faulty tag is read, and harms neither its neighbours nor the moves", async () => {
  const table = [
    ['[ White  "Añа" ]', { White: "Añа" }],
    ['[White"Anna"]', { White: "Anna" }],
    ['[white "Anna"]', { White: "Anna" }],
    ['[White\u00a0"Anna"\u00a0]', { White: "Anna" }],
    ["[White “Añna”]", { White: "Añna" }],
    ["  [White 'Anna']", { White: "Anna" }],
    ["[White Anna]", { White: "Anna" }],
    ['[White "Anna]', { White: "Anna" }],
    ['[White "Anna"', { White: "Anna" }],
    ['[White "Anna"]]', { White: "Anna" }],
    ['[White "Anna\nof\nYork"]', { White: "Anna of York" }],
    ['[White "Anna "Ace" [GM] {1-0}; 5%"]', { White: 'Anna "Ace" [GM] {1-0}; 5%' }],
    ['[White "A\x1b[2J"]', { White: "A␛[2J" }],
    ['[White "Old"]\n[White "New"]', { White: "New" }],
    ['[White Elo "2000"]', { WhiteElo: "2000" }],
    ['[Schätzung "2000"]', { Schatzung: "2000" }],
    [String.raw`[Source "C:\games\"]`, { Source: "C:\\games\\" }],
    [String.raw`[Source "\\host\new"]`, { Source: String.raw`\\host\new` }],
  ] as const;
  for (const [tag, expected] of table) {
    const text = `[Event "E"]\n${tag}\n[Black "B"]\n\n1. e4\n`;
    for (
      const bytes of [
        utf8(text),
        utf8(text.replaceAll("\n", "\r\n")),
        windows1252(text) ?? utf8(text),
      ]
    ) {
      const read = (await readAll(bytes)).map(({ game }) => [game.tags, sansOf(game.mainline())]);
      assert.deepEqual(read, [[{ Event: "E", ...expected, Black: "B" }, "e4"]]);
    }
  }
});

Deno.test("typeset quotes are read after a byte order mark, and on one line", () => {
  assert.deepEqual(parsePgn("\ufeff[White “A”] [Black «B»] 1. e4").tags, {
    White: "A",
    Black: "B",
  });
});

Deno.test("the Result tag wins over the closing token, unless it does not know", async () => {
  const table = [["1-0", "0-1", "1-0", 1], ["1-0", "*", "1-0", 0], ["*", "0-1", "0-1", 0], [
    "?",
    "",
    "*",
    0,
  ]];
  for (const [tag, token, ...expected] of table) {
    const [{ game, warnings }] = await readAll(`[Result "${tag}"] 1. e4 ${token}`);
    assert.deepEqual([game.result, warnings.length], expected);
  }
});

Deno.test("a Result tag that is no result is not dropped in silence", async () => {
  const [{ game, warnings }] = await readAll('[Result "won"] 1. e4 *');
  assert.equal(game.result, "*");
  assert.match(warnings[0].message, /the Result tag "won" is not/);
});

Deno.test("standard chess and Chess960 are known by their several names", () => {
  const isChess960 = (name: string) => parsePgn(`[Variant "${name}"] 1. e4`).start.chess960;
  for (const name of ["Standard", "normal", "From Position", ""]) assert(!isChess960(name), name);
  for (const name of ["Chess960", "chess 960", "Fischerandom", "FRC"]) {
    assert(isChess960(name), name);
  }
});

Deno.test("stale rights in a FEN tag are dropped, with a warning", async () => {
  const [{ game, warnings }] = await readAll('[FEN "4k3/8/8/8/8/8/8/4K2R w KQkq e6 0 1"] 1. O-O');
  assert.equal(game.start.toFen(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
  assert.deepEqual(warnings.map(({ code }) => code), ["illegal-setup", "illegal-setup"]);
});

Deno.test("an empty FEN tag means the usual start, and is not written", () => {
  assert.equal(makePgn(parsePgn('[SetUp "1"] [FEN ""] 1. e4')), makePgn(parsePgn("1. e4")));
});
