// The jobs that the host publishes. See values_test.js for where it runs.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { makePgn, parsePgn, SAMPLES } from "@tabiya/chess";
import { checkPgnFiles, filterPgnFiles, playMatch } from "@tabiya/chess/host";

const PLAYERS = ["minimax:depth=1", "random"];

test("a seed gives the same match on any number of threads", async () => {
  async function play(options) {
    const games = [];
    const onGame = (pgn) => games.push(pgn);
    return { standings: await playMatch(PLAYERS, { games: 4, onGame, ...options }), games };
  }
  const { standings, games } = await play({ threads: 1 });
  assert.deepEqual(games.map((pgn) => parsePgn(pgn).tags.Round), ["1", "2", "3", "4"]);
  assert.equal(standings.players[0].points + standings.players[1].points, 4);
  assert.deepEqual(await play({ seed: standings.seed, threads: 2 }), { standings, games });
});

test("a match can be stopped, and refuses what its command would", async () => {
  const stop = new AbortController();
  const endless = { games: 100_000, threads: 1, signal: stop.signal, onGame: () => stop.abort() };
  await assert.rejects(playMatch(PLAYERS, endless), { name: "AbortError" });
  for (const bad of [{ games: 0 }, { seed: -1 }, { threads: 0.5 }, { chess960: true, book: "a" }]) {
    await assert.rejects(playMatch(PLAYERS, bad), { code: "invalid-argument" });
  }
  await assert.rejects(playMatch(["random", "nobody"]), { name: "ChessError" });
});

test("files are checked and filtered on threads, and no fault goes unheard", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "tabiya"));
  context.after(() => rmSync(folder, { recursive: true }));
  const opera = makePgn(parsePgn(SAMPLES.opera));
  const padded = `[Event "?"]\n\n1. e4 { ${"long ".repeat(5200)}} *\n\n`;
  // A file of this size is divided among the threads.
  writeFileSync(join(folder, "a.pgn"), `${padded.repeat(1000)}${opera}`);
  writeFileSync(join(folder, "b.pgn"), `[White "Anna"]\n\n1. e5 *\n\n${opera}`);

  const errors = [];
  const options = { threads: 2, onRejected: (error) => errors.push(error) };
  assert.deepEqual(await checkPgnFiles(folder, options), { games: 1002, rejected: 1, plies: 1066 });
  assert.match(errors[0].message, /b\.pgn:3:4: game 1 \(Anna/);
  assert.equal((await checkPgnFiles([join(folder, "b.pgn")], { strict: true })).games, 1);

  async function filter(path, options) {
    const games = [];
    for await (const record of filterPgnFiles(path, { minPlies: 2 }, options)) {
      games.push(record.read().game);
    }
    return games;
  }
  assert.deepEqual(await filter(folder, options), [parsePgn(opera), parsePgn(opera)]);
  assert.equal(errors.length, 2);
  await assert.rejects(filter(join(folder, "b.pgn")), { code: "invalid-pgn", line: 3 });
  await assert.rejects(filter(join(folder, "c.pgn")), { code: "file-error" });
  await assert.rejects(checkPgnFiles(join(folder, "c.pgn")), { code: "file-error" });
});
