import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** A folder imports only from those before it. The manual's table is the list. */
const ORDER = [
  ...readFileSync(`${ROOT}docs/architecture.md`, "utf8")
    .matchAll(/^\| `((?:lib|tui)\/\w+)` +\|/gm),
].map(([, folder]) => `${folder}/`).concat("tui/cli.ts");

/** These entry files keep their paths, and also publish something from further down. */
const ALSO_PUBLISHED = {
  "lib/repertoire/mod.ts": "lib/drill/",
  "lib/host/mod.ts": "lib/app/published.ts",
};

const HOME_OF_PACKAGE = {
  "@commander-js/extra-typings": /^tui\/commands\//,
  "ansi-escapes": /^tui\/terminal\//,
  "env-paths": /^lib\/host\//,
  "filenamify": /^lib\/host\//,
  "iconv-lite": /^lib\/(?:host|app)\//,
  "npm:jschardet@^4.1.0": /^lib\/core\/encodings/,
  "npm:ts-fsrs@^5.4.2": /^lib\/drill\//,
  "pretty-ms": /^tui\//,
  "string-argv": /^lib\/host\//,
  "string-width": /^tui\/terminal\//,
  "tildify": /^lib\/host\//,
  "untildify": /^lib\/host\//,
  "valibot": /^lib\/(?:drill|host\/sites|app)\//,
  "which": /^lib\/host\//,
  "yauzl": /^lib\/host\//,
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
    const resolve = (target) =>
      target.startsWith(".") ? posix.join(posix.dirname(path), target) : target;
    const imports = [...code.matchAll(/(?:\bfrom |\bimport[ (]\s*)"([\w@.][\w@.:/^-]+)"[;) \n]/g)]
      .map(([, target]) => resolve(target));

    const loads = [...code.matchAll(/^(?:import|export) (?!type )[^;]*?"(\.[^"]+)";/gm)]
      .map(([, target]) => resolve(target));
    return { path, code, imports, loads };
  });

const rank = (path) => ORDER.findIndex((folder) => path.startsWith(folder));

function filesIn(pattern) {
  const found = sources.filter(({ path }) => pattern.test(path));
  assert(found.length > 10, String(pattern));
  return found;
}

Deno.test("every source file is in a known folder, and imports only from folders before it", () => {
  assert(sources.flatMap(({ imports }) => imports).length > 100);
  for (const { path, imports } of sources) {
    assert.notEqual(rank(path), -1, `${path} is in no known folder`);
    for (const target of imports) {
      if (path in ALSO_PUBLISHED && target.startsWith(ALSO_PUBLISHED[path])) continue;
      assert(rank(target) <= rank(path), `${path} imports ${target}`);
    }
  }
});

Deno.test("every path that the architecture page names is there", () => {
  const manual = readFileSync(`${ROOT}docs/architecture.md`, "utf8");
  const paths = manual.match(/(?<=`)(?:lib|tui|tests|data)\/[a-z_/.]+(?=`)/g);
  assert(paths.length > 50);
  assert.deepEqual(paths.filter((path) => !existsSync(ROOT + path)), []);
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

Deno.test("no command imports another, or anything of lib/host", () => {
  const commandOf = (path) => /^tui\/commands\/(\w+)/.exec(path)?.[1];
  for (const { path, imports } of filesIn(/^tui\/commands\//)) {
    for (const target of imports) {
      const isOwn = [undefined, "shared", commandOf(path)].includes(commandOf(target));
      assert(isOwn && !target.startsWith("lib/host/"), `${path} imports ${target}`);
    }
  }
});

Deno.test("each package is imported only in its own folder", () => {
  for (const { path, imports } of sources) {
    for (
      const target of imports.filter((name) => !/^(lib\/|tui\/|data\/|node:|deno\.json)/.test(name))
    ) {
      assert(HOME_OF_PACKAGE[target]?.test(path), `${path} imports ${target}`);
    }
  }
});

Deno.test("the library names no terminal code", () => {
  for (const { path, code, imports } of filesIn(/^lib\//)) {
    assert.deepEqual(imports.filter((target) => target.startsWith("tui/")), [], path);
    // An engine is detached when nobody watches, which is all that the library asks of a terminal.
    const rest = path === "lib/host/runtime.ts"
      ? code.replace(/\w+\.std\w+\.is(?:Terminal|TTY)/g, "")
      : code;
    assert.doesNotMatch(
      rest,
      /\\x1b\[|\\u001b|\b(?:Deno|process)\.(?:std(?:out|err)|consoleSize|args)|console\./,
      path,
    );
  }
});

// JSR's packages for npm keep `using`, which only `deno task pack` lowers.
Deno.test("only the jobs and the sites' clients have syntax that Node 20 cannot parse", () => {
  for (const { path, code } of filesIn(/^lib\/(?!app|host\/sites)/)) {
    assert.doesNotMatch(code, /\busing \w+ = /, path);
  }
});

Deno.test("only the client of the chess sites uses the network", () => {
  const network =
    /(?<![.\w])fetch\b|globalThis\.fetch|WebSocket|EventSource|Deno\.(?:connect|listen|serve|resolveDns)|^import (?!type ).*"node:(?:https?|http2|net|tls|dns|dgram)"/m;
  const withoutWords = (code) => code.replace(/"[^"\n]* [^"\n]*"|`[^`]*`/g, "");
  const users = sources.filter(({ code }) => network.test(withoutWords(code)));
  assert.deepEqual(users.map(({ path }) => path), ["lib/host/sites/client.ts"]);
});

Deno.test("no command or screen loads that client as it starts", () => {
  const loadsOf = new Map(sources.map(({ path, loads }) => [path, loads]));
  const reached = new Set(filesIn(/^tui\//).map(({ path }) => path));
  for (const file of reached) loadsOf.get(file)?.forEach((target) => reached.add(target));
  assert(reached.has("lib/host/sites/links.ts") && !reached.has("lib/host/sites/client.ts"));
});

Deno.test("no job, and nothing of the machine, names a flag", () => {
  for (const { path, code } of filesIn(/^lib\/(?:host|app)\//)) {
    assert.doesNotMatch(code, /["`][^"`\n]*(?<=[\s"`])(?:--[a-z]{2}|-o\b)/, path);
  }
});

Deno.test("below lib/host the library uses no runtime's own API, no calendar and no unseeded chance", () => {
  for (const { path, code } of filesIn(/^lib\/(?!host|app)/)) {
    assert.doesNotMatch(
      code,
      /\bDeno\.|"node:|\bprocess\.|Math\.random|Date\.now|new Date\(\)/,
      path,
    );
  }
});

Deno.test("below lib/host only the files that the manual names run timers or read a clock", () => {
  const timed = filesIn(/^lib\/(?!host|app)/)
    .filter(({ code }) => /\bset(?:Timeout|Interval)\(|performance\.now/.test(code))
    .map(({ path }) => path);
  const manual = readFileSync(`${ROOT}docs/architecture.md`, "utf8");
  assert.deepEqual(timed.filter((path) => !manual.includes(`\`${path}\``)), []);
});
