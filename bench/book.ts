// Polyglot books: making one from the master games against polyglot, and opening one of 1 GB.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { openBook, readFile, writeFile } from "../lib/host/mod.ts";
import { Position, readPgn } from "../mod.ts";
import { PolyglotBook } from "../lib/openings/mod.ts";
import { type Context, fastest, findProgram, printFigure, printRatio } from "./measure.ts";
import { fastestProcess, runProcess, TABIYA } from "./process.ts";

const RUNS = 3;
/** A usual depth, and polyglot's default, which is whole games. */
const DEPTHS = [30, 1024];
const TARGET = 3;
const [BLOCKS, BLOCK_ENTRIES] = [1 << 10, 1 << 16];
const LOOKUPS = 1000;

async function best(label: string, command: readonly string[], book: string): Promise<number> {
  const { seconds, megabytes, output } = await fastestProcess(RUNS, command);
  assert(existsSync(book), `${label} wrote no book: ${output}`);
  const entries = (await Deno.stat(book)).size / 16;
  printFigure(label, `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB, ${entries} entries`);
  await Deno.remove(book);
  return seconds;
}

/** polyglot gives up at an illegal move, so both get only the sound games. */
async function* soundGames(path: string): AsyncGenerator<Uint8Array> {
  for await (const record of readPgn(readFile(path))) {
    if (!record.check().error) yield record.bytes();
  }
}

async function compareMaking(games: string, book: string, plies: number): Promise<void> {
  const peer = findProgram("polyglot");
  const theirs = peer && await best(
    `polyglot make-book, ${plies} plies`,
    [peer, "make-book", "-pgn", games, "-bin", book, "-max-ply", `${plies}`, "-min-game", "1"],
    book,
  );
  for (const threads of new Set([1, navigator.hardwareConcurrency])) {
    const options = ["-o", book, "--depth", `${plies}`, "--threads", `${threads}`];
    const command = [...TABIYA, "book", "make", games, ...options];
    const ours = await best(`book make --threads ${threads}`, command, book);
    if (theirs) printRatio("  against polyglot", theirs / ours, TARGET);
  }
}

/** Evenly spread keys, one of which gives way to the start position's. */
function* largeBook(): Generator<Uint8Array> {
  const [entry] = new PolyglotBook().set(Position.initial(), "e4", 1).bytes();
  const spacing = 2 ** 32 / (BLOCKS * BLOCK_ENTRIES);
  const startIndex = Math.floor(new DataView(entry.buffer).getUint32(0) / spacing);
  for (let first = 0; first < BLOCKS * BLOCK_ENTRIES; first += BLOCK_ENTRIES) {
    const bytes = new Uint8Array(16 * BLOCK_ENTRIES);
    const view = new DataView(bytes.buffer);
    for (let index = 0; index < BLOCK_ENTRIES; index++) {
      bytes.set(entry, 16 * index);
      if (first + index !== startIndex) view.setUint32(16 * index, (first + index) * spacing);
    }
    yield bytes;
  }
}

async function timeOpening(path: string): Promise<void> {
  await writeFile(path, largeBook());
  const began = performance.now();
  const book = await openBook(path);
  assert.equal(book.moves(Position.initial()).length, 1);
  printFigure("open 1 GiB and look up", `${(performance.now() - began).toFixed(1)} ms`);
  const seconds = await fastest(RUNS, () => {
    for (let count = 0; count < LOOKUPS; count++) book.moves(Position.initial());
  });
  book.close();
  printFigure("a further look-up", `${(1e6 * seconds / LOOKUPS).toFixed(0)} µs`);
  const show = await runProcess([...TABIYA, "book", "show", path, "--json"]);
  assert.equal(JSON.parse(show.output).moves[0].san, "e4");
  printFigure("book show on it", `${show.seconds.toFixed(2)} s, ${show.megabytes.toFixed(0)} MB`);
}

export async function run({ data }: Context): Promise<void> {
  const folder = await Deno.makeTempDir();
  const [games, book] = ["games.pgn", "book.bin"].map((name) => join(folder, name));
  try {
    if (data) {
      await writeFile(games, soundGames(join(data, "games", "masters.pgn.zst")));
      for (const plies of DEPTHS) await compareMaking(games, book, plies);
    } else console.log("  skipped: making a book needs the folder of public data");
    await timeOpening(book);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
