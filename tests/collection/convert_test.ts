import assert from "node:assert/strict";
import { formatGame, formatHeader } from "../../lib/collection/convert.ts";
import { Game, parsePgn } from "../../mod.ts";

const ENDGAME = '[FEN "4k3/P7/8/8/8/8/8/4K2R w K - 0 9"]\n9. O-O -- 10. a8=N';

Deno.test("UCI is a line for each game, with its start if that is not the usual one", () => {
  assert.equal(formatGame(parsePgn("1. e4 (1. d4) e5"), "uci"), "e2e4 e7e5\n");
  assert.equal(
    formatGame(parsePgn(ENDGAME), "uci"),
    "fen 4k3/P7/8/8/8/8/8/4K2R w K - 0 9 moves e1g1 0000 a7a8n\n",
  );
});

Deno.test("FEN is a line for each ply", () => {
  assert.equal(
    formatGame(parsePgn(ENDGAME), "fen"),
    "4k3/P7/8/8/8/8/8/5RK1 b - - 1 9\n4k3/P7/8/8/8/8/8/5RK1 w - - 2 10\nN3k3/8/8/8/8/8/8/5RK1 b - - 0 10\n",
  );
});

Deno.test("JSON nests variations under the move that they replace", () => {
  const { tags, result, comments, moves } = JSON.parse(
    formatGame(
      parsePgn('[White "A"]\n{Hi} 1. e4! {a "b"} ({or} 1. d4 d5 (1... f5)) (1. c4) e5 1-0'),
      "jsonl",
    ),
  );
  assert.deepEqual([tags.White, result, comments], ["A", "1-0", ["Hi"]]);
  const f5 = [[{ san: "f5", uci: "f7f5" }]];
  const variations = [
    [{ san: "d4", uci: "d2d4", commentsBefore: ["or"] }, {
      san: "d5",
      uci: "d7d5",
      variations: f5,
    }],
    [{ san: "c4", uci: "c2c4" }],
  ];
  assert.deepEqual(moves, [
    { san: "e4", uci: "e2e4", glyphs: [1], comments: ['a "b"'], variations },
    { san: "e5", uci: "e7e5" },
  ]);
  assert.deepEqual(JSON.parse(formatGame(parsePgn('[White "A"]\n*'), "jsonl")).moves, []);
});

Deno.test("JSON holds variations of any depth", () => {
  let game = Game.start().play("a3");
  for (let ply = 0; ply < 4900; ply++) {
    game = game.addVariation([null]).back().addVariation([["Nf6", "Nf3", "Ng8", "Ng1"][ply % 4]]);
  }
  const json = formatGame(game, "jsonl");
  assert.equal(json.split('"variations"').length - 1, 4900);
  assert.equal(json.split("[").length, json.split("]").length);
});

Deno.test("CSV quotes what it must, and no cell is a formula", () => {
  const game = parsePgn(
    '[Event "=1+1"]\n[Site "@x"]\n[Round "-"]\n[White "Tal, \\"Misha\\""]\n1. e4 {good} e5 1-0',
  );
  assert.equal(
    formatGame(game, "csv"),
    `'=1+1,'@x,,'-,"Tal, ""Misha""",,1-0,,,,,,,,,2,1. e4 { good } 1... e5\n`,
  );
  assert.equal(formatHeader("csv").split(",").length, 17);
});
