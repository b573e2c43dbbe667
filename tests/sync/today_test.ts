import assert from "node:assert/strict";
import { reviewNewGames } from "../../lib/app/annotate/new_games.ts";
import { annotateGames } from "../../lib/app/annotate/run.ts";
import { importGames } from "../../lib/app/database.ts";
import { listLikelyOwners } from "../../lib/app/file_owner.ts";
import { resolveInput } from "../../lib/app/inputs.ts";
import { removeMistakeCards } from "../../lib/app/progress.ts";
import { addRepertoire } from "../../lib/app/repertoires/edit.ts";
import { runToday } from "../../lib/app/today.ts";
import { makeCard } from "../../lib/drill/card.ts";
import { DrillProgress } from "../../lib/host/sqlite/progress/progress.ts";
import { parsePgn } from "../../mod.ts";
import { jsonLines } from "../commands/run.ts";
import { OFFLINE } from "../sites/offline.ts";
import { quickClock } from "../sites/stand_in.ts";
import { DAY, makeGames, openUser, START } from "./support.ts";

const MISSED_MATE = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qf3";
const onFault = ({ message }) => assert.fail(message);
const QUICK = { nodes: 2000, threads: 1, onFault };

const today = ({ variables }, options) =>
  runToday({ ...QUICK, variables, clock: quickClock(), ...options });
const counts = ({ reviewed, cards, left }) => [reviewed, cards, left];

function write({ folder }, name, text) {
  Deno.writeTextFileSync(folder.path(name), text);
  return folder.path(name);
}

const importText = (user, text) => importGames([resolveInput(write(user, "in.pgn", text))], QUICK);

Deno.test("a first run reviews the latest games, fetches all, and leaves the history alone", async () => {
  await using user = await openUser("lichess:ann");
  user.lichess.addGames("ann", makeGames(260));
  const first = await today(user);
  assert.deepEqual([...counts(first), first.accounts[0].added.length], [20, 0, 0, 260]);
  assert.deepEqual(counts(await today(user)), [0, 0, 0]);
});

Deno.test("games since the last run are all reviewed in turn, also after a stop", async () => {
  await using user = await openUser("Ann");
  assert.equal((await today(user)).hasGames, false);
  await importText(user, makeGames(1));
  await today(user);
  await importText(user, makeGames(25, { from: START + DAY, step: DAY }));
  const stop = new AbortController();
  const onProgress = (_, { reviewed }) => reviewed === 2 && stop.abort();
  await assert.rejects(today(user, { signal: stop.signal, onProgress }), /abort/);
  assert.deepEqual(counts(await today(user)), [20, 0, 3]);
  assert.deepEqual(counts(await today(user)), [3, 0, 0]);
});

Deno.test("a game that was reviewed without cards gets them once, even offline", async () => {
  await using user = await openUser("Ann", "lichess:ann");
  await importText(user, makeGames(1, { moves: MISSED_MATE }));
  await reviewNewGames({}, QUICK);
  const faults = [];
  const offline = () => today({ variables: OFFLINE }, { onFault: (fault) => faults.push(fault) });
  assert.deepEqual(counts(await offline()), [1, 1, 0]);
  assert.match(faults[0].message, /^lichess:ann: /);
  await removeMistakeCards(["all"]);
  assert.deepEqual(counts(await offline()), [0, 0, 0]);
});

Deno.test("progress tells of a game's cards as soon as of the game", async () => {
  await using user = await openUser("Ann");
  await importText(user, makeGames(1, { moves: MISSED_MATE }));
  const seen = [];
  await today(user, { onProgress: (_, report) => seen.push(report) });
  assert.equal(seen.find(({ reviewed }) => reviewed === 1).cards, 1);
});

Deno.test("a card that annotate made and the user removed does not come back", async () => {
  await using user = await openUser("Ann");
  await importText(user, makeGames(1, { moves: MISSED_MATE }));
  await annotateGames([resolveInput("mine")], { ...QUICK, cards: true });
  assert.equal((await removeMistakeCards(["all"])).length, 1);
  assert.deepEqual(counts(await today(user)), [1, 0, 0]);
});

Deno.test("a forgotten line is told of once, at the position where the game left it", async () => {
  await using user = await openUser("Ann");
  await addRepertoire(write(user, "white.pgn", "1. e4 e5 2. Nc3 *"), { color: "white" }, onFault);
  const game = parsePgn("1. e4 e5").goTo(2);
  {
    using progress = await DrillProgress.open();
    const card = makeCard(game, "Nc3", "white");
    progress.record([{ card, grade: "good", practice: false }], new Date(START - 9 * DAY));
  }
  await importText(user, makeGames(1));
  const { forgotten } = await today(user);
  assert.deepEqual(forgotten.map(({ game }) => game.position.key), [game.position.key]);
  assert.deepEqual((await today(user)).forgotten, []);
});

Deno.test("sync --review prints one line, and fails when a site does", async () => {
  await using user = await openUser("lichess:ann");
  user.lichess.addGames("ann", makeGames(1, { moves: MISSED_MATE }));
  const { stdout, stderr, status } = await user.tabiya("sync --review");
  assert.deepEqual([stdout, stderr, status], ["1 game, 1 new card.\n", "", 0]);
  const offline = await user.tabiya("sync --review --json", OFFLINE);
  assert.equal(offline.status, 1);
  assert.deepEqual(jsonLines(offline.stdout).at(-1), {
    reviewed: 0,
    cards: 0,
    forgotten: 0,
    left: 0,
  });
  const listed = await user.tabiya("db list mine --json");
  assert.equal(jsonLines(listed.stdout).length, 1);
});

Deno.test("a file's commonest player is offered, unless an account has a game in it", async () => {
  await using user = await openUser("Cy");
  const game = (White, Black, Site = "?") =>
    `[White "${White}"]\n[Black "${Black}"]\n[Site "${Site}"]\n\n1. e4 *\n\n`;
  const owners = (text) => listLikelyOwners(resolveInput(write(user, "in.pgn", text)));
  const site = "https://lichess.org/abcd1234";
  assert.deepEqual(
    await owners(
      game("Bo", "ann", site) + game("ann", "?", site) + game("ann", "Bo", site) + game("Bo", "?") +
        game("?", "ann", site),
    ),
    [
      { account: { site: "lichess", name: "ann" }, games: 4 },
      { account: { name: "Bo" }, games: 3 },
    ],
  );
  assert.deepEqual(await owners(game("Bo", "ann") + game("cy", "ann")), []);
});
