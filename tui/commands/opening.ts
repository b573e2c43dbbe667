import type { Command } from "@commander-js/extra-typings";
import { readGames } from "../../lib/app/games.ts";
import { loadOpenings } from "../../lib/app/openings.ts";
import { ChessError, quote } from "../../lib/core/error.ts";
import type { FaultTracker } from "../../lib/core/fault.ts";
import type { Game } from "../../lib/game/game.ts";
import { gameTitle } from "../../lib/game/tags.ts";
import type { Openings } from "../../lib/openings/openings.ts";
import { formatNumberedLine } from "../../lib/rules/notation.ts";
import { positionPly } from "../../lib/rules/position.ts";
import { translateText } from "../terminal/language.ts";
import { print, printJson } from "../terminal/output.ts";
import { toInputs } from "./shared/arguments.ts";
import { usageError } from "./shared/faults.ts";
import { ENCODING_OPTION, FEN_OPTION, JSON_OPTION, OPENINGS_OPTION } from "./shared/options.ts";

export function define(program: Command, { onFault }: FaultTracker): void {
  program.command("opening")
    .description("name the opening of some moves, or of each game in a file")
    .argument("[moves or files...]", "moves, or PGN files, - for standard input, mine or a sample")
    .option("--search <words...>", "find openings by name or ECO code")
    .option("--next", "list the named continuations")
    .option(...FEN_OPTION)
    .option(...OPENINGS_OPTION)
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (args, { search, next, fen, json = false, ...options }) => {
      if (search ? args.length > 0 || next || fen : args.length === 0 && !next && !fen) {
        const hint = options.openings && !search ? "; --openings took all that follows it" : "";
        throw usageError(`give either moves or files, or --search${hint}`);
      }
      const openings = await loadOpenings(options.openings, options, onFault);
      if (search) return printMatches(openings, search.join(" "), json);
      for await (
        const { input, record, game } of readGames(toInputs(args, { ...options, fen }), onFault)
      ) {
        const label = input.name
          ? `${record.index + 1}. ${gameTitle(game.tags)}`.trim() + ": "
          : "";
        if (next) printContinuations(openings, game, label, json);
        else if (json) printJson(openings.identify(game) ?? null);
        else print(label + nameOpening(openings, game));
      }
    });
}

const EXAMPLES = `
Examples:
  tabiya opening e4 c5 Nf3 d6
  tabiya opening games.pgn --json
  tabiya opening d4 d5 --next
  tabiya opening --search najdorf`;

function nameOpening(openings: Openings, game: Game): string {
  const match = openings.identify(game);
  return match ? `${match.eco} ${match.name}` : "no named opening";
}

function printMatches(openings: Openings, query: string, json: boolean): void {
  const found = openings.search(query);
  if (found.length === 0) throw new ChessError("invalid-data", `no opening fits ${quote(query)}`);
  for (const opening of found) {
    if (json) printJson(opening);
    else {print(
        `${opening.eco} ${opening.name}`,
        `    ${translateText(formatNumberedLine(0, opening.moves))}`,
      );}
  }
}

function printContinuations(openings: Openings, game: Game, label: string, json: boolean): void {
  const rows = openings.continuations(game.position)
    .map(({ moves, opening: { eco, name } }) => ({ eco, name, moves }));
  if (json) return printJson(rows);
  print(label + nameOpening(openings, game));
  for (const { eco, name, moves } of rows) {
    print(
      `  ${
        translateText(formatNumberedLine(positionPly(game.position), moves)).padEnd(12)
      } ${eco} ${name}`,
    );
  }
}
