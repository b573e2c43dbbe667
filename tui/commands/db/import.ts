import type { Command } from "@commander-js/extra-typings";
import { runBatches } from "../../../lib/app/batches.ts";
import { resolveInput } from "../../../lib/app/inputs.ts";
import { counted, withCommas } from "../../../lib/core/format.ts";
import { createImporter, GameDatabase } from "../../../lib/host/sqlite/games/database.ts";
import type { ImportCount } from "../../../lib/host/sqlite/games/importer.ts";
import { print, printJson } from "../../terminal/output.ts";
import { clearProgress } from "../../terminal/progress.ts";
import { FILES_ARGUMENT, JSON_OPTION, THREADS_OPTION } from "../shared/options.ts";
import { DB_OPTION } from "./source.ts";

const EXAMPLES = `
Examples:
  tabiya db import my_games.pgn
  tabiya db import twic*.pgn --db twic.sqlite`;

function summary({ added, updated, duplicates, rejected }: ImportCount): string {
  const others = [
    [duplicates, "already there"],
    [updated, "already there and given more notes"],
    [rejected, "rejected"],
  ] as const;
  const told = others.filter(([count]) => count > 0)
    .map(([count, what]) => `${withCommas(count)} ${what}`);
  return `${[`Added ${counted(added, "game")}`, ...told].join("; ")}.`;
}

export function defineImport(db: Command): void {
  db.command("import")
    .description("add games to your database; those that it has are not added again")
    .argument(...FILES_ARGUMENT)
    .option(...DB_OPTION)
    .option(...THREADS_OPTION)
    .option(...JSON_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (files, { db: path, threads, json }) => {
      const inputs = files.map(resolveInput);
      using database = await GameDatabase.open(path);
      const importer = createImporter(database);
      for await (const batch of runBatches("index", undefined, inputs, threads)) {
        importer.add(batch);
      }
      const count = importer.commit();
      const { size } = database.select();
      clearProgress();
      if (json) printJson({ ...count, games: size, database: database.path });
      else print(summary(count), `${database.path} holds ${counted(size, "game")}.`);
    });
}
