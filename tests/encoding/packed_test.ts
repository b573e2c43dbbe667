import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import {
  makePositionCode,
  packPosition,
  parsePositionCode,
  Position,
  unpackPosition,
} from "../../mod.ts";
import { assertRefused } from "../support/assertions.ts";
import { randomSteps } from "../support/random_play.ts";

const bytesOf = (hex: string): Uint8Array =>
  new Uint8Array(Buffer.from(hex.replaceAll(" ", ""), "hex"));

/** Worked out from docs/formats.md. Stored data depends on these: they never change. */
const PINNED: readonly (readonly [fen: string, hex: string])[] = [
  [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "10 ffff00000000ffff 61245216 00000000 88888888 e9acda9e",
  ],
  ["4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", "10 1010000000000010 50d0"],
  ["r3k3/8/8/8/3pP3/8/8/4K2R b Kq e3 0 23", "15 9000001800000011 5687ed 00 16"],
  ["4k3/8/8/8/8/8/8/RR1K4 w B - 7 300", "1a 0b00000000000010 365d 0700 2b01"],
];

Deno.test("the packed form of known positions never changes", () => {
  for (const [fen, hex] of PINNED) {
    assert.deepEqual(packPosition(Position.fromFen(fen)), bytesOf(hex), fen);
    assert.equal(unpackPosition(bytesOf(hex)).toFen(), fen);
    const code = Buffer.from(bytesOf(hex)).toString("base64url");
    assert.equal(makePositionCode(Position.fromFen(fen)), code);
  }
});

Deno.test("every position of random games, Chess960 included, survives packing", () => {
  const positions = randomSteps(60, 80).map(({ after }) => after);
  assert(positions.some((position) => position.chess960));
  assert(positions.some((position) => position.toSetup().enPassant));
  for (const position of positions) {
    const setup = position.toSetup();
    const bare = packPosition(position, { counters: false });
    assert(bare.length <= 25 && packPosition(position).length <= 29);
    assert.deepEqual(parsePositionCode(makePositionCode(position)).toSetup(), setup);
    assert.deepEqual(unpackPosition(bare).toSetup(), { ...setup, halfmoves: 0, fullmoves: 1 });
  }
});

Deno.test("the Chess960 flag is kept even where no castling right shows it", () => {
  for (const chess960 of [false, true]) {
    const position = Position.fromFen(Position.initial().toFen(), { chess960 });
    assert.equal(unpackPosition(packPosition(position)).chess960, chess960);
  }
});

Deno.test("counters take the fewest bytes that hold them, up to 29 in all", () => {
  const start = Position.initial().toSetup();
  const cases = [[0, 1, 25], [1, 1, 27], [255, 256, 27], [0, 257, 29], [65535, 65536, 29]];
  for (const [halfmoves, fullmoves, length] of cases) {
    const bytes = packPosition(Position.fromSetup({ ...start, halfmoves, fullmoves }));
    assert.equal(bytes.length, length);
    assert.deepEqual(unpackPosition(bytes).toSetup(), { ...start, halfmoves, fullmoves });
  }
});

Deno.test("what the format cannot hold is refused, with the limit", () => {
  const crowded = Position.fromFen("rnbqkbnr/pppppppp/8/8/8/7N/PPPPPPPP/RNBQKBNR w - - 0 1");
  assertRefused(() => packPosition(crowded), "limit-exceeded", /32 men, not 33/);
  for (const counters of ["65536 1", "0 65537"]) {
    const late = Position.fromFen(`4k3/8/8/8/8/8/8/4K3 w - - ${counters}`);
    assertRefused(() => packPosition(late), "limit-exceeded", /65,535.*without its counters/);
    assert.equal(packPosition(late, { counters: false }).length, 10);
  }
});

Deno.test("bytes that are not a position's one encoding are refused, with the reason", () => {
  const faults: [hex: string, reason: RegExp][] = [
    ["", /too short/],
    ["20 1010000000000010 50d0", /version is 2/],
    ["13 1010000000000010 50d0 000000 000000", /3 bytes wide/],
    ["10 1010000000000010 50", /needs 11 bytes, and has 10/],
    ["10 1010000000000010 50d0 00", /needs 11 bytes, and has 12/],
    ["10 ffffffffff000000", /40 men/],
    // Padding that is not zero, and counters that are wider than they need be.
    ["10 1010000000000010 50d1", /not how/],
    ["11 1010000000000010 50d0 00 00", /not how/],
    ["12 1010000000000010 50d0 0100 0100", /not how/],
    // A pawn on e4 that nothing can take en passant, and Chess960's castling without its flag.
    ["14 1000001000000010 57d0", /not how/],
    ["10 0b00000000000010 365d", /not how/],
  ];
  for (const [hex, reason] of faults) {
    assertRefused(() => unpackPosition(bytesOf(hex)), "invalid-data", reason);
  }
  const kingless = bytesOf("10 1010000000000010 40d0");
  assertRefused(() => unpackPosition(kingless), "illegal-setup", /White has no king/);
});

Deno.test("text that is not a position's one code is refused, with the reason", () => {
  assertRefused(() => parsePositionCode("EBAQAAAAAAAQUNA="), "invalid-data", /"=" is not/);
  assertRefused(() => parsePositionCode("EBAQA"), "invalid-data", /missing/);
  assertRefused(() => parsePositionCode("EBAQAAAAAAAQUNB"), "invalid-data", /last character/);
});
