import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { workspace } from "./commands/run.ts";

const TABLES = ["masters", "network", "opening_keys", "openings"];

const inLibrary = (path) => import.meta.resolve(`../${path}`);

function deno(...args) {
  const { stdout } = new Deno.Command(Deno.execPath(), { args, stderr: "inherit" }).outputSync();
  return new TextDecoder().decode(stdout);
}

// Deno reads whatever a program might import, dynamically or not, before it starts.
Deno.test("mod.ts cannot reach the large tables", () => {
  const { modules } = JSON.parse(deno("info", "--json", inLibrary("mod.ts")));
  const reached = modules.map(({ specifier }) => specifier);
  assert(reached.includes(inLibrary("lib/kernel/wasm.generated.ts")));
  for (const name of TABLES) {
    assert(!reached.includes(inLibrary(`data/${name}.generated.ts`)), name);
  }
});

Deno.test("the modules that use a large table evaluate it only when asked", () => {
  const traps = TABLES.map((name) => [inLibrary(`data/${name}.generated.ts`), "./trap.js"]);
  using folder = workspace({
    "deno.json": JSON.stringify({ imports: Object.fromEntries(traps) }),
    "trap.js": 'throw new Error("a table was loaded");',
    "script.js": `
      import { Position } from "${inLibrary("mod.ts")}";
      import { MoveStatistics, Openings } from "${inLibrary("lib/openings/mod.ts")}";
      import { Engine } from "${inLibrary("lib/engine/mod.ts")}";
      const position = Position.initial().play("e4");
      console.log(position.turn);
      const uses = [Openings.load(), MoveStatistics.masters(), new Engine().analyse(position, { depth: 1 })];
      for (const { reason } of await Promise.allSettled(uses)) console.log(reason.message);`,
  });
  assert.equal(deno("run", folder.path("script.js")), `black\n${"a table was loaded\n".repeat(3)}`);
});

/** Makes a run fail if it loads Node's `process`, which Node's slow modules all need. */
const NO_NODE = `Object.defineProperty(globalThis, "process", {
  get() { throw new Error("Node was loaded"); },
});`;

/** Stands in for a terminal, and ends the run at its first frame. `string-width` needs a segmenter. */
const FIRST_FRAME = `
  Intl.Segmenter = undefined;
  Deno.env.set("TERM", "xterm");
  Deno.consoleSize = () => ({ columns: 160, rows: 50 });
  Deno.stdin.isTerminal = Deno.stdout.isTerminal = () => true;
  Deno.stdin.setRaw = () => {};
  const write = Deno.stdout.writeSync.bind(Deno.stdout);
  Deno.stdout.writeSync = (bytes) => {
    const count = write(bytes);
    if (new TextDecoder().decode(bytes.subarray(0, count)).endsWith("\\x1b[?2026l")) Deno.exit(0);
    return count;
  };`;

Deno.test("the installed command", async (test) => {
  using folder = workspace({ "no_node.js": NO_NODE, "first_frame.js": FIRST_FRAME });
  deno("run", "-A", fileURLToPath(inLibrary("bundle.ts")), folder.path("dist"));
  const script = folder.path("dist/tabiya.js");
  const tables = [...Deno.readDirSync(folder.path("dist"))].map(({ name }) => name)
    .filter((name) => name.includes(".generated"));
  assert(TABLES.every((table) => tables.some((name) => name.startsWith(`${table}.`))));

  /** Runs it with only the tables whose names fit a pattern, and returns what it prints. */
  function runWith(needed, preload, ...words) {
    for (const name of tables.filter((name) => !needed?.test(name))) {
      Deno.writeTextFileSync(folder.path(`dist/${name}`), `console.error("${name} was loaded");`);
    }
    const { stdout, stderr } = spawnSync(
      Deno.execPath(),
      ["run", "-A", "--no-config", "--preload", folder.path(preload), script, ...words],
      { env: { ...Deno.env.toObject(), TABIYA_HOME: "", XDG_DATA_HOME: folder.path("data") } },
    );
    assert.equal(String(stderr), "");
    return String(stdout);
  }

  await test.step("has Deno read only a few files in advance, for itself or a thread", () => {
    for (const entry of [script, folder.path("dist/worker.js")]) {
      const { modules } = JSON.parse(deno("info", "--json", "--no-config", entry));
      assert(modules.length < 25, `${entry} reaches ${modules.length} modules`);
    }
  });

  await test.step("guesses code pages as the source does", () => {
    const names = [
      "Wojtaszek, Rados\xb3aw \x8cl\xb9sk",
      "\xca\xe0\xf0\xef\xee\xe2",
      "\xb6\xa1\xc1\xa2\xc8\xca",
    ];
    const paths = names.map((name, index) => {
      const path = folder.path(`${index}.pgn`);
      Deno.writeFileSync(
        path,
        Uint8Array.from(`[White "${name}"]\n\n*\n`, (sign) => sign.charCodeAt(0)),
      );
      return path;
    });
    const [bundled, source] = [["--no-config", script], [fileURLToPath(inLibrary("main.ts"))]]
      .map((args) => spawnSync(Deno.execPath(), ["run", "-A", ...args, "pgn", "convert", ...paths]))
      .map(({ stdout, stderr }) => `${stdout}${stderr}`);
    assert.match(bundled, /Карпов/);
    assert.equal(bundled, source);
  });

  await test.step("annotates on threads as the source does", () => {
    const words = "annotate sample:fools-mate --nodes 100 --threads 2 -o -".split(" ");
    const env = { ...Deno.env.toObject(), TABIYA_HOME: folder.path("home") };
    const [bundled, source] = [["--no-config", script], [fileURLToPath(inLibrary("main.ts"))]]
      .map((args) => spawnSync(Deno.execPath(), ["run", "-A", ...args, ...words], { env }))
      .map(({ stdout, stderr }) => `${stdout}${stderr}`);
    assert.match(bundled, /g4\?\?/);
    assert.equal(bundled, source);
  });

  await test.step("names an opening with no slow part of Node, and no other table", () => {
    const output = runWith(/^opening/, "no_node.js", "opening", "e4", "c5");
    assert.equal(output, "B20 Sicilian Defense\n");
  });

  await test.step("draws the study's first frame with no table, and no measuring of wide text", () => {
    assert.match(runWith(undefined, "first_frame.js", "study", "sample:opera"), /Morphy/);
  });
});
