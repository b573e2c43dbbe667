// Putting one account's feed into the database. The games and the cursor that covers them are
// written in one transaction, so a sync may be killed at any moment.

import type { Account } from "../../collection/accounts.ts";
import { ChessError } from "../../core/error.ts";
import type { OnFault } from "../../core/fault.ts";
import type { Importer } from "../../host/sqlite/games/importer.ts";
import { formatAccount } from "../accounts.ts";
import type { FedGame, Feed, FeedStep } from "./feed.ts";

/** What came for an account. */
export interface AccountReport {
  readonly account: Account;
  /** The numbers of the new games in the database. */
  readonly added: readonly number[];
  /** Known games that came with more notes, such as the site's scores. */
  readonly updated: number;
  /** The games that were left out. Each is counted by only one sync. */
  readonly skipped: Readonly<Record<"variant" | "aborted" | "unreadable", number>>;
  /** The games that a later sync will fetch, once they have ended. */
  readonly inPlay: number;
  /** Whether older games are still to be fetched. */
  readonly hasOlder: boolean;
  /** Why not all came. The same has gone to `onFault`. */
  readonly error?: string;
}

interface AccountSyncOptions {
  readonly importer: Importer;
  readonly openFeed: (state: string | undefined, onFault: OnFault) => Feed;
  readonly ignoresCursor?: boolean;
  readonly onFault: OnFault;
}

/** A kill loses at most the games of so long. */
const SAVE_MS = 500;

/** Yields what has come at each interval, even while no more does, and the rest before an error. */
async function* gather<T>(items: AsyncIterable<T>): AsyncGenerator<T[]> {
  const waiting: T[] = [];
  let isOver = false;
  let wake = (): void => {};
  async function read(): Promise<void> {
    for await (const item of items) waiting.push(item);
  }
  const reading = read();
  Promise.allSettled([reading]).then(() => {
    isOver = true;
    wake();
  });
  const timer = setInterval(() => wake(), SAVE_MS);
  try {
    while (!isOver || waiting.length > 0) {
      if (!isOver) await new Promise<void>((resolve) => wake = resolve);
      if (waiting.length > 0) yield waiting.splice(0);
    }
    await reading;
  } finally {
    clearInterval(timer);
  }
}

/** Whether an error is a site's, which stops only the account or the study that met it. */
export function isSiteFault(error: unknown): error is ChessError {
  return error instanceof ChessError && ["site-error", "limit-exceeded"].includes(error.code);
}

export class AccountSync {
  readonly name: string;
  readonly #account: Account;
  readonly #options: AccountSyncOptions;
  readonly #skipped = { variant: 0, aborted: 0, unreadable: 0 };
  #feed: Feed | undefined;
  #updated = 0;
  #error: string | undefined;
  #hasStopped = false;

  constructor(account: Account, options: AccountSyncOptions) {
    this.name = formatAccount(account);
    this.#account = account;
    this.#options = options;
  }

  get report(): AccountReport {
    return {
      account: this.#account,
      added: this.#options.importer.addedIds,
      updated: this.#updated,
      skipped: this.#skipped,
      inPlay: this.#feed?.inPlay ?? 0,
      hasOlder: this.#feed?.hasOlder ?? true,
      error: this.#error,
    };
  }

  /** `onSaved` hears how many games are new so far, and how much of the history has come. */
  async take(
    part: "recent" | "history",
    onSaved: (added: number, share: number | undefined) => void,
  ): Promise<void> {
    if (this.#hasStopped) return;
    const { importer, openFeed, ignoresCursor } = this.#options;
    const account = this.name.toLowerCase();
    try {
      this.#feed ??= openFeed(ignoresCursor ? undefined : importer.readCursor(account), this.#tell);
      onSaved(importer.addedIds.length, undefined);
      for await (const steps of gather<FeedStep>(this.#feed[part]())) {
        for (const game of steps.flatMap(({ games }) => games)) await this.#add(game);
        const state = JSON.stringify(steps.at(-1)!.cursor);
        this.#updated = importer.commit({ account, state }).updated;
        onSaved(importer.addedIds.length, part === "history" ? this.#feed.share : undefined);
      }
    } catch (error) {
      if (!isSiteFault(error)) throw error;
      this.#hasStopped = true;
      this.#tell({ message: error.message });
    }
  }

  /** Each game is read by itself, so that a fault in one cannot swallow the next. */
  async #add({ address, pgn, skip }: FedGame): Promise<void> {
    if (skip) return void this.#skipped[skip]++;
    await this.#options.importer.addSource(pgn, {
      language: "en",
      onRejected: (record) => {
        const { code, message } = record.check().error!;
        if (code === "unsupported-variant") return void this.#skipped.variant++;
        this.#skipped.unreadable++;
        this.#tell({ message: `${address} is left out: ${message}`, isWarning: true });
      },
    });
  }

  readonly #tell: OnFault = (fault) => {
    if (!fault.isWarning) this.#error ??= fault.message;
    this.#options.onFault({ ...fault, message: `${this.name}: ${fault.message}` });
  };
}
