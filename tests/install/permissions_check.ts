// Each row of the table in docs/install.md: its flags are enough, and none of them can be spared.

import assert from "node:assert/strict";
import { join } from "node:path";
import { SAMPLES } from "../../mod.ts";
import { startSites } from "../sites/stand_in.ts";
import { ROOT, Scratch } from "./support.ts";

const ROWS = [
  ...Deno.readTextFileSync(join(ROOT, "docs/install.md"))
    .matchAll(/^\| (.+?) +\| (?:none|`(--allow.+?)`) +\| `tabiya (.+?)` +\|$/gm),
].map(([, job, flags, example]) => ({ job, flags: flags?.split(" ") ?? [], example }));

const cache = JSON.parse(
  new TextDecoder().decode(
    new Deno.Command(Deno.execPath(), { args: ["info", "--json"] }).outputSync().stdout,
  ),
).denoDir;

const INTERRUPTED = 130;

/**
 * Leaves a screen by Ctrl-C once it is drawn, unless it must fail: the key could end it before it
 * has said why. Standard error is kept apart from the terminal.
 */
async function onTerminal(scratch, line, mustFail) {
  const screen = scratch.startOnTerminal(`exec ${line} 2> errors`);
  const isDrawn = await screen.until("Morphy").then(() => true, () => false);
  if (isDrawn && !mustFail) screen.type("\x03");
  const { code } = await screen.ended;
  return {
    code: isDrawn && code === INTERRUPTED ? 0 : code,
    stderr: Deno.readTextFileSync(scratch.path("errors")),
  };
}

async function tryWith(flags, example, { mustFail = false, script = "$ROOT/main.ts" } = {}) {
  using scratch = new Scratch();
  scratch.linkCheckout();
  // The platform's data folder needs more than TABIYA_HOME does.
  const home = { TABIYA_HOME: "", HOME: scratch.folder, XDG_DATA_HOME: "", DENO_DIR: cache };
  await using sites = await startSites();
  sites.lichess.addGames("anna", SAMPLES.opera, { id: "game1234" });
  Object.assign(scratch.env, home, sites.variables);
  const line = `deno run --no-prompt --cached-only ${flags.join(" ")} "${script}" ${example}`;
  if (example.startsWith("study")) return await onTerminal(scratch, line, mustFail);
  return await scratch.attempt(example === "uci" ? `echo go depth 1 | ${line}` : line);
}

Deno.test("the table of permissions has its rows, and only the sites need the network", () => {
  assert(ROWS.length >= 8);
  assert.doesNotMatch(ROWS.flatMap(({ flags }) => flags).join(), /import|all\b/);
  const online = ROWS.filter(({ flags }) => /net/.test(flags.join())).map(({ job }) => job);
  assert.deepEqual(online, ["A Lichess address", "Syncing"]);
});

for (const { job, flags, example } of ROWS) {
  Deno.test(`least permissions: ${job}`, async () => {
    const { code, stderr } = await tryWith(flags, example);
    assert.equal(code, 0, stderr);
    for (const spared of flags) {
      const fewer = flags.filter((flag) => flag !== spared);
      const { code, stderr } = await tryWith(fewer, example, { mustFail: true });
      assert.equal(code, 1, `without ${spared}: ${stderr}`);
      assert.match(stderr, new RegExp(`^error: .*${spared.split("=")[0]} flag\\n$`));
    }
  });
}

Deno.test("the bundle needs no more than a row's flags, and to read", async (test) => {
  using built = new Scratch();
  await built.run('deno run -A "$ROOT/bundle.ts" dist');
  const script = built.path("dist/tabiya.js");
  for (const { job, flags, example } of ROWS) {
    await test.step(job, async () => {
      const withRead = [...new Set([...flags, "--allow-read"])];
      const { code, stderr } = await tryWith(withRead, example, { script });
      assert.equal(code, 0, stderr);
    });
  }
});
