// Ending child processes when this one ends, however it does.

import type { ChildProcess } from "node:child_process";
import { constants } from "node:os";
import process from "node:process";

/** Not SIGHUP, which a terminal sends to the children too, and which the program may outlive. */
const SIGNALS = ["SIGINT", "SIGTERM"] as const;

const children = new Set<ChildProcess>();

function killAll(): void {
  for (const child of children) child.kill("SIGKILL");
}

/** To listen for a signal is to keep it from ending the program, so it is raised again. */
function onSignal(signal: typeof SIGNALS[number]): void {
  const programDecides = process.listenerCount(signal) > 1;
  if (programDecides) return;
  killAll();
  listen("off");
  // Windows can hear these, but not send them.
  if (process.platform === "win32") process.exit(128 + constants.signals[signal]);
  process.kill(process.pid, signal);
}

function listen(method: "on" | "off"): void {
  // Node has one event for every ending but a signal. Deno leaves out a crash and `Deno.exit`.
  process[method]("exit", killAll);
  process[method]("uncaughtExceptionMonitor", killAll);
  globalThis[method === "on" ? "addEventListener" : "removeEventListener"]?.("unload", killAll);
  for (const signal of SIGNALS) process[method](signal, onSignal);
}

/** Makes sure that a child does not outlive this process. */
export function adopt(child: ChildProcess): void {
  if (children.size === 0) listen("on");
  children.add(child);
  child.once("exit", () => {
    children.delete(child);
    if (children.size === 0) listen("off");
  });
}
