// The library, bundled into a page.

import { join } from "node:path";
import manifest from "../../deno.json" with { type: "json" };
import { assertAnnotated, consumer, ROOT, Scratch } from "./support.ts";

const inCheckout = (entry) => join(ROOT, manifest.exports[entry]);

const PAGE = `<!doctype html>
<script type="module">
  const body = await import("./bundle.js").then(({ report }) => report, (error) => error.stack);
  fetch("/report", { method: "POST", body });
</script>`;

const CHROMIUM = [
  "chromium --headless --disable-gpu --no-first-run --user-data-dir=profile",
  // Its sandbox does not start as root, or in most containers.
  "--no-sandbox --disable-dev-shm-usage",
  "--disable-background-networking --no-proxy-server",
  "--host-resolver-rules='MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'",
].join(" ");

Deno.test("the bundled library annotates a game in Chromium", async () => {
  using scratch = new Scratch();
  scratch.write("page.js", `${consumer(inCheckout)} export { report };`);
  await scratch.run("deno bundle --platform browser --minify --output bundle.js page.js");

  const report = Promise.withResolvers();
  const reply = (body, type) => new Response(body, { headers: { "content-type": type } });
  await using server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    async (request) => {
      if (request.method === "POST") report.resolve(await request.text());
      return request.url.endsWith("/bundle.js")
        ? reply(await Deno.readFile(scratch.path("bundle.js")), "text/javascript")
        : reply(PAGE, "text/html");
    },
  );

  const browser = scratch.start(`exec ${CHROMIUM} http://127.0.0.1:${server.addr.port}/`);
  browser.ended.then(({ stderr }) => report.reject(new Error(`Chromium ended early\n${stderr}`)));
  const text = await report.promise;
  browser.child.kill();
  await browser.ended;
  assertAnnotated(text);
});
