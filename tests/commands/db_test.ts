import assert from "node:assert/strict";
import { GameDatabase } from "../../lib/host/mod.ts";
import { CLUB_GAMES } from "../database/support.ts";
import { jsonLines, workspace } from "./run.ts";

const db = (space, words) => space.tabiya(`db ${words}`);

async function club() {
  const space = workspace();
  using database = await GameDatabase.open(space.path("home/games.sqlite"));
  await database.import(CLUB_GAMES);
  return space;
}

Deno.test("explore needs no set-up, names its source, and creates no file", () => {
  using space = workspace();
  assert.match(db(space, "explore e4 c5").stdout, /Sicilian Defense\nMaster games[^]*\nNf3 /);
  const { status, stderr } = db(space, "explore --player tal");
  assert.equal(status, 1);
  assert.match(stderr, /db import/);
  assert.deepEqual(space.list(), []);
});

Deno.test("import reports bad games and files, and takes the rest", () => {
  using space = workspace({ "a.pgn": `[Event "Bad"]\n\n1. e5 *\n\n${CLUB_GAMES}` });
  const { status, stdout, stderr } = db(space, "import a.pgn none.pgn a.pgn --db x.sqlite --json");
  assert.equal(status, 1);
  assert.match(stderr, /a\.pgn:3:4: game 1 \(Bad\)[^]*none\.pgn: no such file/);
  const count = { added: 6, updated: 0, duplicates: 6, rejected: 2, games: 6 };
  assert.deepEqual(JSON.parse(stdout), { ...count, database: "x.sqlite" });
});

Deno.test("a database with a name that is special to SQLite is still a file", {
  ignore: Deno.build.os === "windows",
}, () => {
  using space = workspace();
  db(space, "import sample:opera --db :memory:");
  assert.match(db(space, "list --db :memory:").stdout, /Morphy/);
});

Deno.test("explore shows one player's games with one colour", async () => {
  using space = await club();
  const found = JSON.parse(db(space, "explore d4 --player anna --color black --json").stdout);
  assert.deepEqual([found.source, found.players], ["database", ["Müller, Anna"]]);
  const count = { games: 1, white: 0, draws: 0, black: 1 };
  assert.deepEqual(found.moves.map(({ opening: _, ...row }) => row), [
    { san: "Nf6", uci: "g8f6", ...count },
  ]);
  assert.match(db(space, "explore --player nobody").stderr, /no player fits "nobody"/);
});

Deno.test("find gives a table, JSON or PGN, and never writes over the database", async () => {
  using space = await club();
  const find = (options) => db(space, `find d4 Nf6 c4 e6 Nc3 Bb4 ${options}`);
  assert.match(find("--limit 1").stdout, /½-½ +4\. Qc2 +Club night\n\nThe latest 1 of 3 games/);
  const rows = jsonLines(find("--json").stdout).map(({ ply, next }) => [ply, next]);
  assert.deepEqual(rows, [[6, "Qc2"], [6, "e3"], [10, null]]);
  find("--player anna --color white -o found.pgn");
  assert.match(space.read("found.pgn"), /Played in the café[^]*3\. g3\sd5/);
  assert.equal(find("-o home/games.sqlite").status, 2);
  assert.equal(jsonLines(db(space, "list --json").stdout).length, 6);
});
