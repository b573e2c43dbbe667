import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { DatabaseSync } from "node:sqlite";
import { cardId } from "../../lib/drill/card.ts";
import { DrillProgress } from "../../lib/host/sqlite/progress/progress.ts";
import { after } from "../repertoire/support.ts";
import { jsonLines, MAIN, workspace } from "./run.ts";

const LIST = "repertoires.sqlite";
const VERSION_1 = Deno.readFileSync(
  new URL("../fixtures/repertoires/list-v1.sqlite", import.meta.url),
);

/** The scratch folder is the data folder too. */
function within(space) {
  return { cwd: space.path(""), env: { ...Deno.env.toObject(), TABIYA_HOME: space.path("") } };
}

/** Runs `tabiya repertoire`. Several may run at once. */
function run(space, args) {
  return new Promise((resolve) =>
    execFile(
      Deno.execPath(),
      ["run", "-A", MAIN, "repertoire", ...args.split(" ")],
      within(space),
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    )
  );
}

Deno.test("adds at once are all kept, edits are picked up, and a lost file spoils no other", async () => {
  const study = `[Orientation "black"]\n\n1. e4 c6 *`;
  using space = workspace({ "a.pgn": "1. e4 *", "a.txt": "1. d4 *", "study.pgn": study });
  await Promise.all(
    ["a.pgn --color white", "a.txt --color white", "study.pgn"].map((args) =>
      run(space, `add ${args}`)
    ),
  );
  Deno.writeTextFileSync(space.path("study.pgn"), study.replace("c6", "c6 2. d4"));
  Deno.removeSync(space.path("a.txt"));

  const check = await run(space, "check --no-engine --json");
  assert.equal(check.status, 1);
  assert.match(check.stderr, /is left out: .*a\.txt: no such file/);
  assert.deepEqual(
    jsonLines(check.stdout).map(({ repertoire, kind, route }) => [repertoire, kind, route.moves]),
    [["study", "unfinished", ["e4", "c6", "d4"]]],
  );

  assert.equal((await run(space, "remove study")).status, 0);
  assert(space.list().includes("study.pgn"));
  const listed = jsonLines((await run(space, "list --json")).stdout);
  assert.deepEqual(listed.map(({ name }) => name).sort(), ["a", "a-white"]);
});

Deno.test("a name is the same however its accents are encoded", async () => {
  using space = workspace({ [LIST]: VERSION_1, "gru\u0308nfeld.pgn": "1. d4 Nf6 *" });
  const added = await run(space, "add gru\u0308nfeld.pgn --color black");
  assert.match(added.stdout.normalize(), /Remembered grünfeld-black/);
  assert.equal((await run(space, "remove gr\u00fcnfeld-black")).status, 0);
});

Deno.test("a drill whose only file has moved says what to do, and not that nothing is due", () => {
  using space = workspace({ "a.pgn": "1. e4 *" });
  space.tabiya("repertoire add a.pgn --color white");
  Deno.renameSync(space.path("a.pgn"), space.path("b.pgn"));
  const { status, stdout, stderr } = space.tabiya("drill --plain");
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /if it has moved, use tabiya repertoire remove and add/);
  assert.match(space.tabiya("progress").stdout, /^a +White, unreadable/m);
});

Deno.test("a list of the first version is read", async () => {
  using space = workspace({ [LIST]: VERSION_1 });
  const rows = jsonLines((await run(space, "list --json")).stdout);
  assert.deepEqual(rows.map(({ name, source, color, error }) => [name, source, color, !error]), [
    ["grünfeld", "/chess/grünfeld.pgn", "black", false],
    ["starter-white", "starter:white", "white", true],
  ]);
});

Deno.test("a list of the second version has an encoding and a language", async () => {
  const fixture = new URL("../fixtures/repertoires/list-v2.sqlite", import.meta.url);
  using space = workspace({ [LIST]: Deno.readFileSync(fixture) });
  const [first, second] = jsonLines((await run(space, "list --json")).stdout);
  assert.deepEqual([first.encoding, second.encoding, second.language], [undefined, "koi8-r", "nl"]);
});

Deno.test("a list of the third version has the lines that are left out", async () => {
  const fixture = new URL("../fixtures/repertoires/list-v3.sqlite", import.meta.url);
  using space = workspace({ [LIST]: Deno.readFileSync(fixture) });
  const rows = jsonLines((await run(space, "list --json")).stdout);
  assert.deepEqual(rows.map(({ leftOut }) => leftOut), [["1. d4", "1. e4 e5 2. f4"]]);
});

Deno.test("a damaged or newer list is refused and left as it is", async () => {
  using damaged = workspace({ [LIST]: VERSION_1.slice(0, 5000) });
  using newer = workspace({ [LIST]: VERSION_1 });
  const database = new DatabaseSync(newer.path(LIST));
  database.exec("PRAGMA user_version = 4");
  database.close();
  await Promise.all([[damaged, /damaged/], [newer, /newer/]].map(async ([space, cause]) => {
    const before = Deno.readFileSync(space.path(LIST));
    const { status, stderr } = await run(space, "add starter:black");
    assert.equal(status, 1);
    assert.match(stderr, cause);
    assert.deepEqual(Deno.readFileSync(space.path(LIST)), before);
  }));
});

Deno.test("gaps needs a file's colour, and diff does not", async () => {
  using space = workspace({ "a.pgn": "1. e4 e5 2. Nf3 *", "b.pgn": "1. e4 e5 2. f4?! d5 *" });
  const [colorless, gaps, diff] = await Promise.all(
    ["gaps a.pgn", "gaps a.pgn --color white --limit 1", "diff a.pgn b.pgn"].map((args) =>
      run(space, args)
    ),
  );
  assert.deepEqual([colorless.status, /--color/.test(colorless.stderr)], [2, true]);
  assert.match(gaps.stdout, /% {2}1\. e4 c5 \(Sicilian Defense\)\n/);
  assert.equal(
    diff.stdout,
    "- 2. Nf3 after 1. e4 e5\n+ 2. f4 d5 after 1. e4 e5\n\n2 moves added, 1 removed.\n",
  );
});

Deno.test("compare ranks a player's games, and makes only what was forgotten due", async () => {
  const game = (white, moves) => `[White "${white}"]\n[Black "Z"]\n\n${moves} *\n\n`;
  const games = game("Anna", "1. e4 a6") + game("Anna", "1. e4 c5 2. Nf3").repeat(2) +
    game("Bo", "1. d4");
  using space = workspace({ "games.pgn": games });
  const { stdout } = await run(
    space,
    "compare games.pgn --player anna --repertoire starter:white --due",
  );
  assert.match(stdout, /^1 {2}Anna – Z {2}surprised +by 1\.\.\. a6\n/);
  assert.match(stdout, /3 games: 2 forgot, 1 surprised\.\n\n2 × forgot +2\. Nf3 instead of c3 /);
  const progress = await DrillProgress.open(space.path("progress.sqlite"));
  const { cards } = progress.schedule();
  progress.close();
  assert.deepEqual([...cards.keys()], [cardId(after("e4 c5").position, "c3")]);
});

Deno.test(
  { name: "a repertoire may come through a pipe", ignore: Deno.build.os === "windows" },
  () => {
    using space = workspace({ "a.pgn": "1. e4 *", [LIST]: VERSION_1 });
    const script = `echo "1. e4 *" | "$0" run -A "$1" repertoire diff a.pgn /dev/stdin`;
    const args = ["-c", script, Deno.execPath(), MAIN];
    const { stdout } = new Deno.Command("sh", { args, ...within(space) }).outputSync();
    assert.equal(new TextDecoder().decode(stdout), "They have the same moves.\n");
  },
);

Deno.test("check finds a conflict between two files, and names both", async () => {
  using space = workspace({ "a.pgn": "1. e4 c5 2. c3 *", "b.pgn": "1. e4 c5 2. Nf3 *" });
  const check = "check a.pgn b.pgn --color white --no-engine";
  const [page, json] = await Promise.all([run(space, check), run(space, `${check} --json`)]);
  assert.equal(page.status, 1);
  assert.match(page.stdout, /2\. c3 .*\(a\.pgn, chapter 1\)\n.*2\. Nf3 .*\(b\.pgn, chapter 1\)/);
  const { advice } = JSON.parse(json.stdout);
  assert.deepEqual(advice.map(({ route }) => route.repertoire), ["a.pgn", "b.pgn"]);
});
