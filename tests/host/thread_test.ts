import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { Thread } from "../../lib/host/threads/thread.ts";

const NO_GAMES = { bytes: new Uint8Array(), fields: new Float64Array() };

Deno.test("a setup that a thread refuses is the answer to every input, however late", async () => {
  const thread = new Thread("batches", { job: "pgn", setup: { criteria: { since: "yesterday" } } });
  for (const wait of [500, 0]) {
    await delay(wait);
    await assert.rejects(thread.run(NO_GAMES), { name: "ChessError", code: "invalid-argument" });
  }
  thread.close();
});
