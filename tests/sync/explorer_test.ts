// Lichess's explorer as a source of opening moves, on its stand-in.

import assert from "node:assert/strict";
import process from "node:process";
import { openBookSource } from "../../lib/app/books.ts";
import { Game } from "../../mod.ts";
import { workspace } from "../commands/run.ts";
import { OFFLINE } from "../sites/offline.ts";
import { page } from "../sites/server.ts";
import { quickClock, startSites } from "../sites/stand_in.ts";

const START = Game.start();
const FIRST_MOVES = START.position.moves().map((move) => START.play(move));
const CASTLES = "e4 e5 Nf3 Nf6 Bc4 Bc5".split(" ");
const pgn = (moves) => `[Event "?"]\n[Result "1-0"]\n\n${moves} 1-0\n\n`;

async function setUp() {
  const [sites, folder, clock] = [
    await startSites(),
    workspace({ "a.pgn": "1. e4 c5 2. c3 *" }),
    quickClock(),
  ];
  // A copy, because the real environment is shared with the tests that run beside these.
  process.env = { ...process.env, TABIYA_HOME: folder.path("home") };
  sites.lichess.tokens.set("secret", "anna");
  const lines = [...FIRST_MOVES.map(({ node }) => node.san), `${CASTLES.join(" ")} O-O`];
  sites.lichess.addGames("anna", lines.map(pgn).join(""));
  const variables = { ...sites.variables, LICHESS_TOKEN: "secret" };
  return {
    explorer: sites.explorer,
    folder,
    clock,
    variables,
    open(changes = {}) {
      sites.explorer.now = clock.now;
      return openBookSource("lichess:1500", undefined, {
        clock,
        variables: { ...variables, ...changes },
      });
    },
    async [Symbol.asyncDispose]() {
      folder[Symbol.dispose]();
      await sites[Symbol.asyncDispose]();
    },
  };
}

Deno.test("every move is fetched once, and is then known without a token or a network", async () => {
  await using user = await setUp();
  const source = await user.open();
  const moves = await source.lookUp(START);
  assert.equal(moves.length, 20);
  assert.deepEqual(moves[0], {
    move: { from: "e2", to: "e4" },
    weight: 2,
    games: 2,
    white: 2,
    draws: 0,
    black: 0,
  });
  const ready = START.graft(CASTLES);
  assert.equal(ready.play((await source.lookUp(ready))[0].move).node.san, "O-O");
  assert.deepEqual(await (await user.open(OFFLINE)).lookUp(START), moves);
  assert.deepEqual(user.explorer.requests.map(({ query }) => query.ratings), ["1400", "1400"]);
});

Deno.test("separate runs together keep within 25 requests a minute", async () => {
  await using user = await setUp();
  for (const game of [...FIRST_MOVES, ...FIRST_MOVES.slice(0, 8).map((game) => game.play("a6"))]) {
    await (await user.open()).lookUp(game);
  }
  assert.deepEqual(user.explorer.requests.map(({ status }) => status), Array(28).fill(200));
  assert.deepEqual(user.clock.waits, [61]);
});

Deno.test("each failure has a plain message, is not kept, and a 429 is followed by a rest", async () => {
  await using user = await setUp();
  const ask = async (changes) => (await user.open(changes)).lookUp(START);
  await assert.rejects(ask({ LICHESS_TOKEN: "" }), /needs a token/);
  await assert.rejects(ask({ LICHESS_TOKEN: "a\nb" }), /characters that no token has/);
  await assert.rejects(ask({ ...OFFLINE, LICHESS_TOKEN: "secret" }), /you are offline/);
  assert.equal(user.explorer.requests.length, 0);
  await assert.rejects(ask({ LICHESS_TOKEN: "old" }), /does not accept LICHESS_TOKEN/);
  user.explorer.trouble(/./, { status: 302, headers: { Location: OFFLINE.TABIYA_EXPLORER_URL } });
  await assert.rejects(ask(), /redirects to another host/);
  user.explorer.trouble(/./, page(200, "Welcome to the hotel"));
  await assert.rejects(ask(), /made no sense/);
  user.explorer.trouble(/./, page(429, "Too many requests"));
  await assert.rejects(ask(), /is busy.*try again later/);
  assert.equal((await ask()).length, 20);
  assert.deepEqual(user.clock.waits, [61]);
});

Deno.test("the explorer is asked when it is named, and never when it is only remembered", async () => {
  await using user = await setUp();
  const run = (command) => user.folder.start(command, user.variables);
  const named = await run(
    "repertoire gaps a.pgn --color white --book lichess:1500 --remember-book",
  );
  assert.match(named.stdout, /Lichess's games, rated 1400-1599[^]*100\.0% +1\. e4 e5/);
  const asked = user.explorer.requests.length;
  const remembered = await run("repertoire gaps a.pgn --color black");
  assert.match(remembered.stderr, /only positions that were fetched before/);
  assert.equal(user.explorer.requests.length, asked);
  const match = await run("match random random --games 2 --seed 1 --book lichess:1500 -o -");
  assert.equal(match.status, 0);
  assert(user.explorer.requests.length > asked);
});
