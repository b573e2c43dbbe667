import assert from "node:assert/strict";
import { PgnFile } from "../../lib/app/document.ts";
import { resolveInput } from "../../lib/app/inputs.ts";
import { listEditableRepertoires } from "../../lib/app/repertoires/edit.ts";
import { loadRepertoires } from "../../lib/app/repertoires/resolve.ts";
import { locateSource } from "../../lib/app/repertoires/source.ts";
import { parseLink } from "../../lib/host/sites/links.ts";
import { jsonLines } from "../commands/run.ts";
import { OFFLINE } from "../sites/offline.ts";
import { page } from "../sites/server.ts";
import { makeGames, openUser } from "./support.ts";

const STUDY = "https://lichess.org/study/abcd1234";

const chapter = (number, moves) =>
  `[Event "My/Caro: Line ${number}"]\n[StudyName "My/Caro"]\n[ChapterURL "${STUDY}/chapter${number}"]
[Orientation "black"]\n\n${moves} *\n\n`;
const CHAPTERS = [chapter(1, "1. e4 c6 2. d4 d5"), chapter(2, "1. e4 c6 2. Nc3 d5")];

async function countMoves(name) {
  const [{ repertoire }] = await loadRepertoires(name, {}, assert.fail);
  return [...repertoire.stops()].flatMap(({ moves }) => moves).length;
}

Deno.test("addresses are read as people copy them, and any other is refused", () => {
  const cases = {
    "https://lichess.org/q7ZvsdUF": "lichess-game q7ZvsdUF",
    "lichess.org/q7ZvsdUFab-d": "lichess-game q7ZvsdUF",
    "HTTP://WWW.Lichess.org/q7ZvsdUF/black?x=1#23": "lichess-game q7ZvsdUF",
    "https://lichess.org/game/export/q7ZvsdUF": "lichess-game q7ZvsdUF",
    "https://lichess.org/study/abcd1234/": "study abcd1234",
    "https://lichess.org/study/abcd1234/efgh5678#4": "study abcd1234/efgh5678",
    "https://lichess.org/study/abcd1234.pgn": "study abcd1234",
    "https://www.chess.com/game/live/123?move=2": "chesscom-game live/123",
    "https://www.chess.com/live/game/123": "chesscom-game live/123",
    "chess.com/game/123": "chesscom-game live/123",
    "https://www.chess.com/analysis/game/daily/45/review": "chesscom-game daily/45",
  };
  for (const [address, meaning] of Object.entries(cases)) {
    assert.equal(Object.values(parseLink(address)).join(" "), meaning);
  }
  const others = [
    "https://example.org/games.pgn",
    "https://lichess.org.example.org/q7ZvsdUF",
    "https://lichess.org@example.org/q7ZvsdUF",
    "https://lichess.org:8080/q7ZvsdUF",
    "ftp://lichess.org/q7ZvsdUF",
    "https://lichess.org/training",
    "https://lichess.org/analysis",
    "https://lichess.org/@/clubplayer",
    "https://lichess.org/study/search",
    "https://www.chess.com/member/ann",
  ];
  for (const address of others) {
    assert.throws(
      () => resolveInput(address),
      /only the address of a Lichess game or study/,
      address,
    );
  }
});

Deno.test("a game, a study and a chapter are inputs, and one that is missing stops no other", async () => {
  await using user = await openUser();
  const [{ id }] = user.lichess.addGames("ann", makeGames(1));
  user.lichess.studies.set("abcd1234", { pgn: CHAPTERS.join("") });
  const inputs = [`lichess.org/${id}/black#2`, "lichess.org/missing1", STUDY, `${STUDY}/chapter2`];
  const { status, stdout, stderr } = await user.tabiya(["pgn", "convert", ...inputs]);
  assert.deepEqual([status, stderr], [
    1,
    "error: lichess.org/missing1: Lichess has no such game\n",
  ]);
  assert.deepEqual(stdout.match(/%clk|(?<=Event "My\/Caro: )Line ./g), [
    "%clk",
    "%clk",
    "Line 1",
    "Line 2",
    "Line 2",
  ]);
  assert.equal(user.lichess.requests.length, 4);
});

Deno.test("a Chess.com game is found among those that were synced, and the site is not asked", async () => {
  await using user = await openUser("chesscom:ann");
  const [{ url }] = user.chesscom.addGames("ann", makeGames(1));
  assert.match((await user.tabiya(["opening", url])).stderr, /no single game: run `tabiya sync/);
  assert.deepEqual(user.chesscom.requests, []);
  await user.sync();
  const file = await PgnFile.read(resolveInput(url));
  assert.deepEqual([file.records[0].tags.White, file.isInPlace], ["Ann", false]);
});

Deno.test("a private study needs a member's token, which is never printed", async () => {
  await using user = await openUser();
  user.lichess.studies.set("abcd1234", { pgn: CHAPTERS[0], isPrivate: true, owner: "ann" });
  user.lichess.tokens.set("lip_ofAnn", "ann").set("lip_ofBob", "bob");
  const ask = (LICHESS_TOKEN) => user.tabiya(["opening", STUDY], { LICHESS_TOKEN });
  assert.match((await ask("")).stderr, /is private: set LICHESS_TOKEN .* study:read\n$/);
  const { stderr } = await ask("lip_ofBob");
  assert(/is private, and LICHESS_TOKEN is no member's/.test(stderr) && !stderr.includes("lip_"));
  assert.match((await ask("lip_ofAnn")).stdout, /Caro-Kann/);
  assert.deepEqual(user.lichess.requests.map(({ status }) => status), [401, 403, 200]);
});

Deno.test("a study is kept for offline use, and only a whole one with moves replaces it", async () => {
  await using user = await openUser();
  const study = { pgn: CHAPTERS.join("") };
  user.lichess.studies.set("abcd1234", study);
  const [added] = jsonLines(
    (await user.tabiya("repertoire add lichess.org/study/abcd1234 --json")).stdout,
  );
  assert.deepEqual([added.name, added.source, added.color], ["My-Caro", STUDY, "black"]);
  assert.deepEqual([await countMoves("My-Caro"), await countMoves(`${STUDY}#1`)], [6, 6]);
  assert.deepEqual(await listEditableRepertoires(), []);
  assert.equal(PgnFile.open(await locateSource(STUDY)).isInPlace, false);
  const offline = await user.tabiya(["opening", STUDY], OFFLINE);
  assert.match(offline.stderr, /^warning: .* the copy of the last sync: cannot reach Lichess/);
  assert.match(offline.stdout, /Caro-Kann/);

  study.pgn += chapter(3, "1. e4 c6 2. c4 d5");
  const troubles = [
    { after: 0 },
    { after: 1.5 },
    { after: 2, ending: "break" },
    { status: 200, pieces: [chapter(1, "")] },
    page(200, "Log in to this network"),
    page(404, "No such study"),
  ];
  for (const trouble of troubles) {
    user.lichess.trouble(/study/, trouble, Infinity);
    assert.match(
      (await user.sync()).faults.join("\n"),
      /^My-Caro: .*; the copy that you have stays$/,
    );
    assert.equal(await countMoves("My-Caro"), 6);
    user.lichess.calm();
  }
  user.lichess.trouble(/study/, { after: 1 });
  const report = { name: "My-Caro", address: STUDY, chapters: 3, isChanged: true };
  assert.deepEqual((await user.sync()).studies, [report]);
  assert.deepEqual((await user.sync()).studies, [{ ...report, isChanged: false }]);
  assert.equal(await countMoves("My-Caro"), 8);

  study.pgn = CHAPTERS[0];
  await user.sync();
  assert.equal(await countMoves("My-Caro"), 4);
  Deno.writeTextFileSync(await locateSource(STUDY), "\x1f\x8b damaged");
  await user.sync();
  assert.equal(await countMoves("My-Caro"), 4);
});
