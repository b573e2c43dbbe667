import type { Command } from "@commander-js/extra-typings";
import { bookToExplorer } from "../../lib/app/explorer.ts";
import { readGameAt } from "../../lib/app/games.ts";
import { loadOpenings } from "../../lib/app/openings.ts";
import { isDraftReference } from "../../lib/app/recovery/drafts.ts";
import { type FaultTracker, ignoreFault } from "../../lib/core/fault.ts";
import type { Game } from "../../lib/game/game.ts";
import { launchScreen, Notices } from "../launch/shell.ts";
import { toAnalysisEngine, toInput } from "./shared/arguments.ts";
import { BOOK_NAMES, REMEMBER_BOOK_OPTION, rememberBookIfAsked } from "./shared/books.ts";
import { usageError } from "./shared/faults.ts";
import {
  ANALYSIS_ENGINE_OPTION,
  ENCODING_OPTION,
  ENGINE_SETTING_OPTION,
  ENGINE_TIMEOUT_OPTION,
  FEN_OPTION,
  GAME_ARGUMENT,
  GAME_OPTION,
  integerParser,
  OPENINGS_OPTION,
  REMEMBER_ENGINE_OPTION,
  REMEMBER_SYZYGY_OPTION,
  SYZYGY_OPTION,
} from "./shared/options.ts";

const EXAMPLES = `
Examples:
  tabiya study sample:opera
  tabiya study repertoire.pgn --game 3
  tabiya study new-ideas.pgn
  tabiya study e4 c5 Nf3 --engine stockfish`;

/** Moves from the command line open at their end. */
async function toTarget(
  args: readonly string[],
  fen: string | undefined,
  number: number,
): Promise<{ file?: string; game?: Game }> {
  if (args.length === 1 && isDraftReference(args[0])) return { file: args[0] };
  const input = toInput(args, { fen });
  if (input.name !== undefined) return { file: args[0] };
  return { game: await readGameAt(input, number, ignoreFault) };
}

export function define(program: Command, { onFault }: FaultTracker): void {
  program.command("study")
    .description("edit games on a board, with an engine and an explorer")
    .argument(...GAME_ARGUMENT)
    .option(...GAME_OPTION)
    .option(...FEN_OPTION)
    .option("--book <file>", `for the explorer: ${BOOK_NAMES}`)
    .option(...REMEMBER_BOOK_OPTION)
    .option(...ANALYSIS_ENGINE_OPTION)
    .option(...REMEMBER_ENGINE_OPTION)
    .option(...ENGINE_SETTING_OPTION)
    .option(...ENGINE_TIMEOUT_OPTION)
    .option(...SYZYGY_OPTION)
    .option(...REMEMBER_SYZYGY_OPTION)
    .option(
      "--threads <count>",
      "how many threads the engine uses (default: 1)",
      integerParser(1, 256),
    )
    .option(...OPENINGS_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (args, { game: number = 1, fen, book, threads, openings: lists, ...flags }) => {
      const notices = new Notices();
      const engine = { ...await toAnalysisEngine(flags, notices.onFault), threads };
      if (book === "-") throw usageError("--book needs a file here");
      await rememberBookIfAsked({ ...flags, book });
      const { openStudy } = await import("../launch/study.ts");
      const target = await toTarget(args, fen, number);
      const openings = lists && await loadOpenings(lists, flags, onFault);
      const options = { number, engine, openings, reading: flags, offersDrafts: true };
      await launchScreen(
        async (onFault) => {
          const explorer = book ? await bookToExplorer(book, onFault, flags) : undefined;
          return openStudy(target, { ...options, explorer, onFault });
        },
        "study needs a terminal; to print a board or a tree, use tabiya show",
        notices,
      );
    });
}
