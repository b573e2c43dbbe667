// Asking a chess site over HTTP: one request at a time, never at another host, and with a bound on
// every wait. No text that a site sends is put into a message.

import { setTimeout as sleep } from "node:timers/promises";
import { type GenericSchema, safeParse } from "valibot";
import { ChessError } from "../../core/error.ts";
import type { OnFault } from "../../core/fault.ts";
import { VERSION } from "../../core/version.ts";
import { isNotCapable } from "../fs/errors.ts";
import { MIB, readAllBytes } from "../fs/read_whole.ts";
import { runtime } from "../runtime.ts";

export interface SiteClock {
  /** In milliseconds since 1970. */
  now(): number;
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
  /** A site that sends nothing for so long has stalled. */
  readonly stallMs: number;
}

/** A pause before a site is asked again. */
export interface SiteWait {
  /** A clause such as "Lichess is busy". */
  readonly cause: string;
  /** Not set for a wait whose end is unknown. */
  readonly seconds?: number;
}

export interface SiteOptions {
  readonly signal?: AbortSignal;
  readonly onFault?: OnFault;
  /** Hears of each wait as it begins. If nobody listens, a busy site is an error at once. */
  readonly onWait?: (wait: SiteWait) => void;
  readonly clock?: SiteClock;
  /** Stands in for the environment's variables. */
  readonly variables?: Readonly<Record<string, string | undefined>>;
  readonly fetch?: typeof fetch;
}

interface Site {
  readonly name: string;
  readonly address: string;
  /** The variable that names another address. */
  readonly variable: string;
  /** How long to keep away after the first 429, in seconds. */
  readonly rest: number;
  /** How the site can reach the user, unless TABIYA_CONTACT says. */
  readonly contact?: string;
}

export interface SiteRequest {
  readonly headers?: Readonly<Record<string, string>>;
}

/** Disposing of a reply cancels what is left of its body, which frees the site's slot for it. */
export interface Reply extends Disposable {
  readonly status: number;
  readonly headers: Headers;
  /** Set if a redirect said that what was asked for is now at this path for good. */
  readonly movedTo?: string;
  readonly body: AsyncIterable<Uint8Array>;
}

/** An answer that was cut, stalled or garbled, so that asking again may help. */
export class BrokenReply extends ChessError {
  constructor(message: string) {
    super("site-error", message);
  }
}

/** A site has said 429, and is not waited for. */
export class BusySite extends ChessError {
  constructor(message: string) {
    super("site-error", message);
  }
}

export const REAL_CLOCK: SiteClock = {
  now: Date.now,
  sleep: (ms, signal) => sleep(ms, undefined, { signal }),
  stallMs: 30_000,
};

/** A month of 30,000 games fits. */
const MAX_BODY_BYTES = 128 * MIB;
const MAX_REDIRECTS = 5;
/** How often one request waits for a busy site. Each wait is twice the last. */
const MAX_WAITS = 3;
const MAX_WAIT_SECONDS = 600;
/** Lichess answers 503 for so long after a restart. */
const RESTART_SECONDS = 20;
/** The pause before each request to a site that has once said 429. */
const SLOWER_MS = 1000;
/** How often in a row an answer may break off. */
const MAX_BREAKS = 3;

export const siteError = (message: string): ChessError => new ChessError("site-error", message);

/** Without the permission this throws, since to guess that it is unset could mean another host. */
export function readVariable(name: string, { variables }: SiteOptions): string | undefined {
  return (variables ? variables[name] : runtime.readVariable(name))?.trim() || undefined;
}

function readBase({ address, variable }: Site, options: SiteOptions): URL {
  const base = URL.parse((readVariable(variable, options) ?? address).replace(/\/*$/, "/"));
  if (base && /^https?:$/.test(base.protocol)) return base;
  throw siteError(`${variable} must be an address such as ${address}`);
}

function makeUserAgent(site: Site, options: SiteOptions): string {
  const chosen = readVariable("TABIYA_CONTACT", options);
  if (chosen && !/^[ -~]+$/.test(chosen)) throw siteError("TABIYA_CONTACT must be plain ASCII");
  const contact = chosen ? `contact: ${chosen}` : site.contact;
  return `tabiya/${VERSION} (chess study tool${contact ? `; ${contact}` : ""})`;
}

export class SiteClient {
  readonly #site: Site;
  readonly #options: SiteOptions;
  readonly #clock: SiteClock;
  readonly #base: URL;
  readonly #agent: string;
  #goesSlowly = false;
  /** Once a site has been waited for in vain, no other request waits for it. */
  #waitsAllowed: number;

  constructor(site: Site, options: SiteOptions) {
    this.#site = site;
    this.#options = options;
    this.#clock = options.clock ?? REAL_CLOCK;
    this.#base = readBase(site, options);
    this.#agent = makeUserAgent(site, options);
    this.#waitsAllowed = options.onWait ? MAX_WAITS : 0;
  }

  /** Waits while the site is busy. `path` has no leading slash. */
  async request(path: string, request: SiteRequest = {}): Promise<Reply> {
    if (this.#goesSlowly) await this.#clock.sleep(SLOWER_MS, this.#options.signal);
    for (let waits = 0;; waits++) {
      const reply = await this.#followRedirects(new URL(path, this.#base), request);
      if (reply.status !== 429 && reply.status < 500) return reply;
      reply[Symbol.dispose]();
      await this.#waitOut(reply, waits);
    }
  }

  /** Does some work again if its answer breaks off. */
  async retry<T>(work: () => Promise<T>): Promise<T> {
    for (let breaks = 1;; breaks++) {
      try {
        return await work();
      } catch (error) {
        await this.recover(error, breaks);
      }
    }
  }

  /** Pauses after so many broken answers in a row. Any other error, or one too many, is thrown on. */
  async recover(error: unknown, breaks: number): Promise<void> {
    if (!(error instanceof BrokenReply) || breaks >= MAX_BREAKS) throw error;
    await this.#wait({ cause: error.message, seconds: breaks });
  }

  async readText({ body }: Reply): Promise<string> {
    const name = `the answer of ${this.#site.name}`;
    return new TextDecoder().decode(await readAllBytes(name, body, MAX_BODY_BYTES));
  }

  parseJson<T>(text: string, schema: GenericSchema<unknown, T>): T {
    try {
      const { success, output } = safeParse(schema, JSON.parse(text));
      if (success) return output;
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
    throw this.garbled();
  }

  garbled(): BrokenReply {
    return new BrokenReply(`the answer of ${this.#site.name} was cut short or made no sense`);
  }

  /** Makes the error for a status that has no meaning of its own. */
  refusal({ status }: Reply): ChessError {
    return siteError(`${this.#site.name} refused the request, with status ${status}`);
  }

  async #waitOut({ status, headers }: Reply, waits: number): Promise<void> {
    const { name, rest } = this.#site;
    if (status !== 429 && status !== 503) {
      throw new BrokenReply(`${name} failed with status ${status}`);
    }
    this.#goesSlowly ||= status === 429;
    const cause = status === 429 ? `${name} is busy` : `${name} is out of service`;
    const named = Number(headers.get("Retry-After"));
    const seconds = named > 0 ? named : (status === 429 ? rest : RESTART_SECONDS) * 2 ** waits;
    if (waits < this.#waitsAllowed && seconds <= MAX_WAIT_SECONDS) {
      return await this.#wait({ cause, seconds });
    }
    this.#waitsAllowed = 0;
    const message = `${cause} (status ${status}): try again later`;
    throw status === 429 ? new BusySite(message) : siteError(message);
  }

  #wait(wait: Required<SiteWait>): Promise<void> {
    this.#options.onWait?.(wait);
    return this.#clock.sleep(1000 * wait.seconds, this.#options.signal);
  }

  async #followRedirects(first: URL, request: SiteRequest): Promise<Reply> {
    let isPermanent = true;
    for (let url = first, count = 0; count <= MAX_REDIRECTS; count++) {
      const reply = await this.#send(url, request);
      const location = reply.status >= 300 && reply.status < 400 && reply.headers.get("Location");
      if (!location) return count > 0 && isPermanent ? { ...reply, movedTo: url.pathname } : reply;
      reply[Symbol.dispose]();
      isPermanent &&= reply.status === 301 || reply.status === 308;
      const next = URL.parse(location, url);
      if (next?.origin !== this.#base.origin) {
        throw siteError(`${this.#site.name} redirects to another host, where we do not follow`);
      }
      url = next;
    }
    throw siteError(`${this.#site.name} redirects in a circle`);
  }

  async #send(url: URL, { headers }: SiteRequest): Promise<Reply> {
    const { signal, fetch: send = fetch } = this.#options;
    const connection = new AbortController();
    const response = await this.#watch(
      connection,
      send(url, {
        headers: { ...headers, "User-Agent": this.#agent },
        redirect: "manual",
        signal: signal ? AbortSignal.any([signal, connection.signal]) : connection.signal,
      }),
    );
    return {
      status: response.status,
      headers: response.headers,
      body: this.#readBody(response, connection),
      [Symbol.dispose]: () => connection.abort(),
    };
  }

  async *#readBody({ body }: Response, connection: AbortController): AsyncGenerator<Uint8Array> {
    for (const reader = body?.getReader(); reader;) {
      const { done, value } = await this.#watch(connection, reader.read());
      if (done) return;
      yield value;
    }
  }

  /** Awaits the network, ends the connection if it stalls, and puts a failure in plain words. */
  async #watch<T>(connection: AbortController, step: Promise<T>): Promise<T> {
    const { name } = this.#site;
    const timer = setTimeout(() => connection.abort(), this.#clock.stallMs);
    try {
      return await step;
    } catch (error) {
      this.#options.signal?.throwIfAborted();
      if (connection.signal.aborted) throw new BrokenReply(`${name} stopped answering`);
      if (isNotCapable(error)) throw error;
      // Deno tells that no connection was made only in these words, in the error or its cause.
      const [, cause] = /\(Connect\): (?:tcp connect error: )?([^:(]*)/
        .exec(`${error} ${(error as Error).cause}`) ?? [];
      if (cause === undefined) throw new BrokenReply(`the connection to ${name} broke off`);
      const detail = `${this.#base.host}: ${cause.trim().toLowerCase()}`;
      throw siteError(`cannot reach ${name} (${detail}): you are offline, or it is down`);
    } finally {
      clearTimeout(timer);
    }
  }
}
