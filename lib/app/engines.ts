// An outside engine that starts when it is first needed, and again for the next game if it has died.

import { ChessError } from "../core/error.ts";
import type { AnalyseOptions, Analyser, Analysis, SearchLimits } from "../engine/analyser.ts";
import type { Game } from "../game/game.ts";
import { UciEngine, type UciStartOptions } from "../host/engines/uci.ts";
import type { Position } from "../rules/position.ts";

export class RestartingEngine implements Analyser {
  readonly #command: string;
  readonly #options: UciStartOptions;
  #engine: Promise<UciEngine> | undefined;

  constructor(command: string, options: UciStartOptions) {
    this.#command = command;
    this.#options = options;
  }

  started(): Promise<UciEngine> {
    return this.#engine ??= UciEngine.start(this.#command, this.#options);
  }

  async analyse(
    target: Game | Position,
    limits: SearchLimits,
    options?: AnalyseOptions,
  ): Promise<Analysis> {
    return (await this.started()).analyse(target, limits, options);
  }

  /** Only here is a process replaced: in mid-game, a new one would answer differently. */
  async reset(): Promise<void> {
    try {
      await (await this.started()).reset();
    } catch (error) {
      if (!(error instanceof ChessError)) throw error;
      await this.close();
      await this.started();
    }
  }

  async close(): Promise<void> {
    // One that failed to start has said so, and has nothing to close.
    const engine = await this.#engine?.catch(() => undefined);
    this.#engine = undefined;
    await engine?.close();
  }
}
