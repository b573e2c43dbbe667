// Programs that run in a scratch folder until they are disposed of.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { openSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { onExit } from "../../lib/host/exit.ts";

export const LOOPBACK = "127.0.0.1";
const PATIENCE_MS = 120_000;

/** Rejects, with what the program printed, unless it succeeds. */
export const run = promisify(execFile);

export function findFreePort() {
  using listener = Deno.listen({ hostname: LOOPBACK, port: 0 });
  return listener.addr.port;
}

export async function waitUntil(what, isSo, pause = 200) {
  for (const began = Date.now(); !await isSo(); await setTimeout(pause)) {
    if (Date.now() - began > PATIENCE_MS) throw new Error(`gave up waiting for ${what}`);
  }
}

/** Starts a daemon in the foreground, and waits until `probe` no longer rejects. */
export async function startDaemon(folder, [program, ...args], env, probe) {
  const path = join(folder, `${basename(program)}.log`);
  const log = openSync(path, "a");
  const child = spawn(program, args, { cwd: folder, env, stdio: ["ignore", log, log] });
  await once(child, "spawn");
  const ended = once(child, "exit");
  const removeHook = onExit(() => child.kill());
  async function stop() {
    removeHook();
    child.kill();
    await ended;
  }
  try {
    await waitUntil(program, () => {
      if (child.exitCode !== null || child.signalCode !== null) throw new Error("it ended");
      return probe().then(() => true, () => false);
    });
  } catch (cause) {
    await stop();
    throw new Error(`${program} did not start:\n${Deno.readTextFileSync(path)}`, { cause });
  }
  return { [Symbol.asyncDispose]: stop };
}
