import { type Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { readGameAt } from "../../lib/app/games.ts";
import type { ReadingOptions } from "../../lib/app/inputs.ts";
import { findOpening, loadOpenings } from "../../lib/app/openings.ts";
import { checkOutputName } from "../../lib/app/outputs.ts";
import { ignoreFault } from "../../lib/core/fault.ts";
import { MAX_LEVEL } from "../../lib/engine/levels.ts";
import { CHESS960_STARTS } from "../../lib/match/openings.ts";
import { MAX_FIXED_DEPTH } from "../../lib/play/opponent.ts";
import { launchScreen } from "../launch/shell.ts";
import {
  ANY_CHESS960,
  chess960Start,
  CLOCK_FORM,
  type GameChoices,
  givenStart,
  NO_CLOCK,
  openingStart,
  parseClock,
  rememberedChoices,
  SIDES,
  type StartChoice,
} from "../screens/play/choices.ts";
import { DEFAULT_SETTINGS } from "../screens/settings.ts";
import { type InputFlags, toEngineSpec, toInput, toOutput } from "./shared/arguments.ts";
import { usageError } from "./shared/faults.ts";
import {
  ENCODING_OPTION,
  ENGINE_OPTION,
  ENGINE_SETTING_OPTION,
  ENGINE_TIMEOUT_OPTION,
  FEN_OPTION,
  integerParser,
} from "./shared/options.ts";

interface ChoiceFlags {
  readonly color?: GameChoices["side"];
  readonly level?: number;
  readonly depth?: number;
  readonly engine?: string;
  readonly clock?: Pick<GameChoices, "control">;
  readonly fen?: string;
  readonly opening?: string;
  readonly chess960?: StartChoice | true;
}

const EXAMPLES = `
Examples:
  tabiya play                          set a game up, as last time
  tabiya play --color black --level 8 --clock 5+3
  tabiya play --opening najdorf --engine stockfish --depth 6
  tabiya play e4 e5 f4 --clock none`;

export function parseClockFlag(text: string): Pick<GameChoices, "control"> {
  const read = parseClock(text);
  if (read) return read;
  throw new InvalidArgumentError(`It must be ${CLOCK_FORM}, or ${NO_CLOCK}.`);
}

export function parseChess960Flag(text: string): StartChoice {
  return text === "random"
    ? ANY_CHESS960
    : chess960Start(integerParser(0, CHESS960_STARTS - 1)(text));
}

async function flagsToStart(
  args: readonly string[],
  { opening, chess960, ...flags }: ChoiceFlags & InputFlags,
): Promise<StartChoice> {
  if (args.length > 0 && (opening ?? chess960) !== undefined) {
    throw usageError("moves go with --fen, and not with --opening or --chess960");
  }
  if (chess960) return chess960 === true ? ANY_CHESS960 : chess960;
  if (opening !== undefined) return openingStart(findOpening(await loadOpenings(), opening));
  return givenStart(await readGameAt(toInput(args, flags), 1, ignoreFault));
}

/**
 * A missing flag gets its default and not the last choice, so a command always means the same game.
 */
export async function flagsToChoices(
  args: readonly string[],
  flags: ChoiceFlags & InputFlags,
): Promise<GameChoices> {
  const { color, depth, engine = "", level = engine ? MAX_LEVEL : undefined } = flags;
  const defaults = rememberedChoices(DEFAULT_SETTINGS);
  const start = await flagsToStart(args, flags);
  if (start.game?.outcome) throw usageError("the game is over in that position");
  const strength = depth ? { depth } : level === undefined ? defaults.opponent.strength : { level };
  const given = flags.opening === undefined ? start.game : undefined;
  const side = color ?? given?.position.turn ?? defaults.side;
  return {
    side,
    opponent: { engine, strength },
    ...flags.clock ?? { control: defaults.control },
    start,
  };
}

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
    .option(
      "--clock <minutes+seconds>",
      `such as 5+3, or none (default: ${playClock})`,
      parseClockFlag,
    )
    .option(
      "--seed <number>",
      "the same seed gives the same replies (default: any)",
      integerParser(0),
    )
    .option("-o, --output <file>", "add saved games to this file (default: in the data folder)")
    .option(...ENCODING_OPTION)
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
    .option(...ENGINE_TIMEOUT_OPTION)
    .optionsGroup("The start:")
    .option(...FEN_OPTION)
    .addOption(new Option("--opening <name>", "an opening, by name or ECO code").conflicts("fen"))
    .addOption(
      new Option("--chess960 [number]", "a Chess960 position, from 0 to 959, or random").argParser(
        parseChess960Flag,
      ).conflicts(["fen", "opening"]),
    )
    .addHelpText("after", EXAMPLES)
    .action(async (args, options) => {
      const { seed, output, engineTimeout, encoding, language, ...flags } = options as
        & typeof options
        & ReadingOptions;
      const engine = toEngineSpec({ ...flags, engineTimeout });
      if (output === "-") throw usageError("-o needs a file here");
      checkOutputName(toOutput(output), "pgn");
      const isChosen = args.length > 0 || Object.keys(flags).length > 0;
      const reading = { encoding, language };
      const choices = isChosen ? await flagsToChoices(args, { ...flags, ...reading }) : undefined;
      const { openPlay } = await import("../launch/play.ts");
      await launchScreen(
        (onFault) => openPlay({}, onFault, { choices, engine, seed, output, reading }),
        "play needs a terminal; for the engine's move use tabiya eval, or tabiya uci",
      );
    });
}
