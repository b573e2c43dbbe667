import assert from "node:assert/strict";
import { changeSettings, readSettings } from "../../lib/app/settings.ts";
import { DEFAULT_SETTINGS, parseSettings } from "../../tui/screens/settings.ts";
import { workspace } from "../commands/run.ts";

Deno.test("a change to the settings keeps unknown fields, and one of the wrong type is unused", () => {
  using folder = workspace({ "old.json": '\ufeff{"future": [1], "recent": [2], "engine": "on"}' });
  const path = folder.path("old.json");
  changeSettings(path, { theme: "slate" });
  assert.deepEqual(readSettings(path, assert.fail).future, [1]);
  assert.deepEqual(parseSettings(readSettings(path, assert.fail)), {
    ...DEFAULT_SETTINGS,
    theme: "slate",
  });
});

Deno.test("settings begin with their version, and damaged ones are reported and left", () => {
  using folder = workspace({ "cut.json": '{"theme":', "list.json": "[]" });
  changeSettings(folder.path("home/new.json"), { theme: "slate" });
  assert.deepEqual(JSON.parse(folder.read("home/new.json")), { version: 1, theme: "slate" });
  for (const name of ["cut.json", "list.json"]) {
    const before = folder.read(name);
    assert.throws(() => changeSettings(folder.path(name), { theme: "slate" }), /is damaged/);
    assert.equal(folder.read(name), before);
  }
});
