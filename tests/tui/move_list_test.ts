import assert from "node:assert/strict";
import { Position } from "../../lib/rules/position.ts";
import { formatClock, formatThinkTime, msUntilClockChanges } from "../../tui/widgets/clock.ts";
import { moveListLines } from "../../tui/widgets/move_list.ts";

const shown = (list, rows) =>
  moveListLines(list, { columns: 28, rows, depth: "none" })
    .map((line) => line.map(({ text }) => text).join("").trim().replace(/ +/g, " "));

Deno.test("a list that begins with Black's move leaves White's place empty, and shows marks", () => {
  const start = Position.fromFen("4k3/8/8/8/8/8/8/R3K3 b - - 0 40");
  const moves = [{ san: "Kd7", mark: "??" }, { san: "Ra7+", glyphs: [14, 1] }];
  assert.deepEqual(shown({ start, moves, current: 2 }, 5), ["40. … Kd7??", "41.[Ra7+!]"]);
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

Deno.test("a clock rounds down, and is drawn again just when it changes", () => {
  assert.deepEqual([3_900_000, 299_999, 20_000, 19_999, 50, -5].map(formatClock), [
    "1:05:00",
    "4:59",
    "0:20",
    "0:19.9",
    "0:00.0",
    "0:00.0",
  ]);
  for (const left of [300_000, 20_000, 20_400, 19_950, 100]) {
    assert.notEqual(formatClock(left - msUntilClockChanges(left)), formatClock(left));
    assert.equal(formatClock(left - msUntilClockChanges(left) + 1), formatClock(left));
  }
  assert.deepEqual([430, 9990, 59_700, 185_000].map(formatThinkTime), [
    "0.4s",
    "10s",
    "1m00",
    "3m05",
  ]);
});
