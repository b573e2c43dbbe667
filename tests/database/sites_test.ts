import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { gunzipSync } from "node:zlib";
import { readKeptReview } from "../../lib/app/annotate/kept.ts";
import { formatAccount, parseAccount, readGameOrigin } from "../../lib/collection/accounts.ts";
import { readSpeed } from "../../lib/collection/facts.ts";
import { createImporter, createSelection } from "../../lib/host/sqlite/games/database.ts";
import { GameDatabase } from "../../lib/host/mod.ts";
import { recordToSpan } from "../../lib/pgn/read/record.ts";
import { makePgn, readPgn } from "../../mod.ts";
import { after, fixture, pgn, rowsOf, scratch } from "./support.ts";

const GAMES = Deno.readTextFileSync(fixture("sites.pgn"));
const readStored = (name) => gunzipSync(Deno.readFileSync(fixture(name)));
const ME = ["lichess:anna", "Anna Berg"].map(parseAccount);

async function imported() {
  const space = await scratch();
  await space.database.import(GAMES);
  return space;
}

const listIds = ({ database }, criteria) => createSelection(database, criteria).listIds();
const listTexts = ({ database }) => Array.from(database.select().games(), (game) => makePgn(game));

const SOURCES = {
  "a new database": imported,
  "a file of version 1": () => scratch(readStored("sites-v1.sqlite.gz")),
  "a file of version 2": () => scratch(readStored("sites-v2.sqlite.gz")),
};

for (const [name, open] of Object.entries(SOURCES)) {
  Deno.test(`${name} gives a player's games as rows, the latest first`, async () => {
    using space = await open();
    const rows = createSelection(space.database, { player: ME }).listPlayerGames();
    const lichess = { day: 20240301, site: "lichess", isReviewed: false };
    assert.deepEqual(JSON.parse(JSON.stringify(rows)), [
      {
        ...{ id: 1, color: "white", opponent: "ben", rating: 1800, opponentRating: 1750 },
        ...{ result: "1-0", began: Date.parse("2024-03-01T21:30:05Z") / 1000, speed: "blitz" },
        ...{ ...lichess, siteId: "aaaa1111" },
      },
      {
        ...{ id: 2, color: "black", opponent: "anna_2", rating: 1900, result: "0-1" },
        ...{ began: Date.parse("2024-03-01T09:00:00Z") / 1000, speed: "rapid" },
        ...{ ...lichess, siteId: "bbbb2222" },
      },
      {
        ...{ id: 4, color: "black", opponent: "Okafor, Ben", result: "0-1" },
        ...{ day: 20231120, speed: "classical", isReviewed: false },
      },
    ]);
  });

  Deno.test(`${name} narrows by account, date, speed and colour, and then to the latest`, async () => {
    using space = await open();
    const cases = [
      [{ player: "lichess:ANNA" }, [1, 2]],
      [{ player: "chesscom:anna" }, [3]],
      [{ player: [{ name: "anna" }] }, [3, 1, 2]],
      [{ player: "lichess:anna_2" }, [2]],
      [{ until: "2024-03" }, [1, 2, 4]],
      [{ since: "2024-03-02" }, [3]],
      [{ speed: ["rapid", "correspondence"] }, [3, 2]],
      [{ last: 2 }, [3, 1]],
      [{ player: ME, color: "black", last: 1 }, [2]],
      [{ player: ME, since: "2025" }, []],
    ];
    for (const [criteria, ids] of cases) {
      assert.deepEqual(listIds(space, criteria), ids, JSON.stringify(criteria));
    }
    assert.deepEqual(createSelection(space.database, { player: ME }).warnings, []);
  });

  Deno.test(`${name} knows a site's game under any other tags`, async () => {
    using space = await open();
    const again = GAMES.replace("Rated Blitz game", "Hourly Arena").replaceAll('"ben"', '"ben_b"')
      .replace("game/daily/77", "daily/game/77");
    const { added, duplicates } = await space.database.import(again);
    assert.deepEqual([added, duplicates], [0, 5]);
  });
}

Deno.test("a file of version 2 has its review, its cursor and the game that was removed", async () => {
  using space = await scratch(readStored("sites-v2.sqlite.gz"));
  const selection = createSelection(space.database, {});
  const review = readKeptReview(selection.readRecord(3).read().game, selection.reviews.read(3));
  assert.deepEqual(review.moves.map(({ san }) => san), ["d4", "d5"]);
  const importer = createImporter(space.database, { skipsRemoved: true });
  assert.equal(importer.readCursor("example"), "{}");
  await importer.addSource(pgn(SITE, "1. e4 1-0") + pgn({}, "1. h4 *"));
  importer.commit();
  assert.deepEqual(importer.addedIds, [7]);
});

Deno.test("a migration that fails near its end leaves version 1 as it was", async () => {
  using space = await scratch();
  const path = `${space.database.path}.old`;
  Deno.writeFileSync(path, readStored("sites-v1.sqlite.gz"));
  using raw = new DatabaseSync(path);
  const dump = () =>
    ["sqlite_schema", "games", "texts", "pragma_user_version"]
      .map((table) => raw.prepare(`SELECT * FROM ${table}`).all());
  raw.exec(`CREATE TRIGGER fail AFTER UPDATE ON games WHEN new.id = 5
    BEGIN SELECT RAISE(ABORT, 'no room'); END`);
  const before = dump();
  await assert.rejects(GameDatabase.open(path), { code: "file-error" });
  assert.deepEqual(dump(), before);
  raw.exec("DROP TRIGGER fail");
  using database = await GameDatabase.open(path);
  assert.equal(database.select().size, 5);
});

const SITE = { Site: "https://lichess.org/cccc3333", White: "anna", Black: "dara" };

Deno.test("a game that was fetched in play is replaced when it has ended, and keeps its notes", async () => {
  const [early, whole] = [pgn(SITE, "1. e4 {Mine.} c5 *"), pgn(SITE, "1. e4 c5 2. Nf3 1-0")];
  for (const sources of [[early, whole], [whole, early], [early + whole + early]]) {
    using space = await scratch();
    for (const source of sources) await space.database.import(source);
    assert.match(
      listTexts(space).join("|"),
      /^[^|]*1\. e4 \{ ?Mine\. ?\} 1\.\.\. c5 2\. Nf3 1-0\s*$/,
    );
    assert.deepEqual(rowsOf(space.database, after()), ["e4 1 1 0 0"]);
    assert.deepEqual(rowsOf(space.database, after("e4 c5")), ["Nf3 1 1 0 0"]);
  }
});

Deno.test("an export with scores adds them to the clocks, and one without adds nothing", async () => {
  using space = await scratch();
  const [plain, scored] = ["", "[%eval 0.2] "].map((score) =>
    pgn(SITE, `1. e4 { ${score}[%clk 0:03:00] } 1-0`)
  );
  await space.database.import(plain);
  assert.equal((await space.database.import(scored)).updated, 1);
  assert.equal((await space.database.import(plain)).duplicates, 1);
  assert.match(listTexts(space)[0], /e4 \{ ?\[%eval 0\.2\] \[%clk 0:03:00\] ?\} 1-0/);
});

Deno.test("a speed follows Lichess's rule, in whatever unit the control is written", async () => {
  const speeds = {
    ultrabullet: [{ ...SITE, TimeControl: "29+0" }],
    bullet: [{ TimeControl: "30" }, { TimeControl: "179" }, { TimeControl: "120+1" }],
    blitz: [{ TimeControl: "60+3" }, { TimeControl: "479" }, { TimeControl: "3+2" }],
    rapid: [{ TimeControl: "480" }, { TimeControl: "15+10" }, { ...SITE, TimeControl: "90+30" }],
    classical: [{ TimeControl: "1500" }, { TimeControl: "G/90" }, { TimeControl: "40/7200:3600" }],
    correspondence: [{ TimeControl: "-" }, { TimeControl: "1/86400" }, { TimeControl: "3 days" }],
  };
  const cases = [...Object.entries(speeds), [undefined, [{}, { TimeControl: "?" }]]];
  for (const [speed, games] of cases) {
    for await (const record of readPgn(games.map((tags) => pgn(tags, "1. e4 *")).join(""))) {
      assert.equal(readSpeed(recordToSpan(record), record.tags), speed, record.tags.TimeControl);
    }
  }
});

Deno.test("a chapter that only cites a site's game is a game of its own", async () => {
  using space = await scratch();
  const games = pgn(SITE, "1. e4 c5 1-0") + pgn(SITE, "1. e4 e5 *");
  assert.equal((await space.database.import(games + games)).added, 2);
});

Deno.test("a user who was renamed keeps the old games, whichever export comes last", async () => {
  using space = await imported();
  const accounts = [parseAccount("lichess:anna_b")];
  for (const source of [GAMES.replaceAll('"Anna"', '"anna_b"'), GAMES]) {
    const importer = createImporter(space.database, { accounts });
    await importer.addSource(source);
    assert.equal(importer.commit().added, 0);
    assert.deepEqual(listIds(space, { player: accounts }), [1, 2]);
  }
});

Deno.test("a cursor is written with its games, or not at all", async () => {
  using space = await scratch();
  using raw = new DatabaseSync(space.database.path);
  raw.exec("CREATE TRIGGER fail AFTER INSERT ON buckets BEGIN SELECT RAISE(ABORT, 'full'); END");
  const cursor = { account: "lichess:anna", state: '{"since":1}' };
  const failing = createImporter(space.database);
  await failing.addSource(GAMES);
  assert.throws(() => failing.commit(cursor));
  assert.equal(failing.readCursor(cursor.account), undefined);
  raw.exec("DROP TRIGGER fail");
  const importer = createImporter(space.database);
  await importer.addSource(GAMES);
  importer.commit(cursor);
  assert.equal(importer.readCursor(cursor.account), cursor.state);
  assert.deepEqual(importer.addedIds, [1, 2, 3, 4, 5]);
});

Deno.test("a removed game leaves nothing, and only an import brings it back, with a new number", async () => {
  using space = await imported();
  const { database } = space;
  const { reviews } = createSelection(database, {});
  reviews.write(1, { pgn: "1. e4 *", annotator: "Tabiya", digest: "[1]" });
  assert.equal(createSelection(database, { player: ME }).listPlayerGames()[0].digest, "[1]");
  for (const player of [ME, "Berg, A"]) createSelection(database, { player }).remove();
  assert.equal(reviews.read(1), undefined);
  assert.deepEqual([database.select().size, rowsOf(database, after())], [1, ["d4 1 0 1 0"]]);

  const fetcher = createImporter(database, { skipsRemoved: true });
  await fetcher.addSource(GAMES.replace("Rated Blitz game", "Hourly Arena"));
  assert.equal(fetcher.commit().added, 0);
  assert.equal((await database.import(GAMES)).added, 4);
  assert.deepEqual(listIds(space, {}), [3, 6, 7, 8, 9]);
  assert.equal(database.select().results(after()).games, 5);
});

Deno.test("an account is read as people type it, and anything unsafe or unclear is refused", () => {
  const forms = {
    "lichess:Anna": ["Lichess: @Anna ", "https://lichess.org/@/Anna/all?x=1", "lichess.org:Anna"],
    "chesscom:an-na": [
      "chess.com:an-na",
      "https://www.chess.com/member/an-na",
      "chess.com/de/member/an-na/",
      "https://www.chess.com/stats/live/rapid/an-na",
    ],
    "Berg, Anna": [" Berg,  Anna"],
  };
  for (const [account, texts] of Object.entries(forms)) {
    for (const text of texts) assert.equal(formatAccount(parseAccount(text)), account);
  }
  const refused = ["", "?", "@anna", "lichess:", "lichess:../x", "lichess:a b", "chesscom:a?b"];
  for (const text of [...refused, "lichss:anna", "https://lichess.org/aaaa1111", "a\x1b[2J"]) {
    assert.throws(() => parseAccount(text), { code: "invalid-argument" }, text);
  }
});

Deno.test("a game's site and id are read from any spelling of its address", () => {
  const cases = [
    [{ Site: "https://lichess.org/aaaa1111WXYZ/black#3" }, "lichess", "aaaa1111"],
    [{ Site: "lichess.org", GameId: "aaaa1111" }, "lichess", "aaaa1111"],
    [{ Site: "https://lichess.org/study/aaaa1111/bbbb2222" }],
    [{ Site: "Chess.com", Link: "https://www.chess.com/live/game/5" }, "chesscom", "live/5"],
    [{ Link: "https://www.chess.com/analysis/game/live/5?tab=review" }, "chesscom", "live/5"],
    [{ Site: "Chess.com INT" }, "chesscom"],
    [{ Site: "Oslo", GameId: "12345678" }],
  ];
  for (const [tags, ...expected] of cases) {
    const { site, siteId } = readGameOrigin(tags);
    assert.deepEqual([site, siteId].filter(Boolean), expected, JSON.stringify(tags));
  }
});
