// `db list` and `db find`: the same games in the same forms, without and with a position.

import { type Command, Option } from "@commander-js/extra-typings";
import { exportGames, listGames, openSelection } from "../../../lib/app/database.ts";
import type { ReadingOptions } from "../../../lib/app/inputs.ts";
import { MINE } from "../../../lib/app/mine.ts";
import { loadOpenings } from "../../../lib/app/openings.ts";
import { quote } from "../../../lib/core/error.ts";
import type { FaultTracker } from "../../../lib/core/fault.ts";
import { counted, withCommas } from "../../../lib/core/format.ts";
import type { Game } from "../../../lib/game/game.ts";
import { eprint, printJson } from "../../terminal/output.ts";
import { printPage } from "../../terminal/page.ts";
import type { Line } from "../../terminal/style.ts";
import { gameListLines } from "../../widgets/reports/games.ts";
import { toOutput } from "../shared/arguments.ts";
import { usageError } from "../shared/faults.ts";
import {
  DB_OPTION,
  ENCODING_OPTION,
  FEN_OPTION,
  FORCE_OPTION,
  integerParser,
  JSON_OPTION,
  OPENINGS_OPTION,
} from "../shared/options.ts";
import {
  MOVES_ARGUMENT,
  positionHeading,
  scopedCommand,
  type ScopeFlags,
  scopeHeading,
  toTypedGame,
} from "./scope.ts";

interface ListOptions extends ScopeFlags, ReadingOptions {
  readonly limit?: number;
  readonly output?: string;
  readonly force?: boolean;
  readonly json?: boolean;
  readonly openings?: string[];
}

const TABLE_ROWS = 20;

const LIST_EXAMPLES = `
Examples:
  tabiya db list
  tabiya db list mine --speed rapid --since 2025
  tabiya db list --player tal --color black -o tal.pgn`;

const FIND_EXAMPLES = `
Examples:
  tabiya db find e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 --player fischer
  tabiya db find --fen "8/8/8/4k3/8/8/4P3/4K3 w - - 0 1" -o endings.pgn`;

function listingCommand(db: Command, name: string) {
  const output = new Option("-o, --output <file>", "write the games as PGN; - is standard output");
  return scopedCommand(db, name)
    .option(
      "--limit <count>",
      `how many games to list (default: ${TABLE_ROWS} in a table)`,
      integerParser(1),
    )
    .option(...DB_OPTION)
    .addOption(output.conflicts("json"))
    .option(...FORCE_OPTION)
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION);
}

function toRow(game: Game, isFound: boolean): object {
  const { tags, result, ply } = game;
  const row = { tags, result, plies: game.mainline().length };
  return isFound ? { ...row, ply, next: game.forward()?.node?.san ?? null } : row;
}

function closingWords(shown: number, total: number, isFound: boolean): string | undefined {
  const all = `${counted(total, "game")}${isFound ? " that reached this position" : ""}`;
  if (shown < total) return `The latest ${withCommas(shown)} of ${all}; --limit shows more.`;
  if (!isFound) return undefined;
  return `${total === 0 ? "No game" : counted(total, "game")} reached this position.`;
}

async function showGames(
  place: Game | undefined,
  options: ListOptions,
  faults: FaultTracker,
): Promise<void> {
  using opened = await openSelection(options);
  const { path, selection } = opened;
  for (const warning of selection.warnings) faults.warn(warning);
  const position = place?.position;
  const { output, json, limit = output !== undefined || json ? undefined : TABLE_ROWS } = options;
  const query = { position, limit };
  if (json) {
    for (const game of listGames(opened, query, faults.onFault)) {
      printJson(toRow(game, place !== undefined));
    }
    return;
  }

  const total = position ? selection.results(position).games : selection.size;
  const shown = Math.min(total, limit ?? total);
  if (output !== undefined) {
    await exportGames(opened, query, toOutput(output, options.force), faults.onFault);
    return eprint(
      `Wrote ${shown < total ? `${withCommas(shown)} of ` : ""}${counted(total, "game")}.`,
    );
  }

  const opening = place &&
    (await loadOpenings(options.openings, options, faults.onFault)).identify(place);
  const closing = closingWords(shown, total, place !== undefined);
  printPage((width): Line[] => [
    ...place ? positionHeading(place, opening, width) : [],
    ...scopeHeading(
      { source: { path, games: selection.size }, players: selection.players },
      options,
    ),
    ...shown > 0 ? [[], ...gameListLines(listGames(opened, query, faults.onFault), width)] : [],
    ...closing ? [[], [{ text: closing }]] : [],
  ]);
}

export function defineList(db: Command, faults: FaultTracker): void {
  listingCommand(db, "list")
    .description("list your games, the latest first")
    .argument(`[${MINE}]`, `only your accounts' games, as with --player ${MINE}`)
    .addHelpText("after", LIST_EXAMPLES)
    .action((whose, { player = whose, ...options }) => {
      if (whose !== undefined && whose !== MINE) {
        throw usageError(
          `${quote(whose)} is not ${MINE}: a name goes after --player, and a database after --db`,
        );
      }
      if (whose && player !== whose) throw usageError(`give ${MINE} or --player, and not both`);
      return showGames(undefined, { ...options, player }, faults);
    });
}

export function defineFind(db: Command, faults: FaultTracker): void {
  listingCommand(db, "find")
    .description("list your games that reached a position, the latest first")
    .argument(...MOVES_ARGUMENT)
    .option(...FEN_OPTION)
    .option(...OPENINGS_OPTION)
    .addHelpText("after", FIND_EXAMPLES)
    .action(async (args, options) => {
      await showGames(await toTypedGame(args, options.fen, faults.onFault), options, faults);
    });
}
