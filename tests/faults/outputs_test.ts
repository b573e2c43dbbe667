// The one rule for -o: a file that exists is replaced only by a run that had no fault and produced
// something.

import assert from "node:assert/strict";
import { gunzipSync, gzipSync } from "node:zlib";
import { annotateGames } from "../../lib/app/annotate/run.ts";
import { resolveInput } from "../../lib/app/inputs.ts";
import { SAMPLES } from "../../mod.ts";
import { loadCommands } from "../../tui/cli.ts";
import { createProgram } from "../../tui/commands/shared/program.ts";
import { MAIN, workspace } from "../commands/run.ts";

const UNIX_ONLY = { ignore: Deno.build.os === "windows" };
const GOOD = [SAMPLES.opera, SAMPLES.immortal, SAMPLES.evergreen, ""].join("\n\n");
const BAD = '[Event "Bad"]\n\n1. e4 e4 2. d4 *\n\n';
const EARLIER = "Earlier work.\n";
const FILES = { "good.pgn": GOOD, "bad.pgn": GOOD + BAD, "blank.pgn": '[Event "?"]\n\n*\n' };
const ANNOTATE = "annotate --nodes 20 --threads 1";
const MATCH = "match random random --games 2 --seed 1 --threads 1";
const MAKE_BOOK = "book make good.pgn -o good.bin";
const BACKUP = Deno.readTextFileSync(new URL("../fixtures/progress-1.json", import.meta.url));

/** SQLite needs room beside a file to read it, so what is made from one must be larger than that. */
const SQLITE_BLOCKS = 128;
const LONG_TEXT = "word ".repeat(30_000);
const LONG_FILES = {
  "long.pgn": SAMPLES.opera.replace("1. e4", `1. e4 {${LONG_TEXT}}`),
  "long.json": BACKUP.replace('"source":"', `"source":"${LONG_TEXT}`),
  "lesson.json": BACKUP.replace("A mistake to mend.", LONG_TEXT),
};
const SHORT = `${SAMPLES["fools-mate"]}\n\n`.repeat(2);
const SHORT_FILES = { "short.pgn": SHORT, "short-bad.pgn": SHORT + BAD };
const FROM_DATABASE = { target: "old.pgn", setUp: "db import long.pgn", blocks: SQLITE_BLOCKS };

/**
 * For each command, the arguments of a good run, of one with a fault and of one with no result. The
 * target's name is added after the flag. `setUp` makes what the good run needs, and `damaged`
 * is a file that the run with a fault finds damaged. Two commands refuse any file that exists.
 */
const WRITERS = {
  "pgn convert": { target: "old.pgn", good: "good.pgn", faulty: "bad.pgn", empty: "missing.pgn" },
  "pgn filter": {
    target: "old.csv",
    good: "good.pgn",
    faulty: "good.pgn mistyped.pgn",
    empty: "good.pgn --player nobody",
  },
  "pgn merge": { target: "old.pgn", good: "good.pgn", faulty: "bad.pgn", empty: "missing.pgn" },
  "pgn split": {
    target: "good-0001.pgn",
    flag: "-o .",
    refuses: true,
    good: "good.pgn",
    faulty: "good.pgn mistyped.pgn",
    empty: "missing.pgn",
  },
  "annotate": {
    target: "old.pgn",
    good: "--nodes 20 --threads 1 short.pgn",
    faulty: "--nodes 20 --threads 1 short-bad.pgn",
    empty: "--nodes 20 --threads 1 blank.pgn --shard 2/2",
  },
  "annotate --json": {
    target: "old.html",
    flag: "--html old.html",
    good: "--nodes 20 --threads 1 short.pgn",
    faulty: "--nodes 20 --threads 1 short-bad.pgn",
    empty: "--nodes 20 --threads 1 blank.pgn --shard 2/2",
  },
  "book make": { target: "old.bin", good: "good.pgn", faulty: "bad.pgn", empty: "blank.pgn" },
  "book merge": {
    target: "old.bin",
    setUp: MAKE_BOOK,
    good: "good.bin",
    faulty: "good.bin good.pgn",
    empty: "-",
  },
  "book export": {
    target: "old.pgn",
    setUp: MAKE_BOOK,
    good: "good.bin",
    faulty: "good.bin e4 e4",
    empty: "good.bin h4",
  },
  "book learn": {
    target: "old.bin",
    setUp: MAKE_BOOK,
    good: "good.bin good.pgn",
    faulty: "good.bin bad.pgn",
    empty: "- good.pgn",
  },
  "repertoire init": {
    target: "old.pgn",
    good: "--color white --starter",
    faulty: "--color white --player morphy good.pgn mistyped.pgn",
    empty: "--color black --player morphy good.pgn",
  },
  "repertoire print": {
    target: "old.html",
    good: "--color white good.pgn",
    faulty: "--color white bad.pgn",
    empty: "--color white blank.pgn",
  },
  "db list": {
    ...FROM_DATABASE,
    good: "",
    faulty: "--db good.pgn",
    empty: "--player morphy --color black",
  },
  "db find": { ...FROM_DATABASE, good: "e4", faulty: "e4 e4", empty: "h4" },
  "show": { target: "old.svg", good: "good.pgn", faulty: "bad.pgn --game 4", empty: "-" },
  "standings": { target: "old.pgn", good: "good.pgn", faulty: "bad.pgn", empty: "blank.pgn" },
  "match": {
    refuses: true,
    target: "old.pgn",
    good: "random random --games 2 --threads 1",
    faulty: "random uci:./missing-engine --games 2",
    empty: "random random --games 2 --seed 1 --shard 2/2",
  },
  "progress export": {
    target: "old.json",
    setUp: "progress import long.json",
    blocks: SQLITE_BLOCKS,
    damaged: "home/progress.sqlite",
    good: "",
    faulty: "",
    empty: "",
  },
  "progress mistakes": {
    target: "old.html",
    setUp: "progress import lesson.json",
    blocks: SQLITE_BLOCKS,
    damaged: "home/progress.sqlite",
    good: "",
    faulty: "",
    empty: "",
  },
};

Deno.test("the table has every command that replaces a file, and each takes --force", async () => {
  const commands = [createProgram(await loadCommands())];
  for (const command of commands) commands.push(...command.commands);
  const hasFlag = (flag) => (command) => command.options.some(({ long }) => long === flag);
  const name = (command) =>
    [command.parent.name(), command.name()].join(" ").replace("tabiya ", "");
  // `play` adds its games to a file.
  const writers = commands.filter(hasFlag("--output")).filter((command) =>
    name(command) !== "play"
  );
  assert.deepEqual(writers.map(name).filter((name) => !(name in WRITERS)), []);
  assert(writers.every(hasFlag("--force")));
});

for (
  const [command, { target, flag = `-o ${target}`, setUp, blocks, damaged, refuses, ...runs }]
    of Object.entries(WRITERS)
) {
  Deno.test(
    `${command} leaves its target after a fault, an empty result or a full disk`,
    UNIX_ONLY,
    () => {
      using folder = workspace({ ...FILES, ...LONG_FILES, ...SHORT_FILES, [target]: EARLIER });
      const words = (args) => `${command} ${args} ${flag}`.split(" ").filter(Boolean);
      function assertKept(why, { status, stderr }, cause = /^error: /m) {
        assert.equal(folder.read(target), EARLIER, why);
        assert.notEqual(status, 0, why);
        assert.match(stderr, cause, why);
        assert.deepEqual(folder.list().filter((name) => name.startsWith(".")), [], why);
      }
      if (setUp && !damaged) folder.tabiya(setUp);
      assertKept("empty", folder.tabiya(words(runs.empty)));
      if (damaged) Deno.writeTextFileSync(folder.path(damaged), "damaged");
      assertKept("fault", folder.tabiya(words(runs.faulty)));
      if (damaged) {
        Deno.removeSync(folder.path(damaged));
        folder.tabiya(setUp);
      }
      const onFullDisk = folder.runOnFullDisk([MAIN, ...words(runs.good)], blocks);
      assertKept("full disk", onFullDisk, refuses ? /exists already/ : /old\.\S+: File too large/);

      const forced = folder.tabiya([...words(runs.good), "--force"]);
      assert.equal(forced.status, 0, forced.stderr);
      assert.notEqual(folder.read(target), EARLIER);
    },
  );
}

Deno.test("the message says where the finished work is, and none of it is ever replaced", () => {
  const packed = gzipSync(GOOD.repeat(200), { level: 0 });
  using folder = workspace({ "cut.pgn.gz": packed.subarray(0, 50_000), "all.pgn.gz": packed });
  const { status, stderr } = folder.tabiya("pgn convert cut.pgn.gz -o all.pgn.gz");
  assert.equal(status, 1);
  assert.match(
    stderr,
    /all.pgn.gz is left as it was.* in \S*all.pgn.gz.partial; --force replaces it/,
  );
  assert.deepEqual(Deno.readFileSync(folder.path("all.pgn.gz")), new Uint8Array(packed));
  const finished = String(gunzipSync(Deno.readFileSync(folder.path("all.pgn.gz.partial"))));
  assert.equal(finished, folder.tabiya("pgn convert cut.pgn.gz").stdout);
  assert.match(folder.tabiya("pgn convert cut.pgn.gz -o all.pgn.gz").stderr, /partial-2;/);

  assert.equal(folder.tabiya("pgn convert cut.pgn.gz -o all.pgn.gz --force").status, 1);
  assert.equal(String(gunzipSync(Deno.readFileSync(folder.path("all.pgn.gz")))), finished);
});

Deno.test("a pipe from the target does not lose its bad games", () => {
  using folder = workspace(FILES);
  assert.equal(folder.tabiya("pgn convert - -o bad.pgn", FILES["bad.pgn"]).status, 1);
  assert.equal(folder.read("bad.pgn"), FILES["bad.pgn"]);
});

Deno.test("a good run replaces a file, and a new or empty one takes whatever was finished", () => {
  using folder = workspace({ ...FILES, "old.pgn": EARLIER, "touched.pgn": "" });
  const converted = folder.tabiya("pgn convert good.pgn").stdout;
  assert.equal(folder.tabiya("pgn convert good.pgn -o old.pgn").status, 0);
  assert.equal(folder.read("old.pgn"), converted);
  for (const name of ["new.pgn", "touched.pgn"]) {
    assert.equal(folder.tabiya(`pgn convert bad.pgn -o ${name}`).status, 1);
    assert.equal(folder.read(name), converted);
  }
  assert.equal(folder.tabiya("pgn filter good.pgn --player nobody -o none.pgn").status, 0);
  assert.equal(folder.read("none.pgn"), "");
});

Deno.test("a backup never replaces one that holds answers which it lacks", () => {
  const files = { "whole.json": BACKUP, "cut.json": BACKUP.slice(0, -40), "good.pgn": GOOD };
  using folder = workspace(files);
  folder.tabiya(`${ANNOTATE} --nodes 300 good.pgn --cards`);
  assert.match(
    folder.tabiya("progress export -o whole.json").stderr,
    /holds \d+ answers that your/,
  );
  assert.match(folder.tabiya("progress export -o cut.json").stderr, /may be a backup/);
  assert.deepEqual([folder.read("whole.json"), folder.read("cut.json")], [
    BACKUP,
    files["cut.json"],
  ]);

  folder.tabiya("progress import whole.json");
  assert.equal(folder.tabiya("progress export -o whole.json").status, 0);
  assert.equal(folder.read("whole.json"), folder.tabiya("progress export").stdout);
});

Deno.test("an extension that promises another format is refused before any work", () => {
  using folder = workspace(FILES);
  for (
    const line of [
      "pgn convert good.pgn -o a.pdf",
      "pgn filter good.pgn -o a.XLSX.gz",
      "pgn merge good.pgn -o a.csv",
      `${ANNOTATE} good.pgn -o a.html`,
      `${ANNOTATE} good.pgn --html a.pdf`,
      "book make good.pgn -o a.ctg",
      "progress export -o a.sqlite",
      `${MATCH} -o a.json`,
      "play -o a.cbh",
    ]
  ) {
    const { status, stderr } = folder.tabiya(line);
    assert.deepEqual([status, /this writes .*, not \./.test(stderr)], [2, true], line);
  }
  assert.deepEqual(folder.list().filter((name) => name.startsWith("a.")), []);
  assert.equal(folder.tabiya("pgn convert good.pgn -o games.2024.txt").status, 0);
});

Deno.test(
  "a journal is as private as its games, and is not started afresh unasked",
  UNIX_ONLY,
  async () => {
    for (
      const [output, secret] of [["good.pgn", "good.pgn"], ["new.pgn.gz", "good.pgn"], [
        "bad.pgn",
        "bad.pgn",
      ]]
    ) {
      using folder = workspace(FILES);
      Deno.chmodSync(folder.path(secret), 0o600);
      const inputs = [resolveInput(folder.path("good.pgn"))];
      const job = {
        output: { path: folder.path(output) },
        nodes: 20,
        threads: 1,
        onFault: assert.fail,
      };
      const stop = () => assert.fail("stopped");
      await assert.rejects(annotateGames(inputs, { ...job, onReview: stop }), /stopped/);
      const journal = `${output}.tabiya-resume`;
      assert.equal(Deno.statSync(folder.path(journal)).mode & 0o777, 0o600);

      const finished = folder.read(journal);
      await assert.rejects(annotateGames(inputs, job), /the work of a run that was stopped/);
      assert.equal(folder.read(journal), finished);
    }
  },
);
