// What each command does once the server has dequeued it. A `UciSession` holds the position, the
// options and the book, and a `GoRequest` is the state of one search.

import { ChessError } from "../core/error.ts";
import { Rng } from "../core/rng.ts";
import type { Move } from "../core/types.ts";
import {
  type Analysis,
  type BackgroundEngine,
  type EngineLine,
  hasLimit,
} from "../engine/analyser.ts";
import { analyseAtLevel, MAX_LEVEL } from "../engine/levels.ts";
import { ratedPlayer } from "../engine/rated_player.ts";
import { lineToWdl } from "../engine/wdl.ts";
import type { Game } from "../game/game.ts";
import { type Book, pickByWeight } from "../openings/book.ts";
import { moveToUci } from "../rules/notation.ts";
import { divide } from "../rules/perft.ts";
import type { Position } from "../rules/position.ts";
import type { GoCommand } from "./go.ts";
import { makeBestMove, makeInfo } from "./info.ts";
import { makeOption, parseSetOption } from "./options.ts";
import { parsePosition, type ReplayedPosition, replayPositionCommand } from "./position.ts";
import {
  DEFAULT_PREFERENCES,
  parseOptionChange,
  type SearchPreferences,
  SERVER_OPTIONS,
} from "./server_options.ts";

/** Opens a Polyglot file or, given none, the bundled book. */
type BookOpener = (path: string | undefined) => Promise<Book & { close?(): void }>;

/** The opening book that the `OwnBook` option turns on. */
class OwnBook {
  readonly #open: BookOpener;
  #book: Awaited<ReturnType<BookOpener>> | undefined;

  constructor(open: BookOpener) {
    this.#open = open;
  }

  /** The book, if it is in use. A file that could not be read is tried again each time. */
  async load({ ownBook, bookFile }: SearchPreferences): Promise<Book | undefined> {
    return ownBook ? this.#book ??= await this.#open(bookFile || undefined) : undefined;
  }

  close(): void {
    this.#book?.close?.();
    this.#book = undefined;
  }

  /** Picks a move by weight, among the `allowed` ones if there are any. */
  async pick(
    preferences: SearchPreferences,
    position: Position,
    allowed: readonly string[],
    rng: Rng,
  ): Promise<Move | undefined> {
    if (position.fullmoves > preferences.bookDepth) return undefined;
    const wanted = allowed.map((move) => position.formatMove(move, "uci"));
    const moves = (await this.load(preferences))?.moves(position)
      .filter(({ move }) => wanted.length === 0 || wanted.includes(moveToUci(move))) ?? [];
    // Without a move to pick, no random number is drawn, so the search gets the same ones.
    return moves.length > 0 ? pickByWeight(moves, rng)?.move : undefined;
  }
}

const NO_BOOK: Book = { moves: () => [] };
/** A rated move is given its score and its line by a search of at most so many nodes. */
const RATED_INFO_NODES = 5000;

/** Whether a `go` asks what is true of a position, and not for a move in a game. */
function isAnalysis({ infinite, ponder, limits, searchmoves }: GoCommand): boolean {
  return infinite || limits.mate !== undefined || searchmoves.length > 0 ||
    !(ponder || hasLimit(limits));
}

/** A promise that is resolved from outside. */
class Latch {
  open!: () => void;
  readonly opened: Promise<void> = new Promise((resolve) => this.open = resolve);
}

/** A `go` from its arrival to its `bestmove`. It can be stopped while it is still queued. */
export class GoRequest {
  readonly go: GoCommand;
  readonly #controller = new AbortController();
  readonly #started = new Latch();
  readonly #hit = new Latch();
  readonly #released = new Latch();
  #isPondering: boolean;

  constructor(go: GoCommand) {
    this.go = go;
    this.#isPondering = go.ponder;
    if (!go.ponder && !go.infinite) this.#released.open();
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Resolves once the server has dequeued it. */
  get started(): Promise<void> {
    return this.#started.opened;
  }

  get ponderUntil(): Promise<void> | undefined {
    return this.go.ponder ? this.#hit.opened : undefined;
  }

  /** Resolves once `bestmove` may be sent, however early the search ended. */
  get released(): Promise<void> {
    return this.#released.opened;
  }

  /** Whether only another command can end it. */
  get isOpenEnded(): boolean {
    return this.#isPondering || this.go.infinite || !hasLimit(this.go.limits);
  }

  start(): void {
    this.#started.open();
  }

  ponderHit(): void {
    this.#isPondering = false;
    this.#hit.open();
    if (!this.go.infinite) this.#released.open();
  }

  stop(): void {
    this.#controller.abort();
    this.#released.open();
  }
}

/** What a server needs from the machine. */
export interface UciServerHost {
  readonly name: string;
  readonly engine: BackgroundEngine;
  /** Seeds the choice of book moves, and the mistakes that are made below full strength. */
  readonly seed: number;
  readonly openBook: BookOpener;
  /** Writes lines to the GUI. */
  say(...lines: string[]): void;
  /** The time in milliseconds. */
  now(): number;
  /** Runs the fixed search whose node count is the engine's signature. */
  signature(): Promise<SignatureResult>;
}

interface SignatureResult {
  readonly nodes: number;
  readonly seconds: number;
}

/** Writes a signature in the form that engine testing frameworks read. */
export function formatSignature({ nodes, seconds }: SignatureResult): string {
  return `${nodes} nodes ${Math.round(nodes / seconds)} nps`;
}

export class UciSession {
  readonly #host: UciServerHost;
  readonly #rng: Rng;
  readonly #book: OwnBook;
  #preferences = DEFAULT_PREFERENCES;
  /** This is undefined after a refused position, since a move for the one before would do harm. */
  #current: ReplayedPosition | undefined;

  constructor(host: UciServerHost) {
    this.#host = host;
    this.#rng = new Rng(host.seed);
    this.#book = new OwnBook(host.openBook);
    this.setPosition(["startpos"]);
  }

  reportFault(fault: string): void {
    this.#host.say(`info string ${fault}`);
  }

  /**
   * Runs a command, and reports a `ChessError` to the GUI. Any other error is a bug, and is thrown.
   */
  async attempt<T>(work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof ChessError)) throw error;
      this.reportFault(error.message);
    }
  }

  identify(): void {
    const identity = [`id name ${this.#host.name}`, "id author the Tabiya authors"];
    this.#host.say(...identity, ...SERVER_OPTIONS.map(makeOption), "uciok");
  }

  async setOption(words: readonly string[]): Promise<void> {
    const { name, value } = parseSetOption(words);
    const { settings, preferences, clearsHash } = parseOptionChange(name, value);
    this.#preferences = { ...this.#preferences, ...preferences };
    if (settings) await this.#host.engine.configure(settings);
    if (clearsHash) await this.#host.engine.reset();
    if (preferences?.bookFile !== undefined) this.#book.close();
    // The book is loaded now, so that loading it costs no time on the clock.
    if (preferences?.ownBook ?? preferences?.bookFile !== undefined) {
      await this.#book.load(this.#preferences);
    }
    const { isRated, rating } = this.#preferences;
    if (isRated && preferences) await ratedPlayer({ rating }).newGame?.();
  }

  setPosition(words: readonly string[]): void {
    const earlier = this.#current;
    this.#current = undefined;
    this.#current = replayPositionCommand(
      parsePosition(words, this.#preferences.chess960),
      earlier,
    );
  }

  perft(depth: number): void {
    const rows = divide(this.#game.position, depth);
    const total = rows.reduce((sum, { nodes }) => sum + nodes, 0);
    const counts = rows.map(({ move, nodes }) => `${moveToUci(move)}: ${nodes}`);
    this.#host.say(...counts, "", `Nodes searched: ${total}`, "");
  }

  async bench(): Promise<void> {
    this.#host.say(formatSignature(await this.#host.signature()));
  }

  /** Whatever goes wrong, the GUI gets the `bestmove` that it waits for. */
  async go(request: GoRequest): Promise<void> {
    const answer = await this.attempt(() => this.#answer(request));
    await request.released;
    this.#host.say(...answer ?? [makeBestMove([])]);
  }

  get #game(): Game {
    if (this.#current) return this.#current.game;
    throw new ChessError("illegal-setup", "there is no position, as the last one was refused");
  }

  #makeInfo(analysis: Analysis, lines: number, began: number): string[] {
    const toWdl = (line: EngineLine): number[] => lineToWdl(line, this.#game.position);
    const time = this.#host.now() - began;
    return makeInfo(analysis, lines, time, this.#preferences.showsWdl ? toWdl : undefined);
  }

  async #answer(request: GoRequest): Promise<string[]> {
    const { position } = this.#game;
    const { searchmoves, limits } = request.go;
    const moves = searchmoves.filter((move) => {
      const refusal = position.whyNot(move);
      if (refusal) this.reportFault(refusal.message);
      return !refusal;
    });
    const { isRated, isAnalysing, bookFile } = this.#preferences;
    const playsRated = isRated && !isAnalysing && !isAnalysis(request.go) &&
      position.moves().length > 0;
    // A rated player has openings of its own in place of the masters', and an analysis needs none.
    const usesBook = limits.mate === undefined && (!isRated || (playsRated && bookFile !== ""));
    const fromBook = usesBook &&
      await this.attempt(() => this.#book.pick(this.#preferences, position, moves, this.#rng));
    if (!fromBook) return playsRated ? this.#playRated(request) : this.#search(request, moves);
    this.#host.say(`info string book move ${moveToUci(fromBook)}`);
    return [makeBestMove([fromBook])];
  }

  async #playRated({ go, signal }: GoRequest): Promise<string[]> {
    const host = this.#host;
    const { rating, ownBook, bookFile } = this.#preferences;
    const began = host.now();
    const player = ratedPlayer({ rating, book: ownBook && bookFile ? NO_BOOK : undefined });
    const move = await player.choose(this.#game, { seed: this.#rng.below(2 ** 32) });
    const nodes = Math.min(go.limits.nodes ?? Infinity, RATED_INFO_NODES);
    const limits = { ...go.limits, nodes };
    const analysis = await host.engine.analyse(this.#game, limits, { moves: [move], signal });
    return [...this.#makeInfo(analysis, 1, began), makeBestMove(analysis.moves)];
  }

  /** Returns the last `info` with the `bestmove`, since a GUI ignores those before `ponderhit`. */
  async #search({ go, signal, ponderUntil }: GoRequest, moves: string[]): Promise<string[]> {
    const host = this.#host;
    const game = this.#game;
    const { lines, isRated } = this.#preferences;
    const level = isRated ? MAX_LEVEL : this.#preferences.level;
    const began = host.now();
    const info = (analysis: Analysis): string[] => this.#makeInfo(analysis, lines, began);

    const analysis = await analyseAtLevel(host.engine, level, this.#rng, game, go.limits, {
      lines,
      signal,
      ponderUntil,
      onProgress: (progress) => host.say(...info(progress)),
      ...(moves.length > 0 && { moves }),
    });
    return [...info(analysis), makeBestMove(analysis.moves)];
  }
}
