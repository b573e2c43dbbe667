import type { Command } from "@commander-js/extra-typings";
import { importGames, type ImportResult } from "../../../lib/app/database.ts";
import { resolveInputs } from "../../../lib/app/inputs.ts";
import type { FaultTracker } from "../../../lib/core/fault.ts";
import { counted, withCommas } from "../../../lib/core/format.ts";
import { print, printJson } from "../../terminal/output.ts";
import { clearProgress } from "../../terminal/progress.ts";
import { narrowInputs } from "../shared/arguments.ts";
import {
  DB_OPTION,
  ENCODING_OPTION,
  FILES_ARGUMENT,
  JSON_OPTION,
  THREADS_OPTION,
} from "../shared/options.ts";
import { showReadProgress } from "../shared/progress.ts";

const EXAMPLES = `
Examples:
  tabiya db import my_games.pgn
  tabiya db import twic*.pgn --db twic.sqlite`;

function describeImport({ added, updated, duplicates, rejected }: ImportResult): string {
  const others = [
    [duplicates, "already there"],
    [updated, "already there and given more notes"],
    [rejected, "rejected"],
  ] as const;
  const told = others.filter(([count]) => count > 0)
    .map(([count, what]) => `${withCommas(count)} ${what}`);
  return `${[`Added ${counted(added, "game")}`, ...told].join("; ")}.`;
}

export function defineImport(db: Command, { onFault }: FaultTracker): void {
  db.command("import")
    .description("add games to your database; those that it has are not added again")
    .argument(...FILES_ARGUMENT)
    .option(...DB_OPTION)
    .option(...THREADS_OPTION)
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (files, { json, ...flags }) => {
      const job = { ...flags, onFault, onProgress: showReadProgress() };
      const result = await importGames(narrowInputs(resolveInputs(files, flags), flags), job);
      clearProgress();
      if (json) return printJson(result);
      print(describeImport(result), `${result.database} holds ${counted(result.games, "game")}.`);
    });
}
