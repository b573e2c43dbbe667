// The connection to an outside engine, which may at any time fall silent or die. `UciConnection`
// sends commands and waits for replies. `SearchWatchdog` sees one search to its end, whether or not
// the engine keeps to its limits.

import { ChessError, type ErrorFacts } from "../core/error.ts";
import type { Color } from "../core/types.ts";
import type { AnalyseOptions, SearchLimits } from "../engine/analyser.ts";
import { parseBestMove, parseInfo, type UciInfo } from "./info.ts";
import { splitWords } from "./words.ts";

/** A running engine, as the host provides it. */
export interface UciTransport {
  /** What the engine prints. */
  readonly lines: AsyncIterable<string>;
  /** Sends a line. It never throws: if the engine is gone, `lines` ends. */
  send(line: string): void;
  /** Ends the engine, by force if need be, and says how it ended: `exited with code 1`. */
  close(): Promise<string>;
}

/** Receives a line, as its first word and the rest. */
type LineListener = (keyword: string, words: string[]) => void;

interface PendingReply {
  readonly keyword: string;
  readonly listener: LineListener | undefined;
  resolve(words: string[]): void;
  reject(error: unknown): void;
}

export class UciConnection {
  /** What errors call the engine. */
  name: string;
  /** How long the engine may take over an answer that needs no search, in milliseconds. */
  readonly timeout: number;
  readonly #transport: UciTransport;
  #pending: PendingReply | undefined;
  #failure: ChessError | undefined;

  constructor(transport: UciTransport, name: string, timeout: number) {
    this.#transport = transport;
    this.name = name;
    this.timeout = timeout;
    this.#listen();
  }

  send(line: string): void {
    if (!this.#failure) this.#transport.send(line);
  }

  /**
   * Returns the rest of the next line that starts with `keyword`. The listener gets earlier lines.
   */
  waitFor(keyword: string, listener?: LineListener): Promise<string[]> {
    if (this.#failure) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => this.#pending = { keyword, listener, resolve, reject });
  }

  /** Sends a command, and waits for its answer for no longer than the timeout. */
  async ask(command: string, answer: string, listener?: LineListener): Promise<void> {
    const timer = setTimeout(() => this.giveUpOn(command), this.timeout);
    this.send(command);
    try {
      await this.waitFor(answer, listener);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Closes the connection, because a command has gone unanswered. */
  giveUpOn(command: string): void {
    this.#end(`did not answer "${command}" within ${this.timeout / 1000} s`);
  }

  async close(): Promise<void> {
    await this.#end("has been closed");
  }

  /** Makes an error that names the engine. */
  error(fault: string, facts?: ErrorFacts): ChessError {
    return new ChessError("engine-error", `the engine ${this.name} ${fault}`, facts);
  }

  /** Only the first fault is reported, now and on each later use. */
  #end(fault: string): Promise<unknown> {
    this.send("stop");
    this.send("quit");
    this.#failure ??= this.error(fault);
    this.#pending?.reject(this.#failure);
    this.#pending = undefined;
    return this.#transport.close();
  }

  async #listen(): Promise<void> {
    for await (const line of this.#transport.lines) {
      const [keyword = "", ...words] = splitWords(line);
      const pending = this.#pending;
      if (pending?.keyword === keyword) {
        this.#pending = undefined;
        pending.resolve(words);
      } else pending?.listener?.(keyword, words);
    }
    await this.#end(await this.#transport.close());
  }
}

/** How far past its time an engine may think before it is told to stop, in milliseconds. */
const GRACE = 100;
/** An engine that buffers its input can miss a `stop` that follows close on `go`. */
const STOP_INTERVAL = 50;
/** A timer that is set for longer than this fires at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

type Timer = ReturnType<typeof setTimeout>;

function timeAllowed({ movetime = Infinity, clocks }: SearchLimits, turn: Color): number {
  return Math.max(0, Math.min(movetime, clocks?.[turn].remaining ?? Infinity));
}

/** Whether a search has gone past a limit. Toga II ignores `nodes`, and Glaurung `mate`. */
function exceedsLimits(
  info: UciInfo,
  { depth = Infinity, nodes = Infinity, mate = 0 }: SearchLimits,
): boolean {
  const mateIn = info.score && !info.isBound && "mate" in info.score ? info.score.mate : 0;
  return (info.nodes ?? 0) >= nodes || (info.depth ?? 0) > depth || (mateIn > 0 && mateIn <= mate);
}

export class SearchWatchdog {
  readonly #connection: UciConnection;
  readonly #limits: SearchLimits;
  readonly #turn: Color;
  #phase: "pondering" | "searching" | "stopping" | "over" = "pondering";
  /** This timer fires when the search has had its time, and then whenever `stop` is repeated. */
  #stopTimer: Timer | undefined;
  /** This timer fires when the engine has been silent for too long. */
  #replyTimer: Timer | undefined;

  constructor(connection: UciConnection, limits: SearchLimits, turn: Color) {
    this.#connection = connection;
    this.#limits = limits;
    this.#turn = turn;
  }

  /**
   * Sends `go`, and gives the moves of the `bestmove` that ends the search. If `onInfo` throws, the
   * search is stopped first, so that the engine can be used again.
   */
  async run(
    go: string,
    { signal, ponderUntil }: AnalyseOptions,
    onInfo: (info: UciInfo) => void,
  ): Promise<string[]> {
    const stop = (): void => this.#stop();
    const thrown: unknown[] = [];
    this.#connection.send(go);
    this.#expectSignOfLife();
    if (ponderUntil) ponderUntil.then(() => this.#ponderHit(), stop);
    else this.#startClock();
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    try {
      const words = await this.#connection.waitFor("bestmove", (keyword, words) => {
        this.#expectSignOfLife();
        if (keyword !== "info" || thrown.length > 0) return;
        const info = parseInfo(words);
        if (this.#phase === "searching" && exceedsLimits(info, this.#limits)) stop();
        try {
          onInfo(info);
        } catch (error) {
          thrown.push(error);
          stop();
        }
      });
      if (thrown.length > 0) throw thrown[0];
      return parseBestMove(words);
    } finally {
      this.#phase = "over";
      signal?.removeEventListener("abort", stop);
      clearTimeout(this.#stopTimer);
      clearTimeout(this.#replyTimer);
    }
  }

  #stop(): void {
    if (this.#phase === "stopping" || this.#phase === "over") return;
    this.#phase = "stopping";
    this.#afterTimeout(() => this.#connection.giveUpOn("stop"));
    this.#repeatStop();
  }

  #repeatStop(): void {
    this.#connection.send("stop");
    clearTimeout(this.#stopTimer);
    this.#stopTimer = setTimeout(() => this.#repeatStop(), STOP_INTERVAL);
  }

  #ponderHit(): void {
    if (this.#phase !== "pondering") return;
    this.#connection.send("ponderhit");
    this.#startClock();
  }

  #startClock(): void {
    this.#phase = "searching";
    const delay = timeAllowed(this.#limits, this.#turn) + GRACE;
    if (delay <= LONGEST_TIMER) this.#stopTimer = setTimeout(() => this.#stop(), delay);
  }

  /** A deep search may have nothing to say for long, but it can still answer `isready`. */
  #expectSignOfLife(): void {
    if (this.#phase === "stopping") return;
    this.#afterTimeout(() => {
      this.#connection.send("isready");
      this.#afterTimeout(() => this.#connection.giveUpOn("isready"));
    });
  }

  #afterTimeout(action: () => void): void {
    clearTimeout(this.#replyTimer);
    this.#replyTimer = setTimeout(action, this.#connection.timeout);
  }
}
