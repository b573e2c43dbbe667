import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import process from "node:process";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import "../sites/offline.ts";
import { findScript } from "./bundles.ts";

export const MAIN = findScript("main");

export const CONFIG = fileURLToPath(new URL("../../deno.json", import.meta.url));

/** Starts a program with no input. The promise of its end also has its process, as `child`. */
export function startProgram(program, args, options) {
  const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  const ended = Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)])
    .then(([[status], stdout, stderr]) => ({ status, stdout, stderr }));
  return Object.assign(ended, { child });
}

/** A scratch folder holding the given files, in which to run the real command. */
export function workspace(files = {}) {
  const folder = Deno.makeTempDirSync({ prefix: "tabiya é " });
  const path = (name) => join(folder, name);
  for (const [name, content] of Object.entries(files)) {
    Deno.writeFileSync(
      path(name),
      typeof content === "string" ? new TextEncoder().encode(content) : content,
    );
  }
  return {
    path,
    read: (name) => Deno.readTextFileSync(path(name)),
    list: () => [...Deno.readDirSync(folder)].map(({ name }) => name).sort(),
    tabiya(args, input = "") {
      const words = typeof args === "string" ? args.split(" ") : args;
      const env = { ...process.env, TABIYA_HOME: path("home") };
      const options = { cwd: folder, env, input, encoding: "utf8", maxBuffer: 1 << 28 };
      const { status, stdout, stderr } = spawnSync(
        Deno.execPath(),
        ["run", "-A", MAIN, ...words],
        options,
      );
      return { status, stdout, stderr };
    },
    /** Runs the command without blocking, so that a stand-in for the sites can answer it. */
    start(args, variables = {}) {
      const words = typeof args === "string" ? args.split(" ") : args;
      const env = { ...process.env, TABIYA_HOME: path("home"), ...variables };
      return startProgram(Deno.execPath(), ["run", "-A", MAIN, ...words], { cwd: folder, env });
    },
    /** Runs a script where no file can grow past so many blocks of 512 bytes, which stands in for a full disk. */
    runOnFullDisk(words, blocks = 1) {
      const line = `trap '' XFSZ; ulimit -f ${blocks}; exec "$@"`;

      const args = ["-c", line, "sh", Deno.execPath(), "run", "-A", "--config", CONFIG, ...words];
      const env = { ...process.env, TABIYA_HOME: path("home") };
      return spawnSync("sh", args, { cwd: folder, env, encoding: "utf8" });
    },
    [Symbol.dispose]: () => Deno.removeSync(folder, { recursive: true }),
  };
}

export const jsonLines = (text) => text.trimEnd().split("\n").map((line) => JSON.parse(line));
