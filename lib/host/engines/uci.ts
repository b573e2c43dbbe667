import { requireInteger } from "../../core/error.ts";
import type { AnalyseOptions, Analyser, Analysis, SearchLimits } from "../../engine/analyser.ts";
import type { Game } from "../../game/game.ts";
import type { Position } from "../../rules/position.ts";
import { UciClient } from "../../uci/client.ts";
import { UciConnection } from "../../uci/connection.ts";
import type { UciOption, UciValue } from "../../uci/options.ts";
import { findWorkingFolder, parseCommand } from "./command.ts";
import { EngineProcess, type EngineStream } from "./process.ts";

/** How to start an outside engine. */
export interface UciStartOptions {
  /** Values for the engine's own options, by name: `{ Hash: 256, SyzygyPath: "tables" }`. */
  readonly options?: Readonly<Record<string, UciValue>>;
  /**
   * Milliseconds that it may take over an answer that needs no search. The default is 30,000 until
   * its first search is over, since it may be loading, and then 10,000.
   */
  readonly timeout?: number;
  /** The folder that it runs in, and where its program is looked for first. */
  readonly folder?: string;
  /** Hears each line that it is sent or prints. */
  readonly onLine?: (stream: EngineStream, line: string) => void;
}

const LONGEST_TIMEOUT = 86_400_000;

/**
 * Another chess program, run as a process and spoken to in UCI. If it reports an error, falls
 * silent, dies or plays an illegal move, the call that finds out rejects with an `engine-error`. The process is ended by
 * {@linkcode close}, or else when this one ends.
 *
 * @example
 * ```ts ignore
 * import { Position } from "@tabiya/chess";
 * import { UciEngine } from "@tabiya/chess/host";
 *
 * const engine = await UciEngine.start("stockfish", { options: { Hash: 256 } });
 * const { score, moves } = await engine.analyse(Position.initial(), { depth: 15 });
 * await engine.close();
 * ```
 */
export class UciEngine implements Analyser {
  readonly #client: UciClient;

  private constructor(client: UciClient) {
    this.#client = client;
  }

  /**
   * Starts an engine, with no shell and with its own book off. The command is a program and its
   * arguments, as a list or as text in which quotes group words. A path needs no quotes for its
   * spaces, and a bare name is looked for on the PATH and then in Debian's games folder.
   *
   * @throws {ChessError} `engine-error`, or `invalid-argument` for an option that it cannot take
   */
  static async start(
    command: string | readonly string[],
    { options, timeout, folder, onLine }: UciStartOptions = {},
  ): Promise<UciEngine> {
    if (timeout !== undefined) requireInteger("the timeout", timeout, 1, LONGEST_TIMEOUT);
    const cwd = folder === undefined ? undefined : await findWorkingFolder(folder);
    const words = parseCommand(command, cwd);
    const process = await EngineProcess.start(words, { cwd, onLine });
    const connection = new UciConnection(process, words[0], timeout);
    return new UciEngine(await UciClient.open(connection, options));
  }

  /** What the engine calls itself. */
  get name(): string {
    return this.#client.name;
  }

  /** The options that it declares. */
  get options(): readonly UciOption[] {
    return this.#client.options;
  }

  /**
   * Sets an option, named in any case, once any search is over. A button needs no value. `MultiPV`
   * and `UCI_Chess960` are set by each search, as it needs them.
   *
   * @throws {ChessError} `invalid-argument`, if there is no such option or the value does not fit it
   */
  setOption(name: string, value?: UciValue): Promise<void> {
    return this.#client.setOption(name, value);
  }

  /**
   * Makes a short search, by which the engine has loaded all that it needs, and begins a new game.
   *
   * @throws {ChessError} `engine-error`, if it cannot search, or gives no scores and they are needed
   */
  warmUp(options: { readonly needsScores: boolean }): Promise<void> {
    return this.#client.warmUp(options);
  }

  /**
   * Searches a position. It finds no more lines than the engine's `MultiPV` allows.
   *
   * @throws {ChessError} `engine-error`, also if it gives no scores and is not playing; or
   * `unsupported-variant` if it cannot play Chess960
   */
  analyse(
    target: Game | Position,
    limits: SearchLimits,
    options?: AnalyseOptions,
  ): Promise<Analysis> {
    return this.#client.analyse(target, limits, options);
  }

  /** Tells the engine that a new game begins. */
  reset(): Promise<void> {
    return this.#client.reset();
  }

  /** Resolves once the process has ended, by force if need be. A search under way rejects. */
  close(): Promise<void> {
    return this.#client.close();
  }
}
