// A Chess.com account's games. The site files each under the month in which it ended, and may show
// it a day late. So a month stays open until it has been fetched with two later ones on the list,
// which needs no clock and no time zone.

import * as v from "valibot";
import { ChessError } from "../../core/error.ts";
import type { OnFault } from "../../core/fault.ts";
import type { Chesscom, ChesscomGame } from "../../host/sites/chesscom.ts";
import { BrokenReply } from "../../host/sites/client.ts";
import { type FedGame, type Feed, type FeedStep, parseCursor, RECENT_GAMES } from "./feed.ts";

const CURSOR = v.object({
  /** The name that the site last gave the account. */
  name: v.string(),
  isGone: v.optional(v.boolean()),
  closed: v.array(v.string()),
  open: v.record(v.string(), v.object({ etag: v.optional(v.string()), ids: v.array(v.string()) })),
  /** How many games have been seen. */
  count: v.number(),
});

type Cursor = v.InferOutput<typeof CURSOR>;

const OPEN_MONTHS = 2;
/** At odds, a game has the usual rules and its own start. */
const CHESS = ["chess", "chess960", "oddschess"];

const idOf = ({ url }: ChesscomGame): string => url.replace(/^.*?chess\.com\/(?:game\/)?/, "");

function toFedGame({ url, pgn, rules }: ChesscomGame): FedGame {
  const game = { address: url, pgn };
  if (!CHESS.includes(rules)) return { ...game, skip: "variant" };
  return pgn.trim() === "" ? { ...game, skip: "aborted" } : game;
}

export class ChesscomFeed implements Feed {
  readonly inPlay = 0;
  readonly #chesscom: Chesscom;
  readonly #onFault: OnFault;
  #cursor: Cursor;
  #months: readonly string[] = [];
  /** The months that this sync has still to ask for, the oldest first. */
  #due: string[] = [];
  #hasLastFailed = false;

  constructor(chesscom: Chesscom, name: string, state: string | undefined, onFault: OnFault) {
    this.#chesscom = chesscom;
    this.#onFault = onFault;
    this.#cursor = parseCursor(state, CURSOR) ??
      { name: name.toLowerCase(), closed: [], open: {}, count: 0 };
  }

  get hasOlder(): boolean {
    return this.#due.length > 0;
  }

  get share(): number | undefined {
    return 1 - this.#due.length / this.#months.length || undefined;
  }

  async *recent(): AsyncGenerator<FeedStep> {
    yield* this.#listMonths();
    const { closed, open } = this.#cursor;
    const [oldestKnown] = [...closed, ...Object.keys(open)].sort();
    while (
      this.hasOlder && (this.#due.at(-1)! >= oldestKnown || this.#cursor.count < RECENT_GAMES)
    ) {
      yield* this.#fetchNextMonth();
    }
  }

  async *history(): AsyncGenerator<FeedStep> {
    while (this.hasOlder) yield* this.#fetchNextMonth();
  }

  async *#listMonths(): AsyncGenerator<FeedStep> {
    const { name, isGone, closed } = this.#cursor;
    const archives = isGone ? "gone" : await this.#chesscom.archives(name);
    if (archives === "gone") {
      yield this.#advance({ isGone: true });
      throw new ChessError("site-error", "Chess.com says that the account is gone for good");
    }
    if (archives.name !== name) {
      const advice = `\`tabiya account add chesscom:${archives.name}\` makes its new games yours`;
      this.#onFault({ message: `it is now called ${archives.name}: ${advice}`, isWarning: true });
      yield this.#advance({ name: archives.name });
    }
    this.#months = archives.months;
    this.#due = archives.months.filter((month) => !closed.includes(month));
  }

  /** One month that the site cannot give must not keep the older ones away. Two are an outage. */
  async *#fetchNextMonth(): AsyncGenerator<FeedStep> {
    const month = this.#due.at(-1)!;
    try {
      yield* this.#fetchMonth(month);
      this.#hasLastFailed = false;
    } catch (error) {
      if (!(error instanceof BrokenReply) || this.#hasLastFailed) throw error;
      this.#hasLastFailed = true;
      this.#onFault({ message: `the games of ${month} did not come: ${error.message}` });
    }
    this.#due.pop();
  }

  async *#fetchMonth(month: string): AsyncGenerator<FeedStep> {
    const { name, closed, count, open: { [month]: known, ...otherOpen } } = this.#cursor;
    const answer = await this.#chesscom.month(name, month, known?.etag);
    const closing = { closed: [...closed, month], open: otherOpen };
    const isOpen = this.#months.slice(-OPEN_MONTHS).includes(month);
    if (answer === "early") return;
    if (answer === "missing") {
      return this.#onFault({
        message: `Chess.com lists the games of ${month}, but has none to give`,
      });
    }
    if (answer === "gone") {
      this.#onFault({ message: `the games of ${month} are gone for good`, isWarning: true });
      return yield this.#advance(closing);
    }
    if (answer === "unchanged") return yield this.#advance(isOpen ? {} : closing);
    const ids = new Set(known?.ids);
    const fresh = answer.games.filter((game) => !ids.has(idOf(game)));
    const seen = { etag: answer.etag, ids: [...ids, ...fresh.map(idOf)] };
    const changes = isOpen ? { open: { ...otherOpen, [month]: seen } } : closing;
    yield this.#advance({ ...changes, count: count + fresh.length }, fresh.map(toFedGame));
  }

  #advance(changes: Partial<Cursor>, games: readonly FedGame[] = []): FeedStep {
    return { games, cursor: this.#cursor = { ...this.#cursor, ...changes } };
  }
}
