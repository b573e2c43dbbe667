import assert from "node:assert/strict";
import { allSanMoves } from "../../mod.ts";
import { randomSteps } from "../support/random_play.ts";

// The counts are published at https://github.com/jacksonthall22/SAN-strings.
Deno.test("there are 9,758 SAN moves, and 29,274 with checks, each once and in order", () => {
  for (const [checks, count] of [[false, 9758], [true, 29274]] as const) {
    const moves = allSanMoves({ checks });
    assert.equal(moves.length, count);
    assert.deepEqual(moves, [...new Set(moves)].sort());
  }
});

Deno.test("an origin is named only where a rival can make that necessary", () => {
  const moves = new Set(allSanMoves());
  for (const san of ["Raa1", "R1a2", "Na1b3", "Bb2c3", "Qa1b2", "a1=N", "gxh8=Q", "O-O-O"]) {
    assert(moves.has(san), san);
  }
  for (const san of ["R1a1", "R2a1", "Ra1a2", "Bba1", "N2a1", "Kab1", "a8", "a7=Q", "axc3"]) {
    assert(!moves.has(san), san);
  }
});

Deno.test("every legal move of random games is in the list", () => {
  const listed = new Set(allSanMoves({ checks: true }));
  const seen = new Set(
    randomSteps(40, 60).flatMap(({ after }) => after.moves().map((move) => after.formatMove(move))),
  );
  assert(seen.size > 1500);
  assert.deepEqual(seen.difference(listed), new Set());
});
