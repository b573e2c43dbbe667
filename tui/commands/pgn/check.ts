import type { Command } from "@commander-js/extra-typings";
import { runJob } from "../../../lib/app/batches.ts";
import { resolveInput } from "../../../lib/app/inputs.ts";
import { counted, withCommas } from "../../../lib/core/format.ts";
import { print, printJson } from "../../terminal/output.ts";
import { FILES_ARGUMENT, JSON_OPTION, THREADS_OPTION } from "../shared/options.ts";

export function defineCheck(pgn: Command): void {
  pgn.command("check")
    .description("replay every move, and report the games that cannot be read")
    .argument(...FILES_ARGUMENT)
    .option("--strict", "accept only the standard's export form")
    .option(...THREADS_OPTION)
    .option(...JSON_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya pgn check lichess_db.pgn.zst")
    .action(async (files, { strict, threads, json }) => {
      let [games, rejected, plies] = [0, 0, 0];
      for await (const report of runJob({ strict }, files.map(resolveInput), threads)) {
        games += report.kept;
        rejected += report.read - report.kept;
        plies += report.plies;
      }
      if (json) return printJson({ games, rejected, plies });
      const accepted = `${counted(games, "game")}, ${counted(plies, "ply", "plies")}`;
      print(`${accepted}, ${withCommas(rejected)} rejected`);
    });
}
