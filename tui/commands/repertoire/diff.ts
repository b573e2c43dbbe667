import type { Command } from "@commander-js/extra-typings";
import { loadPair } from "../../../lib/app/repertoires/resolve.ts";
import type { FaultTracker } from "../../../lib/core/fault.ts";
import { counted, withCommas } from "../../../lib/core/format.ts";
import { diffRepertoires, type RepertoireChange } from "../../../lib/repertoire/diff.ts";
import { formatContinuation, formatRoute } from "../../../lib/repertoire/occurrences.ts";
import { printLines } from "../../terminal/page.ts";
import type { Line, Style } from "../../terminal/style.ts";
import { dim, hangingLines } from "../../widgets/reports/repertoire.ts";
import { printJsonWithFens } from "../shared/json.ts";
import { colorOption, ENCODING_OPTION, JSON_OPTION } from "../shared/options.ts";
import { DEPTH_OPTION } from "./choice.ts";

export function defineDiff(repertoire: Command, { onFault }: FaultTracker): void {
  repertoire.command("diff")
    .description("list the moves added and removed between two repertoires")
    .argument("<old>", "a name or a file")
    .argument("<new>", "a name or a file")
    .addOption(colorOption("the side that you play; its moves marked ? then count as absent"))
    .option(...DEPTH_OPTION)
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya repertoire diff najdorf-old.pgn najdorf.pgn")
    .action(async (old, current, { json, ...scope }) => {
      const runs = diffRepertoires(
        ...await loadPair([old, current], scope, onFault),
      );
      if (json) return runs.forEach(printJsonWithFens);
      const gap = runs.length > 0 ? [[]] : [];
      printLines([...runs.flatMap(runLines), ...gap, [{ text: describeTotals(runs) }]]);
    });
}

function runLines({ kind, route, moves }: RepertoireChange): Line[] {
  const style: Style = { fg: kind === "added" ? "green" : "red" };
  const sign = { text: kind === "added" ? "+ " : "- ", style };
  const after = route.moves.length > 0 ? ` after ${formatRoute(route)}` : "";
  return hangingLines(sign, { text: formatContinuation(route, ...moves), style }, dim(after));
}

function describeTotals(runs: readonly RepertoireChange[]): string {
  if (runs.length === 0) return "They have the same moves.";
  const count = (wanted: RepertoireChange["kind"]): number =>
    runs.reduce((sum, { kind, moves }) => kind === wanted ? sum + moves.length : sum, 0);
  return `${counted(count("added"), "move")} added, ${withCommas(count("removed"))} removed.`;
}
