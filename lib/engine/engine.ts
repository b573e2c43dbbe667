// The built-in engine behind the `Analyser` interface.

import { Mutex, yieldToEventLoop } from "../core/async.ts";
import { ChessError, quote, requireInteger } from "../core/error.ts";
import type { Game } from "../game/game.ts";
import type { Position } from "../rules/position.ts";
import type { Tablebase } from "../tablebase/tablebase.ts";
import {
  type AnalyseOptions,
  type Analyser,
  type Analysis,
  DEFAULT_ENGINE_SETTINGS,
  type EngineSettings,
  EVALUATORS,
  MAX_ENGINE_SETTINGS,
  type SearchLimits,
} from "./analyser.ts";
import { iterativeDeepening, makeSearchRequest } from "./deepening.ts";
import { SearchWorker } from "./search_worker.ts";
import { tableBytes, TranspositionTable } from "./transposition_table.ts";

/** The settings of an engine on the calling thread. */
export interface EngineOptions extends Partial<Omit<EngineSettings, "threads" | "syzygyPath">> {
  /** Endgame tables for the search to probe. */
  readonly tablebase?: Tablebase;
  /** The clock for time limits, in milliseconds. */
  readonly now?: () => number;
}

/**
 * A search of fewer nodes does not yield to the event loop, which would take longer than it does.
 */
const BRIEF_SEARCH = 5000;

export function mergeEngineSettings(
  settings: EngineSettings,
  changes: Partial<EngineSettings>,
): EngineSettings {
  const { hash = settings.hash, threads = settings.threads, moveOverhead = settings.moveOverhead } =
    changes;
  requireInteger("the hash size", hash, 1, MAX_ENGINE_SETTINGS.hash);
  requireInteger("the number of threads", threads, 1, MAX_ENGINE_SETTINGS.threads);
  requireInteger("the move overhead", moveOverhead, 0, MAX_ENGINE_SETTINGS.moveOverhead);
  const { evaluator = settings.evaluator, syzygyPath = settings.syzygyPath } = changes;
  if (EVALUATORS.includes(evaluator)) return { hash, threads, moveOverhead, evaluator, syzygyPath };
  const known = EVALUATORS.join(" or ");
  throw new ChessError(
    "invalid-argument",
    `the evaluator is ${known}, not ${quote(`${evaluator}`)}`,
  );
}

/**
 * The built-in engine, on the calling thread. Under a depth or node limit its answers repeat
 * exactly. It hears a signal only between depths; `ThreadedEngine`, of the host, hears one at once.
 *
 * @example
 * ```ts
 * import { Position } from "@tabiya/chess";
 * import { Engine } from "@tabiya/chess/engine";
 * import assert from "node:assert/strict";
 *
 * const position = Position.fromFen("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
 * const { score, moves } = await new Engine().analyse(position, { depth: 3 });
 * assert.deepEqual(score, { mate: 1 });
 * assert.equal(position.formatMove(moves[0]), "Ra8#");
 * ```
 */
export class Engine implements Analyser {
  readonly #settings: EngineSettings;
  readonly #table: TranspositionTable;
  readonly #tablebase: Tablebase | undefined;
  readonly #now: () => number;
  readonly #mutex = new Mutex();
  /** The first search makes the worker, and so loads the network. */
  #worker: SearchWorker | undefined;

  /** Sets aside the memory for its table. */
  constructor(options: EngineOptions = {}) {
    this.#settings = mergeEngineSettings(DEFAULT_ENGINE_SETTINGS, options);
    this.#table = new TranspositionTable(new ArrayBuffer(tableBytes(this.#settings.hash)));
    this.#tablebase = options.tablebase;
    this.#now = options.now ?? (() => performance.now());
  }

  /** Forgets earlier searches. */
  reset(): Promise<void> {
    return this.#mutex.run(() => {
      // Until the first search the table is empty, and clearing it would only touch its memory.
      if (!this.#worker) return;
      this.#table.clear();
      this.#worker.forget();
    });
  }

  /** Searches ever deeper until a limit is reached. */
  analyse(
    target: Game | Position,
    limits: SearchLimits,
    options: AnalyseOptions = {},
  ): Promise<Analysis> {
    return this.#mutex.run(async () => {
      const { signal, ponderUntil, onProgress } = options;
      const request = makeSearchRequest(target, limits, options, this.#settings.moveOverhead);
      let pondering = ponderUntil !== undefined;
      Promise.allSettled([ponderUntil]).then(() => pondering = false);
      const control = {
        now: this.#now,
        isStopped: () => signal?.aborted ?? false,
        isPondering: () => pondering,
        allNodes: (own: number) => own,
      };

      this.#worker ??= await SearchWorker.start(this.#table, this.#settings.evaluator);
      this.#table.age++;
      let last: Analysis | undefined;
      for (last of iterativeDeepening(this.#worker, request, control, this.#tablebase)) {
        onProgress?.(last);
        if ((signal || pondering) && last.nodes > BRIEF_SEARCH) await yieldToEventLoop(undefined);
      }
      return last!;
    });
  }
}
