import assert from "node:assert/strict";
import { epdToTest, solvesTest } from "../../lib/engine/test_positions.ts";
import { readGivenEpd } from "../../lib/rules/epd.ts";
import { assertRefused } from "../support/assertions.ts";

const FIELDS = "k7/8/1K6/8/8/8/8/7R w - -";

function read(line, warn = assert.fail, language = undefined) {
  return epdToTest(readGivenEpd(line, warn), language);
}

Deno.test("a test is read however its suite spells it", () => {
  for (
    const line of [
      `${FIELDS} bm Rh8# Rh7; id "a b";`,
      `${FIELDS} 0 1 bm Rh8 Rh7; id "a b"`,
      `${FIELDS}; id “a b”; BM Rh8+, Rh7`,
      `${FIELDS}\tbm h1h8,Rh1-h7;\tid a b;\r`,
      `${FIELDS},bm 1.Rh8!! or 1. Rh7; 00:01; PV: Rh8; id "a b"; # a remark`,
      `${FIELDS} bm Rh8#; bm "Rh7"; id "a b"; c0 "am Rh8; dm 3";`,
      `k7/8/1K6/8/8/8/8/7R w – – bm Rh8# Rh7; id "a b";`,
      `k7/8/1K6/8/8/8/8/7R w - bm Rh8# Rh7; id "a b";`,
    ]
  ) {
    const { position, ...demands } = read(line);
    assert.equal(position.toFen(), `${FIELDS} 0 1`, line);
    assert.deepEqual(demands, { id: "a b", bm: ["Rh8#", "Rh7"], am: [], dm: undefined }, line);
  }
  assert.deepEqual(read(`${FIELDS} am Th7;`, assert.fail, "de").am, ["Rh7"]);
  assert.deepEqual(read("k7/8/1K6/2P5/8/8/8/8 w - - bm c6;").bm, ["c6"]);
  const mates = ["dm 2", "bm #2", "bm M2", "dm #2; bm #+2", "bm #-2"];
  assert.deepEqual(mates.map((mate) => read(`${FIELDS} ${mate};`).dm), [2, 2, 2, 2, -2]);
  assert.equal(read(`${FIELDS} id "no test"; ce 30;`), undefined);
});

Deno.test("stale castling rights are dropped, with a warning", () => {
  const warnings = [];
  const test = read("k7/8/1K6/8/8/8/8/7R w KQkq - bm Rh8#;", (text) => warnings.push(text));
  assert.equal(test.position.toFen(), `${FIELDS} 0 1`);
  assert.match(warnings[0], /^ignored in the FEN/);
});

Deno.test("a test that no engine could pass is refused", () => {
  for (const rest of ["dm 0", "dm soon", "dm 1 2", "bm Rh7; am Rh7", 'bm Rh7 id "a"', 'id "a']) {
    assertRefused(() => read(`${FIELDS} ${rest};`), "invalid-epd");
  }
  assertRefused(() => read("k6R/8/1K6/8/8/8/8/8 b - - dm 1;"), "invalid-epd");
  assertRefused(() => read(`${FIELDS} bm Rh8 Rg2;`), "no-such-piece");
});

Deno.test("every demand must be met", () => {
  const solves = (rest, score, more) =>
    solvesTest({ moves: [{ from: "h1", to: "h7" }], score, ...more }, read(`${FIELDS} ${rest}`));
  const passed = ["bm Rh8 Rh7", "am Rh8", "dm 2", "dm 3", "bm Rh7; am Rh2; dm 2"];
  const failed = ["bm Rh8", "am Rh2 Rh7", "dm 1", "dm -2", "bm Rh8; dm 2", "bm Rh7; dm 1"];
  assert.deepEqual([...passed, ...failed].filter((rest) => solves(rest, { mate: 2 })), passed);
  assert.deepEqual(["dm -1", "dm -2", "dm 2"].filter((dm) => solves(dm, { mate: -2 })), ["dm -2"]);
  assert(!solves("dm 9", { cp: 900 }));
  assert(!solves("dm 9", { mate: 1 }, { isUnscored: true }));
});
