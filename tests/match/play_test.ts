import assert from "node:assert/strict";
import { bookLines } from "../../lib/match/openings.ts";
import { PolyglotBook } from "../../lib/openings/polyglot.ts";
import { Game, makePgn, parsePgn, Position } from "../../mod.ts";
import { randomPlayer } from "../../lib/engine/mod.ts";
import { playGame } from "../../lib/match/mod.ts";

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
  assert.deepEqual(game.mainline()[0].comments, ["[%clk 0:00:00.65] [%emt 0:00:00.4]"]);
});

Deno.test("a score is noted as White's and as it stands after the move, with its depth", async () => {
  const notes = async (white, black) => {
    const scoring = (moves, scores) => ({
      name: "scoring",
      choose: (game) => ({ ...scripted(moves).choose(game), score: scores.shift(), depth: 7 }),
    });
    const players = { white: scoring(["f3", "g4"], white), black: scoring(["e5", "Qh4"], black) };
    const game = await playGame(players, { seed: 0 });
    return game.mainline().map(({ comments }) => comments.join());
  };
  assert.deepEqual(await notes([{ cp: -80 }, { mate: -1 }], [{ mate: 2 }, { mate: 1 }]), [
    "[%eval -0.80,7]",
    "[%eval #-1,7]",
    "[%eval #-1,7]",
    "[%eval #0,7]",
  ]);
  assert.deepEqual(await notes([{ mate: 1 }, { mate: 5 }], [{ cp: 100 }]), [
    "[%eval #1,7]",
    "[%eval -1.00,7]",
    "[%eval #4,7]",
    "",
  ]);
});

Deno.test("each side may have its own control or none, and a margin forgives a late move", async () => {
  const play = async (options) => {
    let time = 0;
    const told = [];
    const slow = {
      name: "slow",
      choose(game, turn) {
        told.push(turn.clocks && [turn.clocks.white.remaining, turn.clocks.black.remaining]);
        time += 400;
        return random.choose(game, turn);
      },
    };
    const all = { seed: 0, now: () => time, adjudication: { maxPlies: 6 }, ...options };
    const game = await playGame({ white: slow, black: slow }, all);
    return { told, tags: game.tags, ending: `${game.result} ${game.outcome.reason}` };
  };
  const [short, long] = [{ base: 700, increment: 0 }, { base: 5000, increment: 100 }];
  const odds = await play({ timeControl: long, timeControls: { black: short } });
  assert.deepEqual(odds.told, [[5000, 700], [4700, 700], [4700, 300], [4400, 300]]);
  assert.deepEqual(
    [odds.ending, odds.tags.TimeControl, odds.tags.WhiteTimeControl, odds.tags.BlackTimeControl],
    ["1-0 timeout", undefined, "5+0.1", "0.7+0"],
  );
  const forgiven = await play({ timeControls: { black: short }, timeMargin: 101 });
  assert.deepEqual(forgiven.told, [undefined, [700, 700], undefined, [300, 300], undefined, [
    0,
    0,
  ]]);
  assert.deepEqual([forgiven.ending, forgiven.tags.WhiteTimeControl], ["1-0 timeout", "-"]);
});

Deno.test("the rule that adjudicates is named, and its counts of moves can be set", async () => {
  const end = async (cp, adjudication) => {
    const players = { white: seeing(-cp), black: seeing(cp) };
    const game = await playGame(players, { seed: 3, adjudication });
    return [game.ply, game.tags.TerminationDetails, lastComment(game)];
  };
  assert.deepEqual(await end(600, { resign: 500, resignMoves: 5 }), [
    10,
    "resign",
    "Adjudicated: both saw Black at least 500 cp ahead for 5 moves.",
  ]);
  assert.deepEqual(await end(5, { draw: 10, drawMoves: 2, drawFrom: 7 }), [
    12,
    "draw",
    "Adjudicated: both stayed within 10 cp of level for 2 moves.",
  ]);
  assert.equal((await end(5, { draw: 10, drawMoves: 9, drawFrom: 7 }))[0], 18);
  assert.equal((await end(5, { maxPlies: 3 }))[1], "max-plies");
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

Deno.test("a one-sided book is followed by weight", () => {
  const e4 = Position.initial().play("e4");
  const source = bookLines(new PolyglotBook().set(e4, "c5", 9).set(e4, "e5", 1), 8, 1);
  const lines = Object.groupBy(
    Array.from({ length: 200 }, (_, round) => source(round)),
    (game) => game.mainline().map(({ san }) => san).join(" "),
  );
  assert.deepEqual(Object.keys(lines).sort(), ["e4 c5", "e4 e5"]);
  assert(lines["e4 c5"].length > 160);
});

Deno.test("a game does not keep the ending of the game that was its opening", async () => {
  const opening = Game.start().graft(["f3", "e5", "g4"]).resign("black");
  const mater = { name: "Mater", choose: () => ({ from: "d8", to: "h4" } as const) };
  const game = await playGame({ white: mater, black: mater }, { seed: 1, opening });
  assert.deepEqual([game.result, game.tags.Termination], ["0-1", undefined]);
});

const never = () => new Promise(() => {});
const SILENT = [{ name: "mute", choose: never }, { ...random, newGame: never }];

Deno.test("under a time control, a player that never answers loses", async () => {
  const endings = [];
  for (const silent of SILENT) {
    let time = 0;
    const tick = setInterval(() => time += 60_000);
    const game = await playGame({ white: random, black: silent }, {
      seed: 0,
      timeControl: { base: 1000, increment: 0 },
      now: () => time,
    });
    clearInterval(tick);
    endings.push([game.result, game.outcome.reason]);
  }
  assert.deepEqual(endings, [["1-0", "timeout"], ["1-0", "abandonment"]]);
});

Deno.test("an abort does not wait for a player that never answers", async () => {
  for (const silent of SILENT) {
    const stop = new AbortController();
    const playing = playGame({ white: silent, black: random }, { seed: 0, signal: stop.signal });
    setTimeout(() => stop.abort(new Error("enough")), 10);
    await assert.rejects(playing, /enough/);
  }
});
