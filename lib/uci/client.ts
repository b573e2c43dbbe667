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
import type { Move } from "../core/types.ts";
import { Game } from "../game/game.ts";
import { moveToUci } from "../rules/notation.ts";
import { Position } from "../rules/position.ts";
import type { UciConnection } from "./connection.ts";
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
import { SearchWatchdog } from "./watchdog.ts";
import { MAX_LINE_LENGTH } from "../core/lines.ts";
import { scoreForMover } from "../core/score.ts";
import { drawClaim } from "../rules/endings.ts";

/** No book or tablebase has this position, and it has many moves, so an engine must search it. */
const TRIAL_FEN = "1r2k1nr/2pq1pb1/p1np2p1/1p2p2p/P3P1bP/1PNP1N2/2PBQPP1/1R2KB1R w - - 0 15";
const QUICK_TRIAL: SearchLimits = { depth: 1, movetime: 1000 };
/** Some engines report nothing of their first depths. */
const LONG_TRIAL: SearchLimits = { movetime: 1500 };

/** An engine's book is followed this far in search of a score. */
const MAX_UNSCORED_PLIES = 60;

/** Answers for mate or stalemate, where some engines crash or talk nonsense if they are asked. */
function terminalAnalysis(position: Position): Analysis {
  const score = position.isCheck() ? { mate: 0 } : { cp: 0 };
  return { score, moves: [], alternatives: [], depth: 0, selectiveDepth: 0, nodes: 0, tableUse: 0 };
}

function isDrawn({ position, repetitions }: Game): boolean {
  return position.isInsufficientMaterial() || drawClaim(position, repetitions) !== undefined;
}

export class UciClient implements Analyser {
  readonly options: readonly UciOption[];
  readonly #connection: UciConnection;
  readonly #mutex = new Mutex();
  /** The options that have been set, as the engine now has them. */
  readonly #values = new Map<UciOption, UciValue>();
  #hasScored = false;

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
    let greetingLength = 0;
    try {
      await connection.ask("uci", "uciok", (keyword, words) => {
        if (keyword === "option" && (greetingLength += words.join(" ").length) > MAX_LINE_LENGTH) {
          connection.fail(`declared more than ${MAX_LINE_LENGTH >> 20} MiB of options`);
        }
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
    return this.#mutex.run(async () => {
      const analysis = await this.#search(game, limits, options);
      if (!analysis.isUnscored || options.isPlaying) return analysis;
      return this.#scoreByPlayingOn(game, analysis, limits, options);
    });
  }

  /** Makes a short search, by which the engine has loaded all that it needs, or has failed. */
  async warmUp({ needsScores }: { readonly needsScores: boolean }): Promise<void> {
    await this.#mutex.run(() => needsScores ? this.#requireScores() : this.#runTrial(QUICK_TRIAL));
    await this.reset();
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
    const { answer, collector } = await this.#go(game, limits, { ...options, lines }, searchmoves);

    // An engine may see no need to move in a game that is drawn, or that it had no time to look at.
    const excused = options.signal?.aborted || game.outcome || game.claimableDraw;
    const pv = answer.length > 0 ? answer : collector.pv ?? (excused ? [candidates[0]] : []);
    // Glaurung has no move, and others no score, if the nodes run out before the first depth does.
    const lacksScore = !collector.hasScore && !options.isPlaying && !options.signal?.aborted;
    if ((pv.length === 0 || lacksScore) && limits.nodes !== undefined) {
      return this.#search(game, { depth: 1 }, options);
    }
    this.#checkMove(position, pv.at(0), candidates);
    // A weakened engine plays a worse move on purpose, and a faulty one by mistake.
    const isBest = options.isPlaying || collector.ranksFirst(position.parseMove(pv[0]));
    const best = isBest ? pv : collector.pv ?? pv;
    this.#checkMove(position, best[0], candidates);
    return collector.toAnalysis(best);
  }

  /**
   * An engine may give a forced move, a mate or a move of its book at once, with no score. The
   * score is then that of the first position along its line that it does search.
   */
  async #scoreByPlayingOn(
    start: Game,
    unscored: Analysis,
    limits: SearchLimits,
    { signal }: AnalyseOptions,
  ): Promise<Analysis> {
    if (signal?.aborted) return unscored;
    await this.#requireScores();
    const line: Move[] = [];
    let [game, last, isForced] = [start, unscored, true];
    while (last.isUnscored && !isDrawn(game) && line.length < MAX_UNSCORED_PLIES) {
      line.push(last.moves[0]);
      const hadChoice = game.position.moves().length > 1;
      game = game.graft([last.moves[0]]);
      isForced &&= !hadChoice || game.position.isCheckmate();
      last = await this.#search(game, limits, { signal });
      if (signal?.aborted) return unscored;
    }
    // The end of the game scores a line only if neither side could have done better on the way.
    if (last.isUnscored ? !(isForced && isDrawn(game)) : !isForced && last.moves.length === 0) {
      throw this.#connection.fail(`gave no score in ${start.position.toFen()}`);
    }
    const { isUnscored: _, ...scored } = last;
    const score = line.reduce(scoreForMover, last.score);
    return { ...scored, score, moves: [...line, ...last.moves], alternatives: [] };
  }

  async #requireScores(): Promise<void> {
    if (!this.#hasScored) await this.#runTrial(QUICK_TRIAL);
    if (!this.#hasScored) await this.#runTrial(LONG_TRIAL);
    if (!this.#hasScored) throw this.#connection.fail("gives no scores, so it can only play");
  }

  async #runTrial(limits: SearchLimits): Promise<void> {
    await this.#go(Game.start(Position.fromFen(TRIAL_FEN)), limits, {}, []);
  }

  /** Returns the words of `bestmove`, unchecked, and what the engine reported on the way. */
  async #go(
    game: Game,
    limits: SearchLimits,
    options: AnalyseOptions,
    searchmoves: readonly string[],
  ): Promise<{ answer: string[]; collector: InfoCollector }> {
    const { lines = 1, ponderUntil, onProgress } = options;
    const ponder = ponderUntil !== undefined;
    await this.#prepare(game, lines, ponder);
    const go = makeGo({ limits, searchmoves, ponder, infinite: !hasLimit(limits) });
    const collector = new InfoCollector(game.position, lines);
    const watchdog = new SearchWatchdog(this.#connection, limits, game.position.turn);
    const answer = await watchdog.run(go, options, (info) => {
      if (collector.add(info) && collector.pv) onProgress?.(collector.toAnalysis(collector.pv));
    });
    this.#hasScored ||= collector.hasScore;
    return { answer, collector };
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
