import type { Command } from "@commander-js/extra-typings";
import { launchScreen } from "../launch/shell.ts";
import { usageError } from "./shared/faults.ts";
import { ENCODING_OPTION, GAME_OPTION } from "./shared/options.ts";

const EXAMPLES = `
Examples:
  tabiya watch                         choose a classic, or a match between two levels
  tabiya watch games.pgn --game 3
  tabiya match engine:level=8 uci:stockfish --tc 60+1 --watch`;

export function define(program: Command): void {
  program.command("watch")
    .description("watch a recorded game at the pace of its clocks")
    .argument("[file]", "a PGN file, plain or compressed")
    .option(...GAME_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", EXAMPLES)
    .action((file, { game: number, ...reading }) => {
      if (file === undefined && number) throw usageError("--game needs a file");
      return launchScreen(
        async (onFault) =>
          (await import("../launch/watch.ts")).openWatch({ file }, { number, reading, onFault }),
        "watch needs a terminal; to print a game, use tabiya show",
      );
    });
}
