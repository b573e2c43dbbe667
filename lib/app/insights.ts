// The insights into one player's games, from the database or from files, and what is made of them.

import { gameFilter } from "../collection/filter.ts";
import { type Player, PlayerCensus, PlayerMatcher } from "../collection/players.ts";
import { yieldToEventLoop } from "../core/async.ts";
import { attempt, ChessError, quote } from "../core/error.ts";
import { type FaultTracker, type OnFault, RemediableError } from "../core/fault.ts";
import { knownValue, type Tags } from "../game/tags.ts";
import { DIGEST_VERSION, digestRecord, digestReview, type GameDigest } from "../insights/digest.ts";
import { gatherInsights, type Insights, type Subject } from "../insights/insights.ts";
import { type PlayedGame, readPlayedGame, readSideFacts } from "../insights/played_game.ts";
import { type PgnRecord, recordToSpan, spanToRecord } from "../pgn/read/record.ts";
import { listAccounts, MINE, resolvePlayer } from "./accounts.ts";
import { readKeptReview } from "./annotate/kept.ts";
import { type GameScope, type OpenSelection, openSelection, type PlayerGame } from "./database.ts";
import { locateFault, readRecords, reportGameFaults } from "./games.ts";
import { type Input, resolveInput } from "./inputs.ts";
import { loadOpenings } from "./openings.ts";
import { type Output, refuseToReplaceInput, writeOutput } from "./outputs.ts";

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

/** A record holds on to the whole chunk of the input that it was found in. */
function detachRecord(record: PgnRecord): PgnRecord {
  const { start, gameStart, end, ...span } = recordToSpan(record);
  const bytes = record.bytes();
  return spanToRecord({ ...span, bytes, start: 0, gameStart: gameStart - start, end: end - start });
}

/** With no name given, files may be about the user, or else about a player of their first game. */
async function listSuspects({ player }: InsightsScope, first: Tags): Promise<Player[]> {
  if (player !== undefined) return [(await resolvePlayer(player))!];
  const accounts = await listAccounts();
  const names = [first.White, first.Black].filter((name = "") =>
    /[\p{L}\p{N}]/u.test(knownValue(name))
  );
  return [...accounts.length > 0 ? [accounts] : [], ...new Set(names.map((name) => `=${name}`))];
}

function countGames({ counts, matcher }: PlayerCensus): number {
  return [...counts].reduce((sum, [name, games]) => sum + (matcher.fits(name) ? games : 0), 0);
}

/** Files are about a player who is in most games, and in more than anyone else; or else the user. */
function chooseSuspect(suspects: readonly PlayerCensus[], games: number): PlayerCensus {
  const user = suspects.find(({ matcher, hasFits }) => matcher.accounts && hasFits);
  const [first, second] = suspects.toSorted((a, b) => countGames(b) - countGames(a));
  const standsOut = first &&
    countGames(first) > Math.max(games / 2, second ? countGames(second) : 0);
  if (standsOut) return first;
  if (user) return user;
  throw new RemediableError("invalid-argument", "these games are not one player's", "name-player");
}

async function readFileGames(scope: InsightsScope, job: InsightsJob): Promise<PlayerGames> {
  const { inputs, since, until, speed, color, last } = scope;
  const records: PgnRecord[] = [];
  let suspects: PlayerCensus[] | undefined;
  let [count, doubt]: [number, string?] = [0];
  const isWanted = gameFilter({ since, until, speed }, undefined, (message) => doubt = message);
  for await (const source of readRecords(inputs!, job)) {
    const { record, record: { tags } } = source;
    count++;
    suspects ??= (await listSuspects(scope, tags))
      .map((player) => new PlayerCensus(new PlayerMatcher(player)));
    for (const census of suspects) census.addGame(tags);
    if (suspects.every(({ matcher }) => matcher.findSides(tags).length === 0)) continue;
    doubt = undefined;
    if (!reportGameFaults(source, record.check(), job.onFault)) continue;
    if (isWanted(record)) records.push(detachRecord(record));
    if (doubt) job.onFault({ ...locateFault(source, { message: doubt }), isWarning: true });
  }
  if (!suspects) throw new ChessError("invalid-data", "there are no games to go by");
  const census = scope.player === undefined ? chooseSuspect(suspects, count) : suspects[0];
  if (!census.hasFits) throw new ChessError("invalid-data", census.describeAbsence());
  for (const message of census.listWarnings()) job.onFault({ message, isWarning: true });

  const games = await mapInSlices(records.reverse(), (record) => {
    const [side, other] = census.findSides(record.tags);
    const isTaken = side && !other && side === (color ?? side);
    return isTaken
      ? [readPlayedGame(record, readSideFacts(record, side), digestRecord(record))]
      : [];
  }, job);
  const [[player]] = [...census.counts].sort((a, b) => b[1] - a[1])
    .filter(([name]) => census.matcher.fits(name, census.hasExactName));
  return {
    player,
    isUser: scope.player === undefined ? !!census.matcher.accounts : scope.player === MINE,
    games: games.flat().sort((a, b) => b.day - a.day || (b.began ?? 0) - (a.began ?? 0))
      .slice(0, last),
  };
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
