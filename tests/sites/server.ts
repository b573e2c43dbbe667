// What the stand-ins of both sites share: a server on loopback, its log, and troubles on demand.

import { Buffer } from "node:buffer";
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout } from "node:timers/promises";

export const json = (status, value) => ({
  status,
  headers: { "Content-Type": "application/json" },
  pieces: [JSON.stringify(value)],
});

export const page = (status, words) => ({
  status,
  headers: { "Content-Type": "text/html" },
  pieces: [`<!DOCTYPE html><html><body>${words}</body></html>`],
});

/** Cuts a text into its games, each of which begins with an Event tag. */
export const splitGames = (pgn) =>
  pgn.split(/(?=\[Event ")/).map((game) => game.trim()).filter(Boolean);

export const readTag = (pgn, name) => new RegExp(`^\\[${name} "(.*)"\\]`, "m").exec(pgn)?.[1];

/** A tag whose value is undefined is taken out. */
export function withTags(pgn, tags) {
  for (const [name, value] of Object.entries(tags).reverse()) {
    const old = new RegExp(`^\\[${name} ".*"\\]\\r?\\n`, "m");
    const line = value === undefined ? "" : `[${name} "${value}"]\n`;
    pgn = old.test(pgn) ? pgn.replace(old, () => line) : pgn.replace(/\n/, () => `\n${line}`);
  }
  return pgn;
}

/** Reads the first of these pairs of tags that gives a moment, in milliseconds. */
export function readTime(pgn, ...pairs) {
  return pairs.map(([date, time]) =>
    Date.parse(`${readTag(pgn, date)?.replaceAll(".", "-")}T${readTag(pgn, time) ?? "12:00:00"}Z`)
  ).find(Number.isFinite);
}

/** A site gives `makeGame`, and `answer`, which returns a status, headers and the body's pieces. */
export class SiteServer {
  /** By name in lower case: `{ games, isClosed }`. On Chess.com also `isGone`, or only `movedTo`. */
  accounts = new Map();
  /** Each has `path`, `query`, `headers`, `body`, its answer's `status`, and the pieces `sent`. */
  requests = [];
  /** How many pieces, such as games, are sent in a second. */
  pace = Infinity;
  /** Pieces are cut into chunks of so many bytes. */
  chunkSize = Infinity;
  /** The requests whose answers are under way. */
  open = new Set();
  #troubles = [];
  #count = 0;
  #server = createServer((incoming, response) => {
    let body = "";
    incoming.on("data", (chunk) => body += chunk);
    incoming.on("end", () => this.#serve(incoming, body, response));
  });

  async listen() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}`;
    return this;
  }

  async close() {
    this.#server.close();
    this.#server.closeAllConnections();
    await once(this.#server, "close");
  }

  /** Returns the games, whose fields a test may set here or change later. */
  addGames(name, pgn, fields = {}) {
    const games = splitGames(pgn).map((text) => ({
      ...this.makeGame(text, ++this.#count),
      ...fields,
    }));
    const account = this.accounts.get(name.toLowerCase()) ?? { games: [] };
    this.accounts.set(name.toLowerCase(), { ...account, games: [...account.games, ...games] });
    return games;
  }

  /**
   * Spoils the answers to the next `times` requests whose path and query fit a pattern. A trouble
   * with a `status` is the whole answer. Any other lets `after` pieces through, which may be 2.5,
   * and has an `ending`: "stall", "break" the connection, or none, as if all were well.
   */
  trouble(pattern, trouble, times = 1) {
    this.#troubles.push({ pattern, trouble, times });
  }

  calm() {
    this.#troubles = [];
  }

  async #serve({ url, method, headers }, body, response) {
    const { pathname: path, searchParams } = new URL(url, this.url);
    const query = Object.fromEntries(searchParams);
    const request = { method, path, query, headers, body, sent: 0 };
    const due = this.#troubles.find(({ pattern, times }) => times > 0 && pattern.test(url));
    if (due) due.times--;
    const answer = due?.trouble.status ? due.trouble : { ...this.answer(request), ...due?.trouble };
    const closing = new AbortController();
    response.on("close", () => closing.abort());
    this.requests.push(Object.assign(request, { status: answer.status }));
    this.open.add(request);
    try {
      await this.#send(answer, request, response, closing.signal);
    } catch (error) {
      if (!closing.signal.aborted) throw error;
    } finally {
      this.open.delete(request);
    }
  }

  async #send(answer, request, response, signal) {
    const { status, headers, pieces = [], after = Infinity, ending } = answer;
    response.writeHead(status, headers).flushHeaders();
    for (const [index, piece] of pieces.slice(0, Math.ceil(after)).entries()) {
      if (this.pace < Infinity) await setTimeout(1000 / this.pace, undefined, { signal });
      const whole = Buffer.from(piece);
      const bytes = whole.subarray(0, whole.length * Math.min(1, after - index));
      for (let at = 0; at < bytes.length; at += this.chunkSize) {
        response.write(bytes.subarray(at, at + this.chunkSize));
      }
      request.sent++;
    }
    if (ending === "stall") await once(signal, "abort");
    else if (ending === "break") response.socket.end();
    else response.end();
  }
}
