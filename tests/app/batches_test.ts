import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { appendFileSync, renameSync } from "node:fs";
import zlib from "node:zlib";
import iconv from "iconv-lite";
import { runBatches } from "../../lib/app/batches.ts";
import { checkGames } from "../../lib/app/collections.ts";
import { fileInput } from "../../lib/app/inputs.ts";
import { Rng } from "../../lib/core/rng.ts";
import { listRanges } from "../../lib/host/fs/ranges.ts";
import { prepareBatches } from "../../lib/host/threads/batches.ts";
import { workspace } from "../commands/run.ts";
import { utf16 } from "../support/encodings.ts";

const RANGE_SIZE = 700;
const OUTPUT = { format: "pgn", comments: true, variations: true, lines: false, addEco: false };
const CONVERT = { output: OUTPUT, copiesRejected: true };

const NAMES = ["Анатолий Карпов", "Михаил Ботвинник", "Anna", "Борис Спасский"];
const MOVES = [
  "1. e4 e5 2. Nf3 Nc6 1-0",
  "1. d4 {очень хороший ход} d5 (1... Nf6 2. c4) 2. c4 *",
  "1. e4 e5\n2. Ke3 0-1",
  "1. e4 e5 (1... Ke7) 2. Sf3 1/2-1/2",
];
/** Each may be put anywhere. Most make a line look like the start of a game, or hide a real one. */
const JUNK = [
  '{as in\n\n[Event "Quoted"]\n[White "Bo"]\n\n1. d4 d5 *\n\nand so on}',
  '\n[Event "Again"]\n',
  "\n[Event broken\n",
  "\n\n1. d4 d5 2. c4\n1. e4 c5\n\n",
  "\nA title\n",
  "\n% hidden\n",
  `{${"long ".repeat(200)}}`,
  ...'{}()[]";\r\n',
];

const makeGame = (rng) =>
  `[Event "${rng.below(1e6)}"]\n[White "${rng.pick(NAMES)}"]\n\n${rng.pick(MOVES)}\n\n`;
const makeGames = (rng, count) => Array.from({ length: count }, () => makeGame(rng)).join("");

function mangle(rng, text) {
  for (let count = rng.below(8); count > 0; count--) {
    const at = rng.below(text.length);
    text = text.slice(0, at) + rng.pick(JUNK) + text.slice(at + rng.pick([0, 0, 1, 40]));
  }
  return text.replaceAll("\n", rng.pick(["\n", "\n", "\n", "\r\n", "\r\n", "\r"]));
}

const plain = (text) => Buffer.from(text);
const cyrillic = (text) => iconv.encode(text, "windows-1251");
const joined = (text) => Buffer.concat([plain(text), cyrillic(text)]);
const ENCODERS = [plain, plain, plain, cyrillic, joined, (text) => utf16(`\ufeff${text}`, "le")];

/** Cuts frames anywhere. With `statesSizes`, it writes them as pzstd does. */
function pack(rng, bytes, statesSizes) {
  const params = { [zlib.constants.ZSTD_c_checksumFlag]: rng.below(2) };
  const frames = [];
  for (let at = 0; at < bytes.length;) {
    const frame = zlib.zstdCompressSync(bytes.subarray(at, at += 300 + rng.below(600)), { params });
    if (statesSizes) {
      frames.push(new Uint8Array(Uint32Array.of(0x184d2a50, 4, frame.length).buffer));
    }
    frames.push(frame);
  }
  return Buffer.concat(frames);
}

function makeFile(seed) {
  const rng = new Rng(seed);
  const bytes = rng.pick(ENCODERS)(mangle(rng, makeGames(rng, 20 + rng.below(30))));
  if (rng.below(2) === 0) return bytes;
  const archive = pack(rng, bytes, rng.below(2) === 0);
  const isCut = rng.below(3) === 0;
  return isCut ? archive.subarray(0, archive.length - rng.below(archive.length / 2)) : archive;
}

const makeFiles = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, seed) => [`${seed}.pgn`, makeFile(seed)]));

/** All that a job's caller hears, in order. */
async function listen(job, setup, inputs, options) {
  const heard = [];
  const reports = runBatches(job, setup, inputs, {
    threads: 1,
    rangeSize: RANGE_SIZE,
    onFault: (fault) => heard.push({ fault }),
    onDecoding: (decoding) => heard.push({ decoding }),
    ...options,
  });
  for await (const { faults: _, ...report } of reports) heard.push({ report });
  return heard;
}

/** Leaves out what depends on where the chunks of a text end. */
function summarize(heard) {
  const reports = heard.flatMap(({ report }) => report ?? []);
  const faults = heard.flatMap(({ fault }) => fault ?? []);
  return {
    read: reports.reduce((sum, { read }) => sum + read, 0),
    output: Buffer.concat(reports.map(({ output }) => output)).toString(),
    faults: faults.filter(({ remedy }) => remedy !== "name-encoding"),
    note: faults.findLast(({ remedy }) => remedy === "name-encoding"),
  };
}

async function assertReadAsStream(input, setup = CONVERT, options = {}) {
  const streamed = summarize(await listen("pgn", setup, [{ ...input, path: undefined }]));
  assert.deepEqual(summarize(await listen("pgn", setup, [input], options)), streamed, input.name);
  return streamed;
}

/** Whether each range of a file can be read apart. */
async function tryRanges(path, rangeSize = RANGE_SIZE, setup = {}) {
  const work = await prepareBatches({ job: "pgn", setup });
  const results = await Array.fromAsync(
    listRanges(path, rangeSize),
    (range) => work({ range, mayGuess: true }),
  );
  return results.map((result) => result !== undefined);
}

Deno.test("mangled files give by ranges the games, faults and notes of a stream", async () => {
  const files = makeFiles(120);
  using folder = workspace(files);
  for (const [index, name] of Object.keys(files).entries()) {
    const reading = [{}, {}, { encoding: "koi8-r" }, { language: "de" }][index % 4];
    const input = fileInput(folder.path(name), reading);
    await assertReadAsStream(input, index % 5 === 0 ? { ...CONVERT, strict: true } : CONVERT);
    if (index % 2 === 0) await assertReadAsStream(input, {}, { checksGames: true });
  }
});

Deno.test("every job hears the same, in the same order, on any number of threads", async () => {
  const files = makeFiles(24);
  using folder = workspace(files);
  const inputs = ["missing.pgn", ...Object.keys(files)].map((name) => fileInput(folder.path(name)));
  for (const [job, setup] of [["pgn", CONVERT], ["index"], ["book", {}]]) {
    const one = await listen(job, setup, inputs);
    assert.deepEqual(await listen(job, setup, inputs, { threads: 3 }), one, job);
  }
});

Deno.test("a quick job starts workers only for much text", async () => {
  const game = `[Event "?"]\n[Result "*"]\n\n1. e4 { ${"long ".repeat(2000)}} *\n\n`;
  using folder = workspace({ "a.pgn": game.repeat(900) });
  const { Worker } = globalThis;
  let started = 0;
  globalThis.Worker = class extends Worker {
    number = ++started;
  };
  const check = (copies) =>
    checkGames(Array(copies).fill(fileInput(folder.path("a.pgn"))), {
      threads: 2,
      onFault: assert.fail,
    });
  try {
    assert.deepEqual([(await check(1)).games, started], [900, 0]);
    assert.deepEqual([(await check(3)).games, started], [2700, 2]);
  } finally {
    globalThis.Worker = Worker;
  }
});

Deno.test("ordinary files are read by ranges, and what cannot be divided has none", async () => {
  const rng = new Rng(1);
  const text = makeGames(rng, 100);
  const divisible = {
    plain: text,
    crlf: text.replaceAll("\n", "\r\n"),
    cyrillic: cyrillic(text),
    frames: pack(rng, plain(text), false),
    pzstd: pack(rng, plain(text), true),
  };
  const whole = { gzip: zlib.gzipSync(text), frame: zlib.zstdCompressSync(text), small: "1. e4 *" };
  using folder = workspace({ ...divisible, ...whole });
  for (const name of Object.keys(divisible)) {
    // The last range may have no game of its own.
    const fits = (await tryRanges(folder.path(name))).slice(0, -1);
    assert(fits.length > 8 && fits.every(Boolean), name);
  }
  for (const name of Object.keys(whole)) assert.deepEqual(await tryRanges(folder.path(name)), []);
});

Deno.test("a range may start at any byte, also of a game that a comment quotes", async () => {
  const game = '[Event "Ж"]\n[White "🙂"]\n\n1. e4 e5 2. Ke3 *\n\n';
  const text = `${game.repeat(3)}[Event "?"]\n\n1. e4 ${JUNK[0]} *\n\n${game.repeat(2)}`;
  using folder = workspace({ file: text.replaceAll("\n", "\r\n") });
  const input = fileInput(folder.path("file"));
  for (let rangeSize = 100; rangeSize < 260; rangeSize++) {
    assert.equal((await assertReadAsStream(input, CONVERT, { rangeSize })).read, 6);
  }
  assert.equal((await tryRanges(input.path, 170))[0], false);
});

Deno.test("the first text that is not UTF-8 settles the code page for all threads", async () => {
  const western = '[Event "Café"]\n[White "Müller, Jürgen"]\n\n1. e4 {très bien joué} *\n\n';
  const rest = iconv.encode(western.repeat(60), "windows-1252");
  using folder = workspace({ file: Buffer.concat([cyrillic(makeGames(new Rng(2), 15)), rest]) });
  const { note } = await assertReadAsStream(fileInput(folder.path("file")), CONVERT, {
    threads: 2,
  });
  assert.match(note.message, /windows-1251/);
});

Deno.test("a file with no tags, or with no games, is read as a stream is", async () => {
  using folder = workspace({ moves: "1. e4 e5\n".repeat(300), prose: "No game.\n".repeat(300) });
  assert.equal((await assertReadAsStream(fileInput(folder.path("moves")))).read, 300);
  const { faults } = await assertReadAsStream(fileInput(folder.path("prose")));
  assert.match(faults[0].message, /no games found/);
});

Deno.test("a range fails once it has unpacked too much, or its reports have grown too large", async () => {
  const game = `[Event "?"]\n\n1. e4 {${"x".repeat(1 << 19)}} *\n\n`;
  const frame = (count) => zlib.zstdCompressSync(game.repeat(count));
  using folder = workspace({ file: Buffer.concat([frame(130), frame(34), frame(3)]) });
  assert.deepEqual(await tryRanges(folder.path("file"), 1), [false, true, true]);
  const copying = { strict: true, copiesRejected: true };
  assert.deepEqual(await tryRanges(folder.path("file"), 1, copying), [false, false, true]);
});

Deno.test("a file that is replaced while its ranges are read is a fault", async () => {
  using folder = workspace({ file: makeGames(new Rng(3), 50), other: makeGames(new Rng(4), 50) });
  let isReplaced = false;
  function onProgress() {
    if (!isReplaced) renameSync(folder.path("other"), folder.path("file"));
    isReplaced = true;
  }
  const heard = await listen("pgn", {}, [fileInput(folder.path("file"))], { onProgress });
  assert.match(heard.at(-1).fault.message, /replaced or removed while it was read/);
});

Deno.test("games that are added to a file while its ranges are read are not lost", async () => {
  using folder = workspace({ file: makeGames(new Rng(3), 50) });
  let added = makeGames(new Rng(4), 30);
  function onProgress() {
    appendFileSync(folder.path("file"), added);
    added = "";
  }
  const heard = await listen("pgn", {}, [fileInput(folder.path("file"))], { onProgress });
  assert.equal(summarize(heard).read, 80);
});

Deno.test("two jobs at once on one thread do not mix their files", async () => {
  using folder = workspace({ a: makeGames(new Rng(5), 50), b: makeGames(new Rng(6), 50) });
  const convert = (name) => listen("pgn", CONVERT, [fileInput(folder.path(name))]);
  const together = await Promise.all([convert("a"), convert("b")]);
  assert.deepEqual(together, [await convert("a"), await convert("b")]);
});
