// Fetching what is new on the chess sites: each account's recent games, then the studies that are
// kept as repertoires, and last the accounts' older games, which may take minutes.

import { dirname } from "node:path";
import { ChessError } from "../../core/error.ts";
import type { OnFault } from "../../core/fault.ts";
import { explainFileError } from "../../host/fs/errors.ts";
import { LockedFile } from "../../host/fs/locked_file.ts";
import { makeFolder } from "../../host/fs/paths.ts";
import { Chesscom } from "../../host/sites/chesscom.ts";
import { REAL_CLOCK, type SiteOptions, type SiteWait } from "../../host/sites/client.ts";
import { Lichess } from "../../host/sites/lichess.ts";
import { createImporter, GameDatabase } from "../../host/sqlite/games/database.ts";
import { defaultDatabasePath } from "../../host/sqlite/games/store.ts";
import { type Account, listAccounts } from "../accounts.ts";
import { keepStudy, type KeptStudy, listKeptStudies } from "../repertoires/studies.ts";
import { type AccountReport, AccountSync, isSiteFault } from "./account.ts";
import { ChesscomFeed } from "./chesscom.ts";
import { LichessFeed } from "./lichess.ts";

export type { AccountReport };

/** What came for a study. After an error, the copy that was kept is as it was. */
export interface StudyReport {
  /** The repertoire's name. */
  readonly name: string;
  readonly address: string;
  readonly isChanged: boolean;
  readonly chapters?: number;
  readonly error?: string;
}

export interface SyncReport {
  readonly accounts: readonly AccountReport[];
  readonly studies: readonly StudyReport[];
}

export interface SyncProgress {
  /** The account, as `lichess:NAME`, or the repertoire's name. */
  readonly subject: string;
  readonly part: "recent" | "study" | "history";
  /** How many of the account's games are new so far. */
  readonly added: number;
  /** How much of its history has come, if that is known. */
  readonly share?: number;
  /** Set as a wait begins. */
  readonly wait?: SiteWait;
}

export interface SyncOptions extends Omit<SiteOptions, "onWait"> {
  /** Anybody's accounts, in place of the user's accounts and studies. */
  readonly accounts?: readonly Account[];
  /** The default is the database in the data folder. */
  readonly db?: string;
  /** Leaves the history for a later sync, so that the latest games can be used at once. */
  readonly recent?: boolean;
  /** Asks for every game again, as for scores that were added long after. */
  readonly refetch?: boolean;
  readonly onFault: OnFault;
  readonly onProgress?: (progress: SyncProgress) => void;
}

const MAX_LOCK_SECONDS = 600;

/** Two syncs would do no harm to the database, but the sites allow only one request at a time. */
async function takeTurn(database: string, options: SiteOptions): Promise<LockedFile> {
  const { clock = REAL_CLOCK, signal, onWait } = options;
  const [path, cause] = [`${database}-sync`, "another sync is under way"];
  makeFolder(dirname(path));
  for (let seconds = 0; seconds < MAX_LOCK_SECONDS; seconds++) {
    try {
      const lock = LockedFile.tryOpen(path, { write: true, create: true });
      if (lock) return lock;
    } catch (error) {
      throw explainFileError(path, error);
    }
    if (seconds === 0) onWait?.({ cause });
    await clock.sleep(1000, signal);
  }
  throw new ChessError("file-error", `${cause}, and has not ended in ten minutes`);
}

async function refreshStudy(
  { name, address, link }: KeptStudy,
  openLichess: () => Lichess,
  onFault: OnFault,
): Promise<StudyReport> {
  try {
    return { name, address, ...await keepStudy(link, openLichess()) };
  } catch (error) {
    if (!isSiteFault(error)) throw error;
    onFault({ message: `${name}: ${error.message}; the copy that you have stays` });
    return { name, address, isChanged: false, error: error.message };
  }
}

/**
 * An account or a study that fails is a fault, and the others are still fetched. What has come is
 * kept when the signal stops the job, and the next sync goes on from there.
 *
 * @throws {ChessError} if there is nothing to fetch, or the database cannot be written
 */
export async function syncGames(options: SyncOptions): Promise<SyncReport> {
  const { onFault, onProgress } = options;
  const own = await listAccounts();
  const accounts = (options.accounts ?? own).filter(({ site }) => site);
  const kept = options.accounts ? [] : await listKeptStudies();
  if (accounts.length + kept.length === 0) {
    const advice = "run `tabiya account add lichess:NAME`, or the same with chesscom:NAME";
    throw new ChessError("invalid-data", `you have named no account on a site: ${advice}`);
  }

  let progress: SyncProgress = { subject: "", part: "recent", added: 0 };
  const tell = (next: SyncProgress): void => onProgress?.(progress = next);
  using cleanUp = new DisposableStack();
  // If the database fails, a stream or a wait must not outlive the job.
  const ending = cleanUp.adopt(new AbortController(), (ending) => ending.abort()).signal;
  const siteOptions = {
    ...options,
    signal: AbortSignal.any([ending, options.signal ?? ending]),
    onWait: (wait: SiteWait) => onProgress?.({ ...progress, wait }),
  };
  let lichess: Lichess | undefined;
  let chesscom: Chesscom | undefined;
  const openLichess = (): Lichess => lichess ??= new Lichess(siteOptions);
  const openChesscom = (): Chesscom => chesscom ??= new Chesscom(own, siteOptions);

  const path = options.db ?? await defaultDatabasePath();
  cleanUp.adopt(await takeTurn(path, siteOptions), (lock) => lock.close());
  const database = accounts.length > 0 ? cleanUp.use(await GameDatabase.open(path)) : undefined;
  const syncs = accounts.map((account) =>
    new AccountSync(account, {
      importer: createImporter(database!, { accounts: own, skipsRemoved: true }),
      openFeed: (state, onFault) =>
        account.site === "lichess"
          ? new LichessFeed(openLichess(), account.name, state)
          : new ChesscomFeed(openChesscom(), account.name, state, onFault),
      ignoresCursor: options.refetch,
      onFault,
    })
  );
  async function fetchAll(part: "recent" | "history"): Promise<void> {
    for (const sync of syncs) {
      await sync.take(part, (added, share) => tell({ subject: sync.name, part, added, share }));
    }
  }

  await fetchAll("recent");
  const studies = await Array.fromAsync(kept, (study) => {
    tell({ subject: study.name, part: "study", added: 0 });
    return refreshStudy(study, openLichess, onFault);
  });
  if (!options.recent) await fetchAll("history");
  return { accounts: syncs.map(({ report }) => report), studies };
}
