import assert from "node:assert/strict";
import { makeEpd, parseEpd } from "../../mod.ts";
import { assertRefused } from "../support/assertions.ts";

const FIELDS = "k7/8/1K6/8/8/8/8/7R w - -";

Deno.test("operations are read in order, and written back as they were", () => {
  const line = String.raw`${FIELDS} bm Rh8# Rh7; id "a; \"b\" \\"; noop; c0 "";`;
  const epd = parseEpd(line);
  assert.deepEqual([...epd.operations], [["bm", ["Rh8#", "Rh7"]], ["id", ['a; "b" \\']], [
    "noop",
    [],
  ], ["c0", [""]]]);
  assert.equal(makeEpd(epd), line);
});

Deno.test("the counters come from hmvc and fmvn, or from a whole FEN", () => {
  for (const rest of ["hmvc 7; fmvn 40; bm Rh8#;", "7 40 bm Rh8#", "7 40; bm Rh8#;\r\n"]) {
    const epd = parseEpd(`${FIELDS} ${rest}`);
    assert.equal(epd.position.toFen(), `${FIELDS} 7 40`);
    assert.equal(makeEpd(epd), `${FIELDS} bm Rh8#; hmvc 7; fmvn 40;`);
  }
});

Deno.test("a malformed line is refused", () => {
  for (const line of ["", "k7/8/1K6/8/8/8/8/7R w", `${FIELDS} id "open`, `${FIELDS} 9lives;`]) {
    assertRefused(() => parseEpd(line), "invalid-epd");
  }
});
