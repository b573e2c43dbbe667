import assert from "node:assert/strict";
import { utf8 } from "../support/encodings.ts";
import { account, inChunks, readAll } from "../support/reading.ts";
import { movetext } from "../support/trees.ts";

const [A, B] = ['[Event "A"]\n[Site "S"]\n', '[Event "B"]\n[Site "S"]\n'];
const BOTH = ["1. e4 e5 *", "1. d4 *"];

const TABLE: [string, string[], string[]][] = [
  ["bare movetext is a game", [
    "1. e4 e5",
    "e4 e5",
    "1.\ne4 e5",
    "Open game\n1. e4 e5",
    "```\n1. e4 e5 *\n```",
  ], ["1. e4 e5 *"]],
  ["bare games part at a result, or where the numbers start again", [
    "1. e4 e5 * 1. d4",
    "1. e4 e5\n1. d4",
    "1 e4 e5\n\n 1 d4",
    "1. e4 e5\r1.\u00a0♙d4",
    `${A}1. e4 e5 *\n1. d4`,
    `1. e4 e5\n${B}1. d4`,
  ], BOTH],
  [
    "a title between games is no game, even if it looks like moves",
    [
      "Round 2",
      "2. Round",
      "1. e4 for beginners",
      "Smith (1-0) {sic",
      "de Wit - Smith 1-0",
      "1. de Wit 1-0",
      "=====",
      "1-0",
    ].map((
      title,
    ) => `${A}\n1. e4 e5 *\n\n${title}\n\n${B}\n1. d4 *`),
    BOTH,
  ],
  ["a title after a game with no result does not spoil it", [
    `${A}\n1. e4\n\nRound 2\n\n${B}\n1. d4`,
  ], ["1. e4 { Round 2 } *", "1. d4 *"]],
  ["a comment above the tags belongs to the game below", [
    `${A}\n1. e4 *\n\n{Next}\n${B}\n1. d4`,
    `${A}1. e4 *\n; Next\n${B}1. d4`,
  ], ["1. e4 *", "{ Next } 1. d4 *"]],
  ["tags without moves are a game of their own", [
    `${A}\n${B}\n1. d4`,
    `${A}[FEN "4k3/8/8/8/8/8/R7/4K3 b"]\n${B}1. d4`,
  ], ["*", "1. d4 *"]],
  ["a repeated Event tag alone does not part a game", [`${A}[Event "Again"]\n\n1. d4`], [
    "1. d4 *",
  ]],
  ["text without tags or moves holds no game", [
    "",
    "\ufeff",
    " \n",
    "Dear friend,\nhello.",
    "{Only this}",
    "% and this",
  ], []],
];

for (const [sentence, texts, expected] of TABLE) {
  Deno.test(sentence, async () => {
    for (const text of texts) {
      const games = (await readAll(text)).map(({ game, error }) =>
        error?.message ?? movetext(game)
      );
      assert.deepEqual({ text, games }, { text, games: expected });
      assert.deepEqual(await account(inChunks(utf8(text), 1)), await account(text));
    }
  });
}
