// The manual's commands run, and its links lead somewhere. Its plain `ts` blocks are left to
// `deno test --doc`; those marked `ignore` need files or an engine, and get them here.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { workspace } from "./commands/run.ts";
import { runModule, runScript, scriptFor } from "./docs/examples.ts";
import { anchorsOf, blocksOf, commandsIn, CONFIG, linksOf, PAGES, ROOT } from "./docs/pages.ts";

const NEEDS_SH = { ignore: Deno.build.os === "windows" };

/** A screen can get only as far as asking for a terminal, and a check may find something. */
const RIGHTLY_STOPPED = /^error: (?:.* needs a terminal.*|\d+ findings? to mend)\n$/;

const isAsDocumented = ({ status, stderr }) =>
  status === 0 || status === 1 && RIGHTLY_STOPPED.test(stderr);

const scriptsIn = (block) => commandsIn(block).flatMap((line) => scriptFor(line) ?? []);

function testScripts(page, scripts) {
  Deno.test(`${page}: the commands from "${scripts[0].slice(0, 50)}" run`, NEEDS_SH, async () => {
    using folder = workspace();
    for (const script of scripts) {
      const result = await runScript(folder, script);
      assert(isAsDocumented(result), `${script}\n${result.stderr}`);
    }
  });
}

function testModule(name, code) {
  Deno.test(name, NEEDS_SH, async () => {
    using folder = workspace();
    const { status, stderr } = await runModule(folder, code);
    assert.equal(status, 0, `${code}\n${stderr}`);
  });
}

for (const page of PAGES) {
  for (const scripts of blocksOf(page, "sh").map(scriptsIn)) {
    if (scripts.length > 0) testScripts(page, scripts);
  }
  for (const code of blocksOf(page, "ts ignore")) {
    testModule(`${page}: the code that needs files or an engine runs`, code);
  }
}

// What a released manual showed goes on working. An example that is still shown is not run twice.
const RELEASED = "tests/fixtures/manual-0.1.0.txt";

const modulesOf = (page) => [...blocksOf(page, "ts"), ...blocksOf(page, "ts ignore")];
const shown = new Set(
  PAGES.flatMap((page) => [...blocksOf(page, "sh").flatMap(scriptsIn), ...modulesOf(page)]),
);

for (const scripts of blocksOf(RELEASED, "sh").map(scriptsIn)) {
  if (!scripts.every((script) => shown.has(script))) testScripts("0.1.0", scripts);
}
for (const [index, code] of modulesOf(RELEASED).entries()) {
  if (!shown.has(code)) testModule(`0.1.0: code example ${index + 1} runs`, code);
}

Deno.test("a wrong flag, value or file fails an example, in any place", NEEDS_SH, async () => {
  using folder = workspace();
  for (
    const line of [
      "deno task tabiya study games.pgn --gmae 3",
      "echo | tabiya eval --nodes many",
      "parallel --jobs 1 tabiya pgn check {} ::: games.png games.pgn",
    ]
  ) {
    const script = scriptFor(line);
    assert(!isAsDocumented(await runScript(folder, script)), line);
  }
});

Deno.test("every task that the manual names exists", () => {
  const { tasks } = JSON.parse(Deno.readTextFileSync(CONFIG));
  const text = PAGES.map((page) => Deno.readTextFileSync(new URL(page, ROOT))).join("");
  const named = text.match(/(?<=deno\stask\s)[\w:-]+/g);
  assert.deepEqual(named.filter((name) => !(name in tasks)), []);
});

Deno.test("every link in the manual leads to a file, and to a heading that it has", () => {
  const links = PAGES.flatMap((page) => linksOf(page).map((link) => ({ page, link })));
  assert(links.length > PAGES.length);
  const broken = links.filter(({ page, link }) => {
    const target = new URL(link, new URL(page, ROOT));
    const anchor = decodeURIComponent(target.hash.slice(1));
    return !existsSync(target) || anchor !== "" && !anchorsOf(target).includes(anchor);
  });
  assert.deepEqual(broken, []);
});
