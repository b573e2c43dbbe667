import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { annotateGames } from "../../lib/app/annotate/run.ts";
import { jsonLines, MAIN, workspace } from "./run.ts";

const game = (white, black, moves) => `[White "${white}"]\n[Black "${black}"]\n\n${moves}\n\n`;
const FOOL = game("Åsa", "Ben", "1. f3 e5 2. g4 Qh4# 0-1");
const DRAW = game("Ben", "Åsa", "1. d4 {Solid.\n\n[Très] solid: 1/2-1/2} d5 1/2-1/2");
const SCHOLAR = game("Cy", "Ben", "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0");
const BAD = game("Dee", "Ben", "1. e4 e4 2. d4 *");
const QUICK = "annotate --nodes 300";
const FRAGILE_SCRIPT = fileURLToPath(new URL("fragile_engine.ts", import.meta.url));
const FRAGILE = `"${Deno.execPath()}" run --no-config -A "${FRAGILE_SCRIPT}"`;

const errors = (stderr) => stderr.split("\n").filter((line) => /^(error|warning):/.test(line));

Deno.test("a folder's games come in order, the same on any threads, and never from the output", () => {
  using folder = workspace({
    "r10.pgn": SCHOLAR,
    "r2.pgn.gz": gzipSync(FOOL + BAD + DRAW),
    "notes.txt": FOOL,
  });
  const first = folder.tabiya(
    `${QUICK} . -o out.pgn --json --threads 3 --player asa --html p.html`,
  );
  const rows = jsonLines(first.stdout);
  assert.equal(rows.pop().summary.games, 2);
  assert.deepEqual(rows.map((row) => [row.file, row.game, row.line, row.turningPoint?.san]), [
    ["r2.pgn.gz", 1, 1, "g4"],
    ["r2.pgn.gz", 3, 11, undefined],
    ["r10.pgn", 1, 1, "Nf6"],
  ]);
  assert.equal(rows[1].turningPoint, null);
  assert.equal(first.status, 1);
  assert.match(errors(first.stderr).join("\n"), /^error: r2.pgn.gz:9:7: game 2 \(Dee – Ben.*e4.*$/);
  assert.match(folder.read("p.html"), /Åsa[^]*Cy/);

  const written = folder.read("out.pgn");
  const again = folder.tabiya(`${QUICK} . -o out.pgn --json --threads 1 --player asa`);
  assert.deepEqual([again.stdout, folder.read("out.pgn")], [first.stdout, written]);
  assert.match(folder.tabiya(`${QUICK} . -o r10.pgn`).stderr, /would be lost/);
  assert.match(folder.tabiya(`${QUICK} . -o r2.pgn.gz --resume`).stderr, /would be lost/);
});

Deno.test("shards, one after another, are the bytes of one run", () => {
  using folder = workspace({ "a.pgn": FOOL + DRAW, "b.pgn": SCHOLAR });
  const run = (more) => folder.tabiya(`${QUICK} --threads 1 a.pgn b.pgn -o -${more}`).stdout;
  const shards = [run(" --shard 1/2"), run(" --shard 2/2")];
  assert.deepEqual(shards.map((text) => text.match(/\[Event/g).length), [2, 1]);
  assert.equal(shards.join(""), run(""));
  assert.equal(folder.tabiya(`${QUICK} - --shard 1/2`, FOOL).status, 2);
});

Deno.test("forced over its input, a rejected game stays as it was, in its place", () => {
  using folder = workspace({ "a.pgn": FOOL + BAD + SCHOLAR });
  const { status, stderr } = folder.tabiya(
    `${QUICK} a.pgn -o a.pgn --threads 1 --player Zed --force`,
  );
  assert.equal(status, 1);
  assert.match(stderr, /warning: the name "Zed" is in none of the games/);
  const [before, after] = folder.read("a.pgn").split(BAD);
  assert.match(before, /g4\?\?/);
  assert.match(after, /Nf6\?\?/);
});

/** Kills a run once it has reported a game, and before it has had its last. */
async function killedWriting(output) {
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", MAIN, ...QUICK.split(" "), "-", "-o", output],
    stdin: "piped",
    stdout: "piped",
    stderr: "null",
  }).spawn();
  const input = child.stdin.getWriter();
  await input.write(new TextEncoder().encode(FOOL + DRAW + SCHOLAR.slice(0, 20)));
  const report = child.stdout.getReader();
  await report.read();
  child.kill("SIGKILL");
  await Promise.all([child.status, report.cancel(), input.close().catch(() => {})]);
}

Deno.test("after kill -9, a run begun without --resume goes on to the same bytes and report", async () => {
  using folder = workspace({ "a.pgn": FOOL + DRAW + SCHOLAR });
  const whole = folder.tabiya(`${QUICK} a.pgn --threads 1 --player Ben -o whole.pgn`);
  await killedWriting(folder.path("cut.pgn"));

  const cut = folder.read("cut.pgn");
  const other = folder.tabiya("annotate a.pgn --nodes 301 -o cut.pgn --resume");
  assert.match(other.stderr, /cannot be resumed.*other settings \(Tabiya, 300 nodes\)/);
  assert.deepEqual([other.status, folder.read("cut.pgn")], [1, cut]);

  const rest = folder.tabiya(`${QUICK} a.pgn --threads 1 --player Ben -o cut.pgn --resume`);
  assert.match(rest.stderr, /Going on after [12] game/);
  assert.deepEqual([rest.stdout, folder.read("cut.pgn")], [whole.stdout, folder.read("whole.pgn")]);
});

Deno.test("a file that existed, an input or a compressed one is resumed from its journal", async () => {
  const games = FOOL + DRAW + SCHOLAR;
  using folder = workspace({ "a.pgn": games, "old.pgn": BAD, "in.pgn": BAD + games });
  const run = (more) => folder.tabiya(`${QUICK} --threads 1 ${more}`);
  const whole = run("a.pgn -o -").stdout;
  await killedWriting(folder.path("old.pgn"));
  assert.equal(folder.read("old.pgn"), BAD);

  const journal = folder.read("old.pgn.tabiya-resume");
  for (const name of ["in.pgn", "new.pgn.gz", "afresh.pgn"]) {
    Deno.writeTextFileSync(folder.path(`${name}.tabiya-resume`), journal);
  }
  assert.match(run("a.pgn -o old.pgn --resume --use-evals").stderr, /other settings/);
  assert.deepEqual([folder.read("old.pgn"), folder.read("old.pgn.tabiya-resume")], [BAD, journal]);
  for (const files of ["a.pgn -o old.pgn", "in.pgn -o in.pgn --force", "a.pgn -o new.pgn.gz"]) {
    assert.match(run(`${files} --resume`).stderr, /Going on after [12] game/);
  }
  run("a.pgn -o afresh.pgn --force");
  const unpacked = gunzipSync(Deno.readFileSync(folder.path("new.pgn.gz"))).toString();
  assert.deepEqual(
    [unpacked, ...["old.pgn", "in.pgn", "afresh.pgn"].map(folder.read)],
    [whole, whole, BAD + whole, whole],
  );
  assert.match(run("sample:opera -o new.pgn.gz --resume").stderr, /no stopped run/);
  assert.equal(gunzipSync(Deno.readFileSync(folder.path("new.pgn.gz"))).toString(), whole);
  assert.deepEqual(folder.list().filter((name) => name.endsWith("resume")), []);
});

Deno.test("a file cut at any byte is taken up, and any other is refused and left alone", async () => {
  using folder = workspace();
  const path = folder.path("out.pgn");
  const encode = (text) => new TextEncoder().encode(text);
  const run = (pgn, options) =>
    annotateGames([{ name: "games", open: () => pgn }], {
      nodes: 20,
      threads: 1,
      onFault: assert.fail,
      ...options,
    });

  function resume(content, pgn = FOOL + DRAW, options = {}) {
    Deno.writeFileSync(path, content);
    return run(pgn, { ...options, output: { path }, resume: true });
  }

  /** Returns the text of each game of a whole run. */
  async function assertResumes(pgn, step, options) {
    const texts = [];
    await run(pgn, { ...options, output: { write: (text) => texts.push(text) } });
    const whole = texts.join("");
    for (let length = encode(whole).length; length >= 0; length -= step) {
      await resume(encode(whole).subarray(0, length), pgn, options);
      assert.equal(folder.read("out.pgn"), whole, `cut at ${length}`);
    }
    return texts;
  }
  // Starting an engine for every byte is slow, and games that hold their reviews need none.
  const texts = await assertResumes(FOOL + DRAW, 13);
  const whole = texts.join("");
  await assertResumes(whole, 1, { useEvals: true });

  const foreign = [
    ["Dear diary", /something else/],
    [FOOL, /not annotated/],
    [texts[1], /other games/],
    [whole + FOOL, /more games/],
    [texts[0].replace("1. f3", "1. f3 {Mine.}").trimEnd(), /edited/],
    [texts[0].replace("1. f3", "1. f5"), /damaged/],
    [`${texts[0].slice(0, -30)}\n\n${texts[1]}`, /damaged|edited|something else/],
  ];
  for (const [content, cause] of foreign) {
    await assert.rejects(resume(encode(content)), cause);
    assert.equal(folder.read("out.pgn"), content);
  }
});

Deno.test("a game that kills the engine is reported, and the rest go on, also on resuming", () => {
  using folder = workspace({ "a.pgn": FOOL + DRAW + SCHOLAR });
  const args = [
    ..."annotate a.pgn --threads 1 -o out.pgn --resume --json --engine".split(" "),
    `${FRAGILE} d2d4`,
  ];
  const first = folder.tabiya(args);
  assert.deepEqual([first.status, jsonLines(first.stdout).map((row) => row.game)], [1, [1, 3]]);
  assert.match(first.stderr, /^error: a.pgn:6: game 2 \(Ben – Åsa.*exited with code 7\n$/);
  const written = folder.read("out.pgn");
  assert.deepEqual([folder.tabiya(args), folder.read("out.pgn")], [first, written]);
});

Deno.test("an engine that is gone for good leaves an existing file, and work to go on from", () => {
  using folder = workspace({ "a.pgn": FOOL + DRAW + SCHOLAR, "out.pgn": "older work" });
  const annotate = (engine, ...flags) =>
    folder.tabiya([
      ..."annotate a.pgn --threads 1 -o out.pgn --engine".split(" "),
      engine,
      ...flags,
    ]);
  const halted = annotate(`${FRAGILE} d2d4 grave`);
  assert.deepEqual([halted.status, folder.read("out.pgn")], [1, "older work"]);
  assert.match(halted.stderr, /out.pgn is left as it was.* in out.pgn.tabiya-resume; add --resume/);

  const resumed = annotate(`${FRAGILE} none`, "--resume");
  assert.deepEqual([resumed.status, resumed.stderr], [0, "Going on after 1 game.\n"]);
  assert.equal(folder.read("out.pgn").match(/\[Annotator /g).length, 3);
  assert.deepEqual(folder.list(), ["a.pgn", "grave", "out.pgn"]);
});

Deno.test("in place, the text around the games stays, and their comments are not doubled", () => {
  const text =
    `\ufeff% private; {mine}\r\n{Above.}\r\n${FOOL}Round 2; the return\n\n${SCHOLAR}The end\n`;
  using folder = workspace({ "a.pgn": text });
  const annotated =
    () => (folder.tabiya(`${QUICK} a.pgn --threads 1 -o a.pgn`), folder.read("a.pgn"));
  const once = annotated();
  assert.match(
    once,
    /^% private; \{mine\}\n\{Above.\}\n\[[^]*\nRound 2; the return\n\n\[[^]*\nThe end\n\n$/,
  );
  assert.deepEqual(once.match(/Above\.|\[Annotator/g), ["Above.", "[Annotator", "[Annotator"]);
  assert.equal(annotated(), once);
});

Deno.test("with a file to write, many games get a line each, and one its whole report", () => {
  const game = (white, black) =>
    `[White "${white}"]\n[Black "${black}"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n`;
  using folder = workspace({ "a.pgn": game("Ann", "Bob") + game("Bob", "Ann") });
  const run = (flags) => folder.tabiya(`annotate a.pgn --nodes 500 --threads 1 ${flags}`).stdout;
  const lines = run("--html a.html --player ann").split("\n");
  assert.match(lines[1], /^1 +Ann – Bob +0-1 +\d+% +\d+% +2\. g4\?\? decided it$/);
  assert.match(lines[2], /^2 +Bob – Ann .* none$/);
  assert.match(lines.slice(3).join("\n"), /^\n2 games: 2 blunders[^]*Ann/);
  assert.match(run("-o one.pgn --game 2"), /Turning points[^]*The deciding move/);
});
