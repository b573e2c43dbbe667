import assert from "node:assert/strict";
import { findOpening } from "../../lib/app/openings.ts";
import { DrillProgress } from "../../lib/host/mod.ts";
import { Openings } from "../../lib/openings/mod.ts";
import { MAIN, workspace } from "../commands/run.ts";

Deno.test("an exact name wins, then whole words", async () => {
  const openings = await Openings.load();
  for (
    const [typed, name] of Object.entries({
      "Scotch Gambit": "Scotch Game: Scotch Gambit",
      "goering gambit": "Scotch Game: Göring Gambit",
      "Italian": "Italian Game",
      "Dragon": "Sicilian Defense: Dragon Variation",
      "King's Gambit": "King's Gambit",
      "Caro Kann": "Caro-Kann Defense",
      "najdorf": "Sicilian Defense: Najdorf Variation",
      "najd": "Sicilian Defense: Najdorf Variation",
      "B90": "Sicilian Defense: Najdorf Variation",
      "Benoni": "Benoni Defense",
      "Berlin": "Ruy Lopez: Berlin Defense",
      "Kings Indian": "King's Indian Defense",
      "Slav": "Slav Defense",
      "french exchange": "French Defense: Exchange Variation",
    })
  ) assert.equal(findOpening(openings, typed).name, name);
  assert.throws(() => findOpening(openings, " "), /no opening is called/);
});

Deno.test("of equal fits a drill takes the one that the repertoire has, and names it", () => {
  using folder = workspace({ "a.pgn": "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O *" });
  const drill = (name) =>
    folder.tabiya(["drill", "a.pgn", "--color", "white", "--plain", "--opening", name]);
  const { stdout, stderr } = drill("Exchange");
  assert.match(stderr, /^Drilling Ruy Lopez: Exchange Variation \(C68\): 1\. e4 .* 4\. Bxc6$/m);
  assert.match(stdout, /New move: O-O/);
  assert.match(drill("French Exchange").stderr, /no moves .* French Defense: Exchange Variation/);
});

Deno.test("a removed repertoire is not due, until it is added again", () => {
  using folder = workspace({ "mine.pgn": "1. e4 e5 2. Nf3 *", "other.pgn": "1. b3 *" });
  const progress = () => JSON.parse(folder.tabiya("progress --json").stdout);
  folder.tabiya("drill mine.pgn --color white --plain --new 1", "e4\n");
  folder.tabiya("repertoire add mine.pgn --color white");
  folder.tabiya("drill mine --plain", "e4\nNf3\n");
  const before = progress();
  assert.deepEqual([before.learned, before.due > 0], [2, true]);

  folder.tabiya("repertoire remove mine");
  const { due, week, repertoires, weakest } = progress();
  assert.deepEqual([due, week[0].due, repertoires, weakest], [0, 0, [], []]);
  assert.match(folder.tabiya("drill --plain --new 0").stdout, /^Nothing is due/);
  folder.tabiya("repertoire add mine.pgn --color white");
  assert.deepEqual(progress(), before);

  folder.tabiya("drill other.pgn --color white --plain", "b3\n");
  assert.equal(progress().due, before.due + 1);
});

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"]) {
  Deno.test(`after ${signal} a copy of progress.sqlite alone has every answer`, async () => {
    using folder = workspace({ "a.pgn": "1. e4 e5 2. Nf3 *" });
    const child = new Deno.Command(Deno.execPath(), {
      args: ["run", "-A", MAIN, "drill", folder.path("a.pgn"), "--color", "white", "--plain"],
      env: { TABIYA_HOME: folder.path("home") },
      stdin: "piped",
      stdout: "piped",
    }).spawn();
    const input = child.stdin.getWriter();
    await input.write(new TextEncoder().encode("e4\n"));
    let output = "";
    for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
      if (/Nf3\nYour move:\n$/.test(output += text)) break;
    }
    child.kill(signal);
    await input.close();
    await child.status;
    Deno.copyFileSync(folder.path("home/progress.sqlite"), folder.path("copy.sqlite"));
    using copy = await DrillProgress.open(folder.path("copy.sqlite"));
    assert.equal(copy.schedule().cards.size, 1);
  });
}

Deno.test("a line is typed in the remembered language, and the file is read in its own", () => {
  using folder = workspace({ "a.pgn": "1. Nf3 (1. f3 e5 2. Kf2) d5 2. g3 *" });
  Deno.mkdirSync(folder.path("home"));
  Deno.writeTextFileSync(folder.path("home/settings.json"), '{ "language": "nl" }');
  const { stdout } = folder.tabiya([
    ..."drill a.pgn --color white --plain --line".split(" "),
    "Pf3 d5",
  ]);
  assert.match(stdout, /New move: g3/);
});
