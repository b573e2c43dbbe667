// Damaged input ends in a result or a `ChessError`: `attempt` throws anything else on.

import assert from "node:assert/strict";
import fc from "fast-check";
import { attempt } from "../../lib/core/error.ts";
import {
  ChessError,
  makePositionCode,
  Numbering,
  packPosition,
  parsePositionCode,
  perft,
  Position,
  unpackPosition,
} from "../../mod.ts";
import { randomSteps } from "../support/random_play.ts";

const POSITIONS = randomSteps(20, 30).map(({ after }) => after);
const RUNS = 3000;

/** Originals with a few items replaced, added or removed. */
function mutants<Item>(originals: Item[][], item: fc.Arbitrary<Item>): Item[][] {
  const change = fc.tuple(fc.nat(), fc.nat(1), fc.array(item, { maxLength: 1 }));
  const mutant = fc.tuple(
    fc.constantFrom(...originals),
    fc.array(change, { minLength: 1, maxLength: 3 }),
  ).map(([original, changes]) =>
    changes.reduce(
      (items, [at, removed, added]) => items.toSpliced(at % items.length, removed, ...added),
      original,
    )
  );
  return fc.sample(mutant, { seed: 1, numRuns: RUNS, unbiased: true });
}

function mutantTexts(originals: string[], alphabet: string): string[] {
  return mutants(originals.map((text) => [...text]), fc.constantFrom(...alphabet))
    .map((characters) => characters.join(""));
}

function assertResultOrRefusal<Input, Result>(
  inputs: Input[],
  read: (input: Input) => Result,
  check: (result: Result, input: Input) => void,
): void {
  let accepted = 0;
  for (const input of inputs) {
    const result = attempt(() => read(input));
    if (result instanceof ChessError) continue;
    accepted++;
    check(result, input);
  }
  assert(accepted > 20 && accepted < inputs.length, `${accepted} were accepted`);
}

Deno.test("a damaged FEN is refused, or gives a position that can be played and written", () => {
  const fens = POSITIONS.map((position) => position.toFen({ shredder: position.chess960 }));
  const inputs = mutantTexts(fens, "pnbrqkPNBRQKabcdefghAH0123456789/ -w–\0\nſK٣♔😀");
  assertResultOrRefusal(inputs, (fen) => Position.fromFen(fen), (position) => {
    const again = Position.fromFen(position.toFen());
    assert.equal(again.key, position.key);
    assert.equal(perft(again, 2), perft(position, 2));
  });
});

Deno.test("damaged packed bytes are refused, or are exactly some position's", () => {
  const originals = POSITIONS.map((position) => [...packPosition(position)]);
  const inputs = mutants(originals, fc.nat(255)).map((bytes) => Uint8Array.from(bytes));
  assertResultOrRefusal(inputs, unpackPosition, (position, bytes) => {
    assert.deepEqual(packPosition(position), bytes);
  });
});

Deno.test("a damaged code is refused, or is exactly some position's", () => {
  const codes = POSITIONS.map((position) => makePositionCode(position));
  const inputs = mutantTexts(codes, "ABEQUagw0189-_+/= \né😀");
  assertResultOrRefusal(inputs, parsePositionCode, (position, code) => {
    assert.equal(makePositionCode(position), code);
  });
});

Deno.test("damaged checkpoints are refused, or still hold the right sizes", async () => {
  const numbering = new Numbering(Position.fromFen("k7/8/8/8/8/8/P7/K7 w - - 0 1"), 5);
  await numbering.size();
  const saved = numbering.save();
  const inputs = mutantTexts([saved], '0123456789-.,:"[]{} ek');
  assertResultOrRefusal(inputs, Numbering.resume, (resumed) => {
    assert.deepEqual(JSON.parse(resumed.save()).sizes, JSON.parse(saved).sizes);
  });
});
