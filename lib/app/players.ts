// Whom a job is about. Who a filter's names mean is known only when every game has been read, since
// an exact name may come last. So the batches whose games depend on that wait until it is known.

import type { BatchReport } from "../collection/batch.ts";
import { type JobCriteria, makeNameMatchers } from "../collection/filter.ts";
import { type Player, PlayerCensus, PlayerMatcher } from "../collection/players.ts";
import { ChessError, quote } from "../core/error.ts";
import type { OnFault } from "../core/fault.ts";
import { MIB } from "../host/fs/read_whole.ts";
import { resolvePlayer } from "./accounts.ts";
import type { Input } from "./inputs.ts";

const MAX_WAITING_BYTES = 512 * MIB;

/** Gives the player who was named or else the one whom an input implies, as `mine` does the user. */
export function choosePlayer(
  inputs: readonly Input[],
  named?: Player,
): Promise<Player | undefined> {
  return resolvePlayer(named ?? inputs.find(({ stored }) => stored)?.stored?.scope.player);
}

/** Gives what finds the user's side in the games of `mine`, and nothing for a file. */
export async function matchImpliedPlayer(input: Input): Promise<PlayerMatcher | undefined> {
  const player = await choosePlayer([input]);
  return player === undefined ? undefined : new PlayerMatcher(player);
}

function measureReport({ output, candidates, narrowed = [] }: BatchReport): number {
  const texts = candidates.reduce((sum, { pgn }) => sum + pgn.length, output.length);
  return narrowed.reduce((sum, report) => sum + measureReport(report), texts);
}

function makeWaitingError({ matcher: { query } }: PlayerCensus): ChessError {
  const cause = `${quote(query)} is nobody's exact name so far, and the games that wait for one`;
  const advice = "give the whole name, or add a * to take every name that fits";
  const message = `${cause} pass the limit of ${MAX_WAITING_BYTES / MIB} MiB; ${advice}`;
  return new ChessError("limit-exceeded", message);
}

/** Yields the reports in order, without the loose fits of a name that has an exact one. */
export async function* settlePlayers(
  reports: AsyncIterable<BatchReport>,
  criteria: JobCriteria | undefined,
  onFault: OnFault,
): AsyncGenerator<BatchReport> {
  const censuses = makeNameMatchers(criteria ?? {}).map((matcher) => new PlayerCensus(matcher));
  const waiting: BatchReport[] = [];
  let [exactNames, waitingBytes] = [0, 0];
  const settle = (report: BatchReport): BatchReport =>
    report.narrowed?.[exactNames & report.looseNames!] ?? report;

  for await (const report of reports) {
    censuses.forEach((census, at) => {
      for (const [name, games] of report.names![at]) census.addName(name, games);
      if (census.hasExactName) exactNames |= 1 << at;
    });
    waiting.push(report);
    waitingBytes += measureReport(report);
    while (waiting.length > 0 && ((waiting[0].looseNames ?? 0) & ~exactNames) === 0) {
      waitingBytes -= measureReport(waiting[0]);
      yield settle(waiting.shift()!);
    }
    if (waitingBytes > MAX_WAITING_BYTES) {
      throw makeWaitingError(censuses.find((one) => one.hasLooseFits && !one.hasExactName)!);
    }
  }
  yield* waiting.map(settle);
  for (const census of censuses) {
    const warnings = census.hasFits ? census.listWarnings() : [census.describeAbsence()];
    for (const message of warnings) onFault({ message, isWarning: true });
  }
}
