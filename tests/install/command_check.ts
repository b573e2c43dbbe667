// The three ways to get a `tabiya` command.

import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { relative } from "node:path";
import manifest from "../../deno.json" with { type: "json" };
import { ANNOTATE, assertAnnotated, ROOT, Scratch } from "./support.ts";

/** Copies the files as they are now, whether or not they have been committed. */
function copyCheckout(scratch) {
  const isKept = (path) =>
    !/^(?:\.git|node_modules|dist|training|coverage)$/.test(relative(ROOT, path));
  cpSync(ROOT, scratch.path("repository"), { recursive: true, filter: isKept });
}

async function commitCopy(scratch) {
  copyCheckout(scratch);
  await scratch.run(`cd repository && git init -q && git add -A &&
    git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm copy`);
}

async function assertHasTerminal(scratch) {
  const study = scratch.startOnTerminal("exec bin/tabiya study e4 c5");
  await study.until("Sicilian");
  study.type("\x03");
  const { code, stdout } = await study.ended;
  assert.equal(code, 130);
  assert(!stdout.includes("\x1b[J"), "Deno erased the screen to clear its progress bar");
}

/** Between them, these use each package, and each kind of Node's modules that the bundle loads. */
const EVERY_PART = [
  "--help",
  "opening --serch najdorf",
  "opening e4 c5 --next",
  "pgn check missing.pgn",
  "pgn convert games.pgn -o games.pgn.zst && tabiya pgn check games.pgn.zst --threads 2 --json",
  'pgn convert "$ROOT/tests/fixtures/fault-cases/zip-archive.zip"',
  'pgn convert "$ROOT/tests/fixtures/fault-cases/codepage-cyrillic.pgn"',
  "pgn split games.pgn --by White -o parts && ls parts",
  "standings wide.pgn",
  "db import games.pgn > /dev/null 2>&1 && tabiya db explore e4 | tail -n 2",
  "book show club:1500 e4",
  'eval e4 --depth 3 --engine "tabiya uci" | head -c 20',
  "match random minimax:depth=1 --games 2 --seed 1 --threads 2 -o - 2> /dev/null | grep -v Date",
  "drill starter:white --plain",
  "progress export > backup.json && tabiya progress import backup.json",
];

/** What each of those lines gives, in a new folder with a new data folder. */
async function tryEveryPart(setUp) {
  using scratch = new Scratch();
  setUp(scratch);
  scratch.write("wide.pgn", '[White "丁立人"]\n[Black "Anna 🙂"]\n[Result "1-0"]\n\n1. e4 1-0\n');
  const results = [];
  for (const line of EVERY_PART) results.push({ line, ...await scratch.attempt(`tabiya ${line}`) });
  return results;
}

Deno.test("deno task install gives a command", async (test) => {
  using scratch = new Scratch();
  scratch.env.DENO_INSTALL_ROOT = scratch.folder;
  copyCheckout(scratch);
  scratch.write("bin/tabiya", "#!/bin/sh\necho an earlier one\n", 0o755);
  await scratch.run("cd repository && deno task install");

  await test.step("it needs nothing that Deno would have to fetch", async () => {
    assert.equal(await scratch.run("bin/tabiya --version"), `${manifest.version}\n`);
    assertAnnotated(await scratch.run(`DENO_DIR="$PWD/cache" bin/tabiya ${ANNOTATE}`));
    assert.deepEqual(readdirSync(scratch.path("cache/npm")), []);
  });

  await test.step("it answers as the source does", async () => {
    const installed = await tryEveryPart(({ env }) =>
      env.PATH = `${scratch.path("bin")}:${env.PATH}`
    );
    assert.deepEqual(installed, await tryEveryPart((other) => other.linkCheckout()));
    const failures = installed.filter(({ code }) => code !== 0).map(({ line }) => line);
    assert.deepEqual(failures, ["opening --serch najdorf", "pgn check missing.pgn"]);
  });

  await test.step("it finds the platform's data folder", async () => {
    await scratch.run('TABIYA_HOME= XDG_DATA_HOME="$PWD/data" bin/tabiya db import games.pgn');
    assert.deepEqual(readdirSync(scratch.path("data")), ["tabiya"]);
  });

  await test.step("a screen has the terminal", () => assertHasTerminal(scratch));
});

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

  await test.step("a screen has the terminal", () => assertHasTerminal(scratch));
});
