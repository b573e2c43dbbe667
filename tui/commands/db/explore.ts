import { type Command, Option } from "@commander-js/extra-typings";
import { loadOpenings } from "../../../lib/app/openings.ts";
import { counted } from "../../../lib/core/format.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import {
  type MoveCount,
  MoveStatistics,
  type ResultCount,
  sumResults,
} from "../../../lib/openings/statistics.ts";
import type { Position } from "../../../lib/rules/position.ts";
import { printJson } from "../../terminal/output.ts";
import { printPage } from "../../terminal/page.ts";
import type { Line } from "../../terminal/style.ts";
import { explorerLines, shortenOpeningName } from "../../widgets/explorer.ts";
import { FEN_OPTION, JSON_OPTION, OPENINGS_OPTION } from "../shared/options.ts";
import { MOVES_ARGUMENT, placeLines, placeOf } from "./place.ts";
import {
  COLOR_OPTION,
  DB_OPTION,
  describe,
  noGamesYet,
  openExisting,
  PLAYER_OPTION,
  selectIn,
  type SourceOptions,
} from "./source.ts";

const EXAMPLES = `
It shows your own games once you have imported some, and until then the master games.

Examples:
  tabiya db explore e4 c5 Nf3
  tabiya db explore d4 Nf6 --masters
  tabiya db explore e4 --player carlsen --color black`;

/** What a source knows of a position. */
interface Findings {
  /** The database's path; null for the bundled statistics. */
  readonly database: string | null;
  readonly players: readonly string[];
  readonly credit: readonly string[];
  readonly results: ResultCount;
  readonly moves: readonly MoveCount[];
}

async function askMasters(position: Position): Promise<Findings> {
  const moves = (await MoveStatistics.masters()).moves(position);
  const credit = ["Master games, bundled with Tabiya"];
  return { database: null, players: [], credit, results: sumResults(moves), moves };
}

async function askOwn(position: Position, options: SourceOptions): Promise<Findings> {
  using database = await openExisting(options.db);
  const insists = (options.db ?? options.player ?? options.color) !== undefined;
  if (!insists && !database?.select().size) return await askMasters(position);
  if (!database) throw noGamesYet();
  const selection = selectIn(database, options);
  return {
    database: database.path,
    players: selection.players,
    credit: describe(database, selection, options),
    results: selection.results(position),
    moves: selection.moves(position),
  };
}

function jsonOf(game: Game, found: Findings, openings: Openings): object {
  const { position } = game;
  const { database, players, results } = found;
  const moves = found.moves.map(({ move, games, white, draws, black }) => {
    const named = openings.at(position.play(move));
    const [san, uci] = [position.formatMove(move), position.formatMove(move, "uci")];
    const opening = named ? { eco: named.eco, name: named.name } : null;
    return { san, uci, games, white, draws, black, opening };
  });
  const source = database === null ? "masters" : "database";
  const opening = openings.identify(game) ?? null;
  return { source, database, players, fen: position.toFen(), opening, ...results, moves };
}

function remark({ database, results, moves }: Findings): string | undefined {
  const stopped = results.games - sumResults(moves).games;
  if (stopped > 0) return `${counted(stopped, "game")} went no further.`;
  if (moves.length > 0) return undefined;
  return database === null
    ? "The statistics do not reach here: they follow a line while two games do."
    : "No game reached this position. For master games, use --masters.";
}

function page(game: Game, found: Findings, openings: Openings, width: number): Line[] {
  const { position } = game;
  const opening = openings.identify(game);
  const rows = found.moves.map((count) => ({
    ...count,
    san: position.formatMove(count.move),
    name: shortenOpeningName(openings.at(position.play(count.move))?.name ?? "", opening?.name),
  }));
  const last = remark(found);
  return [
    ...placeLines(game, opening, width),
    ...found.credit.map((text) => [{ text, style: { dim: true } }]),
    ...rows.length > 0 ? [[], ...explorerLines(rows, width)] : [],
    ...last ? [[], [{ text: last }]] : [],
  ];
}

export function defineExplore(db: Command): void {
  const mastersOption = new Option("--masters", "the bundled statistics, not your games")
    .conflicts(["db", "player", "color"]);
  db.command("explore")
    .description("show the moves played in a position, and how the games ended")
    .argument(...MOVES_ARGUMENT)
    .option(...FEN_OPTION)
    .option(...PLAYER_OPTION)
    .addOption(COLOR_OPTION)
    .addOption(mastersOption)
    .option(...DB_OPTION)
    .option(...OPENINGS_OPTION)
    .option(...JSON_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (args, options) => {
      const game = await placeOf(args, options.fen);
      if (!game) return;
      const found = await (options.masters ? askMasters : askOwn)(game.position, options);
      const openings = await loadOpenings(options.openings);
      if (options.json) printJson(jsonOf(game, found, openings));
      else printPage((width) => page(game, found, openings, width));
    });
}
