import assert from "node:assert/strict";
import {
  formatAge,
  formatClock,
  formatThinkTime,
  msUntilClockChanges,
} from "../../tui/widgets/clock.ts";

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

Deno.test("an age is told in its largest whole unit, and is at least a minute", () => {
  const ages = [-5, 59_000, 300_000, 10_700_000, 86_400_000].map((ms) => formatAge(ms));
  assert.deepEqual(ages, ["1 minute", "1 minute", "5 minutes", "2 hours", "1 day"]);
});
