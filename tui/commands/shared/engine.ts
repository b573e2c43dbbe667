// The engine that a command searches with: ours, or the one that `--engine` names.

import { InvalidArgumentError } from "@commander-js/extra-typings";
import { ChessError } from "../../../lib/core/error.ts";
import type { Analyser } from "../../../lib/engine/analyser.ts";

type EngineOptions = Readonly<Record<string, string>>;

/** What the two options below give, and how many threads one search may use. */
export interface EngineFlags {
  readonly engine?: string;
  readonly engineOption?: EngineOptions;
  readonly threads?: number;
}

export const ENGINE_OPTION = [
  "--engine <command>",
  "use this UCI engine in place of the built-in one",
] as const;

export const ENGINE_SETTING_OPTION = [
  "--engine-option <name=value>",
  "set an option of that engine; may be repeated",
  addEngineOption,
] as const;

function addEngineOption(text: string, earlier: EngineOptions | undefined): EngineOptions {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError("It must be NAME=VALUE.");
  return { ...earlier, [name.trim()]: value.trim() };
}

export function checkEngineFlags({ engine, engineOption }: EngineFlags): void {
  if (engineOption && engine === undefined) {
    throw new ChessError("invalid-argument", "--engine-option needs --engine");
  }
}

/** Each kind is loaded only when it is chosen, to keep start-up short. */
async function open(
  { engine, engineOption, threads = 1 }: EngineFlags,
): Promise<Analyser & { close?(): Promise<void> }> {
  if (engine !== undefined) {
    const { UciEngine } = await import("../../../lib/host/engines/uci.ts");
    const options = { ...(threads > 1 && { Threads: threads }), ...engineOption };
    return UciEngine.start(engine, { options });
  }
  if (threads === 1) return new (await import("../../../lib/engine/engine.ts")).Engine();
  const { ThreadedEngine } = await import("../../../lib/host/engines/threaded.ts");
  return new ThreadedEngine({ threads });
}

/** Opens the chosen engine for some work, and closes it however that ends. */
export async function withEngine<T>(
  choice: EngineFlags,
  work: (engine: Analyser) => Promise<T>,
): Promise<T> {
  checkEngineFlags(choice);
  const engine = await open(choice);
  try {
    return await work(engine);
  } finally {
    await engine.close?.();
  }
}
