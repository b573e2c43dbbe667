// The two ways to get a `tabiya` command.

import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { relative } from "node:path";
import manifest from "../../deno.json" with { type: "json" };
import { ANNOTATE, assertAnnotated, ROOT, Scratch } from "./support.ts";

/** A repository of the files as they are now, whether or not they have been committed. */
async function commitCopy(scratch) {
  const isKept = (path) => !/^(?:\.git|node_modules|training|coverage)$/.test(relative(ROOT, path));
  cpSync(ROOT, scratch.path("repository"), { recursive: true, filter: isKept });
  await scratch.run(`cd repository && git init -q && git add -A &&
    git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm copy`);
}

Deno.test("deno install -g gives a command", async () => {
  using scratch = new Scratch();
  scratch.env.DENO_INSTALL_ROOT = scratch.folder;
  await scratch.run('cd "$ROOT" && deno install -g -A --config deno.json --name tabiya main.ts');
  assert.equal(await scratch.run("bin/tabiya --version"), `${manifest.version}\n`);
  assertAnnotated(await scratch.run(`bin/tabiya ${ANNOTATE}`));
});

Deno.test("npm install from git gives a command", async (test) => {
  using scratch = new Scratch();
  await commitCopy(scratch);
  await scratch.run('npm install -g --prefix "$PWD" --no-audit "git+file://$PWD/repository"');
  Deno.removeSync(scratch.path("repository"), { recursive: true });
  // As on a machine that has never had Deno.
  scratch.env.DENO_DIR = scratch.path("cache");
  scratch.write("bin/deno", "#!/bin/sh\nexit 99\n", 0o755);

  await test.step("its first run fetches all that it needs, and no more", async () => {
    assert.equal(await scratch.run("bin/tabiya --version"), `${manifest.version}\n`);
    const cached = readdirSync(scratch.path("cache/npm"), { recursive: true }).join();
    assert.match(cached, /ts-fsrs.\d/);
    assert.doesNotMatch(cached, /assemblyscript.\d/);
  });

  await test.step("it annotates from a file, and from standard input", async () => {
    assertAnnotated(await scratch.run(`bin/tabiya ${ANNOTATE}`));
    assertAnnotated(await scratch.run(`bin/tabiya ${ANNOTATE.replace("games", "- < games")}`));
  });

  await test.step("it passes on exit codes", async () => {
    assert.equal((await scratch.attempt("bin/tabiya pgn check missing.pgn")).code, 1);
    assert.equal((await scratch.attempt("bin/tabiya perft deep")).code, 2);
  });

  for (const signal of ["SIGINT", "SIGTERM"]) {
    await test.step(`${signal} ends Deno too`, async () => {
      const engine = scratch.start("exec bin/tabiya uci");
      engine.type("uci\n");
      await engine.until("uciok");
      engine.child.kill(signal);
      // The pipes close only when Deno has gone as well.
      assert.equal((await engine.ended).signal, signal);
    });
  }

  await test.step("a screen has the terminal", async () => {
    const study = scratch.startOnTerminal("exec bin/tabiya study e4 c5");
    await study.until("Sicilian");
    study.type("\x03");
    assert.equal((await study.ended).code, 130);
  });
});
