// Lichess's exports of games and studies. Its times are milliseconds since 1970.

import * as v from "valibot";
import type { ChessError } from "../../core/error.ts";
import { splitLines } from "../../core/lines.ts";
import {
  readVariable,
  type Reply,
  SiteClient,
  siteError,
  type SiteOptions,
  type SiteRequest,
} from "./client.ts";

/** The agent holds no account's name: Lichess would take `curly` for a crawler, and answer 404. */
const LICHESS = {
  name: "Lichess",
  address: "https://lichess.org",
  variable: "TABIYA_LICHESS_URL",
  rest: 60,
};

export const IN_PLAY = ["created", "started"];
export const UNPLAYED = ["aborted", "noStart"];

const GAME = v.pipe(
  v.object({
    id: v.pipe(v.string(), v.regex(/^\w+$/)),
    createdAt: v.number(),
    status: v.string(),
    variant: v.string(),
    pgn: v.nullish(v.string(), ""),
  }),
  v.check(({ pgn, status }) => pgn !== "" || [...IN_PLAY, ...UNPLAYED].includes(status)),
);

const USER = v.object({
  disabled: v.optional(v.boolean()),
  count: v.optional(v.object({ all: v.optional(v.number()) })),
});

export type LichessGame = v.InferOutput<typeof GAME>;

/** The games that began at a moment or on one side of it, the nearest to it first. */
export interface GameRange {
  readonly direction: "later" | "earlier";
  /** Without it, the range begins at the account's first or last game. */
  readonly from?: number;
  readonly max?: number;
  /** Leaves out the games of other speeds, and of variants such as Chess960. */
  readonly onlyCorrespondence?: boolean;
}

/** Lichess takes no earlier time. */
const EARLIEST = 1356998400070;
const NOTES = "clocks=true&evals=true&opening=true";
const AS_JSON = `${NOTES}&pgnInJson=true`;
const NDJSON = { Accept: "application/x-ndjson" };
const PGN = { Accept: "application/x-chess-pgn" };
/** What a bearer token may hold. Anything else would be quoted by the runtime's own error. */
export const TOKEN = /^[\w.~+/=-]{1,512}$/;
const WHOLE_PGN = { start: /^\s*\[\w+ "/, end: /\s(?:1-0|0-1|1\/2-1\/2|\*)$/ };

export class Lichess {
  readonly client: SiteClient;
  readonly #options: SiteOptions;
  #token: string | undefined;

  constructor(options: SiteOptions = {}) {
    this.client = new SiteClient(LICHESS, options);
    this.#options = options;
    this.#token = readVariable("LICHESS_TOKEN", options);
    if (this.#token && !TOKEN.test(this.#token)) {
      this.#dropToken("LICHESS_TOKEN holds characters that no token has");
    }
  }

  /** Yields games in play too. A stream that is cut between two games may end as if it were whole. */
  async *games(name: string, range: GameRange): AsyncGenerator<LichessGame> {
    const { direction, from, max, onlyCorrespondence } = range;
    const isLater = direction === "later";
    const query = new URLSearchParams({ sort: isLater ? "dateAsc" : "dateDesc", ongoing: "true" });
    // The spec leaves open whether a bound is included, so each is a millisecond wider.
    if (from !== undefined && !isLater) query.set("until", `${Math.max(from + 1, EARLIEST)}`);
    if (from !== undefined && isLater && from > EARLIEST) query.set("since", `${from - 1}`);
    if (max !== undefined) query.set("max", `${max}`);
    if (onlyCorrespondence) query.set("perfType", "correspondence");
    const path = `api/games/user/${encodeURIComponent(name)}?${query}&${AS_JSON}`;
    using reply = await this.#request(path, { headers: NDJSON });
    if (reply.status !== 200) {
      reply[Symbol.dispose]();
      throw await this.#explainRefusal(name, reply);
    }
    for await (const line of splitLines(reply.body, "the answer of Lichess")) {
      if (line.trim() === "") continue;
      const game = this.client.parseJson(line, GAME);
      if (from === undefined || (isLater ? game.createdAt >= from : game.createdAt <= from)) {
        yield game;
      }
    }
  }

  /** Returns undefined when the game no longer exists. */
  findGame(id: string): Promise<LichessGame | undefined> {
    return this.#findJson(`game/export/${id}?${AS_JSON}`, GAME);
  }

  /** Returns undefined when Lichess does not say. */
  async countGames(name: string): Promise<number | undefined> {
    return (await this.#findUser(name))?.count?.all;
  }

  gamePgn(id: string): Promise<string> {
    return this.#readPgn(`game/export/${id}?${NOTES}`, { 404: "Lichess has no such game" });
  }

  /** `id` is a study's, or `STUDY/CHAPTER`. */
  studyPgn(id: string): Promise<string> {
    const isPrivate = this.#token
      ? "the study is private, and LICHESS_TOKEN is no member's token with the scope study:read"
      : "the study is private: set LICHESS_TOKEN to a member's token with the scope study:read";
    return this.#readPgn(`api/study/${id}.pgn?orientation=true`, {
      401: isPrivate,
      403: isPrivate,
      404: `Lichess has no such ${id.includes("/") ? "chapter" : "study"}`,
    });
  }

  #readPgn(path: string, refusals: Readonly<Record<number, string>>): Promise<string> {
    return this.client.retry(async () => {
      using reply = await this.#request(path, { headers: PGN });
      if (reply.status in refusals) throw siteError(refusals[reply.status]);
      if (reply.status !== 200) throw this.client.refusal(reply);
      const pgn = await this.client.readText(reply);
      if (WHOLE_PGN.start.test(pgn) && WHOLE_PGN.end.test(pgn.trimEnd())) return pgn;
      throw this.client.garbled();
    });
  }

  #findUser(name: string): Promise<v.InferOutput<typeof USER> | undefined> {
    return this.#findJson(`api/user/${encodeURIComponent(name)}`, USER);
  }

  #findJson<T>(path: string, schema: v.GenericSchema<unknown, T>): Promise<T | undefined> {
    return this.client.retry(async () => {
      using reply = await this.#request(path, { headers: { Accept: "application/json" } });
      if (reply.status === 404) return undefined;
      if (reply.status !== 200) throw this.client.refusal(reply);
      return this.client.parseJson(await this.client.readText(reply), schema);
    });
  }

  /** The export answers 404 for an unknown name, a closed account and a suspected crawler alike. */
  async #explainRefusal(name: string, reply: Reply): Promise<ChessError> {
    if (![401, 403, 404].includes(reply.status)) return this.client.refusal(reply);
    const user = await this.#findUser(name);
    if (!user) return siteError(`the name is unknown: Lichess has no account called ${name}`);
    if (user.disabled) return siteError("the account is closed, so Lichess withholds its games");
    const advice = this.#token ? "" : "; a token in LICHESS_TOKEN may help";
    return siteError(`the account exists, but Lichess withholds its games${advice}`);
  }

  /** A token that has expired must not keep anybody from what is public. */
  async #request(path: string, request: SiteRequest): Promise<Reply> {
    if (!this.#token) return this.client.request(path, request);
    const headers = { ...request.headers, Authorization: `Bearer ${this.#token}` };
    const reply = await this.client.request(path, { ...request, headers });
    if (reply.status !== 401) return reply;
    reply[Symbol.dispose]();
    const anonymous = await this.client.request(path, request);
    if (anonymous.status === 200) this.#dropToken("Lichess does not accept LICHESS_TOKEN");
    return anonymous;
  }

  #dropToken(cause: string): void {
    this.#token = undefined;
    this.#options.onFault?.({ message: `${cause}, so it is not used`, isWarning: true });
  }
}
