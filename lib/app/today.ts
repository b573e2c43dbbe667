// The day's job: fetching the user's new games, holding them against the repertoires, and making
// cards of their mistakes. Each step keeps what it has done, so the job may be stopped at any time.

import type { OnFault } from "../core/fault.ts";
import { positionPly } from "../rules/position.ts";
import { MINE, requireAccounts } from "./accounts.ts";
import { type NewGamesJob, reviewNewGames } from "./annotate/new_games.ts";
import { countOwnGames, openSelection } from "./database.ts";
import { type OwnGame, recordForgottenLines } from "./repertoires/compare.ts";
import { listKeptStudies } from "./repertoires/studies.ts";
import {
  type AccountReport,
  syncGames,
  type SyncOptions,
  type SyncProgress,
  type SyncReport,
} from "./sync/run.ts";

/** Only so many of the latest games are looked at. */
const RECENT_GAMES = 100;
/** One run reviews at most so many, so that it ends within a minute or two. */
const REVIEWS_A_RUN = 20;

export interface TodayReport extends SyncReport {
  /** How many games were reviewed, or had a review and have now got their cards. */
  readonly reviewed: number;
  readonly cards: number;
  /** For each line that has just been made due, the latest game, standing where it left the line. */
  readonly forgotten: readonly OwnGame[];
  /** How many new games are left for the next run. */
  readonly left: number;
  readonly hasGames: boolean;
}

export type TodayStep =
  | { readonly kind: "sync"; readonly progress: SyncProgress }
  | { readonly kind: "review"; readonly total?: number; readonly share?: number };

export interface TodayJob
  extends
    Omit<SyncOptions, "accounts" | "db" | "onProgress">,
    Pick<NewGamesJob, "threads" | "nodes" | "inBackground"> {
  /** The report says what has been done so far, and stands if the job is stopped. */
  readonly onProgress?: (step: TodayStep, report: TodayReport) => void;
}

/**
 * The new games are those since the first that got its cards, and at least one run's worth. So a
 * long history is not worked through.
 */
async function readRecentGames(): Promise<{ games: OwnGame[]; newIds: number[] }> {
  using stored = await openSelection({ player: MINE });
  const { selection } = stored;
  const rows = selection.listPlayerGames({ limit: RECENT_GAMES });
  const carded = selection.reviews.listCarded();
  const reach = Math.max(REVIEWS_A_RUN, rows.findLastIndex(({ id }) => carded.has(id)));
  return {
    games: rows.map(({ id, color }) => ({ game: selection.readRecord(id).read().game, color })),
    newIds: rows.slice(0, reach).map(({ id }) => id),
  };
}

async function findForgetfulGames(
  games: readonly OwnGame[],
  onFault: OnFault,
): Promise<OwnGame[]> {
  const lines = await recordForgottenLines(games, onFault);
  return lines.map(({ games: [{ game, color, departure }] }) => (
    { game: game.goTo(positionPly(departure!.position) - positionPly(game.start)), color }
  ));
}

function joinReports(first: AccountReport, second: AccountReport | undefined): AccountReport {
  if (!second) return first;
  const sum = (why: keyof AccountReport["skipped"]) => first.skipped[why] + second.skipped[why];
  return {
    ...second,
    added: [...first.added, ...second.added],
    updated: first.updated + second.updated,
    skipped: { variant: sum("variant"), aborted: sum("aborted"), unreadable: sum("unreadable") },
  };
}

/**
 * A site that does not answer is a fault, and the job goes on with the games that are here. An
 * account's older games come last, since they may take minutes.
 *
 * @throws {ChessError} if the user has named no account, or the data cannot be written
 */
export async function runToday({ onProgress, ...job }: TodayJob): Promise<TodayReport> {
  const { onFault, signal, threads, nodes, inBackground } = job;
  const own = await requireAccounts();
  let report: TodayReport = {
    accounts: [],
    studies: [],
    reviewed: 0,
    cards: 0,
    forgotten: [],
    left: 0,
    hasGames: true,
  };
  let step: TodayStep = { kind: "review" };
  function tell(next: TodayStep, changes?: Partial<TodayReport>): void {
    step = next;
    if (changes) report = { ...report, ...changes };
    onProgress?.(step, report);
  }
  const sync = (options: Partial<SyncOptions>): Promise<SyncReport> =>
    syncGames({ ...job, ...options, onProgress: (progress) => tell({ kind: "sync", progress }) });

  const hasSites = own.some(({ site }) => site) || (await listKeptStudies()).length > 0;
  const recent = hasSites ? await sync({ recent: true }) : {};
  const hasGames = await countOwnGames(own, (fault) => onFault({ ...fault, isWarning: false })) > 0;
  tell({ kind: "review" }, { ...recent, hasGames });
  if (hasGames) {
    const { games, newIds } = await readRecentGames();
    tell(step, { forgotten: await findForgetfulGames(games, onFault) });
    const { left } = await reviewNewGames({ ids: newIds }, {
      threads,
      nodes,
      inBackground,
      signal,
      onFault,
      limit: REVIEWS_A_RUN,
      cards: true,
      onProgress: ({ total, share }) => tell({ kind: "review", total, share }),
      onReview: () => tell(step, { reviewed: report.reviewed + 1 }),
      onCardsSoFar: (cards) => tell(step, { cards }),
    });
    report = { ...report, left };
  }

  const unfinished = report.accounts.filter(({ hasOlder, error }) => hasOlder && !error);
  if (job.recent || unfinished.length === 0) return report;
  const older = await sync({ accounts: unfinished.map(({ account }) => account) });
  const accounts = report.accounts
    .map((first) => joinReports(first, older.accounts[unfinished.indexOf(first)]));
  return { ...report, accounts };
}
