#!/usr/bin/env node
// The `tabiya` that npm installs: it runs main.ts on the Deno that came with it.

import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import process from "node:process";
import { fileURLToPath } from "node:url";

const SIGNALS = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"];

const inPackage = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));

/** An optional dependency, since Deno would fetch an ordinary one for every checkout too. */
function findDeno() {
  try {
    return createRequire(import.meta.url)("deno/install_api.cjs").runInstall();
  } catch {
    return "deno";
  }
}

const child = spawn(findDeno(), [
  "run",
  "--allow-all",
  "--quiet",
  // Without it, Deno would also fetch the packages that only development needs.
  "--unstable-npm-lazy-caching",
  `--config=${inPackage("deno.json")}`,
  inPackage("main.ts"),
  ...process.argv.slice(2),
], { stdio: "inherit", env: { ...process.env, DENO_NO_UPDATE_CHECK: "1" } });

/** On Windows the console tells the child too, and `kill` would not let it clean up. */
function forward(signal) {
  if (process.platform !== "win32") child.kill(signal);
}

for (const signal of SIGNALS) process.on(signal, forward);

child.on("error", ({ message }) => {
  console.error(`error: Deno could not be started (${message}); install it, or reinstall Tabiya`);
  process.exit(1);
});

child.on("exit", (code, signal) => {
  for (const signal of SIGNALS) process.off(signal, forward);
  process.exitCode = code ?? 1;
  if (signal) process.kill(process.pid, signal);
});
