// The client's side of UCI: another program as an `Analyser`.

import { Mutex } from "../core/async.ts";
import { ChessError, quote } from "../core/error.ts";
import {
  type AnalyseOptions,
  type Analyser,
  type Analysis,
  hasLimit,
  type SearchLimits,
} from "../engine/analyser.ts";
import { checkLimits } from "../engine/budget.ts";
import { Game } from "../game/game.ts";
import { moveToUci } from "../rules/notation.ts";
import type { Position } from "../rules/position.ts";
import { SearchWatchdog, type UciConnection } from "./connection.ts";
import { makeGo } from "./go.ts";
import { InfoCollector } from "./info.ts";
import {
  findOption,
  makeSetOption,
  parseOption,
  parseOptionValue,
  type UciOption,
  type UciValue,
} from "./options.ts";
import { gameToPositionCommand, makePosition } from "./position.ts";

/** Answers for mate or stalemate, where some engines crash or talk nonsense if they are asked. */
function terminalAnalysis(position: Position): Analysis {
  const score = position.isCheck() ? { mate: 0 } : { cp: 0 };
  return { score, moves: [], alternatives: [], depth: 0, selectiveDepth: 0, nodes: 0, tableUse: 0 };
}

export class UciClient implements Analyser {
  readonly options: readonly UciOption[];
  readonly #connection: UciConnection;
  readonly #mutex = new Mutex();
  /** The options that have been set, as the engine now has them. */
  readonly #values = new Map<UciOption, UciValue>();

  private constructor(connection: UciConnection, options: readonly UciOption[]) {
    this.#connection = connection;
    this.options = options;
  }

  /** Greets the engine, sets the given options and begins a game. On failure it is closed. */
  static async open(
    connection: UciConnection,
    values: Readonly<Record<string, UciValue>> = {},
  ): Promise<UciClient> {
    const options: UciOption[] = [];
    try {
      await connection.ask("uci", "uciok", (keyword, words) => {
        const option = keyword === "option" && parseOption(words);
        if (option) options.push(option);
        if (keyword === "id" && words[0] === "name") connection.name = words.slice(1).join(" ");
      });
      const client = new UciClient(connection, options);
      // A move from a book comes with no score.
      client.#setIfSupported("OwnBook", false);
      for (const [name, value] of Object.entries(values)) await client.setOption(name, value);
      await client.reset();
      return client;
    } catch (error) {
      await connection.close();
      throw error;
    }
  }

  get name(): string {
    return this.#connection.name;
  }

  setOption(name: string, value: UciValue = ""): Promise<void> {
    return this.#mutex.run(() => {
      const option = findOption(this.options, name);
      if (!option) throw this.#noSuchOption(name);
      this.#set(option, parseOptionValue(option, value));
      return this.#waitUntilReady();
    });
  }

  reset(): Promise<void> {
    return this.#mutex.run(() => {
      this.#connection.send("ucinewgame");
      return this.#waitUntilReady();
    });
  }

  analyse(
    target: Game | Position,
    limits: SearchLimits,
    options: AnalyseOptions = {},
  ): Promise<Analysis> {
    const game = target instanceof Game ? target : Game.start(target);
    return this.#mutex.run(() => this.#search(game, limits, options));
  }

  close(): Promise<void> {
    return this.#connection.close();
  }

  async #search(game: Game, limits: SearchLimits, options: AnalyseOptions): Promise<Analysis> {
    checkLimits(limits, options);
    const { position } = game;
    const searchmoves = [
      ...new Set(options.moves?.map((move) => position.formatMove(move, "uci"))),
    ];
    const candidates = searchmoves.length > 0 ? searchmoves : position.moves().map(moveToUci);
    if (candidates.length === 0) return terminalAnalysis(position);

    const mostLines = findOption(this.options, "MultiPV")?.max ?? 1;
    const lines = Math.min(options.lines ?? 1, candidates.length, mostLines);
    const ponder = options.ponderUntil !== undefined;
    await this.#prepare(game, lines, ponder);

    const go = makeGo({ limits, searchmoves, ponder, infinite: !hasLimit(limits) });
    const collector = new InfoCollector(position, lines);
    const watchdog = new SearchWatchdog(this.#connection, limits, position.turn);
    const answer = await watchdog.run(go, options, (info) => {
      if (collector.add(info) && collector.pv) {
        options.onProgress?.(collector.toAnalysis(collector.pv));
      }
    });

    // An engine may see no need to move in a game that is drawn, or that it had no time to look at.
    const excused = options.signal?.aborted || game.outcome || game.claimableDraw;
    const pv = answer.length > 0 ? answer : collector.pv ?? (excused ? [candidates[0]] : []);
    // Glaurung has no move if its nodes run out before its first depth does.
    if (pv.length === 0 && limits.nodes !== undefined) {
      return this.#search(game, { depth: 1 }, options);
    }
    this.#checkMove(position, pv.at(0), candidates);
    return collector.toAnalysis(pv);
  }

  async #prepare(game: Game, lines: number, ponder: boolean): Promise<void> {
    const command = gameToPositionCommand(game);
    if (command.chess960 && !findOption(this.options, "UCI_Chess960")) {
      throw new ChessError("unsupported-variant", `the engine ${this.name} cannot play Chess960`);
    }
    this.#setIfSupported("UCI_Chess960", command.chess960);
    this.#setIfSupported("MultiPV", lines);
    if (ponder) this.#setIfSupported("Ponder", true);
    // Waiting also discards any late output of the last search.
    await this.#waitUntilReady();
    this.#connection.send(makePosition(command));
  }

  #checkMove(position: Position, move: string | undefined, candidates: readonly string[]): void {
    const where = `in ${position.toFen()}`;
    if (move === undefined) throw this.#connection.error(`gave no move ${where}`);
    if (!position.isLegal(move)) {
      throw this.#connection.error(`played the illegal move ${quote(move)} ${where}`, { move });
    }
    if (!candidates.includes(position.formatMove(move, "uci"))) {
      throw this.#connection.error(`cannot keep to given moves: it played ${move} ${where}`);
    }
  }

  #waitUntilReady(): Promise<void> {
    return this.#connection.ask("isready", "readyok");
  }

  /** Sets an option if the engine has it and its value differs. */
  #setIfSupported(name: string, value: UciValue): void {
    const option = findOption(this.options, name);
    if (option && (this.#values.get(option) ?? option.default) !== value) this.#set(option, value);
  }

  #set(option: UciOption, value: UciValue): void {
    this.#values.set(option, value);
    this.#connection.send(makeSetOption(option, value));
  }

  #noSuchOption(name: string): ChessError {
    const known = this.options.map((option) => option.name).join(", ") || "none";
    return new ChessError(
      "invalid-argument",
      `the engine ${this.name} has no option ${quote(name)}; it has ${known}`,
    );
  }
}
