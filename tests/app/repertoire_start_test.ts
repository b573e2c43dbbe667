import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import process from "node:process";
import { PGN as STARTER } from "../../data/starters/white.ts";
import { resolveInputs } from "../../lib/app/inputs.ts";
import { addLine, addRepertoire } from "../../lib/app/repertoires/edit.ts";
import { initEmpty, initFromGames, initFromStarter } from "../../lib/app/repertoires/init.ts";
import { printRepertoires } from "../../lib/app/repertoires/print.ts";
import { loadRepertoires } from "../../lib/app/repertoires/resolve.ts";
import { ignoreFault } from "../../lib/core/fault.ts";
import { PolyglotBook } from "../../lib/openings/mod.ts";
import { checkRepertoire } from "../../lib/repertoire/mod.ts";
import { workspace } from "../commands/run.ts";
import { after, sans } from "../repertoire/support.ts";

const game = (white, black, moves) => `[White "${white}"]\n[Black "${black}"]\n\n${moves} *\n\n`;
const GAMES = game("anna", "ben", "1. e4 { [%clk 0:03:00] } c5 2. Nf3! (2. c3) d6") +
  game("anna", "cy", "1. e4 { [%eval 0.2] } e6 2. d4") + game("di", "anna", "1. d4 f5");
const STRAY = `${STARTER}\n[Event "Stray"]\n\n1. d4 d5 2. c4 *\n`;

/** The scratch folder is the data folder too. */
function home(files = {}) {
  const space = workspace(files);
  // A copy, because the real environment is shared with the tests that run beside these.
  const earlier = process.env;
  process.env = { ...earlier, TABIYA_HOME: space.path("") };
  return {
    path: space.path,
    read: (name) => Deno.readTextFileSync(space.path(name)),
    job: (name, more) => (
      { color: "white", output: { path: space.path(name) }, onFault: assert.fail, ...more }
    ),
    [Symbol.dispose]() {
      process.env = earlier;
      space[Symbol.dispose]();
    },
  };
}

async function listFirstMoves(name = undefined) {
  const [{ repertoire }] = await loadRepertoires(name, {}, assert.fail);
  return sans(repertoire.roots[0].moves);
}

Deno.test("games give the moves of whoever is in most of them, and no notes", async () => {
  using at = home({ "games.pgn": GAMES });
  const inputs = resolveInputs([at.path("games.pgn")]);
  const made = await initFromGames(inputs, at.job("white.pgn", { remember: true }));
  assert.deepEqual([made.player, made.games, made.moves, made.entry.name], ["anna", 2, 3, "white"]);
  assert.deepEqual(made.chapters.toSorted(), ["French Defense", "Sicilian Defense"]);
  assert.deepEqual(at.read("white.pgn").match(/^1\..*/gm).sort(), [
    "1. e4 c5 2. Nf3 *",
    "1. e4 e6 2. d4 *",
  ]);
  await initFromGames(inputs, at.job("ben.pgn", { player: "Ben", color: "black" }));
  assert.match(at.read("ben.pgn"), /Orientation "black"[^]*1\. e4 c5 2\. Nf3 d6 \*/);
  await assert.rejects(
    initFromGames(inputs, at.job("no.pgn", { player: "ben" })),
    /no move as White/,
  );
});

Deno.test("neither the games nor a repertoire is replaced, unless that is forced", async () => {
  using at = home({ "games.pgn": GAMES, "kept.txt": "1. a3 *" });
  const inputs = resolveInputs([at.path("games.pgn")]);
  await assert.rejects(initFromGames(inputs, at.job("games.pgn")), /is an input/);
  await assert.rejects(initEmpty(at.job("kept.txt", { remember: true })), /exists already/);
  await addRepertoire(at.path("kept.txt"), { color: "white" }, assert.fail);
  await assert.rejects(initFromGames(inputs, at.job("kept.txt")), /your repertoire "kept"/);
  await assert.rejects(printRepertoires([], at.job("kept.txt")), /is an input/);
  assert.deepEqual([at.read("games.pgn"), at.read("kept.txt")], [GAMES, "1. a3 *"]);
  await initFromStarter(at.job("", { output: { path: at.path("kept.txt"), force: true } }));
  assert.match(at.read("kept.txt"), /Aims at f7/);
});

Deno.test("games that are in no file are not remembered as one", async () => {
  using _ = home();
  for (const name of ["mine", "sample:opera"]) {
    await assert.rejects(addRepertoire(name, { color: "white" }, assert.fail), /save this first/);
  }
});

Deno.test("an empty repertoire is no fault, and counts once it has a line", async () => {
  using at = home();
  await initEmpty(at.job("new.pgn", { remember: true }));
  await addRepertoire(at.path("new.pgn"), {}, assert.fail);
  assert.deepEqual(await loadRepertoires(undefined, {}, assert.fail), []);
  await addLine(at.path("new.pgn"), "white", after("c4"));
  assert.deepEqual(await listFirstMoves(), ["c4"]);
});

Deno.test("a stray line is told of, left out without touching the file, and put back", async () => {
  using at = home({ "w.pgn": STRAY });
  const add = (options) => addRepertoire(at.path("w.pgn"), options, ignoreFault);
  const { strays } = await add({});
  assert.deepEqual(strays.map(({ line, size, main }) => [line, size, main.move]), [[
    "1. d4",
    2,
    "1. e4",
  ]]);
  await add({ leaveOut: ["1. d4"] });
  const again = await add({ name: "open" });
  assert.deepEqual([again.strays, await Array.fromAsync(checkRepertoire(again.repertoire))], [
    [],
    [],
  ]);
  assert.deepEqual([await listFirstMoves(), await listFirstMoves("open")], [["e4"], ["e4"]]);
  assert.equal(at.read("w.pgn"), STRAY);

  await assert.rejects(add({ leaveOut: ["1. e4"] }), /no other move there/);
  await assert.rejects(add({ leaveOut: ["1. e4 e5"] }), /does not end in one of the file's moves/);
  await assert.rejects(add({ putBack: ["1. c4"] }), /is not left out/);
  await add({ putBack: ["1. d4"] });
  assert.deepEqual(await listFirstMoves(), ["e4", "d4"]);
  await add({ leaveOut: ["1. d4"] });
  await addLine(at.path("w.pgn"), "white", after("d4 Nf6 c4"));
  assert.deepEqual(await listFirstMoves(), ["e4", "d4"]);
});

Deno.test("a move order, a late choice or a choice of equals is not stray", async () => {
  const others = "1. Nf3 Nc6 2. e4 e5 3. Bc4 *\n\n1. e4 e6 2. d3 *\n";
  using at = home({ "w.pgn": `${STARTER}\n${others}`, "two.pgn": "1. e4 (1. d4) e5 2. Nf3 *" });
  for (const name of [at.path("w.pgn"), at.path("two.pgn"), "starter:white"]) {
    assert.deepEqual((await addRepertoire(name, { color: "white" }, ignoreFault)).strays, []);
  }
});

Deno.test("the remembered repertoires are printed together, and a book by its openings", async () => {
  const book = new PolyglotBook().set(after("e4").position, "c5", 1);
  using at = home({ "b.bin": Buffer.concat([...book.bytes()]) });
  await initFromStarter(at.job("white.pgn", { remember: true }));
  await addRepertoire("starter:black", {}, assert.fail);
  await printRepertoires([], at.job("all.html", { color: undefined }));
  assert.match(at.read("all.html"), /for White[^]*The Italian Game[^]*for Black/);
  await printRepertoires([at.path("b.bin")], at.job("book.html", { color: "black" }));
  assert.match(at.read("book.html"), /<h2>.*Sicilian Defense/);
});

Deno.test("the commands start a repertoire, warn of a stray line, and print", () => {
  using space = workspace({ "games.pgn": GAMES, "w.pgn": STRAY });
  const init = space.tabiya("repertoire init games.pgn --color black -o b.pgn --add");
  assert.match(init.stdout, /1 chapter with 1 move for Black, from 1 game of anna\.\nRemembered/);
  assert.match(space.tabiya("repertoire print").stdout, /Dutch Defense/);
  assert.match(
    space.tabiya("repertoire add w.pgn").stderr,
    /1\. d4 has only .* --leave-out "1\. d4"/,
  );
  assert.match(
    space.tabiya("repertoire add w.pgn --leave-out d4").stderr,
    /from 1\. d4 on, as you/,
  );
  const check = (given) => space.tabiya(`repertoire check ${given} --no-engine`);
  for (const given of ["w", "w.pgn", "w.pgn --color white"]) {
    assert.match(check(given).stderr, /from 1\. d4 on, as you/, given);
  }
  Deno.writeTextFileSync(space.path("home/repertoires.sqlite"), "damaged");
  assert.match(check("w").stderr, /repertoires\.sqlite/);
  assert.match(check("w.pgn --color white").stdout, /moves for White/);
});
