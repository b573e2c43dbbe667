import { type Command, Option } from "@commander-js/extra-typings";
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
import { sumResults } from "../../../lib/openings/statistics.ts";
import { printJson } from "../../terminal/output.ts";
import { printPage } from "../../terminal/page.ts";
import type { Line } from "../../terminal/style.ts";
import { explorerLines, shortenOpeningName } from "../../widgets/explorer.ts";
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

const EXAMPLES = `
It shows your own games once you have imported some, and until then the master games.

Examples:
  tabiya db explore e4 c5 Nf3
  tabiya db explore d4 Nf6 --masters
  tabiya db explore e4 --player carlsen --color black
  tabiya db explore e4 --player mine --speed blitz --last 200`;

function toRow(game: Game, found: PositionStatistics, openings: Openings): object {
  const { position } = game;
  const { players, results } = found;
  const database = found.source?.path ?? null;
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
  const { position } = game;
  const opening = openings.identify(game);
  const rows = found.moves.map((count) => ({
    ...count,
    san: position.formatMove(count.move),
    name: shortenOpeningName(openings.at(position.play(count.move))?.name ?? "", opening?.name),
  }));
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
    .conflicts(["db", "player", "color", "since", "until", "speed", "last"]);
  scopedCommand(db, "explore")
    .description("show the moves played in a position, and how the games ended")
    .argument(...MOVES_ARGUMENT)
    .option(...FEN_OPTION)
    .addOption(mastersOption)
    .option(...DB_OPTION)
    .option(...OPENINGS_OPTION)
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (args, options) => {
      const game = await toTypedGame(args, options.fen, faults.onFault);
      const found = await (options.masters ? exploreMasters : explorePosition)(
        game.position,
        options,
      );
      for (const warning of found.warnings) faults.warn(warning);
      const openings = await loadOpenings(options.openings, options, faults.onFault);
      if (options.json) printJson(toRow(game, found, openings));
      else printPage((width) => pageLines(game, found, options, openings, width));
    });
}
