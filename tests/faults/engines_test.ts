// Outside engines that give no scores, complain, fall silent, flood or contradict themselves.

import assert from "node:assert/strict";
import { MAX_LINE_LENGTH, splitLines } from "../../lib/core/lines.ts";
import { enginePlayer } from "../../lib/engine/mod.ts";
import { reviewGame } from "../../lib/review/mod.ts";
import { moveToUci } from "../../lib/rules/notation.ts";
import { parsePosition, replayPositionCommand } from "../../lib/uci/position.ts";
import { Game, parsePgn, Position } from "../../mod.ts";
import { workspace } from "../commands/run.ts";
import { connect, FakeConnection } from "../uci/fake_connection.ts";

const START = Position.initial();
const DEPTH = { depth: 5 };
const FORCED = Position.fromFen("7k/8/8/8/8/8/6PP/r4NK1 b - - 0 1").play("Rxf1+");

/** An engine that plays its first legal move, and scores it as `score` says for the game. */
function scoring(score) {
  const go = (engine) => {
    const words = engine.commands("position").at(-1).split(" ").slice(1);
    const { game } = replayPositionCommand(parsePosition(words, false));
    const [move, cp] = [moveToUci(game.position.moves()[0]), score(game)];
    const info = `info depth 1 ${cp === undefined ? "" : `score cp ${cp} `}pv ${move}`;
    engine.lines.write(info, `bestmove ${move}`);
  };
  return connect({ go });
}

Deno.test("an engine that gives no scores cannot analyse or review, but can play", async () => {
  const refusal = { code: "engine-error", message: /gives no scores/ };
  const open = async () => (await scoring(() => undefined)).client;
  await assert.rejects((await open()).analyse(START, DEPTH), refusal);
  await assert.rejects((await open()).analyse(FORCED, DEPTH), refusal);
  await assert.rejects(
    reviewGame(parsePgn("1. f3 e5 2. g4 Qh4#"), { engine: await open() }),
    refusal,
  );
  const choice = await enginePlayer(await open()).choose(Game.start(), { seed: 1 });
  assert.deepEqual([START.isLegal(choice), "score" in choice], [true, false]);
});

Deno.test("a forced move or a book move with no score takes that of the next position", async () => {
  const forced = await scoring(({ position }) => position.moves().length > 1 ? -300 : undefined);
  const { score, moves, isUnscored } = await forced.client.analyse(FORCED, { nodes: 100 });
  assert.deepEqual([score, moveToUci(moves[0]), isUnscored], [{ cp: 300 }, "g1f1", undefined]);

  const book = await scoring((game) =>
    game.start.key === START.key && game.ply < 4 ? undefined : 25
  );
  assert.deepEqual((await book.client.analyse(START, DEPTH)).score, { cp: 25 });
  const review = await reviewGame(parsePgn("1. e4 e5 2. Nf3 Nc6 3. Bb5"), { engine: book.client });
  assert.equal(review.moves.length, 5);
});

Deno.test("an engine that stops giving scores is not taken to mean 0.00", async () => {
  let searches = 0;
  const { client } = await scoring(() => searches++ === 0 ? 40 : undefined);
  assert.deepEqual((await client.analyse(START, DEPTH)).score, { cp: 40 });
  await assert.rejects(client.analyse(START, DEPTH), /gave no score in rnbqkbnr/);
});

Deno.test("an error line ends the engine at once, with its words; a remark does not", async () => {
  const message = /reported an error: No weights found$/;
  const { client, engine } = await connect({ go: ["error No weights found"] });
  await assert.rejects(client.analyse(START, DEPTH), message);
  assert(engine.isClosed);
  await assert.rejects(connect({ ucinewgame: ["error No weights found"] }), message);

  const go = ["info string error bars on", "Error: no book", "info score cp 9", "bestmove e2e4"];
  assert.deepEqual((await (await connect({ go })).client.analyse(START, DEPTH)).score, { cp: 9 });
});

Deno.test("an engine that falls silent or dies is quoted from both of its outputs", async () => {
  const silent = new FakeConnection({ isready: ["info string loading net.bin"] });
  silent.errorOutput = "\nout of memory\n";
  await assert.rejects(
    silent.open(20),
    /"isready" within 0.02 s: loading net.bin \/ out of memory$/,
  );

  const go = ({ lines }) => (lines.write("info string ERROR: no network"), lines.end());
  await assert.rejects(
    (await connect({ go })).client.analyse(START, DEPTH),
    /3: ERROR: no network$/,
  );
  const idle = await connect({ go: [] }, 20);
  await assert.rejects(idle.client.analyse(START, DEPTH), /did not answer "stop"/);
});

Deno.test("multipv 1 outranks bestmove in an analysis, but not in play or after a fail high", async () => {
  const first = async (go, options) =>
    moveToUci((await (await connect({ go })).client.analyse(START, DEPTH, options)).moves[0]);
  const best = "info depth 5 multipv 1 score cp 30 pv e2e4 e7e5";
  const weakened = [best, "info depth 5 multipv 4 score cp -90 pv g2g4", "bestmove g2g4"];
  assert.equal(await first(weakened), "e2e4");
  assert.equal(await first(weakened, { isPlaying: true }), "g2g4");
  assert.equal(await first([best, "info score cp 50 lowerbound pv d2d4", "bestmove d2d4"]), "d2d4");
});

Deno.test("a flood of options, or a line that never ends, is refused", async () => {
  const uci = Array(2000).fill(`option name ${"x".repeat(1000)} type button`);
  await assert.rejects(connect({ uci }), /more than 1 MiB of options/);

  const encode = (text) => new TextEncoder().encode(text);
  async function* endless() {
    yield encode("isready\n");
    while (true) yield encode("x".repeat(1 << 16));
  }
  const refusal = { code: "limit-exceeded", message: /^pipe:2: .*longer than 1,048,576/ };
  await assert.rejects(Array.fromAsync(splitLines(endless(), "pipe")), refusal);
  const whole = (length) => ReadableStream.from([encode(`a\n${"x".repeat(length)}\nb`)]);
  await assert.rejects(Array.fromAsync(splitLines(whole(MAX_LINE_LENGTH + 1), "pipe")), refusal);
  assert.equal(
    (await Array.fromAsync(splitLines(whole(MAX_LINE_LENGTH))))[1].length,
    MAX_LINE_LENGTH,
  );
});

/** Its argument is what it does on `go`. */
const SHELL_ENGINE = `while read -r line; do case $line in
  uci) echo uciok;; isready) echo readyok;; go*) eval "$1";; quit) exit;; esac; done`;

Deno.test({
  name: "each command ends with the engine's fault, and writes nothing",
  ignore: Deno.build.os === "windows",
}, () => {
  using folder = workspace({ "e.sh": SHELL_ENGINE, "a.pgn": "1. e4 e5 *\n\n1. d4 d5 *" });
  const faults = [
    ["annotate a.pgn -o out.pgn --engine", "echo bestmove e2e4", /gives no scores/],
    ["eval --engine", "echo bestmove e2e4", /gives no scores/],
    ["repertoire check a.pgn --color white --engine", "echo bestmove e2e4", /gives no scores/],
    ["match random", "echo error no weights", /reported an error: no weights/],
    ["match --engine-timeout 1 random", "echo stuck >&2", /within 1 s: stuck; --engine-timeout/],
  ];
  for (const [words, answer, message] of faults) {
    const command = `${words.startsWith("match") ? "uci:" : ""}sh e.sh '${answer}'`;
    const { status, stdout, stderr } = folder.tabiya([...words.split(" "), command]);
    assert.deepEqual([status, stdout, stderr.match(/^error: /gm).length], [1, "", 1], words);
    assert.match(stderr, message);
  }
  assert(!folder.list().includes("out.pgn"));
});
