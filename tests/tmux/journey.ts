// The real program in a real terminal: deno task test:tmux

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { background, FRENCH, series } from "../insights/support.ts";
import { startSites } from "../sites/stand_in.ts";
import { openPane } from "./pane.ts";

const OTHER = '[Event "Untouched"]\r\n\r\n1.d4   Ke3?? *\r\n';
const FILES = { "mine.pgn": `[Event "Mine"]\n\n1. e4 e5 *\n\n${OTHER}` };

Deno.test("from home through study, an edit and a save, a drill, a game and its review", async () => {
  await using pane = openPane(FILES);
  const { type, press, sees } = pane;
  const goHome = async () => {
    press("Escape");
    await sees(/Study chess in the terminal/);
  };
  type("tabiya\r");
  await sees(/Study chess in the terminal/);

  press("C-o");
  await sees(/mine\.pgn/);
  type("mine\r");
  await sees(/step through it/);
  press("Enter");
  await sees(/1\. e4 e5/);
  press("End");
  type("nf3\r");
  await sees(/2\. Nf3/);
  press("C-s");
  await sees(/Saved/);
  assert.match(pane.folder.read("mine.pgn"), /1\. e4 e5 2\. Nf3/);
  assert(pane.folder.read("mine.pgn").endsWith(OTHER));
  await goHome();

  type(":drill\r");
  const [, move] = await sees(/New move: \S+ ([^.]+)\./);
  type(`${move}\r`);
  await sees(/New move: 2/);
  press("Escape");
  await sees(/1 new move|Study chess/);
  assert.equal(JSON.parse(pane.folder.tabiya("progress --json").stdout).learned, 1);
  if (!pane.tmux("capture-pane", "-p").includes("Study chess")) await goHome();

  press("C-p");
  await sees(/Rated 1500/);
  for (const [number, move] of [[1, "f3"], [2, "Kf2"]]) {
    type(`${move}\r`);
    await sees(new RegExp(`${number}\\. +${move} .*[a-h][1-8]`));
  }
  press("C-g");
  await sees(/Resign/);
  press("Enter");
  await sees(/resign/);
  press("C-r");
  await sees(/Review[^]*\d% accuracy[^]*Kf2/);
});

Deno.test("from an empty folder to an account, its costliest line, a game and its mistake's drill", async () => {
  await using sites = await startSites();
  const games = series("black", `${FRENCH} Bg5 a6 Bxd8`, [0, 0, 24]) +
    background("black", { Date: "2024.04.01" });
  sites.lichess.addGames("Ann", games.replaceAll("[Date ", '[Event "rated"]\n[Date '));
  await using pane = openPane({}, sites.variables);
  const { type, press, sees } = pane;
  type("tabiya\r");
  await sees(/Where do you play/);
  press("C-t", "Enter");
  type("ann\r");
  await sees(/You are lichess:ann/);
  assert.equal(sites.lichess.requests.length, 0);

  press("C-t");
  await sees(/▸ What came of it[^]*20 games/);
  type("\rinsights\r");
  await sees(/French Defense.*, as Black/);
  press("C-o", "Enter");
  await sees(/\d% accuracy/);
  press("C-e");
  await sees(/A mistake to mend/);
  type("Qxg5\r");
  await sees(/Qxg5 is right/);
});

const WAYS_OUT = {
  "Esc": ({ press }) => press("Escape"),
  "Ctrl-C": ({ press }) => press("C-c"),
  "Ctrl-Z": ({ press }) => press("C-z"),
  "SIGTERM": ({ folder }) => Deno.kill(Number(folder.read("pid")), "SIGTERM"),
  "SIGHUP": ({ folder }) => Deno.kill(Number(folder.read("pid")), "SIGHUP"),
};

/** Runs a study of the file until `leave` ends it, and compares the terminal before and after. */
async function assertGivenBack(pane, command, leave) {
  // Bash mends the modes after a signal, so a shell that does not is asked.
  pane.type("exec sh -i\r");
  pane.type(`stty -g > before; ${command}\r`);
  await pane.sees(/1\. e4 e5/);
  leave(pane);
  await pane.sees(/stty -g[^]*\n.*shell> *\n/);
  pane.type("stty -g > after; echo $((6 * 7))\r");
  await pane.sees(/^42$/m);
  assert.equal(pane.folder.read("after"), pane.folder.read("before"));
  const modes = "#{alternate_on} #{mouse_any_flag} #{cursor_flag} #{wrap_flag}";
  assert.equal(pane.tmux("display", "-p", modes).trim(), "0 0 1 1");
}

for (const [name, leave] of Object.entries(WAYS_OUT)) {
  Deno.test(`${name} gives the terminal back`, async () => {
    await using pane = openPane(FILES);
    await assertGivenBack(pane, "tabiya study mine.pgn", leave);
    if (name !== "Ctrl-Z") return;
    pane.type("fg\r");
    await pane.sees(/1\. e4 e5/);
  });
}

const CRASHING = fileURLToPath(new URL("crashing.ts", import.meta.url));

for (const bug of ["update", "view", "task", "callback", "promise"]) {
  Deno.test(`a crash (${bug}) gives the terminal back, says why, and loses no edit`, async () => {
    await using pane = openPane(FILES);
    const command = `"${Deno.execPath()}" run -A "${CRASHING}" mine.pgn ${bug}; echo status $?`;
    await assertGivenBack(pane, command, ({ type }) => type("c4\r "));
    const [, draft] = await pane.sees(/work is kept: tabiya study (\S+)/);
    await pane.sees(new RegExp(`a bug in ${bug}[^]*^status 1$`, "m"));
    pane.type(`tabiya study ${draft}\r`);
    await pane.sees(/unsaved[^]*1\. c4/);
  });
}

Deno.test("an edit that Ctrl-C cut off is offered again", async () => {
  await using pane = openPane(FILES);
  pane.type("tabiya study mine.pgn\r");
  await pane.sees(/1\. e4 e5/);
  pane.type("c4\r");
  await pane.sees(/1\. c4/);
  pane.press("C-c");
  await pane.sees(/shell> *\n/);
  pane.type("tabiya study mine.pgn\r");
  await pane.sees(/unsaved/i);
  pane.press("Enter");
  await pane.sees(/1\. c4/);
  assert.equal(pane.folder.read("mine.pgn"), FILES["mine.pgn"]);
});

Deno.test("a match's live table is redrawn in place", async () => {
  await using pane = openPane();
  pane.type("tabiya match random random --games 1000000 --seed 1 --threads 1\r");
  const [, first] = await pane.sees(/^(\S+) of 1,000,000 games.*\n.*Wins/m);
  const [text] = await pane.sees(
    new RegExp(`[^]*^(?!${first} )\\S+ of 1,000,000 games[^]*`, "m"),
  );
  assert.match(text, /--threads 1\n\S+ of 1,000,000 games(, .* left)?\n/);
  assert.equal(text.match(/ of 1,000,000 games/g).length, 1);
});

for (const players of ["random random", "engine:movetime=200 engine:movetime=201"]) {
  Deno.test(`Ctrl-C ends a match of ${players} on one thread at once`, async () => {
    await using pane = openPane();
    pane.type(`tabiya match ${players} --games 1000000 --threads 1\r`);
    await pane.sees(/ of 1,000,000 games/);
    pane.press("C-c");
    await pane.sees(/Stopped after \S+ games?\.[^]*^shell> *$/m);
  });
}
