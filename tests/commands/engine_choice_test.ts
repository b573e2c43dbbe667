import assert from "node:assert/strict";
import { MAIN, workspace } from "./run.ts";

const SCRIPT = `#!/bin/sh\nexec "${Deno.execPath()}" run -A "${MAIN}" uci\n`;
const ANNOTATE = "annotate e4 --nodes 50 --threads 1 -o -";

Deno.test("an engine is remembered on request, with its options, until another is", {
  ignore: Deno.build.os === "windows",
}, () => {
  using folder = workspace({ "mine": SCRIPT });
  Deno.chmodSync(folder.path("mine"), 0o755);
  const annotator = (flags = "") =>
    /Annotator "(.*)"/.exec(folder.tabiya(ANNOTATE + flags).stdout)[1];
  const settings = () => JSON.parse(folder.read("home/settings.json"));

  assert.equal(folder.tabiya(`${ANNOTATE} --remember-engine`).status, 2);
  annotator(" --engine ./mine --engine-option Hash=2 --remember-engine");
  assert.equal(settings().analysisEngine, Deno.realPathSync(folder.path("mine")));
  assert.equal(folder.tabiya("eval --engine ./missing --remember-engine").status, 1);
  assert.match(annotator(), /^Tabiya with .*Hash=2/);
  assert.equal(annotator(" --engine builtin"), "Tabiya, 50 nodes");

  Deno.removeSync(folder.path("mine"));
  assert.match(folder.tabiya("eval --depth 1").stderr, /the remembered engine; --engine builtin/);
  assert.equal(folder.tabiya("eval --depth 1 --engine builtin --remember-engine").status, 0);
  assert.equal(settings().analysisEngine, "");
});
