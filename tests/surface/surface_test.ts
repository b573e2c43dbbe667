// What the manual and `--help` show is kept for good. The lists beside this file record it, and
// `deno task surface` adds to them. It takes nothing away: only an edit by hand does.

import assert from "node:assert/strict";
import manifest from "../../deno.json" with { type: "json" };
import { PAGES, wordsInCode } from "../docs/pages.ts";
import { commandLines } from "./commands.ts";
import { exportsOf } from "./exports.ts";
import { jsonFields } from "./json.ts";

const MODULES = Object.entries(manifest.exports).filter(([, path]) => path.endsWith("/mod.ts"));

const SHOWN = new Set(
  PAGES.filter((page) => page !== "docs/architecture.md").flatMap(wordsInCode),
);

/** A member counts by its own name, since the manual seldom names the type of a result. */
function isShownExport(line) {
  const [, owner, member] = /^(\w+)(?:\.(?:static )?(\w+))?/.exec(line);
  if (member === undefined || member === "constructor") return SHOWN.has(owner);
  return SHOWN.has(member);
}

const isShownField = (line) => line.split(": ")[1].match(/\w+/g).every((name) => SHOWN.has(name));

const LISTS = {
  "entries.txt": [() => Object.entries(manifest.exports).map((entry) => entry.join(" is "))],
  ...Object.fromEntries(MODULES.map(([name, path]) => [
    `${name.slice(2) || "chess"}.txt`,
    [() => exportsOf(path), isShownExport],
  ])),
  "commands.txt": [commandLines],
  "json.txt": [jsonFields, isShownField],
};

const missingFrom = (lines, others) => [...lines.difference(others)].sort();

for (const [name, [find, isShown = () => true]] of Object.entries(LISTS)) {
  Deno.test(`the public surface is as ${name} records it`, async () => {
    const list = new URL(name, import.meta.url);
    const recorded = new Set(Deno.readTextFileSync(list).match(/.+/g));
    const offered = await find();
    const gone = missingFrom(recorded, new Set(offered));
    assert(gone.length === 0, `users may rely on these, which have gone:\n${gone.join("\n")}`);
    const added = missingFrom(new Set(offered.filter(isShown)), recorded);
    if (Deno.args.includes("--record")) {
      Deno.writeTextFileSync(list, `${[...recorded, ...added].sort().join("\n")}\n`);
    } else {assert(
        added.length === 0,
        `"deno task surface" will record these:\n${added.join("\n")}`,
      );}
  });
}
