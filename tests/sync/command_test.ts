import assert from "node:assert/strict";
import { createImporter, GameDatabase } from "../../lib/host/sqlite/games/database.ts";
import { jsonLines } from "../commands/run.ts";
import CURSORS from "../fixtures/cursors-1.json" with { type: "json" };
import { OFFLINE } from "../sites/offline.ts";
import { killSyncs } from "./crash.ts";
import { DAY, makeGames, openUser } from "./support.ts";

Deno.test("sync says what came, and fails only for the account that did", async () => {
  await using user = await openUser("lichess:ann", "chesscom:ann", "Berg, Anna");
  user.lichess.addGames("ann", makeGames(2) + makeGames(1, { tags: '[Variant "Horde"]\n' }));
  user.lichess.addGames("ann", makeGames(1), { status: "started" });
  assert.deepEqual(await user.tabiya("sync"), {
    status: 1,
    stdout: "lichess:ann: 2 new games; 1 still in play; left out 1 of other variants.\n",
    stderr: "error: chesscom:ann: the name is unknown: Chess.com has no account called ann\n",
  });
  user.chesscom.addGames("ann", makeGames(1));
  const { status, stdout } = await user.tabiya("sync --json");
  const rows = jsonLines(stdout).map(({ account, added, error }) => [account, added, error]);
  assert.deepEqual([status, rows], [0, [["lichess:ann", 0, null], ["chesscom:ann", 1, null]]]);
  const offline = await user.tabiya("sync", OFFLINE);
  assert.deepEqual([offline.status, offline.stderr.match(/you are offline/g).length], [1, 2]);
});

Deno.test("sync needs an account on a site, and a site's text cannot act on the terminal", async () => {
  await using user = await openUser("Berg, Anna");
  assert.match((await user.tabiya("sync")).stderr, /no account on a site: run `tabiya account add/);
  user.chesscom.addGames("rival", makeGames(1, { moves: "1. e5" }), { url: "\x1b]0;x\x07" });
  const { status, stderr } = await user.tabiya("sync chesscom:rival", {
    TABIYA_CONTACT: "a@b.org",
  });
  assert.equal(status, 0);
  assert.match(stderr, /^warning: chesscom:rival: ␛\]0;x␇ is left out: /);
});

Deno.test("syncs that are killed end with exactly the accounts' games", async () => {
  await killSyncs(3);
});

Deno.test("cursors of version 1 are taken at their word, and one that is damaged is none", async () => {
  await using user = await openUser("lichess:ann", "chesscom:ann");
  const moves = "1. d4";
  user.lichess.addGames("ann", makeGames(3, { moves }));
  user.chesscom.addGames("ann", makeGames(3, { moves, step: 30 * DAY }));
  using database = await GameDatabase.open();
  const store = (account, state) => createImporter(database).commit({ account, state });
  for (const [account, cursor] of Object.entries(CURSORS)) store(account, JSON.stringify(cursor));
  await user.sync();
  assert.deepEqual(user.stored(), ["g0000001", "g0000003", "live/1002"]);
  for (const account of Object.keys(CURSORS)) store(account, '{"ends":');
  await user.sync();
  assert.equal(user.stored().length, 6);
});
