// Syncs killed with SIGKILL at random moments, while games begin and end on both sites.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { Rng } from "../../lib/core/rng.ts";
import { GameDatabase } from "../../lib/host/mod.ts";
import { Position } from "../../mod.ts";
import { DAY, idsOf, makeGames, openUser, queryGames, START } from "./support.ts";

const KILLS_A_FOLDER = 5;

/** The moment is counted from a request, so that it falls within the work on any machine. */
async function killSync(user, chance) {
  const sites = [user.lichess, user.chesscom];
  const countRequests = () => sites.reduce((sum, { requests }) => sum + requests.length, 0);
  const due = countRequests() + chance.below(9);
  const running = user.tabiya("sync");
  const isRunning = () => running.child.exitCode === null;
  while (isRunning() && countRequests() < due) await setTimeout(2);
  await setTimeout(chance.below(chance.pick([30, 900])));
  running.child.kill("SIGKILL");
  const { status, stderr } = await running;
  assert.equal(stderr, "");
  while (sites.some(({ open }) => open.size > 0)) await setTimeout(5);
  return status === null;
}

/** Returns how many of the kills left some games stored, and others still to come. */
async function killInOneFolder(kills, chance) {
  const names = ["lichess:ann", "chesscom:ann"];
  await using user = await openUser(...chance.next() < 0.5 ? names : names.reverse());
  const { lichess, chesscom } = user;
  const games = [
    ...lichess.addGames("ann", makeGames(500, { from: START - 500 * DAY, step: DAY })),
    ...chesscom.addGames("ann", makeGames(500, { from: START - 1000 * DAY, step: 2 * DAY })),
  ];
  [lichess.pace, chesscom.pace] = [250, 15];
  let midway = 0;
  for (let killed = 0, round = 0; killed < kills; round++) {
    const from = START + round * 9 * DAY;
    for (const game of games) if (game.status && chance.next() < 0.4) game.status = "resign";
    games.push(
      ...lichess.addGames("ann", makeGames(2, { from, step: 0 }), { status: "started" }),
      ...lichess.addGames("ann", makeGames(30, { from })),
      ...chesscom.addGames("ann", makeGames(30, { from })),
    );
    if (!await killSync(user, chance)) continue;
    killed++;
    // Reading a file that was killed as it was made would fail for want of its tables.
    (await GameDatabase.open()).close();
    const { length } = user.stored();
    if (length > 0 && length < games.filter(({ status }) => status !== "started").length) midway++;
  }

  for (const game of games) game.status &&= "resign";
  lichess.pace = chesscom.pace = Infinity;
  assert.deepEqual((await user.sync()).faults, []);
  assert.deepEqual(user.stored(), idsOf(games));
  using database = await GameDatabase.open();
  assert.equal(database.moves(Position.initial())[0].games, games.length);
  assert.deepEqual(queryGames(database.path, "PRAGMA integrity_check"), ["ok"]);
  return midway;
}

export async function killSyncs(kills) {
  let midway = 0;
  for (let done = 0; done < kills; done += KILLS_A_FOLDER) {
    midway += await killInOneFolder(Math.min(KILLS_A_FOLDER, kills - done), new Rng(done));
  }
  return midway;
}
