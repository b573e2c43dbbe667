import assert from "node:assert/strict";
import { scoreToWdl } from "../../lib/engine/wdl.ts";
import { Position } from "../../mod.ts";
import { FakeGui } from "./fake_gui.ts";

const CASTLING = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";

async function fenAfter(...lines: string[]): Promise<string> {
  const gui = new FakeGui();
  assert.match((await gui.end(...lines, "go depth 1")).join("\n"), /^bestmove \w+$/);
  return gui.engine.searches[0].game.position.toFen();
}

Deno.test("uci is answered with a name, the options and uciok", async () => {
  assert.deepEqual(await new FakeGui().end("uci"), [
    "id name Test",
    "id author the Tabiya authors",
    "option name Hash type spin default 16 min 1 max 4096",
    "option name Clear Hash type button",
    "option name Threads type spin default 1 min 1 max 256",
    "option name MultiPV type spin default 1 min 1 max 256",
    "option name Ponder type check default false",
    "option name Move Overhead type spin default 30 min 0 max 5000",
    "option name Evaluator type combo default network var network var hand-written",
    "option name SyzygyPath type string default <empty>",
    "option name Skill Level type spin default 20 min 0 max 20",
    "option name UCI_LimitStrength type check default false",
    "option name UCI_Elo type spin default 1500 min 800 max 2400",
    "option name UCI_AnalyseMode type check default false",
    "option name UCI_Chess960 type check default false",
    "option name UCI_ShowWDL type check default false",
    "option name OwnBook type check default false",
    "option name BookFile type string default <empty>",
    "option name BookDepth type spin default 255 min 0 max 255",
    "uciok",
  ]);
});

Deno.test("Clear Hash makes the engine forget", async () => {
  const gui = new FakeGui();
  assert.deepEqual([await gui.end("setoption name Clear Hash"), gui.engine.calls], [[], ["reset"]]);
});

Deno.test("the chances of the three results add up, rise with the score and mirror each other", () => {
  for (const position of [Position.initial(), Position.fromFen("4k3/8/8/8/8/8/4P3/4K3 w - -")]) {
    let lastWin = 0;
    for (let cp = -3000; cp <= 3000; cp += 25) {
      const [win, draw, loss] = scoreToWdl({ cp }, position);
      assert(win >= lastWin && draw >= 0 && win + draw + loss === 1000, `${cp}`);
      assert.deepEqual(scoreToWdl({ cp: -cp }, position), [loss, draw, win]);
      lastWin = win;
    }
    assert.equal(lastWin, 1000);
    assert.deepEqual(scoreToWdl({ mate: -2 }, position), [0, 0, 1000]);
  }
  const bare = Position.fromFen("4k3/8/8/8/8/8/8/4KB2 w - -");
  assert.deepEqual(scoreToWdl({ cp: 0 }, bare), [0, 1000, 0]);
});

Deno.test("option names hold spaces and ignore case", async () => {
  const gui = new FakeGui();
  const said = await gui.end(
    "setoption name move  OVERHEAD value 5",
    "setoption name hash value 64",
    "setoption name Threads value 2",
    "setoption name Ponder value true",
    "ucinewgame",
  );
  assert.deepEqual(said, []);
  assert.deepEqual(gui.engine.calls, [
    '{"moveOverhead":5}',
    '{"hash":64}',
    '{"threads":2}',
    "reset",
  ]);
});

Deno.test("info has every field, for each of the MultiPV lines", async () => {
  const said = await new FakeGui().sendVerbose("setoption name MultiPV value 2", "go depth 3");
  assert.deepEqual(said, [
    "info depth 3 seldepth 5 multipv 1 score cp 20 nodes 100 nps 2000 hashfull 7 time 50 pv a2a3",
    "info depth 3 seldepth 5 multipv 2 score cp 19 nodes 100 nps 2000 hashfull 7 time 50 pv a2a4",
    "bestmove a2a3",
  ]);
});

Deno.test("a low Skill Level varies its move, and shows only the line that it plays", async () => {
  const gui = new FakeGui();
  await gui.send("setoption name Skill Level value 0");
  const played = new Set<string>();
  for (let search = 0; search < 8; search++) {
    const [info, best, ...more] = await gui.sendVerbose("go depth 9");
    assert.deepEqual([best, more], [`bestmove ${info.split(" pv ")[1]}`, []]);
    played.add(best);
  }
  assert(played.size > 1);
});

Deno.test("every limit of go reaches the engine, negative clocks included", async () => {
  const gui = new FakeGui();
  await gui.end(
    "go depth 4 nodes 500 movetime 20 mate 2",
    "go wtime -30 btime 900 winc 10 binc 20 movestogo 5",
    "go btime 900 movestogo 0 depth 0",
  );
  const even = { remaining: 900, increment: 0 };
  assert.deepEqual(gui.engine.searches.map(({ limits }) => limits), [
    { depth: 4, nodes: 500, movetime: 20, mate: 2 },
    {
      clocks: {
        white: { remaining: -30, increment: 10 },
        black: { remaining: 900, increment: 20 },
        movesToGo: 5,
      },
    },
    { depth: 1, clocks: { white: even, black: even } },
  ]);
});

Deno.test("searchmoves may stand anywhere in go, and an illegal one is left out", async () => {
  const [complaint, best] = await new FakeGui().end("go searchmoves h2h4 a2a5 g1f3 depth 2");
  assert.match(complaint, /^info string .*a5/);
  assert.equal(best, "bestmove g1f3");
});

Deno.test("with no legal move the answer is bestmove 0000", async () => {
  const gui = new FakeGui();
  const [info, best] = await gui.sendVerbose("position startpos moves f2f3 e7e5 g2g4 d8h4", "go");
  assert.match(info, /score mate 0 .* time 50$/);
  assert.equal(best, "bestmove 0000");
});

Deno.test("unknown words are ignored, before a command or within it", async () => {
  const said = await new FakeGui().end(
    "",
    " \t",
    "debug on",
    "joho isready",
    "go fast depth 1 now",
  );
  assert.deepEqual(said, ["readyok", "bestmove a2a3"]);
});

Deno.test("each bad line gets one info string, and the server goes on", async () => {
  const gui = new FakeGui();
  const lines = [
    ...["xyzzy", "constructor", "setoption", "setoption name Nope value 1", "go perft 0"],
    ...["setoption name Hash value 0", "setoption name Hash", "setoption name Ponder value 2"],
    ...["position", "position fen", "position fen 8/8/8/8/8/8/8/8 w - - 0 1"],
    "position startpos moves e2e5",
  ];
  for (const line of lines) {
    assert.match((await gui.send(line)).join("\n"), /^info string .+$/, line);
  }
  assert.deepEqual(await gui.end("position startpos", "go depth x"), [
    "info string depth needs a whole number",
    "bestmove a2a3",
  ]);
});

Deno.test("after a refused position, go gives no move from the position before", async () => {
  const said = await new FakeGui().end("position startpos moves e2e4 e2e4", "go depth 1");
  assert.deepEqual(said.slice(1), [
    "info string there is no position, as the last one was refused",
    "bestmove 0000",
  ]);
});

Deno.test("castling rights and en passant squares that cannot stand are dropped", async () => {
  assert.equal(
    await fenAfter("position fen r4k1r/8/8/8/8/8/8/R3K1R1 w KQkq e6 0 1"),
    "r4k1r/8/8/8/8/8/8/R3K1R1 w Q - 0 1",
  );
});

Deno.test("moves may pass, and go on past an automatic draw", async () => {
  const shuffle = "g1f3 g8f6 f3g1 f6g8 ".repeat(6);
  assert.match(await fenAfter(`position startpos moves ${shuffle} e2e4 0000`), /4P3.* w .* 14$/);
});

Deno.test("a position is right whether it continues, shortens or leaves the one before", async () => {
  const before = "position startpos moves e2e4 e7e5";
  for (const moves of ["e2e4 e7e5 g1f3", "e2e4", "e2e4 c7c5 g1f3"]) {
    const position = `position startpos moves ${moves}`;
    assert.equal(await fenAfter(before, position), await fenAfter(position));
  }
});

Deno.test("with UCI_Chess960 castling is king takes rook, and otherwise it is not", async () => {
  const search = [`position fen ${CASTLING}`, "go depth 1 searchmoves e1h1"];
  const said = await new FakeGui().end(
    ...search,
    "setoption name UCI_Chess960 value true",
    ...search,
  );
  assert.deepEqual(said, ["bestmove e1g1", "bestmove e1h1"]);
});

Deno.test("go perft prints as Stockfish does, with no bestmove", async () => {
  const said = await new FakeGui().end("position fen 7k/8/8/8/8/8/8/K7 w - - 0 1", "go perft 2");
  assert.deepEqual(said.slice(0, 3).sort(), ["a1a2: 3", "a1b1: 3", "a1b2: 3"]);
  assert.deepEqual(said.slice(3), ["", "Nodes searched: 9", ""]);
});

Deno.test("bench prints the signature", async () => {
  assert.deepEqual(await new FakeGui().end("bench"), ["1234 nodes 617 nps"]);
});
