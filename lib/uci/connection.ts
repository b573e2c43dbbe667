// The connection to an outside engine, which may at any time complain, fall silent or die. It sends
// commands, waits for replies, and quotes the engine's last words when it fails.

import { ChessError, type ErrorFacts } from "../core/error.ts";
import { RemediableError } from "../core/fault.ts";
import { withCommas } from "../core/format.ts";
import { MAX_LINE_LENGTH } from "../core/lines.ts";
import { printable } from "../core/text.ts";
import { splitWords } from "./words.ts";

/** A running engine, as the host provides it. */
export interface UciTransport {
  /** What the engine prints. It throws `limit-exceeded` at a line that is too long. */
  readonly lines: AsyncIterable<string>;
  /** The end of what it has printed on standard error. */
  readonly errorOutput?: string;
  /** Sends a line. It never throws: if the engine is gone, `lines` ends. */
  send(line: string): void;
  /** Ends the engine, by force if need be, and says how it ended: `exited with code 1`. */
  close(): Promise<string>;
}

/** The engine's process ended when nobody had asked it to. */
export class EngineExitError extends ChessError {}

/** Receives a line, as its first word and the rest. */
type LineListener = (keyword: string, words: string[]) => void;

interface PendingReply {
  readonly keyword: string;
  readonly listener: LineListener | undefined;
  resolve(words: string[]): void;
  reject(error: unknown): void;
}

const REPLY_TIMEOUT = 10_000;
/** An engine may load its network at any time up to the end of its first search. */
const LOADING_TIMEOUT = 30_000;

/** These lines are the protocol's routine, and explain no failure. */
const ROUTINE_KEYWORDS = ["", "id", "option", "uciok", "readyok", "info", "bestmove"];
/** Stockfish takes five lines to say that it lacks its network. */
const QUOTED_LINES = 5;
const QUOTED_LENGTH = 200;

export class UciConnection {
  /** What errors call the engine. */
  name: string;
  readonly #transport: UciTransport;
  readonly #timeout: number | undefined;
  #pending: PendingReply | undefined;
  #failure: ChessError | undefined;
  #isLoading = true;
  /** What the engine has said outside the routine, since its last score. */
  #remarks: string[] = [];

  constructor(transport: UciTransport, name: string, timeout?: number) {
    this.#transport = transport;
    this.name = name;
    this.#timeout = timeout;
    this.#listen();
  }

  /** How long the engine may now take over an answer that needs no search, in milliseconds. */
  get timeout(): number {
    return this.#timeout ?? (this.#isLoading ? LOADING_TIMEOUT : REPLY_TIMEOUT);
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
    const fault = `did not answer "${command}" within ${this.timeout / 1000} s`;
    this.#end(new RemediableError("engine-error", this.#explain(fault), "wait-longer"));
  }

  async close(): Promise<void> {
    await this.#end(this.error("has been closed"));
  }

  /** Makes an error that names the engine. */
  error(fault: string, facts?: ErrorFacts): ChessError {
    return new ChessError("engine-error", `the engine ${this.name} ${fault}`, facts);
  }

  /** Closes the connection, and makes an error that has the engine's last words. */
  fail(fault: string): ChessError {
    this.#end(new ChessError("engine-error", this.#explain(fault)));
    return this.#failure!;
  }

  #explain(fault: string): string {
    const errorLines = this.#transport.errorOutput?.split(/[\r\n]+/).filter((line) => line.trim());
    const lines = [...this.#remarks, ...errorLines?.slice(-QUOTED_LINES) ?? []]
      .map((line) => printable(line.trim().slice(0, QUOTED_LENGTH)));
    const lastWords = [...new Set(lines)].join(" / ");
    return `the engine ${this.name} ${fault}${lastWords && `: ${lastWords}`}`;
  }

  /** Only the first failure is reported, now and on each later use. */
  #end(failure: ChessError): Promise<unknown> {
    this.send("stop");
    this.send("quit");
    this.#failure ??= failure;
    this.#pending?.reject(this.#failure);
    this.#pending = undefined;
    return this.#transport.close();
  }

  async #listen(): Promise<void> {
    try {
      for await (const line of this.#transport.lines) this.#receive(splitWords(line));
    } catch (error) {
      if (!(error instanceof ChessError)) throw error;
      this.fail(`printed a line of more than ${withCommas(MAX_LINE_LENGTH)} characters`);
    }
    const ending = await this.#transport.close();
    await this.#end(new EngineExitError("engine-error", this.#explain(ending)));
  }

  #receive([keyword = "", ...words]: string[]): void {
    if (this.#failure) return;
    if (keyword === "error") {
      // Lc0 says this when it cannot go on, and then waits for the next command.
      this.#remarks = [words.join(" ")];
      this.fail("reported an error");
    } else if (keyword === "bestmove") this.#isLoading = false;
    else if (keyword === "info" && words[0] === "string") this.#keepRemark(words.slice(1));
    else if (!ROUTINE_KEYWORDS.includes(keyword)) this.#keepRemark([keyword, ...words]);
    else if (words.includes("score")) this.#remarks = [];
    else if (keyword === "uciok") this.#forgetBanner();

    const pending = this.#pending;
    if (pending?.keyword === keyword) {
      this.#pending = undefined;
      pending.resolve(words);
    } else pending?.listener?.(keyword, words);
  }

  #forgetBanner(): void {
    this.#remarks = this.#remarks.filter((remark) => !remark.startsWith(this.name));
  }

  #keepRemark(words: readonly string[]): void {
    if (this.#remarks.push(words.join(" ")) > QUOTED_LINES) this.#remarks.shift();
  }
}
