// One player's games in some inputs. If nobody is named, the games show whose they are.

import { gameFilter } from "../collection/filter.ts";
import { type Player, PlayerCensus, PlayerMatcher } from "../collection/players.ts";
import { ChessError } from "../core/error.ts";
import { type OnFault, RemediableError } from "../core/fault.ts";
import type { Color } from "../core/types.ts";
import { knownValue, type Tags } from "../game/tags.ts";
import type { Subject } from "../insights/insights.ts";
import { type PgnRecord, recordToSpan, spanToRecord } from "../pgn/read/record.ts";
import { listAccounts, MINE } from "./accounts.ts";
import { locateFault, readRecords, reportGameFaults } from "./games.ts";
import type { Input, Narrowing } from "./inputs.ts";
import { choosePlayer } from "./players.ts";

interface FoundGames extends Subject {
  /** In the inputs' order, each with the player's side. */
  readonly games: { readonly record: PgnRecord; readonly color: Color }[];
}

interface FindingJob {
  readonly onFault: OnFault;
  /** Hears how many games have been read. */
  readonly onGames?: (count: number) => void;
  readonly signal?: AbortSignal;
}

/** A record holds on to the whole chunk of the input that it was found in. */
function detachRecord(record: PgnRecord): PgnRecord {
  const { start, gameStart, end, ...span } = recordToSpan(record);
  const bytes = record.bytes();
  return spanToRecord({ ...span, bytes, start: 0, gameStart: gameStart - start, end: end - start });
}

/** With no name given, files may be about the user, or else about a player of their first game. */
async function listSuspects(first: Tags): Promise<Player[]> {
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

/** @throws {ChessError} if the player is not known, or is in none of the games */
export async function findPlayerGames(
  inputs: readonly Input[],
  { player: named, since, until, speed, color }: Omit<Narrowing, "last"> & { player?: string },
  { onFault, onGames, signal }: FindingJob,
): Promise<FoundGames> {
  const chosen = await choosePlayer(inputs, named);
  const records: PgnRecord[] = [];
  let suspects: PlayerCensus[] | undefined;
  let [count, doubt]: [number, string?] = [0];
  const isWanted = gameFilter({ since, until, speed }, undefined, (message) => doubt = message);
  for await (const source of readRecords(inputs, { onFault })) {
    const { record, record: { tags } } = source;
    signal?.throwIfAborted();
    count++;
    onGames?.(count);
    suspects ??= (chosen === undefined ? await listSuspects(tags) : [chosen])
      .map((player) => new PlayerCensus(new PlayerMatcher(player)));
    for (const census of suspects) census.addGame(tags);
    if (suspects.every(({ matcher }) => matcher.findSides(tags).length === 0)) continue;
    doubt = undefined;
    if (!reportGameFaults(source, record.check(), onFault)) continue;
    if (isWanted(record)) records.push(detachRecord(record));
    if (doubt) onFault({ ...locateFault(source, { message: doubt }), isWarning: true });
  }
  if (!suspects) throw new ChessError("invalid-data", "there are no games to go by");
  const census = chosen === undefined ? chooseSuspect(suspects, count) : suspects[0];
  if (!census.hasFits) throw new ChessError("invalid-data", census.describeAbsence());
  for (const message of census.listWarnings()) onFault({ message, isWarning: true });

  const games = records.flatMap((record) => {
    const [side, other] = census.findSides(record.tags);
    return side && !other && side === (color ?? side) ? { record, color: side } : [];
  });
  const [[player]] = [...census.counts].sort((a, b) => b[1] - a[1])
    .filter(([name]) => census.matcher.fits(name, census.hasExactName));
  return {
    player,
    isUser: named === undefined ? !!census.matcher.accounts : named === MINE,
    games,
  };
}
