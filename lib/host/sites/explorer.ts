// Lichess's opening explorer. It needs a token, and answers 25 requests a minute for an account.

import { dirname } from "node:path";
import * as v from "valibot";
import type { Position } from "../../rules/position.ts";
import { explainFileError } from "../fs/errors.ts";
import { LockedFile } from "../fs/locked_file.ts";
import { makeFolder } from "../fs/paths.ts";
import {
  BusySite,
  readVariable,
  REAL_CLOCK,
  SiteClient,
  siteError,
  type SiteOptions,
} from "./client.ts";
import { TOKEN } from "./lichess.ts";

const EXPLORER = {
  name: "Lichess's explorer",
  address: "https://explorer.lichess.org",
  variable: "TABIYA_EXPLORER_URL",
  rest: 60,
};

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const EXPLORER_ANSWER = v.object({
  moves: v.array(v.object({ san: v.string(), white: COUNT, draws: COUNT, black: COUNT })),
});
export type ExplorerAnswer = v.InferOutput<typeof EXPLORER_ANSWER>;

/** The lower bounds of its bands of rating. */
export const EXPLORER_RATINGS = [0, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2500];
/** No position has more. Unasked, it gives only twelve. */
const MAX_MOVES = 218;
const REQUESTS_A_MINUTE = 25;
/** The extra second allows for the time that a request is on its way. */
const MINUTE_MS = 61_000;
const LOCK_RETRY_MS = 50;
const NEEDS_TOKEN = "Lichess's explorer needs a token in LICHESS_TOKEN: " +
  "make one, with no scopes, at lichess.org/account/oauth/token";

export class LichessExplorer {
  readonly #log: string;
  readonly #options: SiteOptions;

  /** `log` is the file in which all runs note the times of their latest requests. */
  constructor(log: string, options: SiteOptions) {
    this.#log = log;
    this.#options = options;
  }

  /** `rating` is one of `EXPLORER_RATINGS`. */
  async ask(position: Position, rating: number, signal?: AbortSignal): Promise<ExplorerAnswer> {
    const headers = { Authorization: `Bearer ${this.#requireToken()}` };
    // A busy site is not waited for by the client, whose further requests the log would miss.
    const client = new SiteClient(EXPLORER, { ...this.#options, signal, onWait: undefined });
    const query = new URLSearchParams({
      variant: position.chess960 ? "chess960" : "standard",
      fen: position.toFen(),
      speeds: "blitz,rapid,classical",
      ratings: `${rating}`,
      moves: `${MAX_MOVES}`,
      topGames: "0",
      recentGames: "0",
    });
    await this.#takeTurn(signal);
    using reply = await client.request(`lichess?${query}`, { headers }).catch(async (error) => {
      if (error instanceof BusySite) await this.#rest(signal);
      throw error;
    });
    if (reply.status === 401) throw siteError("Lichess does not accept LICHESS_TOKEN");
    if (reply.status !== 200) throw client.refusal(reply);
    return client.parseJson(await client.readText(reply), EXPLORER_ANSWER);
  }

  #requireToken(): string {
    const token = readVariable("LICHESS_TOKEN", this.#options);
    if (!token) throw siteError(NEEDS_TOKEN);
    if (!TOKEN.test(token)) throw siteError("LICHESS_TOKEN holds characters that no token has");
    return token;
  }

  async #takeTurn(signal?: AbortSignal): Promise<void> {
    const { clock = REAL_CLOCK, onWait } = this.#options;
    for (;;) {
      let wait = 0;
      await this.#changeLog(signal, (times, now) => {
        if (times.length < REQUESTS_A_MINUTE) return [...times, now];
        wait = times[0] + MINUTE_MS - now;
        return times;
      });
      if (wait === 0) return;
      const cause = `${EXPLORER.name} takes ${REQUESTS_A_MINUTE} requests a minute`;
      if (wait >= 2000) onWait?.({ cause, seconds: Math.ceil(wait / 1000) });
      await clock.sleep(wait, signal);
    }
  }

  /** Fills the log, so that no run asks in the minute after a refusal. */
  #rest(signal?: AbortSignal): Promise<void> {
    return this.#changeLog(signal, (_, now) => Array(REQUESTS_A_MINUTE).fill(now));
  }

  /** `change` is given the times of the last minute's requests, the earliest first. */
  async #changeLog(
    signal: AbortSignal | undefined,
    change: (times: number[], now: number) => number[],
  ): Promise<void> {
    const { clock = REAL_CLOCK } = this.#options;
    let file: LockedFile | undefined;
    while (!(file = this.#openLog())) await clock.sleep(LOCK_RETRY_MS, signal);
    try {
      const now = clock.now();
      const times = new TextDecoder().decode(file.read()).split("\n").map(Number)
        .filter((time) => time <= now && time > now - MINUTE_MS);
      file.truncate(0);
      file.append(new TextEncoder().encode(change(times, now).join("\n")));
    } finally {
      file.close();
    }
  }

  #openLog(): LockedFile | undefined {
    try {
      makeFolder(dirname(this.#log));
      return LockedFile.tryOpen(this.#log, { read: true, write: true, create: true });
    } catch (error) {
      throw explainFileError(this.#log, error);
    }
  }
}
