// Files, threads and outside engines. See values_test.js for where it runs.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { test } from "node:test";
import { Numbering, Position, readPgn, SAMPLES } from "@tabiya/chess";
import { Engine } from "@tabiya/chess/engine";
import * as host from "@tabiya/chess/host";
import { PolyglotBook } from "@tabiya/chess/openings";

const isNode20 = !("Deno" in globalThis) && process.version.startsWith("v20.");

/** It answers with 1. e4 whatever it is asked. */
const ENGINE = `while read -r word rest; do case $word in
  uci) echo "id name Parrot"; echo uciok;;
  isready) echo readyok;;
  go) sleep 0.1; echo "info depth 1 score cp 31 pv e2e4"; echo "bestmove e2e4";;
esac; done`;

/** Python's zipfile made this of `1. d4 *`. */
const ZIP = "UEsDBBQAAAAIAK8tn122+ga2CQAAAAcAAAAFAAAAYS5wZ24z1FNIMVHQAgBQSwECFAMUAAAACACvLZ9d" +
  "tvoGtgkAAAAHAAAABQAAAAAAAAAAAAAAgAEAAAAAYS5wZ25QSwUGAAAAAAEAAQAzAAAALAAAAAAA";

function makeFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "tabiya é "));
  context.after(() => rmSync(folder, { recursive: true }));
  return (name) => join(folder, name);
}

async function readPlies(path) {
  const plies = [];
  for await (const record of readPgn(host.readFile(path))) plies.push(record.check().plies);
  return plies;
}

test("importing the host adds nothing to the runtime's own objects", () => {
  assert.deepEqual([Object.keys(Date.prototype), Object.keys(Array.prototype)], [[], []]);
});

test("files are written and read, packed or not, and a fault is named", async (context) => {
  const path = makeFolder(context);
  for (const name of ["a.pgn", "a.pgn.gz"]) {
    await host.writeFile(path(name), [SAMPLES.opera, `{${"long ".repeat(150_000)}} 1. e4 *`]);
    assert.deepEqual(await readPlies(path(name)), [33, 1]);
  }
  writeFileSync(path("a.zip"), ZIP, "base64");
  assert.deepEqual(await readPlies(path("a.zip")), [1]);
  await assert.rejects(readPlies(path("b.pgn")), { code: "file-error", message: /no such file/ });
  await assert.rejects(readPlies(path("")), { code: "file-error", message: /is a folder/ });
  assert.equal(host.openTablebase(path("")).probeWdl(Position.initial()), undefined);
});

test("a book in a file gives a match its openings", async (context) => {
  const book = makeFolder(context)("book.bin");
  const made = new PolyglotBook();
  made.set(Position.initial(), "a3", 1);
  await host.writeFile(book, made.bytes());
  assert.equal((await host.openBook(book)).size, 1);
  const games = [];
  const onGame = (pgn) => games.push(pgn);
  await host.playMatch(["random", "random"], { book, games: 2, maxPlies: 4, threads: 1, onGame });
  assert.deepEqual(games.map((pgn) => pgn.includes("1. a3")), [true, true]);
});

test("threads count and search as the caller's own does", async () => {
  const start = Position.initial();
  assert.equal(await host.perftInParallel(start, 6, { threads: 2 }), 119_060_324);
  assert.equal(await new Numbering(start, 5).size({ counter: host.threadCounter(2) }), 5_072_213);
  const engine = new host.ThreadedEngine();
  const answers = [];
  for (const each of [engine, new Engine()]) {
    const { moves, score, nodes } = await each.analyse(start, { depth: 5 });
    answers.push({ moves, score, nodes });
  }
  assert.deepEqual(answers[0], answers[1]);
  const stop = new AbortController();
  await engine.analyse(start, { depth: 60 }, {
    signal: stop.signal,
    onProgress: () => stop.abort(),
  });
  await engine.close();
});

test("an outside engine analyses, and plays a match", async (context) => {
  const script = makeFolder(context)("engine");
  writeFileSync(script, `#!/bin/sh\n${ENGINE}`, { mode: 0o755 });
  const engine = await host.UciEngine.start(script);
  const { moves } = await engine.analyse(Position.initial(), { depth: 1 });
  await engine.close();
  assert.deepEqual([engine.name, moves], ["Parrot", [{ from: "e2", to: "e4" }]]);
  await assert.rejects(host.UciEngine.start(`${script}s`), { code: "engine-error" });

  const options = { games: 2, threads: 1, maxPlies: 2, randomPlies: 0 };
  const { players } = await host.playMatch([`uci:${script}`, "random"], options);
  // With Black, its one move is illegal.
  assert.deepEqual(players.map(({ points }) => points).sort(), [0.5, 1.5]);
});

test("Zstandard and SQLite work, or say what they need and leave no file", async (context) => {
  const path = makeFolder(context);
  if (!isNode20) {
    await host.writeFile(path("a.pgn.zst"), [SAMPLES.opera]);
    assert.deepEqual(await readPlies(path("a.pgn.zst")), [33]);
    const database = await host.GameDatabase.open(path("games"));
    assert.equal((await database.import(SAMPLES.opera)).added, 1);
    database.close();
    return (await host.DrillProgress.open(path("progress"))).close();
  }
  const zstd = { code: "unsupported-runtime", message: /Zstandard needs Node 22/ };
  const sqlite = { code: "unsupported-runtime", message: /needs SQLite, and so Node 22/ };
  await assert.rejects(host.writeFile(path("a.pgn.zst"), ["*"]), zstd);
  await assert.rejects(host.GameDatabase.open(path("games")), sqlite);
  await assert.rejects(host.DrillProgress.open(path("progress")), sqlite);
  assert.deepEqual(readdirSync(path("")), []);
  writeFileSync(path("a.pgn.zst"), "KLUv/QRYCQAAKuQ6sL4=", "base64");
  await assert.rejects(readPlies(path("a.pgn.zst")), zstd);
  await assert.rejects(host.checkPgnFiles(path("a.pgn.zst")), { message: zstd.message });
});
