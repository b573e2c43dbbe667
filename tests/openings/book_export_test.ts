import assert from "node:assert/strict";
import { makeMovetext } from "../../lib/pgn/write.ts";
import { Game } from "../../mod.ts";
import { exportBook, type ExportBookOptions, PolyglotBook } from "../../lib/openings/mod.ts";
import { makeBook } from "../../lib/collection/mod.ts";
import { after } from "../support/books.ts";

function text(book: PolyglotBook, options?: ExportBookOptions): string {
  return makeMovetext(exportBook(book, options).game, "*", { width: Infinity }).trim();
}

Deno.test("a transposition and a cycle end in a comment", async () => {
  const { book } = await makeBook("1. d4 (1. Nf3 d5 2. d4) d5 2. Nf3 Nf6 3. Ng1 Ng8 *");
  assert.equal(
    text(book),
    "1. d4 { weight 4, 67% } (1. Nf3 { weight 2, 33% } 1... d5 2. d4 " +
      "{ transposes to 1. d4 d5 2. Nf3 }) 1... d5 2. Nf3 Nf6 3. Ng1 Ng8 { transposes to 1. d4 d5 } *",
  );
  assert.equal(exportBook(book).reached, book.size);
});

Deno.test("a one-sided book gets the other side's moves, transposing ones too", async () => {
  const { book } = await makeBook("1. d4 e6 2. c4 (2. Nf3 Nf6 3. c4) Nf6 3. Nf3 b6 *", {
    color: "black",
  });
  const line = "1. d4 e6 2. Nf3 (2. c4 Nf6 3. Nf3 { transposes to 1. d4 e6 2. Nf3 Nf6 3. c4 })";
  assert.equal(text(book), `${line} 2... Nf6 3. c4 b6 *`);
});

Deno.test("a move of weight 0 is marked, and what follows it is kept", async () => {
  const { book } = await makeBook("1. e4 e5 2. Nf3 f6? 3. Nxe5 *");
  assert.equal(text(book), "1. e4 e5 2. Nf3 f6 $2 3. Nxe5 *");
});

Deno.test("an export may begin after some moves, and stop at a depth", async () => {
  const { book } = await makeBook("1. e4 (1. d4) e5 2. Nf3 Nc6 3. Bb5 *");
  assert.equal(text(book, { after: Game.start().play("e4"), depth: 2 }), "1. e4 e5 2. Nf3 *");
  assert.throws(() => text(book, { after: Game.start().play("a3") }), /has no move from/);
});

Deno.test("positions behind a move outside the book are reached only if all are asked for", () => {
  const book = new PolyglotBook().set(after(""), "e4", 1).set(after("d4"), "f5", 1);
  assert.deepEqual([text(book), exportBook(book).reached], ["1. e4 *", 1]);
  assert.equal(text(book, { all: true }), "1. e4 (1. d4 { not in the book } 1... f5) *");
});
