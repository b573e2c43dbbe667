import { printable } from "../../../lib/core/text.ts";
import type { Standings } from "../../../lib/match/standings.ts";
import { write, writeError } from "../../terminal/output.ts";
import { renderPage } from "../../terminal/page.ts";
import { standingsReportLines } from "../../widgets/reports/standings.ts";

/** To standard error if the games themselves go to standard output. */
export function report(
  standings: Standings,
  { json, output }: { readonly json?: boolean; readonly output?: string },
): void {
  const aside = output === "-";
  const text = json
    ? `${printable(JSON.stringify(standings))}\n`
    : renderPage(standingsReportLines(standings), aside ? Deno.stderr : Deno.stdout);
  (aside ? writeError : write)(text);
}
