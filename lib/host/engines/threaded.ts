import { Mutex } from "../../core/async.ts";
import { ChessError } from "../../core/error.ts";
import {
  type AnalyseOptions,
  type Analyser,
  type Analysis,
  DEFAULT_ENGINE_SETTINGS,
  type EngineSettings,
  type SearchLimits,
} from "../../engine/analyser.ts";
import { makeSearchRequest } from "../../engine/deepening.ts";
import { mergeEngineSettings } from "../../engine/engine.ts";
import {
  allocateSharedMemory,
  PONDERING_FLAG,
  type SharedSearchMemory,
  STOP_FLAG,
} from "../../engine/smp.ts";
import type { Game } from "../../game/game.ts";
import type { Position } from "../../rules/position.ts";
import type { SearchProgress } from "../threads/search.ts";
import { Thread } from "../threads/thread.ts";

interface SearchThreads {
  readonly shared: SharedSearchMemory;
  readonly threads: readonly Thread<"search">[];
}

async function listTables(folders: string): Promise<string[]> {
  return (await import("../fs/tablebase_files.ts")).listTables(folders);
}

/**
 * The built-in engine on worker threads: the caller is never blocked, and a signal stops it at once.
 * On one thread it answers exactly as `Engine` does. It must be closed.
 *
 * @example
 * ```ts
 * import { Position } from "@tabiya/chess";
 * import { ThreadedEngine } from "@tabiya/chess/host";
 * import assert from "node:assert/strict";
 *
 * const engine = new ThreadedEngine();
 * const position = Position.initial().play("f3").play("e5").play("g4");
 * const { moves } = await engine.analyse(position, { depth: 2 });
 * await engine.close();
 * assert.equal(position.formatMove(moves[0]), "Qh4#");
 * ```
 */
export class ThreadedEngine implements Analyser {
  readonly #mutex = new Mutex();
  readonly #closing = new AbortController();
  readonly #onTableError: ((error: ChessError) => void) | undefined;
  #settings: EngineSettings;
  #running: SearchThreads | undefined;
  #age = 0;

  /** Its threads start when they are first needed. Each tells of a damaged endgame table once. */
  constructor(settings: Partial<EngineSettings> = {}, onTableError?: (error: ChessError) => void) {
    this.#onTableError = onTableError;
    this.#settings = mergeEngineSettings(DEFAULT_ENGINE_SETTINGS, settings);
  }

  /** Resolves once it is ready to search. Any new setting but the overhead empties the table. */
  configure(changes: Partial<EngineSettings>): Promise<void> {
    return this.#mutex.run(async () => {
      const settings = mergeEngineSettings(this.#settings, changes);
      // A folder that cannot be read is refused before anything changes.
      const { syzygyPath } = changes;
      if (syzygyPath && (await listTables(syzygyPath)).length === 0) {
        this.#onTableError?.(new ChessError("file-error", `${syzygyPath} holds no Syzygy table`));
      }
      const fixed = ["hash", "threads", "evaluator", "syzygyPath"] as const;
      if (fixed.some((key) => settings[key] !== this.#settings[key])) this.#stopThreads();
      this.#settings = settings;
      await this.#startThreads();
    });
  }

  /** Forgets earlier searches. */
  reset(): Promise<void> {
    return this.#mutex.run(async () => {
      const { shared, threads } = await this.#startThreads();
      new Int32Array(shared.table).fill(0);
      await Promise.all(threads.map((thread) => thread.run("forget")));
    });
  }

  /** Searches ever deeper until a limit is reached. */
  analyse(
    target: Game | Position,
    limits: SearchLimits,
    options: AnalyseOptions = {},
  ): Promise<Analysis> {
    return this.#mutex.run(async () => {
      const request = makeSearchRequest(target, limits, options, this.#settings.moveOverhead);
      const { shared: { flags, nodes, tablebaseHits }, threads } = await this.#startThreads();
      const signals = [this.#closing.signal, ...options.signal ? [options.signal] : []];
      const stop = () => Atomics.store(flags, STOP_FLAG, 1);
      let running = true;
      nodes.fill(0);
      tablebaseHits.fill(0);
      Atomics.store(flags, STOP_FLAG, Number(signals.some(({ aborted }) => aborted)));
      Atomics.store(flags, PONDERING_FLAG, Number(options.ponderUntil !== undefined));
      Promise.allSettled([options.ponderUntil]).then(() =>
        running && Atomics.store(flags, PONDERING_FLAG, 0)
      );
      for (const signal of signals) signal.addEventListener("abort", stop);

      const order = { request, age: ++this.#age };
      // Thrown from a worker's message, a listener's error would end the program.
      const failures: unknown[] = [];
      const onProgress = (message: unknown): void => {
        const progress = message as SearchProgress;
        try {
          if (!("tableError" in progress)) options.onProgress?.(progress);
          else this.#onTableError?.(new ChessError("invalid-data", progress.tableError));
        } catch (error) {
          failures.push(error);
          stop();
        }
      };
      try {
        const [answer] = await Promise.all(
          threads.map((thread) => thread.run(order, { onProgress })),
        );
        if (failures.length > 0) throw failures[0];
        return answer!;
      } finally {
        running = false;
        stop();
        for (const signal of signals) signal.removeEventListener("abort", stop);
      }
    });
  }

  /** Stops any search, and ends the threads. */
  close(): Promise<void> {
    this.#closing.abort();
    return this.#mutex.run(() => this.#stopThreads());
  }

  async #startThreads(): Promise<SearchThreads> {
    if (this.#running) return this.#running;
    if (this.#closing.signal.aborted) {
      throw new ChessError("invalid-argument", "the engine is closed");
    }
    const { hash, threads: count, evaluator, syzygyPath } = this.#settings;
    const tablePaths = syzygyPath ? await listTables(syzygyPath) : [];
    const shared = allocateSharedMemory(hash, count);
    const threads = Array.from(
      shared.nodes,
      (_, index) => new Thread("search", { shared, index, evaluator, tablePaths }),
    );
    this.#running = { shared, threads };
    await Promise.all(threads.map((thread) => thread.run("forget")));
    return this.#running;
  }

  #stopThreads(): void {
    for (const thread of this.#running?.threads ?? []) thread.close();
    this.#running = undefined;
  }
}
