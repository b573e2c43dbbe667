// The one way to open an engine to search with: ours, or another program that speaks UCI. Only our
// own UCI server takes the built-in engine directly, since it changes the engine's settings.

import { ChessError } from "../core/error.ts";
import { RemediableError } from "../core/fault.ts";
import type { AnalyseOptions, Analyser, Analysis, SearchLimits } from "../engine/analyser.ts";
import type { Game } from "../game/game.ts";
import type { UciEngine, UciStartOptions } from "../host/engines/uci.ts";
import type { Position } from "../rules/position.ts";
import type { UciValue } from "../uci/options.ts";
import type { ChosenTables } from "./tablebases.ts";

/** How to wait for a UCI engine. */
export interface EngineWait {
  /** How many milliseconds it may take to load, or over any other answer that needs no search. */
  readonly timeout?: number;
  /** Hears the engine's command, if warming it up takes long enough to look like a hang. */
  readonly onSlowStart?: (command: string) => void;
}

/** Which engine to search with. */
export interface EngineSpec extends EngineWait, Pick<UciStartOptions, "folder" | "onLine"> {
  /** The command of a UCI engine. Without one, the engine is the built-in one. */
  readonly command?: string;
  /** Set if the user named the engine for this run, and so wants it to search. */
  readonly isNamed?: boolean;
  /** Set if the command comes from the settings, which an error should then say. */
  readonly isRemembered?: boolean;
  /** Set if the user added options to those of the remembered engine. */
  readonly hasGivenOptions?: boolean;
  /** Values for a UCI engine's own options. */
  readonly options?: Readonly<Record<string, UciValue>>;
  /** Endgame tables, which a UCI engine gets as its `SyzygyPath` unless its options set that. */
  readonly tables?: ChosenTables;
  /** How many threads one search may use. The default is 1. */
  readonly threads?: number;
  /** Lets a built-in engine of one thread search on the calling thread, which starts no worker. */
  readonly mayBlock?: boolean;
}

type RunningEngine = Analyser & Partial<Pick<UciEngine, "name" | "warmUp" | "close">>;

const SLOW_START_MS = 3000;

/** Each kind is loaded only when it is chosen, to keep start-up short. */
async function startEngine(spec: EngineSpec): Promise<RunningEngine> {
  const { command, options, threads = 1, mayBlock, timeout, folder, onLine, tables } = spec;
  if (command !== undefined) {
    const { UciEngine } = await import("../host/engines/uci.ts");
    const threadOption: EngineSpec["options"] = threads > 1 ? { Threads: threads } : {};
    const all = { ...threadOption, ...options };
    return UciEngine.start(command, { options: all, timeout, folder, onLine })
      .then((engine) => offerTables(engine, spec))
      .catch((error) => {
        if (!spec.isRemembered || !isEngineError(error)) throw error;
        const message = `${error.message}; it is the remembered engine`;
        throw new RemediableError("engine-error", message, "choose-engine");
      });
  }
  if (mayBlock && threads === 1) {
    return new (await import("../engine/engine.ts")).Engine({ tablebase: tables?.tablebase });
  }
  const { ThreadedEngine } = await import("../host/engines/threaded.ts");
  return new ThreadedEngine({ threads, syzygyPath: tables?.path }, tables?.onError);
}

async function offerTables(engine: UciEngine, { tables, options }: EngineSpec): Promise<UciEngine> {
  const isPath = (name: string): boolean => name.toLowerCase() === "syzygypath";
  const isOpen = engine.options.some(({ name }) => isPath(name)) &&
    !Object.keys(options ?? {}).some(isPath);
  try {
    if (tables && isOpen) await engine.setOption("SyzygyPath", tables.path);
    return engine;
  } catch (error) {
    await engine.close();
    throw error;
  }
}

function isEngineError(error: unknown): error is ChessError {
  return error instanceof ChessError && error.code === "engine-error";
}

/**
 * An engine that starts when it is first needed. When it fails, the call that finds out rejects, and
 * the next call starts a new one. So an engine is never replaced unnoticed in the middle of a game.
 */
export class EngineHandle implements Analyser, AsyncDisposable {
  readonly #spec: EngineSpec;
  #engine: Promise<RunningEngine> | undefined;
  #searches = 0;
  #isClosed = false;

  constructor(spec: EngineSpec = {}) {
    this.#spec = spec;
  }

  /** Starts the engine now, and returns what a UCI engine calls itself. */
  start(): Promise<string | undefined> {
    return this.#use(({ name }) => name);
  }

  /** Finds out before a job begins whether a UCI engine is fit for it, and lets it load. */
  async warmUp(needs: { readonly needsScores: boolean }): Promise<void> {
    const { command, onSlowStart } = this.#spec;
    if (command === undefined) return;
    const timer = setTimeout(() => onSlowStart?.(command), SLOW_START_MS);
    try {
      await this.#use((engine) => engine.warmUp?.(needs));
    } finally {
      clearTimeout(timer);
    }
  }

  analyse(
    target: Game | Position,
    limits: SearchLimits,
    options?: AnalyseOptions,
  ): Promise<Analysis> {
    this.#searches++;
    return this.#use((engine) => engine.analyse(target, limits, options))
      .finally(() => this.#searches--);
  }

  /** Begins a new game. An engine that has died since the last one is replaced here. */
  async reset(): Promise<void> {
    const wasRunning = this.#engine !== undefined;
    try {
      await this.#use((engine) => engine.reset());
    } catch (error) {
      if (!wasRunning || !isEngineError(error)) throw error;
      await this.#use((engine) => engine.reset());
    }
  }

  /**
   * Begins a game of a match. An engine that is still searching has lost on time, and is replaced
   * without waiting for it. One that has died since the last game makes this reject, and forfeits.
   */
  async resetForMatch(): Promise<void> {
    if (this.#searches > 0) await this.#stop();
    await this.#use((engine) => engine.reset());
  }

  /** Ends any search, and the engine with it, for good. */
  close(): Promise<void> {
    this.#isClosed = true;
    return this.#stop();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #use<T>(work: (engine: RunningEngine) => T | Promise<T>): Promise<T> {
    if (this.#isClosed) throw new ChessError("invalid-argument", "the engine is closed");
    const engine = this.#engine ??= startEngine(this.#spec);
    try {
      return await work(await engine);
    } catch (error) {
      if (isEngineError(error) && this.#engine === engine) await this.#stop();
      throw error;
    }
  }

  async #stop(): Promise<void> {
    const starting = this.#engine;
    this.#engine = undefined;
    // An engine that failed to start has said so, and has nothing to close.
    await (await starting?.catch(() => undefined))?.close?.();
  }
}

/** Whether a program of this name is where engines are looked for. */
export async function isEngineInstalled(name: string): Promise<boolean> {
  return (await import("../host/engines/command.ts")).isInstalled(name);
}
