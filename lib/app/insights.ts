// The insights into one player's games, from the database or from files, and what is made of them.

import { yieldToEventLoop } from "../core/async.ts";
import { attempt, ChessError, quote } from "../core/error.ts";
import type { FaultTracker, OnFault } from "../core/fault.ts";
import { DIGEST_VERSION, digestRecord, digestReview, type GameDigest } from "../insights/digest.ts";
import { gatherInsights, type Insights, type Subject } from "../insights/insights.ts";
import { type PlayedGame, readPlayedGame, readSideFacts } from "../insights/played_game.ts";
import type { PgnRecord } from "../pgn/read/record.ts";
import { MINE } from "./accounts.ts";
import { readKeptReview } from "./annotate/kept.ts";
import { type GameScope, type OpenSelection, openSelection, type PlayerGame } from "./database.ts";
import { type Input, resolveInput } from "./inputs.ts";
import { loadOpenings } from "./openings.ts";
import { type Output, refuseToReplaceInput, writeOutput } from "./outputs.ts";
import { findPlayerGames } from "./player_games.ts";

/** Whose games, and which. By default they are the user's, in the database. */
export interface InsightsScope extends GameScope {
  readonly player?: string;
  /** Read in place of the database. */
  readonly inputs?: readonly Input[];
}

interface InsightsJob {
  readonly onFault: OnFault;
  readonly onProgress?: (share: number) => void;
  readonly signal?: AbortSignal;
}

/** The latest comes first. */
interface PlayerGames extends Subject {
  readonly games: readonly PlayedGame[];
}

/** Long work lets keys and signals in after so many milliseconds. */
const SLICE_MS = 100;

async function mapInSlices<Item, Result>(
  items: readonly Item[],
  convert: (item: Item) => Result,
  { onProgress, signal }: InsightsJob,
): Promise<Result[]> {
  const results: Result[] = [];
  let pausedAt = performance.now();
  for (const item of items) {
    results.push(convert(item));
    if (performance.now() - pausedAt < SLICE_MS) continue;
    onProgress?.(results.length / items.length);
    await yieldToEventLoop(signal);
    pausedAt = performance.now();
  }
  return results;
}

/** Returns undefined when the digest is missing, damaged, or older than the counting or the review. */
function parseKeptDigest({ digest: text, isReviewed }: PlayerGame): GameDigest | undefined {
  try {
    const digest: GameDigest | undefined = text && JSON.parse(text);
    const isCurrent = digest?.version === DIGEST_VERSION && (digest.isExplained || !isReviewed);
    return isCurrent ? digest : undefined;
  } catch {
    return undefined;
  }
}

function digestStoredGame(
  { selection }: OpenSelection,
  row: PlayerGame,
  record: PgnRecord,
): GameDigest | undefined {
  const kept = row.isReviewed && selection.reviews.read(row.id);
  if (!kept) return digestRecord(record);
  const { game } = record.read();
  const review = readKeptReview(game, kept);
  return review ? digestReview(game, review) : digestRecord(record);
}

/** The digests that had to be made are kept, so that the next run need not make them again. */
async function readStoredGames(scope: InsightsScope, job: InsightsJob): Promise<PlayerGames> {
  const { player = MINE } = scope;
  using stored = await openSelection({ ...scope, player });
  const { selection } = stored;
  for (const message of selection.warnings) job.onFault({ message, isWarning: true });
  const made = new Map<number, string>();
  const rows = selection.listPlayerGames();
  const records = selection.readRecords(rows.map(({ id }) => id));
  const games = await mapInSlices(rows.filter(({ id }) => records.has(id)), (row) => {
    const record = records.get(row.id)!;
    const kept = parseKeptDigest(row);
    const digest = kept ?? digestStoredGame(stored, row, record);
    if (digest && !kept) made.set(row.id, JSON.stringify(digest));
    return readPlayedGame(record, row, digest);
  }, job);
  // A database that cannot be written to gives the same answer, only more slowly.
  if (made.size > 0) attempt(() => selection.reviews.writeDigests(made));
  return { player: selection.players[0] ?? player, isUser: player === MINE, games };
}

async function readFileGames(scope: InsightsScope, job: InsightsJob): Promise<PlayerGames> {
  const { games: found, ...subject } = await findPlayerGames(scope.inputs!, scope, job);
  const games = await mapInSlices(
    found.reverse(),
    ({ record, color }) =>
      readPlayedGame(record, readSideFacts(record, color), digestRecord(record)),
    job,
  );
  games.sort((a, b) => b.day - a.day || (b.began ?? 0) - (a.began ?? 0));
  return { ...subject, games: games.slice(0, scope.last) };
}

/** @throws {ChessError} if the player is not known, or has no games in the scope */
export async function findInsights(scope: InsightsScope, job: InsightsJob): Promise<Insights> {
  const { games, ...subject } = await (scope.inputs ? readFileGames : readStoredGames)(scope, job);
  if (games.length > 0) return gatherInsights(subject, games, await loadOpenings());
  const whose = subject.isUser ? "your games" : `the games of ${quote(subject.player)}`;
  throw new ChessError("invalid-data", `none of ${whose} meets those criteria`);
}

export async function writeInsightsPage(
  insights: Insights,
  output: Output,
  options: InsightsScope & { howToReview: string; faults: FaultTracker },
): Promise<void> {
  const { db, inputs = db === undefined ? [] : [resolveInput(db)], faults } = options;
  refuseToReplaceInput(output, inputs);
  const { makeInsightsPage } = await import("../insights/report/page.ts");
  const page = makeInsightsPage(insights, options.howToReview);
  await writeOutput(output, [page], { format: "html", inputs, faults });
}
