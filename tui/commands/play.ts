import { type Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { anchorBookName } from "../../lib/app/book_choice.ts";
import { readGameAt } from "../../lib/app/games.ts";
import type { ReadingOptions } from "../../lib/app/inputs.ts";
import { findOpening, loadOpenings } from "../../lib/app/openings.ts";
import { identifyRepertoire } from "../../lib/app/opponent.ts";
import { checkOutputName } from "../../lib/app/outputs.ts";
import { findOwnRating } from "../../lib/app/rating.ts";
import { ignoreFault } from "../../lib/core/fault.ts";
import type { Color } from "../../lib/core/types.ts";
import { fitRating, MAX_HUMAN_RATING, MIN_HUMAN_RATING } from "../../lib/engine/human/model.ts";
import { MAX_LEVEL } from "../../lib/engine/levels.ts";
import { CHESS960_STARTS } from "../../lib/match/openings.ts";
import { ALL_REPERTOIRES } from "../../lib/play/adjourned.ts";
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
import { BOOK_OPTION, REMEMBER_BOOK_OPTION, rememberBookIfAsked } from "./shared/books.ts";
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
  readonly rating?: number;
  readonly book?: string;
  readonly repertoire?: string | true;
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
  tabiya play --rating 1400
  tabiya play --repertoire --color black --book masters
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

async function flagsToRepertoire(
  { repertoire, color, encoding, language }: ChoiceFlags & InputFlags,
): Promise<{ name?: string; color?: Color }> {
  if (typeof repertoire !== "string") return { name: repertoire && ALL_REPERTOIRES };
  const side = color === "random" ? undefined : color;
  return await identifyRepertoire(repertoire, { color: side, encoding, language });
}

/**
 * A missing flag gets its default and not the last choice, so a command always means the same game.
 */
export async function flagsToChoices(
  args: readonly string[],
  flags: ChoiceFlags & InputFlags,
): Promise<GameChoices> {
  const { color, depth, book, engine = "", level = engine ? MAX_LEVEL : undefined } = flags;
  const rating = flags.rating ?? fitRating((await findOwnRating()).rating);
  const defaults = rememberedChoices(DEFAULT_SETTINGS, rating);
  const start = await flagsToStart(args, flags);
  if (start.game?.outcome) throw usageError("the game is over in that position");
  const strength = depth ? { depth } : level === undefined ? { rating } : { level };
  const lines = await flagsToRepertoire(flags);
  const given = flags.opening === undefined ? start.game : undefined;
  const side = lines.color ?? color ?? given?.position.turn ?? defaults.side;
  return {
    side,
    opponent: {
      engine,
      strength,
      book: book ? anchorBookName(book) : undefined,
      repertoire: lines.name,
    },
    ...flags.clock ?? { control: defaults.control },
    start,
  };
}

export function define(program: Command): void {
  const { playClock } = DEFAULT_SETTINGS;
  program.command("play")
    .description("play an opponent of your rating, or an engine")
    .argument("[moves or file...]", "moves, or a PGN file, to play on from")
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
    .optionsGroup("The opponent (default: one of your own rating):")
    .addOption(
      new Option(
        "--rating <rating>",
        `plays like a person so rated, from ${MIN_HUMAN_RATING} to ${MAX_HUMAN_RATING}`,
      ).argParser(integerParser(MIN_HUMAN_RATING, MAX_HUMAN_RATING))
        .conflicts(["level", "depth", "engine"]),
    )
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
    .option(...BOOK_OPTION)
    .option(...REMEMBER_BOOK_OPTION)
    .option("--repertoire [name]", "it keeps to your lines until they end (default: all of them)")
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
      if (flags.book === "-") throw usageError("standard input is for your moves: name a file");
      checkOutputName(toOutput(output), "pgn");
      const isChosen = args.length > 0 || Object.keys(flags).length > 0;
      const reading = { encoding, language };
      const choices = isChosen ? await flagsToChoices(args, { ...flags, ...reading }) : undefined;
      await rememberBookIfAsked({ ...flags, ...reading });
      const { openPlay } = await import("../launch/play.ts");
      await launchScreen(
        (onFault) => openPlay({}, onFault, { choices, engine, seed, output, reading }),
        "play needs a terminal; for the engine's move use tabiya eval, or tabiya uci",
      );
    });
}
