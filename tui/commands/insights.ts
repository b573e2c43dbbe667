import type { Command } from "@commander-js/extra-typings";
import { findInsights, type InsightsScope, writeInsightsPage } from "../../lib/app/insights.ts";
import { resolveInputs } from "../../lib/app/inputs.ts";
import { isMine } from "../../lib/app/mine.ts";
import { checkOutputName } from "../../lib/app/outputs.ts";
import type { FaultTracker } from "../../lib/core/fault.ts";
import type { Insights } from "../../lib/insights/insights.ts";
import { launchScreen, Notices } from "../launch/shell.ts";
import { eprint, hasTerminal, printJson } from "../terminal/output.ts";
import { printLines, streamColumns } from "../terminal/page.ts";
import { clearProgress, showProgress } from "../terminal/progress.ts";
import { insightsReportLines } from "../widgets/reports/insights.ts";
import { toOptionalOutput } from "./shared/arguments.ts";
import { usageError } from "./shared/faults.ts";
import { LAST_OPTION, SINCE_OPTION, SPEED_OPTION, UNTIL_OPTION } from "./shared/narrowing.ts";
import { colorOption, DB_OPTION, ENCODING_OPTION, FORCE_OPTION } from "./shared/options.ts";

const EXAMPLES = `
On a terminal it opens a screen, unless --plain, --json or --html is given.

Examples:
  tabiya insights
  tabiya insights --speed rapid --since 2024 --plain
  tabiya insights --player "Anna Berg" --html anna.html
  tabiya insights opponent.pgn --color black`;

const PIPED_WIDTH = 80;
/** Longer rows of prose are hard to read. */
const MAX_WIDTH = 100;

export function define(program: Command, faults: FaultTracker): void {
  program.command("insights")
    .description("find the openings and mistakes that cost you most")
    .argument("[files...]", "PGN files, folders of them, or -, in place of the database")
    .option(...DB_OPTION)
    .option(...ENCODING_OPTION)
    .optionsGroup("Which games:")
    .option("--player <name>", "a pupil's or an opponent's games, and not yours")
    .addOption(colorOption("the side that the player had"))
    .option(...SINCE_OPTION)
    .option(...UNTIL_OPTION)
    .option(...SPEED_OPTION)
    .option(...LAST_OPTION)
    .optionsGroup("Output:")
    .option("--plain", "print text, on a terminal too")
    .option("--json", "print one line of JSON")
    .option("--html <file>", "write one page with charts; - is standard output")
    .option(...FORCE_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (files, { plain, json, html, force, ...flags }) => {
      if ([plain, json, html === "-"].filter(Boolean).length > 1) {
        throw usageError("only one of --plain, --json and --html - can have standard output");
      }
      const isStored = files.length === 0 || (files.length === 1 && isMine(files[0]));
      if (!isStored && flags.db !== undefined) throw usageError("give files or --db, and not both");
      const scope = { ...flags, inputs: isStored ? undefined : resolveInputs(files, flags) };
      const page = toOptionalOutput(html, force);
      checkOutputName(page, "html");
      const notices = !plain && !json && !page && hasTerminal() && new Notices();
      const insights = await findInsights(scope, {
        onFault(fault) {
          faults.onFault(fault);
          if (notices) notices.onFault(fault);
        },
        onProgress: (share) => showProgress(share, () => "Reading the games"),
      }).finally(clearProgress);
      if (notices) {
        const { openInsights } = await import("../launch/insights.ts");
        const instead = "insights needs a terminal; use tabiya insights --plain";
        return launchScreen((onFault) => openInsights(scope, onFault, insights), instead, notices);
      }

      const howToReview = describeReviewing(insights, scope);
      if (page) await writeInsightsPage(insights, page, { ...scope, howToReview, faults });
      if (json) printJson(insights, (key, value) => key === "places" ? undefined : value);
      else if (page && !plain) return page.path === undefined ? undefined : eprint(`Wrote ${html}`);
      else {
        const width = Math.min(streamColumns() ?? PIPED_WIDTH, MAX_WIDTH);
        printLines(insightsReportLines(insights, howToReview, width));
      }
    });
}

function describeReviewing({ isUser }: Insights, { inputs, db }: InsightsScope): string {
  if (inputs) {
    return "To review the games, run `tabiya annotate FILE -o reviewed.pgn`, and give that file here.";
  }
  if (isUser && db === undefined) {
    return "To review your latest games, run `tabiya annotate mine --last 20`. The reviews are kept.";
  }
  return "To review the games, export them with `tabiya db list --player NAME --last 20 -o FILE`, " +
    "run `tabiya annotate FILE -o FILE`, and import that file.";
}
