// A match's standings, for `match` and `standings` alike.

import { printable } from "../../../lib/core/text.ts";
import type { Standings } from "../../../lib/match/standings.ts";
import { write, writeError } from "../../terminal/output.ts";
import { renderPage } from "../../terminal/page.ts";
import { standingsReportLines } from "../../widgets/reports/standings.ts";

/** They go to standard error if the games themselves go to standard output. */
export function printStandings(
  standings: Standings,
  { json, output }: { readonly json?: boolean; readonly output?: string },
): void {
  const isAside = output === "-";
  const text = json
    ? `${printable(JSON.stringify(standings))}\n`
    : renderPage(standingsReportLines(standings), isAside ? Deno.stderr : Deno.stdout);
  (isAside ? writeError : write)(text);
}
