// The short cut for clean FENs, against the long way through a setup.

import assert from "node:assert/strict";
import fc from "fast-check";
import { attempt, ChessError } from "../../lib/core/error.ts";
import { reserveBoard } from "../../lib/kernel/memory.ts";
import { loadCleanFen } from "../../lib/rules/clean_fen.ts";
import { readGivenFen } from "../../lib/rules/given_fen.ts";
import { snapshotOf } from "../../lib/rules/position.ts";
import { Position } from "../../mod.ts";
import { randomSteps } from "../support/random_play.ts";

const board = reserveBoard();

const FENS = randomSteps(40, 30).flatMap(({ move, after }) => {
  const fen = after.toFen();
  // Most programs name the square after any double step, whether or not a pawn can take there.
  const passed = after.pieceAt(move.to)?.role === "pawn" &&
    { "24": "3", "75": "6" }[move.from[1] + move.to[1]];
  return [
    passed ? fen.split(" ").with(3, move.to[0] + passed).join(" ") : fen,
    after.toFen({ shredder: true }),
  ];
});

function outcomeOf(read) {
  const warnings = [];
  const result = attempt(() => read((warning) => warnings.push(warning)));
  return result instanceof ChessError
    ? [result.code, result.message, warnings]
    : [snapshotOf(result).join(), result.chess960, warnings];
}

function assertSameBothWays(fen, chess960) {
  // The long way drops a zero-width space before all else, and the short cut gives up at one.
  const [short, long] = [fen, `\u200b${fen}`].map((text) => [
    outcomeOf(() => Position.fromFen(text, { chess960 })),
    outcomeOf((warn) => readGivenFen(text, warn, chess960)),
  ]);
  assert.deepEqual(short, long, `${fen}, chess960: ${chess960}`);
}

const RULES = [undefined, true, false];

Deno.test("the short cut takes every FEN that programs write, and gives the same board", () => {
  FENS.forEach((fen, index) => {
    for (const text of [fen, `${fen}\r\n`, fen.split(" ", 4).join(" ")]) {
      assert(loadCleanFen(board, text), text);
    }
    assert(!loadCleanFen(board, `\u200b${fen}`));
    assertSameBothWays(fen, RULES[index % 3]);
  });
});

Deno.test("a mangled FEN gets the same position or the same refusal both ways", () => {
  const textOf = (letters, minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength });
  const setField = (index, values) =>
    values.map((value) => (fen) => fen.split(" ").toSpliced(index, 1, value).join(" "));
  const splice = fc.tuple(fc.nat(), fc.nat(2), textOf("pnrkPQRK0123489//  -wxé", 0, 2))
    .map(([at, cut, text]) => (fen) => [...fen].toSpliced(at % fen.length, cut, text).join(""));
  const setSquare = fc.tuple(fc.nat(70), fc.constantFrom(..."1pPkKrRqQnB"))
    .map(([at, letter]) => (fen) =>
      fen.replace(
        /^\S+/,
        (pieces) =>
          [...pieces.replace(/\d/g, (gap) => "1".repeat(gap))].toSpliced(at, 1, letter).join(""),
      )
    );
  const mangle = fc.oneof(
    splice,
    setSquare,
    setField(1, textOf("wbW", 1, 1)),
    setField(2, textOf("KQkqKQkqABCDEFGHabcdefgh-", 1, 4)),
    setField(2, textOf("KQkq", 1, 2)),
    setField(3, fc.tuple(textOf("abcdefgh", 1, 1), textOf("33664", 1, 1)).map((s) => s.join(""))),
    ...[4, 5].map((index) => setField(index, textOf("0019", 0, 7))),
  );
  const cases = fc.sample(
    fc.tuple(fc.nat(FENS.length - 1), fc.array(mangle, { minLength: 1, maxLength: 2 }), fc.nat(2)),
    { seed: 1, numRuns: 5000, unbiased: true },
  );
  let taken = 0;
  for (const [index, changes, rules] of cases) {
    const fen = changes.reduce((text, change) => change(text), FENS[index]);
    if (loadCleanFen(board, fen)) taken++;
    assertSameBothWays(fen, RULES[rules]);
  }
  assert(taken > cases.length / 10 && taken < cases.length / 2, `${taken} took the short cut`);
});

Deno.test("castling rights that spell an operation of EPD are still rights", () => {
  const fen = "2rkr3/8/8/8/8/8/8/7K b ce - 3 9";
  assertSameBothWays(fen, undefined);
  assert.equal(Position.fromFen(`"${fen}"`).toFen({ shredder: true }), fen.replace("ce", "ec"));
});
