import { type Command, Option } from "@commander-js/extra-typings";
import { type BookSource, openBookSource, type SourceMove } from "../../../lib/app/books.ts";
import {
  exploreMasters,
  explorePosition,
  type PositionStatistics,
} from "../../../lib/app/database.ts";
import { loadOpenings } from "../../../lib/app/openings.ts";
import type { FaultTracker } from "../../../lib/core/fault.ts";
import { counted } from "../../../lib/core/format.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import { totalWeight } from "../../../lib/openings/book.ts";
import { type MoveCount, sumResults } from "../../../lib/openings/statistics.ts";
import { wrap } from "../../terminal/layout.ts";
import { printJson } from "../../terminal/output.ts";
import { printPage } from "../../terminal/page.ts";
import type { Line } from "../../terminal/style.ts";
import {
  ESTIMATE_NOTE,
  explorerLines,
  shortenOpeningName,
  weightLines,
} from "../../widgets/explorer.ts";
import { BOOK_NAMES, toSourceOptions } from "../shared/books.ts";
import {
  DB_OPTION,
  ENCODING_OPTION,
  FEN_OPTION,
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

const DATABASE_FLAGS = ["db", "player", "color", "since", "until", "speed", "last"];

const EXAMPLES = `
It shows your own games once you have imported some, and until then the master games.

Examples:
  tabiya db explore e4 c5 Nf3
  tabiya db explore d4 Nf6 --masters
  tabiya db explore e4 --book club:1500
  tabiya db explore e4 --player carlsen --color black
  tabiya db explore e4 --player mine --speed blitz --last 200`;

/** A move without games has its share, and a weight unless that is an estimate. */
function toMoveRows(
  { position }: Game,
  moves: readonly SourceMove[],
  openings: Openings,
): object[] {
  const total = totalWeight(moves);
  return moves.map(({ move, weight, isEstimate, games, white, draws, black }) => {
    const named = openings.at(position.play(move));
    const [san, uci] = [position.formatMove(move), position.formatMove(move, "uci")];
    const opening = named ? { eco: named.eco, name: named.name } : null;
    const figures = games === undefined
      ? { ...isEstimate ? { isEstimate } : { weight }, share: weight / total }
      : { games, white, draws, black };
    return { san, uci, ...figures, opening };
  });
}

function toRow(game: Game, found: PositionStatistics, openings: Openings): object {
  const { players, results } = found;
  const database = found.source?.path ?? null;
  const moves = toMoveRows(game, found.moves, openings);
  const source = database === null ? "masters" : "database";
  const opening = openings.identify(game) ?? null;
  return { source, database, players, fen: game.position.toFen(), opening, ...results, moves };
}

function hasCounts(moves: readonly SourceMove[]): moves is readonly MoveCount[] {
  return moves.every(({ games }) => games !== undefined);
}

function toBookRow(
  game: Game,
  book: BookSource,
  moves: readonly SourceMove[],
  openings: Openings,
): object {
  return {
    source: book.name,
    database: null,
    players: [],
    fen: game.position.toFen(),
    opening: openings.identify(game) ?? null,
    ...book.unit === "games" && hasCounts(moves) && sumResults(moves),
    moves: toMoveRows(game, moves, openings),
  };
}

function nameMoves<Row extends SourceMove>(
  game: Game,
  moves: readonly Row[],
  openings: Openings,
): (Row & { san: string; name: string })[] {
  const { position } = game;
  const current = openings.identify(game)?.name;
  return moves.map((row) => ({
    ...row,
    san: position.formatMove(row.move),
    name: shortenOpeningName(openings.at(position.play(row.move))?.name ?? "", current),
  }));
}

function bookPageLines(
  game: Game,
  book: BookSource,
  moves: readonly SourceMove[],
  openings: Openings,
  width: number,
): Line[] {
  const remark = (text: string): Line[] =>
    wrap(text, width).map((text) => [{ text, style: { dim: true } }]);
  const heading = [
    ...positionHeading(game, openings.identify(game), width),
    ...remark(book.description),
    [],
  ];
  if (moves.length === 0) return [...heading, [{ text: "It has no move in this position." }]];
  if (hasCounts(moves)) {
    return [...heading, ...explorerLines(nameMoves(game, moves, openings), width)];
  }
  return [
    ...heading,
    ...weightLines(nameMoves(game, moves, openings), width),
    ...moves[0].isEstimate ? [[], ...remark(ESTIMATE_NOTE)] : [],
  ];
}

function closingRemark({ source, results, moves }: PositionStatistics): string | undefined {
  const stopped = results.games - sumResults(moves).games;
  if (stopped > 0) return `${counted(stopped, "game")} went no further.`;
  if (moves.length > 0) return undefined;
  return !source
    ? "The statistics do not reach here: they follow a line while two games do."
    : "No game reached this position. For master games, use --masters.";
}

function pageLines(
  game: Game,
  found: PositionStatistics,
  scope: ScopeFlags,
  openings: Openings,
  width: number,
): Line[] {
  const opening = openings.identify(game);
  const rows = nameMoves(game, found.moves, openings);
  const last = closingRemark(found);
  return [
    ...positionHeading(game, opening, width),
    ...scopeHeading(found, scope),
    ...rows.length > 0 ? [[], ...explorerLines(rows, width)] : [],
    ...last ? [[], [{ text: last }]] : [],
  ];
}

export function defineExplore(db: Command, faults: FaultTracker): void {
  const mastersOption = new Option("--masters", "the bundled statistics, not your games")
    .conflicts(DATABASE_FLAGS);
  const bookOption = new Option("--book <file>", `another source: ${BOOK_NAMES}`)
    .conflicts([...DATABASE_FLAGS, "masters"]);
  scopedCommand(db, "explore")
    .description("show the moves played in a position, and how the games ended")
    .argument(...MOVES_ARGUMENT)
    .option(...FEN_OPTION)
    .addOption(mastersOption)
    .addOption(bookOption)
    .option(...DB_OPTION)
    .option(...OPENINGS_OPTION)
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (args, options) => {
      const game = await toTypedGame(args, options.fen, faults.onFault);
      const openings = await loadOpenings(options.openings, options, faults.onFault);
      if (options.book !== undefined) {
        using book = await openBookSource(options.book, faults.onFault, toSourceOptions(options));
        const moves = await book.lookUp(game);
        if (options.json) return printJson(toBookRow(game, book, moves, openings));
        return printPage((width) => bookPageLines(game, book, moves, openings, width));
      }
      const found = await (options.masters ? exploreMasters : explorePosition)(
        game.position,
        options,
      );
      for (const warning of found.warnings) faults.warn(warning);
      if (options.json) printJson(toRow(game, found, openings));
      else printPage((width) => pageLines(game, found, options, openings, width));
    });
}
