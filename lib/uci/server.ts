// The server's side of UCI: Tabiya as an engine. Commands are queued, so that a script may send
// them all at once. Only those that concern a running search skip the queue.

import { Mutex } from "../core/async.ts";
import { quote } from "../core/error.ts";
import { parseGo } from "./go.ts";
import { GoRequest, type UciServerHost, UciSession } from "./session.ts";
import { splitWords } from "./words.ts";

/**
 * How long searches may go on after `quit`, in milliseconds: a script sends it right after `go`.
 */
const TIME_TO_FINISH = 1000;

class UciServer {
  readonly #host: UciServerHost;
  readonly #session: UciSession;
  readonly #queue = new Mutex();
  /** The searches that have not had their `bestmove`, the earliest first. */
  readonly #requests = new Set<GoRequest>();
  readonly #crash: (error: unknown) => void;
  #hasQuit = false;

  readonly #commands: Readonly<Record<string, (words: string[]) => void>> = {
    uci: () => this.#replyWithoutWaiting(() => this.#session.identify()),
    isready: () => this.#answerWhenReady(),
    setoption: (words) => this.#enqueue(() => this.#session.setOption(words)),
    ucinewgame: () => this.#enqueue(() => this.#host.engine.reset()),
    position: (words) => this.#enqueue(() => this.#session.setPosition(words)),
    go: (words) => this.#go(words),
    stop: () => this.stopAll(),
    ponderhit: () => this.#requests.forEach((request) => request.ponderHit()),
    bench: () => this.#enqueue(() => this.#session.bench()),
    quit: () => this.#hasQuit = true,
    debug: () => {},
    register: () => {},
  };

  constructor(host: UciServerHost, crash: (error: unknown) => void) {
    this.#host = host;
    this.#session = new UciSession(host);
    this.#crash = crash;
  }

  async run(lines: AsyncIterable<string>): Promise<void> {
    for await (const line of lines) {
      this.#receive(splitWords(line));
      if (this.#hasQuit) break;
    }
    this.#stopOpenEnded();
    const timer = this.#hasQuit ? setTimeout(() => this.stopAll(), TIME_TO_FINISH) : undefined;
    await this.#queue.run(() => clearTimeout(timer));
  }

  stopAll(): void {
    for (const request of this.#requests) request.stop();
  }

  #stopOpenEnded(): void {
    for (const request of this.#requests) if (request.isOpenEnded) request.stop();
  }

  /** As the protocol asks, unknown words before a command are skipped. */
  #receive(words: readonly string[]): void {
    const at = words.findIndex((word) => Object.hasOwn(this.#commands, word));
    if (at >= 0) this.#commands[words[at]](words.slice(at + 1));
    else if (words.length > 0) this.#reportFault(`unknown command ${quote(words.join(" "))}`);
  }

  #go(words: readonly string[]): void {
    const go = parseGo(words, (fault) => this.#reportFault(fault));
    const { perft } = go;
    // A search with no end of its own would keep this one queued for ever.
    this.#stopOpenEnded();
    if (perft !== undefined) return this.#enqueue(() => this.#session.perft(perft));

    const request = new GoRequest(go);
    this.#requests.add(request);
    this.#enqueue(async () => {
      request.start();
      await this.#session.go(request);
      this.#requests.delete(request);
    });
  }

  #answerWhenReady(): void {
    if (!this.#activeSearch) this.#enqueue(() => this.#host.engine.configure({}));
    this.#replyWithoutWaiting(() => this.#host.say("readyok"));
  }

  #reportFault(fault: string): void {
    this.#replyWithoutWaiting(() => this.#session.reportFault(fault));
  }

  /** The first search that is not about to end. */
  get #activeSearch(): GoRequest | undefined {
    return [...this.#requests].find(({ signal }) => !signal.aborted);
  }

  #enqueue(work: () => unknown): void {
    this.#queue.run(() => this.#session.attempt(work)).catch(this.#crash);
  }

  /** Replies after the commands that came before, but does not wait for a search to end. */
  #replyWithoutWaiting(reply: () => void): void {
    const search = this.#activeSearch;
    if (search) search.started.then(reply);
    else this.#enqueue(reply);
  }
}

/**
 * Answers a GUI's lines until `quit` or their end, and then finishes what was asked. It rejects at
 * once if the GUI can no longer be written to. The caller closes the engine.
 */
export function serveUci(lines: AsyncIterable<string>, host: UciServerHost): Promise<void> {
  return new Promise((resolve, reject) => {
    function crash(error: unknown): void {
      server.stopAll();
      reject(error);
    }
    // Progress is written from the engine's own callbacks, where nobody would catch a failure.
    function say(...lines: string[]): void {
      try {
        host.say(...lines);
      } catch (error) {
        crash(error);
      }
    }
    const server = new UciServer({ ...host, say }, crash);
    server.run(lines).then(resolve, crash);
  });
}
