// The oldest Deno that the manual allows, and the one before it.

import assert from "node:assert/strict";
import { OLDEST_DENO } from "../../lib/host/deno_version.ts";
import { ANNOTATE, assertAnnotated, ROOT, Scratch } from "./support.ts";

const TOO_OLD = "2.7.14";

/** Makes it the `deno` of the folder. Two versions would wipe each other's cache, packages apart. */
async function installDeno(scratch, version) {
  const { npmCache } = JSON.parse(await scratch.run("deno info --json"));
  scratch.env.DENO_DIR = scratch.path("cache");
  await scratch.run(`npm install --prefix . --no-audit deno@${version} && mkdir bin cache &&
    ln -s ../node_modules/.bin/deno bin && ln -s "${npmCache}" cache/npm`);
  assert.match(await scratch.run("deno --version"), RegExp(`^deno ${version} `));
}

Deno.test("the oldest Deno builds the command, and runs it", async () => {
  assert(
    Deno.readTextFileSync(`${ROOT}docs/install.md`).replaceAll("\n", " ").includes(
      `Deno ${OLDEST_DENO} or later`,
    ),
  );
  using scratch = new Scratch();
  await installDeno(scratch, OLDEST_DENO);
  await scratch.run('deno run -A "$ROOT/bundle.ts" dist');
  scratch.write("bin/tabiya", '#!/bin/sh\nexec deno run -Aq dist/tabiya.js "$@"\n', 0o755);
  assertAnnotated(await scratch.run(`tabiya ${ANNOTATE}`));
  await scratch.run("tabiya pgn convert games.pgn -o a.pgn.zst && tabiya db import a.pgn.zst");
  assert.match(await scratch.run("tabiya db explore e4"), /e5/);
  assert.match(await scratch.run('tabiya eval f3 e5 g4 --depth 3 --engine "tabiya uci"'), /Qh4#/);
  const study = scratch.startOnTerminal("exec tabiya study e4 c5");
  await study.until("Sicilian");
  study.type("\x03");
  await study.ended;
});

Deno.test("an older Deno is told so, by the command and by its installer", async () => {
  using scratch = new Scratch();
  await installDeno(scratch, TOO_OLD);
  for (const script of ['main.ts" opening e4', 'bundle.ts" dist']) {
    const { code, stderr } = await scratch.attempt(`deno run -Aq "$ROOT/${script}`);
    const message = `Tabiya needs Deno ${OLDEST_DENO} or later, and this is ${TOO_OLD}`;
    assert.deepEqual([code, stderr], [1, `error: ${message}: run \`deno upgrade\`\n`]);
  }
});
