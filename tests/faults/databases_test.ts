import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { spawnSync } from "node:child_process";
import process from "node:process";
import { DatabaseSync } from "node:sqlite";
import { gunzipSync } from "node:zlib";
import { gameTextToSpan, indexBatch } from "../../lib/collection/indexing.ts";
import { isSameOccasion, OccasionIndex } from "../../lib/collection/occasions.ts";
import { Importer } from "../../lib/host/sqlite/games/importer.ts";
import { GameStore } from "../../lib/host/sqlite/games/store.ts";
import { packBatch } from "../../lib/pgn/read/span.ts";
import { CONFIG, MAIN, workspace } from "../commands/run.ts";
import { CLUB_GAMES, fixture, pgn, scratch } from "../database/support.ts";

const repeat = (length, make) => Array.from({ length }, (_, n) => make(n));

/** Runs the command so that files' modes bind it, which for root takes giving up a capability. */
function runUnprivileged(folder, args, permissions = ["-A"]) {
  const drop = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"];
  const deno = [Deno.execPath(), "run", ...permissions, "--config", CONFIG, MAIN];
  const [program, ...rest] = [...Deno.uid() === 0 ? drop : [], ...deno, ...args.split(" ")];
  const env = { ...process.env, TABIYA_HOME: folder.path("home") };
  return spawnSync(program, rest, { cwd: folder.path(""), env, encoding: "utf8" });
}

const listHome = (folder) =>
  [...Deno.readDirSync(folder.path("home"))].map(({ name }) => name).sort();

function protectHome(folder, fileMode, folderMode) {
  for (const name of listHome(folder)) Deno.chmodSync(folder.path(`home/${name}`), fileMode);
  Deno.chmodSync(folder.path("home"), folderMode);
  return { [Symbol.dispose]: () => Deno.chmodSync(folder.path("home"), 0o755) };
}

Deno.test("read-only files are read as before, and nothing is left beside them", () => {
  using folder = workspace({ "a.pgn": CLUB_GAMES, "b.pgn": "1. h4 *" });
  for (const args of ["db import a.pgn", "repertoire add starter:white", "progress"]) {
    folder.tabiya(args);
  }
  const files = listHome(folder);
  const answers = ["db list -o -", "progress export", "repertoire list"]
    .map((args) => [args, folder.tabiya(args).stdout]);
  for (const modes of [[0o444, 0o755], [0o644, 0o555]]) {
    using _ = protectHome(folder, ...modes);
    for (const [args, expected] of answers) {
      const { stdout, stderr } = runUnprivileged(folder, args);
      assert(stdout.length > 0 && stdout === expected, `${args}: ${stderr}`);
    }
    assert.match(runUnprivileged(folder, "db import b.pgn").stderr, /cannot be written to/);
    assert.deepEqual(listHome(folder), files);
  }
  using _ = protectHome(folder, 0o444, 0o555);
  const narrow = runUnprivileged(folder, "db list -o -", ["-RWE", "--allow-sys=homedir"]);
  assert.equal(narrow.stdout, answers[0][1], narrow.stderr);
});

Deno.test("a read-only database of version 1 is narrowed and exported, and stays as it is", () => {
  const stored = gunzipSync(Deno.readFileSync(fixture("sites-v1.sqlite.gz")));
  using folder = workspace();
  Deno.mkdirSync(folder.path("home"));
  Deno.writeFileSync(folder.path("home/games.sqlite"), stored);
  using _ = protectHome(folder, 0o444, 0o555);
  const { stdout, stderr } = runUnprivileged(folder, "db list --speed classical -o -");
  assert.match(stdout, /Tromsø[^]*Her own note/, stderr);
  assert.equal(Buffer.compare(Deno.readFileSync(folder.path("home/games.sqlite")), stored), 0);
});

Deno.test("a read-only database is whole with a log beside it, or with no log at all", async () => {
  using space = await scratch();
  await space.database.import(CLUB_GAMES);
  const { path } = space.database;
  for (const endings of [["", "-wal"], ["", "-wal", "-shm"], [""]]) {
    using folder = workspace();
    Deno.mkdirSync(folder.path("home"));
    if (endings.length === 1) {
      new DatabaseSync(path).exec(`VACUUM INTO '${folder.path("home/games.sqlite")}'`);
    } else {
      for (const end of endings) {
        Deno.copyFileSync(path + end, folder.path(`home/games.sqlite${end}`));
      }
    }
    using _ = protectHome(folder, 0o444, 0o555);
    const { stdout, stderr } = runUnprivileged(folder, "db explore --json");
    assert.equal(stderr, "");
    assert.match(stdout, /"source":"database"/);
    const rows = runUnprivileged(folder, "db list --json").stdout.trim().split("\n");
    assert.equal(rows.length, space.database.select().size);
  }
});

/** Returns the import's counts, and how many bytes of stored games it read and wrote. */
async function measureImport(database, source) {
  const { readText, writeText } = GameStore.prototype;
  let bytes = 0;
  const count = (text) => (bytes += text.pgn.length, text);
  GameStore.prototype.readText = function (id) {
    return count(readText.call(this, id));
  };
  GameStore.prototype.writeText = function (id, text) {
    writeText.call(this, id, count(text));
  };
  try {
    return { ...await database.import(source), bytes };
  } finally {
    Object.assign(GameStore.prototype, { readText, writeText });
  }
}

const VERSIONS = {
  "links": [(n) => pgn({ Link: n }, "1. e4 *"), 400],
  "boards and times": [(n) => pgn({ Board: n % 20, Time: Math.floor(n / 20) }, "1. e4 *"), 400],
  "comments": [(n) => pgn({ Event: "?" }, `1. e4 {Note ${n}} *`), 1],
};

for (const [name, [makeVersion, added]] of Object.entries(VERSIONS)) {
  Deno.test(`importing one game with many ${name} takes work in proportion`, async () => {
    using space = await scratch();
    const source = repeat(400, makeVersion).join("");
    const first = await measureImport(space.database, source);
    const second = await measureImport(space.database, source);
    assert.deepEqual([first.added, first.updated, second.duplicates], [added, 400 - added, 400]);
    assert(Math.max(first.bytes, second.bytes) < 4 * source.length);
  });
}

Deno.test("a tag that a copy has brought tells later games apart", async () => {
  using space = await scratch();
  const games = [
    ...repeat(9, (Board) => pgn({ Board }, "1. e4 *")),
    pgn({ Board: 1, Link: "a" }, "1. e4 {A} *"),
    pgn({ Board: 1, Link: "b" }, "1. e4 {B} *"),
  ].join("");
  const { added, updated } = await space.database.import(games);
  assert.deepEqual([added, updated], [10, 1]);
  assert.equal((await space.database.import(games)).duplicates, 11);
});

Deno.test("the index of occasions finds what a search through all games does", () => {
  const makeTags = (n) => ({
    Link: ["", "a", "b", "c"][n % 4],
    Board: ["1", "2", ""][(n >> 2) % 3],
    Time: ["x", "y", "z", "w", ""][n % 5],
  });
  const [index, games] = [new OccasionIndex(), []];
  for (const tags of repeat(120, (n) => makeTags(n * 7 + 1))) {
    assert.equal(index.find(tags) ?? -1, games.findIndex((other) => isSameOccasion(tags, other)));
    index.set(games.push(tags) - 1, tags);
  }
});

Deno.test("an import mends no stored letters at the cost of a note", () => {
  using folder = workspace({
    "noted.pgn": pgn({ White: "Muñoz, José" }, "1. e4 {Mine} *"),
    "bare.pgn": Buffer.from(pgn({ White: "Muñoz, José" }, "1. e4 *"), "latin1"),
  });
  folder.tabiya("db import noted.pgn");
  assert.match(folder.tabiya("db import bare.pgn --encoding windows-1250").stdout, /1 already/);
  assert.match(folder.tabiya("db list -o -").stdout, /Muñoz[^]*Mine/);
});

Deno.test("a close guess at a code page does not overrule stored letters", async () => {
  using space = await scratch();
  await space.database.import(pgn({ White: "Muñoz" }, "1. e4 *"));
  const store = new GameStore(space.database.path);
  const [game] = indexBatch(packBatch([
    gameTextToSpan({ pgn: Buffer.from(pgn({ White: "Muńoz" }, "1. e4 *")), lead: 0 }),
  ])).games;
  for (const [isDoubtful, name] of [[true, "Muñoz"], [false, "Muńoz"]]) {
    const importer = new Importer(store);
    importer.onDecoding({ encoding: "windows-1250", isDoubtful });
    await importer.add({ read: 1, games: [game] });
    importer.commit();
    assert.deepEqual(Array.from(space.database.select().games(), ({ tags }) => tags.White), [name]);
  }
  store.close();
});
