import assert from "node:assert/strict";
import { makePgn, parsePgn } from "../../mod.ts";
import { strictFaults } from "../support/reading.ts";

const SOUND = makePgn(parsePgn("1. e4! e5 {Solid} (1... c5) 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#"));
const FEN = '[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"]';

Deno.test("the export form passes, with either line ending and with escape lines", async () => {
  for (const text of [SOUND + SOUND, SOUND.replaceAll("\n", "\r\n"), `% note\n${SOUND}`]) {
    assert.deepEqual(await strictFaults(text), []);
  }
});

const DEPARTURES = [
  ["a missing standard tag", '[Site "?"]\n', "", /the Site tag here/, 2],
  ["unsorted tags", '"1-0"]\n', '"1-0"]\n[B ""]\n[A ""]\n', /the A tag here/, 8],
  ["a repeated tag", '[Site "?"]\n', '[Site "?"]\n[Site "?"]\n', /only once/, 3],
  ["two tags on a line", "\n[Site", " [Site", /line of its own/, 1],
  ["an unescaped quote", '[Site "?"]', '[Site "a"b"]', /a\\"b/, 2],
  ["a FEN without SetUp", '"1-0"]\n', `"1-0"]\n${FEN}\n`, /SetUp/, 8],
  ["a short FEN", '"1-0"]\n', `"1-0"]\n${FEN}\n[SetUp "1"]\n`, /six fields/, 8],
  ["a typeset Result tag", '"1-0"', '"1–0"', /as the Result/, 7],
  ["no blank line after the tags", "]\n\n", "]\n", /one blank line/, 8],
  ["a byte order mark", "[Event", "\ufeff[Event", /only spaces/, 1],
  ["a tab", " e5", "\te5", /only spaces/, 9],
  ["a glued move number", "1. e4", "1.e4", /a space after/, 9],
  ["glued moves", "Bc4 Nc6", "Bc4Nc6", /a space between/, 9],
  ["a missing move number", "2. Bc4", "Bc4", /move number 2\./, 9],
  ["a wrong move number", "2. Bc4", "5. Bc4", /2\., not "5\."/, 9],
  ["a missing mate sign", "Qxf7#", "Qxf7", /Qxf7#, not/, 9],
  ["needless disambiguation", "Nc6", "Nbc6", /Nc6, not/, 9],
  ["a glyph's symbol", " $1", "!", /\$1, not "!"/, 9],
  ["a null move", "c5", "--", /no null move/, 9],
  ["a result in a variation", "c5)", "c5 *)", /inside a variation/, 9],
  ["a bare command", "{ Solid }", "[%clk 1:00]", /braces around/, 9],
  ["nested braces", "Solid", "{a} b", /no braces inside/, 9],
  ["a blank line among the moves", " 3.", "\n\n3.", /no blank line/, 11],
  ["a long line", "Solid", "Solid ".repeat(9), /under 80/, 9],
  ["a missing result", " 1-0\n", "\n", /to end with/, 11],
  ["another result than the tag's", " 1-0\n", " *\n", /to end with/, 9],
  ["a comment after the result", " 1-0\n", " 1-0 {a}\n", /nothing after/, 9],
  ["a game directly under another", "1-0\n\n", `1-0\n${SOUND}`, /blank line before/, 10],
] as const;

for (const [what, sound, faulty, message, line] of DEPARTURES) {
  Deno.test(`the strict check refuses ${what}`, async () => {
    const faults = await strictFaults(SOUND.replace(sound, () => faulty));
    assert.deepEqual(faults.map((fault) => fault.line), [line]);
    assert.match(faults[0].message, message);
  });
}
