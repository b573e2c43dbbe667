// Our engine and the other engines, set up alike: one thread, the same hash size, no book.

import { DEFAULT_ENGINE_SETTINGS } from "../lib/engine/analyser.ts";
import { ThreadedEngine, UciEngine } from "../lib/host/mod.ts";
import type { Analyser } from "../lib/engine/mod.ts";
import { unpackBaseline } from "./baseline.ts";
import { findProgram } from "./measure.ts";

export type Contender = Analyser & { close(): Promise<void> };

export async function startOurs(threads = 1): Promise<Contender> {
  const engine = new ThreadedEngine({ threads });
  await engine.configure({});
  return engine;
}

export function startBaseline(): Promise<Contender> {
  return UciEngine.start([...unpackBaseline(), "uci"]);
}

export async function startPeer(program: string): Promise<Contender | undefined> {
  const path = findProgram(program);
  if (!path) return undefined;
  const engine = await UciEngine.start([path], { options: { Hash: DEFAULT_ENGINE_SETTINGS.hash } });
  // Glaurung would take every core. The client has already turned any book off.
  if (engine.options.some(({ name }) => name === "Threads")) await engine.setOption("Threads", 1);
  return engine;
}
