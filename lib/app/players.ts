// Who a filter's names mean is known only when every game has been read, since an exact name may
// come last. So the batches whose games depend on that wait until it is known.

import type { BatchReport } from "../collection/batch.ts";
import { type GameCriteria, makeNameMatchers } from "../collection/filter.ts";
import { PlayerCensus } from "../collection/players.ts";
import type { OnFault } from "../core/fault.ts";

/** Yields the reports in order, without the loose fits of a name that has an exact one. */
export async function* settlePlayers(
  reports: AsyncIterable<BatchReport>,
  criteria: GameCriteria | undefined,
  onFault: OnFault,
): AsyncGenerator<BatchReport> {
  const censuses = makeNameMatchers(criteria ?? {}).map((matcher) => new PlayerCensus(matcher));
  const waiting: BatchReport[] = [];
  let exactNames = 0;
  const settle = (report: BatchReport): BatchReport =>
    report.narrowed?.[exactNames & report.looseNames!] ?? report;

  for await (const report of reports) {
    censuses.forEach((census, at) => {
      for (const [name, games] of report.names![at]) census.addName(name, games);
      if (census.hasExactName) exactNames |= 1 << at;
    });
    waiting.push(report);
    while (waiting.length > 0 && ((waiting[0].looseNames ?? 0) & ~exactNames) === 0) {
      yield settle(waiting.shift()!);
    }
  }
  yield* waiting.map(settle);
  for (const census of censuses) {
    const warnings = census.hasFits ? census.listWarnings() : [census.describeAbsence()];
    for (const message of warnings) onFault({ message, isWarning: true });
  }
}
