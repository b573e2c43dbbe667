import assert from "node:assert/strict";
import type { Analysis, EngineLine } from "../../lib/engine/analyser.ts";
import { moveToUci } from "../../lib/rules/notation.ts";
import { Game, Position } from "../../mod.ts";
import { connect, FakeConnection, scored } from "./fake_connection.ts";
import { settle } from "./pipe.ts";

const START = Position.initial();
const DEPTH = { depth: 9 };

const text = ({ moves }: EngineLine): string => moves.map(moveToUci).join(" ");

async function analysisOf(go: string[], lines = 1): Promise<Analysis> {
  return (await connect({ go })).client.analyse(START, DEPTH, { lines });
}

Deno.test("the client learns an engine's name and options, whose names may hold spaces", async () => {
  const { client } = await connect();
  assert.equal(client.name, "Fake 1.0");
  assert.deepEqual(client.options.slice(0, 2), [
    { name: "Hash", type: "spin", default: 16, min: 1, max: 64 },
    { name: "Clear Hash", type: "button" },
  ]);
  assert.deepEqual(client.options.slice(-2), [
    { name: "SyzygyPath", type: "string", default: "" },
    {
      name: "NullMove Pruning",
      type: "combo",
      default: "Always",
      choices: ["Always", "Fail High", "Never"],
    },
  ]);
});

Deno.test("the book is turned off, options are set, and ucinewgame precedes the first position", async () => {
  const engine = new FakeConnection({});
  const client = await engine.open(5000, { syzygypath: "/my tables", HASH: "32" });
  await client.setOption("clear hash");
  await client.setOption("nullmove pruning", "fail high");
  await client.analyse(START, DEPTH);
  assert.deepEqual(engine.sent.filter((line) => line !== "isready"), [
    "uci",
    "setoption name OwnBook value false",
    "setoption name SyzygyPath value /my tables",
    "setoption name Hash value 32",
    "ucinewgame",
    "setoption name Clear Hash",
    "setoption name NullMove Pruning value Fail High",
    "position startpos",
    "go depth 9",
  ]);
});

Deno.test("an unknown option, or a value that does not fit, is refused and not sent", async () => {
  const { client, engine } = await connect();
  const refusals = [
    ["Hush", "1", /no option "Hush"; it has Hash, Clear Hash/],
    ["Hash", "65", /from 1 to 64/],
    ["Hash", "big", /a whole number/],
    ["Ponder", "yes", /true or false/],
    ["NullMove Pruning", "Often", /one of Always, Fail High, Never/],
    ["SyzygyPath", "a\nquit", /one line/],
  ] as const;
  for (const [name, value, message] of refusals) {
    await assert.rejects(client.setOption(name, value), { code: "invalid-argument", message });
  }
  assert.equal(engine.commands("setoption").length, 1);
});

Deno.test("every limit is sent, with clocks as positive whole numbers and searchmoves last", async () => {
  const { client, engine } = await connect();
  const white = { remaining: 999.7, increment: 10 };
  const clocks = { white, black: { remaining: -5 }, movesToGo: 4 };
  const limits = { depth: 3, nodes: 100, mate: 2, movetime: 50, clocks };
  await client.analyse(START, limits, { moves: ["e4", { from: "g1", to: "f3" }] });
  assert.deepEqual(engine.commands("go"), [
    "go wtime 999 btime 1 winc 10 movestogo 4 depth 3 nodes 100 mate 2 movetime 50 " +
    "searchmoves e2e4 g1f3",
  ]);
  await assert.rejects(client.analyse(START, {}), { code: "invalid-argument" });
});

Deno.test("a game is sent with its history, from after its last null move", async () => {
  const { client, engine } = await connect({ go: scored("a2a3") });
  await client.analyse(Game.start().graft(["e4", "e5", "Nf3"]).goTo(2), DEPTH);
  await client.analyse(Game.start().graft(["e4", null, "d4", "d5"]), DEPTH);
  assert.deepEqual(engine.commands("position"), [
    "position startpos moves e2e4 e7e5",
    "position fen rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2 moves d2d4 d7d5",
  ]);
});

Deno.test("UCI_Chess960 is on only for Chess960, where castling is king takes rook", async () => {
  const fen = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
  const { client, engine } = await connect({ go: scored("e8a8") });
  for (const chess960 of [true, false]) {
    const game = Game.start(Position.fromFen(fen, { chess960 })).play("O-O");
    assert.equal(text(await client.analyse(game, DEPTH)), chess960 ? "e8a8" : "e8c8");
  }
  assert.deepEqual(engine.sent.filter((line) => /960|^position/.test(line)), [
    "setoption name UCI_Chess960 value true",
    "position fen r3k2r/8/8/8/8/8/8/R3K2R w HAha - 0 1 moves e1h1",
    "setoption name UCI_Chess960 value false",
    `position fen ${fen} moves e1g1`,
  ]);
});

Deno.test("an engine without Chess960 is not asked to play it", async () => {
  const { client } = await connect({ uci: ["uciok"] });
  await assert.rejects(client.analyse(Position.chess960(0), DEPTH), {
    code: "unsupported-variant",
    message: "the engine fake cannot play Chess960",
  });
});

Deno.test("scores stay the mover's, and mate counts moves", async () => {
  const go = ["info depth 2 score mate 1 pv d8h4", "bestmove d8h4"];
  const game = Game.start().graft(["f3", "e5", "g4"]);
  assert.deepEqual((await (await connect({ go })).client.analyse(game, DEPTH)).score, { mate: 1 });
});

Deno.test("a bound never replaces an exact score, though its move may be the best", async () => {
  const analysis = await analysisOf([
    "info depth 5 score cp 30 pv e2e4 e7e5",
    "info depth 6 score cp -80 upperbound pv e2e4 c7c5",
    "info depth 6 score cp 500 lowerbound pv d2d4 d7d5 c2c4",
    "bestmove d2d4 ponder d7d5",
  ]);
  assert.deepEqual([analysis.score, analysis.depth], [{ cp: 30 }, 5]);
  assert.deepEqual([text(analysis), analysis.alternatives], ["d2d4 d7d5 c2c4", []]);
});

Deno.test("malformed info lines are survived, and a line is cut where it goes astray", async () => {
  const analysis = await analysisOf([
    "info depth 4 seldepth 7 score cp 12 wdl 1 2 3 nodes 90 hashfull 5 pv e2e4 e7e5 e4e5 a7a6",
    "info",
    "",
    "info depth x score cp NaN nodes pv",
    "info score mate",
    "info multipv 99999999999 score cp 1 pv a2a3",
    "info score cp 999 pv e2e5",
    "info string score cp 777 pv h2h4 bestmove h2h4",
    "bestmove e2e4",
  ]);
  assert.deepEqual({ ...analysis, moves: text(analysis) }, {
    score: { cp: 12 },
    moves: "e2e4 e7e5",
    alternatives: [],
    depth: 4,
    selectiveDepth: 7,
    nodes: 90,
    tableUse: 5,
  });
});

Deno.test("an old engine may tell depth, score and nodes on lines of their own", async () => {
  const go = ["info depth 3", "info score cp 7", "info nodes 44", "bestmove e2e4 ponder e7e5"];
  const analysis = await analysisOf(go);
  assert.deepEqual([analysis.depth, analysis.score, analysis.nodes], [3, { cp: 7 }, 44]);
  assert.equal(text(analysis), "e2e4 e7e5");
});

Deno.test("several lines are streamed a whole set at a time, with no move twice and none lost", async () => {
  const { client, engine } = await connect({
    go: [
      "info multipv 1 depth 1 score cp 30 pv e2e4",
      "info multipv 2 depth 1 score cp 20 pv d2d4",
      "info multipv 3 depth 1 score cp 10 pv c2c4",
      "info multipv 1 depth 2 score cp 35 pv d2d4 d7d5",
      "bestmove d2d4",
    ],
  });
  const seen: string[][] = [];
  const onProgress = (found: Analysis) => seen.push([found, ...found.alternatives].map(text));
  onProgress(await client.analyse(START, DEPTH, { lines: 10, onProgress }));
  assert.deepEqual(seen, [["e2e4", "d2d4", "c2c4"], ["d2d4 d7d5", "e2e4", "c2c4"]]);
  assert(engine.sent.includes("setoption name MultiPV value 3"));
});

Deno.test("a move that the engine ranked lower comes first only if it is playing", async () => {
  const { client } = await connect({
    go: [
      "info multipv 1 score cp 30 pv e2e4",
      "info multipv 2 score cp -20 pv h2h4",
      "bestmove h2h4",
    ],
  });
  const played = await client.analyse(START, DEPTH, { lines: 2, isPlaying: true });
  assert.deepEqual([played.score, played.alternatives.map(text)], [{ cp: -20 }, ["e2e4"]]);
  const best = await client.analyse(START, DEPTH, { lines: 2 });
  assert.deepEqual([best.score, best.alternatives.map(text)], [{ cp: 30 }, ["h2h4"]]);
});

Deno.test("cancelling sends stop and waits for bestmove, and the next search waits too", async () => {
  const { client, engine } = await connect({ go: ["info depth 1 score cp 5 pv d2d4"] });
  const controller = new AbortController();
  const { signal } = controller;
  const first = client.analyse(START, {}, { signal, onProgress: () => controller.abort() });
  const second = client.analyse(START, DEPTH);
  await settle();
  assert.deepEqual([engine.commands("go"), engine.sent.at(-1)], [["go infinite"], "stop"]);
  engine.lines.write("bestmove d2d4");
  assert.deepEqual((await first).score, { cp: 5 });
  await settle();
  engine.lines.write("info depth 2 score cp 6 pv g1f3", "bestmove g1f3");
  assert.equal(text(await second), "g1f3");
});

Deno.test("pondering turns Ponder on, and sends ponderhit only when the move is played", async () => {
  const { client, engine } = await connect({ go: [], ponderhit: scored("e2e4") });
  const hit = Promise.withResolvers<void>();
  const search = client.analyse(START, { movetime: 1 }, { ponderUntil: hit.promise });
  await settle();
  assert(engine.sent.includes("setoption name Ponder value true"));
  assert.equal(engine.sent.at(-1), "go ponder movetime 1");
  hit.resolve();
  assert.equal(text(await search), "e2e4");
});

Deno.test("(none), 0000 and a1a1 all mean no move, which a drawn game excuses", async () => {
  const drawn = Position.fromFen("8/8/8/8/8/1k6/8/K7 w - - 0 1");
  for (const none of ["(none)", "0000", "a1a1 ponder d7d5"]) {
    const { client } = await connect({ go: scored(none) });
    assert.equal(text(await client.analyse(drawn, DEPTH)), "a1b1");
    await assert.rejects(client.analyse(START, DEPTH), { message: /gave no move in rnbq/ });
  }
});

Deno.test("mate and stalemate are answered without asking the engine", async () => {
  const { client, engine } = await connect();
  const mate = await client.analyse(Game.start().graft(["f3", "e5", "g4", "Qh4"]), DEPTH);
  const stalemate = await client.analyse(Position.fromFen("7k/5Q2/6K1/8/8/8/8/8 b - -"), DEPTH);
  assert.deepEqual([mate.score, mate.moves, stalemate.score], [{ mate: 0 }, [], { cp: 0 }]);
  assert.deepEqual(engine.commands("go"), []);
});
