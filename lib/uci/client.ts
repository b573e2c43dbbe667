// Another program as an `Analyser`.

import { ChessError, quote } from "../core/error.ts";
import { Turns } from "../core/turns.ts";
import {
  type AnalyseOptions,
  type Analyser,
  type Analysis,
  hasLimit,
  type SearchLimits,
} from "../engine/analyser.ts";
import { checkLimits } from "../engine/budget.ts";
import { Game } from "../game/game.ts";
import { uciOf } from "../rules/notation.ts";
import type { Position } from "../rules/position.ts";
import type { Dialogue } from "./dialogue.ts";
import { makeGo } from "./go.ts";
import {
  checkedValue,
  findOption,
  makeSetOption,
  parseOption,
  type UciOption,
  type UciValue,
} from "./options.ts";
import { historyOf, makePosition } from "./position.ts";
import { Supervisor } from "./supervisor.ts";
import { Transcript } from "./transcript.ts";

/** We know the answer, and some engines crash or talk nonsense if they are asked. */
function withoutMoves(position: Position): Analysis {
  const score = position.isCheck() ? { mate: 0 } : { cp: 0 };
  return { score, moves: [], alternatives: [], depth: 0, selectiveDepth: 0, nodes: 0, tableUse: 0 };
}

export class UciClient implements Analyser {
  readonly options: readonly UciOption[];
  readonly #dialogue: Dialogue;
  readonly #turns = new Turns();
  /** The options that have been set, as the engine now has them. */
  readonly #values = new Map<UciOption, UciValue>();

  private constructor(dialogue: Dialogue, options: readonly UciOption[]) {
    this.#dialogue = dialogue;
    this.options = options;
  }

  /** Greets the engine, sets the given options and begins a game. On failure it is closed. */
  static async open(
    dialogue: Dialogue,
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
      client.#prefer("OwnBook", false);
      for (const [name, value] of Object.entries(values)) await client.setOption(name, value);
      await client.reset();
      return client;
    } catch (error) {
      await dialogue.close();
      throw error;
    }
  }

  get name(): string {
    return this.#dialogue.name;
  }

  setOption(name: string, value: UciValue = ""): Promise<void> {
    return this.#turns.take(() => {
      const option = findOption(this.options, name);
      if (!option) throw this.#noSuchOption(name);
      this.#set(option, checkedValue(option, value));
      return this.#ready();
    });
  }

  reset(): Promise<void> {
    return this.#turns.take(() => {
      this.#dialogue.send("ucinewgame");
      return this.#ready();
    });
  }

  analyse(
    target: Game | Position,
    limits: SearchLimits,
    options: AnalyseOptions = {},
  ): Promise<Analysis> {
    const game = target instanceof Game ? target : Game.start(target);
    return this.#turns.take(() => this.#search(game, limits, options));
  }

  close(): Promise<void> {
    return this.#dialogue.close();
  }

  async #search(game: Game, limits: SearchLimits, options: AnalyseOptions): Promise<Analysis> {
    checkLimits(limits, options);
    const { position } = game;
    const searchmoves = [
      ...new Set(options.moves?.map((move) => position.formatMove(move, "uci"))),
    ];
    const candidates = searchmoves.length > 0 ? searchmoves : position.moves().map(uciOf);
    if (candidates.length === 0) return withoutMoves(position);

    const mostLines = findOption(this.options, "MultiPV")?.max ?? 1;
    const lines = Math.min(options.lines ?? 1, candidates.length, mostLines);
    const ponder = options.ponderUntil !== undefined;
    await this.#prepare(game, lines, ponder);

    const go = makeGo({ limits, searchmoves, ponder, infinite: !hasLimit(limits) });
    const transcript = new Transcript(position, lines);
    const supervisor = new Supervisor(this.#dialogue, limits, position.turn);
    const answer = await supervisor.run(go, options, (info) => {
      if (transcript.add(info) && transcript.pv) {
        options.onProgress?.(transcript.choosing(transcript.pv));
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
    return transcript.choosing(pv);
  }

  async #prepare(game: Game, lines: number, ponder: boolean): Promise<void> {
    const history = historyOf(game);
    if (history.chess960 && !findOption(this.options, "UCI_Chess960")) {
      throw new ChessError("unsupported-variant", `the engine ${this.name} cannot play Chess960`);
    }
    this.#prefer("UCI_Chess960", history.chess960);
    this.#prefer("MultiPV", lines);
    if (ponder) this.#prefer("Ponder", true);
    // This also lets any late words about the last search go by.
    await this.#ready();
    this.#dialogue.send(makePosition(history));
  }

  #checkMove(position: Position, move: string | undefined, candidates: readonly string[]): void {
    const where = `in ${position.toFen()}`;
    if (move === undefined) throw this.#dialogue.error(`gave no move ${where}`);
    if (!position.isLegal(move)) {
      throw this.#dialogue.error(`played the illegal move ${quote(move)} ${where}`, { move });
    }
    if (!candidates.includes(position.formatMove(move, "uci"))) {
      throw this.#dialogue.error(`cannot keep to given moves: it played ${move} ${where}`);
    }
  }

  #ready(): Promise<void> {
    return this.#dialogue.ask("isready", "readyok");
  }

  /** Sets an option if the engine has it, and has it otherwise. */
  #prefer(name: string, value: UciValue): void {
    const option = findOption(this.options, name);
    if (option && (this.#values.get(option) ?? option.default) !== value) this.#set(option, value);
  }

  #set(option: UciOption, value: UciValue): void {
    this.#values.set(option, value);
    this.#dialogue.send(makeSetOption(option, value));
  }

  #noSuchOption(name: string): ChessError {
    const known = this.options.map((option) => option.name).join(", ") || "none";
    return new ChessError(
      "invalid-argument",
      `the engine ${this.name} has no option ${quote(name)}; it has ${known}`,
    );
  }
}
