// The checksum at the end of a table: CityHash's 128-bit hash of its 256-bit CRC hash, as Geoff Pike
// and Jyrki Alakuijala defined them in version 1.0.3. Their constants and order of steps are facts
// of the format. A file of more than 16 MiB is summed in pieces, which this does not do.

export const CHECKSUM_BYTES = 16;

const K0 = 0xc3a5c85c97cb3127n;
const K1 = 0xb492b66fbe98f273n;
const K3 = 0xc949d7c7509e6557n;
const PAIR_FACTOR = 0x9ddfea08eb382d69n;
const CASTAGNOLI = 0x82f63b78;

/** A step takes a word for each of five lanes, and a round is six steps. */
const ROTATIONS = [41n, 27n, 41n, 33n, 25n];
const STEP_BYTES = 8 * ROTATIONS.length;
const ROUND_BYTES = 6 * STEP_BYTES;

const wrap = (value: bigint): bigint => BigInt.asUintN(64, value);
const rotate = (word: bigint, bits: bigint): bigint => wrap(word >> bits | word << (64n - bits));
const scramble = (value: bigint): bigint => wrap(value) ^ wrap(value) >> 47n;

function hashPair(low: bigint, high: bigint): bigint {
  return wrap(scramble((high ^ scramble((low ^ high) * PAIR_FACTOR)) * PAIR_FACTOR) * PAIR_FACTOR);
}

const CRC_OF_BYTE = Uint32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = crc >>> 1 ^ (crc & 1 ? CASTAGNOLI : 0);
  return crc;
});

function extendCrc(crc: number, word: bigint): number {
  for (const half of [word, word >> 32n]) {
    crc ^= Number(BigInt.asUintN(32, half));
    for (let byte = 0; byte < 4; byte++) crc = crc >>> 8 ^ CRC_OF_BYTE[crc & 0xff];
  }
  return crc >>> 0;
}

/** Returns four words. Less than a round is filled up with zeros, and its length is the seed. */
function hashWithCrc(given: Uint8Array): bigint[] {
  const bytes = new Uint8Array(Math.max(given.length, ROUND_BYTES));
  bytes.set(given);
  const view = new DataView(bytes.buffer);
  const wordAt = (offset: number): bigint => view.getBigUint64(offset, true);
  const seed = given.length < ROUND_BYTES ? ~given.length >>> 0 : 0;
  const length = BigInt(bytes.length);
  const [first, second] = [hashPair(wordAt(96) + K0, length), wordAt(120) * K0 + length];
  // The last lane is only the first, one step late.
  const lanes = [wordAt(56) + K0, wordAt(96) + K0, first, second, wordAt(184) + BigInt(seed)]
    .concat(first + second).map(wrap);
  const crcs = [seed, 0, 0, 0, 0];

  const roundsEnd = bytes.length - bytes.length % ROUND_BYTES;
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    const start = Math.min(at, bytes.length - STEP_BYTES);
    const isLight = at < roundsEnd && at % (2 * STEP_BYTES) === 0;
    lanes.push(lanes.shift()!);
    ROTATIONS.forEach((bits, lane) => {
      const mixed = isLight ? rotate(lanes[lane], bits ^ 1n) : rotate(lanes[lane], bits) * K0;
      lanes[lane] = wrap(mixed + wordAt(start + 8 * lane));
      crcs[lane] = extendCrc(crcs[lane], lanes[lane]);
    });
  }
  return finishCrcHash(lanes, crcs.map(BigInt), first, second);
}

function finishCrcHash(lanes: bigint[], crcs: bigint[], first: bigint, second: bigint): bigint[] {
  const [lowCrcs, highCrcs] = [crcs[2] + (crcs[1] << 32n), crcs[4] + (crcs[3] << 32n)];
  const a = hashPair(lanes[0], highCrcs);
  const b = lanes[1] + lowCrcs;
  const c = hashPair(lanes[2], crcs[0]) + crcs[3];
  const d = hashPair(lanes[3], lanes[4] + first);
  const e = hashPair(a, d) + highCrcs + lanes[4];
  const f = hashPair(b, c) + a;
  const g = hashPair(highCrcs + lanes[4], crcs[3] + hashPair(lowCrcs, lanes[5])) + c;
  const stir = (value: bigint): bigint => scramble(value * K0) * K0;
  const x = stir(a + g) + b;
  const y = stir(x) + c;
  let sum = 0n;
  return [e + f + g + lowCrcs, second + x, y, stir(y + e)].map((term) => wrap(sum += term));
}

/** Returns the checksum of all that comes before it in a file. */
export function makeChecksum(bytes: Uint8Array): Uint8Array {
  const [w, x, y, z] = hashWithCrc(bytes);
  const start = scramble((w ^ K3) * K1) * K1;
  const low = hashPair(start, x * K1 + (hashPair(y, rotate(wrap(z + 16n), 16n)) ^ z));
  const high = hashPair(scramble(start + y), x);
  const view = new DataView(new ArrayBuffer(CHECKSUM_BYTES));
  view.setBigUint64(0, low ^ high, true);
  view.setBigUint64(8, hashPair(high, low), true);
  return new Uint8Array(view.buffer);
}
