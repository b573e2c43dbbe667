import { type Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import type { GameCriteria } from "../../../lib/collection/filter.ts";
import { counted, withCommas } from "../../../lib/core/format.ts";
import { parseResult } from "../../../lib/game/tags.ts";
import { COLORS } from "../../../lib/rules/names.ts";
import { eprint } from "../../terminal/output.ts";
import { integerParser } from "../shared/options.ts";
import { writeGames, writingCommand } from "./convert.ts";

const EXAMPLES = `
Examples:
  tabiya pgn filter games.pgn --player tal --color black --result win
  tabiya pgn filter dump.pgn.zst --min-rating 2400 --eco B90-B99 -o najdorf.pgn
  tabiya pgn filter a.pgn b.pgn --unique -o all.pgn`;

function result(text: string): GameCriteria["result"] {
  const known = text === "win" || text === "loss"
    ? text
    : text === "draw"
    ? "1/2-1/2"
    : parseResult(text);
  if (known) return known;
  throw new InvalidArgumentError("It must be 1-0, 0-1, 1/2-1/2, *, draw, win or loss.");
}

export function defineFilter(pgn: Command): void {
  writingCommand(pgn, "filter")
    .description("write the games that satisfy every given criterion")
    .optionsGroup("Criteria:")
    .option("--player <name>", "words of one player's name, in any order")
    .option("--opponent <name>", "the same for the other player")
    .addOption(new Option("--color <color>", "the side that the player had").choices(COLORS))
    .option("--min-rating <elo>", "of the player; without --player, of both", integerParser(0))
    .option("--max-rating <elo>", "likewise", integerParser(0))
    .option("--since <date>", "from this year, month or day: 2020, 2020-03, 2020-03-15")
    .option("--until <date>", "up to and including this one")
    .option("--result <result>", "1-0, 0-1, draw or *; or the player's win or loss", result)
    .option("--eco <codes>", "B90, B9, B20-B99, or several with commas")
    .option("--opening <name>", "words of the opening's name")
    .option("--fen <fen>", "a position that the main line reaches")
    .option("--min-plies <count>", "the main line's least length", integerParser(0))
    .option("--max-plies <count>", "and its greatest", integerParser(0))
    .option("--unique", "drop a game whose main line was already written")
    .addHelpText("after", EXAMPLES)
    .action(async (files, options) => {
      const { read, kept } = await writeGames(files, options, {
        criteria: options,
        unique: options.unique ?? false,
      });
      eprint(`Kept ${withCommas(kept)} of ${counted(read, "game")}.`);
    });
}
