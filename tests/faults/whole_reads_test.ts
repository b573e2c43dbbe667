import assert from "node:assert/strict";
import zlib from "node:zlib";
import { readOpeningLists } from "../../lib/app/openings.ts";
import { RecoveryStore } from "../../lib/app/recovery/store.ts";
import { readSettings } from "../../lib/app/settings.ts";
import { readAllBytes } from "../../lib/host/fs/read_whole.ts";
import { workspace } from "../commands/run.ts";

const MIB = 1 << 20;

Deno.test("an input without an end is refused at its limit, and one of that size is read", async () => {
  async function* megabytes(count) {
    for (const chunk = new Uint8Array(MIB); count-- > 0;) yield chunk;
  }
  await assert.rejects(readAllBytes("a", megabytes(Infinity), 2 * MIB), /a: .* limit of 2 MiB/);
  assert.equal((await readAllBytes("a", megabytes(2), 2 * MIB)).length, 2 * MIB);
});

Deno.test("the limit of an opening list counts its unpacked size", async () => {
  using folder = workspace({ "a.tsv": zlib.gzipSync("\n".repeat(17 * MIB)) });
  await assert.rejects(readOpeningLists([folder.path("a.tsv")]), { code: "limit-exceeded" });
});

Deno.test("oversized settings and drafts are not read", () => {
  using folder = workspace({ "settings.json": `{${" ".repeat(MIB)}}`, "a.json": "" });
  const faults = [];
  readSettings(folder.path("settings.json"), (fault) => faults.push(fault.message));
  assert.match(faults.join(), /limit of 1 MiB/);
  Deno.truncateSync(folder.path("a.json"), 257 * MIB);
  assert.throws(
    () => new RecoveryStore(folder.path(""), { extension: ".json" }).take("a"),
    /limit of 256 MiB/,
  );
});
