// `tabiya pgn` and its subcommands.

import { type Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import {
  checkGames,
  convertGames,
  type ConvertJob,
  formatByName,
  mergeIntoTree,
  splitGames,
} from "../../lib/app/collections.ts";
import { resolveInputs } from "../../lib/app/inputs.ts";
import { GAME_FORMATS, type GameFormat } from "../../lib/collection/convert.ts";
import type { GameCriteria } from "../../lib/collection/filter.ts";
import type { FaultTracker, OnFault } from "../../lib/core/fault.ts";
import { counted, withCommas } from "../../lib/core/format.ts";
import { parseResult } from "../../lib/game/tags.ts";
import { eprint, print, printJson } from "../terminal/output.ts";
import { clearProgress } from "../terminal/progress.ts";
import { toOutput } from "./shared/arguments.ts";
import { usageError } from "./shared/faults.ts";
import { LAST_OPTION, SINCE_OPTION, SPEED_OPTION, UNTIL_OPTION } from "./shared/narrowing.ts";
import {
  colorOption,
  ENCODING_OPTION,
  FILES_ARGUMENT,
  FORCE_OPTION,
  integerParser,
  JSON_OPTION,
  OPENINGS_OPTION,
  OUTPUT_OPTION,
  THREADS_OPTION,
} from "./shared/options.ts";
import { showReadProgress } from "./shared/progress.ts";

const CONVERT_EXAMPLES = `
Examples:
  tabiya pgn convert games.pgn -o clean.pgn
  tabiya pgn convert games.pgn.zst --add-eco --no-comments -o games.csv
  tabiya pgn convert study.pgn --split-variations --format uci`;

const FILTER_EXAMPLES = `
Examples:
  tabiya pgn filter games.pgn --player tal --color black --result win
  tabiya pgn filter dump.pgn.zst --min-rating 2400 --eco B90-B99 -o najdorf.pgn
  tabiya pgn filter a.pgn b.pgn --unique -o all.pgn`;

const SPLIT_EXAMPLES = `
Examples:
  tabiya pgn split study.pgn -o chapters
  tabiya pgn split dump.pgn.zst --games 100000 -o parts
  tabiya pgn split games.pgn --by ECO -o openings`;

/** The flags that `convert` and `filter` share. */
type WritingFlags = {
  readonly output?: string;
  readonly force?: true;
  readonly format?: GameFormat;
  readonly json?: true;
  readonly comments: boolean;
  readonly variations: boolean;
  readonly splitVariations?: true;
  readonly addEco?: true;
  readonly openings?: string[];
  readonly encoding?: string;
  readonly threads?: number;
};

export function define(program: Command, { onFault }: FaultTracker): void {
  const pgn = program.command("pgn")
    .description("check, convert, filter, split and merge PGN files")
    .addHelpText("after", "\nExample:\n  tabiya pgn check games.pgn");
  for (const defineOne of [defineCheck, defineConvert, defineFilter, defineSplit, defineMerge]) {
    defineOne(pgn, onFault);
  }
}

function defineCheck(pgn: Command, onFault: OnFault): void {
  pgn.command("check")
    .description("replay every move, and report the games that cannot be read")
    .argument(...FILES_ARGUMENT)
    .option("--strict", "accept only the standard's export form")
    .option(...THREADS_OPTION)
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya pgn check lichess_db.pgn.zst")
    .action(async (files, { json, ...flags }) => {
      const job = { ...flags, onFault, onProgress: showReadProgress() };
      const result = await checkGames(resolveInputs(files, flags), job);
      clearProgress();
      if (json) return printJson(result);
      const accepted = `${counted(result.games, "game")}, ${counted(result.plies, "ply", "plies")}`;
      print(`${accepted}, ${withCommas(result.rejected)} rejected`);
    });
}

function defineWriting(pgn: Command, name: string): Command<[string[]], WritingFlags> {
  return pgn.command(name)
    .argument(...FILES_ARGUMENT)
    .option(...OUTPUT_OPTION)
    .option(...FORCE_OPTION)
    .addOption(
      new Option("--format <format>", "what to write (default: by the output's name, or pgn)")
        .choices(
          GAME_FORMATS,
        ),
    )
    .addOption(new Option("--json", "the same as --format jsonl").conflicts("format"))
    .option("--no-comments", "leave out comments and glyphs")
    .option("--no-variations", "leave out variations")
    .option("--split-variations", "write each variation as a game of its own")
    .option("--add-eco", "add the ECO and Opening tags where they are missing")
    .option(...OPENINGS_OPTION)
    .option(...THREADS_OPTION)
    .option(...ENCODING_OPTION);
}

function toConvertJob(flags: WritingFlags, onFault: OnFault): ConvertJob {
  const { comments, variations, splitVariations = false, addEco = false, openings, threads } =
    flags;
  const format = flags.json ? "jsonl" : flags.format ?? formatByName(flags.output) ?? "pgn";
  return {
    output: toOutput(flags.output, flags.force),
    conversion: { format, comments, variations, lines: splitVariations, addEco },
    openings,
    threads,
    onFault,
    onProgress: showReadProgress(),
  };
}

function defineConvert(pgn: Command, onFault: OnFault): void {
  defineWriting(pgn, "convert")
    .description("write clean PGN, UCI moves, a FEN for each ply, JSON Lines or CSV")
    .addHelpText("after", CONVERT_EXAMPLES)
    .action(async (files, flags) => {
      await convertGames(resolveInputs(files, flags), toConvertJob(flags, onFault));
    });
}

function parseResultFlag(text: string): GameCriteria["result"] {
  if (text === "win" || text === "loss") return text;
  const result = text === "draw" ? "1/2-1/2" : parseResult(text);
  if (result) return result;
  throw new InvalidArgumentError("It must be 1-0, 0-1, 1/2-1/2, *, draw, win or loss.");
}

function defineFilter(pgn: Command, onFault: OnFault): void {
  defineWriting(pgn, "filter")
    .description("write the games that satisfy every given criterion")
    .optionsGroup("Which games:")
    .option("--player <name>", "whole words of a player's name; * stands for a part")
    .option("--opponent <name>", "whole words of the other player's name")
    .addOption(colorOption("the side that the player had"))
    .option(
      "--min-rating <elo>",
      "the least rating of the player, or without --player of both",
      integerParser(0),
    )
    .option("--max-rating <elo>", "the greatest rating of the player, or of both", integerParser(0))
    .option(...SINCE_OPTION)
    .option(...UNTIL_OPTION)
    .option(...SPEED_OPTION)
    .option(
      "--result <result>",
      "1-0, 0-1, draw or *; or the player's win or loss",
      parseResultFlag,
    )
    .option("--eco <codes>", "B90, B9, B20-B99, or several with commas")
    .option("--opening <name>", "words of the opening's name")
    .option("--fen <fen>", "a position that the main line reaches")
    .option("--min-plies <count>", "the least length of the main line", integerParser(0))
    .option("--max-plies <count>", "the greatest length of the main line", integerParser(0))
    .option(...LAST_OPTION)
    .option("--unique", "write each game once, with the notes of all its copies")
    .addHelpText("after", FILTER_EXAMPLES)
    .action(async (files, flags) => {
      const { unique, last } = flags;
      const job = { ...toConvertJob(flags, onFault), criteria: flags, unique, last };
      const { read, kept } = await convertGames(resolveInputs(files, flags), job);
      clearProgress();
      eprint(`Kept ${withCommas(kept)} of ${counted(read, "game")}.`);
    });
}

function defineSplit(pgn: Command, onFault: OnFault): void {
  pgn.command("split")
    .description("share games out among files, each game as it was written")
    .argument(...FILES_ARGUMENT)
    .requiredOption("-o, --output <folder>", "where the files go")
    .option("--force", "replace the files that exist there already")
    .option("--games <count>", "how many games a file", integerParser(1), 1)
    .addOption(new Option("--by <tag>", "a file for each value of this tag").conflicts("games"))
    .option(...ENCODING_OPTION)
    .addHelpText("after", SPLIT_EXAMPLES)
    .action(async (names, { output: folder, games: gamesPerFile, by: tag, force, ...flags }) => {
      if (folder === "-") throw usageError("split writes files: give -o a folder");
      const job = { folder, gamesPerFile, tag, force, onFault, onProgress: showReadProgress() };
      const { games, files } = await splitGames(resolveInputs(names, flags), job);
      clearProgress();
      if (games > 0) {
        print(`Wrote ${counted(games, "game")} to ${counted(files, "file")} in ${folder}.`);
      }
    });
}

function defineMerge(pgn: Command, onFault: OnFault): void {
  pgn.command("merge")
    .description("merge games or chapters into one tree, with their comments")
    .argument(...FILES_ARGUMENT)
    .option(...OUTPUT_OPTION)
    .option(...FORCE_OPTION)
    .option("--depth <plies>", "take only this many plies of each game", integerParser(1))
    .option(...ENCODING_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya pgn merge chapters.pgn -o repertoire.pgn")
    .action((files, { output, force, depth, ...flags }) =>
      mergeIntoTree(resolveInputs(files, flags), {
        output: toOutput(output, force),
        depth,
        onFault,
      })
    );
}
