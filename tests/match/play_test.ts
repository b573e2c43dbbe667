import assert from "node:assert/strict";
import { bookLines } from "../../lib/match/openings.ts";
import { PolyglotBook, polyglotKey } from "../../lib/openings/polyglot.ts";
import { Game, makePgn, parsePgn, playGame, Position, randomPlayer } from "../../mod.ts";

const random = randomPlayer();
const scripted = (moves, extra = {}) => ({
  name: "script",
  choose: (game) => ({
    ...game.position.parseMove(moves[(game.ply >> 1) % moves.length]),
    ...extra,
  }),
});
const seeing = (cp) => ({
  name: "seer",
  choose: (game, turn) => ({ ...random.choose(game, turn), score: { cp } }),
});
const lastComment = (game) => (game.node ?? game.root).comments.at(-1);

Deno.test("a game goes on from its opening to an ending by the rules, and is read back so", async () => {
  for (let seed = 0; seed < 10; seed++) {
    const game = await playGame({ white: random, black: random }, {
      seed,
      opening: parsePgn("1. e4 c5 *"),
    });
    assert.equal(game.mainline()[1].san, "c5");
    assert.deepEqual(parsePgn(makePgn(game)).outcome, game.outcome);
    assert.match(game.outcome.reason, /mate|material|fifty|threefold/);
  }
});

Deno.test("a repetition is claimed at once", async () => {
  const game = await playGame(
    { white: scripted(["Nf3", "Ng1"]), black: scripted(["Nf6", "Ng8"]) },
    { seed: 0 },
  );
  assert.deepEqual([game.ply, game.outcome.reason], [8, "threefold-repetition"]);
});

Deno.test("a crash, an illegal move or no move forfeits, with the reason", async () => {
  for (
    const [black, reason, comment] of [
      [
        { choose: () => Promise.reject(new Error("out of {memory}")) },
        "abandonment",
        /^Black forfeits: out of memory$/,
      ],
      [{ ...random, newGame: () => JSON.parse("") }, "abandonment", /^Black forfeits/],
      [{ choose: () => ({ from: "e8", to: "e1" }) }, "illegal-move", /e8e1 is illegal/],
      [{ choose: () => undefined }, "illegal-move", /not a move/],
      [{ choose: () => null }, "illegal-move", /not a move/],
    ]
  ) {
    const game = parsePgn(
      makePgn(await playGame({ white: random, black: { ...black, name: "bad" } }, { seed: 0 })),
    );
    assert.deepEqual(game.outcome, { winner: "white", reason });
    assert.match(lastComment(game), comment);
  }
});

Deno.test("players are told the clocks, and one that oversteps loses", async () => {
  let time = 0;
  const told = [];
  const slow = {
    name: "slow",
    choose(game, turn) {
      told.push(turn.clocks.white.remaining);
      time += 400;
      return random.choose(game, turn);
    },
  };
  const game = await playGame({ white: slow, black: random }, {
    seed: 0,
    timeControl: { base: 1000, increment: 50 },
    now: () => time,
  });
  assert.deepEqual([told, game.ply, game.outcome], [[1000, 650, 300], 4, {
    winner: "black",
    reason: "timeout",
  }]);
  assert.deepEqual(game.mainline()[0].comments, ["[%clk 0:00:00.65]"]);
});

Deno.test("adjudication needs both players to agree", async () => {
  const end = async (white, black, adjudication) => {
    const game = await playGame({ white: seeing(white), black: seeing(black) }, {
      seed: 3,
      adjudication: { maxPlies: 90, ...adjudication },
    });
    return `${game.result} ${game.ply} ${game.outcome.reason}`;
  };
  assert.equal(await end(600, -600, { resign: 600 }), "1-0 6 adjudication");
  assert.equal(await end(-600, 600, { resign: 600 }), "0-1 6 adjudication");
  assert.equal(await end(600, 600, { resign: 600 }), "1/2-1/2 90 adjudication");
  assert.equal(await end(5, -10, { draw: 10 }), "1/2-1/2 78 adjudication");
  assert.equal(await end(5, -11, { draw: 10 }), "1/2-1/2 90 adjudication");
});

Deno.test("an abort is no forfeit", async () => {
  const stop = new AbortController();
  const white = { name: "quitter", choose: () => stop.abort() };
  await assert.rejects(playGame({ white, black: random }, { seed: 0, signal: stop.signal }), {
    name: "AbortError",
  });
});

const after = (moves) =>
  moves.split(" ").filter(Boolean).reduce(
    (position, move) => position.play(move),
    Position.initial(),
  );

Deno.test("Polyglot keys are those that the format's description gives", () => {
  for (
    const [moves, key] of [
      ["", 0x463b96181691fc9cn],
      ["e4 d5 e5 f5", 0x22a48b5a8e47ff78n],
      ["e4 d5 e5 f5 Ke2 Kf7", 0x00fdd303c946bdd9n],
      ["a4 b5 h4 b4 c4", 0x3c8123ea7b067637n],
      ["a4 b5 h4 b4 c4 bxc3 Ra3", 0x5c3f9b829b279560n],
    ]
  ) assert.equal(polyglotKey(after(moves)), key, moves);
});

function bookOf(entries) {
  const view = new DataView(new ArrayBuffer(16 * entries.length));
  const square = (name) => (name[1] - 1) * 8 + name.charCodeAt(0) - 97;
  entries.map(([moves, ...rest]) => [polyglotKey(after(moves)), ...rest]).sort(([a], [b]) =>
    a < b ? -1 : 1
  )
    .forEach(([key, move, weight], index) => {
      view.setBigUint64(16 * index, key);
      view.setUint16(16 * index + 8, (square(move) << 6) | square(move.slice(2)));
      view.setUint16(16 * index + 10, weight);
    });
  return new Uint8Array(view.buffer);
}

Deno.test("a one-sided book is followed by weight, without its illegal and weightless moves", () => {
  const bytes = bookOf([["e4", "c7c5", 9], ["e4", "e7e5", 1], ["e4", "h7h5", 0], [
    "e4",
    "a8a1",
    99,
  ]]);
  const source = bookLines(new PolyglotBook(bytes), 8, 1);
  const lines = Object.groupBy(
    Array.from({ length: 200 }, (_, round) => source(round)),
    (game) => game.mainline().map(({ san }) => san).join(" "),
  );
  assert.deepEqual(Object.keys(lines).sort(), ["e4 c5", "e4 e5"]);
  assert(lines["e4 c5"].length > 160);
  assert.throws(() => new PolyglotBook(bytes.subarray(1)), { message: /multiple of 16/ });
  assert.throws(() => new PolyglotBook(new Uint8Array(32).fill(1, 0, 16)), {
    message: /not sorted/,
  });
});

Deno.test("a game does not keep the ending of the game that was its opening", async () => {
  const opening = Game.start().graft(["f3", "e5", "g4"]).resign("black");
  const mater = { name: "Mater", choose: () => ({ from: "d8", to: "h4" } as const) };
  const game = await playGame({ white: mater, black: mater }, { seed: 1, opening });
  assert.deepEqual([game.result, game.tags.Termination], ["0-1", undefined]);
});
