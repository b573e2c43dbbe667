import { printable } from "../../../lib/core/text.ts";
import type { Standings } from "../../../lib/match/tally.ts";
import { write, writeError } from "../../terminal/output.ts";
import { colorDepth, renderLine } from "../../terminal/style.ts";
import { standingsLines } from "../../widgets/standings.ts";

/** To standard error if the games themselves go to standard output. */
export function report(
  standings: Standings,
  { json, output }: { readonly json?: boolean; readonly output?: string },
): void {
  const aside = output === "-";
  const depth = colorDepth((aside ? Deno.stderr : Deno.stdout).isTerminal());
  const lines = json
    ? [printable(JSON.stringify(standings))]
    : standingsLines(standings).map((line) => renderLine(line, depth));
  (aside ? writeError : write)(lines.map((line) => `${line}\n`).join(""));
}
