import type {
  AnalyseOptions,
  Analysis,
  BackgroundEngine,
  EngineSettings,
  SearchLimits,
} from "../../lib/engine/analyser.ts";
import { serveUci } from "../../lib/uci/server.ts";
import type { UciServerHost } from "../../lib/uci/session.ts";
import type { Game } from "../../mod.ts";
import { Pipe, settle } from "./pipe.ts";

interface Search extends AnalyseOptions {
  readonly game: Game;
  readonly limits: SearchLimits;
}

/** An engine that ranks moves by their squares' names, and keeps what it was asked. */
class FakeEngine implements BackgroundEngine {
  readonly searches: Search[] = [];
  readonly calls: string[] = [];
  /** Whether a search goes on until it is stopped. Otherwise it ends at once, as on a mate. */
  isSlow = false;

  async analyse(game: Game, limits: SearchLimits, options: AnalyseOptions = {}): Promise<Analysis> {
    this.searches.push({ game, limits, ...options });
    this.calls.push("analyse");
    const { position } = game;
    const { signal, lines = 1, moves = position.moves() } = options;
    const [best = { score: { mate: 0 }, moves: [] }, ...alternatives] = moves
      .map((move) => position.formatMove(move, "uci")).sort().slice(0, lines)
      .map((move, rank) => ({ score: { cp: 20 - rank }, moves: [position.parseMove(move)] }));
    if (this.isSlow && !signal?.aborted) {
      await new Promise((resolve) => signal?.addEventListener("abort", resolve));
    }
    return { ...best, alternatives, depth: 3, selectiveDepth: 5, nodes: 100, tableUse: 7 };
  }

  configure(settings: Partial<EngineSettings>): Promise<void> {
    return this.#note(JSON.stringify(settings));
  }

  reset(): Promise<void> {
    return this.#note("reset");
  }

  close(): Promise<void> {
    return this.#note("close");
  }

  #note(call: string): Promise<void> {
    this.calls.push(call);
    return Promise.resolve();
  }
}

/** The other end of a server that runs over a fake engine. */
export class FakeGui {
  readonly engine = new FakeEngine();
  readonly served: Promise<void>;
  readonly #input = new Pipe();
  readonly #output: string[] = [];

  constructor(overrides: Partial<UciServerHost> = {}) {
    let time = 0;
    this.served = serveUci(this.#input, {
      name: "Test",
      engine: this.engine,
      seed: 1,
      openBook: () => Promise.resolve({ moves: () => [] }),
      say: (...lines) => this.#output.push(...lines),
      now: () => time += 50,
      signature: () => Promise.resolve({ nodes: 1234, seconds: 2 }),
      ...overrides,
    });
  }

  /** Sends lines at once, and gives all that is said in answer. */
  async sendVerbose(...lines: string[]): Promise<string[]> {
    this.#input.write(...lines);
    await settle();
    return this.#output.splice(0);
  }

  /** The same, without the reports on a search. */
  async send(...lines: string[]): Promise<string[]> {
    return (await this.sendVerbose(...lines)).filter((line) => !line.startsWith("info depth"));
  }

  /** Sends last lines, and gives what is said until the server is done. */
  async end(...lines: string[]): Promise<string[]> {
    this.#input.write(...lines);
    this.#input.end();
    await this.served;
    return this.send();
  }
}
