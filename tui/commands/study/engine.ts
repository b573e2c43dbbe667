// The engine of a study: started when it is first asked, and heard ten times a second at most.

import type { AnalyseOptions, Analysis, BackgroundEngine } from "../../../lib/engine/analyser.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { EngineFlags } from "../shared/engine.ts";

const REPORT_MS = 100;
/** A window that was forgotten does not keep a core busy for ever. */
const LONGEST_SEARCH_MS = 5 * 60_000;

type Searcher = Pick<BackgroundEngine, "analyse" | "close">;

async function start({ engine, engineOption, threads = 1 }: EngineFlags): Promise<Searcher> {
  if (engine === undefined) {
    return new (await import("../../../lib/host/engines/threaded.ts")).ThreadedEngine({ threads });
  }
  const options = { ...(threads > 1 && { Threads: threads }), ...engineOption };
  const { RestartingEngine } = await import("../../../lib/app/engines.ts");
  return new RestartingEngine(engine, { options });
}

export class StudyEngine {
  readonly #choice: EngineFlags;
  #engine: Promise<Searcher> | undefined;

  constructor(choice: EngineFlags) {
    this.#choice = choice;
  }

  async analyse(game: Game, options: AnalyseOptions): Promise<Analysis> {
    let latest: Analysis | undefined;
    const timer = setInterval(() => {
      if (latest) options.onProgress?.(latest);
      latest = undefined;
    }, REPORT_MS);
    try {
      const engine = await (this.#engine ??= start(this.#choice));
      const onProgress = (analysis: Analysis): void => void (latest = analysis);
      return await engine.analyse(game, { movetime: LONGEST_SEARCH_MS }, {
        ...options,
        onProgress,
      });
    } catch (error) {
      // The next search starts it anew.
      await this.close();
      throw error;
    } finally {
      clearInterval(timer);
    }
  }

  async close(): Promise<void> {
    const engine = this.#engine;
    this.#engine = undefined;
    await (await engine)?.close();
  }
}
