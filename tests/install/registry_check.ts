// The files that would be published, loaded over HTTP as a consumer of JSR loads them.

import assert from "node:assert/strict";
import { extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import manifest from "../../deno.json" with { type: "json" };
import { ANNOTATE, assertAnnotated, consumer, ROOT, Scratch, threadedConsumer } from "./support.ts";

const BASE = `/${manifest.name}/${manifest.version}/`;
const TYPES = { ".ts": "text/typescript", ".json": "application/json" };

/** A consumer has no use of our import map, so publishing writes it into the imports. */
function asPublished(source) {
  return source.replace(
    /(?<=\bfrom "|\bimport\(")[^"]+/g,
    (specifier) => manifest.imports[specifier] ?? specifier,
  );
}

function serve(files) {
  return Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async ({ url }) => {
    const file = new URL(url).pathname.slice(BASE.length);
    if (!files.includes(file)) return new Response("not published", { status: 404 });
    const source = asPublished(await Deno.readTextFile(join(ROOT, file)));
    return new Response(source, { headers: { "content-type": TYPES[extname(file)] } });
  });
}

Deno.test("what would be published works over HTTP", async (test) => {
  using scratch = new Scratch();
  const dryRun = await scratch.run('cd "$ROOT" && deno publish --dry-run --allow-dirty 2>&1');
  const files = [...dryRun.matchAll(/^ +(file:\S+) \(/gm)]
    .map(([, url]) => relative(ROOT, fileURLToPath(url)));

  await test.step("the dry run is clean, and leaves out what only the checkout needs", () => {
    assert.doesNotMatch(dryRun, /^warning/mi);
    assert(files.includes("mod.ts"));
    assert.deepEqual(
      files.filter((file) => /^(?:tests|bench)\/|package.json|launcher/.test(file)),
      [],
    );
  });

  await using server = serve(files);
  const host = `127.0.0.1:${server.addr.port}`;
  const url = (name) => new URL(manifest.exports[name], `http://${host}${BASE}`).href;
  scratch.env.DENO_DIR = scratch.path("cache");
  scratch.write("library.js", `${consumer(url)} console.log(report);`);
  scratch.write("host.js", threadedConsumer(url));
  // Deno allows imports from JSR's own host without being asked.
  const deno = `deno run --allow-import=${host}`;

  await test.step("the library, with no permissions", async () => {
    assertAnnotated(await scratch.run(`${deno} library.js`));
  });

  await test.step("the host's first threads, with none either and no server", async () => {
    scratch.write("imports.js", `import "${url("./host")}";`);
    await scratch.run(`${deno} imports.js && ${deno} ${url("./cli")} --version`);
    await server.shutdown();
    assertAnnotated(await scratch.run(`${deno} host.js`));
  });

  await test.step("the command's first threads, likewise", async () => {
    assertAnnotated(await scratch.run(`${deno} --allow-read=. ${url("./cli")} ${ANNOTATE}`));
  });
});
