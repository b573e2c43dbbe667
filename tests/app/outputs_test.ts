import assert from "node:assert/strict";
import { resolveInput } from "../../lib/app/inputs.ts";
import { writeOutput } from "../../lib/app/outputs.ts";
import { workspace } from "../commands/run.ts";

Deno.test("an input that grows while it is being rewritten is not replaced", async () => {
  using folder = workspace({ "a.pgn": "1. e4 *\n" });
  const path = folder.path("a.pgn");
  function* rewritten() {
    yield "1. e4! *\n";
    Deno.writeTextFileSync(path, "1. d4 *\n", { append: true });
  }
  await assert.rejects(
    writeOutput({ path }, rewritten(), { format: "pgn", inputs: [resolveInput(path)] }),
    /changed meanwhile/,
  );
  assert.deepEqual(folder.list().map(folder.read), ["1. e4 *\n1. d4 *\n", "1. e4! *\n"]);
});

Deno.test("a book is never written over a PGN file", () => {
  using folder = workspace({ "a.pgn": "1. e4 *\n" });
  const { status, stderr } = folder.tabiya("book make sample:opera -o a.pgn");
  assert.deepEqual([status, folder.read("a.pgn")], [2, "1. e4 *\n"]);
  assert.match(stderr, /a Polyglot book, not \.pgn/);
});
