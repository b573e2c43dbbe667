import assert from "node:assert/strict";
import { Game, makePgn, parsePgn, Position, Timeline } from "../../mod.ts";

const BLITZ = { base: 60_000, increment: 2000 };
const played = Timeline.start(Game.start(), 1000, BLITZ).play("e4", 4000).play("e5", 14_000).play(
  "Nf3",
  14_500,
);

Deno.test("think times and clocks follow from the stamps, at any moment", () => {
  assert.deepEqual(played.thinkTimes(), [3000, 10_000, 500]);
  assert.deepEqual(played.clocks(20_000), { white: 60_500, black: 46_500 });
  assert.deepEqual(played.clocks(5000), { white: 59_000, black: 59_000 });
  assert.deepEqual(played.clocks(0), { white: 60_000, black: 60_000 });
  assert.equal(Timeline.start(Game.start(), 0).play("e4", 1e9).flagged(2e9), undefined);
  assert.throws(() => played.play("Nc6", 14_499), { code: "invalid-argument" });
});

Deno.test("a timeline is open until the game ends, and then its clocks stand still", () => {
  assert.equal(played.endedAt, undefined);
  const resigned = played.end((game) => game.resign("black"), 20_000);
  assert.deepEqual([resigned.endedAt, resigned.clocks(1e9), resigned.flagged(1e9)], [
    20_000,
    played.clocks(20_000),
    undefined,
  ]);
  assert.throws(() => resigned.play("Nc6", 21_000), { code: "game-over" });
});

Deno.test("a fallen flag ends the game only when it is claimed", () => {
  assert.throws(() => played.claimFlag(66_499), { code: "no-flag-to-claim" });
  assert.deepEqual(played.claimFlag(66_500).game.outcome, { winner: "white", reason: "timeout" });
  const late = played.play("Nc6", 99_000);
  assert.deepEqual([late.game.outcome, late.flagged(99_001)], [undefined, "black"]);
});

Deno.test("a flag against too little material is a draw", () => {
  const at = (fen) =>
    Timeline.start(Game.start(Position.fromFen(fen)), 0, BLITZ).claimFlag(60_000).game.result;
  assert.deepEqual([
    at("4k3/8/8/8/8/8/8/Q3K3 w"),
    at("4k3/8/8/8/8/8/8/Q3K3 b"),
    at("4kn2/8/8/8/8/8/P7/4K3 w"),
  ], ["1/2-1/2", "1-0", "0-1"]);
});

Deno.test("frames replay a game at its pace, also after it was written with clocks", () => {
  const pace = (timeline) => timeline.frames().map(({ at, game }) => [at, game.node?.san]);
  assert.deepEqual(pace(played), [[0, undefined], [3000, "e4"], [13_000, "e5"], [13_500, "Nf3"]]);
  const pgn = makePgn(played.toGame());
  assert.match(pgn, /TimeControl "60\+2"[^]*e4 \{ \[%clk 0:00:59\] \}/);
  assert.deepEqual(pace(Timeline.of(parsePgn(pgn))), pace(played));
});

Deno.test("recorded times may be partial, elapsed, or without a time control", () => {
  const times = (pgn) => Timeline.of(parsePgn(pgn)).thinkTimes();
  assert.deepEqual(
    times(
      "1. e4 {[%clk 0:03:00]} e5 {[%clk 0:03:00]} 2. Nf3 {[%clk 0:02:50.5]} Nc6 3. Bb5 {[%emt 0:00:07]}",
    ),
    [0, 0, 9500, 0, 7000],
  );
  assert.deepEqual(times('[TimeControl "60"]\n1. e4 {[%clk 0:01:15]} e5 {[%clk 0:00:58]}'), [
    0,
    2000,
  ]);
});

Deno.test("a timeline started in the middle of a game, or in a variation, can end there", () => {
  const recorded = parsePgn("1. e4 e5 (1... c5 2. Nf3) 2. Nf3 {[%clk 0:09:00]} Nc6 0-1");
  for (const path of [[0, 0], [0, 1]]) {
    const timeline = Timeline.start(recorded.goTo(path), 0, BLITZ).play("Nf3", 1000);
    assert.equal(timeline.game.result, "*");
    assert.match(timeline.toGame().node.comments[0], /0:01:01/);
    for (
      const ended of [
        timeline.claimFlag(70_000),
        timeline.end((game) => game.resign("black"), 70_000),
      ]
    ) {
      assert.deepEqual([ended.endedAt, ended.game.result], [70_000, "1-0"]);
      assert.deepEqual(ended.frames().map(({ game }) => game.ply), [2, 3]);
    }
  }
});

Deno.test("an ending must end the game, and a time must be finite", () => {
  assert.throws(() => played.end((game) => game.play("Nc6"), 20_000), { code: "invalid-argument" });
  for (const at of [NaN, Infinity]) {
    assert.throws(() => played.play("Nc6", at), { code: "invalid-argument" });
  }
});

Deno.test("clocks that are read back agree with the record, after book moves or elapsed times", () => {
  const timed = Timeline.start(Game.start().graft(["e4", "e5"]), 0, BLITZ).play("Nf3", 5000);
  const read = Timeline.of(parsePgn(makePgn(timed.toGame())));
  assert.deepEqual(read.clocks(6000), timed.clocks(6000));
  assert.equal(makePgn(read.toGame()), makePgn(timed.toGame()));
  const mixed = '[TimeControl "60"]\n1. e4 {[%emt 0:00:10]} e5 2. Nf3 {[%clk 0:00:45]}';
  assert.deepEqual(Timeline.of(parsePgn(mixed)).thinkTimes(), [10_000, 0, 5000]);
});
