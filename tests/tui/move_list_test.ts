import assert from "node:assert/strict";
import { Position } from "../../lib/rules/position.ts";
import { moveListLines } from "../../tui/widgets/move_list.ts";

const shown = (list, rows) =>
  moveListLines(list, { columns: 28, rows, depth: "none" })
    .map((line) => line.map(({ text }) => text).join("").trim().replace(/ +/g, " "));

Deno.test("a list that begins with Black's move leaves White's place empty, and shows marks", () => {
  const start = Position.fromFen("4k3/8/8/8/8/8/8/R3K3 b - - 0 40");
  const moves = [{ san: "Kd7", mark: "??" }, { san: "Ra7+", glyphs: [14, 1] }];
  assert.deepEqual(shown({ start, moves, current: 2 }, 5), ["40. … Kd7??", "41.[Ra7+! +=]"]);
});

Deno.test("the current move is in view at every height", () => {
  const moves = Array.from({ length: 21 }, (_, index) => ({ san: `m${index + 1}` }));
  for (let rows = 1; rows <= 12; rows++) {
    for (let current = 1; current <= moves.length; current++) {
      const lines = shown({ start: Position.initial(), moves, current }, rows);
      assert.equal(lines.length, Math.min(rows, 11));
      assert(lines.join().includes(`[m${current}]`));
    }
  }
});
