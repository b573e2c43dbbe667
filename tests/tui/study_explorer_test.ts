// The study's explorer on a real database.

import assert from "node:assert/strict";
import process from "node:process";
import { addAccount } from "../../lib/app/accounts.ts";
import { GameDatabase } from "../../lib/host/mod.ts";
import { Game } from "../../mod.ts";
import { openStudy } from "../../tui/launch/study.ts";
import { workspace } from "../commands/run.ts";
import { KEY, Window } from "./window.ts";

const { ctrl, down, escape } = KEY;

const GAMES = [
  ["anna", "Berg, Ola", "2025.01.05", "180+2", "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O 1-0"],
  ["anna", "Berg, O.", "2026.03.01", "900+10", "1. Nf3 Nc6 2. e4 e5 3. Bc4 Bc5 4. c3 0-1"],
  ["Berg, Ola", "anna", "2026.02.20", "180+2", "1. e4 c5 2. Nf3 d6 1/2-1/2"],
  ["Ek", "Ekman", "2024.06.01", "5400+30", "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 1/2-1/2"],
  ["Ekman", "?", "2024.06.02", "5400+30", "1. d4 1-0"],
].map(([white, black, date, control, moves]) =>
  `[Site "lichess.org"]\n[White "${white}"]\n[Black "${black}"]\n[Date "${date}"]\n` +
  `[TimeControl "${control}"]\n[Result "${moves.split(" ").at(-1)}"]\n\n${moves}\n\n`
).join("");

async function scratch(games = GAMES) {
  const folder = workspace();
  // A copy, because the real environment is shared with the tests that run beside these.
  process.env = { ...process.env, TABIYA_HOME: folder.path("home") };
  if (games) {
    using database = await GameDatabase.open();
    await database.import(games);
    await addAccount({ site: "lichess", name: "anna" });
  }
  return folder;
}

async function exploring(moves, settings = { explorerSource: "database" }) {
  const window = await Window.open(
    await openStudy({ game: Game.start().graft(moves.match(/\w+/g) ?? []) }),
    {
      settings,
      open: (destination) => openStudy(destination),
    },
  );
  await window.settle();
  return window;
}

async function doing(window, ...keys) {
  for (const some of keys) {
    await window.press(some);
    await window.settle();
  }
}

/** The rows of the open menu. */
const listed = ({ rows }) =>
  rows.flatMap((row) => /│ [▸ ] (\S.*?) *│/.exec(row)?.[1].replace(/ +/g, " ") ?? []);

Deno.test("a row lists its games, and one opens at the position over unsaved work", async () => {
  using _folder = await scratch();
  const window = await exploring("e4 e5 Nf3 Nc6 Bc4");
  await doing(window, "Bc5\r");
  assert.match(window.text, /unsaved[^]*My database ─+ 3 games/);
  await doing(window, ctrl("d"));
  assert.deepEqual(listed(window), ["Any move 3 games", "4. O-O 1 game", "4. c3 1 game"]);
  await doing(window, "\r");
  assert.deepEqual(listed(window), [
    "1. anna – Berg, O. 2026.03.01 0-1",
    "2. anna – Berg, Ola 2025.01.05 1-0",
    "3. Ek – Ekman 2024.06.01 ½-½",
  ]);
  await doing(window, "italian classical");
  assert.equal(listed(window).length, 1);
  await doing(window, `${ctrl("u")}berg`, "\r");
  assert.match(window.rows[0], /anna – Berg, O\.$/);
  assert.match(window.panel, /1\. Nf3 Nc6/);
  assert.match(window.highlighted, /Bc5$/);
  await doing(window, escape);
  assert.equal(listed(window).length, 2);
  await doing(window, `${down}\r`);
  assert.match(window.rows[0], /anna – Berg, Ola$/);
  await doing(window, escape, escape);
  assert.match(window.text, /unsaved[^]*3\.\.\. Bc5/);
  await doing(window, ctrl("d"), "o-o\r");
  assert.deepEqual(listed(window), ["1. anna – Berg, Ola 2025.01.05 1-0"]);
});

Deno.test("a click on a count lists the games, and one on the move plays it", async () => {
  using _folder = await scratch();
  const window = await exploring("e4", { explorerSource: "database", explorerPlayer: "mine" });
  const { row } = window.find(" c5 ");
  const column = window.find("Games").column + 4;
  await doing(window, `\x1b[<0;${column + 1};${row + 1}M`);
  assert.match(window.text, /1 game with 1\.\.\. c5/);
  await window.click("1. Berg, Ola");
  await window.settle();
  assert.deepEqual(window.opened.map(({ game, orientation }) => [game.ply, orientation]), [
    [1, "black"],
  ]);
  assert.match(window.text, /h {4}g {4}f/);
  await doing(window, escape, escape);
  await window.click(" c5 ");
  assert.match(window.text, /1\. e4 c5/);
});

Deno.test("a player is picked from a list, and means just that name", async () => {
  using _folder = await scratch();
  const window = await exploring("", {});
  await doing(window, ":one player\r");
  assert.deepEqual(listed(window), [
    "Me (lichess:anna) 3 games",
    "anna 3 games",
    "Berg, Ola 2 games",
    "Ekman 2 games",
    "Berg, O. 1 game",
    "Ek 1 game",
  ]);
  await doing(window, "ek");
  assert.deepEqual(listed(window), ["Ek 1 game", "Ekman 2 games", 'Every name that fits "ek"']);
  await doing(window, escape, ":one player\r", "ola berg\r", "\r");
  assert.match(window.text, /Berg, Ola ─+ 2 games/);
  await doing(window, ":one player\r", `ola berg${down}\r`, "\r");
  assert.match(window.text, /ola berg ─+ 3 games/);
});

Deno.test("the games are narrowed by colour, speed and period, which is remembered", async () => {
  using _folder = await scratch();
  const window = await exploring("");
  await doing(window, ":by speed\r", "rapid and\r");
  assert.match(window.panel, /3 games ─ rapid and slower/);
  await doing(window, ":by colour\r", "\r", "white\r");
  assert.match(window.panel, /Me as White ─+ 1 game ─ rapid and slower .* Nf3 1 0% 0% 100%/);
  await doing(window, ":by speed\r", "any\r", ":by colour\r", "either\r", ":by period\r", "30\r");
  assert.match(window.panel, /Me ─+ 2 games ─ since 2026-02-08/);
  await doing(window, ":by period\r", "dates\r", `${ctrl("u")}soon\r`);
  assert.match(window.text, /"soon" is not a date/);
  await doing(window, ":by period\r", "dates\r", "\r", "2025\r");
  assert.match(window.text, /2025 is before 2026-02-08/);
  await doing(window, ":by period\r", "dates\r", `${ctrl("u")}2025\r`, "2026-02\r");
  const next = await exploring("", window.settings);
  assert.match(next.panel, /Me ─+ 2 games ─ 2025 to 2026-02/);
  await doing(next, "h4\r");
  assert.match(next.panel, /nothing here ─ 2025 to 2026-02/);
  await doing(next, ctrl("d"));
  assert.match(next.text, /None of these games reached/);
  await doing(next, KEY.home, ":explore my database\r");
  assert.match(next.panel, /My database ─+ 5 games ─ Move/);
});

Deno.test("a source without games says why it lists none", async () => {
  using folder = await scratch("");
  const window = await exploring("e4", {});
  await doing(window, ctrl("d"));
  assert.match(window.text, /only counts, and hold no games/);
  await doing(window, ":by speed\r");
  assert.match(window.text, /Only games can be narrowed/);
  await doing(window, ":one player\r");
  assert.match(window.text, /imported no games yet/);
  await doing(window, ":polyglot\r", `${folder.path("a.bin")}\r`, ctrl("d"));
  assert.match(window.text, /A book holds moves/);
});

Deno.test("club players' games give way to estimates, and can become what opponents play", async () => {
  using _folder = await scratch();
  const window = await exploring("e4");
  await doing(window, ":club\r", "1450\r");
  assert.match(window.panel, /Club 1400-1599 ─+ [\d,]+ games .* e5 4,501/);
  await doing(window, "h5\r", "Ke2\r");
  assert.match(window.panel, /Club 1400-1599 ─+ estimate ─ Move Share \S+ ~\d+%/);
  await doing(window, ":let opponents\r");
  assert.equal(window.settings.book, "club:1450");
  await doing(window, KEY.home, ":my opponents\r");
  assert.match(window.panel, /My opponents ─+ 1 game /);
});
