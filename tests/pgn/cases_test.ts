import assert from "node:assert/strict";
import { makePgn } from "../../mod.ts";
import { assertExpected, CASES } from "../support/cases.ts";
import { utf16, utf8, windows1252 } from "../support/encodings.ts";
import { account, inChunks, readAll, strictFaults } from "../support/reading.ts";
import { outline } from "../support/trees.ts";

/** Other ways to lay the same games out. */
const LAYOUTS: Record<string, (text: string) => string> = {
  "as it is": (text) => text,
  "CR LF": (text) => text.replaceAll("\n", "\r\n"),
  "CR": (text) => text.replaceAll("\n", "\r"),
  "double spaced": (text) => text.replaceAll("\n", "\n\n"),
  "no blank lines": (text) => text.replace(/\n+/g, "\n"),
  "no final newline": (text) => text.trimEnd(),
  "indented": (text) => text.replace(/^/gm, "\t "),
  "trailing spaces": (text) => text.replaceAll("\n", " \n"),
  "on one line": (text) => /;|^%/m.test(text) ? text : text.replaceAll("\n", " "),
  "no-break spaces": (text) => text.replace(/".*"| /g, (part) => part === " " ? "\u00a0" : part),
  "under a title": (text) => `Round 2: Smith - Jones\n\n${text}`,
  "titles between games": (text) => text.replaceAll("\n\n[Event", "\n\nNext board\n\n[Event"),
  "Ctrl-Z at the end": (text) => `${text}\x1a`,
};

const ENCODINGS: Record<string, (text: string) => Uint8Array | undefined> = {
  "UTF-8": utf8,
  "UTF-8 with a mark": (text) => utf8(`\ufeff${text}`),
  "UTF-16LE": (text) => utf16(text, "le"),
  "UTF-16BE": (text) => utf16(text, "be"),
  "UTF-16LE with a mark": (text) => utf16(`\ufeff${text}`, "le"),
  "UTF-16BE with a mark": (text) => utf16(`\ufeff${text}`, "be"),
  "Windows-1252": windows1252,
};

Deno.test("no case has gone missing", () => assert.equal(CASES.length, 48));

for (const { name, bytes, text, expected } of CASES) {
  Deno.test(`the case ${name} is read in any layout, encoding and chunk size, and written`, async () => {
    const read = await readAll(bytes);
    assertExpected(read, expected, "the file itself");

    for (const [layout, arrange] of Object.entries(LAYOUTS)) {
      for (const [encoding, encode] of Object.entries(ENCODINGS)) {
        const saved = encode(arrange(text));
        if (saved) assertExpected(await readAll(saved), expected, `${layout}, ${encoding}`);
      }
    }

    const whole = await account(bytes);
    for (const size of [1, 2, 3, 7, 64]) {
      assert.deepEqual(await account(inChunks(bytes, size)), whole);
    }

    const games = read.filter(({ error }) => !error).map(({ game }) => game);
    const written = games.map((game) => makePgn(game)).join("");
    assert.deepEqual((await readAll(written)).map(({ game }) => outline(game)), games.map(outline));
    assert.equal((await strictFaults(written)).length, name === "null-moves" ? 1 : 0);
  });
}

Deno.test("the cases are read when joined into one file, whatever stands between them", async () => {
  const all = {
    games: CASES.flatMap(({ expected }) => expected.games),
    rejected: CASES.reduce((sum, { expected }) => sum + expected.rejected, 0),
  };
  // An escape line and a title have to begin a line.
  const texts = CASES.map(({ text }) => text.trim().replace(/^[^[]/, "\n$&"));
  for (const joint of ["", " ", "\n", "\r\n\r\n", "\n\ufeff", "\x1a", "\n\n-----\n\n", "\n\f\n"]) {
    const bytes = utf8(texts.join(joint));
    assertExpected(await readAll(bytes), all, JSON.stringify(joint));
    assert.deepEqual(await account(inChunks(bytes, 61)), await account(bytes));
  }
});
