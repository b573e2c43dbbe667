// Chess.com's Published-Data API, which has an account's games by the month in which they ended.

import * as v from "valibot";
import type { Account } from "../../collection/accounts.ts";
import type { ChessError } from "../../core/error.ts";
import { type Reply, SiteClient, siteError, type SiteOptions } from "./client.ts";

const CHESSCOM = {
  name: "Chess.com",
  address: "https://api.chess.com",
  variable: "TABIYA_CHESSCOM_URL",
  rest: 5,
};

const GAME = v.object({
  url: v.string(),
  rules: v.nullish(v.string(), "chess"),
  pgn: v.nullish(v.string(), ""),
});
const MONTH = v.object({ games: v.array(GAME) });
const ARCHIVES = v.object({ archives: v.array(v.string()) });
const PLAYER = v.object({ status: v.nullish(v.string(), "") });

export type ChesscomGame = v.InferOutput<typeof GAME>;

export interface Archives {
  /** The name under which the account now is, in lower case. */
  readonly name: string;
  /** The months that have games, as `YYYY/MM`, the oldest first. */
  readonly months: readonly string[];
}

export interface Month {
  /** The oldest comes first. */
  readonly games: readonly ChesscomGame[];
  readonly etag?: string;
}

const playerPath = (name: string): string => `pub/player/${encodeURIComponent(name.toLowerCase())}`;

function describeContact(own: readonly Account[]): string | undefined {
  const [here, there] = ["chesscom", "lichess"].map((site) =>
    own.find((account) => account.site === site)?.name
  );
  if (here) return `username: ${here}; contact: https://www.chess.com/member/${here}`;
  return there && `contact: https://lichess.org/@/${there}`;
}

export class Chesscom {
  readonly #client: SiteClient;

  /** The site wants to know whom to write to, and is given one of the user's own accounts. */
  constructor(own: readonly Account[], options: SiteOptions = {}) {
    this.#client = new SiteClient({ ...CHESSCOM, contact: describeContact(own) }, options);
  }

  /** "gone" means that the account must never be asked for again. */
  async archives(name: string): Promise<Archives | "gone"> {
    const found = await this.#client.retry(async () => {
      using reply = await this.#client.request(`${playerPath(name)}/games/archives`);
      if (reply.status === 410) return "gone";
      if (reply.status === 404) return undefined;
      const { archives } = await this.#readJson(reply, ARCHIVES);
      // Only the month is taken of each address, so that none can lead to another host.
      const months = archives.flatMap((url) => /\d{4}\/\d\d(?=\/?$)/.exec(url)?.[0] ?? []);
      const [, renamed] = /\/player\/([\w-]+)\/games\/archives$/.exec(reply.movedTo ?? "") ?? [];
      return { name: (renamed ?? name).toLowerCase(), months: [...new Set(months)].sort() };
    });
    if (found === "gone" || found?.months.length) return found;
    if (await this.#isClosed(name)) throw siteError("the account is closed, and has no games");
    if (found) return found;
    throw siteError(`the name is unknown: Chess.com has no account called ${name}`);
  }

  /** A month is "early" while the site's own calendar has not reached it, and "missing" otherwise. */
  month(
    name: string,
    month: string,
    etag?: string,
  ): Promise<Month | "unchanged" | "gone" | "early" | "missing"> {
    return this.#client.retry(async () => {
      const headers = etag === undefined ? undefined : { "If-None-Match": etag };
      using reply = await this.#client.request(`${playerPath(name)}/games/${month}`, { headers });
      if (reply.status === 304) return "unchanged";
      if (reply.status === 410) return "gone";
      if (reply.status === 404) {
        return (await this.#client.readText(reply)).includes("future") ? "early" : "missing";
      }
      const { games } = await this.#readJson(reply, MONTH);
      return { games, etag: reply.headers.get("ETag") ?? undefined };
    });
  }

  #isClosed(name: string): Promise<boolean> {
    return this.#client.retry(async () => {
      using reply = await this.#client.request(playerPath(name));
      if (reply.status !== 200) return false;
      return (await this.#readJson(reply, PLAYER)).status.startsWith("closed");
    });
  }

  async #readJson<T>(reply: Reply, schema: v.GenericSchema<unknown, T>): Promise<T> {
    if (reply.status !== 200) throw this.#explainRefusal(reply);
    return this.#client.parseJson(await this.#client.readText(reply), schema);
  }

  #explainRefusal(reply: Reply): ChessError {
    if (reply.status !== 403) return this.#client.refusal(reply);
    return siteError(
      "Chess.com refused, as it does if it lacks a contact: put your e-mail address in TABIYA_CONTACT",
    );
  }
}
