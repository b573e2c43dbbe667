// The tarball of `deno task pack`, as a dependency.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import manifest from "../../deno.json" with { type: "json" };
import { visit } from "./chromium.ts";
import { ANNOTATE, assertAnnotated, consumer, ROOT, Scratch, threadedConsumer } from "./support.ts";

const PACKAGE = "node_modules/@tabiya/chess";

const TOOLS = ["@vitest/expect", "@vue/reactivity", "esbuild"]
  .map((name) => manifest.imports[name].replace("npm:", ""))
  .concat("typescript@5.9", "vite@7").join(" ");

const MANUAL = Deno.readTextFileSync(`${ROOT}docs/install.md`);
const [, POLICY] = /^Content-Security-Policy: (.+)$/m.exec(MANUAL);

const BOARD = `import { Position } from "@tabiya/chess";
  const position = Position.fromFen(Position.initial().play("e4").toFen());
  console.log(position.moves().length, position.dests().size, position.formatMove("g8f6"));`;

const PAGE = `import { Position } from "@tabiya/chess";
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => {
    Position.initial().play("e4");
    fetch("/report", { method: "POST", body: data });
  };
  worker.onerror = ({ message }) => fetch("/report", { method: "POST", body: message });`;

/** These need SQLite or a screen, and so a newer runtime anyway. `bytes.ts` asks before it uses. */
const NOT_FOR_NODE_20 = /lib\/(?:host\/sqlite\/|app\/(?:database|unique|match\/live)|core\/bytes)/;

const LIBRARY = Object.keys(manifest.exports).filter((entry) => !/cli|worker/.test(entry));

const inPackage = (entry) => `@tabiya/chess${entry.slice(1)}`;

Deno.test("the packed tarball is installed by npm", async (test) => {
  using scratch = new Scratch();
  scratch.write("package.json", '{ "type": "module" }');
  scratch.write("library.js", `${consumer(inPackage)} console.log(report);`);
  scratch.write("host.js", threadedConsumer(inPackage));
  await scratch.run(`to="$PWD/chess.tgz" && cd "$ROOT" && deno task pack "$to"`);
  await scratch.run(`npm install --no-audit ./chess.tgz ${TOOLS} && cp -r "$ROOT/tests/library" .`);
  const isHere = (await scratch.run("node --version")).startsWith("v20.");
  const node = isHere ? "node" : "npx -y node@20";

  await test.step("Node 20 imports the library", async () => {
    assertAnnotated(await scratch.run(`${node} library.js`));
  });

  await test.step("Node 20 passes the tests of the library's everyday use", async () => {
    await scratch.run(`${node} --test library/*_test.js >&2`);
  });

  await test.step("Node 20 starts threads, whatever its own flags", async () => {
    assertAnnotated(await scratch.run(`${node} --input-type=module < host.js`));
  });

  await test.step("the library calls nothing of the language that Node 20 lacks", async () => {
    const { stdout } = await scratch.attempt(
      `npx tsc --noEmit --strict --skipLibCheck --allowImportingTsExtensions --module preserve \\
        --target es2023 --lib es2023,esnext.disposable,dom "$ROOT/mod.ts" "$ROOT"/lib/*/mod.ts`,
    );
    const isTooNew = /TS2550|'Iterator'|does not exist on type '\w*(?:Iterator|Generator)/;
    const faults = stdout.split("\n").filter((line) => isTooNew.test(line));
    assert(faults.length > 0, stdout);
    assert.deepEqual(faults.filter((line) => !NOT_FOR_NODE_20.test(line)), []);
  });

  await test.step("a bundler drops what is unused, and a board needs under 30 kB", async () => {
    const bundle = (code) => {
      scratch.write("entry.js", code);
      return scratch.run("npx esbuild entry.js --bundle --minify --format=esm");
    };
    assert.equal(await bundle('import "@tabiya/chess"; import "@tabiya/chess/engine";'), "");
    const board = await bundle(BOARD);
    assert(gzipSync(board).length < 30_000, `${gzipSync(board).length} bytes`);
    scratch.write("board.js", board);
    assert.equal(await scratch.run(`${node} board.js`), "20 10 Nf6\n");
  });

  await test.step("a worker that Vite builds runs under the manual's policy", async () => {
    scratch.write("vite.config.js", /^export default \{ worker.*$/m.exec(MANUAL)[0]);
    scratch.write("index.html", '<!doctype html><script type="module" src="/page.js"></script>');
    scratch.write("page.js", PAGE);
    scratch.write("worker.js", `${consumer(inPackage)} postMessage(report);`);
    await scratch.run("npx vite build");
    assertAnnotated(await visit(scratch, "dist", { "content-security-policy": POLICY }));
  });

  await test.step("Deno imports the library, with no permissions", async () => {
    assertAnnotated(await scratch.run("deno run library.js"));
  });

  await test.step("Deno runs the host's threads, and the command", async () => {
    assertAnnotated(await scratch.run("deno run --allow-read host.js"));
    assertAnnotated(await scratch.run(`deno run --allow-read ${PACKAGE}/main.js ${ANNOTATE}`));
    await scratch.run("deno test -A --no-check library/jobs_test.js >&2");
  });

  await test.step("TypeScript finds its types, and they pass at the target es2022", async () => {
    scratch.write(
      "typed.ts",
      `${LIBRARY.map((entry) => `import "${inPackage(entry)}";`).join("")}
      import { Position } from "@tabiya/chess";
      import { Engine } from "@tabiya/chess/engine";
      const fen: number = Position.initial().play("e4").toFen();
      const depth: string = (await new Engine().analyse(Position.initial(), {})).depth;`,
    );
    const { stderr } = await scratch.attempt("deno check typed.ts");
    assert.match(stderr, /Type 'string' is not assignable to type 'number'/);
    assert.match(stderr, /Type 'number' is not assignable to type 'string'/);
    const { stdout } = await scratch.attempt(
      "npx tsc --noEmit --strict --target es2022 --module nodenext --typeRoots none typed.ts",
    );
    assert.deepEqual(stdout.match(/^\S+: error \w+/gm).map((line) => line.replace(/\(.*\)/, "")), [
      "typed.ts: error TS2322",
      "typed.ts: error TS2322",
    ]);
  });
});
