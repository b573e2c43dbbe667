// The tests start the command many hundreds of times, and a bundle starts in half the time of the
// source. A test that is run without `deno task test` takes the source, since a bundle might be old.

import { fileURLToPath } from "node:url";

const locate = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const BUNDLES = locate("dist/test");

export const SOURCES = { main: locate("main.ts"), quick: locate("tests/docs/quick_tabiya.ts") };

export function findScript(name) {
  return Deno.env.has("TEST_BUNDLES") ? locate(`dist/test/${name}/tabiya.js`) : SOURCES[name];
}
