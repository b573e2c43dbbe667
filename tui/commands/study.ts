import type { Command } from "@commander-js/extra-typings";
import { counted } from "../../lib/core/text.ts";
import { gameTitle } from "../../lib/game/tags.ts";
import type { PgnGame, PgnRecord } from "../../lib/pgn/record.ts";
import { studyScreen } from "../screens/study/screen.ts";
import type { Chapter } from "../screens/study/state.ts";
import { runScreen } from "../terminal/run.ts";
import { Tty } from "../terminal/tty.ts";
import { fail } from "./shared/faults.ts";
import { recordsIn } from "./shared/games.ts";
import type { Input } from "./shared/inputs.ts";
import { fileOrMoves, GAME_OPTION, noSuchGame } from "./shared/one_game.ts";
import { FEN_OPTION, OPENINGS_OPTION, openingsFrom } from "./shared/options.ts";

export function define(program: Command): void {
  program.command("study")
    .description("explore a game or a study on a board, with its variations")
    .argument("[moves or file...]")
    .option(...GAME_OPTION)
    .option(...FEN_OPTION)
    .option(...OPENINGS_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (args, { game = 1, fen, ...options }) => {
      const input = fileOrMoves(args, fen);
      const tty = Tty.open();
      if (!tty) return fail("study needs a terminal; to print a board or a tree, use tabiya show");
      const records = await Array.fromAsync(recordsIn(input));
      if (game > records.length) throw noSuchGame(input, game, records.length);
      const chapters = records.map((record) => () => chapterOf(input, record));
      const openings = await openingsFrom(options.openings);
      await runScreen(studyScreen({ chapters, openings }, game - 1), tty);
    });
}

const EXAMPLES = `
Examples:
  tabiya study sample:opera
  tabiya study repertoire.pgn --game 3
  tabiya study e4 c5 Nf3`;

/** A file's game opens at its start, and moves from the command line at their end. */
export function chapterOf(input: Pick<Input, "name">, record: PgnRecord): Chapter {
  const read = record.read();
  const isFile = input.name !== undefined;
  return {
    title: gameTitle(record.tags) || (input.name ?? ""),
    game: isFile ? read.game.goTo(0) : read.game,
    fault: faultOf(read, isFile),
  };
}

function faultOf({ error, warnings }: PgnGame, isFile: boolean): string | undefined {
  const fault = error ?? warnings.at(0);
  if (!fault) return undefined;
  const reason = isFile && fault.line ? `line ${fault.line}: ${fault.message}` : fault.message;
  if (error) return `Only the legal part is shown: ${reason}`;
  const more = warnings.length > 1 ? ` (and ${counted(warnings.length - 1, "other")})` : "";
  return `Warning: ${reason}${more}`;
}
