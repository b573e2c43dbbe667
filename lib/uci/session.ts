// What each command does, once its turn has come.

import { Chance } from "../core/chance.ts";
import { ChessError } from "../core/error.ts";
import type { Analysis, BackgroundEngine } from "../engine/analyser.ts";
import { analyseAtLevel } from "../engine/levels.ts";
import type { Game } from "../game/game.ts";
import { uciOf } from "../rules/notation.ts";
import { divide } from "../rules/perft.ts";
import { makeBestMove, makeInfo } from "./info.ts";
import { makeOption, parseSetOption } from "./options.ts";
import { type BookOpener, OwnBook } from "./own_book.ts";
import { parsePosition, replay, type Replayed } from "./position.ts";
import type { Request } from "./request.ts";
import { changeFor, DEFAULT_PREFERENCES, SERVER_OPTIONS } from "./server_options.ts";

/** What a server needs from the machine. */
export interface ServerHost {
  readonly name: string;
  readonly engine: BackgroundEngine;
  /** For book moves, and the mistakes that are made below full strength. */
  readonly seed: number;
  readonly openBook: BookOpener;
  /** Writes lines to the GUI. */
  say(...lines: string[]): void;
  /** In milliseconds. */
  now(): number;
  /** Runs the fixed search whose node count is the engine's signature. */
  signature(): Promise<Signature>;
}

interface Signature {
  readonly nodes: number;
  readonly seconds: number;
}

/** In the form that engine testing frameworks read. */
export function makeSignature({ nodes, seconds }: Signature): string {
  return `${nodes} nodes ${Math.round(nodes / seconds)} nps`;
}

export class Session {
  readonly #host: ServerHost;
  readonly #chance: Chance;
  readonly #book: OwnBook;
  #preferences = DEFAULT_PREFERENCES;
  /** None after a refused position: a move for the one before it would do harm. */
  #current: Replayed | undefined;

  constructor(host: ServerHost) {
    this.#host = host;
    this.#chance = new Chance(host.seed);
    this.#book = new OwnBook(host.openBook);
    this.setPosition(["startpos"]);
  }

  complain(fault: string): void {
    this.#host.say(`info string ${fault}`);
  }

  /** Does a command's work, and tells of a refusal. Any other error is a bug, and is thrown on. */
  async attempt<T>(work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof ChessError)) throw error;
      this.complain(error.message);
    }
  }

  introduce(): void {
    const identity = [`id name ${this.#host.name}`, "id author the Tabiya authors"];
    this.#host.say(...identity, ...SERVER_OPTIONS.map(makeOption), "uciok");
  }

  async setOption(words: readonly string[]): Promise<void> {
    const { name, value } = parseSetOption(words);
    const { settings, preferences } = changeFor(name, value);
    this.#preferences = { ...this.#preferences, ...preferences };
    if (settings) await this.#host.engine.configure(settings);
    if (preferences?.bookFile !== undefined) this.#book.close();
    // Now, and not while the clock runs.
    if (preferences?.ownBook ?? preferences?.bookFile !== undefined) {
      await this.#book.load(this.#preferences);
    }
  }

  setPosition(words: readonly string[]): void {
    const earlier = this.#current;
    this.#current = undefined;
    this.#current = replay(parsePosition(words, this.#preferences.chess960), earlier);
  }

  perft(depth: number): void {
    const rows = divide(this.#game.position, depth);
    const total = rows.reduce((sum, { nodes }) => sum + nodes, 0);
    const counts = rows.map(({ move, nodes }) => `${uciOf(move)}: ${nodes}`);
    this.#host.say(...counts, "", `Nodes searched: ${total}`, "");
  }

  async bench(): Promise<void> {
    this.#host.say(makeSignature(await this.#host.signature()));
  }

  /** Whatever goes wrong, the GUI gets the `bestmove` that it waits for. */
  async go(request: Request): Promise<void> {
    const answer = await this.attempt(() => this.#answer(request));
    await request.released;
    this.#host.say(...answer ?? [makeBestMove([])]);
  }

  get #game(): Game {
    if (this.#current) return this.#current.game;
    throw new ChessError("illegal-setup", "there is no position, as the last one was refused");
  }

  async #answer(request: Request): Promise<string[]> {
    const { position } = this.#game;
    const { searchmoves, limits } = request.go;
    const moves = searchmoves.filter((move) => {
      const refusal = position.whyNot(move);
      if (refusal) this.complain(refusal.message);
      return !refusal;
    });
    const fromBook = limits.mate === undefined &&
      await this.attempt(() => this.#book.pick(this.#preferences, position, moves, this.#chance));
    if (!fromBook) return this.#search(request, moves);
    this.#host.say(`info string book move ${uciOf(fromBook)}`);
    return [makeBestMove([fromBook])];
  }

  /** Gives the last `info` with the `bestmove`: a GUI forgets what it heard before `ponderhit`. */
  async #search({ go, signal, ponderUntil }: Request, moves: string[]): Promise<string[]> {
    const host = this.#host;
    const game = this.#game;
    const { lines, level } = this.#preferences;
    const began = host.now();
    const info = (analysis: Analysis): string[] => makeInfo(analysis, lines, host.now() - began);

    const analysis = await analyseAtLevel(host.engine, level, this.#chance, game, go.limits, {
      lines,
      signal,
      ponderUntil,
      onProgress: (progress) => host.say(...info(progress)),
      ...(moves.length > 0 && { moves }),
    });
    return [...info(analysis), makeBestMove(analysis.moves)];
  }
}
