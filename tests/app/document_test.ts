import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { addGame, PgnFile } from "../../lib/app/document.ts";
import { readEditable } from "../../lib/pgn/edit/editable.ts";
import { makePgn, parsePgn } from "../../mod.ts";
import { workspace } from "../commands/run.ts";

const CASES = fileURLToPath(new URL("../fixtures/pgn-cases/", import.meta.url));
const [ONE, TWO, THREE] = ["1. e4 e5 *", "1.d4   d5 1-0", "1. c4 *"]
  .map((moves, index) => `[Event "${index + 1}"]\n\n${moves}\n\n`);

function scratch(content?: string | Uint8Array, name = "games.pgn") {
  const folder = Deno.makeTempDirSync();
  const path = `${folder}/${name}`;
  if (content !== undefined) writeFileSync(path, content);
  const text = (encoding: BufferEncoding = "utf8") => readFileSync(path, encoding);
  return { folder, path, text, [Symbol.dispose]: () => rmSync(folder, { recursive: true }) };
}

async function opened(path: string): Promise<PgnFile> {
  const file = PgnFile.open(path);
  await file.contents.readUpTo(Infinity);
  return file;
}

/** The game with one more comment at its end. */
function remarked({ contents }: PgnFile, index: number, remark = "Noted.") {
  const { game } = readEditable(contents.records[index]);
  return {
    index,
    game: game.withNotes({ comments: [...(game.node ?? game.root).comments, remark] }),
  };
}

Deno.test("a save replaces one game, and leaves what is around it to the byte", async () => {
  const above =
    '\ufeffMy games\r\n{ of 2024 }\r\n\r\n[Event "Bad"]\r\n1. e5?? what *\r\n\r\n; next\r\n';
  const below = ' signed: me\r\n\r\n%escaped\r\n[Event "Last"]\r\n1.c4   *';
  using at = scratch(`${above}[Event "Mine"]\r\n1.d4 d5 1-0${below}`);
  const file = await opened(at.path);
  const edit = remarked(file, 1);
  await file.save([edit]);
  assert.equal(at.text(), above + makePgn(edit.game).trimEnd().replaceAll("\n", "\r\n") + below);
});

Deno.test("in every odd file, each game can be edited and the others read as before", async () => {
  for (const name of readdirSync(CASES).filter((name) => name.endsWith(".pgn"))) {
    const original = await opened(CASES + name);
    const texts = ({ contents }: PgnFile) =>
      contents.records.map((record) => makePgn(readEditable(record).game));
    for (const record of original.contents.records) {
      using at = scratch();
      const edit = remarked(original, record.index, "Très bien");
      const added = { game: parsePgn("1. a3 *") };
      if (readEditable(record).isLocked) {
        await assert.rejects(
          original.save([edit], { path: at.path }),
          /cannot be read or replaced/,
        );
        continue;
      }
      await original.save([added, edit], { path: at.path });
      const expected = [
        ...texts(original).with(record.index, makePgn(edit.game)),
        makePgn(added.game),
      ];
      assert.deepEqual(texts(await opened(at.path)), expected, name);
    }
  }
});

Deno.test("a game is written in the encoding of its file, as far as that goes", async () => {
  for (const encoding of ["latin1", "utf16le"] as const) {
    const first = `${encoding === "latin1" ? "" : "\ufeff"}[White "Réti"]\n\n1. Nf3 *\n\n`;
    using at = scratch(Buffer.from(first + TWO, encoding));
    const file = await opened(at.path);
    const edit = remarked(file, 1, "Grünfeld?");
    await file.save([edit]);
    assert.equal(at.text(encoding), first + makePgn(edit.game));
  }
  using at = scratch(Buffer.from('[White "Réti"]\n\n1. Nf3 *\n', "latin1"));
  const file = await opened(at.path);
  await file.save([remarked(file, 0, "Хорошо")]);
  assert.match(at.text(), /Réti[^]*Хорошо/);
});

Deno.test("what could not be read of a game is saved as a comment", async () => {
  using at = scratch('[Event "?"]\r\n\r\n1. e4 (1. d5 c5) e5\r\n2. Ke3 {Bold.} Nf6\r\n3. d4 *\r\n');
  const file = await opened(at.path);
  await file.save([remarked(file, 0)]);
  const [record] = (await opened(at.path)).contents.records;
  assert.equal(record.check().error, undefined);
  assert.match(at.text().replace(/\s+/g, " "), /d5 c5.*Ke3 Bold\. Nf6 3\. d4.*Noted/);
});

Deno.test("a change made meanwhile is noticed, and can be merged or overwritten", async () => {
  using at = scratch(ONE + TWO);
  const file = await opened(at.path);
  const edits = [remarked(file, 1), { game: parsePgn("1. a3 *") }];
  const written = edits.map(({ game }) => makePgn(game));

  writeFileSync(at.path, THREE + ONE + TWO);
  assert.deepEqual(await file.save(edits), { kind: "changed", canMerge: true });
  assert.equal(at.text(), THREE + ONE + TWO);
  const merged = await file.save(edits, { resolution: "merge" });
  assert.equal(at.text(), THREE + ONE + written.join(""));
  assert(merged.kind === "saved");
  assert.deepEqual([merged.indexOf(0), merged.indexOf(1), merged.firstAdded], [1, 2, 3]);
  assert.equal((await merged.file.save([])).kind, "saved");

  writeFileSync(at.path, ONE + TWO.replace("d5", "d6"));
  assert.deepEqual(await file.save(edits, { resolution: "merge" }), {
    kind: "changed",
    canMerge: false,
  });
  await file.save(edits, { resolution: "overwrite" });
  assert.equal(at.text(), ONE + written.join(""));
});

Deno.test("a compressed file is only saved under a new name, and a damaged one not at all", async () => {
  using at = scratch(gzipSync(ONE + TWO));
  const file = await opened(at.path);
  const edit = remarked(file, 0);
  await assert.rejects(file.save([edit]), /only a plain PGN file/);
  await assert.rejects(addGame(at.path, edit.game), /only a plain PGN file/);
  await file.save([edit], { path: `${at.path}.gz` });
  assert.equal(String(gunzipSync(readFileSync(`${at.path}.gz`))), makePgn(edit.game) + TWO);

  writeFileSync(at.path, gzipSync(ONE + TWO).subarray(0, -4));
  await assert.rejects(
    (await opened(at.path)).save([], { path: `${at.path}.2` }),
    /nothing was saved/,
  );
});

Deno.test("games are appended to a new file, an empty one, or one with no last line break", async () => {
  const game = parsePgn("1. a3 *");
  for (const [before, gap] of [[undefined, ""], ["", ""], ["1. e4", "\n\n"], [ONE, ""]]) {
    using at = scratch(before);
    await addGame(at.path, game);
    assert.equal(at.text(), (before ?? "") + gap + makePgn(game));
    assert.deepEqual(readdirSync(at.folder), ["games.pgn"]);
  }
});

Deno.test("a game takes the place of its earlier self, unless that has been changed", async () => {
  const [early, late] = ["1. a3 *", "1. a3 a6 *"].map((pgn) => parsePgn(pgn));
  using at = scratch((ONE + makePgn(early) + TWO).replaceAll("\n", "\r\n"));
  await addGame(at.path, late, early);
  assert.equal(at.text(), (ONE + makePgn(late) + TWO).replaceAll("\n", "\r\n"));
  await addGame(at.path, late, early);
  assert.equal((await opened(at.path)).contents.records.length, 4);
});

Deno.test("a game is removed with its blank line, in any encoding, and no other byte", async () => {
  const games = [ONE, '[Event "Réti"]\r\n[Variant "Atomic"]\r\n1.e5?\r\n\r\n', THREE];
  for (const [encoding, mark] of [["latin1", ""], ["utf8", "\ufeff"], ["utf16le", "\ufeff"]]) {
    for (const index of [0, 1, 2]) {
      const bytesOf = (games) => Buffer.from(`${mark}% Mine\n${games.join("")}`, encoding);
      using at = scratch(bytesOf(games));
      const { indexOf } = await (await opened(at.path)).remove(index);
      assert.deepEqual(readFileSync(at.path), bytesOf(games.toSpliced(index, 1)));
      assert.deepEqual([0, 1, 2].map(indexOf), [0, 1].toSpliced(index, 0, undefined));
    }
  }
});

Deno.test("a removal keeps changes made meanwhile, and is refused if it would cost another game", async () => {
  using at = scratch(ONE + TWO);
  const file = await opened(at.path);
  writeFileSync(at.path, THREE + ONE + TWO.replace("d5", "d6"));
  await assert.rejects(file.remove(1), /this game has changed/);
  await file.remove(0);
  assert.equal(at.text(), THREE + TWO.replace("d5", "d6"));

  const unbounded = `[Event "Open"]\n\n1. e4\n${ONE}e5 *\n`;
  writeFileSync(at.path, unbounded);
  await assert.rejects((await opened(at.path)).remove(1), /would run together/);
  assert.equal(at.text(), unbounded);
});

Deno.test("a screen's save refuses an extension that promises another format", async () => {
  using folder = workspace({ "a.pgn": "1. e4 *" });
  const [file, game] = [PgnFile.open(folder.path("a.pgn")), parsePgn("1. d4 *")];
  const path = folder.path("b.pdf");
  await assert.rejects(file.save([], { path }), /writes PGN, not \.pdf/);
  await assert.rejects(PgnFile.open(path).save([{ game }]), /writes PGN, not \.pdf/);
  await assert.rejects(addGame(path, game), /writes PGN, not \.pdf/);
  assert.deepEqual(folder.list(), ["a.pgn"]);
});
