import assert from "node:assert/strict";
import { utf8 } from "../support/encodings.ts";
import { inChunks, readAll } from "../support/reading.ts";
import { sansOf } from "../support/trees.ts";

const HUGE_COMMENT = `{${"word ".repeat(4_000_000)}}`;

Deno.test("after an oversized game, the next is found however the file is laid out", async () => {
  const tags = '[Note "a tag of a great many"]\n'.repeat(1_200_000);
  const table = {
    "without tags": `1. e4 ${HUGE_COMMENT} 1-0\n1. d4 *\n1. c4 *`,
    "on one line": `[White "A"] 1. e4 ${HUGE_COMMENT} * [White "B"] 1. d4 * [White "C"] 1. c4 *`,
    "of tags alone": `${tags}\n1. e4 *\n\n[White "B"]\n\n1. d4 *\n\n[White "C"]\n\n1. c4 *`,
  };
  for (const [layout, text] of Object.entries(table)) {
    const read = await readAll(inChunks(utf8(text), 1 << 19));
    const found = read.map(({ game, error }) => error?.code ?? sansOf(game.mainline()));
    assert.deepEqual(found, ["limit-exceeded", "d4", "c4"], layout);
  }
});

// Work that grew with the square of the line's length would take many minutes.
Deno.test("unclosed tags and braces are not each searched to the end of the line", async () => {
  for (const scrap of ['[a "', "{{}"]) {
    const read = await readAll(`[White "A"]\n\n1. e4 ${scrap.repeat(100_000)}\n\n[White "B"] *`);
    assert.equal(read.at(-1)!.game.tags.White, "B");
  }
});
