import type { Command } from "@commander-js/extra-typings";
import { runAnnotate } from "./annotate/run.ts";
import { ENGINE_OPTION, ENGINE_SETTING_OPTION } from "./shared/engine.ts";
import { FEN_OPTION, integerParser, OPENINGS_OPTION, parseShard } from "./shared/options.ts";
import { movetimeOption, NODES_OPTION, USE_EVALS_OPTION } from "./shared/review_options.ts";

const EXAMPLES = `
Examples:
  tabiya annotate sample:opera
  tabiya annotate games.pgn --game 3
  tabiya annotate last-week/ --player "Anna Berg" --html week.html
  tabiya annotate games.pgn -o annotated.pgn --resume
  tabiya annotate games.pgn --engine stockfish --movetime 200`;

export function define(program: Command): void {
  program.command("annotate")
    .description("score each move, mark the bad ones, and find where each game turned")
    .argument("<files...>", "PGN files, folders of them, - for standard input, a sample, or moves")
    .option("--game <n>", "only this game of each file, from 1", integerParser(1))
    .option(...FEN_OPTION)
    .option(...OPENINGS_OPTION)
    .optionsGroup("Output:")
    .option("-o, --output <file>", "also write annotated PGN; with -, in place of the report")
    .option("--html <file>", "also write one page with boards and graphs; - as for -o")
    .option("--json", "print JSON in place of the report, a line for each game")
    .option("--player <name>", "end with a summary of this player's games")
    .option("--cards", "add the mistakes and blunders, that player's or everyone's, to your drills")
    .optionsGroup("Search:")
    .option(...NODES_OPTION)
    .addOption(movetimeOption())
    .option(...USE_EVALS_OPTION)
    .option(...ENGINE_OPTION)
    .option(...ENGINE_SETTING_OPTION)
    .optionsGroup("Many games:")
    .option(
      "--threads <count>",
      "how many games at once (default: one for each core)",
      integerParser(1, 256),
    )
    .option("--resume", "go on with the run that was writing the -o file")
    .option("--shard <i/n>", "review only this share of the games", parseShard)
    .addHelpText("after", EXAMPLES)
    .action(runAnnotate);
}
