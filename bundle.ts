// Makes the command that is installed: `main.ts` and all that it imports, packages too, as a few
// files in `dist`, or in the folder that is given. docs/architecture.md says why it starts sooner.

import { build, type OnResolveArgs, type Plugin, stop } from "esbuild";
import { createRequire, isBuiltin } from "node:module";
import { basename, join, resolve } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

/** The name of each file that is made, and the module that it is made from. */
type Entries = Map<string, string>;

const ROOT = import.meta.dirname!;

/** Such a module gets a file of its own where it is imported dynamically, as few runs need it. */
const LARGE_MODULE = /\.generated\.ts$|^npm:jschardet|^iconv-lite$/;

/** Deno loads these without Node's `process`, which takes as long as Deno's own start. */
const LIGHT_BUILTIN = /^node:(?:buffer|events|os|path)$/;

/** Finds the file that our own code means by the name of a package. */
const locatePackage = (name: string): string => fileURLToPath(import.meta.resolve(name));

const loadBuiltin = (name: string): string => `globalThis.process.getBuiltinModule("${name}")`;

/** An import copies a module's own properties at once, but asks its prototype at each use. */
const loadBuiltinWhenUsed = (name: string): string =>
  `let loaded;
  const get = (_, key) => key === "__esModule" ? false : (loaded ??= ${loadBuiltin(name)})[key];
  module.exports = Object.create(new Proxy({}, { get }));`;

/** Gives the code that stands in for an import, if that would be slow to load. */
function makeStandIn({ path, importer, kind }: OnResolveArgs): string | undefined {
  const isIn = (name: string): boolean => importer.split(/[\\/]/).includes(name);
  if (path === "string-width") {
    // It takes longer to evaluate than Deno takes to start, and most text never needs it.
    const file = JSON.stringify(locatePackage(path));
    return `export default (...args) => require(${file}).default(...args);`;
  }
  if (!isBuiltin(path)) return undefined;
  if (LIGHT_BUILTIN.test(path)) {
    return kind === "require-call" ? `export * from "${path}";` : undefined;
  }
  if (path === "node:process" && isIn("env-paths")) {
    return `export default { env: Deno.env.toObject(), platform: "${process.platform}" };`;
  }
  // Many files import `node:fs` for what a run may never do, and commander uses Node only for help.
  if (path.startsWith("node:fs") || isIn("commander")) return loadBuiltinWhenUsed(path);
  // As an import, it would be moved to the top of the bundle, and every run would load it.
  return `module.exports = ${loadBuiltin(path)};`;
}

/** Leaves the large modules out of a file, and adds them to `entries`. */
const separateLargeModules = (entries: Entries): Plugin => ({
  name: "separate large modules",
  setup: ({ onResolve }) =>
    onResolve({ filter: LARGE_MODULE }, ({ path, kind, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const [name] = /[\w-]+/.exec(basename(path.replace("npm:", "")))!;
      entries.set(name, path.startsWith(".") ? join(resolveDir, path) : locatePackage(path));
      return { path: `./${name}.js`, external: true };
    }),
});

/** The packages are in Deno's cache, where only Deno can find them. */
const RESOLVE_PACKAGES: Plugin = {
  name: "resolve packages",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^[^.]/, namespace: "file" }, (args) => {
      const { path, importer, kind } = args;
      if (kind === "entry-point") return undefined;
      const code = makeStandIn(args);
      if (code) return { path: code, namespace: "stand-in" };
      if (isBuiltin(path)) return { path, external: true };
      const isOurs = importer.endsWith(".ts");
      return { path: isOurs ? locatePackage(path) : createRequire(importer).resolve(path) };
    });
    onLoad({ filter: /./, namespace: "stand-in" }, ({ path: code }) => ({
      contents: code,
      resolveDir: ROOT,
    }));
  },
};

/** A thread's script is found by its path, which the bundler does not follow. */
const RENAME_WORKER: Plugin = {
  name: "rename the worker",
  setup: ({ onLoad }) =>
    onLoad({ filter: /threads.thread\.ts$/ }, async ({ path }) => ({
      contents: (await Deno.readTextFile(path)).replace('"../worker.ts"', '"./worker.js"'),
      loader: "ts",
    })),
};

/** Returns the path of the command's script. */
export async function bundleCommand(folder: string): Promise<string> {
  const entries: Entries = new Map([["tabiya", "./main.ts"], ["worker", "./lib/host/worker.ts"]]);
  // A map's loop also visits what is added meanwhile, as the large modules are.
  for (const [name, entry] of entries) {
    await build({
      absWorkingDir: ROOT,
      entryPoints: [entry],
      outfile: resolve(folder, `${name}.js`),
      bundle: true,
      format: "esm",
      platform: "node",
      minify: true,
      plugins: [separateLargeModules(entries), RESOLVE_PACKAGES, RENAME_WORKER],
    });
  }
  await stop();
  return resolve(folder, "tabiya.js");
}

if (import.meta.main) await bundleCommand(Deno.args[0] ?? join(ROOT, "dist"));
