import iconv from "iconv-lite";
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { DatabaseSync } from "node:sqlite";
import { addGame, PgnFile } from "../../lib/app/document.ts";
import { readGames } from "../../lib/app/games.ts";
import { resolveInput } from "../../lib/app/inputs.ts";
import { savePlayedGame } from "../../lib/app/played_games.ts";
import { GameDatabase } from "../../lib/host/mod.ts";
import { makePgn, parsePgn, readPgn } from "../../mod.ts";
import { workspace } from "../commands/run.ts";
import { caseWorkspace, readCase } from "./cases.ts";

const game = (white, comment = "Good") =>
  `[Event "?"]\n[White "${white}"]\n\n1. e4 {${comment}} e5 *\n\n`;
const encode = (text, encoding) => iconv.encode(text, encoding);
const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

const TEXTS = {
  "windows-1250": game("Šťovíček, Luděk", "Černý má převahu"),
  "windows-1251": game("Петросян, Тигран", "Белые стоят лучше"),
  "windows-1252": game("Müller, Jörg", "Weiß steht “besser” – größerer Vorteil"),
  "windows-1253": game("Παπαδόπουλος", "Καλή κίνηση"),
  // The second bytes of these comments include those of \ { } and ].
  "gb18030": game("侯逸凡", "白方优势，黑方很难防守。聖聗聕聑"),
  "shift_jis": game("小島慎也", "本日の表では、白が倍のポーンをマークしてゾーンを守る"),
};

async function readText(source, options) {
  const records = await Array.fromAsync(readPgn(source, options));
  return Buffer.concat(records.map((record) => record.bytes())).toString();
}

async function* inChunks(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

async function readFaults(bytes, reading) {
  using folder = workspace({ "a.pgn": bytes });
  const faults = [];
  const input = resolveInput(folder.path("a.pgn"), reading);
  await Array.fromAsync(readGames([input], (fault) => faults.push(fault)));
  return faults;
}

async function saveComment(path, text, { reading, to } = {}) {
  const file = await PgnFile.read(resolveInput(path, reading));
  const edited = file.records[0].read().game.goTo(-1).withNotes({ comments: [text] });
  return file.save([{ game: edited, index: 0 }], { path: to });
}

Deno.test("a central European file is converted in place, and its code page is named once", () => {
  const name = "codepage-central-european.pgn";
  using folder = caseWorkspace(name);
  const { status, stderr } = folder.tabiya(`pgn convert ${name} -o ${name}`);
  assert.equal(status, 0);
  assert.match(stderr, /^warning: .*windows-1250; --encoding names another\n$/);
  assert.match(folder.read(name), /Šťastný, Jiří[^]*Bílý stojí lépe/);
});

Deno.test("a player is found in a Cyrillic file", () => {
  using folder = caseWorkspace("codepage-cyrillic.pgn");
  const { stdout } = folder.tabiya("pgn filter codepage-cyrillic.pgn --player Соколов");
  assert.match(stdout, /Соколов, Илья/);
});

for (const [encoding, text] of Object.entries(TEXTS)) {
  Deno.test(`${encoding} is read in chunks of any size, also between games in UTF-8`, async () => {
    const other = `\ufeff${game("Đurić 丁", "½ ♞")}`;
    const bytes = join(other, encode(text, encoding), other);
    for (const size of [1, 2, 3, 50, 1000]) {
      assert.equal(await readText(inChunks(bytes, size)), other + text + other, `${size}`);
    }
  });
}

Deno.test("a late or single first accent does not settle the code page", async () => {
  const plain = game("Smith").repeat(30_000);
  const text = plain + game("Smith", "и") + plain + TEXTS["windows-1251"];
  assert(await readText(encode(text, "windows-1251")) === text);
});

Deno.test("a Chinese name whose bytes pass for UTF-8 is read with its game", async () => {
  const text = game("小", "白方优势，黑方很难防守");
  assert.equal(await readText(encode(text, "gb18030")), text);
});

Deno.test("a byte order mark or a tag in UTF-8 may stand beside a code page", async () => {
  const [head, tail] = [
    '\ufeff[White "Réti \ufffd"] [Black "',
    'Grünfeld"] 1. e4 {Weiß steht besser} *',
  ];
  assert.equal(await readText(join(head, encode(tail, "windows-1252"))), head + tail);
});

Deno.test("a named encoding is taken for all that is not UTF-8 or UTF-16", async () => {
  const text = TEXTS["windows-1251"];
  for (const bytes of [encode(text, "koi8-r"), join(text), encode(text, "utf-16be")]) {
    assert.equal(await readText(bytes, { encoding: "KOI8-R" }), text);
    assert.deepEqual(await readFaults(bytes, { encoding: "KOI8-R" }), []);
  }
  await assert.rejects(readText(text, { encoding: "klingon" }), { code: "invalid-argument" });
});

Deno.test("UTF-8 draws no note, and does not load the detector", async () => {
  const text = Object.values(TEXTS).join("");
  assert.deepEqual(await readFaults(join(text)), []);
  using folder = workspace({
    "deno.json": JSON.stringify({ imports: { "npm:jschardet@^4.1.0": "./trap.js" } }),
    "trap.js": 'throw new Error("loaded");',
    "script.js": `
      import { readPgn } from "${import.meta.resolve("../../mod.ts")}";
      for (const bytes of [new TextEncoder().encode("1. e4 {é} *"), Uint8Array.of(65, 233)]) {
        console.log(await Array.fromAsync(readPgn(bytes)).then(() => "read", (e) => e.message));
      }`,
  });
  const args = ["run", folder.path("script.js")];
  const { stdout } = new Deno.Command(Deno.execPath(), { args }).outputSync();
  assert.equal(new TextDecoder().decode(stdout), "read\nloaded\n");
});

Deno.test("a close guess, or bytes that are no text, never replace their source", async () => {
  const doubtful = encode(game("Muñoz, José"), "windows-1252");
  const damaged = join(game("Réti"), encode(game("Réti"), "windows-1252"));
  for (const [bytes, reading] of [[doubtful, {}], [damaged, { encoding: "utf-8" }]]) {
    assert.deepEqual((await readFaults(bytes, reading)).map(({ isLossy }) => isLossy), [true]);
    using folder = workspace({ "a.pgn": bytes });
    const path = folder.path("a.pgn");
    await assert.rejects(saveComment(path, "Хорошо", { reading }), /another name/);
    assert.deepEqual(Buffer.from(Deno.readFileSync(path)), bytes);
    await saveComment(path, "Хорошо", { reading, to: folder.path("b.pgn") });
    assert.match(folder.read("b.pgn"), /Хорошо/);
  }
  using folder = workspace({ "a.pgn": doubtful });
  assert.equal(folder.tabiya("pgn convert a.pgn -o a.pgn").status, 1);
  await saveComment(folder.path("a.pgn"), "Plain");
  assert.match(iconv.decode(Deno.readFileSync(folder.path("a.pgn")), "cp1252"), /Muñoz[^]*Plain/);
  assert.equal(folder.tabiya("pgn convert a.pgn -o a.pgn --encoding cp1252").stderr, "");
  assert.match(folder.read("a.pgn"), /Muñoz, José/);
});

Deno.test("a save keeps the file's code page if it can, or else makes all of it UTF-8", async () => {
  const name = "codepage-two-games.pgn";
  const second = iconv.decode(readCase(name), "windows-1251").split(/(?=\[Event)/)[1];
  for (const [comment, encoding] of [["Отлично", "windows-1251"], ["Très 好", "utf-8"]]) {
    using folder = caseWorkspace(name);
    await saveComment(folder.path(name), comment);
    const text = iconv.decode(Deno.readFileSync(folder.path(name)), encoding);
    assert(text.includes("Ботвинник") && text.includes(comment) && text.endsWith(second), text);
  }
});

Deno.test("a file that mixes encodings has one after a game is added", async () => {
  const [first, second] = [TEXTS["windows-1250"], TEXTS["windows-1251"]];
  using folder = workspace({ "a.pgn": join(first, encode(second, "windows-1251")) });
  await addGame(folder.path("a.pgn"), parsePgn("1. d4 *"));
  assert(folder.read("a.pgn").startsWith(first + second));
});

Deno.test("games that 0.1.0 stored in a code page come out as before, until an import mends them", async () => {
  for (const encoding of ["windows-1252", "windows-1251", "windows-1250"]) {
    using folder = workspace();
    const bytes = encode(TEXTS[encoding], encoding);
    const asItWasRead = iconv.decode(bytes, "windows-1252").replaceAll("\x9d", "\ufffd");
    using database = await GameDatabase.open(folder.path("games.sqlite"));
    await database.import(asItWasRead);
    {
      using file = new DatabaseSync(database.path);
      file.prepare("UPDATE texts SET pgn = ?").run(bytes);
    }
    const [stored] = database.select().games();
    assert.equal(stored.tags.White, parsePgn(asItWasRead).tags.White);
    const { added, updated, duplicates } = await database.import(join(bytes, "\n", bytes));
    assert.deepEqual([added, updated, duplicates], [0, 0, 2]);
    const right = parsePgn(TEXTS[encoding]);
    const mended = database.select({ player: right.tags.White }).games();
    assert.deepEqual(Array.from(mended, (game) => makePgn(game)), [makePgn(right)]);
    const otherPlayer = TEXTS[encoding].replace('"]\n\n', ' II"]\n\n');
    assert.equal((await database.import(encode(otherPlayer, encoding))).added, 1);
  }
});

Deno.test("--encoding serves repertoires and opening lists too", () => {
  using folder = workspace({
    "a.pgn": encode("1. e4 {Лучший ход} e5 2. Nf3 *", "koi8-r"),
    "a.tsv": encode("eco\tname\tpgn\nB00\tКоролевская\t1. e4\n", "koi8-r"),
  });
  const drill = folder.tabiya("drill a.pgn --color white --plain --encoding koi8-r", "e4\n");
  assert.match(drill.stdout, /Лучший ход/);
  folder.tabiya("repertoire add a.pgn --color white --encoding koi8-r");
  assert.match(folder.tabiya("drill --plain --mode lines", "e4\n").stdout, /Лучший ход/);
  assert.match(
    folder.tabiya("opening e4 --encoding koi8-r --openings a.tsv").stdout,
    /Королевская/,
  );
});

Deno.test("a few Western accents stay Western, and a close guess spares only its source", () => {
  const western = (name) =>
    Uint8Array.from(`[White "${name}"]\n\n1. e4 *\n`, (c) => c.charCodeAt(0));
  const names = ["Muñoz, José", "Lefèvre, Hélène", "España"];
  using folder = caseWorkspace([], { ...names.map(western), "old.pgn": "earlier" });
  names.forEach((name, file) => {
    assert.equal(folder.tabiya(`pgn convert ${file} -o old.pgn`).status, 0);
    assert(folder.read("old.pgn").includes(name), name);
  });
  assert.match(folder.tabiya("pgn convert 0 -o 0").stderr, /0 is left as it was/);
  assert.deepEqual(Deno.readFileSync(folder.path("0")), western(names[0]));
  assert.equal(folder.tabiya("pgn convert 0 -o 0 --encoding windows-1252").status, 0);
  assert(folder.read("0").includes(names[0]));
});

Deno.test("a guess that a rarer code page outscores never replaces its source", async () => {
  const rare = {
    "koi8-r": TEXTS["windows-1251"],
    "cp866": TEXTS["windows-1251"],
    "cp850": game("Hübner, Jörg", "Weiß steht besser"),
    "cp852": game("Láznička, Viktor", "Bílý stojí lépe, protože černý střelec je špatný"),
    "macintosh": game("Müller, Jürgen", "Ein schöner Zug, der natürlich gewinnt"),
    "maccyrillic": game("Карпов, Анатолий", "Белые стоят лучше"),
    "iso-8859-2": game("Świercz, Dariusz", "Białe mają przewagę"),
    "iso-8859-7": game("Άλκης, Γιώργος", "Καλή κίνηση"),
    "big5": game("陳小明", "白方優勢，黑方很難防守"),
    "euc-kr": game("김인규", "백이 유리하고 흑은 방어하기 어렵다"),
  };
  for (const [texts, isLossy] of [[rare, true], [TEXTS, false]]) {
    for (const [encoding, text] of Object.entries(texts)) {
      const faults = await readFaults(encode(text, encoding));
      assert.equal(faults.some((fault) => fault.isLossy), isLossy, encoding);
    }
  }
});

Deno.test("a lone DOS accent, which Windows reads as a sign inside a word, spares its source", async () => {
  const isLossy = async (name, encoding) =>
    (await readFaults(encode(game(name), encoding))).some((fault) => fault.isLossy);
  for (const name of ["Réti, Richard", "Löwenthal, Johann"]) {
    assert.equal(await isLossy(name, "cp850"), true, name);
  }
  assert.equal(await isLossy("Réti, Richard", "windows-1252"), false);
});

Deno.test("a doubt names the other code page, with which the file is converted in place", () => {
  const texts = {
    "macintosh": game("Illescas Córdoba", "Las blancas están mejor después de la jugada de peón"),
    "iso-8859-2": game("Šarić, Ivan", "Bijeli može žrtvovati pješaka"),
  };
  for (const [encoding, text] of Object.entries(texts)) {
    using folder = workspace({ "a.pgn": encode(text, encoding) });
    assert.match(folder.tabiya("pgn convert a.pgn -o a.pgn").stderr, RegExp(`${encoding} fits`));
    assert.deepEqual(Buffer.from(Deno.readFileSync(folder.path("a.pgn"))), encode(text, encoding));
    assert.equal(folder.tabiya(`pgn convert a.pgn -o a.pgn --encoding ${encoding}`).status, 0);
    assert(folder.read("a.pgn").includes(/White ".*"/.exec(text)[0]));
  }
});

Deno.test("a played game is added in the encoding that is named", async () => {
  const text = TEXTS["windows-1251"];
  using folder = workspace({ "a.pgn": encode(text, "koi8-r") });
  const path = folder.path("a.pgn");
  await savePlayedGame(path, parsePgn("1. d4 {Ход} *"), undefined, { encoding: "koi8-r" });
  assert.match(iconv.decode(Deno.readFileSync(path), "koi8-r"), /Петросян[^]*\{ Ход \}/);
});

Deno.test("the detector prints nothing of its own", () => {
  using folder = workspace({ "a.pgn": encode(`ÿ\n${game("Smith")}`, "windows-1252") });
  assert.match(folder.tabiya("pgn check a.pgn").stderr, /^(?:warning: a\.pgn.*\n)+$/);
});
