// Talking with an engine that may at any time fall silent or die.

import { ChessError, type ErrorFacts } from "../core/error.ts";
import { wordsOf } from "./words.ts";

/** A running engine, as the host provides it. */
export interface Connection {
  /** What the engine prints. */
  readonly lines: AsyncIterable<string>;
  /** Never throws: if the engine is gone, `lines` ends. */
  send(line: string): void;
  /** Ends the engine, by force if need be, and says how it ended: `exited with code 1`. */
  close(): Promise<string>;
}

/** Hears a line, as its first word and the rest. */
type Listener = (keyword: string, words: string[]) => void;

interface Wait {
  readonly keyword: string;
  readonly listener: Listener | undefined;
  resolve(words: string[]): void;
  reject(error: unknown): void;
}

export class Dialogue {
  /** What errors call the engine. */
  name: string;
  /** How long the engine may take over an answer that needs no search, in milliseconds. */
  readonly timeout: number;
  readonly #connection: Connection;
  #wait: Wait | undefined;
  #failure: ChessError | undefined;

  constructor(connection: Connection, name: string, timeout: number) {
    this.#connection = connection;
    this.name = name;
    this.timeout = timeout;
    this.#listen();
  }

  send(line: string): void {
    if (!this.#failure) this.#connection.send(line);
  }

  /** The rest of the next line that starts with `keyword`. The listener hears those before it. */
  until(keyword: string, listener?: Listener): Promise<string[]> {
    if (this.#failure) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => this.#wait = { keyword, listener, resolve, reject });
  }

  /** Sends a command, and waits for its answer for no longer than the timeout. */
  async ask(command: string, answer: string, listener?: Listener): Promise<void> {
    const timer = setTimeout(() => this.giveUpOn(command), this.timeout);
    this.send(command);
    try {
      await this.until(answer, listener);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Ends the dialogue, because a command has gone unanswered. */
  giveUpOn(command: string): void {
    this.#end(`did not answer "${command}" within ${this.timeout / 1000} s`);
  }

  async close(): Promise<void> {
    await this.#end("has been closed");
  }

  /** An error that lays a fault to the engine. */
  error(fault: string, facts?: ErrorFacts): ChessError {
    return new ChessError("engine-error", `the engine ${this.name} ${fault}`, facts);
  }

  /** The first fault is the one that is told, now and on each later use. */
  #end(fault: string): Promise<unknown> {
    this.send("stop");
    this.send("quit");
    this.#failure ??= this.error(fault);
    this.#wait?.reject(this.#failure);
    this.#wait = undefined;
    return this.#connection.close();
  }

  async #listen(): Promise<void> {
    for await (const line of this.#connection.lines) {
      const [keyword = "", ...words] = wordsOf(line);
      const wait = this.#wait;
      if (wait?.keyword === keyword) {
        this.#wait = undefined;
        wait.resolve(words);
      } else wait?.listener?.(keyword, words);
    }
    await this.#end(await this.#connection.close());
  }
}
