// Another program as an `Analyser`.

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

/** We know the answer, and some engines crash or talk nonsense if they are asked. */
function terminalAnalysis(position: Position): Analysis {
  const score = position.isCheck() ? { mate: 0 } : { cp: 0 };
  return { score, moves: [], alternatives: [], depth: 0, selectiveDepth: 0, nodes: 0, tableUse: 0 };
}

export class UciClient implements Analyser {
  readonly options: readonly UciOption[];
  readonly #connection: UciConnection;
  readonly #turns = new Mutex();
  /** The options that have been set, as the engine now has them. */
  readonly #values = new Map<UciOption, UciValue>();

  private constructor(dialogue: UciConnection, options: readonly UciOption[]) {
    this.#connection = dialogue;
    this.options = options;
  }

  /** Greets the engine, sets the given options and begins a game. On failure it is closed. */
  static async open(
    dialogue: UciConnection,
    values: Readonly<Record<string, UciValue>> = {},
  ): Promise<UciClient> {
    const options: UciOption[] = [];
    try {
      await dialogue.ask("uci", "uciok", (keyword, words) => {
        const option = keyword === "option" && parseOption(words);
        if (option) options.push(option);
        if (keyword === "id" && words[0] === "name") dialogue.name = words.slice(1).join(" ");
      });
      const client = new UciClient(dialogue, options);
      // A move from a book comes with no score.
      client.#setIfSupported("OwnBook", false);
      for (const [name, value] of Object.entries(values)) await client.setOption(name, value);
      await client.reset();
      return client;
    } catch (error) {
      await dialogue.close();
      throw error;
    }
  }

  get name(): string {
    return this.#connection.name;
  }

  setOption(name: string, value: UciValue = ""): Promise<void> {
    return this.#turns.run(() => {
      const option = findOption(this.options, name);
      if (!option) throw this.#noSuchOption(name);
      this.#set(option, parseOptionValue(option, value));
      return this.#waitUntilReady();
    });
  }

  reset(): Promise<void> {
    return this.#turns.run(() => {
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
    return this.#turns.run(() => this.#search(game, limits, options));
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
    const transcript = new InfoCollector(position, lines);
    const supervisor = new SearchWatchdog(this.#connection, limits, position.turn);
    const answer = await supervisor.run(go, options, (info) => {
      if (transcript.add(info) && transcript.pv) {
        options.onProgress?.(transcript.toAnalysis(transcript.pv));
      }
    });

    // An engine may see no need to move in a game that is drawn, or that it had no time to look at.
    const excused = options.signal?.aborted || game.outcome || game.claimableDraw;
    const pv = answer.length > 0 ? answer : transcript.pv ?? (excused ? [candidates[0]] : []);
    // Glaurung has no move if its nodes run out before its first depth does.
    if (pv.length === 0 && limits.nodes !== undefined) {
      return this.#search(game, { depth: 1 }, options);
    }
    this.#checkMove(position, pv.at(0), candidates);
    return transcript.toAnalysis(pv);
  }

  async #prepare(game: Game, lines: number, ponder: boolean): Promise<void> {
    const history = gameToPositionCommand(game);
    if (history.chess960 && !findOption(this.options, "UCI_Chess960")) {
      throw new ChessError("unsupported-variant", `the engine ${this.name} cannot play Chess960`);
    }
    this.#setIfSupported("UCI_Chess960", history.chess960);
    this.#setIfSupported("MultiPV", lines);
    if (ponder) this.#setIfSupported("Ponder", true);
    // This also lets any late words about the last search go by.
    await this.#waitUntilReady();
    this.#connection.send(makePosition(history));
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

  /** Sets an option if the engine has it, and has it otherwise. */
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
