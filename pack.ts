// Makes the package for npm, as `chess.tgz` or the file that is given. It is what `deno pack` makes,
// with what Node 20, bundlers and older targets of TypeScript need besides.

import { stop, transform } from "esbuild";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import command from "./package.json" with { type: "json" };

/** Node 20 lacks the two classes. This is the package's last version that runs there. */
const STACKS = { name: "@whatwg-node/disposablestack", version: "0.0.6" };

/** `deno pack` leaves `using` as it is, which Node 20 cannot parse. */
async function lowerCode(code: string): Promise<string> {
  if (!/\busing \w+ = /.test(code)) return code;
  const stacks = code.includes("DisposableStack")
    ? `import { AsyncDisposableStack, DisposableStack } from "${STACKS.name}";\n`
    : "";
  return (await transform(stacks + code, { supported: { using: false } })).code;
}

/** The target es2022 does not know disposal. JSR refuses this line in the source. */
function completeTypes(types: string): string {
  const isNeeded = /\bDisposable\b|Symbol\.dispose/.test(types);
  return isNeeded ? `/// <reference lib="esnext.disposable" />\n${types}` : types;
}

function completeManifest(text: string): string {
  const manifest = JSON.parse(text);
  const dependencies = { ...manifest.dependencies, [STACKS.name]: STACKS.version };
  const added = { sideEffects: false, engines: command.engines, dependencies };
  return `${JSON.stringify({ ...manifest, ...added }, null, 2)}\n`;
}

async function rewrite(path: string, change: (text: string) => string | Promise<string>) {
  Deno.writeTextFileSync(path, await change(Deno.readTextFileSync(path)));
}

const tarball = resolve(Deno.args[0] ?? "chess.tgz");
const cwd = Deno.makeTempDirSync();
try {
  // It warns of each internal file that gets no types, so its output is shown only if it fails.
  const pack = ["pack", "--allow-dirty", "--no-source-maps", "--output", join(cwd, "plain.tgz")];
  execFileSync(Deno.execPath(), pack, { cwd: import.meta.dirname, stdio: "pipe" });
  execFileSync("tar", ["-xzf", "plain.tgz"], { cwd });
  const folder = join(cwd, "package");
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (file.endsWith(".js")) await rewrite(join(folder, file), lowerCode);
    if (file.endsWith(".d.ts")) await rewrite(join(folder, file), completeTypes);
  }
  await rewrite(join(folder, "package.json"), completeManifest);
  execFileSync("tar", ["-czf", "whole.tgz", "package"], { cwd });
  Deno.copyFileSync(join(cwd, "whole.tgz"), tarball);
} finally {
  await stop();
  Deno.removeSync(cwd, { recursive: true });
}
