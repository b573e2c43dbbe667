import assert from "node:assert/strict";
import { addAccount, parseAccount } from "../../lib/app/accounts.ts";
import { json, page } from "../sites/server.ts";
import { DAY, HOUR, idsOf, makeGames, openUser, START } from "./support.ts";

/** Empties the log, and gives each request as the end of its path and its status. */
const takeLog = ({ requests }) =>
  requests.splice(0).map(({ path, status }) => `${path.replace(/.*games\//, "")} ${status}`);

Deno.test("months with gaps come the latest first, and only the last two are asked for again", async () => {
  await using user = await openUser("chesscom:Ann");
  const games = user.chesscom.addGames("ann", makeGames(4, { step: 65 * DAY }));
  assert.deepEqual((await user.sync()).faults, []);
  assert.deepEqual(user.stored(), idsOf(games));
  assert.match(user.texts()[0], /%clk 0:04:58/);
  assert(user.chesscom.requests.every(({ headers }) => /gzip/.test(headers["accept-encoding"])));
  const months = ["2024/07", "2024/05", "2024/03", "2024/01"];
  assert.deepEqual(takeLog(user.chesscom), ["archives", ...months].map((path) => `${path} 200`));
  assert.deepEqual((await user.sync()).added, []);
  assert.deepEqual(takeLog(user.chesscom), ["archives 200", "2024/07 304", "2024/05 304"]);
});

Deno.test("a month grows, even after the next has begun, and its skipped games count once", async () => {
  await using user = await openUser("chesscom:ann");
  const midnight = Date.UTC(2024, 1);
  const add = (from, fields) => user.chesscom.addGames("ann", makeGames(1, { from }), fields);
  const games = [add(midnight - HOUR)];
  add(midnight - HOUR, { rules: "bughouse", pgn: undefined });
  add(midnight - HOUR, { pgn: undefined });
  assert.deepEqual((await user.sync()).skipped, { variant: 1, aborted: 1, unreadable: 0 });
  for (const from of [midnight - HOUR, midnight, midnight - 1000, midnight + 40 * DAY]) {
    games.push(add(from));
    const { added, skipped } = await user.sync();
    assert.deepEqual([added.length, skipped.variant + skipped.aborted], [1, 0]);
  }
  assert.deepEqual(user.stored(), idsOf(...games));
});

Deno.test("every account's recent games come before any history", async () => {
  await using user = await openUser("chesscom:ann", "lichess:ann");
  const old = user.chesscom.addGames("ann", makeGames(2, { from: START - 99 * DAY }));
  const recent = [user.chesscom, user.lichess].map((site) => site.addGames("ann", makeGames(200)));
  assert.equal((await user.sync({ recent: true })).hasOlder, true);
  assert.deepEqual(user.stored(), idsOf(...recent));
  const parts = new Set();
  await user.sync({ onProgress: ({ subject, part }) => parts.add(`${subject[0]} ${part}`) });
  assert.deepEqual([...parts], ["c recent", "l recent", "c history", "l history"]);
  assert.deepEqual(user.stored(), idsOf(old, ...recent));
});

Deno.test("the agent names the user, and never the player who is asked for", async () => {
  await using user = await openUser();
  user.chesscom.addGames("rival", makeGames(1));
  const accounts = [parseAccount("chesscom:rival")];
  assert.match((await user.sync({ accounts })).error, /put your e-mail address in TABIYA_CONTACT$/);
  const variables = { TABIYA_CONTACT: "ann@example.org" };
  assert.equal((await user.sync({ accounts, variables })).added.length, 1);
  await addAccount(parseAccount("chesscom:Ann"));
  assert.deepEqual((await user.sync({ accounts })).faults, []);
  const agents = new Set(user.chesscom.requests.map(({ headers }) => headers["user-agent"]));
  assert.deepEqual(
    [...agents].map((agent) => /^tabiya\/\S+ \(chess study tool(.*)\)$/.exec(agent)[1]),
    [
      "",
      "; contact: ann@example.org",
      "; username: Ann; contact: https://www.chess.com/member/Ann",
    ],
  );
});

Deno.test("an unknown name and a closed account are errors, and a month in the future is none", async () => {
  await using user = await openUser(
    "chesscom:nobody",
    "chesscom:shut",
    "chesscom:new",
    "chesscom:ann",
  );
  user.chesscom.accounts.set("shut", { games: [], isClosed: true }).set("new", { games: [] });
  const games = user.chesscom.addGames("ann", makeGames(2, { step: 30 * DAY }));
  user.chesscom.now = START;
  assert.deepEqual((await user.sync()).faults, [
    "chesscom:nobody: the name is unknown: Chess.com has no account called nobody",
    "chesscom:shut: the account is closed, and has no games",
  ]);
  assert.deepEqual(user.stored(), idsOf(games[0]));
  user.chesscom.now += 30 * DAY;
  await user.sync();
  assert.deepEqual(user.stored(), idsOf(games));
});

Deno.test("a new name after a 301 is told and kept", async () => {
  await using user = await openUser("chesscom:ann");
  const games = user.chesscom.addGames("anna", makeGames(1));
  user.chesscom.accounts.set("ann", { movedTo: "anna" });
  assert.match((await user.sync()).faults.join(), /^warning: chesscom:ann: it is now called anna/);
  assert.deepEqual(user.stored(), idsOf(games));
  takeLog(user.chesscom);
  assert.deepEqual((await user.sync()).faults, []);
  assert.deepEqual(takeLog(user.chesscom), ["archives 200", "2024/01 304"]);
});

Deno.test("what is gone for good is never asked for again", async () => {
  await using user = await openUser("chesscom:gone", "chesscom:ann");
  user.chesscom.accounts.set("gone", { games: [], isGone: true });
  user.chesscom.addGames("ann", makeGames(2, { step: 30 * DAY }));
  user.chesscom.trouble(/2024\/01/, json(410, {}));
  const gone = "chesscom:gone: Chess.com says that the account is gone for good";
  const month = "warning: chesscom:ann: the games of 2024/01 are gone for good";
  assert.deepEqual((await user.sync()).faults, [gone, month]);
  takeLog(user.chesscom);
  assert.deepEqual((await user.sync()).faults, [gone]);
  assert.deepEqual(takeLog(user.chesscom), ["archives 200", "2024/02 304"]);
});

Deno.test("a cut month is asked for again, and one that fails keeps no other away", async () => {
  await using user = await openUser("chesscom:ann");
  const games = user.chesscom.addGames("ann", makeGames(5, { step: 30 * DAY }));
  user.chesscom.trouble(/2024\/05/, { after: 0.5 });
  user.chesscom.trouble(/2024\/05/, { after: 0.5, ending: "break" });
  user.chesscom.trouble(/2024\/03/, page(500, "Oops"), 3);
  user.chesscom.trouble(/2024\/02/, json(404, { message: "An internal error has occurred" }));
  assert.deepEqual((await user.sync()).faults, [
    "chesscom:ann: the games of 2024/03 did not come: Chess.com failed with status 500",
    "chesscom:ann: Chess.com lists the games of 2024/02, but has none to give",
  ]);
  assert.deepEqual(user.stored(), idsOf(games[0], games[3], games[4]));
  assert.deepEqual((await user.sync({ recent: true })).faults, []);
  assert.deepEqual(user.stored(), idsOf(games));
});

Deno.test("a 429 for another program's request is waited out", async () => {
  await using user = await openUser("chesscom:ann");
  user.chesscom.addGames("ann", makeGames(1));
  user.chesscom.trouble(/ann$/, { ending: "stall" });
  const headers = { "User-Agent": "other (username: ann)" };
  const other = await fetch(`${user.chesscom.url}/pub/player/ann`, { headers });
  const { added, waits } = await user.sync({
    onProgress: ({ wait }) => wait && other.body.cancel(),
  });
  assert.deepEqual([added.length, waits[0]], [1, 5]);
});

Deno.test("two syncs at once take turns, and each game is new to one of them", async () => {
  await using user = await openUser("chesscom:ann", "lichess:ann");
  const sites = [user.chesscom, user.lichess];
  const games = sites.map((site) => site.addGames("ann", makeGames(6, { step: 20 * DAY })));
  const causes = [];
  const onProgress = ({ wait }) => wait && causes.push(wait.cause);
  const reports = await Promise.all([user.sync({ onProgress }), user.sync({ onProgress })]);
  assert.equal(
    reports.flatMap(({ accounts }) => accounts).flatMap(({ added }) => added).length,
    12,
  );
  assert.deepEqual(causes, ["another sync is under way"]);
  assert.deepEqual(user.stored(), idsOf(...games));
});
