import assert from "node:assert/strict";
import { humanPlayer, likelyMoves } from "../../lib/engine/mod.ts";
import { packWeights, unpackWeights } from "../../lib/engine/human/network.ts";
import { glanceAtMoves, startGlancer } from "../../lib/engine/human/glance.ts";
import { makeSearchRoot } from "../../lib/engine/stack.ts";
import { PARAMETERS } from "../../lib/kernel/human.ts";
import { playGame } from "../../lib/match/mod.ts";
import { loadBoard, requireLegalMove } from "../../lib/rules/position.ts";
import { Game, Position } from "../../mod.ts";

const gameOf = (moves) => Game.start().graft(moves.split(" "));

async function sharesOf(target, rating = 1500) {
  const position = target.position ?? target;
  const moves = await likelyMoves(target, { rating });
  return new Map(moves.map(({ move, share }) => [position.formatMove(move), share]));
}

Deno.test("every legal move has a share, the likeliest first, and they add up to 1", async () => {
  const targets = [
    Game.start(),
    gameOf("e4 a6 e5 d5"),
    Game.start().graft(["e4", null]),
    Position.fromFen("rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w HAha - 0 1"),
    Game.start(Position.fromFen("rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w HAha - 0 1")).play("O-O"),
    Position.fromFen("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1"),
    Position.fromFen("8/8/8/4k3/8/8/8/K7 w - - 0 1"),
    Position.fromFen("8/8/8/4k3/8/8/8/KQ6 w - - 140 200"),
  ];
  for (const target of targets) {
    const position = target.position ?? target;
    const found = await sharesOf(target);
    const legal = position.moves().map((move) => position.formatMove(move));
    assert.deepEqual([...found.keys()].sort(), legal.sort());
    const shares = [...found.values()];
    assert.deepEqual(shares, shares.toSorted((a, b) => b - a));
    assert(Math.abs(shares.reduce((a, b) => a + b) - 1) < 1e-9);
  }
});

Deno.test("an only move is certain, and mate and stalemate have none", async () => {
  assert.deepEqual([...await sharesOf(gameOf("e4 f5 Qh5+"))], [["g6", 1]]);
  assert.deepEqual([...await sharesOf(gameOf("f3 e5 g4 Qh4#"))], []);
  assert.deepEqual([...await sharesOf(Position.fromFen("k7/2Q5/8/8/8/8/8/K7 b - - 0 1"))], []);
});

Deno.test("people open with e4, recapture, promote to a queen and give mate", async () => {
  const likeliest = async (target) => [...(await sharesOf(target)).keys()][0];
  assert.equal(await likeliest(Game.start()), "e4");
  assert.match(await likeliest(gameOf("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6")), /^[bd]xc6$/);
  assert.equal(await likeliest(Position.fromFen("8/1P4k1/8/8/8/8/6K1/8 w - - 0 60")), "b8=Q");
  assert.equal(await likeliest(gameOf("e4 e5 Bc4 Nc6 Qh5 Nf6")), "Qxf7#");
});

Deno.test("a beginner falls for the scholar's mate more often than an expert", async () => {
  const game = gameOf("e4 e5 Bc4 Nc6 Qh5");
  const [beginner, expert] = [await sharesOf(game, 800), await sharesOf(game, 2200)];
  assert(beginner.get("Nf6") > 2 * expert.get("Nf6"));
});

Deno.test("an answer does not depend on what was asked before, or at the same time", async () => {
  const [game, other] = [gameOf("d4 Nf6 c4 e6 Nc3 Bb4 Qc2"), gameOf("d4 Nf6 c4 e6 Nc3")];
  const first = await sharesOf(game);
  const [, again] = await Promise.all([sharesOf(other, 900), sharesOf(game), sharesOf(other)]);
  assert.deepEqual([...again], [...first]);
});

Deno.test("a rating outside 800 to 2400 is refused", async () => {
  for (const rating of [799, 2401, NaN, "1500", undefined]) {
    const refusal = { code: "invalid-argument", message: /the rating .* from 800 to 2400/ };
    await assert.rejects(likelyMoves(Game.start(), { rating }), refusal);
    assert.throws(() => humanPlayer({ rating }), refusal);
  }
});

Deno.test("packed weights come back within a hundredth of the largest beside them", () => {
  const weights = new Float32Array(PARAMETERS).map((_, at) => Math.sin(at) * (at < 64 ? 5 : 0.01));
  const unpacked = unpackWeights(packWeights(weights));
  assert(weights.every((weight, at) => Math.abs(weight - unpacked[at]) < (at < 64 ? 0.05 : 1e-4)));
});

Deno.test("the player's move follows from the seed, and seeds differ", async () => {
  const player = humanPlayer({ rating: 1500 });
  const game = gameOf("e4");
  const play = () =>
    Promise.all(Array.from({ length: 20 }, (_, seed) => player.choose(game, { seed })));
  const moves = await play();
  assert.deepEqual(await play(), moves);
  assert(new Set(moves.map((move) => game.position.formatMove(move))).size > 2);
  await assert.rejects(player.choose(gameOf("f3 e5 g4 Qh4#"), { seed: 1 }), { code: "game-over" });
});

Deno.test("a check that can be blocked does not make a sound move look like a blunder", async () => {
  const worker = await startGlancer();
  for (const [moves, san] of [["e4", "d5"], ["d4 d5 Bf4 e6", "Nf3"]]) {
    const game = gameOf(moves);
    const code = requireLegalMove(loadBoard(game.position), san);
    const { values } = glanceAtMoves(worker, makeSearchRoot(game)).find(({ move }) =>
      move === code
    );
    assert(values.every((value) => value > -200), `${san}: ${values}`);
  }
});

Deno.test("the player mates with a queen or a rook", async () => {
  for (const [rating, men] of [[800, "KQ6"], [1500, "KR6"], [2400, "KR6"]]) {
    const opening = Game.start(Position.fromFen(`8/8/8/4k3/8/8/8/${men} w - - 0 60`));
    const players = { white: humanPlayer({ rating }), black: humanPlayer({ rating: 2400 }) };
    const { outcome } = await playGame(players, { seed: 1, opening });
    assert.deepEqual(outcome, { winner: "white", reason: "checkmate" });
  }
});

Deno.test("the player does not repeat a position when it is well ahead", async () => {
  const game = Game.start(Position.fromFen("6k1/5pp1/7p/8/8/7P/5PP1/1Q4K1 w - - 0 40"))
    .graft(["Qb8+", "Kh7", "Qb1+", "Kg8"]);
  for (let seed = 0; seed < 30; seed++) {
    assert.equal(
      game.play(await humanPlayer({ rating: 800 }).choose(game, { seed })).repetitions,
      1,
    );
  }
});
