import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { openBook, writeFile } from "../../lib/host/mod.ts";
import { workspace } from "../commands/run.ts";
import { after, movesOf, rawBook } from "../support/books.ts";

/** Too large to be read whole: small keys, and last the start position's. */
function largeBook(): Buffer {
  const bytes = Buffer.alloc(5 << 20, rawBook([[after(""), "e2e4", 3]]));
  for (let at = 0; at < bytes.length - 16; at += 16) bytes.writeUInt32BE(at, at);
  return bytes;
}

Deno.test("a large book is looked up on the disk, and can be edited and written over", async () => {
  using folder = workspace({ "a.bin": largeBook() });
  const book = await openBook(folder.path("a.bin"));
  assert.deepEqual([movesOf(book), movesOf(book, "e4")], ["e4:3", ""]);
  await writeFile(folder.path("a.bin"), book.set(after("e4"), "c5", 2).bytes());
  book.close();
  assert.throws(() => movesOf(book), /a\.bin: the book is closed/);
  const again = await openBook(folder.path("a.bin"));
  assert.deepEqual([movesOf(again, "e4"), again.size], ["c5:2", (5 << 16) + 1]);
  again.close();
});

Deno.test("a file that cannot serve is refused by name", async () => {
  using folder = workspace({
    "empty.bin": "",
    "games.pgn": "1. e4 e5 *",
  });
  await assert.rejects(openBook(folder.path("none.bin")), /none\.bin: no such file/);
  await assert.rejects(openBook(folder.path(".")), /this is a folder/);
  await assert.rejects(openBook(folder.path("empty.bin")), /empty\.bin: the file is empty/);
  await assert.rejects(openBook(folder.path("games.pgn")), /games\.pgn: this is no Polyglot book/);
});

Deno.test("disorder that the sample missed is found, and no entry is lost to it", async () => {
  using folder = workspace({ "a.bin": largeBook().fill(0xff, 16 * 300, 16 * 300 + 8) });
  const book = await openBook(folder.path("a.bin"));
  assert.deepEqual([book.isSorted, book.size, movesOf(book)], [false, 5 << 16, "e4:3"]);
  book.close();
});
