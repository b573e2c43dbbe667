// Makes the command that is installed: `main.ts` and all that it imports, packages too, bundled into
// `dist` or the folder that is given. docs/architecture.md says why that starts sooner.

import { build, type OnResolveArgs, type Plugin, stop } from "esbuild";
import { createRequire, isBuiltin } from "node:module";
import { join, resolve } from "node:path";
import process from "node:process";
import { fileURLToPath, pathToFileURL } from "node:url";
import { describeOldDeno } from "./lib/host/deno_version.ts";

const ROOT = import.meta.dirname!;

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
  if (path === "node:process" && (isIn("env-paths") || isIn("environment.ts"))) {
    // These find the data folder for every command, and read nothing else of `process`.
    return `const env = new Proxy({}, { get: (_, name) => Deno.env.get(name) });
      export default { env, platform: "${process.platform}" };`;
  }
  // Many files import `node:fs` for what a run may never do, and commander uses Node only for help.
  if (path.startsWith("node:fs") || isIn("commander")) return loadBuiltinWhenUsed(path);
  // A package may `require` it, which a bundle cannot do.
  return `module.exports = ${loadBuiltin(path)};`;
}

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
      contents: (await Deno.readTextFile(path)).replace("`../worker.", "`./worker."),
      loader: "ts",
    })),
};

/** Lists the bytes that are not zero, each after its distance from the last. */
function packSparse(bytes: Uint8Array): Uint8Array {
  const pairs: number[] = [];
  for (let at = 0, last = 0; at < bytes.length; at++) {
    if (bytes[at] === 0 && at - last < 255) continue;
    pairs.push(at - last, bytes[at]);
    last = at;
  }
  return Uint8Array.from(pairs);
}

/** This is copied into the bundle as text, so it may use nothing around it. */
function unpackSparse(base64: string, size: number): Uint8Array {
  const [pairs, bytes] = [Uint8Array.fromBase64(base64), new Uint8Array(size)];
  for (let pair = 0, at = 0; pair < pairs.length; pair += 2) {
    bytes[at += pairs[pair]] = pairs[pair + 1];
  }
  return bytes;
}

/** The code page detector's tables are 23 MB, nearly all zeros, and Node's zlib is slow on them. */
const REPACK_DETECTOR: Plugin = {
  name: "repack the detector's tables",
  setup: ({ onLoad }) =>
    onLoad({ filter: /jschardet.*\.bin\.js$/ }, async ({ path }) => {
      const bytes: Uint8Array = (await import(pathToFileURL(path).href)).readBytes();
      const unpacked = `(${unpackSparse})("${packSparse(bytes).toBase64()}", ${bytes.length})`;
      return { contents: `let bytes; export const readBytes = () => bytes ??= ${unpacked};` };
    }),
};

/** Before it starts, Deno reads each file whose name it can see in an import, dynamic or not. */
function hideDynamicImports(code: string): string {
  return code.replace(/\bimport\(("\.\/[\w.-]+\.js")\)/g, "import(import.meta.resolve($1))");
}

/**
 * Returns the path of the command's script. The files of an earlier bundle stay, since a screen that
 * is open may still ask for one.
 */
export async function bundleCommand(folder: string, entry = "./main.ts"): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: { tabiya: entry, worker: "./lib/host/worker.ts" },
    outdir: resolve(folder),
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    minify: true,
    plugins: [RESOLVE_PACKAGES, RENAME_WORKER, REPACK_DETECTOR],
    write: false,
  }).finally(stop);
  Deno.mkdirSync(folder, { recursive: true });
  for (const { path, text } of outputFiles) Deno.writeTextFileSync(path, hideDynamicImports(text));
  return resolve(folder, "tabiya.js");
}

if (import.meta.main) {
  const refusal = describeOldDeno();
  if (refusal) {
    console.error(`error: ${refusal}`);
    Deno.exit(1);
  }
  await bundleCommand(Deno.args[0] ?? join(ROOT, "dist"));
}
