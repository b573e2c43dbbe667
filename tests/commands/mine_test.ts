import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import process from "node:process";
import { DatabaseSync } from "node:sqlite";
import { addAccount, listAccounts, parseAccount, removeAccount } from "../../lib/app/accounts.ts";
import { reviewNewGames } from "../../lib/app/annotate/new_games.ts";
import { Reviewer } from "../../lib/app/annotate/reviewer.ts";
import { annotateGames } from "../../lib/app/annotate/run.ts";
import { convertGames } from "../../lib/app/collections.ts";
import { findStoredInput, importGames, openSelection } from "../../lib/app/database.ts";
import { readGames } from "../../lib/app/games.ts";
import { resolveInput } from "../../lib/app/inputs.ts";
import { makePgn } from "../../mod.ts";
import { openReviewOn } from "../../tui/launch/review.ts";
import { fixture, pgn } from "../database/support.ts";
import { Window } from "../tui/window.ts";
import { jsonLines, workspace } from "./run.ts";

const GAMES = Deno.readTextFileSync(fixture("sites.pgn"));
const onFault = ({ message }) => assert.fail(message);
const textInput = (text) => ({ name: "text", open: () => text });
const mine = (narrowing) => resolveInput("mine", { narrowing });
const readAll = (input) => Array.fromAsync(readGames([input], onFault), ({ game }) => game);
const importText = (text) => importGames([textInput(text)], { onFault });

/** A data folder with Anna's accounts and games, which this process uses too. */
async function anna(games = GAMES) {
  const folder = workspace({ "games.pgn": games });
  const before = process.env;
  // A copy, because the real environment is shared with the tests that run beside these.
  process.env = { ...before, TABIYA_HOME: folder.path("home") };
  for (const name of ["lichess:anna", "Berg, Anna"]) await addAccount(parseAccount(name));
  await importText(games);
  return {
    ...folder,
    [Symbol.dispose]() {
      process.env = before;
      folder[Symbol.dispose]();
    },
  };
}

/** Returns the annotated PGN, and whether an engine had to search for it. */
async function annotate(input, settings = {}) {
  let [text, hasSearched] = ["", false];
  await annotateGames([input], {
    ...{ threads: 1, onFault, ...settings },
    output: { write: (piece) => text += piece },
    onProgress: (progress) => hasSearched ||= progress.hasSearched,
  });
  return { text, hasSearched };
}

Deno.test("a new user is told each next step, and keeps the accounts without the database", () => {
  using folder = workspace({ "games.pgn": GAMES });
  const refusal = (args) => {
    const { status, stderr } = folder.tabiya(args);
    assert.equal(status, 1, args);
    return stderr;
  };
  assert.match(refusal("annotate mine"), /^error: you have named no account yet.*account add.*\n$/);
  assert.match(folder.tabiya("account add lichess:anna").stdout, /Next: tabiya sync/);
  assert.match(refusal("annotate mine"), /^error: you have imported no games yet.*\n$/);
  folder.tabiya("db import games.pgn");
  assert.match(folder.tabiya("account add Berg").stdout, /the games have "Berg, A/);
  const counts = () => jsonLines(folder.tabiya("account list --json").stdout);
  assert.deepEqual(counts(), [
    { account: "lichess:anna", site: "lichess", name: "anna", games: 2 },
    { account: "Berg", site: null, name: "Berg", games: 0 },
  ]);
  assert.match(refusal("show mine --speed bullet"), /none of your games/);
  Deno.removeSync(folder.path("home/games.sqlite"));
  assert.deepEqual(counts().map(({ games }) => games), [0, 0]);
});

Deno.test("an account is added once, and no other setting is touched or damaged file replaced", async () => {
  using folder = await anna();
  const path = folder.path("home/settings.json");
  Deno.writeTextFileSync(path, '{"theme": "blue", "accounts": ["lichess:anna", "fics:anna"]}');
  assert.equal(await addAccount({ site: "lichess", name: "ANNA" }), false);
  await assert.rejects(addAccount({ site: "lichess", name: "../x" }), /not a name on Lichess/);
  await assert.rejects(removeAccount({ name: "anna" }), /you have "lichess:anna"/);
  await removeAccount({ site: "lichess", name: "Anna" });
  const { theme, accounts } = JSON.parse(folder.read("home/settings.json"));
  assert.deepEqual([theme, accounts, await listAccounts()], ["blue", ["fics:anna"], []]);
  Deno.writeTextFileSync(path, "{");
  await assert.rejects(addAccount({ name: "anna" }), /damaged/);
  assert.equal(folder.read("home/settings.json"), "{");
});

Deno.test("the flags narrow a file as they do mine, and it is not replaced by its part", async () => {
  using folder = await anna();
  const annotate = (args) => folder.tabiya(`annotate --nodes 50 --threads 1 --json ${args}`);
  for (const input of ["mine", "games.pgn"]) {
    const sites = jsonLines(annotate(`${input} --color black --last 1`).stdout)
      .flatMap(({ tags }) => tags?.Site ?? []);
    assert.deepEqual(sites, ["https://lichess.org/bbbb2222"]);
  }
  const imported = folder.tabiya("db import games.pgn --last 2 --db part.sqlite --json");
  assert.equal(JSON.parse(imported.stdout).games, 2);
  for (
    const [args, refusal] of [
      ["games.pgn --last 1 -o games.pgn", /would lose what is left out/],
      ["games.pgn --since 2999", /no game of games.pgn meets/],
      ["games.pgn mine --last 1", /not both/],
      ["e4 e5 --last 1", /typed moves/],
    ]
  ) assert.match(annotate(args).stderr, refusal);
  assert.equal(folder.read("games.pgn"), GAMES);
});

Deno.test("a game that had cards while it was in play gets more once it has ended", async () => {
  const tags = { Site: "https://lichess.org/abcd1234", White: "anna" };
  using _ = await anna(pgn(tags, "1. e4 c5 *"));
  using stored = await openSelection({});
  stored.selection.reviews.markCarded(1);
  assert.equal(stored.selection.reviews.listCarded().size, 1);
  await importText(pgn(tags, "1. e4 c5 2. Nf3 1-0"));
  assert.equal(stored.selection.reviews.listCarded().size, 0);
});

Deno.test("a review screen tells of a review that cannot be kept", async () => {
  using folder = await anna(pgn({ White: "Berg, Anna" }, "1. f3 e5 2. g4 Qh4# 0-1"));
  const database = new DatabaseSync(folder.path("home/games.sqlite"));
  database.exec("DROP TABLE digests");
  database.close();
  const warning = Promise.withResolvers();
  const screen = await openReviewOn({ screen: "review", file: "mine" }, warning.resolve);
  await Window.open(screen);
  assert.match((await warning.promise).message, /^a review was not kept/);
});

Deno.test("the flags narrow mine and the explorer, and pgn convert refuses them with a file", async () => {
  using folder = await anna();
  const openings = (args) => folder.tabiya(`pgn convert --format uci ${args}`);
  assert.equal(openings("mine --color black --last 1").stdout, "f2f3 e7e5 g2g4 d8h4\n");
  assert.equal(openings("mine --until 2023 --speed blitz,classical").stdout, "c2c4 e7e5\n");
  const { moves } = JSON.parse(
    folder.tabiya("db explore --color black --since 2024 --json").stdout,
  );
  assert.deepEqual(moves.map(({ san }) => san), ["f3"]);
  for (const args of ["mine games.pgn --last 1", "mine --since soon", "mine -o mine"]) {
    const { status, stdout } = openings(args);
    assert.deepEqual([status, stdout], [2, ""], args);
  }
  Deno.writeTextFileSync(folder.path("mine"), "1. h4 *");
  assert.equal(openings("mine").stdout, "h2h4\n");
  assert.equal(openings("mine --speed blitz").status, 2);
});

Deno.test("a filter takes the latest of the games that meet its other criteria, in any input", async () => {
  using _ = await anna();
  async function filter(input, criteria, last) {
    let text = "";
    const output = { write: (piece) => text += Buffer.from(piece) };
    const conversion = { format: "uci", comments: true, variations: true };
    await convertGames([input], { output, conversion, criteria, last, threads: 1, onFault });
    return text.match(/^\w+/gm);
  }
  assert.deepEqual(await filter(mine(), { color: "black", result: "win" }, 1), ["f2f3"]);
  assert.deepEqual(await filter(textInput(GAMES), {}, 2), ["e2e4", "d2d4"]);
  assert.deepEqual(await filter(textInput(GAMES), { player: "mine" }), ["e2e4", "f2f3", "c2c4"]);
  assert.deepEqual(await filter(textInput(GAMES), { player: "chesscom:anna" }), ["d2d4"]);
  assert.deepEqual(await filter(textInput(GAMES), { speed: ["classical"] }), ["c2c4"]);
});

Deno.test("each stored game is one game of mine, however its text ends", async () => {
  using _ = await anna();
  const ends = ["", "1. a3", "1. a4 ; no result, or 1-0", "1. b3 * {After.}", "1. b4 0-1"];
  for (const [Round, moves] of ends.entries()) {
    await importText(`{Above.}\n${pgn({ White: "Berg, Anna", Date: "2025.01.01", Round }, moves)}`);
  }
  const games = await readAll(mine({ since: "2025" }));
  assert.deepEqual(games.map(({ tags }) => tags.Round), ["4", "3", "2", "1", "0"]);
});

Deno.test("a game is searched once, unless other settings are asked for", async () => {
  using _ = await anna();
  const original = (await readAll(mine())).map((game) => makePgn(game)).join("");
  let summary;
  const first = await annotate(mine(), { nodes: 300, onSummary: (given) => summary = given });
  assert.deepEqual(first, await annotate(textInput(original), { nodes: 300 }));
  assert.equal(summary.games, 3);
  for (const settings of [{}, { nodes: 300 }]) {
    assert.deepEqual(await annotate(mine(), settings), { text: first.text, hasSearched: false });
  }
  const deeper = await annotate(mine({ last: 1 }), { nodes: 400 });
  assert(deeper.hasSearched);
  assert.deepEqual(await annotate(mine({ last: 1 })), { ...deeper, hasSearched: false });
  assert.equal((await readAll(mine())).map((game) => makePgn(game)).join(""), original);
});

Deno.test("notes and clocks that come after a review join it, and need no search", async () => {
  using _ = await anna();
  await annotate(mine({ last: 1 }), { nodes: 300 });
  await importText(GAMES.replace("3. Qh5 Nf6", "3. Qh5 Nf6 {Oops.} {[%clk 0:00:05]}"));
  let review;
  const onReview = (_source, _game, given) => review = given;
  const { text, hasSearched } = await annotate(mine({ last: 1 }), { onReview });
  assert.deepEqual([hasSearched, review.moves[5].mark, review.moves[5].clock], [false, "??", 5000]);
  assert.match(text, /Oops\./);
});

Deno.test("a game of mine that has scores is marked by them, unless that is turned off", async () => {
  const moves = "1. h3 {[%eval 0.1]} a6 {[%eval 0.2]} 2. a3 {[%eval -7.0]} h6 {[%eval -7.0]} *";
  using _ = await anna(pgn({ White: "Berg, Anna" }, moves));
  assert.match((await annotate(mine(), { nodes: 300 })).text, /own scores[^]*a3\?\?/);
  assert.doesNotMatch((await annotate(mine(), { nodes: 300, useEvals: false })).text, /own|\?\? /);
});

Deno.test("a screen's review is kept too, also of a game that another screen hands over", async () => {
  using _ = await anna();
  const [, game] = await readAll(mine());
  const input = await findStoredInput(game.goTo(1));
  await using reviewer = await Reviewer.open({ nodes: 300 }, { inputs: [input], mayBlock: true });
  await reviewer.recallOrReview(game, { place: { input, index: 0 } });
  using games = await openSelection({ player: "mine" });
  const rows = games.selection.listPlayerGames();
  assert.deepEqual(rows.map(({ isReviewed }) => isReviewed), [false, true, false]);
});

Deno.test("new games are reviewed with their cards, and an abort loses none that is finished", async () => {
  const missed = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qf3 *";
  using _ = await anna(GAMES + pgn({ White: "Berg, Anna", Date: "2025.01.01" }, missed));
  const job = { nodes: 2000, threads: 1, cards: true, onFault };
  const stop = new AbortController();
  let cards;
  const hooks = { onReview: () => stop.abort(), onCards: (count) => cards = count };
  await assert.rejects(reviewNewGames({}, { ...job, ...hooks, signal: stop.signal }), /abort/);
  assert.equal(cards, 1);
  assert.deepEqual(await reviewNewGames({}, { ...job, limit: 2 }), {
    ids: [1, 2],
    cards: 0,
    left: 1,
  });
  assert.deepEqual((await reviewNewGames({}, job)).ids, [4]);
  assert.deepEqual(await reviewNewGames({}, job), { ids: [], cards: 0, left: 0 });
});

Deno.test("a review that cannot be kept is still given, with one warning", async () => {
  using folder = await anna();
  using raw = new DatabaseSync(folder.path("home/games.sqlite"));
  raw.exec("CREATE TRIGGER fail AFTER INSERT ON reviews BEGIN SELECT RAISE(ABORT, 'full'); END");
  const faults = [];
  const { text } = await annotate(mine(), { nodes: 100, onFault: (fault) => faults.push(fault) });
  assert.equal(text.match(/\[Annotator/g).length, 3);
  assert.deepEqual(faults.map(({ isWarning }) => isWarning), [true]);
});

Deno.test("games are removed only by criteria that mean one person, and only with --yes", async () => {
  using folder = await anna();
  assert.equal(folder.tabiya("db remove --yes").status, 2);
  assert.match(folder.tabiya("db remove --player anna* --yes").stderr, /nothing was removed/);
  const asked = folder.tabiya("db remove --player mine --since 2024");
  assert.equal(asked.status, 1);
  assert.match(asked.stderr, /add --yes to remove 2 of 5 games/);
  assert.match(
    folder.tabiya("db remove --player mine --since 2024 --yes").stdout,
    /2 games[^]*3 g/,
  );
  assert.deepEqual((await readAll(mine())).map(({ tags }) => tags.Site), ["Tromsø"]);
});
