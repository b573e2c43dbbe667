import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { mapInOrder } from "../../lib/core/pool.ts";
import { mapOnThreads } from "../../lib/host/threads/pool.ts";
import { perft } from "../../lib/rules/perft.ts";
import { Position, snapshotOf } from "../../lib/rules/position.ts";

async function collect(results) {
  const seen = [];
  try {
    for await (const { result } of results) seen.push(result);
  } catch (error) {
    seen.push(error.message);
  }
  return seen;
}

/** Work that ends only when the test says so, or when the pool stops it. */
function heldWork() {
  const held = new Map();
  const work = (item, worker, signal) => {
    const { promise, resolve, reject } = Promise.withResolvers();
    held.set(item, { worker, signal, resolve, reject });
    signal.addEventListener("abort", () => resolve("stopped"));
    return promise;
  };
  return { held, work };
}

Deno.test("results come in the items' order, each with its item, whatever order they end in", async () => {
  const { held, work } = heldWork();
  const all = Array.fromAsync(mapInOrder(["a", "b", "c"], [1, 2, 3], work));
  await sleep(0);
  assert.deepEqual([...held.values()].map(({ worker }) => worker), [1, 2, 3]);
  for (const item of ["c", "a", "b"]) held.get(item).resolve(item.toUpperCase());
  assert.deepEqual(await all, [
    { item: "a", result: "A" },
    { item: "b", result: "B" },
    { item: "c", result: "C" },
  ]);
});

Deno.test("a worker has one item at a time, and only so many items are read ahead", async () => {
  const { held, work } = heldWork();
  let read = 0;
  const items = Iterator.from({ next: () => ({ value: read++ }) });
  const results = mapInOrder(items, ["only"], work, { readAhead: 3 });
  const first = results.next();
  await sleep(0);
  assert.deepEqual([read, [...held.keys()]], [3, [0]]);
  held.get(0).resolve();
  await first;
  await sleep(0);
  assert.deepEqual([read, [...held.keys()]], [4, [0, 1]]);
  await results.return();
});

Deno.test("an error comes after the results before it, and no later item is started", async () => {
  const { held, work } = heldWork();
  const seen = collect(mapInOrder([0, 1, 2, 3], ["x", "y"], work));
  await sleep(0);
  held.get(1).reject(new Error("it broke"));
  await sleep(0);
  held.get(0).resolve("first");
  assert.deepEqual([await seen, [...held.keys()]], [["first", "it broke"], [0, 1]]);
});

Deno.test("an error of the items comes after the results before it", async () => {
  function* broken() {
    yield* [1, 2];
    throw new Error("cut off");
  }
  const results = mapInOrder(broken(), ["x", "y"], (item) => sleep(0, item));
  assert.deepEqual(await collect(results), [1, 2, "cut off"]);
});

Deno.test("an abort stops the work under way, closes the items and throws its reason", async () => {
  const { held, work } = heldWork();
  let isClosed = false;
  function* items() {
    try {
      for (let item = 0;; item++) yield item;
    } finally {
      isClosed = true;
    }
  }
  const stop = new AbortController();
  const seen = collect(mapInOrder(items(), ["x", "y"], work, { signal: stop.signal }));
  await sleep(0);
  stop.abort(new Error("enough"));
  assert.deepEqual(await seen, ["enough"]);
  assert.deepEqual([...held.values()].map(({ signal }) => signal.aborted), [true, true]);
  assert(isClosed);
});

Deno.test("threads give the counts of one thread in order, and a refusal in its turn", async () => {
  const positions = Position.initial().moves().map((move) => Position.initial().play(move));
  const toInput = (position) => [snapshotOf(position)];
  const counts = mapOnThreads("perft", 2, positions, { threads: 2, toInput });
  assert.deepEqual(await collect(counts), positions.map((position) => [perft(position, 2)]));
  const setup = { job: "pgn", setup: { criteria: { since: "yesterday" } } };
  const refused = mapOnThreads("batches", setup, [0], { threads: 2, toInput: () => ({}) });
  await assert.rejects(refused.next(), { name: "ChessError", code: "invalid-argument" });
});
