import assert from "node:assert/strict";
import { join } from "node:path";
import { Rng } from "../../lib/core/rng.ts";
import { tableFileAt } from "../../lib/host/fs/tablebase_files.ts";
import { Indexer } from "../../lib/tablebase/indexing.ts";
import { parseTableName } from "../../lib/tablebase/material.ts";
import { Syzygy } from "../../lib/tablebase/mod.ts";
import { MAX_SUMMED_BYTES } from "../../lib/tablebase/table.ts";
import { Position } from "../../mod.ts";
import { randomEnding } from "./endings.ts";
import { inMemory, makeTable, readWhole, withChecksum } from "./made_up.ts";
import { orderMen, placeMenAtRandom } from "./placements.ts";

const [LOSS, BLESSED, DRAW, CURSED, WIN] = [0, 1, 2, 3, 4];
const ROOK = "8/8/8/4k3/8/8/8/R3K3 w - - 0 1";
const rookResults = (values?) => makeTable("KRvK.rtbw", [WIN, LOSS], values);

function probe(files, fen) {
  const [tablebase, position] = [new Syzygy(files), Position.fromFen(fen)];
  return [tablebase.probeWdl(position), tablebase.probeDtz(position)];
}

Deno.test("three single men fill their 31,332 indexes, each with the images of one placement", () => {
  const indexer = new Indexer([4, 6, 14], [0], 0);
  const counts = new Uint8Array(indexer.size);
  for (let code = 0; code < 64 ** 3; code++) {
    const squares = [code & 63, (code >> 6) & 63, code >> 12];
    if (new Set(squares).size === 3) counts[indexer.indexOf(Uint8Array.from(squares))]++;
  }
  assert.equal(counts.length, 31_332);
  assert.deepEqual(new Set(counts), new Set([4, 8]));
});

Deno.test("an index of seven men is within its table, and the same in the mirror", () => {
  const rng = new Rng(1);
  const sizes = { KQRBvKRN: 31_332 * 61 * 60 * 59 * 58, KBBBvKNN: 462 * 37_820 * 1711 };
  for (const [name, size] of Object.entries(sizes)) {
    for (let round = 0; round < 200; round++) {
      const { pieces, groups } = orderMen(parseTableName(name), rng);
      const indexer = new Indexer(pieces, [rng.below(groups)], 0);
      const squares = Uint8Array.from(placeMenAtRandom(pieces, rng));
      const index = indexer.indexOf(squares.slice());
      assert.equal(indexer.size, size);
      assert(Number.isInteger(index) && index >= 0 && index < size);
      assert.equal(indexer.indexOf(squares.map((square) => square ^ 63)), index);
    }
  }
});

Deno.test("a position is found under each symmetry, and with the colours exchanged", () => {
  const files = [rookResults({ [ROOK]: CURSED }), makeTable("KRvK.rtbz", [3], { [ROOK]: 13 })];
  assert.deepEqual(probe(files, ROOK), [1, 101 + 2 * 13]);
  assert.deepEqual(probe(files, "8/8/8/3k4/8/8/8/3K3R w - - 0 1"), [1, 127]);
  assert.deepEqual(probe(files, "8/8/8/K3k3/8/8/8/R7 w - - 0 1"), [1, 127]);
  assert.deepEqual(probe(files, "r3k3/8/8/8/4K3/8/8/8 b - - 0 1"), [1, 127]);
  assert.deepEqual(probe(files, "8/8/8/4k3/8/8/8/1R2K3 w - - 0 1"), [2, 4]);
});

Deno.test("the side whose distances are not stored takes the longest way, or a capture", () => {
  const files = [rookResults(), makeTable("KRvK.rtbz", [3], { [ROOK]: 13 })];
  assert.deepEqual(probe(files, "8/8/4k3/8/8/8/8/R3K3 b - - 0 1"), [-2, -15]);
  assert.deepEqual(probe(files, "8/8/8/8/8/8/1k6/R3K3 b - - 0 1"), [0, 0]);
  assert.deepEqual(probe(files, "R3k3/8/4K3/8/8/8/8/8 b - - 0 1"), [-2, -1]);
});

Deno.test("en passant counts, where it is better and where it is forced", () => {
  const open = "7k/8/8/3pP3/8/8/8/K7 w - ";
  const files = [makeTable("KPvKP.rtbw", [BLESSED]), makeTable("KPvK.rtbw", [WIN, LOSS])];
  assert.deepEqual(probe(files, `${open}- 0 1`), [-1, undefined]);
  assert.deepEqual(probe(files, `${open}d6 0 1`), [2, 1]);
  const forced = "8/8/4k3/3pP3/8/1q6/8/K7 w - ";
  const lost = [
    makeTable("KQPvKP.rtbw", [WIN, DRAW]),
    makeTable("KQvKP.rtbw", [WIN, LOSS]),
    makeTable("KQvK.rtbw", [WIN, LOSS]),
  ];
  assert.deepEqual(probe(lost, `${forced}- 0 1`), [0, 0]);
  assert.deepEqual(probe(lost, `${forced}d6 0 1`), [-2, -1]);
});

Deno.test("there is no answer without the table, with a right to castle, or for eight men", () => {
  const none = [undefined, undefined];
  assert.deepEqual(probe([rookResults()], ROOK), [2, undefined]);
  assert.deepEqual(probe([rookResults()], ROOK.replace("R3", "1Q2")), none);
  assert.deepEqual(probe([rookResults()], ROOK.replace("w -", "w Q")), none);
  assert.deepEqual(probe([rookResults()], "4k3/8/8/8/8/8/PPPPPP2/4K3 w - - 0 1"), none);
  assert.deepEqual(probe([], ROOK.replace("R3", "4")), [0, 0]);
});

Deno.test("of a table of 390 GB only a few pages are read, far past 4 GB", () => {
  const fen = "5r1k/6n1/8/8/8/8/B7/KRQ5 w - - 0 1";
  const file = makeTable("KQRBvKRN.rtbw", [DRAW, DRAW], { [fen]: CURSED });
  const reads = [];
  const read = (bytes, offset) => {
    reads.push([bytes.length, offset]);
    file.read(bytes, offset);
  };
  assert(file.size() > 390e9);
  assert.equal(probe([{ ...file, read }], fen)[0], 1);
  assert(reads.reduce((sum, [length]) => sum + length, 0) < 20_000);
  assert(reads.at(-1)[1] > 2 ** 32);
});

Deno.test("a file is read at an offset past 4 GB", { ignore: Deno.build.os === "windows" }, () => {
  const folder = Deno.makeTempDirSync();
  const path = join(folder, "sparse");
  using file = Deno.createSync(path);
  file.seekSync(2 ** 32 + 5, Deno.SeekMode.Start);
  file.writeSync(Uint8Array.of(7, 8));
  const bytes = new Uint8Array(2);
  tableFileAt(path).read(bytes, 2 ** 32 + 5);
  assert.throws(() => tableFileAt(path).read(new Uint8Array(3), 2 ** 32 + 5), /cut short/);
  Deno.removeSync(folder, { recursive: true });
  assert.deepEqual([...bytes], [7, 8]);
});

Deno.test("pages are read once, unless the cache is too small to keep them", () => {
  const rng = new Rng(2);
  const positions = Array.from({ length: 100 }, () => randomEnding("KRvK", rng));
  const file = inMemory("KRvK.rtbw", readWhole(rookResults()));
  const countRereads = (cacheBytes) => {
    let reads = 0;
    const read = (bytes, offset) => (reads++, file.read(bytes, offset));
    const tablebase = new Syzygy([{ ...file, read }], { cacheBytes });
    const first = positions.map((position) => tablebase.probeWdl(position));
    reads = 0;
    assert.deepEqual(positions.map((position) => tablebase.probeWdl(position)), first);
    return reads;
  };
  assert.equal(countRereads(undefined), 0);
  assert(countRereads(8192) > 50);
});

Deno.test("a damaged table is named once, and then counts as missing", () => {
  const sound = readWhole(rookResults());
  const damaged = [
    [new Uint8Array(), /cut short/],
    [sound.slice(0, -1), /cut short/],
    [sound.slice(0, -640), /cut short/],
    [sound.with(0, 0), /does not begin/],
    [readWhole(makeTable("KRvK.rtbz", [1])), /does not begin/],
    [readWhole(makeTable("KQvK.rtbw", [WIN, LOSS])), /men do not fit/],
    [readWhole(makeTable("KRvK.rtbw", [9, 9])), /no result/],
    [sound.with(5000, sound[5000] ^ 1), /checksum/],
    [withChecksum(sound.slice().fill(1, 1480, 2000)), /index/],
    [withChecksum(sound.slice().fill(0, 2200)), /a block/],
    [withChecksum(sound.slice().fill(255, 2200)), /a block/],
  ];
  for (const [bytes, cause] of damaged) {
    const errors = [];
    const onError = ({ message }) => errors.push(message);
    const tablebase = new Syzygy([inMemory("tables/KRvK.rtbw", bytes)], { onError });
    assert.equal(tablebase.probeWdl(Position.fromFen(ROOK)), undefined);
    assert.equal(tablebase.probeDtz(Position.fromFen(ROOK)), undefined);
    assert.equal(errors.length, 1);
    assert.match(errors[0], /^tables\/KRvK\.rtbw: the table is damaged/);
    assert.match(errors[0], cause);
  }
});

Deno.test("no garbage in a header makes a probe throw, hang or answer out of range", () => {
  const rng = new Rng(3);
  // With this padding it is too large for its checksum to be read.
  const sound = new Uint8Array(rookResults().size() + MAX_SUMMED_BYTES);
  sound.set(readWhole(rookResults()));
  for (let round = 0; round < 1000; round++) {
    const bytes = sound.slice();
    const reach = rng.pick([30, 800, 2200]);
    for (let count = 0; count < 3; count++) bytes[4 + rng.below(reach)] = rng.below(256);
    const wdl = new Syzygy([inMemory("KRvK.rtbw", bytes)]).probeWdl(randomEnding("KRvK", rng));
    assert([undefined, -2, -1, 0, 1, 2].includes(wdl));
  }
});
