// A thing has one name in every command: a folder is its files, and a book is a book by any name.

import assert from "node:assert/strict";
import { SAMPLES } from "../../mod.ts";
import { jsonLines, workspace } from "./run.ts";

function withFolder() {
  const folder = workspace();
  Deno.mkdirSync(folder.path("games"));
  Deno.mkdirSync(folder.path("empty"));
  Deno.writeTextFileSync(folder.path("games/r10.pgn"), SAMPLES.immortal);
  Deno.writeTextFileSync(folder.path("games/r2.pgn"), SAMPLES.opera);
  Deno.writeTextFileSync(folder.path("games/notes.txt"), "no game");
  return folder;
}

const TAKE_FILES = [
  "pgn check",
  "pgn convert",
  "pgn filter --player morphy",
  "pgn merge",
  "opening",
  "position pack",
  "standings",
  "book make --json -o out.bin",
  "repertoire check --no-engine --color white",
  "repertoire compare --player morphy --repertoire starter:white",
];

for (const command of TAKE_FILES) {
  Deno.test(`a folder is its PGN files, in order, to ${command}`, () => {
    using folder = withFolder();
    const named = folder.tabiya(`${command} games/r2.pgn games/r10.pgn`);
    assert.notEqual(named.stdout, "");
    assert.deepEqual(folder.tabiya(`${command} games`), named);
  });
}

Deno.test("a folder is imported and split, and one with no games is a fault", () => {
  using folder = withFolder();
  assert.equal(jsonLines(folder.tabiya("db import games --json").stdout)[0].added, 2);
  assert.match(folder.tabiya("pgn split games -o parts").stdout, /2 games to 2 files/);
  const { status, stdout, stderr } = folder.tabiya("pgn check empty games");
  assert.deepEqual([status, stdout.split(",")[0]], [1, "2 games"]);
  assert.match(stderr, /^error: empty: this folder has no \.pgn/);
});

Deno.test("an output is not read back from the folder that it was written to", () => {
  using folder = withFolder();
  assert.equal(folder.tabiya("pgn convert games -o games/all.pgn").status, 0);
  const once = folder.read("games/all.pgn");
  assert.match(
    folder.tabiya("pgn convert games -o games/all.pgn").stderr,
    /one of the files in games/,
  );
  assert.equal(folder.read("games/all.pgn"), once);
});

const TAKE_BOOK = [
  "book show BOOK e4",
  "book export BOOK --depth 2",
  "book merge BOOK --json -o merged.bin",
  "repertoire gaps starter:white --book BOOK --limit 3",
  "repertoire diff BOOK starter:white --depth 2",
  "match random random --games 2 --seed 1 --max-plies 8 --threads 1 --json --book BOOK",
];

for (const command of TAKE_BOOK) {
  Deno.test(`a book under any name, or masters, serves ${command}`, () => {
    using folder = withFolder();
    folder.tabiya("book make games -o x.bin");
    const run = (name) => folder.tabiya(command.replace("BOOK", name));
    const usual = run("x.bin");
    assert.deepEqual([usual.status, usual.stdout !== ""], [0, true], usual.stderr);

    const bytes = Deno.readFileSync(folder.path("x.bin"));
    Deno.writeFileSync(folder.path("x.book"), bytes);
    // The last four bytes of an entry hold what an engine has learned.
    Deno.writeFileSync(folder.path("learned"), bytes.map((byte, at) => at % 16 < 12 ? byte : 7));
    for (const name of ["x.book", "learned"]) {
      assert.equal(
        run(name).stdout,
        usual.stdout.replace("weights of x.bin", `weights of ${name}`),
        name,
      );
    }

    // Copying all of the masters' moves is slow, and the next test does it.
    if (command.startsWith("book merge")) return;
    const masters = run("masters");
    assert.deepEqual([masters.status, masters.stdout !== ""], [0, true], masters.stderr);
  });
}

Deno.test("masters is the same book when it is shown, and when it is copied into a file", () => {
  using folder = workspace();
  const show = (book) => jsonLines(folder.tabiya(`book show ${book} d4 Nf6 --json`).stdout)[0];
  const merged = folder.tabiya("book merge masters --json -o copy.bin");
  assert.deepEqual([merged.status, merged.stdout !== ""], [0, true], merged.stderr);
  const masters = show("masters");
  assert.equal(masters.moves[0].san, "c4");
  assert.deepEqual(show("copy.bin"), { ...masters, book: "copy.bin", unit: "weight" });
});
