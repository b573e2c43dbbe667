import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { listCandidates } from "../../lib/repertoire/candidates.ts";
import { checkRepertoire, findGaps, Repertoire } from "../../lib/repertoire/mod.ts";
import { MoveStatistics } from "../../lib/openings/mod.ts";
import { parsePgn, readPgn } from "../../mod.ts";
import { KEY, Window } from "./window.ts";
import { chapter, FLAWED, workshopFixture } from "./workshop_fixture.ts";

async function open(files, options = {}) {
  const fixture = await workshopFixture(files, options);
  const window = await Window.open(fixture.screen, { columns: 120, rows: 40, ...options });
  await window.settle();
  async function press(keys) {
    await window.press(keys);
    await window.settle();
  }
  /** Opens the row with that text. */
  async function goTo(text) {
    if (!window.highlighted.includes(text)) await window.click(text);
    await press("\r");
  }
  async function readBack(name = "white.pgn", color = "white") {
    const games = await Array.fromAsync(
      readPgn(fixture.folder.read(name)),
      (one) => one.read().game,
    );
    return Repertoire.fromGames(games, { color });
  }
  return { ...fixture, window, press, goTo, readBack };
}

const SPANISH = chapter("Spanish", "1. e4 e5 2. Nf3 Nc6 3. Bb5");

const coverage = ({ text }) => Number(/([\d.]+)% covered/.exec(text)[1]);

const flawKinds = async (repertoire) =>
  (await Array.fromAsync(checkRepertoire(repertoire))).map(({ kind }) => kind);

Deno.test("every kind of work is in one list, the commonest first", async () => {
  const games = ["1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. b4", "1. e4 g5 2. d4"].flatMap((
    one,
  ) => [one, one]);
  using shop = await open(undefined, { games });
  const { window } = shop;
  assert.match(window.panel, /white White \S+ [\d.]+% 3 2/);
  const rows = [...window.panel.matchAll(/([\d.]+)% (Gap|Conflict|Refuted|Unfinished|You \w+)/g)];
  assert.equal(new Set(rows.map(([, , kind]) => kind)).size, 6, window.text);
  const shares = rows.map(([, share]) => Number(share));
  assert.deepEqual(shares, shares.toSorted((a, b) => b - a));
});

Deno.test("each choice is saved, and the coverage is that of the file as gaps reads it", async () => {
  using shop = await open({ "white.pgn": SPANISH });
  const { window, press } = shop;
  await press("\r");
  assert.match(window.text, /New chapter: Sicilian Defense/);
  assert.match(window.panel, /▸ Nf3 [+-]?\d\.\d\d \d+% \d+% \d+% \d+%/);
  const seen = [coverage(window)];
  for (const keys of ["c3\r", ...Array(7).fill("\r")]) {
    await press(keys);
    seen.push(coverage(window));
  }
  assert.deepEqual(seen, seen.toSorted((a, b) => a - b));
  assert(seen.at(-1) > seen[0]);
  const repertoire = await shop.readBack();
  const [{ covered }] = findGaps(repertoire, await MoveStatistics.masters(), { rarity: 100 });
  assert.equal(seen.at(-1), Number((100 * covered).toFixed(1)));
  assert.deepEqual(await flawKinds(repertoire), []);
  assert.match(shop.folder.read("white.pgn"), /Sicilian Defense[^]*1\. e4 c5 2\. c3/);
});

Deno.test("undo gives back the file's very bytes, a choice at a time", async () => {
  const text = '% mine\r\n[Event "Open"]\r\n\r\n1.e4   e5 2.Nf3 *\r\n';
  using shop = await open({ "white.pgn": text });
  await shop.press("\r");
  const versions = [];
  for (let count = 0; count < 3; count++) {
    versions.push([shop.folder.read("white.pgn"), coverage(shop.window)]);
    await shop.press("\r");
  }
  for (const version of versions.reverse()) {
    await shop.press(KEY.ctrl("u"));
    assert.deepEqual([shop.folder.read("white.pgn"), coverage(shop.window)], version);
  }
  assert.equal(shop.folder.read("white.pgn"), text);
});

Deno.test("a conflict is mended by marking the other move, and no text is lost", async () => {
  using shop = await open();
  await shop.goTo("Conflict");
  assert.match(shop.window.panel, /Italian has Bc4\. Spanish has Bb5\./);
  await shop.window.drag("f1", "c4");
  await shop.window.settle();
  assert.match(shop.folder.read("white.pgn"), /3\. Bc4 \(3\. Bb5 \$6[^)]*The pin[^)]*4\. Ba4\)/);
  assert.deepEqual(await flawKinds(await shop.readBack()), ["unfinished"]);
});

Deno.test("a conflict between two files is mended in both, and undone in both", async () => {
  const files = {
    "a.pgn": chapter("A", "1. e4 e5 2. Nf3"),
    "b.pgn": chapter("B", "1. e4 e5 2. f4"),
  };
  using shop = await open(files);
  await shop.goTo("Conflict");
  await shop.press("Nc3\r");
  const joined = (await shop.readBack("a.pgn")).with(await shop.readBack("b.pgn"));
  assert.deepEqual([...joined.stops()][2].moves.map(({ san }) => san), ["Nc3"]);
  await shop.press(KEY.ctrl("u"));
  for (const [name, text] of Object.entries(files)) assert.equal(shop.folder.read(name), text);
});

Deno.test("a refuted move is replaced by the better one, or kept for good", async () => {
  using shop = await open();
  await shop.goTo("Refuted");
  await shop.press("Nxe5\r");
  assert.equal(shop.folder.read("white.pgn"), FLAWED);
  assert.equal(shop.window.settings.setAside.length, 1);
  await shop.press(KEY.ctrl("u"));
  assert.deepEqual(shop.window.settings.setAside, []);
  await shop.press("\r");
  assert.match(shop.folder.read("white.pgn"), /3\. Nxe5 \$4/);
  await shop.press(KEY.escape);
  assert.doesNotMatch(shop.window.text, /Refuted/);
});

Deno.test("a place that my games left is work until a later game keeps to the line", async () => {
  const [left, kept] = ["1. e4 e5 2. f4", "1. e4 e5 2. Nf3"];
  const files = { "white.pgn": chapter("Open", kept) };
  using mended = await open(files, { games: [kept, left, left] });
  assert.doesNotMatch(mended.window.text, /You left/);
  using shop = await open(files, { games: [left, left, kept] });
  await shop.goTo("You left");
  await shop.press("f4\r");
  assert.match(shop.folder.read("white.pgn"), /2\. f4 \(2\. Nf3 \$6/);
});

Deno.test("a move that transposes says which line it joins", async () => {
  const moves = "1. e4 c5 2. Nf3 (2. Nc3 Nc6) Nc6 3. Nc3 g6 4. d4";
  using shop = await open({ "white.pgn": chapter("Sicilian", moves) });
  await shop.goTo("Unfinished");
  assert.match(shop.window.panel, /▸ Nf3 .* ⇄ .*It joins your 1\. e4 c5 2\. Nf3 Nc6 3\. Nc3/);
});

Deno.test("what another program has written is kept, and is never undone", async () => {
  using shop = await open({ "white.pgn": SPANISH });
  const append = (text) =>
    Deno.writeTextFileSync(shop.folder.path("white.pgn"), text, { append: true });
  await shop.press("\r");
  append(chapter("Sicilian", "1. e4 c5 2. b4"));
  await shop.press("c3\r");
  assert.match(shop.window.text, /changed elsewhere/);
  append(chapter("Pirc", "1. e4 d6 2. d4"));
  await shop.press("\r");
  assert.match(shop.window.text, /Saved/);
  append(chapter("Modern", "1. e4 g6 2. d4"));
  await shop.press(KEY.ctrl("u"));
  assert.match(shop.window.text, /has changed, and is left/);
  assert.match(shop.folder.read("white.pgn"), /2\. b4[^]*Pirc[^]*Modern/);
  assert.doesNotMatch(shop.folder.read("white.pgn"), /2\. c3/);
});

Deno.test("a chapter with a fault is never rewritten, nor is a compressed file", async () => {
  const faulty = chapter("Open", "1. e4 e5 2. Nf3 Nc6 3. Ke3");
  using shop = await open({ "white.pgn": faulty, "black.pgn.gz": gzipSync("1. e4 c5 *") });
  assert.match(shop.faults[0].message, /chapter 1 counts up to there/);
  await shop.goTo("Unfinished");
  await shop.press("Bb5\r");
  assert(shop.folder.read("white.pgn").startsWith(faulty));
  assert.match(shop.folder.read("white.pgn"), /3\. Bb5/);
  await shop.press(KEY.escape);
  await shop.press(`${KEY.right}\r\r`);
  assert.match(shop.window.text, /black.gz is no plain PGN file/);
});

Deno.test("an empty repertoire is built until the work ends at the chosen rarity", async () => {
  for (const [color, downs] of [["white", 1], ["black", 3]]) {
    using shop = await open({});
    const { window, press } = shop;
    await press(`${KEY.down.repeat(downs)}\r\r`);
    await press(`${KEY.ctrl("r")}8\r`);
    assert.equal(window.settings.rarity, 8);
    for (let count = 0; !/no work left/.test(window.text); count++) {
      assert(count < 40, window.text);
      await press("\r");
    }
    assert.match(window.text, /100\.0%/);
    const repertoire = await shop.readBack(`${color}-0.pgn`, color);
    assert.deepEqual(
      findGaps(repertoire, await MoveStatistics.masters(), { rarity: 8 })[0].gaps,
      [],
    );
    assert.doesNotMatch(shop.folder.read(`${color}-0.pgn`), /\n\n\*/);
  }
});

Deno.test("the study opens in the position's chapter, and what it saved shows on return", async () => {
  using shop = await open();
  await shop.goTo("Unfinished");
  await shop.press(KEY.ctrl("d"));
  const file = shop.folder.path("white.pgn");
  const [{ screen, place }] = shop.window.opened;
  assert.deepEqual([screen, place], ["study", { number: 3, moves: ["e4", "e6"] }]);
  Deno.writeTextFileSync(file, FLAWED.replace("1. e4 e6", "1. e4 e6 2. d4"));
  await shop.press(KEY.escape);
  assert.doesNotMatch(shop.window.text, /Unfinished/);
  await shop.press(`${KEY.ctrl("p")}\r`);
  assert.deepEqual(shop.printed, ["white"]);
  await shop.press(KEY.ctrl("e"));
  assert.deepEqual(shop.window.opened.at(-1), { screen: "drill", repertoire: "white" });
});

Deno.test("a line that is left out is no work, and cannot be chosen by mistake", async () => {
  const files = { "white.pgn": chapter("A", "1. e4 (1. d4 d5) e5 2. Nf3") + chapter("B", "1. c4") };
  using shop = await open(files, { leftOut: ["1. d4"] });
  assert.doesNotMatch(shop.window.text, /1\. d4/);
  await shop.goTo("Conflict");
  await shop.press("d4\r");
  assert.match(shop.window.text, /you have left d4 out here/);
  assert.equal(shop.folder.read("white.pgn"), files["white.pgn"]);
});

Deno.test("a move that one stranger tried is no candidate, and a few games give no score", async () => {
  const kan = "1. e4 c5 2. Nf3 e6 3. d4 cxd4 4. Nxd4";
  const repertoire = Repertoire.fromGames([parsePgn(kan)], { color: "white" });
  const line = parsePgn(kan).goTo(7).graft(["a6"]);
  const played = (san, games) => ({ move: line.position.parseMove(san), weight: games, games });
  const list = (club, own = []) =>
    listCandidates(repertoire, line, { club, masters: [], own }).map(({ san }) => san);
  assert.deepEqual(list([played("Nc3", 9), played("Bf4", 1)], [played("Bc4", 1)]), ["Bc4", "Nc3"]);
  assert.deepEqual(list([played("Bf4", 1)]), ["Bf4"]);

  const fried = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 d5 5. exd5";
  using shop = await open({ "white.pgn": chapter("Italian", fried) }, {
    games: Array(2).fill(`${fried} Nxd5 6. Nxf7`),
  });
  await shop.goTo("Nxd5");
  // Two masters played it, and won.
  assert.match(shop.window.panel, /▸ Nxf7\S* \S+ \d+% \d+% 100% ·/);
  await shop.press("\r");
  assert.match(shop.window.text, /too seldom to move the coverage/);
});

Deno.test("a repertoire for Black with no moves covers nothing", async () => {
  using shop = await open({ "black.pgn": '[Orientation "black"]\n\n*\n' });
  await shop.press("\r");
  assert.equal(coverage(shop.window), 0);
  assert.match(shop.window.panel, /\d\d% of games/);
});

Deno.test("a choice also settles the games that ended on the reply", async () => {
  using shop = await open({ "white.pgn": SPANISH }, { games: ["1. e4 g5", "1. e4 g5"] });
  await shop.goTo("g5");
  await shop.press("d4\r");
  assert.match(shop.window.text, /Saved 2\. d4/);
  assert.doesNotMatch(shop.window.panel, /g5/);
});
