import assert from "node:assert/strict";
import { AdjournedGames } from "../../lib/app/recovery/adjourned_games.ts";
import { Game } from "../../lib/game/game.ts";
import { makeAdjourned } from "../../lib/play/adjourned.ts";
import { applyMove, startHumanGame } from "../../lib/play/human_game.ts";
import { Position } from "../../lib/rules/position.ts";
import { flagsToChoices, parseChess960Flag, parseClockFlag } from "../../tui/commands/play.ts";
import { openWatch } from "../../tui/launch/watch.ts";
import { resolveRandomChoices } from "../../tui/screens/play/choices.ts";
import { workspace } from "./run.ts";

Deno.test("play's flags choose the side, the opponent, the clock and the start", async () => {
  const moves = await flagsToChoices(["e4"], {
    engine: "stockfish",
    clock: parseClockFlag("0.5+1"),
  });
  assert.deepEqual([moves.side, moves.opponent.strength, moves.control], ["black", { level: 20 }, {
    base: 30_000,
    increment: 1000,
  }]);
  const named = await flagsToChoices([], {
    opening: "ruy lopez",
    depth: 3,
    clock: parseClockFlag("none"),
  });
  assert.deepEqual([named.side, named.start.game.node.san, named.control], [
    "white",
    "Bb5",
    undefined,
  ]);

  const any = await flagsToChoices([], { color: "random", chess960: parseChess960Flag("random") });
  const draws = Array.from({ length: 12 }, (_, seed) => resolveRandomChoices(any, seed));
  assert.equal(new Set(draws.map(({ side }) => side)).size, 2);
  assert(new Set(draws.map(({ start }) => start.game.start.toFen())).size > 8);
});

Deno.test("play and watch name what is wrong with their arguments", async () => {
  await assert.rejects(flagsToChoices(["e4", "e4"], {}), /e4/);
  await assert.rejects(flagsToChoices(["f3 e5 g4 Qh4"], {}), /the game is over/);
  await assert.rejects(flagsToChoices([], { opening: "zzz" }), /no opening is called/);
  await assert.rejects(flagsToChoices(["e4"], { chess960: true }), /moves go with --fen/);
  for (const text of ["0+5", "-1", "5+", "1e9"]) assert.throws(() => parseClockFlag(text), /5\+3/);
  assert.throws(() => parseChess960Flag("960"), /0 to 959/);
  await assert.rejects(openWatch({ file: "sample:opera" }, { number: 2 }), /there is no game 2/);
  await assert.rejects(openWatch({ file: "missing.pgn" }), /no such file/);
});

Deno.test("without a terminal, match --watch plays nothing and makes no file", () => {
  using folder = workspace();
  const { status, stderr } = folder.tabiya("match random random --watch -o games.pgn");
  assert.match(stderr, /--watch needs a terminal/);
  assert.deepEqual([status, folder.list()], [1, []]);
});

Deno.test("an adjourned game comes back to one window, and a damaged one is reported and left", () => {
  using folder = workspace({ "1.pgn": "1. e4 *" });
  const games = new AdjournedGames(folder.path("."));
  const start = startHumanGame(Game.start(Position.chess960(0)), "white", {}, {
    base: 60_000,
    increment: 0,
  });
  const humanGame = applyMove(start, { from: "d1", to: "e3" }, 0);
  const opponent = { engine: '"my engine" \\ -x', strength: { level: 0 } };
  games.keep(
    "2",
    makeAdjourned({ humanGame, opponent, seed: 3, names: { white: "A", black: "B" } }),
  );

  const faults = [];
  const [{ id, game }, ...others] = games.list((fault) => faults.push(fault.message));
  assert.deepEqual([id, game.opponent, others], ["2", opponent, []]);
  assert.equal(game.humanGame.timeline.game.position.key, humanGame.timeline.game.position.key);
  assert.match(faults.join(), /1\.pgn: its tags do not say/);

  const other = new AdjournedGames(folder.path("."));
  assert(other.take("2"));
  assert.deepEqual([games.take("2"), games.list(() => {})], [undefined, []]);
  games.forget("2");
  other.close();
  assert(games.take("2"), "what another window had was not discarded");
  games.forget("2");
  assert.deepEqual(folder.list(), ["1.pgn"]);
});

Deno.test("a rating goes with no engine's flag, and a repertoire gives its colour", async () => {
  const flags = { rating: 1400, book: "masters", repertoire: "starter:black" };
  const { side, opponent } = await flagsToChoices([], flags);
  const { book, repertoire } = flags;
  assert.equal(side, "black");
  assert.deepEqual(opponent, { engine: "", strength: { rating: 1400 }, book, repertoire });
  await assert.rejects(flagsToChoices([], { ...flags, color: "white" }), /for Black, not White/);

  using folder = workspace();
  for (const other of ["--level 3", "--depth 3", "--engine stockfish"]) {
    const { status, stderr } = folder.tabiya(`play --rating 1400 ${other}`);
    assert.equal(status, 2);
    assert.match(stderr, /--rating.*cannot be used with/);
  }
});

Deno.test("a match of rated players is the same on any number of threads, and when resumed", () => {
  using folder = workspace();
  const match = "match human:rating=1000 human:rating=1900 --games 4 --max-plies 24 --seed 3";
  folder.tabiya(`${match} --threads 1 -o one.pgn`);
  const whole = folder.read("one.pgn");
  assert.equal(whole.match(/White "human:rating=1900"/g).length, 2);
  Deno.writeTextFileSync(folder.path("two.pgn"), whole.slice(0, whole.length / 3));
  folder.tabiya(`${match} --threads 2 -o two.pgn --resume`);
  assert.equal(folder.read("two.pgn"), whole);
  assert.match(folder.tabiya("match human:rating=700 random").stderr, /800 to 2400/);
});
