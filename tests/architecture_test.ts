import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** A folder imports only from those before it. */
const ORDER = [
  ..."core kernel rules encoding game pgn openings collection diagram engine uci review repertoire drill match play host app"
    .split(" ").map((name) => `lib/${name}/`),
  ..."terminal widgets screens launch commands".split(" ").map((name) => `tui/${name}/`),
  "tui/cli.ts",
];

const HOME_OF_PACKAGE = {
  "@commander-js/extra-typings": "tui/commands/",
  "ansi-escapes": "tui/terminal/",
  "env-paths": "lib/host/",
  "string-width": "tui/terminal/",
  "ts-fsrs": "lib/drill/",
  "html-escaper": "lib/review/",
  "pretty-ms": "tui/",
  "valibot": "lib/",
};

const sources = ["lib", "tui"]
  .flatMap((top) =>
    readdirSync(ROOT + top, { recursive: true }).map((path) =>
      `${top}/${String(path).replaceAll("\\", "/")}`
    )
  )
  .filter((path) => path.endsWith(".ts") && !/^lib\/kernel\/(assembly|build)/.test(path))
  .map((path) => {
    const code = readFileSync(ROOT + path, "utf8").replace(/\/\*\*[^]*?\*\/|^\s*\/\/.*/gm, "");
    const imports = [...code.matchAll(/(?:\bfrom |\bimport[ (])"([\w@.][\w@.:/-]+)"[;) ]/g)].map((
      [, target],
    ) => target.startsWith(".") ? posix.join(posix.dirname(path), target) : target);
    const loads = [...code.matchAll(/^(?:import|export) (?!type )[^;]*?"(\.[^"]+)";/gm)]
      .map(([, target]) => posix.join(posix.dirname(path), target));
    return { path, code, imports, loads };
  });

const rank = (path) => ORDER.findIndex((folder) => path.startsWith(folder));

Deno.test("every source file is in a known folder, and imports only from folders before it", () => {
  assert(sources.flatMap(({ imports }) => imports).length > 100);
  for (const { path, imports } of sources) {
    assert.notEqual(rank(path), -1, `${path} is in no known folder`);
    for (const target of imports) assert(rank(target) <= rank(path), `${path} imports ${target}`);
  }
});

Deno.test("no file loads itself by way of others", () => {
  const loadsOf = new Map(sources.map(({ path, loads }) => [path, loads]));
  assert(loadsOf.get("tui/cli.ts").length > 0);
  for (const { path, loads } of sources) {
    const reached = new Set(loads);
    for (const file of reached) loadsOf.get(file)?.forEach((target) => reached.add(target));
    assert(!reached.has(path), `${path} is in a cycle`);
  }
});

Deno.test("each package is imported only in its own folder", () => {
  for (const { path, imports } of sources) {
    for (
      const target of imports.filter((target) =>
        !/^(lib\/|tui\/|data\/|node:|deno\.json)/.test(target)
      )
    ) {
      assert(path.startsWith(HOME_OF_PACKAGE[target] ?? "nowhere"), `${path} imports ${target}`);
    }
  }
});

Deno.test("outside lib/host the library uses no runtime's own API and no unseeded chance", () => {
  for (const { path, code } of sources.filter(({ path }) => /^lib\/(?!host)/.test(path))) {
    assert.doesNotMatch(
      code,
      /\bDeno\.|"node:|\bprocess\.|Math\.random|Date\.now|new Date\(\)/,
      path,
    );
  }
});
