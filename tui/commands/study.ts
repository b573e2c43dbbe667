import type { Command } from "@commander-js/extra-typings";
import { readRecord } from "../../lib/app/games.ts";
import { type Input, resolveInput } from "../../lib/app/inputs.ts";
import { loadOpenings } from "../../lib/app/openings.ts";
import { isDraftReference } from "../../lib/app/recovery/drafts.ts";
import type { Game } from "../../lib/game/game.ts";
import { launchScreen } from "../launch/shell.ts";
import { openStudy } from "../launch/study.ts";
import { toEngineSpec, toInput } from "./shared/arguments.ts";
import {
  ENGINE_OPTION,
  ENGINE_SETTING_OPTION,
  FEN_OPTION,
  GAME_OPTION,
  integerParser,
  OPENINGS_OPTION,
} from "./shared/options.ts";

const EXAMPLES = `
Examples:
  tabiya study sample:opera
  tabiya study repertoire.pgn --game 3
  tabiya study new-ideas.pgn
  tabiya study e4 c5 Nf3 --engine stockfish`;

/** Moves from the command line open at their end. */
async function gameOfMoves(input: Input, number: number): Promise<Game> {
  const { game, error } = (await readRecord(input, number)).read();
  if (error) throw error;
  return game;
}

export function define(program: Command): void {
  program.command("study")
    .description("explore and edit games on a board, with variations, an engine and an explorer")
    .argument("[moves or file...]")
    .option(...GAME_OPTION)
    .option(...FEN_OPTION)
    .option("--book <file>", "a Polyglot book for the explorer")
    .option(...ENGINE_OPTION)
    .option(...ENGINE_SETTING_OPTION)
    .option(
      "--threads <count>",
      "how many threads the engine uses (default: 1)",
      integerParser(1, 256),
    )
    .option(...OPENINGS_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (args, { game: number = 1, fen, openings: lists, ...options }) => {
      toEngineSpec(options);
      const isDraft = args.length === 1 && isDraftReference(args[0]);
      const input = isDraft ? resolveInput(args[0]) : toInput(args, fen);
      const place = input.name === undefined
        ? { game: await gameOfMoves(input, number) }
        : { file: args[0] };
      const openings = lists && await loadOpenings(lists);
      if (options.book) {
        (await (await import("../../lib/host/fs/book_file.ts")).openBook(options.book)).close();
      }
      await launchScreen(
        () => openStudy(place, { ...options, number, openings, offersDrafts: true }),
        "study needs a terminal; to print a board or a tree, use tabiya show",
      );
    });
}
