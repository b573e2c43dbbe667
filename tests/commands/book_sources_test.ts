// What opponents play: each name of a source, in each command that takes one.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import process from "node:process";
import { MoveStatistics, PolyglotBook } from "../../lib/openings/mod.ts";
import { after, bytesOf } from "../support/books.ts";
import { MAIN, workspace } from "./run.ts";

const game = (white, black, moves, tags = "") =>
  `[White "${white}"]\n[Black "${black}"]\n${tags}[Result "${
    moves.split(" ").at(-1)
  }"]\n\n${moves}\n\n`;
const rated = (site, rating) =>
  `[Site "${site}"]\n[WhiteElo "${rating}"]\n[BlackElo "${rating}"]\n[TimeControl "600+5"]\n`;

const FILES = {
  "lines.pgn": '[Orientation "white"]\n\n1. e4 e5 (1... c5 2. c3) 2. Nf3 *',
  "games.pgn": game("anna", "bo", "1. e4 e5 (1... a6) 1-0", rated("Chess.com", 1250)) +
    game("anna", "bo", "1. e4 d5 2. Nf3 Nf6 3. Ng1 Ng8 4. a3 0-1", rated("Chess.com", 1250)) +
    game("anna", "cy", "1. e4 d5 1/2-1/2") + game("bo", "anna", "1. e4 c6 *"),
};

const json = (folder, command) => JSON.parse(folder.tabiya(`${command} --json`).stdout);
const gapsOf = (folder, flags) =>
  json(folder, `repertoire gaps lines.pgn ${flags}`).gaps.map(({ reply, share }) => [reply, share]);

Deno.test("each band of club players has its own counts, and meets 1... d5 more than masters", async () => {
  const share = (statistics) => {
    const moves = statistics.moves(after("e4"));
    const { games } = moves.find(({ move }) => after("e4").formatMove(move) === "d5");
    return games / moves.reduce((sum, { games }) => sum + games, 0);
  };
  const bands = await Promise.all([1199, 1200, 1400, 1799, 1800].map(MoveStatistics.club));
  const sizes = bands.map((band) =>
    band.moves(after("")).reduce((sum, { games }) => sum + games, 0)
  );
  assert.deepEqual(sizes, [9368, 6646, 13407, 12384, 7945]);
  assert(share(bands[2]) > 4 * share(await MoveStatistics.masters()));
});

Deno.test("a PGN file gives shares of games, and a Polyglot book shares of its weight", () => {
  using folder = workspace({
    ...FILES,
    "a.bin": bytesOf(new PolyglotBook().set(after("e4"), "e5", 3).set(after("e4"), "d5", 1)),
  });
  assert.deepEqual(gapsOf(folder, "--book games.pgn"), [["d5", 0.5], ["c6", 0.25]]);
  const piped = folder.tabiya("db explore e4 d5 --book - --json", FILES["games.pgn"]);
  assert.deepEqual(
    JSON.parse(piped.stdout).moves.map(({ san, games, black }) => [san, games, black]),
    [["Nf3", 1, 1]],
  );
  assert.match(
    folder.tabiya("repertoire gaps lines.pgn --book a.bin").stdout,
    /75\.0% of the book's weight is covered/,
  );
});

Deno.test("the user's games give opponents' moves, a player's moves, and the default", () => {
  using folder = workspace(FILES);
  assert.equal(json(folder, "repertoire gaps lines.pgn").book, "masters");
  folder.tabiya("db import games.pgn");
  folder.tabiya("account add anna");
  assert.deepEqual(gapsOf(folder, "--book mine"), [["d5", 2 / 3]]);
  assert.deepEqual(gapsOf(folder, "--book player:anna"), [["c6", 1]]);
  assert.match(
    folder.tabiya("repertoire gaps lines.pgn").stdout.replace(/\s+/g, " "),
    /rated 1200-1399 \(you are rated 1250 in your last 2 rapid games on Chess.com, taken as a Lichess/,
  );
  const { stdout } = folder.tabiya("match random random --games 1 --seed 1 --book club -o -");
  assert.match(stdout, /--book club:1250/);
});

Deno.test("an estimate is marked, and has no counts", () => {
  using folder = workspace({ "odd.pgn": "1. a4 e5 2. Ra3 d5 3. Rh3 *" });
  const explored = json(folder, "db explore a4 e5 Ra3 --book club:3000");
  assert.equal(explored.games, undefined);
  for (const move of explored.moves) {
    assert.deepEqual(Object.keys(move), ["san", "uci", "isEstimate", "share", "opening"]);
  }
  assert.match(
    folder.tabiya("book show club:1500 a4 e5 Ra3").stdout,
    /Move +Share\n2\.\.\. \S+ +~\d+%/,
  );
  const { gaps, isEstimate } = json(folder, "repertoire gaps odd.pgn --color white --book club");
  assert(isEstimate && gaps.some(({ route }) => route.moves.length === 3));
  assert(gaps.every(({ route, isEstimate }) => isEstimate || route.moves.length === 1));
});

Deno.test("a remembered book serves gaps and drills, and leaves a seeded match alone", () => {
  using folder = workspace({ ...FILES, "c5.pgn": "1. e4 c5 *" });
  const match = () => folder.tabiya("match random random --games 1 --seed 1 -o -").stdout;
  const before = match();
  folder.tabiya("repertoire gaps lines.pgn --book c5.pgn --remember-book");
  assert.equal(match(), before);
  assert.equal(json(folder, "repertoire gaps lines.pgn").covered, 1);
  const drill = (flags) =>
    folder.tabiya(`drill lines.pgn --plain --mode cram --seed 1${flags}`, "e4\n");
  assert.match(drill("").stdout, /c5/);
  assert.match(drill(" --book games.pgn").stdout, /e5/);

  assert.equal(folder.tabiya("repertoire gaps lines.pgn --book no.pgn --remember-book").status, 1);
  Deno.removeSync(folder.path("c5.pgn"));
  const { status, stdout, stderr } = folder.tabiya("repertoire gaps lines.pgn");
  assert.equal(status, 0);
  assert.match(stderr, /remembered book cannot be used.*c5\.pgn/);
  assert.match(stdout, /Master games/);
});

// Only on Linux does a variable move the platform's data folder.
const ON_LINUX = { ignore: Deno.build.os !== "linux" };

Deno.test("the remembered book is read under the manual's permissions", ON_LINUX, () => {
  using folder = workspace({ ...FILES, "c5.pgn": "1. e4 c5 *" });
  const { TABIYA_HOME: _, ...variables } = process.env;
  const options = {
    cwd: folder.path(""),
    env: { ...variables, XDG_DATA_HOME: folder.path("data") },
  };
  const command = ["run", "-RWE", "--allow-sys=homedir", MAIN, "repertoire", "gaps", "lines.pgn"];
  const gaps = (...flags) => spawnSync(Deno.execPath(), [...command, ...flags], options).stdout;
  gaps("--book", "c5.pgn", "--remember-book");
  assert.equal(JSON.parse(gaps("--json")).covered, 1);
});

Deno.test("an address among the settings is never fetched as the remembered book", () => {
  using folder = workspace(FILES);
  Deno.mkdirSync(folder.path("home"));
  const book = "https://lichess.org/study/abcd1234";
  Deno.writeTextFileSync(folder.path("home/settings.json"), JSON.stringify({ version: 1, book }));
  const { stdout, stderr } = folder.tabiya("repertoire gaps lines.pgn");
  assert.deepEqual([/Master games/.test(stdout), stderr], [true, ""]);
});

Deno.test("a match too long for Lichess's explorer is refused before any question", () => {
  using folder = workspace();
  const { status, stderr } = folder.tabiya("match random random --book lichess:1500 --games 1002");
  assert.equal(status, 1);
  assert.match(stderr, /at most 1,000 games/);
});

Deno.test("a name that means nothing says why", () => {
  using folder = workspace({ "empty.pgn": "" });
  const refusals = {
    "club:strong": /"strong" is no rating/,
    "lichess:anna": /player:lichess:NAME/,
    "player:": /a name must follow/,
    "mine": /no account yet/,
    "empty.pgn": /the file is empty/,
  };
  for (const [name, message] of Object.entries(refusals)) {
    assert.match(folder.tabiya(`book show ${name}`).stderr, message);
  }
});
