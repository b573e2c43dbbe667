import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { GameDatabase } from "../../lib/host/mod.ts";
import { makePgn } from "../../mod.ts";
import { after, CLUB_GAMES, pgn, rowsOf, scratch } from "./support.ts";

const TAGS = { Event: "Open", Date: "2024.01.02", White: "Müller, Anna", Black: "Okafor, Ben" };
const MOVES = "1. e4 e5 2. Nf3 Nc6 1-0";
const NOTHING = { added: 0, updated: 0, duplicates: 0, rejected: 0 };

const COPIES = {
  "the same text": pgn({ ...TAGS, UTCTime: "10:00:00" }, MOVES),
  "other notation and line breaks": pgn(TAGS, "1.e2e4 e7e5\n2.Ng1-f3 Nc6 1-0").replaceAll(
    "\n",
    "\r\n",
  ),
  "unknown tags spelled out": pgn({ Site: "?", Round: "-", ...TAGS, Result: "1-0" }, MOVES),
  "other spellings": pgn({ ...TAGS, White: "anna mueller", Date: "2024-01-02" }, MOVES),
  "more tags": pgn({ ...TAGS, ECO: "C44", WhiteElo: "2000" }, MOVES),
  "Latin-1": Uint8Array.from(pgn(TAGS, MOVES), (letter) => letter.charCodeAt(0)),
};

const OTHERS = {
  "other moves": pgn(TAGS, "1. e4 e5 2. Nf3 Nf6 1-0"),
  "another order of moves": pgn(TAGS, "1. Nf3 Nc6 2. e4 e5 1-0"),
  "another result": pgn(TAGS, "1. e4 e5 2. Nf3 Nc6 0-1"),
  "colours swapped": pgn({ ...TAGS, White: TAGS.Black, Black: TAGS.White }, MOVES),
  "another round": pgn({ ...TAGS, Round: "2" }, MOVES),
  "another time of day": pgn({ ...TAGS, UTCTime: "10:05:00" }, MOVES),
  "another start": pgn({ ...TAGS, FEN: "1n2k3/4p3/8/8/8/8/4P3/4K1N1 w - - 0 1" }, MOVES),
};

Deno.test("a game is not added again, however it is written", async () => {
  using space = await scratch();
  await space.database.import(COPIES["the same text"]);
  for (const [name, copy] of Object.entries(COPIES)) {
    assert.deepEqual(await space.database.import(copy), { ...NOTHING, duplicates: 1 }, name);
  }
});

Deno.test("games that share only their tags, or only their moves, are all kept", async () => {
  using space = await scratch();
  await space.database.import(COPIES["the same text"]);
  for (const [name, other] of Object.entries(OTHERS)) {
    const count = await space.database.import(other + other);
    assert.deepEqual(count, { ...NOTHING, added: 1, duplicates: 1 }, name);
  }
});

Deno.test("the notes of all copies are kept, in one game", async () => {
  using space = await scratch();
  const copies = [MOVES, "1. e4 {Mine.} e5 2. Nf3 Nc6 1-0", "1. e4! e5 (1... c5) 2. Nf3 Nc6 1-0"]
    .map((moves) => pgn(TAGS, moves)).join("");
  assert.deepEqual(await space.database.import(copies), { ...NOTHING, added: 1, updated: 2 });
  assert.deepEqual(await space.database.import(copies), { ...NOTHING, duplicates: 3 });
  const [game] = space.database.select().games();
  assert.match(
    makePgn(game),
    /1\. e4 \$1 \{ ?Mine\. ?\} 1\.\.\. e5 \( ?1\.\.\. c5 ?\) 2\. Nf3 Nc6 1-0/,
  );
  assert.deepEqual(rowsOf(space.database, after("e4")), ["e5 1 1 0 0"]);
});

Deno.test("a bad game is reported, leaves no trace, and stops nothing", async () => {
  using space = await scratch();
  const heard = [];
  const count = await space.database.import(
    pgn(TAGS, "1. d4 *") + pgn(TAGS, "1. e4 e5 2. Ke3 *") + pgn(TAGS, "1. d4 d5 *"),
    { onRejected: (record) => heard.push([record.index, record.check().error.code]) },
  );
  assert.deepEqual(count, { ...NOTHING, added: 2, rejected: 1 });
  assert.deepEqual(heard, [[1, "no-such-piece"]]);
  assert.deepEqual(rowsOf(space.database, after()), ["d4 2 0 0 0"]);
});

Deno.test("an import that breaks off keeps its whole games, and a rerun completes it", async () => {
  using space = await scratch();
  async function* broken() {
    yield CLUB_GAMES.slice(0, CLUB_GAMES.indexOf("2. Ng1"));
    throw new Error("cut off");
  }
  await assert.rejects(space.database.import(broken()), /cut off/);
  assert.deepEqual(await space.database.import(CLUB_GAMES), {
    ...NOTHING,
    added: 4,
    duplicates: 2,
  });
});

Deno.test("a write that fails halfway leaves nothing behind", async () => {
  using space = await scratch();
  using raw = new DatabaseSync(space.database.path);
  raw.exec(`CREATE TRIGGER fail AFTER INSERT ON buckets WHEN new.id > 500
    BEGIN SELECT RAISE(ABORT, 'no room'); END`);
  await assert.rejects(space.database.import(CLUB_GAMES), { code: "file-error" });
  raw.exec("DROP TRIGGER fail");
  assert.equal((await space.database.import(CLUB_GAMES)).added, 6);
  assert.equal(space.database.select().results(after()).games, 4);
});

Deno.test("two imports at once add each game once", async () => {
  using space = await scratch();
  using other = await GameDatabase.open(space.database.path);
  const counts = await Promise.all([space.database, other].map((one) => one.import(CLUB_GAMES)));
  assert.equal(counts[0].added + counts[1].added, 6);
  assert.equal(other.select().results(after()).games, 4);
});

Deno.test("a file that is no database, or a newer one, is refused and left as it is", async () => {
  using space = await scratch();
  const { path } = space.database;
  space.database.close();
  const raw = new DatabaseSync(path);
  raw.exec("PRAGMA user_version = 99");
  raw.close();
  Deno.writeTextFileSync(`${path}.pgn`, CLUB_GAMES);
  for (const [file, message] of [[path, /newer/], [`${path}.pgn`, /no database/]]) {
    const before = Deno.readFileSync(file);
    await assert.rejects(GameDatabase.open(file), { code: "invalid-data", message });
    assert.deepEqual(Deno.readFileSync(file), before);
  }
});
