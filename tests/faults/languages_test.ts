// A language and the glyphs' signs, in commands and on screens. The reader is in notation_test.ts.

import assert from "node:assert/strict";
import { translateLine } from "../../tui/terminal/language.ts";
import { studyScreenFixture } from "../tui/study_fixture.ts";
import { KEY, Window } from "../tui/window.ts";
import { caseWorkspace, readCase } from "./cases.ts";

const DUTCH = "dutch-knight-read-as-pawn.pgn";

async function openStudy(pgn, options = {}) {
  const window = await Window.open(await studyScreenFixture(pgn), { columns: 120, ...options });
  await window.settle();
  return window;
}

async function copyMovetext(window) {
  await window.act("copy pgn");
  return window.clipboard.split("\n\n")[1].replaceAll("\n", " ");
}

Deno.test("--language settles a game for every thread, and for the database", () => {
  const many = new TextDecoder().decode(readCase(DUTCH)).repeat(40_000);
  using folder = caseWorkspace(DUTCH, { "many.pgn": many });
  const refused = folder.tabiya(`pgn convert ${DUTCH}`);
  assert.deepEqual([refused.status, refused.stdout], [1, ""]);
  assert.match(refused.stderr, /--language/);
  assert.match(folder.tabiya("pgn check many.pgn --language nl --threads 2").stdout, / 0 rejected/);
  folder.tabiya(`db import ${DUTCH} --language nl`);
  assert.match(folder.tabiya("db list -o -").stdout, /2\. Nf3 Nc6/);
});

Deno.test("a repertoire's language is remembered, also through a new name", () => {
  using folder = caseWorkspace(DUTCH);
  folder.tabiya(`repertoire add ${DUTCH} --color white --language nl`);
  assert.equal(folder.tabiya(`repertoire add ${DUTCH} --color white --name open`).stderr, "");
  for (const command of ["drill --plain", "drill open --plain"]) {
    assert.match(folder.tabiya(command, "e4\n").stdout, /New move: Nf3/, command);
  }
});

Deno.test("a match's piped openings are read in the language that is named", () => {
  using folder = caseWorkspace([]);
  const match = "match random random --games 1 --book - --language nl -o -";
  assert.match(folder.tabiya(match, readCase(DUTCH)).stdout, /2\. Nf3/);
});

Deno.test("the setting is for typed and printed moves, and not for files or JSON", () => {
  using folder = caseWorkspace([], { "rook.pgn": '[FEN "4k3/8/8/8/8/8/8/R3K3 w"]\n\n1. Rd1 *' });
  Deno.mkdirSync(folder.path("home"));
  Deno.writeTextFileSync(folder.path("home/settings.json"), '{ "language": "fr" }');
  assert.match(folder.tabiya("show rook.pgn --tree").stdout, /1\. Td1/);
  assert.equal(JSON.parse(folder.tabiya("show e4 e5 Re2 --json").stdout).lastMove, "Ke2");
  const drilled = folder.tabiya("drill rook.pgn --color white --plain", "td1\n").stdout;
  assert.match(drilled, /New move: Td1\n[^]*Right: 1\. Td1/);
});

Deno.test("a study types and shows the chosen language, and leaves comments and PGN alone", async () => {
  const window = await openStudy("1. Nf3 {Puis Rd7.} d5 *");
  await window.act("language");
  await window.press("French\r");
  await window.press(`${KEY.end}Rd1`);
  assert.match(window.text, /> Rd1/);
  await window.press(`${KEY.ctrl("u")}tg1 Rd7\r`);
  assert.match(window.text, /1\. Cf3 +\{Puis Rd7\.\} +1\.\.\. d5 +2\. Tg1 +Rd7/);
  assert.equal(await copyMovetext(window), "1. Nf3 { Puis Rd7. } 1... d5 2. Rg1 Kd7 *");
  await window.press(KEY.paste("6k1/8/8/8/8/8/5PPP/R5K1 w KQkq"));
  await window.until(/ignored in the FEN/);
});

Deno.test("a king with two letters keeps the columns after it in place", () => {
  const line = translateLine([{ text: "Kf1" }, { text: "    Nf6" }], "ru");
  assert.equal(line.map(({ text }) => text).join(""), "Крf1   Кf6");
});

Deno.test("glyphs are signs in a tree, a report and the page, and numbers in a file", async () => {
  const pgn = "1. e4 $8 e5 $11 2. Nf3 $142 $16 *";
  assert.match((await openStudy(pgn)).text, /e4 □ +e5 = +2\. ⌓ Nf3 ±/);
  const plain = await openStudy(pgn, { settings: { pieces: "letters" } });
  assert.match(plain.text, /e4 \[\] +e5 = +2\. >= Nf3 \+\/-/);
  using folder = caseWorkspace([], { "game.pgn": pgn });
  const { stdout } = folder.tabiya("annotate game.pgn --html page.html -o out.pgn");
  for (const text of [stdout, folder.read("page.html")]) assert.match(text, /⌓ Nf3 ±/);
  assert.match(folder.read("out.pgn"), /Nf3 \$142 \$16/);
});
