import assert from "node:assert/strict";
import { describeOldDeno, OLDEST_DENO } from "../../lib/host/deno_version.ts";

Deno.test("versions of Deno are compared by their numbers", () => {
  for (const version of [OLDEST_DENO, "2.10.0", "3.0.0", "2.9.6+0a1b2c3", "3.0.0-rc.1"]) {
    assert.equal(describeOldDeno(version), undefined, version);
  }
  for (const version of ["2.7.14", "1.46.3"]) assert.match(describeOldDeno(version), /needs Deno/);
});
