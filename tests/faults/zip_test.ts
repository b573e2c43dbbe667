import iconv from "iconv-lite";
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import zlib from "node:zlib";
import { readRecords } from "../../lib/app/games.ts";
import { resolveInputs } from "../../lib/app/inputs.ts";
import { readFile } from "../../lib/host/mod.ts";
import { readPgn } from "../../mod.ts";
import { workspace } from "../commands/run.ts";
import { caseWorkspace, readCase } from "./cases.ts";

const game = (white) => `[White "${white}"]\n\n1. e4 e5 *`;

/** Packs numbers, each given with its size in bytes. */
function pack(...fields) {
  return Buffer.concat(fields.map(([value, size]) => {
    const bytes = Buffer.alloc(size);
    bytes.writeUIntLE(value, 0, size);
    return bytes;
  }));
}

/** `claims` overrides what the headers say of each file. */
function makeZip(files, claims = {}) {
  const [bodies, directory] = [[], []];
  for (const [path, content] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(content)];
    const { flags = 0, method = 8, size = data.length } = claims;
    const packed = method === 0 ? data : zlib.deflateRawSync(data);
    const header = Buffer.concat([
      pack([20, 2], [flags, 2], [method, 2], [0, 4], [zlib.crc32(data), 4]),
      pack([packed.length, 4], [size, 4], [name.length, 2], [0, 2]),
    ]);
    const place = pack([0, 6], [0, 4], [Buffer.concat(bodies).length, 4]);
    directory.push(Buffer.from("PK\x01\x02\x14\0"), header, place, name);
    bodies.push(Buffer.from("PK\x03\x04"), header, name, packed);
  }
  const [body, list, count] = [Buffer.concat(bodies), Buffer.concat(directory), bodies.length / 4];
  const end = pack([0, 4], [count, 2], [count, 2], [list.length, 4], [body.length, 4], [0, 2]);
  return Buffer.concat([body, list, Buffer.from("PK\x05\x06"), end]);
}

/** Reads the folder that the archive is in. */
async function read(archive) {
  using folder = workspace({ "a.zip": archive });
  const errors = [];
  const onFault = ({ message, isWarning }) => isWarning || errors.push(message);
  const sources = await Array.fromAsync(readRecords(resolveInputs([folder.path("")]), { onFault }));
  return { names: sources.map(({ record }) => record.tags.White), error: errors.join() };
}

Deno.test("a zip archive is read from a file, from a pipe and by the library", async () => {
  const name = "zip-archive.zip";
  using folder = caseWorkspace(name);
  assert.match(folder.tabiya(`pgn check ${name}`).stdout, /^2 games/);
  assert.match(folder.tabiya("pgn check -", readCase(name)).stdout, /^2 games/);
  assert.equal((await Array.fromAsync(readPgn(readFile(folder.path(name))))).length, 2);
});

Deno.test("each PGN file in an archive has its own encoding, and all else is passed over", async () => {
  const files = {
    "readme.txt": game("Readme"),
    "round 1/": "",
    "round 1/A.PGN": iconv.encode(game("Соколов, Илья"), "windows-1251"),
    "__MACOSX/round 1/._A.PGN": "\0\x05\x16\x07",
    "..\\b.pgn": iconv.encode(game("Šťastný, Jiří"), "windows-1250"),
    "empty.pgn": "",
    "c.pgn": iconv.encode(game("丁立人"), "utf-16"),
    "d.pgn.gz": zlib.gzipSync(game("Packed")),
  };
  const names = ["Соколов, Илья", "Šťastný, Jiří", "丁立人", "Packed"];
  for (const method of [0, 8]) {
    assert.deepEqual(await read(makeZip(files, { method })), { names, error: "" });
  }
  assert.deepEqual((await read(makeZip({ "games.txt": game("Only") }))).names, ["Only"]);
});

Deno.test("an archive that cannot be read says why", async () => {
  const files = { "a.pgn": game("Alder") };
  const stored = makeZip(files, { method: 0 });
  const refusals = [
    [stored.subarray(0, -30), /cut short/],
    [stored.with(stored.indexOf("Alder"), 66), /corrupt/],
    [makeZip(files, { size: 5 }), /corrupt/],
    [makeZip(files, { flags: 1 }), /encrypted/],
    [makeZip(files, { method: 12 }), /other than Deflate/],
    [makeZip(files, { size: 2 ** 31 }), /would grow/],
    [makeZip({}), /no PGN files/],
    [makeZip({ "a.cbh": "x", "a.cbg": "x" }), /no PGN files/],
  ];
  for (const [archive, cause] of refusals) assert.match((await read(archive)).error, cause);
});

Deno.test("damage anywhere in an archive gives its game or an error, and never another", async () => {
  const archive = makeZip({ "a.pgn": game("Alder") });
  for (let at = 4; at < archive.length; at++) {
    const { names, error } = await read(archive.with(at, archive[at] ^ 0x55));
    assert(error || names.join() === "Alder", `${at}`);
  }
});
