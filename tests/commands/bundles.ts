// The tests start the command a thousand times, and a bundle starts in half the time of the source.
// So `deno task test` runs this file first. A test that is run without the task takes the source,
// since a bundle might be out of date.

import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";

const locate = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const SOURCES = { main: "main.ts", quick: "tests/docs/quick_tabiya.ts" };

export function findScript(name) {
  return locate(Deno.env.has("TEST_BUNDLES") ? `dist/test/${name}/tabiya.js` : SOURCES[name]);
}

if (import.meta.main) {
  const { bundleCommand } = await import("../../bundle.ts");
  rmSync(locate("dist/test"), { recursive: true, force: true });
  for (const [name, source] of Object.entries(SOURCES)) {
    await bundleCommand(locate(`dist/test/${name}`), locate(source));
  }
}
