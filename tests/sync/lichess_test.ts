import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { openSelection } from "../../lib/app/database.ts";
import { Rng } from "../../lib/core/rng.ts";
import { json, page } from "../sites/server.ts";
import { DAY, HOUR, idsOf, makeGames, openUser, queryGames, START } from "./support.ts";

const EXPORT = /games\/user/;
const BLITZ = '[TimeControl "180+0"]\n';
const NOTHING_SKIPPED = { variant: 0, aborted: 0, unreadable: 0 };

const countSent = ({ requests }) => requests.splice(0).reduce((sum, { sent }) => sum + sent, 0);

Deno.test("games come with clocks and scores, through chunks that split their characters", async () => {
  await using user = await openUser("lichess:Ann");
  const games = user.lichess.addGames("ann", makeGames(3));
  user.lichess.chunkSize = 2;
  const { added, faults, hasOlder } = await user.sync();
  assert.deepEqual([added, faults, hasOlder], [[1, 2, 3], [], false]);
  assert.deepEqual(user.stored(), idsOf(games));
  for (const text of user.texts()) assert.match(text, /Björn 定[^]*%eval 0.3\] \[%clk 0:04:58/);
});

Deno.test("the latest games come first, and a later sync asks for little but the new", async () => {
  await using user = await openUser("lichess:ann");
  const games = user.lichess.addGames("ann", makeGames(260, { tags: BLITZ }));
  assert.equal((await user.sync({ recent: true })).hasOlder, true);
  assert.deepEqual(user.stored(), idsOf(games.slice(-200)));
  const shares = [];
  const rest = await user.sync({ onProgress: ({ share }) => shares.push(share) });
  assert.deepEqual([rest.added.length, rest.hasOlder, shares.at(-1)], [60, false, 1]);

  countSent(user.lichess);
  const fresh = user.lichess.addGames("ann", makeGames(2, { from: START + 99 * DAY }));
  assert.deepEqual((await user.sync()).added, [261, 262]);
  assert(countSent(user.lichess) < 30);
  assert.deepEqual(user.stored(), idsOf(games, fresh));
});

Deno.test("a game in play comes when it has ended, however long after", async () => {
  await using user = await openUser("lichess:ann");
  const slow = user.lichess.addGames("ann", makeGames(3), { status: "started" });
  const games = user.lichess.addGames("ann", makeGames(40, { from: START + DAY, step: 30 * DAY }));
  assert.equal((await user.sync()).inPlay, 3);
  assert.equal((await user.sync()).inPlay, 3);
  assert.deepEqual(user.stored(), idsOf(games));

  slow[0].status = slow[1].status = "mate";
  user.lichess.accounts.get("ann").games.splice(2, 1);
  user.lichess.trouble(/game\/export/, { after: 0.5 });
  const { added, inPlay, faults } = await user.sync();
  assert.deepEqual([added.length, inPlay, faults], [2, 0, []]);
  assert.deepEqual(user.stored(), idsOf(games, slow.slice(0, 2)));
});

Deno.test("a correspondence game comes though it was never listed in play", async () => {
  await using user = await openUser("lichess:ann");
  const games = user.lichess.addGames("ann", makeGames(300, { step: DAY, tags: BLITZ }));
  await user.sync();
  const slow = user.lichess.addGames("ann", makeGames(3, { from: START + 9 * DAY + HOUR }));
  user.lichess.trouble(EXPORT, { after: 99 });
  user.lichess.trouble(EXPORT, { after: 99 });
  user.lichess.trouble(EXPORT, { after: 1 });
  assert.equal((await user.sync()).added.length, 3);
  assert.deepEqual(user.stored(), idsOf(games, slow));

  countSent(user.lichess);
  const { added, updated } = await user.sync();
  assert.deepEqual([added, updated], [[], 0]);
  assert(countSent(user.lichess) < 30);
});

Deno.test("only a game that has been played to its end needs its PGN", async () => {
  await using user = await openUser("lichess:ann");
  user.lichess.addGames("ann", "");
  const list = (...states) => ({
    status: 200,
    pieces: states.map((status, at) =>
      `${JSON.stringify({ id: `game000${at}`, createdAt: START, status, variant: "standard" })}\n`
    ),
  });
  user.lichess.trouble(EXPORT, list("mate"), 3);
  assert.match((await user.sync()).error, /made no sense$/);
  user.lichess.trouble(EXPORT, list("aborted", "started"));
  const { faults, skipped, inPlay } = await user.sync();
  assert.deepEqual([faults, skipped.aborted, inPlay], [[], 1, 1]);
});

Deno.test("a wait that the site names is taken, though it is shorter than ours", async () => {
  await using user = await openUser("lichess:ann");
  user.lichess.addGames("ann", makeGames(2));
  user.lichess.trouble(EXPORT, { status: 429, headers: { "Retry-After": "2" } });
  const { waits, added } = await user.sync();
  assert.deepEqual([waits[0], added.length], [2, 2]);
});

Deno.test("a game that is listed late, or analysed since, is not missed", async () => {
  await using user = await openUser("lichess:ann");
  const games = user.lichess.addGames("ann", makeGames(30, { moves: "1. d4", tags: BLITZ }));
  await user.sync();
  const late = user.lichess.addGames("ann", makeGames(1, { from: START + 25.5 * HOUR }));
  for (const game of [games[1], games[28]]) game.pgn = game.pgn.replace("d4", "d4 { [%eval 0.1] }");
  const { added, updated } = await user.sync();
  assert.deepEqual([added.length, updated], [1, 1]);
  assert.equal((await user.sync({ refetch: true })).updated, 1);
  assert.deepEqual(user.stored(), idsOf(games, late));
});

Deno.test("variants, aborted and unreadable games are counted once, and are no errors", async () => {
  await using user = await openUser("lichess:ann");
  const add = (options, fields) => user.lichess.addGames("ann", makeGames(1, options), fields);
  const fen = '[FEN "bnrbkrqn/pppppppp/8/8/8/8/PPPPPPPP/BNRBKRQN w KQkq - 0 1"]\n';
  const kept = [add(), add({ tags: `[Variant "Chess960"]\n${fen}`, moves: "1. Ng3" })];
  add({ tags: '[Variant "Atomic"]\n' });
  add({ tags: '[Variant "Three-check"]\n' });
  add({}, { status: "aborted" });
  add({}, { status: "noStart" });
  add({ moves: "1. e5 { never closed" });
  const first = await user.sync();
  assert.deepEqual(first.skipped, { variant: 2, aborted: 2, unreadable: 1 });
  assert.match(first.faults.join("\n"), /^warning: lichess:ann: \S+g0000007 is left out: .*$/);
  const second = await user.sync();
  assert.deepEqual([second.skipped, second.faults], [NOTHING_SKIPPED, []]);
  assert.deepEqual(user.stored(), idsOf(...kept));
});

Deno.test("a stream that is cut, within a game or between two, is taken up again", async () => {
  for (const ending of [undefined, "break", "stall"]) {
    for (const after of [0, 3, 3.5]) {
      await using user = await openUser("lichess:ann");
      const games = user.lichess.addGames("ann", makeGames(8));
      const options = { stallMs: ending === "stall" ? 300 : undefined };
      user.lichess.trouble(EXPORT, { after, ending });
      assert.deepEqual((await user.sync(options)).faults, []);
      games.push(...user.lichess.addGames("ann", makeGames(4, { from: START + DAY })));
      user.lichess.trouble(EXPORT, { after, ending });
      assert.deepEqual((await user.sync(options)).faults, []);
      assert.deepEqual(user.stored(), idsOf(games), `${ending} after ${after}`);
    }
  }
});

Deno.test("a site that keeps stalling is given up, and what came is kept", async () => {
  await using user = await openUser("lichess:ann");
  const games = user.lichess.addGames("ann", makeGames(8));
  user.lichess.trouble(EXPORT, { after: 3, ending: "stall" });
  user.lichess.trouble(EXPORT, { after: 0, ending: "stall" }, Infinity);
  const { faults, added } = await user.sync({ stallMs: 300 });
  assert.deepEqual([faults, added.length], [["lichess:ann: Lichess stopped answering"], 3]);
  user.lichess.calm();
  await user.sync();
  assert.deepEqual(user.stored(), idsOf(games));
});

Deno.test("games are saved while a stream stalls, and a signal stops the job", async () => {
  await using user = await openUser("lichess:ann");
  const games = user.lichess.addGames("ann", makeGames(8));
  user.lichess.trouble(EXPORT, { after: 3, ending: "stall" });
  const stop = new AbortController();
  const onProgress = ({ added }) => added === 3 && stop.abort();
  await assert.rejects(user.sync({ signal: stop.signal, onProgress }), { name: "AbortError" });
  assert.deepEqual(user.stored(), idsOf(games.slice(-3)));
  assert.equal((await user.sync()).added.length, 5);
});

Deno.test("under random troubles, with games that share a moment or end late, none is lost", async () => {
  for (let seed = 0; seed < 6; seed++) {
    const chance = new Rng(seed);
    await using user = await openUser("lichess:ann");
    const games = [];
    // The first games are older than any time that Lichess takes as a bound.
    for (let day = 0; day < 6; day++) {
      for (const game of games) if (chance.next() < 0.3) game.status = "resign";
      for (let group = 0; group < 3; group++) {
        const from = Date.UTC(2012, 11, 30 + day, group);
        const pgn = makeGames(1 + chance.below(25), { from, step: chance.below(2) });
        games.push(
          ...user.lichess.addGames("ann", pgn, chance.pick([{}, {}, { status: "started" }])),
        );
      }
      for (let count = chance.below(7); count > 0; count--) {
        const ending = chance.pick([undefined, "break"]);
        user.lichess.trouble(/games/, { after: chance.below(50) / 2, ending });
      }
      await user.sync();
    }
    for (const game of games) game.status = "resign";
    user.lichess.calm();
    assert.deepEqual((await user.sync()).faults, []);
    assert.deepEqual(user.stored(), idsOf(games), `seed ${seed}`);
  }
});

Deno.test("429 and 503 are waited out aloud, and then requests are spaced", async () => {
  await using user = await openUser("lichess:ann");
  user.lichess.addGames("ann", makeGames(2));
  user.lichess.trouble(EXPORT, { status: 503, pieces: ["Lichess is restarting"] });
  user.lichess.trouble(EXPORT, { status: 429, headers: { "Retry-After": "150" } });
  const told = [];
  const { waits, added } = await user.sync({ onProgress: ({ wait }) => wait && told.push(wait) });
  assert.deepEqual([waits.slice(0, 3), added.length], [[20, 150, 1], 2]);
  assert.deepEqual(told, [
    { cause: "Lichess is out of service", seconds: 20 },
    { cause: "Lichess is busy", seconds: 150 },
  ]);
});

Deno.test("another stream that stays open is waited for within a bound, and only once", async () => {
  await using user = await openUser("lichess:ann", "lichess:bob");
  user.lichess.addGames("ann", makeGames(2));
  user.lichess.addGames("bob", "");
  user.lichess.trouble(EXPORT, { ending: "stall" });
  const other = await fetch(`${user.lichess.url}/api/games/user/ann`);
  const { faults, waits } = await user.sync();
  assert.deepEqual(waits, [60, 120, 240, 1]);
  assert.deepEqual(
    faults,
    ["ann", "bob"].map((name) => `lichess:${name}: Lichess is busy (status 429): try again later`),
  );
  await other.body.cancel();
  while (user.lichess.open.size > 0) await setTimeout(5);
  assert.equal((await user.sync()).added.length, 2);
});

Deno.test("an unknown name, a closed account and a refusal are told apart, and stop no other", async () => {
  await using user = await openUser(
    "lichess:nobody",
    "lichess:shut",
    "lichess:shy",
    "lichess:curly",
  );
  for (const name of ["shut", "shy"]) user.lichess.addGames(name, makeGames(1));
  user.lichess.accounts.get("shut").isClosed = true;
  user.lichess.trouble(/games\/user\/shy/, page(404, "Page not found"));
  const games = user.lichess.addGames("curly", makeGames(2));
  const { faults, accounts } = await user.sync();
  assert.deepEqual(faults, [
    "lichess:nobody: the name is unknown: Lichess has no account called nobody",
    "lichess:shut: the account is closed, so Lichess withholds its games",
    "lichess:shy: the account exists, but Lichess withholds its games; a token in LICHESS_TOKEN may help",
  ]);
  assert.deepEqual(accounts.map(({ error }) => error !== undefined), [true, true, true, false]);
  assert.deepEqual(user.stored(), idsOf(games));
});

Deno.test("a page in place of games, and an endless line, are errors that lose nothing", async () => {
  await using user = await openUser("lichess:ann");
  const games = user.lichess.addGames("ann", makeGames(2));
  const troubles = [
    [page(200, "Log in to this \x1b[2J network"), /made no sense$/],
    [json(200, { id: "abcdefgh" }), /made no sense$/],
    [{ status: 200, pieces: ["x".repeat(2 << 20)], ending: "stall" }, /longer than 1,048,576/],
    [page(502, "Bad gateway"), /failed with status 502$/],
  ];
  for (const [trouble, message] of troubles) {
    user.lichess.trouble(EXPORT, trouble, Infinity);
    assert.match((await user.sync()).error, message);
    user.lichess.calm();
  }
  await user.sync();
  assert.deepEqual(user.stored(), idsOf(games));
});

Deno.test("a game that was removed stays away, and one that two accounts share comes once", async () => {
  await using user = await openUser("lichess:ann", "lichess:bob");
  const games = user.lichess.addGames("ann", makeGames(3));
  user.lichess.accounts.set("bob", { games });
  assert.deepEqual((await user.sync()).accounts.map(({ added }) => added.length), [3, 0]);
  {
    using latest = await openSelection({ last: 1 });
    latest.selection.remove();
  }
  await user.sync({ refetch: true });
  assert.deepEqual(user.stored(), idsOf(games.slice(0, 2)));
});

Deno.test("the stand-in has each of the export's filters, both orders, and no love for libraries", async () => {
  await using user = await openUser();
  user.lichess.addGames("ann", makeGames(2, { tags: BLITZ }));
  user.lichess.addGames("ann", makeGames(1, { from: START + DAY, moves: "1. d4" }), {
    rated: false,
  });
  user.lichess.addGames("ann", makeGames(1, { from: START + 2 * DAY }), { status: "started" });
  const ask = (query, agent = "tabiya") =>
    fetch(`${user.lichess.url}/api/games/user/ann?${query}`, { headers: { "User-Agent": agent } });
  const cases = {
    "": "321",
    "sort=dateAsc&max=2": "12",
    [`since=${START + HOUR}`]: "32",
    [`until=${START + HOUR}`]: "1",
    "perfType=blitz,rapid": "21",
    "rated=false": "3",
    "analysed=true": "21",
    "color=black": "",
    "vs=nobody": "",
    "ongoing=true": "4321",
    "ongoing=true&finished=false": "4",
  };
  for (const [query, numbers] of Object.entries(cases)) {
    const pgn = await (await ask(query)).text();
    assert.equal(pgn.match(/(?<=GameId "g0+)[1-9]/g)?.join("") ?? "", numbers, query);
    assert.doesNotMatch(pgn, /%clk|%eval/);
  }
  for (const agent of ["", "curl/8.5", "python-requests/2.31"]) {
    const reply = await ask("", agent);
    assert.deepEqual([reply.status, (await reply.text()).slice(0, 9)], [404, "<!DOCTYPE"]);
  }
});

Deno.test("a failed write stops the job, and the cursor stays with the games", async () => {
  await using user = await openUser("lichess:ann");
  const games = user.lichess.addGames("ann", makeGames(2));
  await user.sync();
  games.push(...user.lichess.addGames("ann", makeGames(3, { from: START + DAY })));
  const change = (sql) => queryGames(user.folder.path("home/games.sqlite"), sql);
  change("CREATE TRIGGER full BEFORE INSERT ON texts BEGIN SELECT raise(FAIL, 'no room'); END");
  user.lichess.trouble(EXPORT, { ending: "stall" });
  await assert.rejects(user.sync(), /no room/);
  while (user.lichess.open.size > 0) await setTimeout(5);
  change("DROP TRIGGER full");
  await user.sync();
  assert.deepEqual(user.stored(), idsOf(games));
});
