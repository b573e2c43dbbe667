import assert from "node:assert/strict";
import { MAX_GAME_BYTES } from "../../lib/pgn/read/faults.ts";
import { readPgn } from "../../mod.ts";
import { utf8 } from "../support/encodings.ts";
import { account, inChunks, readAll } from "../support/reading.ts";

const GAME = '[White "Añna 🙂"]\n\n1. e4 e5 *\n\n';

Deno.test("text, bytes, streams and iterables of either are read alike", async () => {
  const text = GAME.repeat(2);
  const expected = await account(text);
  assert.equal(expected.length, 2);
  for (
    const source of [utf8(text), new Blob([text]).stream(), ReadableStream.from(text.split(""))]
  ) {
    assert.deepEqual(await account(source), expected);
  }
});

Deno.test("a record has its number, line and tags without its moves being read", async () => {
  const records = await Array.fromAsync(readPgn(`${GAME}Title\n[White "Bo"]\n\n1. nonsense`));
  assert.deepEqual(records.map(({ index, line, tags }) => [index, line, tags.White]), [[
    0,
    1,
    "Añna 🙂",
  ], [1, 6, "Bo"]]);
});

Deno.test("games come before the input ends, and leaving the loop cancels it", async () => {
  let cancelled = false;
  const endless = new ReadableStream<string>({
    pull: (controller) => controller.enqueue(GAME),
    cancel: () => void (cancelled = true),
  });
  for await (const record of readPgn(endless)) if (record.index === 3) break;
  assert(cancelled);
});

Deno.test("an abort signal stops the reading", async () => {
  const controller = new AbortController();
  const records = readPgn(GAME.repeat(3), { signal: controller.signal });
  await records.next();
  controller.abort();
  await assert.rejects(records.next(), { name: "AbortError" });
});

Deno.test("an oversized game is rejected, and the next is found on its proper line", async () => {
  const lines = (MAX_GAME_BYTES + (2 << 20)) / 64;
  const text = `[White "Big"]\n1. e4 {${`${"x".repeat(63)}\n`.repeat(lines)}} *\n${GAME}`;
  const records = await Array.fromAsync(readPgn(text));
  assert.deepEqual(
    records.map((record) => [record.line, record.tags.White, record.read().error?.code]),
    [[1, "Big", "limit-exceeded"], [lines + 3, "Añna 🙂", undefined]],
  );
});

Deno.test("the game after an oversized one is found on either side of the window's edge", async () => {
  const big = utf8(`1. e4 ${" ".repeat(MAX_GAME_BYTES + 1)}`);
  for (const next of ['[White "Next"] 1. d4 *', "1. d4 *"]) {
    for (const shift of [0, 1]) {
      // The kernel's window ends after 65,536 bytes, of which 4,096 are kept from the chunk before.
      const rest = utf8(`11. [%a] [[ *`.padEnd((1 << 16) - 4096 - shift - 2) + `*\n${next}`);
      const records = await Array.fromAsync(readPgn(ReadableStream.from([big, rest])));
      assert.deepEqual(records.map((record) => record.read().error?.code), [
        "limit-exceeded",
        undefined,
      ]);
    }
  }
});

// Work that grew with the square of any of these would take many minutes.
Deno.test("long runs of anything are passed in linear time", async () => {
  const count = 50_000;
  const tags = Array.from({ length: count }, (_, index) => `[Tag${index} ""]\n\n`).join("");
  const table = [
    [`${GAME}${"Some prose, line after line\n".repeat(count)}${GAME}`, 2],
    [`${GAME}${"{a comment}\n".repeat(count)}${GAME}`, 2],
    [`[Event "?"] 1. e4 ${"!?".repeat(count)}() *`, 1],
    [`${tags}1. e4 *`, 1],
  ] as const;
  for (const [text, games] of table) {
    assert.equal((await readAll(inChunks(utf8(text), 1 << 16))).length, games);
  }
});
