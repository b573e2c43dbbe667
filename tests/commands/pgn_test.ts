import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { MAIN, workspace } from "./run.ts";

const GOOD = '[White "Anna"]\n[Black "Ben"]\n\n1.e4 e5 2.Nf3! (2.Nc3) 1-0\n\n';
const BAD = '[White "Cleo"]\n\n1. e4 e5\n2. Bb6 *\n\n';

Deno.test("check counts the games it read, and names the file, line, game and cause of the rest", () => {
  using folder = workspace({ "a.pgn": GOOD + BAD + GOOD });
  assert.deepEqual(folder.tabiya("pgn check a.pgn --json"), {
    status: 1,
    stdout: '{"games":2,"rejected":1,"plies":6}\n',
    stderr:
      "error: a.pgn:9:4: game 2 (Cleo – ?): 2. Bb6 is illegal: no white bishop can reach b6\n",
  });
});

Deno.test("a bad variation is only a warning", () => {
  using folder = workspace();
  const { status, stdout, stderr } = folder.tabiya("pgn check -", "1. e4 (1. e5) e5");
  assert.deepEqual([status, stdout], [0, "1 game, 2 plies, 0 rejected\n"]);
  assert.match(stderr, /^warning: standard input:1:11: game 1: 1\. e5 is illegal/);
});

Deno.test("what convert writes passes the strict check, which the original does not", () => {
  using folder = workspace({ "a.pgn": GOOD + GOOD });
  assert.equal(folder.tabiya("pgn check --strict a.pgn").status, 1);
  assert.equal(folder.tabiya("pgn convert a.pgn -o a.pgn").status, 0);
  assert.equal(folder.tabiya("pgn check --strict a.pgn").stdout, "2 games, 6 plies, 0 rejected\n");
  assert.deepEqual(folder.list(), ["a.pgn"]);
});

Deno.test("convert writes the good games, but never over an input that holds a rejected one", () => {
  using folder = workspace({ "a.pgn": BAD + GOOD });
  assert.equal(folder.tabiya("pgn convert a.pgn -o b.pgn").status, 1);
  assert.match(folder.read("b.pgn"), /^1\. e4 e5 2\. Nf3 \$1 \(2\. Nc3\) 1-0$/m);
  assert.match(folder.tabiya("pgn convert a.pgn -o ./a.pgn").stderr, /left as it was/);
  assert.equal(folder.read("a.pgn"), BAD + GOOD);
  assert.equal(folder.tabiya("pgn convert missing.pgn -o a.pgn").status, 1);
  assert.equal(folder.read("a.pgn"), BAD + GOOD);
  assert.deepEqual(folder.list(), ["a.pgn", "a.pgn.partial", "b.pgn"]);
});

/** Runs a command line with the shell's redirections, in a workspace. */
function inShell(folder, line) {
  const script = `tabiya() { "$DENO" run -A "$MAIN" "$@"; }; ${line}`;
  const env = { ...Deno.env.toObject(), DENO: Deno.execPath(), MAIN };
  return spawnSync("sh", ["-c", script], { cwd: folder.path(""), env, encoding: "utf8" });
}

Deno.test({
  name: "a file that the shell has opened is not lost either",
  ignore: Deno.build.os !== "linux",
  fn() {
    using folder = workspace({ "a.pgn": BAD + GOOD, log: "before\n" });
    assert.match(inShell(folder, "tabiya pgn convert - -o a.pgn < a.pgn").stderr, /left as it was/);
    assert.equal(inShell(folder, "tabiya pgn convert a.pgn >> a.pgn").status, 2);
    assert.equal(folder.read("a.pgn"), BAD + GOOD);
    inShell(folder, "tabiya pgn convert a.pgn --format uci -o /dev/stdout >> log");
    assert.equal(folder.read("log"), "before\ne2e4 e7e5 g1f3\n");
  },
});

Deno.test({
  name: "an output that the system refuses gets a plain message",
  ignore: Deno.build.os !== "linux",
  fn() {
    using folder = workspace({ "a.pgn": GOOD });
    const table = [
      ["tabiya pgn convert a.pgn > /dev/full", "standard output: the disk is full"],
      ["ln -s b b; tabiya pgn filter a.pgn -o b", "b: its links lead in a circle"],
    ];
    for (const [line, message] of table) {
      const { status, stderr } = inShell(folder, line);
      assert.deepEqual([status, stderr], [1, `error: ${message}\n`]);
    }
  },
});

Deno.test("each kind of unusable file has its own message, and the next file is still read", () => {
  using folder = workspace({
    empty: "",
    binary: new Uint8Array([1, 2, 0, 0, 3]),
    prose: "Dear Ben\n",
    good: GOOD,
  });
  const { status, stdout, stderr } = folder.tabiya("pgn check missing . empty binary prose good");
  assert.deepEqual([status, stdout], [1, "1 game, 3 plies, 0 rejected\n"]);
  assert.deepEqual(stderr.trimEnd().split("\n"), [
    "error: missing: no such file or folder",
    "error: .: this folder has no .pgn, .pgn.gz, .pgn.zst or .zip files",
    "error: empty: the file is empty",
    "error: binary: this is a binary file, not text",
    "error: prose: no games found",
  ]);
});

Deno.test("an escape sequence in a file reaches neither output", () => {
  using folder = workspace({ "a.pgn": '[White "\x1b[2J"]\n\n1. e4 {\x1b]0;x\x07} (1. e5) *' });
  const { stdout, stderr } = folder.tabiya("pgn convert a.pgn");
  assert(!(stdout + stderr).includes("\x1b"));
  assert(stdout.includes("␛[2J") && stderr.includes("␛[2J"));
});

Deno.test("a closed pipe ends the command quietly", async () => {
  using folder = workspace({ "a.pgn": GOOD.repeat(20_000) });
  const args = ["run", "-A", MAIN, "pgn", "convert", folder.path("a.pgn")];
  const child = new Deno.Command(Deno.execPath(), { args, stdout: "piped", stderr: "piped" })
    .spawn();
  await child.stdout.cancel();
  assert.equal(await new Response(child.stderr).text(), "");
  assert.equal((await child.status).code, 0);
});

Deno.test("a list of openings that names none is refused", () => {
  using folder = workspace({ "a.pgn": GOOD, "a.tsv": "eco\tname\tpgn\n" });
  const { status, stderr } = folder.tabiya("pgn convert a.pgn --add-eco --openings a.tsv");
  assert.deepEqual([status, stderr], [1, "error: a.tsv: no openings found\n"]);
});
