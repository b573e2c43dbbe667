import assert from "node:assert/strict";
import { Rng } from "../../lib/core/rng.ts";
import {
  Engine,
  enginePlayer,
  mctsPlayer,
  minimaxPlayer,
  randomPlayer,
} from "../../lib/engine/mod.ts";
import { Game, parsePgn, Position } from "../../mod.ts";

const level = (level) => enginePlayer(new Engine({ hash: 1 }), { level, limits: { nodes: 3000 } });

async function play(white, black, seed, plies = 400) {
  await Promise.all([white.newGame?.(), black.newGame?.()]);
  let game = Game.start();
  while (!game.outcome && game.ply < plies) {
    game = game.play(await (game.ply % 2 ? black : white).choose(game, { seed }));
  }
  return game;
}

/** The first player's points from six games. */
async function points(first, second) {
  let total = 0;
  for (let seed = 0; seed < 6; seed++) {
    const { outcome } = await (seed % 2 ? play(second, first, seed) : play(first, second, seed));
    total += outcome?.winner ? Number(outcome.winner === (seed % 2 ? "black" : "white")) : 0.5;
  }
  return total;
}

async function chosen(player, game, seeds = 40) {
  const moves = [];
  for (let seed = 0; seed < seeds; seed++) {
    moves.push(game.position.formatMove(await player.choose(game, { seed })));
  }
  return [...new Set(moves)].sort();
}

for (
  const make of [
    randomPlayer,
    () => minimaxPlayer({ depth: 2 }),
    () => mctsPlayer({ playouts: 60 }),
    () => level(2),
  ]
) {
  Deno.test(`${make().name} plays the same game from the same seed, and another from another`, async () => {
    const player = make();
    const line = async (seed) =>
      (await play(player, player, seed, 16)).mainline().map(({ san }) => san).join(" ");
    assert.equal(await line(1), await line(1));
    assert.notEqual(await line(1), await line(2));
    await assert.rejects(async () => await player.choose(parsePgn("f3 e5 g4 Qh4#"), { seed: 1 }), {
      code: "game-over",
    });
  });
}

Deno.test("minimax sees exactly as far as its depth, and chooses among all that tie", async () => {
  const bait = Game.start(Position.fromFen("4k3/8/4p3/3p4/8/8/8/3QK3"));
  assert.deepEqual(await chosen(minimaxPlayer({ depth: 1 }), bait), ["Qxd5"]);
  assert(!(await chosen(minimaxPlayer({ depth: 2 }), bait)).includes("Qxd5"));
  assert.equal((await chosen(minimaxPlayer({ depth: 2 }), Game.start(), 200)).length, 20);
  assert.deepEqual(
    await chosen(minimaxPlayer(), Game.start(Position.fromFen("kbK5/pp6/1P6/8/8/8/8/R7")), 5),
    ["Ra6"],
  );
});

Deno.test("mcts takes a mate in one, and a free queen", async () => {
  assert.deepEqual(await chosen(mctsPlayer(), parsePgn("f3 e5 g4"), 3), ["Qh4#"]);
  assert.deepEqual(await chosen(mctsPlayer(), parsePgn("e4 e5 Nf3 Qh4"), 3), ["Nxh4"]);
});

Deno.test("even a beginner takes a free queen, but varies its opening", async () => {
  assert.deepEqual(await chosen(level(3), parsePgn("e4 e5 Nf3 Qh4")), ["Nxh4"]);
  assert((await chosen(level(0), Game.start())).length >= 6);
  assert.throws(() => level(21), { code: "invalid-argument" });
});

Deno.test("stronger players beat weaker ones", async () => {
  assert(await points(mctsPlayer({ playouts: 150 }), randomPlayer()) >= 5);
  assert(await points(minimaxPlayer({ depth: 3 }), minimaxPlayer({ depth: 1 })) >= 5);
  assert(await points(level(0), randomPlayer()) >= 5);
  assert(await points(level(6), level(0)) >= 5);
  assert(await points(level(20), level(6)) >= 5);
});

Deno.test("seeded numbers are even, differ by every part of the seed, and never change", () => {
  const rng = new Rng(7);
  const counts = new Array(10).fill(0);
  for (let draw = 0; draw < 100_000; draw++) counts[rng.below(10)]++;
  assert(counts.every((count) => Math.abs(count - 10_000) < 400), `${counts}`);
  const firsts = [[1], [2], [1, 0], [0, 1], [2 ** 32 + 1]].map((seeds) =>
    new Rng(...seeds).below(1e6)
  );
  assert.deepEqual(firsts, [915511, 589717, 291092, 870712, 442231]);
});

const TIRELESS = [
  (now) => minimaxPlayer({ depth: 8, now }),
  (now) => mctsPlayer({ playouts: 1_000_000, now }),
];
const FREE_QUEEN = parsePgn("e4 e5 Nf3 Qh4");
const clocksAt = (remaining) => ({ white: { remaining }, black: { remaining } });

Deno.test("minimax and mcts spend a small share of their clock, and move when it is gone", async () => {
  for (const make of TIRELESS) {
    let time = 0;
    const player = make(() => time++);
    const move = await player.choose(FREE_QUEEN, { seed: 1, clocks: clocksAt(30_000) });
    assert.deepEqual([move.to, time > 500, time < 1500], ["h4", true, true], `${time}`);
    const hurried = await player.choose(FREE_QUEEN, { seed: 1, clocks: clocksAt(-5) });
    assert(FREE_QUEEN.position.isLegal(hurried));
  }
});

Deno.test("minimax and mcts move at a signal", async () => {
  for (const make of TIRELESS) {
    let time = 0;
    const stop = new AbortController();
    setTimeout(() => stop.abort());
    const move = await make(() => time++).choose(FREE_QUEEN, { seed: 1, signal: stop.signal });
    assert(FREE_QUEEN.position.isLegal(move) && time < 100, `${time}`);
  }
});

Deno.test("with time enough they play as without a clock, even in two games at once", async () => {
  let time = 0;
  const now = () => time += 5;
  const games = [FREE_QUEEN, parsePgn("d4 d5 c4")];
  const turn = { seed: 3, clocks: clocksAt(1e9), signal: new AbortController().signal };
  for (const player of [minimaxPlayer({ now }), mctsPlayer({ playouts: 60, now })]) {
    assert.deepEqual(
      await Promise.all(games.map((game) => player.choose(game, turn))),
      await Array.fromAsync(games, (game) => player.choose(game, { seed: 3 })),
    );
  }
});

Deno.test("an engine whose limits are all left out searches the default nodes", async () => {
  const player = enginePlayer(new Engine({ hash: 1 }), { limits: { depth: undefined } });
  assert.equal((await player.choose(parsePgn("f3 e5 g4"), { seed: 1 })).to, "h4");
});
