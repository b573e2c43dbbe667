import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { gzipSync } from "node:zlib";
import { loadRepertoires, loadStarters } from "../../lib/app/repertoires/resolve.ts";
import { PolyglotBook } from "../../lib/openings/mod.ts";
import { workspace } from "../commands/run.ts";
import { after, sans } from "../repertoire/support.ts";

const BLACK_BOOK = Buffer.concat([
  ...new PolyglotBook().set(after("d4").position, "d5", 1).bytes(),
]);

async function load(name, content, choice) {
  using space = workspace({ [name]: content });
  const faults = [];
  const [{ repertoire }] = await loadRepertoires(
    space.path(name),
    choice,
    (fault) => faults.push(fault),
  );
  return { moves: [...repertoire.stops()].flatMap(({ moves }) => sans(moves)), faults };
}

Deno.test("PGN and books are known by their content", async () => {
  for (const content of ["1. d4 d5 *      ", gzipSync("1. d4 d5 *"), BLACK_BOOK]) {
    assert.deepEqual((await load("lines", content, { color: "black" })).moves, ["d4", "d5"]);
  }
});

Deno.test("a bad branch or game is reported, and all that is legal is used", async () => {
  const pgn = `[Event "A"]\n\n1. e4 e5 (1... Ke7) 2. Nf3 *\n\n[Event "B"]\n\n1. e4 c5 2. c3 Ke6 *`;
  const { moves, faults } = await load("a.pgn", pgn, { color: "white" });
  assert.deepEqual(moves, ["e4", "e5", "c5", "Nf3", "c3"]);
  assert.deepEqual(faults.map(({ line, isWarning = false }) => [line, isWarning]), [[3, true], [
    7,
    false,
  ]]);
});

Deno.test("a file with nothing for the colour, or for the line, says so", async () => {
  await assert.rejects(
    load("b.bin", BLACK_BOOK, { color: "white" }),
    /the book has no moves for White$/,
  );
  await assert.rejects(
    load("a.pgn", "1. e4 *", { color: "black" }),
    /the file has no moves for Black$/,
  );
  await assert.rejects(
    load("a.pgn", "1. e4 *", { color: "white", from: after("d4") }),
    /after that line$/,
  );
  await assert.rejects(load("b.bin", "1. e4 *", { color: "white" }), { code: "invalid-data" });
  await assert.rejects(
    loadRepertoires("starter:white", { color: "black" }),
    /for White, not Black/,
  );
});

Deno.test("the master statistics serve as a book", async () => {
  const [{ repertoire }] = await loadRepertoires("masters", {
    color: "white",
    depth: 1,
    share: 0.25,
  });
  assert.deepEqual(sans(repertoire.roots[0].moves).sort(), ["d4", "e4"]);
});

Deno.test("a starter with nothing to say is passed over, unless both are", async () => {
  const names = async (choice) =>
    (await loadStarters(choice, ({ error }) => assert.fail(error))).map(({ name }) => name);
  assert.deepEqual(await names({ from: after("d4") }), ["starter:black"]);
  assert.deepEqual(await names({ depth: 1 }), ["starter:white"]);
  await assert.rejects(names({ from: after("a4 a5") }), /the starters have no moves after/);
  await assert.rejects(names({ depth: 0 }), { code: "invalid-argument" });
});
