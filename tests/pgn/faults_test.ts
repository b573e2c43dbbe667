import assert from "node:assert/strict";
import fc from "fast-check";
import { makePgn, parsePgn } from "../../mod.ts";
import { assertRefused } from "../support/assertions.ts";
import { CASES } from "../support/cases.ts";
import { utf8 } from "../support/encodings.ts";
import { account, inChunks, readAll } from "../support/reading.ts";
import { movetext, outline, sansOf } from "../support/trees.ts";

const NEXT_GAME = '\n\n[Event "Next"]\n\n1. d4 *\n';

Deno.test("an illegal move is reported with its place and reason, and the legal part offered", async () => {
  for (const newline of ["\n", "\r\n", "\r"]) {
    const text = '1. d4 *\n\n[White "Anna"]\n\n1. e4 e5\n{é} 2. Ra3 Nc6 *'.replaceAll(
      "\n",
      newline,
    );
    const [, { game, error }] = await readAll(text);
    assert.deepEqual({ ...error }, {
      name: "ChessError",
      code: "blocked",
      move: "Ra3",
      square: "a2",
      line: 6,
      column: 8,
    });
    assert.equal(error?.message, "2. Ra3 is illegal: the pawn on a2 is in the way");
    assert.deepEqual([game.tags.White, sansOf(game.mainline())], ["Anna", "e4 e5"]);
  }
});

Deno.test("what cannot be read for sure is rejected, and the next game is read", async () => {
  const table = [
    ["1. e4 e5 2. Zf3 1-0", "invalid-move", /"Zf3"/],
    ["1. Sf3 Nf6", "invalid-move", /"Sf3"/],
    ["1. e4 c5 2. d4 Cxd4 *", "invalid-move", /"Cxd4".* English/],
    ["1. e4 e5 2.?f3 *", "invalid-move", /"\?f3".* English/],
    ["1. e4 ?f6 *", "invalid-move", /"\?f6"/],
    ["1. e4 d5 2. ed. *", "invalid-move", /"ed\." is not a move/],
    ["1. e4 e5 2. ed *", "no-such-piece", /on the e-file can take on the d-file/],
    ["1. e4 e5 2. D f3 *", "invalid-move", /"D"/],
    ["1. e4 e5 2. N f3", "invalid-move", /"N"/],
    ["1. e4 e5\nCastles 2. Nf3", "invalid-move", /"Castles"/],
    ["1. e4 e5 2. Castles *", "invalid-move", /"Castles"/],
    ["1. e4 e5 2. 0-0", "blocked", /0-0/],
    ["1. e3e7", "no-such-piece", /e3e7/],
    ["1. d4 d5 2. Nf3 Nf6 3. Nd2", "ambiguous", /Nbd2 or Nfd2/],
    ["1. e4 f5 2. Qh5+ --", "leaves-king-in-check", /cannot pass/],
    ["1. e4 {never closed e5", "invalid-pgn", /never closed/],
    ["12. e4 e5", "invalid-pgn", /number 12/],
    ['[FEN "8/8"] 1. e4', "invalid-fen", /8 ranks/],
    ['[FEN "8/8/8/8/8/8/8/8"] 1. e4 *', "illegal-setup", /no king/],
    ['[Variant "King of the Hill"] 1. e4', "unsupported-variant", /King of the Hill/],
    [`1. e4 ${"(1. d4 ".repeat(10_001)}`, "limit-exceeded", /10,000 deep/],
  ] as const;
  for (const [text, code, message] of table) {
    const read = await readAll(text + NEXT_GAME);
    assert.deepEqual(read.map(({ error }) => error?.code), [code, undefined], text);
    assert.match(read[0].error!.message, message);
    assert.equal(read[1].game.tags.Event, "Next");
  }
});

Deno.test("the rest of a variation with an illegal move survives as a comment", async () => {
  const table = [
    [
      "1. e4 (1. d4 d5 2. Ke3 {hm} (2. c4) e6) e5",
      "1. e4 (1. d4 d5 { 2. Ke3 hm (2. c4) e6 }) 1... e5 *",
    ],
    ["1. e4 e5 (2. Nf3 Nc6) 2. d4", "1. e4 e5 { 2. Nf3 Nc6 } 2. d4 *"],
  ];
  for (const [text, expected] of table) {
    const [{ game, error, warnings }] = await readAll(text);
    assert.deepEqual([movetext(game), error, warnings.length], [expected, undefined, 1]);
    assert.match(warnings[0].message, /is illegal.*kept as a comment/);
  }
});

Deno.test("a game that is nothing but faults is refused, and only its first are listed", async () => {
  for (const junk of [")", "@ "]) {
    const [{ error, warnings }, next] = await readAll(`1. e4 ${junk.repeat(200_000)}${NEXT_GAME}`);
    assert.match(error!.message, /more than 100,000 faults/);
    assert.deepEqual([warnings.length, next.game.tags.Event], [100, "Next"]);
  }
});

Deno.test("many lines of text above a game draw one warning", async () => {
  const [{ error, warnings }] = await readAll(`${"Dear Ben\n".repeat(200_000)}${NEXT_GAME}`);
  assert.equal(error, undefined);
  assert.deepEqual(warnings.map(({ message }) => message), [
    'found text outside the game: "Dear Ben" and 199,999 more lines',
  ]);
});

Deno.test("parsePgn wants exactly one sound game", () => {
  assertRefused(() => parsePgn(""), "invalid-pgn", /found 0/);
  assertRefused(() => parsePgn("1. e4 * 1. d4 *"), "invalid-pgn", /found 2/);
  assertRefused(() => parsePgn("1. e5"), "wrong-side");
});

Deno.test("damaged files never throw, read alike in chunks, and what is kept can be written", async () => {
  const scraps = [
    ...'{}()[]";%\\\n\r .-*$!0',
    "\n\n",
    "1-0",
    "1. ",
    "é",
    "♘",
    "\ufeff",
    '[Event "x"]',
    "",
  ];
  const damage = fc.tuple(fc.noBias(fc.nat(999)), fc.nat(3), fc.constantFrom(...scraps));
  const property = fc.asyncProperty(
    fc.constantFrom(...CASES),
    fc.array(damage),
    fc.integer({ min: 1, max: 40 }),
    async ({ text }, damages, size) => {
      const damaged = damages.reduce((rest, [place, cut, scrap]) => {
        const at = place % rest.length;
        return rest.slice(0, at) + scrap + rest.slice(at + cut);
      }, text);
      assert.deepEqual(await account(inChunks(utf8(damaged), size)), await account(damaged));
      for (const { game, error } of await readAll(damaged)) {
        if (!error) assert.deepEqual(outline(parsePgn(makePgn(game))), outline(game));
      }
    },
  );
  await fc.assert(property, { seed: 1858, numRuns: 500 });
});
