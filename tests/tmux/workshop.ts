// Building, drawing in and drilling a repertoire without leaving the screens. Given the folder of
// public data, this uses its club account: deno task test:tmux -- DATA

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { zstdDecompressSync } from "node:zlib";
import { Rng } from "../../lib/core/rng.ts";
import { MoveStatistics } from "../../lib/openings/mod.ts";
import { Game, makePgn } from "../../mod.ts";
import { startSites } from "../sites/stand_in.ts";
import { openPane } from "./pane.ts";

/** The player has the usual move in each position, and the opponents one of the first four. */
async function makeUpAccount() {
  const [club, chance] = [await MoveStatistics.club(1700), new Rng(1)];
  return Array.from({ length: 60 }, (_, index) => {
    let game = Game.start();
    for (let moves; game.ply < 7 && (moves = club.moves(game.position)).length > 0;) {
      game = game.play((game.ply % 2 === 0 ? moves[0] : chance.pick(moves.slice(0, 4))).move);
    }
    const players = { White: "clubplayer", Black: `opponent${index}`, WhiteElo: "1700" };
    return makePgn(
      game.withTags({ Event: "rated", Date: "2025.04.01", ...players, Result: "1-0" }),
    );
  }).join("");
}

function readAccount() {
  const path = Deno.args[0] && join(Deno.args[0], "games/club-account.pgn.zst");
  return path && existsSync(path)
    ? zstdDecompressSync(Deno.readFileSync(path)).toString()
    : makeUpAccount();
}

Deno.test("from an account to a repertoire, five gaps filled, an arrow, a pause and a drill", async () => {
  await using sites = await startSites();
  sites.lichess.addGames("clubplayer", await readAccount());
  await using pane = openPane({}, sites.variables);
  const { type, press, sees, folder } = pane;
  type("tabiya\r");
  await sees(/Where do you play/);
  press("C-t", "Enter");
  type("clubplayer\r");
  await sees(/You are lichess:clubplayer/);
  press("C-t");
  // The reviews would take minutes, and a repertoire needs only the games.
  await sees(/Reviewing/, 300);
  press("C-t");
  await sees(/Stopped/);

  press("C-w");
  await sees(/▸ For White: from my games/);
  press("Enter", "Enter");
  const [, before] = await sees(/white +White \S+ +~?([\d.]+)%/);
  const countMoves = () => JSON.parse(folder.tabiya("repertoire list --json").stdout).moves;
  const moves = countMoves();

  // The first gap takes two keys, and each other one. A refuted move may rank among them.
  press("Enter");
  for (let filled = 0; filled < 5;) {
    const [, kind, line] = await sees(/─ (Gap|You \w+|Refuted) ─.*\n.* (1\. [^]*?)Your level[^]*▸/);
    const isGap = kind === "Gap" || kind === "You met";
    press(isGap ? "Enter" : "Tab");
    await sees({ test: (text) => !text.includes(line), exec: () => {} });
    if (isGap) filled++;
  }
  const [, after] = await sees(/([\d.]+)% covered/);
  assert(Number(after) > Number(before), `${before}% became ${after}%`);
  assert.equal(countMoves(), moves + 5);

  press("C-d");
  await sees(/white\.pgn/);
  press("C-a");
  type("a2a4\r");
  press("C-s");
  await sees(/Saved/);
  assert.match(folder.read("white.pgn"), /\[%cal\sGa2a4\]/);
  press("Escape");
  await sees(/% covered/);

  const [first, second] = [...folder.read("white.pgn").matchAll(/\[Event "(.*)"\]/g)]
    .map(([, title]) => title);
  press("C-e");
  await sees(/New move/);
  press("C-n");
  type(`${first}\r`);
  await sees(/takes that back/);
  press("C-o");
  type(`${second}\r`);
  const [, move] = await sees(new RegExp(`${second.slice(0, 16)}[^]*New move: \\S+ ([^.]+)\\.`));
  type(`${move}\r`);
  await sees(/New move: 2/);
  const { paused, learned } = JSON.parse(folder.tabiya("progress --json").stdout);
  assert.deepEqual([paused.map(({ name }) => name), learned], [[first], 1]);
});
