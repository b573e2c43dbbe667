import { type Command, Option } from "@commander-js/extra-typings";
import { ChessError } from "../../lib/core/error.ts";
import { MAX_LEVEL } from "../../lib/engine/levels.ts";
import { MAX_FIXED_DEPTH } from "../../lib/match/sparring/opponent.ts";
import { launchScreen } from "../launch/shell.ts";
import { SIDES } from "../screens/play/choices.ts";
import { DEFAULT_SETTINGS } from "../screens/settings.ts";
import { chess960, choicesOf, clock } from "./play/choices.ts";
import { checkEngineFlags, ENGINE_OPTION, ENGINE_SETTING_OPTION } from "./shared/engine.ts";
import { FEN_OPTION, integerParser } from "./shared/options.ts";

const EXAMPLES = `
Examples:
  tabiya play                          set a game up, as last time
  tabiya play --color black --level 8 --clock 5+3
  tabiya play --opening najdorf --engine stockfish --depth 6
  tabiya play e4 e5 f4 --clock none`;

export function define(program: Command): void {
  const { playStrength, playClock } = DEFAULT_SETTINGS;
  program.command("play")
    .description("play the engine, with clocks")
    .argument("[moves or file...]", "play on from there")
    .addOption(
      new Option("--color <color>", "the side that you play").choices(
        SIDES,
      ),
    )
    .option("--clock <minutes+seconds>", `such as 5+3, or none (default: ${playClock})`, clock)
    .option(
      "--seed <number>",
      "the same seed gives the same replies (default: any)",
      integerParser(0),
    )
    .option("-o, --output <file>", "add saved games to this file (default: in the data folder)")
    .optionsGroup(`The opponent (default: ${playStrength}):`)
    .option(
      "--level <level>",
      `from 0, a beginner, to ${MAX_LEVEL}, full strength`,
      integerParser(0, MAX_LEVEL),
    )
    .addOption(
      new Option("--depth <plies>", "search this deep for every move").argParser(
        integerParser(1, MAX_FIXED_DEPTH),
      ).conflicts("level"),
    )
    .option(...ENGINE_OPTION)
    .option(...ENGINE_SETTING_OPTION)
    .optionsGroup("The start:")
    .option(...FEN_OPTION)
    .addOption(new Option("--opening <name>", "an opening, by name or ECO code").conflicts("fen"))
    .addOption(
      new Option("--chess960 [number]", "a Chess960 position, from 0 to 959, or random").argParser(
        chess960,
      ).conflicts(["fen", "opening"]),
    )
    .addHelpText("after", EXAMPLES)
    .action(async (args, options) => {
      const { seed: _seed, output, ...flags } = options;
      checkEngineFlags(options);
      if (output === "-") throw new ChessError("invalid-argument", "-o needs a file here");
      const isChosen = args.length > 0 || Object.keys(flags).length > 0;
      const choices = isChosen ? await choicesOf(args, flags) : undefined;
      await launchScreen(
        async () => (await import("./play/open.ts")).open({}, { ...options, choices }),
        "play needs a terminal; for the engine's move use tabiya eval, or tabiya uci",
      );
    });
}
