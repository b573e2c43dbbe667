import assert from "node:assert/strict";
import { findPurpose } from "../../lib/review/tactics/purpose.ts";
import { Position } from "../../mod.ts";
import { movesOf } from "./tactics_support.ts";

/** Each row: a position, the score and the moves of a line, and what its first move does. */
// deno-fmt-ignore
const CASES = [
  ["7k/6pp/8/8/8/8/8/K3R3 w - - 0 1", { mate: 1 }, "Re8#", "mates"],
  ["r3k3/7p/8/3N4/8/8/7P/6K1 w - - 0 1", { cp: 400 }, "Nc7+ Kd7 Nxa8",
    "wins a rook by a fork of king and rook"],
  ["7k/r5pp/8/8/8/8/6PP/4R1K1 b - - 0 1", { cp: 0 }, "h6 h3", "parries the threat Re8#"],
  ["7k/r5p1/7p/8/8/8/6PP/4R1K1 w - - 0 1", { cp: 0 }, "h3 Kh7", undefined],
];

for (const [fen, score, line, expected] of CASES) {
  Deno.test(`${line} ${expected ?? "proves no purpose"}`, () => {
    const position = Position.fromFen(fen);
    assert.equal(findPurpose(position, { score, moves: movesOf(position, line) })?.text, expected);
  });
}
