// The exit registry: what must be done before the program ends, however it ends. A half-written
// file is removed, an engine's process is killed, and the terminal is given back.

// `process` is left a global, which Deno loads only when it is first used.
import { constants } from "node:os";

type ExitSignal = "SIGHUP" | "SIGINT" | "SIGQUIT" | "SIGTERM";

interface ExitHook {
  readonly cleanUp: () => void;
  readonly signals: readonly ExitSignal[];
}

/** SIGHUP is not among them, since a long job outlives it under `nohup`. */
const USUAL_SIGNALS: readonly ExitSignal[] = ["SIGINT", "SIGTERM"];

/** The latest comes first, as it may rely on what the earlier ones clean up. */
let hooks: readonly ExitHook[] = [];

/** Each step leaves the registry before it runs, so none runs twice. */
function runHooks(): void {
  while (hooks.length > 0) {
    const [hook, ...rest] = hooks;
    setHooks(rest);
    try {
      hook.cleanUp();
    } catch {
      // The program is ending, and the other steps must still be taken.
    }
  }
}

/** Listening for a signal keeps it from ending the program, so it is raised again afterwards. */
function onSignal(signal: ExitSignal): void {
  const programDecides = process.listenerCount(signal) > 1;
  if (programDecides) return;
  runHooks();
  // Windows can hear these signals, but not send them.
  if (process.platform === "win32") process.exit(128 + constants.signals[signal]);
  process.kill(process.pid, signal);
}

/** Listens only for what some hook needs: a signal that is listened for cannot stop a busy loop. */
function setHooks(next: readonly ExitHook[]): void {
  const [before, after] = [hooks, next].map((list) =>
    new Set(list.flatMap((hook) => hook.signals))
  );
  hooks = next;
  for (const signal of after) if (!before.has(signal)) process.on(signal, onSignal);
  for (const signal of before) if (!after.has(signal)) process.off(signal, onSignal);
  if ((before.size === 0) === (after.size === 0)) return;
  const method = after.size > 0 ? "on" : "off";
  // Node has one event for every ending but a signal. Deno leaves out a crash and `Deno.exit`.
  process[method]("exit", runHooks);
  process[method]("uncaughtExceptionMonitor", runHooks);
  globalThis[method === "on" ? "addEventListener" : "removeEventListener"]?.("unload", runHooks);
}

/**
 * Calls `cleanUp` if the program ends, by a signal, a crash or a call to exit, before the returned
 * function is called. `cleanUp` cannot wait for anything.
 */
export function onExit(cleanUp: () => void, moreSignals: readonly ExitSignal[] = []): () => void {
  const hook = { cleanUp, signals: [...USUAL_SIGNALS, ...moreSignals] };
  setHooks([hook, ...hooks]);
  return () => setHooks(hooks.filter((other) => other !== hook));
}
