import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import zlib from "node:zlib";
import { readAllText } from "../../lib/host/fs/read_whole.ts";
import { readFile, writeFile } from "../../lib/host/mod.ts";
import { readPgn } from "../../mod.ts";
import { workspace } from "../commands/run.ts";

const games = (from, count) =>
  Array.from(
    { length: count },
    (_, n) => `[Event "${Math.imul(from + n, 0x9e3779b1)}"]\n\n1. e4 e5 2. Nf3 1-0\n\n`,
  ).join("");
const TEXT = games(0, 20_000);
const SKIPPABLE = Buffer.from([0x50, 0x2a, 0x4d, 0x18, 3, 0, 0, 0, 1, 2, 3]);
const PACKERS = { zst: zlib.zstdCompressSync, gz: zlib.gzipSync };

async function read(bytes) {
  using folder = workspace({ file: bytes });
  const texts = [];
  try {
    for await (const record of readPgn(readFile(folder.path("file")))) {
      texts.push(Buffer.from(record.bytes()).toString());
    }
  } catch (error) {
    return { text: texts.join(""), error };
  }
  return { text: texts.join("") };
}

for (const [extension, pack] of Object.entries(PACKERS)) {
  Deno.test(`.${extension} is known by its content, and read past its first frame`, async () => {
    assert.deepEqual(
      await read(Buffer.concat([pack(TEXT.slice(0, 7)), pack(""), pack(TEXT.slice(7))])),
      { text: TEXT },
    );
  });

  Deno.test(`a cut .${extension} gives its whole games, and then an error`, async () => {
    const packed = pack(TEXT);
    for (const length of [packed.length >> 1, packed.length - 1]) {
      const { text, error } = await read(packed.subarray(0, length));
      assert.match(error.message, /file: the archive is damaged: it is cut short$/);
      assert(
        text.length > TEXT.length / 4 && TEXT.startsWith(text) && text.trimEnd().endsWith("1-0"),
      );
    }
    assert.match((await read(packed.subarray(0, 5))).error.message, /cut short/);
  });

  Deno.test(`what we write as .${extension} is one frame, with a checksum that is checked`, async () => {
    using folder = workspace();
    await writeFile(folder.path(`a.${extension}`), [TEXT, Buffer.from("1. d4 *")]);
    const packed = Deno.readFileSync(folder.path(`a.${extension}`));
    assert.equal(
      String((extension === "gz" ? zlib.gunzipSync : zlib.zstdDecompressSync)(packed)),
      `${TEXT}1. d4 *`,
    );
    packed[packed.length - 3] ^= 1;
    const { text, error } = await read(packed);
    assert.match(error.message, /its data is corrupt/);
    assert(text.startsWith(TEXT.trimEnd()));
  });

  Deno.test(`damage anywhere in a .${extension} ends in games or a ChessError`, async () => {
    const packed = pack(games(0, 50));
    for (let at = 0; at < packed.length; at += 7) {
      const { error } = await read(Uint8Array.from(packed).with(at, packed[at] ^ 0x55));
      assert(!error || error.name === "ChessError", error?.stack);
    }
  });
}

Deno.test("skippable frames, as pzstd writes them, are passed over", async () => {
  const frames = [games(0, 3), games(3, 3)].flatMap((
    text,
  ) => [SKIPPABLE, zlib.zstdCompressSync(text)]);
  assert.deepEqual(await read(Buffer.concat(frames)), { text: games(0, 6) });
});

Deno.test("zeros may pad a .gz, but games after them are not dropped in silence", async () => {
  const packed = zlib.gzipSync(games(0, 3));
  for (const padding of [Buffer.alloc(5), Buffer.alloc(100_000)]) {
    assert.deepEqual(await read(Buffer.concat([packed, padding])), { text: games(0, 3) });
    const { error } = await read(Buffer.concat([packed, padding, packed]));
    assert.match(error.message, /something else follows/);
  }
});

Deno.test({
  name: "a write goes through links, keeps permissions, and takes the longest names",
  ignore: Deno.build.os === "windows",
  async fn() {
    using folder = workspace();
    const [link, target] = [folder.path("link"), folder.path("a".repeat(255))];
    Deno.symlinkSync("a".repeat(255), link);
    await writeFile(link, ["first"]);
    Deno.chmodSync(target, 0o666);
    await writeFile(link, ["second"]);
    assert(Deno.lstatSync(link).isSymlink);
    assert.equal(Deno.readTextFileSync(target), "second");
    assert.equal(Deno.statSync(target).mode & 0o777, 0o666);
  },
});

Deno.test("a whole text is read without its byte order mark", async () => {
  for (const encoding of ["utf8", "utf16le"]) {
    assert.equal(await readAllText("x", Buffer.from("\ufeff{}", encoding), 99), "{}");
  }
});

Deno.test("other archives are told how to be piped in", async () => {
  assert.match((await read("BZh91AY&SY")).error.message, /bzip2 archive.*bzip2 -dc/);
  assert.match((await read("BZh91AY&SY")).error.message, /bzip2 archive.*bzip2 -dc/);
});

Deno.test({
  name: "stopping early closes the file and the decoder",
  sanitizeResources: true,
  sanitizeOps: true,
  async fn() {
    using folder = workspace({ plain: TEXT, zst: PACKERS.zst(TEXT), gz: PACKERS.gz(TEXT) });
    const open = () =>
      Deno.build.os === "linux"
        ? [...Deno.readDirSync("/proc/self/fd")].map(({ name }) => name)
        : [];
    const points = (name) => {
      try {
        return Deno.readLinkSync(`/proc/self/fd/${name}`).startsWith(folder.path(""));
      } catch {
        return false;
      }
    };
    for (const name of folder.list()) {
      for await (const record of readPgn(readFile(folder.path(name)))) {
        if (record.index === 1) break;
      }
      assert.deepEqual(open().filter(points), []);
    }
  },
});

Deno.test("a write that fails leaves the old file, and no draft", async () => {
  using folder = workspace({ "a.pgn": "old" });
  function* failing() {
    yield TEXT;
    throw new Error("stop");
  }
  await assert.rejects(writeFile(folder.path("a.pgn"), failing()), { message: "stop" });
  assert.deepEqual([folder.list(), folder.read("a.pgn")], [["a.pgn"], "old"]);
  await assert.rejects(writeFile(folder.path("no/such.pgn"), []), {
    code: "file-error",
    message: /no such/,
  });
});
