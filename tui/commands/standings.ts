import type { Command } from "@commander-js/extra-typings";
import { resolveInput } from "../../lib/app/inputs.ts";
import { readMatch, refuseToLoseGames } from "../../lib/app/match/standings.ts";
import { refuseToReplace, writeTo } from "../../lib/app/outputs.ts";
import { counted } from "../../lib/core/format.ts";
import { report } from "./match/report.ts";
import { fail, warn } from "./shared/faults.ts";
import { FILES_ARGUMENT, JSON_OPTION } from "./shared/options.ts";

export function define(program: Command): void {
  program.command("standings")
    .description("results and statistics of a finished match, joining its shards")
    .argument(...FILES_ARGUMENT)
    .option("-o, --output <file>", "also write the games, in order, as one file")
    .option(...JSON_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya standings shard-*.pgn -o match.pgn")
    .action(async (files, options) => {
      const { output } = options;
      const inputs = files.map(resolveInput);
      refuseToReplace(output, inputs);
      const match = await readMatch(inputs, { keepText: output !== undefined });
      const standings = match.tally().standings();
      if (standings.games === 0) return fail("there are no finished games");

      const games = match.games();
      const unfinished = games.length - standings.games;
      if (unfinished > 0) warn(`not counted: ${counted(unfinished, "game")} with no result`);
      match.faults().forEach(fail);
      if (output !== undefined) {
        const texts = games.map(({ bytes }) => bytes!);
        await refuseToLoseGames(output, texts);
        await writeTo(output, inputs, texts.flatMap((text) => [text, "\n\n"]));
      }
      report(standings, options);
    });
}
