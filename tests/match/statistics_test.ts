import assert from "node:assert/strict";
import { estimateElo, sprt } from "../../lib/match/mod.ts";

const near = (actual, expected) =>
  assert(Math.abs(actual / expected - 1) < 0.01, `${actual} is not ${expected}`);

Deno.test("Elo, its margin and normalised Elo are those of fastchess", () => {
  const { elo, margin, nElo, los } = estimateElo([34, 54, 63, 64, 75]);
  assert.deepEqual([elo, margin, nElo].map((value) => value.toFixed(2)), [
    "55.58",
    "27.65",
    "57.94",
  ]);
  assert(los > 0.9999 && los < 1);
  assert.equal(estimateElo([75, 64, 63, 54, 34]).elo.toFixed(2), "-55.58");
});

Deno.test("the likelihood of superiority is the normal distribution's", () => {
  assert.equal(estimateElo([0, 0, 1, 0, 0]).los, 0.5);
  assert.equal(estimateElo([0, 0, 0, 1, 0]).los, null);
  // These pairs stand 2/√3 standard errors from even.
  assert.deepEqual(
    [[1, 0, 0, 0, 3], [3, 0, 0, 0, 1]].map((pairs) => estimateElo(pairs).los.toFixed(4)),
    ["0.8759", "0.1241"],
  );
});

Deno.test("the log-likelihood ratio is that of fastchess", () => {
  const { llr, lower, upper, accepted } = sprt([365, 16618, 36229, 16974, 390], {
    elo0: 0,
    elo1: 2,
  });
  near(llr, 2.25);
  assert.deepEqual([lower.toFixed(2), upper.toFixed(2), accepted], ["-2.94", "2.94", null]);
});

Deno.test("a one-sided match decides the test, but not at once", () => {
  const bounds = { elo0: 0, elo1: 20 };
  assert.deepEqual(
    [[0, 0, 0, 0, 3], [0, 0, 0, 0, 60], [60, 0, 0, 0, 0]].map((pairs) =>
      sprt(pairs, bounds).accepted
    ),
    [null, "elo1", "elo0"],
  );
  assert.throws(() => sprt([0, 0, 0, 0, 0], { elo0: 5, elo1: 0 }), { code: "invalid-argument" });
});

Deno.test("no score gives NaN", () => {
  assert.deepEqual(estimateElo([0, 0, 0, 0, 9]), { elo: null, margin: null, nElo: null, los: 1 });
  assert.deepEqual(estimateElo([9, 0, 0, 0, 0]), { elo: null, margin: null, nElo: null, los: 0 });
  assert.deepEqual(estimateElo([0, 0, 0, 0, 0]), {
    elo: null,
    margin: null,
    nElo: null,
    los: null,
  });
  for (let code = 0; code < 3 ** 5; code++) {
    const pairs = [...code.toString(3).padStart(5, "0")].map((digit) => [0, 1, 500][digit]);
    assert(!Object.values(estimateElo(pairs)).some(Number.isNaN), `${pairs}`);
    assert(Number.isFinite(sprt(pairs, { elo0: -5, elo1: 200 }).llr), `${pairs}`);
  }
});
