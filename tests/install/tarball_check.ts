// The tarball of `deno pack`, as a dependency.

import assert from "node:assert/strict";
import manifest from "../../deno.json" with { type: "json" };
import { ANNOTATE, assertAnnotated, consumer, Scratch, threadedConsumer } from "./support.ts";

const PACKAGE = "node_modules/@tabiya/chess";

const TEST_PACKAGES = ["@vitest/expect", "@vue/reactivity"]
  .map((name) => manifest.imports[name].replace("npm:", "")).join(" ");

const inPackage = (entry) => `@tabiya/chess${entry.slice(1)}`;

Deno.test("the packed tarball is installed by npm", async (test) => {
  using scratch = new Scratch();
  scratch.write("package.json", '{ "type": "module" }');
  scratch.write("library.js", `${consumer(inPackage)} console.log(report);`);
  scratch.write("host.js", threadedConsumer(inPackage));
  await scratch.run(`to="$PWD/chess.tgz" && cd "$ROOT" &&
    deno pack --allow-dirty --no-source-maps --output "$to"`);
  await scratch.run("npm install --no-audit ./chess.tgz");
  const isHere = (await scratch.run("node --version")).startsWith("v20.");
  const node = isHere ? "node" : "npx -y node@20";

  await test.step("Node 20 imports the library", async () => {
    assertAnnotated(await scratch.run(`${node} library.js`));
  });

  await test.step("Node 20 passes the tests of the library's everyday use", async () => {
    await scratch.run(`cp -r "$ROOT/tests/library" . && npm install --no-audit ${TEST_PACKAGES}`);
    await scratch.run(`${node} --test library/values_test.js library/everyday_test.js >&2`);
  });

  await test.step("Deno imports the library, with no permissions", async () => {
    assertAnnotated(await scratch.run("deno run library.js"));
  });

  await test.step("Deno runs the host's threads, and the command", async () => {
    assertAnnotated(await scratch.run("deno run --allow-read host.js"));
    assertAnnotated(await scratch.run(`deno run --allow-read ${PACKAGE}/main.js ${ANNOTATE}`));
    await scratch.run("deno test -A --no-check library/jobs_test.js >&2");
  });

  await test.step("TypeScript finds its types", async () => {
    scratch.write(
      "typed.ts",
      `import { Position } from "@tabiya/chess";
      import { Engine } from "@tabiya/chess/engine";
      const fen: number = Position.initial().play("e4").toFen();
      const depth: string = (await new Engine().analyse(Position.initial(), {})).depth;`,
    );
    const { stderr } = await scratch.attempt("deno check typed.ts");
    assert.match(stderr, /Type 'string' is not assignable to type 'number'/);
    assert.match(stderr, /Type 'number' is not assignable to type 'string'/);
  });
});
