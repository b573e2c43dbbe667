import type { Command } from "@commander-js/extra-typings";
import { resolveInputs } from "../../../lib/app/inputs.ts";
import { MINE } from "../../../lib/app/mine.ts";
import { type ComparedGame, compareGames } from "../../../lib/app/repertoires/compare.ts";
import {
  type ForgottenLine,
  makeForgottenMovesDue,
} from "../../../lib/app/repertoires/forgotten.ts";
import { requireRepertoires } from "../../../lib/app/repertoires/resolve.ts";
import type { FaultTracker } from "../../../lib/core/fault.ts";
import { counted } from "../../../lib/core/format.ts";
import { rankDepartures } from "../../../lib/repertoire/compare.ts";
import { eprint } from "../../terminal/output.ts";
import { printLines } from "../../terminal/page.ts";
import { clearProgress, showProgress } from "../../terminal/progress.ts";
import {
  comparedGameLines,
  comparisonSummaryLines,
  countMovesPlayed,
} from "../../widgets/reports/comparisons.ts";
import { narrowInputs } from "../shared/arguments.ts";
import { printJsonWithFens } from "../shared/json.ts";
import {
  colorOption,
  ENCODING_OPTION,
  FILES_ARGUMENT,
  integerParser,
  JSON_OPTION,
} from "../shared/options.ts";

const SHOWN_DEPARTURES = 15;

export function defineCompare(repertoire: Command, { onFault }: FaultTracker): void {
  repertoire.command("compare")
    .description("find where your games left your repertoires")
    .argument(...FILES_ARGUMENT)
    .option("--player <name>", "your name in those games (default: your accounts)")
    .option(
      "--repertoire <name>",
      "a name or a file; may be repeated (default: all that are remembered)",
      (name, earlier: string[] | undefined) => [...earlier ?? [], name],
    )
    .addOption(colorOption("only the repertoires and games of this colour"))
    .option("--due", "make the moves that you forgot due; a game does that only once")
    .option("--summary", "print only the ranking, and not each game")
    .option(
      "--limit <count>",
      `how many to rank (default: ${SHOWN_DEPARTURES}; in JSON, all)`,
      integerParser(0),
    )
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(
      async (files, { player, repertoire: names = [], due, summary, limit, json, ...flags }) => {
        const repertoires = await requireRepertoires(names, flags, onFault);
        const onProgress = (found: number): void =>
          showProgress(undefined, () => counted(found, "game"));
        const inputs = narrowInputs(resolveInputs(files, flags), flags, player ?? MINE);
        const games = await compareGames(inputs, {
          player,
          needsOnePerson: due,
          repertoires,
          onFault,
          onProgress,
        });
        clearProgress();
        // This comes first, since a reader who closes the pipe would end the command.
        const madeDue = due ? await makeForgottenMovesDue(games) : undefined;
        if (json) {
          for (
            const row of summary
              ? rankDepartures(games).slice(0, limit).map(departureToJson)
              : games.map(({ known: _, ...row }) => row)
          ) {
            printJsonWithFens(row);
          }
        } else if (games.length > 0) {
          if (!summary) printLines([...comparedGameLines(games), []]);
          printLines(comparisonSummaryLines(games, limit ?? SHOWN_DEPARTURES));
        }
        if (madeDue) eprint(describeMadeDue(madeDue, games));
      },
    );
}

const EXAMPLES = `
Examples:
  tabiya repertoire compare mine --last 20 --due
  tabiya repertoire compare games.pgn --player anna --due
  tabiya repertoire compare games.pgn --player anna --repertoire starter:white --summary`;

function describeMadeDue(lines: readonly ForgottenLine[], games: readonly ComparedGame[]): string {
  const due = `${counted(lines.flatMap(({ cards }) => cards).length, "forgotten move")} due now.`;
  const settled = games.filter(({ verdict }) => verdict === "forgot").length -
    lines.flatMap(({ games }) => games).length;
  if (settled === 0) return due;
  return `${due} In ${counted(settled, "game")}, the move has been made due or drilled since.`;
}

/** Returns the JSON for the games that left the repertoire at one position. */
function departureToJson(games: readonly ComparedGame[]): object {
  const [{ verdict, color, departure }] = games;
  const { position, route, prepared } = departure!;
  const places = games.map(({ file, game }) => ({ file, game }));
  const played = countMovesPlayed(games);
  return { count: games.length, verdict, color, position, route, prepared, played, games: places };
}
