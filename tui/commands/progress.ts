import type { Command } from "@commander-js/extra-typings";
import { resolveInput } from "../../lib/app/inputs.ts";
import { writeTo } from "../../lib/app/outputs.ts";
import { loadRepertoires } from "../../lib/app/repertoires/resolve.ts";
import { attempt, ChessError } from "../../lib/core/error.ts";
import { counted } from "../../lib/core/format.ts";
import { parseBackup } from "../../lib/drill/backup.ts";
import { makeProgressReport } from "../../lib/drill/report.ts";
import { isSameFile } from "../../lib/host/fs/paths.ts";
import { readAllText } from "../../lib/host/fs/read.ts";
import {
  DrillProgress,
  readProgressRecords,
  withTables,
} from "../../lib/host/sqlite/progress/progress.ts";
import { listRepertoires } from "../../lib/host/sqlite/registry.ts";
import { Openings } from "../../lib/openings/openings.ts";
import { print, printJson } from "../terminal/output.ts";
import { printPage } from "../terminal/page.ts";
import { progressReportLines } from "../widgets/reports/progress.ts";
import { defineMistakes } from "./progress/mistakes.ts";
import { JSON_OPTION, OUTPUT_OPTION } from "./shared/options.ts";
import { reportFault } from "./shared/repertoires.ts";

async function show({ json }: { json?: true }): Promise<void> {
  using progress = await DrillProgress.open();
  // A branch that was set aside is for `repertoire check` to tell of.
  const read = await loadRepertoires(undefined, {}, (fault) => {
    if (!fault.isWarning) reportFault(fault);
  });
  const unreadable = (await listRepertoires())
    .filter((entry) => read.every(({ name }) => name !== entry.name));
  const report = makeProgressReport(
    readProgressRecords(progress, new Date()),
    [...read, ...progress.lessons()],
    await Openings.load(),
    unreadable,
  );
  if (json) printJson(report);
  else printPage((width) => progressReportLines(report, width));
}

async function exportTo({ output }: { output?: string }): Promise<void> {
  using progress = await DrillProgress.open();
  if (output && isSameFile(output, progress.path)) {
    throw new ChessError("invalid-argument", `${output} is the progress itself: name another file`);
  }
  await writeTo(output, [], [progress.export()]);
}

async function importFrom(file: string, { json }: { json?: true }): Promise<void> {
  const input = resolveInput(file);
  const backup = await readAllText(input.open());
  const saved = attempt(() => parseBackup(backup));
  if (saved instanceof ChessError) {
    throw new ChessError("invalid-data", `${input.name}: ${saved.message}; nothing was imported`);
  }
  using progress = await DrillProgress.open();
  const added = withTables(progress, (tables) => tables.merge(saved));
  if (json) printJson(added);
  else print(`Added ${counted(added.cards, "card")} and ${counted(added.answers, "answer")}.`);
}

export function define(program: Command): void {
  const progress = program.command("progress")
    .description("drill statistics, backups and mistake cards")
    .addHelpText("after", "\nExample:\n  tabiya progress");
  progress.command("show", { isDefault: true })
    .description("what is due now and in the coming week, recall, and the weakest lines")
    .option(...JSON_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya progress show --json")
    .action(show);
  progress.command("export")
    .description("write every card and answer as JSON")
    .option(...OUTPUT_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya progress export -o backup.json")
    .action(exportTo);
  progress.command("import")
    .description("merge an export into your progress; nothing is removed")
    .argument("<file>", "what progress export wrote, or - for standard input")
    .option(...JSON_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya progress import backup.json")
    .action(importFrom);
  defineMistakes(progress);
}
