import assert from "node:assert/strict";
import { splitLines } from "../../lib/core/lines.ts";
import { FakeGui } from "./fake_gui.ts";

const BEST = "bestmove a2a3";

function slowGui(): FakeGui {
  const gui = new FakeGui();
  gui.engine.isSlow = true;
  return gui;
}

Deno.test("isready is answered during a search, which goes on", async () => {
  const gui = slowGui();
  assert.deepEqual(await gui.send("go depth 50", "isready"), ["readyok"]);
  assert.deepEqual(await gui.send("setoption name Hash value 1", "isready"), ["readyok"]);
  assert.deepEqual(gui.engine.calls, ["analyse"]);
  assert.deepEqual(await gui.send("stop", "isready"), [BEST, "readyok"]);
  assert.deepEqual(gui.engine.calls, ["analyse", '{"hash":1}', "{}"]);
});

Deno.test("under go infinite, bestmove is held until stop though the search is over", async () => {
  const gui = new FakeGui();
  assert.deepEqual(await gui.send("go infinite", "ponderhit"), []);
  assert.deepEqual(await gui.send("stop", "stop"), [BEST]);
});

Deno.test("under go ponder, bestmove is held until ponderhit or stop", async () => {
  const gui = new FakeGui();
  for (const word of ["ponderhit", "stop"]) {
    assert.deepEqual(await gui.send("go ponder wtime 100 btime 100"), []);
    assert.deepEqual(await gui.send(word), [BEST]);
  }
});

Deno.test("a search that ended while pondering tells its line after ponderhit", async () => {
  const gui = new FakeGui();
  await gui.send("go ponder depth 1");
  assert.match((await gui.sendVerbose("ponderhit")).join("\n"), /^info .* pv a2a3\nbestmove a2a3$/);
});

Deno.test("ponderhit starts the engine's clock, and does not stop it", async () => {
  const gui = slowGui();
  await gui.send("go ponder movetime 100");
  const events: string[] = [];
  gui.engine.searches[0].ponderUntil?.then(() => events.push("hit"));
  assert.deepEqual([await gui.send(), events], [[], []]);
  assert.deepEqual([await gui.send("ponderhit"), events], [[], ["hit"]]);
});

Deno.test("stop and ponderhit with no search do nothing, even to the next", async () => {
  assert.deepEqual(await slowGui().send("stop", "ponderhit", "go depth 50"), []);
});

Deno.test("piped searches are each finished and answered in order, with or without quit", async () => {
  for (const last of [[], ["quit", "go depth 1"]]) {
    const gui = new FakeGui();
    const said = await gui.end("go depth 8", "position startpos moves e2e4", "go depth 8", ...last);
    assert.deepEqual(said, [BEST, "bestmove a7a5"]);
    assert.deepEqual(gui.engine.searches.map(({ signal }) => signal?.aborted), [false, false]);
  }
});

Deno.test("a search with no end of its own is stopped by the input's end, or by another go", async () => {
  for (const go of ["go infinite", "go ponder movetime 5", "go"]) {
    assert.deepEqual(await slowGui().end(go), [BEST]);
    assert.deepEqual(await slowGui().send(go, "go infinite"), [BEST]);
  }
});

Deno.test("quit does not wait for the end of a long search", async () => {
  assert.deepEqual(await slowGui().end("go depth 50", "quit"), [BEST]);
});

Deno.test("when the GUI can no longer be written to, the search is stopped", async () => {
  const gui = new FakeGui({ say: () => assert.fail("broken pipe") });
  gui.engine.isSlow = true;
  const rejected = assert.rejects(gui.served, { message: "broken pipe" });
  await gui.send("go depth 50", "isready");
  await rejected;
  assert(gui.engine.searches[0].signal?.aborted);
});

Deno.test("lines may end in CR LF or not at all, and be cut anywhere", async () => {
  const bytes = new TextEncoder().encode("uci\r\nname é\nquit");
  const chunks = ReadableStream.from([...bytes].map((byte) => Uint8Array.of(byte)));
  const lines = await Array.fromAsync(splitLines(chunks));
  assert.deepEqual(lines, ["uci", "name é", "quit"]);
});
