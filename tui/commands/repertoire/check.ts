import type { Command } from "@commander-js/extra-typings";
import { EngineHandle } from "../../../lib/app/engines.ts";
import {
  joinByColor,
  type JoinedRepertoire,
  requireRepertoires,
} from "../../../lib/app/repertoires/resolve.ts";
import type { FaultTracker } from "../../../lib/core/fault.ts";
import { counted, withCommas } from "../../../lib/core/format.ts";
import type { Analyser } from "../../../lib/engine/analyser.ts";
import {
  CHECK_NODES,
  checkRepertoire,
  type RepertoireFlaw,
} from "../../../lib/repertoire/check.ts";
import type { RepertoireRoute } from "../../../lib/repertoire/occurrences.ts";
import { printLines } from "../../terminal/page.ts";
import { clearProgress, showProgress } from "../../terminal/progress.ts";
import { flawLines, flawTotals } from "../../widgets/reports/flaws.ts";
import { repertoireHeading } from "../../widgets/reports/repertoire.ts";
import { toAnalysisEngine } from "../shared/arguments.ts";
import { printJsonWithFens } from "../shared/json.ts";
import {
  ANALYSIS_ENGINE_OPTION,
  ENCODING_OPTION,
  ENGINE_SETTING_OPTION,
  ENGINE_TIMEOUT_OPTION,
  integerParser,
  JSON_OPTION,
  REMEMBER_ENGINE_OPTION,
  REMEMBER_SYZYGY_OPTION,
  SYZYGY_OPTION,
} from "../shared/options.ts";
import { DEPTH_OPTION, OWNER_OPTION, REPERTOIRES_ARGUMENT } from "./choice.ts";

export function defineCheck(repertoire: Command, faults: FaultTracker): void {
  repertoire.command("check")
    .description("find conflicting moves, refuted moves and unfinished lines")
    .argument(...REPERTOIRES_ARGUMENT)
    .addOption(OWNER_OPTION)
    .option(...DEPTH_OPTION)
    .option(
      "--nodes <count>",
      `nodes for each search (default: ${withCommas(CHECK_NODES)})`,
      integerParser(1, 1e12),
    )
    .option(...ANALYSIS_ENGINE_OPTION)
    .option(...REMEMBER_ENGINE_OPTION)
    .option(...ENGINE_SETTING_OPTION)
    .option(...ENGINE_TIMEOUT_OPTION)
    .option(...SYZYGY_OPTION)
    .option(...REMEMBER_SYZYGY_OPTION)
    .option("--no-engine", "do not look for refuted moves")
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (names, { color, depth, nodes, engine, json = false, ...flags }) => {
      const spec = await toAnalysisEngine(
        { ...flags, engine: engine || undefined },
        faults.onFault,
      );
      const chosen = joinByColor(
        await requireRepertoires(names, { ...flags, color, depth }, faults.onFault),
      );
      await using handle = engine === false
        ? undefined
        : new EngineHandle({ ...spec, mayBlock: true });
      await handle?.warmUp({ needsScores: true });
      let count = 0;
      for (const named of chosen) {
        if (!json) printLines([...named === chosen[0] ? [] : [[]], repertoireHeading(named)]);
        count += await printFlaws(named, { engine: handle, nodes, json });
      }
      if (count > 0) faults.error(`${counted(count, "finding")} to mend`);
    });
}

const EXAMPLES = `
Examples:
  tabiya repertoire check
  tabiya repertoire check najdorf.pgn --color black --engine stockfish --nodes 200000`;

/** A part's number means nothing outside the library. */
function withNames(flaw: RepertoireFlaw, names: readonly string[]): object {
  const named = <T extends { route: RepertoireRoute }>(found: T): object => {
    const { part = 0, ...route } = found.route;
    return { ...found, route: { repertoire: names[part], ...route } };
  };
  return flaw.kind === "conflict" ? { ...flaw, advice: flaw.advice.map(named) } : named(flaw);
}

/** Prints each flaw as it is found, and returns how many there were. */
async function printFlaws(
  { name, names, repertoire }: JoinedRepertoire,
  { engine, nodes, json }: { engine?: Analyser; nodes?: number; json: boolean },
): Promise<number> {
  const onProgress = (done: number, total: number): void =>
    showProgress(done / total, () => `${withCommas(done)} of ${counted(total, "position")}`);
  const flaws: RepertoireFlaw[] = [];
  for await (const flaw of checkRepertoire(repertoire, { engine, nodes, onProgress })) {
    flaws.push(flaw);
    clearProgress();
    if (json) {
      printJsonWithFens({ repertoire: name, color: repertoire.color, ...withNames(flaw, names) });
    } else printLines([[], ...flawLines(flaw, names)]);
  }
  clearProgress();
  if (!json) printLines([...flaws.length > 0 ? [[]] : [], [{ text: flawTotals(flaws, !!engine) }]]);
  return flaws.length;
}
