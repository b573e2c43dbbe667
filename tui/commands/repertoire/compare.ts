import type { Command } from "@commander-js/extra-typings";
import { accept, readRecords } from "../../../lib/app/games.ts";
import { type Input, resolveInput } from "../../../lib/app/inputs.ts";
import { playerSidesMatcher } from "../../../lib/collection/filter.ts";
import { ChessError, quote } from "../../../lib/core/error.ts";
import { counted } from "../../../lib/core/format.ts";
import { sideName } from "../../../lib/core/types.ts";
import { compareGame, rankDepartures } from "../../../lib/repertoire/compare.ts";
import type { Repertoire } from "../../../lib/repertoire/repertoire.ts";
import { eprint } from "../../terminal/output.ts";
import { printLines } from "../../terminal/page.ts";
import { clearProgress, showProgress } from "../../terminal/progress.ts";
import {
  type ComparedGame,
  gameLines,
  rankedRow,
  summaryLines,
} from "../../widgets/reports/comparisons.ts";
import { hasFailed, warn } from "../shared/faults.ts";
import { FILES_ARGUMENT, integerParser, JSON_OPTION } from "../shared/options.ts";
import { colorOption, joinedByColor, someRepertoires } from "./choice.ts";
import { makeForgottenDue } from "./due.ts";
import { printJsonWithFens } from "./json.ts";

const SHOWN_DEPARTURES = 15;

export function defineCompare(repertoire: Command): void {
  repertoire.command("compare")
    .description("see where each of your games left your repertoire, and where most often")
    .argument(...FILES_ARGUMENT)
    .requiredOption("--player <name>", "your name in those games")
    .option(
      "--repertoire <name>",
      "a name or a file; may be repeated (default: all that are remembered)",
      (name, earlier: string[] | undefined) => [...earlier ?? [], name],
    )
    .addOption(colorOption("only the repertoires and games of this colour"))
    .option("--due", "make the moves that you forgot due at once")
    .option("--summary", "print only the ranking, and not each game")
    .option(
      "--limit <count>",
      `how many to rank (default: ${SHOWN_DEPARTURES}; in JSON, all)`,
      integerParser(0),
    )
    .option(...JSON_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (files, { player, repertoire: names = [], color, due, summary, limit, json }) => {
      const chosen = await someRepertoires(names, { color });
      const repertoires = joinedByColor(chosen).map(({ repertoire }) => repertoire);
      const games = await Array.fromAsync(
        comparedGames(files.map(resolveInput), player, repertoires),
      );
      // First, since a reader who closes the pipe would end the command.
      const madeDue = due ? await makeForgottenDue(games, chosen) : undefined;
      if (json) {
        for (const row of summary ? rankDepartures(games).slice(0, limit).map(rankedRow) : games) {
          printJsonWithFens(row);
        }
      } else if (games.length > 0) {
        if (!summary) printLines([...gameLines(games), []]);
        printLines(summaryLines(games, limit ?? SHOWN_DEPARTURES));
      }
      if (madeDue !== undefined) eprint(`${counted(madeDue, "forgotten move")} due now.`);
    });
}

const EXAMPLES = `
Examples:
  tabiya repertoire compare games.pgn --player anna --due
  tabiya repertoire compare games.pgn --player anna --repertoire starter:white --summary`;

/** The player's games. Those that cannot be compared are counted, and told of at the end. */
async function* comparedGames(
  inputs: readonly Input[],
  player: string,
  repertoires: readonly Repertoire[],
): AsyncGenerator<ComparedGame> {
  const sidesIn = playerSidesMatcher(player);
  const skipped = new Map<string, number>();
  const skip = (why: string): unknown => skipped.set(why, (skipped.get(why) ?? 0) + 1);
  let found = 0;
  for await (const { input, record } of readRecords(inputs)) {
    showProgress(undefined, () => `${counted(found, "game")} of ${player}`);
    const sides = sidesIn(record.tags);
    if (sides.length === 0) continue;
    found++;
    const [color] = sides;
    const repertoire = repertoires.find((repertoire) => repertoire.color === color);
    if (sides.length > 1) skip(`in which both names fit ${quote(player)}`);
    else if (!repertoire) skip(`as ${sideName(color)}, for which no repertoire was chosen`);
    else {
      const read = record.read();
      if (!accept(input, record, read)) continue;
      const comparison = compareGame(repertoire, read.game);
      const { tags, result } = read.game;
      const place = { file: input.name!, game: record.index + 1, line: record.line };
      if (comparison) yield { ...place, tags, result, color, ...comparison };
      else skip("from a start that the repertoire does not have");
    }
  }
  clearProgress();
  for (const [why, count] of skipped) warn(`left out ${counted(count, "game")} ${why}`);
  if (found === 0 && !hasFailed()) {
    throw new ChessError("invalid-data", `no game has a player called ${quote(player)}`);
  }
}
