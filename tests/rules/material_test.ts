import assert from "node:assert/strict";
import { Position } from "../../mod.ts";

Deno.test("material is insufficient for a side that no series of legal moves lets mate", () => {
  const table = [
    ["bare kings", "4k3/8/8/8/8/8/8/4K3", true, true],
    ["a knight", "4k3/8/8/8/8/8/8/4KN2", true, true],
    ["bishops on one shade", "2b1k3/8/8/8/8/8/8/4KB2", true, true],
    ["bishops on both shades", "4kb2/8/8/8/8/8/8/4KB2", false, false],
    ["two knights", "4k3/8/8/8/8/8/8/4KNN1", false, true],
    ["a pawn", "4k3/8/8/8/8/8/4P3/4K3", false, true],
    ["knight against queen", "3qk3/8/8/8/8/8/8/4KN2", true, false],
    ["knight against rook", "3rk3/8/8/8/8/8/8/4KN2", false, false],
    ["bishop against rook", "3rk3/8/8/8/8/8/8/4KB2", true, false],
    ["bishop against pawn", "4k3/p7/8/8/8/8/8/4KB2", false, false],
  ] as const;
  for (const [what, fen, white, black] of table) {
    const position = Position.fromFen(fen);
    const sides = ["white", "black", undefined] as const;
    const found = sides.map((side) => position.isInsufficientMaterial(side));
    assert.deepEqual(found, [white, black, white && black], what);
  }
});
