// The library, bundled into a page.

import { join } from "node:path";
import manifest from "../../deno.json" with { type: "json" };
import { visit } from "./chromium.ts";
import { assertAnnotated, consumer, ROOT, Scratch } from "./support.ts";

const inCheckout = (entry) => join(ROOT, manifest.exports[entry]);

const PAGE = `<!doctype html>
<script type="module">
  const body = await import("./bundle.js").then(({ report }) => report, (error) => error.stack);
  fetch("/report", { method: "POST", body });
</script>`;

Deno.test("the bundled library annotates a game in Chromium", async () => {
  using scratch = new Scratch();
  scratch.write("page.js", `${consumer(inCheckout)} export { report };`);
  await scratch.run("deno bundle --platform browser --minify --output bundle.js page.js");
  scratch.write("index.html", PAGE);
  assertAnnotated(await visit(scratch, "."));
});
