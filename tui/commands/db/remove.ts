import type { Command } from "@commander-js/extra-typings";
import { listGames, openRemoval } from "../../../lib/app/database.ts";
import type { FaultTracker } from "../../../lib/core/fault.ts";
import { counted, withCommas } from "../../../lib/core/format.ts";
import { print, printJson } from "../../terminal/output.ts";
import { printPage } from "../../terminal/page.ts";
import { gameListLines } from "../../widgets/reports/games.ts";
import { DB_OPTION, JSON_OPTION } from "../shared/options.ts";
import { scopedCommand, scopeHeading } from "./scope.ts";

const SHOWN_GAMES = 10;

const EXAMPLES = `
Examples:
  tabiya db remove --player mine --speed bullet
  tabiya db remove --until 2019 --yes`;

export function defineRemove(db: Command, faults: FaultTracker): void {
  scopedCommand(db, "remove")
    .description("remove games, with their notes and reviews")
    .option("--yes", "remove them; without this they are only shown")
    .option(...DB_OPTION)
    .option(...JSON_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async ({ yes, json, ...scope }) => {
      using games = await openRemoval(scope);
      const { path, selection, selection: { size, players } } = games;
      for (const warning of selection.warnings) faults.warn(warning);
      const removed = yes ? selection.remove() : 0;
      if (json) printJson({ chosen: size, removed, games: selection.total, database: path });
      else if (yes || size === 0) {
        print(
          `Removed ${counted(removed, "game")}.`,
          `${path} holds ${counted(selection.total, "game")}.`,
        );
      } else {
        const shown = listGames(games, { limit: SHOWN_GAMES }, faults.onFault);
        printPage((width) => [
          ...scopeHeading({ source: { path, games: size }, players }, scope),
          [],
          ...gameListLines(shown, width),
        ]);
      }
      if (yes || size === 0) return;
      const share = `${withCommas(size)} of ${counted(selection.total, "game")}`;
      faults.error(`nothing was removed: add --yes to remove ${share} for good`);
    });
}
