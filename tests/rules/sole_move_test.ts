import assert from "node:assert/strict";
import { ANY_LINE, KING, NO_MOVE, NO_ROLE, NO_WING, PAWN } from "../../lib/kernel/codes.ts";
import { moveAt, reserveList } from "../../lib/kernel/memory.ts";
import { promotionOf } from "../../lib/kernel/packing.ts";
import { kernel } from "../../lib/kernel/wasm.ts";
import { loadBoard } from "../../lib/rules/position.ts";
import { randomSteps } from "../support/random_play.ts";

Deno.test("the quick way to a piece's move agrees with the generator, for every piece and square", () => {
  const list = reserveList();
  let found = 0;
  for (const { before } of randomSteps(30, 200)) {
    const board = loadBoard(before);
    for (let role = PAWN; role <= KING; role++) {
      for (let to = 0; to < 64; to++) {
        const pattern = kernel.pattern(role, ANY_LINE, ANY_LINE, to, NO_ROLE, NO_WING);
        const sole = kernel.matchingMoves(board, pattern, list) === 1 &&
          promotionOf(moveAt(list, 0)) === NO_ROLE;
        if (kernel.soleMove(board, pattern) !== (sole ? moveAt(list, 0) : NO_MOVE)) {
          assert.fail(`${before.toFen()}: role ${role} to ${to}`);
        }
        if (sole) found++;
      }
    }
  }
  assert(found > 50_000);
});
