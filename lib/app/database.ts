// The jobs on a user's game database: importing into it, and asking it.

import { existsSync } from "node:fs";
import type { Account } from "../collection/accounts.ts";
import { describeDateDoubt, readGameDays } from "../collection/dates.ts";
import { gameTextToSpan, indexBatch } from "../collection/indexing.ts";
import { ChessError } from "../core/error.ts";
import type { OnFault } from "../core/fault.ts";
import type { Game } from "../game/game.ts";
import { isSameFile } from "../host/fs/paths.ts";
import {
  createImporter,
  createSelection,
  findCopy,
  GameDatabase,
} from "../host/sqlite/games/database.ts";
import type { ImportCount } from "../host/sqlite/games/importer.ts";
import type { GameChoice } from "../host/sqlite/games/narrowing.ts";
import type { GameQuery, Selection } from "../host/sqlite/games/selection.ts";
import { defaultDatabasePath } from "../host/sqlite/games/store.ts";
import {
  type MoveCount,
  MoveStatistics,
  type ResultCount,
  sumResults,
} from "../openings/statistics.ts";
import { packBatch } from "../pgn/read/span.ts";
import { makePgn } from "../pgn/write.ts";
import type { Position } from "../rules/position.ts";
import { listAccounts, resolvePlayer, settingsToAccounts } from "./accounts.ts";
import { type BatchOptions, runBatches } from "./batches.ts";
import { type Input, resolveInput, storedInput } from "./inputs.ts";
import { type Output, writeOutput } from "./outputs.ts";
import { readSettingsIfAllowed } from "./settings.ts";

export type { KeptReview } from "../host/sqlite/games/reviews.ts";
export type { PlayerGame } from "../host/sqlite/games/selection.ts";

/** Which database to look in, and at which games. The player `mine` is the user's accounts. */
export interface GameScope extends GameChoice {
  /** The default is the database in the data folder. */
  readonly db?: string;
}

function hasCriteria({ player, color, since, until, speed, last }: GameChoice): boolean {
  return (player ?? color ?? since ?? until ?? speed ?? last) !== undefined;
}

export interface ImportResult extends ImportCount {
  /** How many games the database holds now. */
  readonly games: number;
  readonly database: string;
}

export async function importGames(
  inputs: readonly Input[],
  options: BatchOptions & Pick<GameScope, "db">,
): Promise<ImportResult> {
  using database = await GameDatabase.open(options.db);
  const accounts = settingsToAccounts(await readSettingsIfAllowed());
  const importer = createImporter(database, { accounts });
  const job = { ...options, onDecoding: importer.onDecoding };
  for await (const batch of runBatches("index", undefined, inputs, job)) {
    await importer.add(batch);
  }
  return { ...importer.commit(), games: database.select().size, database: database.path };
}

/** Some games of a database that is open. */
export interface OpenSelection extends Disposable {
  readonly path: string;
  readonly selection: Selection;
}

const HOW_TO_GET_GAMES =
  "`tabiya sync` fetches an account's games, and `tabiya db import` adds a file's";

/** A name that fits nobody is an error, since it is likelier a slip than an answer. */
function selectGames(database: GameDatabase, criteria: GameChoice): Selection {
  const selection = createSelection(database, criteria);
  const { census } = selection;
  if (!census || census.hasFits) return selection;
  const advice = census.matcher.accounts ? `; ${HOW_TO_GET_GAMES}` : "";
  throw new ChessError("invalid-data", `${database.path}: ${census.describeAbsence()}${advice}`);
}

/** A colour with no player is the user's, if the user has said who that is. */
async function findScopePlayer({ player, color }: GameScope): Promise<GameScope["player"]> {
  if (player !== undefined || !color) return resolvePlayer(player);
  const accounts = await listAccounts();
  return accounts.length > 0 ? accounts : undefined;
}

/** Looking creates no file, so the database must exist. */
export async function openSelection(scope: GameScope): Promise<OpenSelection> {
  const player = await findScopePlayer(scope);
  const path = scope.db ?? await defaultDatabasePath();
  if (!existsSync(path)) {
    const message = scope.db === undefined
      ? `you have imported no games yet: ${HOW_TO_GET_GAMES}`
      : `${path}: no such database; \`tabiya db import\` makes one`;
    throw new ChessError("file-error", message);
  }
  const database = await GameDatabase.open(path);
  try {
    const selection = selectGames(database, { ...scope, player });
    return { path, selection, [Symbol.dispose]: () => database.close() };
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Opens the games that are to be removed. It is all too easy to choose more than was meant. */
export async function openRemoval(scope: GameScope): Promise<OpenSelection> {
  if (!hasCriteria(scope)) {
    const message = "say which games to remove: by player, date, speed or number";
    throw new ChessError("invalid-argument", message);
  }
  const games = await openSelection(scope);
  const ambiguity = games.selection.census?.describeAmbiguity();
  if (ambiguity === undefined) return games;
  games[Symbol.dispose]();
  throw new ChessError("invalid-argument", `nothing was removed, since ${ambiguity}`);
}

/** Gives `fallback` if the user has no database, and with a warning if it cannot be read. */
async function askOwnDatabase<Answer>(
  ask: (database: GameDatabase) => Answer,
  fallback: Answer,
  onFault?: OnFault,
): Promise<Answer> {
  if (!existsSync(await defaultDatabasePath())) return fallback;
  try {
    using database = await GameDatabase.open();
    return ask(database);
  } catch (error) {
    if (!(error instanceof ChessError)) throw error;
    onFault?.({ message: error.message, isWarning: true });
    return fallback;
  }
}

export interface AccountGames {
  readonly account: Account;
  readonly games: number;
  /** Lists the players whose names come near, if there are any. */
  readonly namesakes?: string;
}

export function countAccountGames(
  accounts: readonly Account[],
  onFault: OnFault,
): Promise<AccountGames[]> {
  const count = (database: GameDatabase): AccountGames[] =>
    accounts.map((account) => {
      const { size, census } = createSelection(database, { player: [account] });
      return { account, games: size, namesakes: census!.describeNamesakes() };
    });
  return askOwnDatabase(count, accounts.map((account) => ({ account, games: 0 })), onFault);
}

/** A game that several of the accounts take counts once. */
export function countOwnGames(accounts: readonly Account[], onFault?: OnFault): Promise<number> {
  const count = (database: GameDatabase) => createSelection(database, { player: accounts }).size;
  return askOwnDatabase(count, 0, onFault);
}

/** Makes an input of one game, if the user's database has it. */
export async function findStoredInput(game: Game): Promise<Input | undefined> {
  const span = gameTextToSpan({ pgn: new TextEncoder().encode(makePgn(game)), lead: 0 });
  const [indexed] = indexBatch(packBatch([span])).games;
  const id = indexed && await askOwnDatabase((database) => findCopy(database, indexed), undefined);
  return id === undefined ? undefined : storedInput({ ids: [id] });
}

/** What a set of games says of a position. */
export interface PositionStatistics {
  /** Not set for the bundled statistics of the masters. */
  readonly source?: { readonly path: string; readonly games: number };
  readonly players: readonly string[];
  readonly warnings: readonly string[];
  readonly results: ResultCount;
  readonly moves: readonly MoveCount[];
}

export async function exploreMasters(position: Position): Promise<PositionStatistics> {
  const moves = (await MoveStatistics.masters()).moves(position);
  return { players: [], warnings: [], results: sumResults(moves), moves };
}

/** Asks the user's games. A user who has none, and named no database or player, gets the masters'. */
export async function explorePosition(
  position: Position,
  scope: GameScope,
): Promise<PositionStatistics> {
  const isNamed = scope.db !== undefined || hasCriteria(scope);
  if (!isNamed && !existsSync(await defaultDatabasePath())) return exploreMasters(position);
  using games = await openSelection(scope);
  const { path, selection } = games;
  if (!isNamed && selection.size === 0) return await exploreMasters(position);
  return {
    source: { path, games: selection.size },
    players: selection.players,
    warnings: selection.warnings,
    results: selection.results(position),
    moves: selection.moves(position),
  };
}

/** Yields the games, the latest first, and then warns of dates on whose reading that order rests. */
export function* listGames(
  { selection }: OpenSelection,
  query: GameQuery,
  onFault: OnFault,
): Generator<Game> {
  let cause: string | undefined;
  let previous: { days: number[]; doubt?: string } = { days: [] };
  for (const game of selection.games(query)) {
    const days = readGameDays(game.tags);
    const doubt = days.length > 1 ? describeDateDoubt(game.tags) : undefined;
    if (Math.max(...days) > Math.min(...previous.days)) cause ??= previous.doubt ?? doubt;
    previous = { days, doubt };
    yield game;
  }
  if (cause) onFault({ message: `the games may be out of order: ${cause}`, isWarning: true });
}

export function exportGames(
  games: OpenSelection,
  query: GameQuery,
  output: Output,
  onFault: OnFault,
): Promise<void> {
  if (output.path !== undefined && isSameFile(output.path, games.path)) {
    const message = `${output.path} is the database itself: name another file`;
    throw new ChessError("invalid-argument", message);
  }
  const texts = listGames(games, query, onFault).map((game) => makePgn(game));
  return writeOutput(output, texts, { format: "pgn", inputs: [resolveInput(games.path)] });
}
