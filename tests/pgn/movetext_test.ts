// The spellings of movetext. Each is read between tags and a second game, which must not suffer.

import assert from "node:assert/strict";
import { utf8 } from "../support/encodings.ts";
import { account, inChunks, readAll } from "../support/reading.ts";
import { movetext } from "../support/trees.ts";

const NEXT_GAME = '\n\n[Event "Next"]\n\n1. d4 *\n';
const SHARP = '[FEN "1r2k2r/P7/8/3pP3/8/8/8/R3K1NR w Qk d6 0 1"]';

async function assertReads(
  spellings: string[],
  expected: string,
  { tags = '[Event "?"]', warned = false } = {},
) {
  for (const text of spellings) {
    const bytes = utf8(`${tags}\n\n${text}${NEXT_GAME}`);
    const read = (await readAll(bytes)).map((
      { game, error, warnings },
    ) => [error?.message ?? movetext(game), warnings.length > 0]);
    assert.deepEqual({ text, read }, { text, read: [[expected, warned], ["1. d4 *", false]] });
    assert.deepEqual(await account(inChunks(bytes, 1)), await account(bytes));
  }
}

Deno.test("move numbers may be spelled in any way, or left out", () =>
  assertReads([
    "e4 e5 Nf3",
    "1.e4 1...e5 2.Nf3",
    "1 e4 e5 2 Nf3",
    "1e4 e5 2Nf3",
    "1 . e4 1. ... e5 2 . Nf3",
    "1. e4 1… e5 2. Nf3",
    "1. e4, e5, 2. Nf3.",
    "1.\ne4\ne5\n2.\nNf3",
    "1.\u202fe4\u200b e5\u30002.\u00a0Nf3\0\0",
  ], "1. e4 e5 2. Nf3 *"));

Deno.test("moves may be in any notation, case or typeface", () =>
  assertReads([
    "e2e4 e7e5 g1f3",
    "1. e2-e4 e7–e5 2. Ng1-f3",
    "1. E4 E5 2. NF3",
    "1. ♙e4 ♟\ufe0ee5 2. ♞f3",
    "1. e4 e5 2. ♘ f3",
    "1. \u04354 \u04355 2. nf3+",
  ], "1. e4 e5 2. Nf3 *"));

Deno.test("moves that are glued together are parted", async () => {
  const expected = "1. d4 Nf6 2. Nf3 d5 1-0";
  await assertReads(["1.d4Nf6 2.Nf3 d5 1-0", "1.d4 Nf62.Nf3 d51-0"], expected);
  await assertReads(["1.d4Nf62.Nf3d51-0"], expected, { warned: true });
  await assertReads(["1.e4e5", "1. e2 - e4 e7 - e5"], "1. e4 e5 *", { warned: true });
});

Deno.test("castling may be spelled with zeros, any dash or none", () =>
  assertReads(
    [
      "0-0-0 0-0",
      "0-0-0+ 0-0+",
      "o-o-o o-o",
      "OOO OO",
      "O—O—O O‑O",
      "0 - 0 - 0 O - O",
      "\u041e-\u041e-\u041e \u039f-\u039f",
      "e1c1 e8h8",
      "1.O-O-OO-O",
    ],
    "1. O-O-O O-O *",
    { tags: SHARP },
  ));

Deno.test("en passant may be marked", () =>
  assertReads(
    [
      "exd6ep",
      "exd6e.p.",
      "exd6 ep",
      "exd6 e. p.",
      "exd6 E.P.",
      "exd6 (e.p.)",
      "exd6 e.p.+",
      "exd6 en passant",
      "ed6",
      "ed",
      "exd e.p.",
      "e5:d6",
    ],
    "1. exd6 *",
    { tags: SHARP },
  ));

Deno.test("a pawn's capture may name only its files, and means another square each time", () =>
  assertReads(
    ["ed", "exd", "e:d", "ed:", "ed+", "ed ch"].map((ed) =>
      `1. e4 d5 2. ${ed} e5 3. d4 ${ed} 4. c3 dc`
    ),
    "1. e4 d5 2. exd5 e5 3. d4 exd4 4. c3 dxc3 *",
  ));

Deno.test("a promotion may be spelled with or without its sign", async () => {
  await assertReads(
    ["a8Q", "a8q", "a8(Q)", "a8=(Q)", "a8/Q", "a8=♛", "a8♕", "a7a8q", "a7-a8Q+"],
    "1. a8=Q *",
    { tags: SHARP },
  );
  await assertReads(["axb8N", "ab8=n", "abN", "axb=N"], "1. axb8=N *", { tags: SHARP });
  await assertReads(["a8 Q", "a8 = Q", "a8= Q", "a8 (Q)"], "1. a8=Q *", {
    tags: SHARP,
    warned: true,
  });
});

Deno.test("a null move has several spellings", () =>
  assertReads(
    ["--", "––", "Z0", "0000", "@@@@", "null", "<>"].map((pass) => `1. e4 ${pass} 2. d4`),
    "1. e4 -- 2. d4 *",
  ));

Deno.test("a result may be in any typography", async () => {
  await assertReads(
    ["1 - 0", "1–0", "1−0", "1:0", "1\u00a0-\u00a00", "2. 1-0", "1-0."].map((end) =>
      `1. e4 e5 ${end}`
    ),
    "1. e4 e5 1-0",
  );
  await assertReads(
    ["½-½", "½ – ½", "1/2", "1/2 - 1/2", "0.5-0.5", "0,5:0,5"].map((end) => `1. e4 e5 ${end}`),
    "1. e4 e5 1/2-1/2",
  );
});

Deno.test("0-0 is a double forfeit only at the end of a game whose tag says so", async () => {
  const forfeit = { tags: '[Result "0-0"]' };
  const opening = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";
  await assertReads(["0-0", "0-0 "], "0-0", forfeit);
  await assertReads([`${opening} 0-0`], `${opening} 0-0`, forfeit);
  await assertReads([`${opening} 4. 0-0 0-0`], `${opening} 4. O-O 0-0`, forfeit);
  await assertReads([`${opening} 4. 0-0 0-0`], `${opening} 4. O-O O-O *`);
});

Deno.test("glyphs may be symbols, glued to the move or not", async () => {
  await assertReads(
    ["1. e4!?+= e5 -+", "1. e4$5$14 e5$19", "1. e4 ⁉ ⩲ e5−+", "1. e4 !? +/= e5-+"],
    "1. e4 $5 $14 e5 $19 *",
  );
  await assertReads(["1. Nf3N d5", "1. Nf3 N d5", "1. Nf3 TN d5"], "1. Nf3 $146 d5 *");
  await assertReads(["1.e4?e5 D", "1. e4 ? e5 $201"], "1. e4 $2 e5 $201 *");
});

Deno.test("a comment may stand in braces, after a semicolon, or after the result", async () => {
  await assertReads([
    "1. e4 {best by test} 1-0",
    "1. e4{ best\r\nby test }1-0",
    "1. e4 ;best by test\n1-0",
    "1. e4 % best by test\n1-0",
  ], "1. e4 { best by test } 1-0");
  await assertReads(["1. e4 1-0 {best}", "1. e4 1-0\n{best}"], "1. e4 1-0 { best }");
});

Deno.test("nothing inside a comment is read as PGN", async () => {
  for (const text of ["1-0 (1... c5 ; 50%", 'see\n[Event "Other"]\n1. d4 *', "a\n% b", "a { b"]) {
    await assertReads(
      [`1. e4 {${text}} e5 {c}`],
      `1. e4 { ${text.replaceAll("\n", " ")} } 1... e5 { c } *`,
    );
  }
});

Deno.test("a comment with nested braces is one comment", () =>
  assertReads(["1. e4 {not {sic} d5} e5"], "1. e4 ; not {sic} d5 1... e5 *"));

Deno.test("commands and remarks in square brackets are comments", async () => {
  for (const text of ["[%clk 0:01:00]", "[#]", "[1. d4 d5]", "[Diagram]"]) {
    await assertReads([`1. e4 ${text} e5`, `1. e4\n${text}\ne5`], `1. e4 { ${text} } 1... e5 *`);
  }
});

Deno.test("stray signs, figures and closing words are kept as comments, with a warning", async () => {
  for (const text of ["§", "$300", "55%", "+0.35", "-1,20"]) {
    await assertReads([`1. e4 ${text} e5`], `1. e4 { ${text} } 1... e5 *`, { warned: true });
  }
  for (const text of ["Resigns", "Black resigns.", "and White won"]) {
    await assertReads([`1. e4 ${text} 1-0`], `1. e4 { ${text} } 1-0`, { warned: true });
  }
});

Deno.test("unbalanced parentheses are mended, with a warning", async () => {
  await assertReads(["1. e4 (1. d4 d5 1-0", "1. e4 (1. d4 d5)) 1-0"], "1. e4 (1. d4 d5) 1-0", {
    warned: true,
  });
});

Deno.test("move numbers that start again are warned of", () =>
  assertReads(["1. e4 e5\n\n1. d4 d5"], "1. e4 e5 2. d4 d5 *", { warned: true }));
