// The study screen on real files.

import assert from "node:assert/strict";
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import process from "node:process";
import { gzipSync } from "node:zlib";
import { PGN as STARTER } from "../../data/starters/white.ts";
import { bookToExplorer } from "../../lib/app/explorer.ts";
import { listPendingDrafts } from "../../lib/app/recovery/drafts.ts";
import { resolveTypedPath } from "../../lib/host/fs/user_paths.ts";
import { listRepertoires } from "../../lib/host/sqlite/registry.ts";
import { openStudy } from "../../tui/launch/study.ts";
import { KEY, Window } from "./window.ts";

const { ctrl, escape, end, home } = KEY;
const [ONE, TWO] = ['[Event "One"]\n1.e4  e5 *\n\n', '[Event "Two"]\n1.d4  d5 *\n\n'];

function scratch(content?: string | Uint8Array, name = "games.pgn") {
  const folder = Deno.makeTempDirSync();
  const path = `${folder}/${name}`;
  // A copy, because the real environment is shared with the tests that run beside these.
  process.env = { ...process.env, TABIYA_HOME: `${folder}/home` };
  if (content !== undefined) writeFileSync(path, content);
  const text = (file = name) => readFileSync(`${folder}/${file}`, "utf8");
  return { folder, path, text, [Symbol.dispose]: () => rmSync(folder, { recursive: true }) };
}

async function studying(file?: string, ...keys: string[]): Promise<Window> {
  const window = await Window.open(await openStudy({ file }), {
    columns: 120,
    settings: { explorer: false },
  });
  await doing(window, "", ...keys);
  return window;
}

async function doing(window: Window, ...keys: string[]): Promise<void> {
  for (const some of keys) {
    await window.press(some);
    await window.settle();
  }
}

const typing = (text: string): string => `${ctrl("u")}${text}\r`;

Deno.test("a file that is not there is started, saved twice, and remembered as recent", async () => {
  using at = scratch();
  const window = await studying(at.path, "e4\r");
  assert(!existsSync(at.path));
  assert.match(window.rows[0], /games\.pgn +\(new file\)$/);
  await doing(window, ctrl("s"));
  assert.match(window.rows[0], /games\.pgn$/);
  await doing(window, "c5\r", ctrl("s"), escape);
  assert.deepEqual(at.text().match(/1\. .*/g), ["1. e4 c5 *"]);
  assert.deepEqual([window.hasQuit, window.settings.recent], [true, [at.path]]);
  assert.deepEqual(await listPendingDrafts(), []);
  await assert.rejects(openStudy({ file: `${at.folder}/sicilian` }), /no such file/);
  await assert.rejects(openStudy({ file: at.path }, { number: 2 }), /no game 2/);
});

Deno.test("a change made meanwhile is merged, and the chapters follow their games", async () => {
  using at = scratch(ONE);
  const window = await studying(at.path, `${end}Nf3\r`);
  writeFileSync(at.path, TWO + ONE);
  await doing(window, ctrl("s"));
  assert.match(window.text, /The file has changed[^]*Merge/);
  await doing(window, "\r", "Nc6\r", ctrl("s"));
  assert.match(window.rows[0], /One.*2 of 2/);
  assert(at.text().startsWith(TWO) && at.text().endsWith("1. e4 e5 2. Nf3 Nc6 *\n\n"));
});

Deno.test("a compressed file is saved under a new name, never over another unasked", async () => {
  using at = scratch(gzipSync(ONE + TWO), "games.pgn.gz");
  writeFileSync(`${at.folder}/games.pgn`, "precious");
  const window = await studying(at.path, "c4\r", ctrl("s"), "\r");
  assert.match(window.text, /That file exists/);
  await doing(window, "\r", typing(`${at.folder}/mine.pgn`));
  assert.equal(at.text("games.pgn"), "precious");
  assert(at.text("mine.pgn").endsWith(`1. e4 (1. c4) 1... e5 *\n\n${TWO}`));
});

Deno.test("each edit is on the disk at once, and hidden from others while its window lives", async () => {
  using at = scratch(ONE);
  const window = await studying(at.path, "c4\r");
  const [name] = Deno.readDirSync(`${at.folder}/home/drafts`).map(({ name }) => name).filter((
    name,
  ) => name.endsWith(".json"));
  assert.match(at.text(`home/drafts/${name}`), /1\. c4/);
  assert.deepEqual(await listPendingDrafts(), []);
  if (Deno.build.os !== "windows") {
    assert.equal(Deno.statSync(`${at.folder}/home/drafts/${name}`).mode & 0o777, 0o600);
  }
  await doing(window, ctrl("u"));
  assert(!existsSync(`${at.folder}/home/drafts/${name}`));
});

Deno.test("work that was cut off is offered again, wherever its game has moved", async () => {
  using at = scratch(ONE);
  (await studying(at.path, "c4\r")).shell.rescue();
  writeFileSync(at.path, TWO + ONE);
  await studying(at.path, "not now\r", escape);
  const window = await studying(at.path);
  assert.match(window.text, /Work on One was cut off/);
  await doing(window, "\r");
  assert.equal(window.highlighted, "1. c4");
  await doing(window, ctrl("s"), escape);
  assert(at.text().startsWith(TWO) && at.text().endsWith("1. e4 (1. c4) 1... e5 *\n\n"));
  assert.deepEqual(await listPendingDrafts(), []);
});

Deno.test("work with no file, or whose game has changed, comes back as a new chapter", async () => {
  using at = scratch(ONE);
  (await studying(undefined, "g3\r")).shell.rescue();
  (await studying(at.path, "c4\r")).shell.rescue();
  writeFileSync(at.path, TWO);
  for (const { file, source } of await listPendingDrafts()) {
    const window = await studying(file);
    assert.match(window.text, source ? /unsaved.*2 of 2[^]*1\. c4/ : /unsaved[^]*1\. g3/);
    await doing(window, escape, "discard\r");
  }
  assert.deepEqual([await listPendingDrafts(), at.text()], [[], TWO]);
});

Deno.test("a draft of version 1 opens, and a damaged or newer one is left alone", async () => {
  using at = scratch();
  const drafts = `${at.folder}/home/drafts`;
  mkdirSync(drafts, { recursive: true });
  copyFileSync(new URL("../fixtures/draft-1.json", import.meta.url), `${drafts}/old.json`);
  writeFileSync(`${drafts}/cut.json`, '{"version":1,');
  writeFileSync(`${drafts}/new.json`, '{"version":3}');
  assert.deepEqual((await listPendingDrafts()).map(({ file }) => file), ["draft:old"]);
  await assert.rejects(openStudy({ file: "draft:cut" }), /damaged/);
  await assert.rejects(openStudy({ file: "draft:new" }), /newer version/);
  const window = await studying("draft:old");
  assert.match(window.text, /Fool's Mate.*1 of 2[^]*2\. Kf2 \{Ugly, and alive\.\}/);
  await assert.rejects(openStudy({ file: "draft:old" }), /another window/);
  await doing(window, escape, "discard\r");
});

Deno.test("a line goes into a new repertoire, and then into the chapter that it follows", async () => {
  using at = scratch(TWO, "white.pgn");
  const window = await studying(undefined, "e4 e5 Nf3\r", ":repertoire\r", "\r", typing(at.path));
  assert.deepEqual(await listRepertoires(), [{
    name: "white",
    source: at.path,
    color: "white",
  }]);
  await doing(window, `${home}e4 e5 Bc4\r`, `${ctrl("k")}Sharp.\r`, ":repertoire\r", "\r");
  assert.match(window.text, /Added 1 move to white\. It also has 2\. Nf3/);
  await doing(window, ":repertoire\r", "\r");
  assert.match(window.text, /has this line already/);
  assert(at.text().startsWith(TWO));
  assert(at.text().endsWith("1. e4 e5 2. Nf3 (2. Bc4 { Sharp. }) *\n\n"));
  await doing(window, escape, "discard\r");
});

Deno.test("the open file is saved and made a repertoire, and its stray line is left out", async () => {
  using at = scratch(`${STARTER}\n${TWO}`);
  const window = await studying(at.path, "c4\r", ":make this file\r", "\r");
  assert.match(at.text(), /\(1\. c4\)/);
  assert.match(window.text, /stray side line[^]*1\. c4 has only 1 move/);
  await doing(window, "keep\r", "\r");
  assert.match(window.text, /1\. d4 is left out of games/);
  const entry = { name: "games", source: at.path, color: "white", leftOut: ["1. d4"] };
  assert.deepEqual(await listRepertoires(), [entry]);
  await doing(window, escape);
});

Deno.test("a study with no file, or one that is named for its own line, becomes a repertoire", async () => {
  using at = scratch(ONE);
  const other = `${at.folder}/new.pgn`;
  await doing(await studying(undefined, "d4\r", ":make this file\r", "\r", typing(other)), escape);
  await doing(
    await studying(at.path, end, ":repertoire\r", "new black\r", typing(at.path)),
    escape,
  );
  const listed = (await listRepertoires()).map(({ source, color }) => [source, color]);
  assert.deepEqual([listed, at.text()], [[[other, "white"], [at.path, "black"]], ONE]);
});

Deno.test("a game is deleted after asking, and edits to the others stay with their games", async () => {
  using at = scratch(ONE + TWO);
  const window = await studying(at.path, `${KEY.pageDown}c4\r${KEY.pageUp}`, ":delete game\r\r");
  assert.equal(at.text(), ONE + TWO);
  await doing(window, ":delete game\rdelete\r");
  assert.equal(at.text(), TWO);
  assert.match(window.text, /Two.*unsaved[^]*1\. c4/);
  await doing(window, ctrl("s"));
  assert.deepEqual(at.text().match(/^1\..*/gm), ["1. d4 (1. c4) 1... d5 *"]);
  await doing(window, "d5\r", ":delete game\rdelete\r");
  assert.deepEqual([at.text(), await listPendingDrafts()], ["", []]);
  await doing(window, "g3\r", ctrl("s"), escape);
  assert(window.hasQuit && at.text().endsWith("1. g3 *\n\n"));
});

Deno.test("a path is taken as a terminal drops it, and a book is pointed to --book", async () => {
  using at = scratch(new Uint8Array(16), "my book.bin");
  for (const typed of [`'${at.path}'`, at.path.replaceAll(" ", "\\ ")]) {
    assert.equal(resolveTypedPath(typed), at.path);
  }
  await assert.rejects(openStudy({ file: at.path }), /use --book/);
});

Deno.test("a book is known by its bytes under any name, and masters names the statistics", async () => {
  // One entry, whose move is e2e4.
  using at = scratch(new Uint8Array(16).with(8, 0x03).with(9, 0x1c).with(11, 1), "mine.book");
  await assert.rejects(openStudy({ file: at.path }), /use --book/);
  assert.deepEqual(await bookToExplorer(at.path), { kind: "book", name: at.path, isChosen: true });
  assert.deepEqual(await bookToExplorer("masters"), { kind: "masters" });
});

Deno.test("chapters are reordered with their titles and unsaved edits, and no text is lost", async () => {
  const crlf = (text) => text.replaceAll("\n", "\r\n");
  const three = 'The third\n[Event "Three"]\n1.c4 *';
  using files = scratch(crlf(`\ufeff${ONE}${TWO}${three}`));
  const window = await studying(files.path, end, "nf3\r", ":reorder\rthree\r");
  assert.equal(files.text(), crlf(`\ufeff${TWO}${three}\n\n${ONE}`));
  assert.match(window.rows[0], /One .*unsaved.*3 of 3/);
  await doing(window, KEY.pageUp, ":reorder up\r", ctrl("s"));
  assert(files.text().startsWith(crlf(`\ufeff${three}\n\n${TWO}[Event "One"]`)));
  assert.match(files.text(), /1\. e4 e5 2\. Nf3 \*/);
  await doing(window, escape);
});

Deno.test("a chapter is not moved where it would run into another", async () => {
  const text = `1. c4 c5 *\n\n[Event "Open"]\n1. e4\n\n`;
  using files = scratch(text);
  const window = await studying(files.path, ":reorder down\r");
  assert.match(window.text, /nothing was moved/);
  assert.equal(files.text(), text);
  await doing(window, escape);
});

Deno.test("a long game's draft has every edit, through crashes and a change of its file", async () => {
  const long = `[Event "Long"]\n1. e4 ; a remark\ne5 (1... c5 2. Sf3) 2. Sf3 {${
    "word ".repeat(8000)
  }} *\n\n`;
  using at = scratch(long);
  const drafts = `${at.folder}/home/drafts`;
  // A copy of the folder is what a crash would leave.
  async function crash(window) {
    await doing(window, ":copy pgn\r");
    const [name] = readdirSync(drafts).filter((name) => name.endsWith(".json"));
    assert(readFileSync(`${drafts}/${name}`).length < 2000);
    cpSync(drafts, `${drafts}-copy`, { recursive: true });
    await doing(window, escape, "discard\r");
    assert.deepEqual(readdirSync(drafts), []);
    renameSync(`${drafts}-copy`, drafts);
    const again = await studying(`draft:${name.replace(".json", "")}`, ":copy pgn\r");
    assert.equal(again.clipboard, window.clipboard);
    return again;
  }
  const edits = ["e4 c5 c3\r", ":main line\r", `${ctrl("a")}d5\r`, ":rename\r", typing("Short")];
  const first = await crash(await studying(at.path, ...edits));
  assert.match(first.clipboard, /"Short"[^]*a remark[^]*c5 \(1... e5[^]*2. c3\s+{ \[%csl Gd5\] }/);
  assert.doesNotMatch(first.rows[0], /of 2/);
  await doing(first, "d5\r");
  writeFileSync(at.path, ONE);
  const second = await crash(first);
  assert.match(second.rows[0], /Short.*2 of 2/);
  await doing(second, "exd5\r");
  await doing(await crash(second), ctrl("s"), escape);
  assert.match(at.text(), /"One"[^]*"Short"[^]*3\. exd5/);
});

Deno.test("a draft of version 2 opens, with its long game", async () => {
  using at = scratch();
  cpSync(new URL("../fixtures/draft-2", import.meta.url), `${at.folder}/home/drafts`, {
    recursive: true,
  });
  const window = await studying("draft:old");
  assert.match(window.text, /Open games[^]*1\. e4 e5[^]*1\.\.\. c5! \{Sharp\.\}/);
  await doing(window, escape, "discard\r");
});
