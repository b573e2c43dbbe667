import assert from "node:assert/strict";
import { Position } from "../../mod.ts";
import { connect, FakeConnection, scored } from "./fake_connection.ts";
import { settle } from "./pipe.ts";

const START = Position.initial();
const DEPTH = { depth: 9 };
const SHORT_TIMEOUT = 20;

const fault = (message: RegExp) => ({ name: "ChessError", code: "engine-error", message });

Deno.test("an engine that never says uciok or readyok is given up on, and closed", async () => {
  for (const command of ["uci", "isready"]) {
    const engine = new FakeConnection({ [command]: [] });
    const message = new RegExp(`did not answer "${command}" within 0.02 s`);
    await assert.rejects(engine.open(SHORT_TIMEOUT), fault(message));
    assert(engine.isClosed);
  }
});

Deno.test("an engine that is given a bad option at its start is closed", async () => {
  const engine = new FakeConnection({});
  await assert.rejects(engine.open(5000, { Hush: 1 }), { code: "invalid-argument" });
  assert(engine.isClosed);
});

Deno.test("an engine that outstays its time or its clock is told to stop", async () => {
  const clocks = { white: { remaining: -20 }, black: { remaining: 1e9 } };
  for (const limits of [{ movetime: 1 }, { clocks }]) {
    const { client } = await connect({ go: [], stop: scored("e2e4") });
    assert.equal((await client.analyse(START, limits)).moves.length, 1);
  }
});

Deno.test("an engine that ignores nodes, depth or mate is told to stop on passing them", async () => {
  const go = ["info depth 4 nodes 5000 score mate 2 pv e2e4"];
  for (const limits of [{ nodes: 1000 }, { depth: 3 }, { mate: 2 }]) {
    const { client } = await connect({ go, stop: ["bestmove e2e4"] });
    assert.equal((await client.analyse(START, limits)).nodes, 5000);
  }
});

Deno.test("an engine that misses a stop hears it again", async () => {
  const stop = (engine: FakeConnection): void => {
    if (engine.commands("stop").length === 2) engine.lines.write("bestmove e2e4");
  };
  const { client } = await connect({ go: [], stop });
  assert.equal((await client.analyse(START, {}, { signal: AbortSignal.abort() })).moves.length, 1);
});

Deno.test("an engine that answers neither a timed search nor stop is given up on", async () => {
  const { client, engine } = await connect({ go: [], stop: ["info nodes 1"] }, SHORT_TIMEOUT);
  await assert.rejects(client.analyse(START, { movetime: 1 }), fault(/did not answer "stop"/));
  assert(engine.isClosed);
});

Deno.test("a quiet search goes on while the engine answers isready, and no longer", async () => {
  const pings = 5;
  const isready = (engine: FakeConnection): void => {
    if (engine.commands("isready").length <= pings) engine.lines.write("readyok");
  };
  const { client, engine } = await connect({ go: ["info depth 1"], isready }, SHORT_TIMEOUT);
  await assert.rejects(client.analyse(START, DEPTH), fault(/did not answer "isready"/));
  assert.equal(engine.commands("isready").length, pings + 1);
});

Deno.test("an engine's death is told to the search under way, and to each later call", async () => {
  const { client } = await connect({ go: (engine) => engine.lines.end() });
  const death = fault(/^the engine Fake 1.0 exited with code 3$/);
  await assert.rejects(client.analyse(START, DEPTH), death);
  await assert.rejects(client.reset(), death);
});

Deno.test("an illegal move is an error that names the move and the position", async () => {
  for (const move of ["e2e5", "e7e5", "resign"]) {
    const { client } = await connect({ go: [`bestmove ${move}`] });
    const message = /played the illegal move "\w+" in rnbqkbnr/;
    await assert.rejects(client.analyse(START, DEPTH), { ...fault(message), move });
  }
});

Deno.test("an engine that ignores searchmoves is found out", async () => {
  const { client } = await connect();
  await assert.rejects(client.analyse(START, DEPTH, { moves: ["a3"] }), fault(/given moves/));
});

Deno.test("a second bestmove is not taken for the answer to the next search", async () => {
  const { client } = await connect({ go: [...scored("e2e4"), "bestmove h2h4"] });
  const both = await Promise.all([client.analyse(START, DEPTH), client.analyse(START, DEPTH)]);
  assert.deepEqual(both.map(({ moves }) => moves[0].to), ["e4", "e4"]);
});

Deno.test("a listener that throws ends its search, and leaves the engine fit for use", async () => {
  const script = { go: ["info depth 1 nodes 9 score cp 1 pv e2e4"], stop: ["bestmove e2e4"] };
  const { client } = await connect(script);
  const onProgress = (): never => assert.fail("mine");
  await assert.rejects(client.analyse(START, DEPTH, { onProgress }), { message: "mine" });
  assert.equal((await client.analyse(START, { nodes: 1 })).nodes, 9);
});

Deno.test("closing says quit, and rejects the search under way", async () => {
  const { client, engine } = await connect({ go: [] });
  const rejected = assert.rejects(client.analyse(START, DEPTH), fault(/has been closed/));
  await settle();
  await client.close();
  await rejected;
  assert.deepEqual(engine.sent.slice(-2), ["stop", "quit"]);
});

Deno.test("an engine whose nodes run out before it has a move is asked for its first depth", async () => {
  const { client, engine } = await connect({
    go: ({ lines, sent }) =>
      lines.write(...sent.at(-1) === "go depth 1" ? scored("d2d4") : ["bestmove (none)"]),
  });
  const { moves } = await client.analyse(Position.initial(), { nodes: 5 });
  assert.deepEqual([moves[0].to, engine.commands("go")], ["d4", ["go nodes 5", "go depth 1"]]);
  await client.close();
});
