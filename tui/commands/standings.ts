import type { Command } from "@commander-js/extra-typings";
import { resolveInputs } from "../../lib/app/inputs.ts";
import { readStandings } from "../../lib/app/match/standings.ts";
import type { FaultTracker } from "../../lib/core/fault.ts";
import { toOptionalOutput } from "./shared/arguments.ts";
import { ENCODING_OPTION, FILES_ARGUMENT, FORCE_OPTION, JSON_OPTION } from "./shared/options.ts";
import { printStandings } from "./shared/standings.ts";

export function define(program: Command, { onFault }: FaultTracker): void {
  program.command("standings")
    .description("sum up a match's results, and join its shards")
    .argument(...FILES_ARGUMENT)
    .option("-o, --output <file>", "also write the games, in order, as one file")
    .option(...FORCE_OPTION)
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya standings shard-*.pgn -o match.pgn")
    .action(async (files, options) => {
      const output = toOptionalOutput(options.output, options.force);
      printStandings(
        await readStandings(resolveInputs(files, options), { output, onFault }),
        options,
      );
    });
}
