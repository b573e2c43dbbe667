import type { Command } from "@commander-js/extra-typings";
import { resolvePlayer } from "../../lib/app/accounts.ts";
import { PlayerMatcher } from "../../lib/collection/players.ts";
import { launchScreen, Notices } from "../launch/shell.ts";
import { narrowInputs, toAnalysisEngine, toInput } from "./shared/arguments.ts";
import {
  ANALYSIS_ENGINE_OPTION,
  ENCODING_OPTION,
  ENGINE_SETTING_OPTION,
  ENGINE_TIMEOUT_OPTION,
  FEN_OPTION,
  GAME_OPTION,
  OPENINGS_OPTION,
  REMEMBER_ENGINE_OPTION,
  REMEMBER_SYZYGY_OPTION,
  SYZYGY_OPTION,
} from "./shared/options.ts";
import {
  movetimeOption,
  NO_USE_EVALS_OPTION,
  NODES_OPTION,
  USE_EVALS_OPTION,
} from "./shared/review_options.ts";

const EXAMPLES = `
A game that annotate has written needs no search, unless --nodes, --movetime or --engine is given.
The games of mine come the latest first, and each keeps its review.

Examples:
  tabiya review sample:opera
  tabiya review mine
  tabiya review games.pgn --game 3
  tabiya review games.pgn --engine stockfish --movetime 200`;

export function define(program: Command): void {
  program.command("review")
    .description("step through a game's mistakes, and find the better moves")
    .argument("<file...>", "a PGN file, - for standard input, mine, a sample, or moves")
    .option(...GAME_OPTION)
    .option("--player <name>", "take this player's side: their turning points, and their board")
    .option(...FEN_OPTION)
    .option(...OPENINGS_OPTION)
    .option(...ENCODING_OPTION)
    .optionsGroup("Search:")
    .option(...NODES_OPTION)
    .addOption(movetimeOption())
    .option(...USE_EVALS_OPTION)
    .option(...NO_USE_EVALS_OPTION)
    .optionsGroup("Engine:")
    .option(...ANALYSIS_ENGINE_OPTION)
    .option(...REMEMBER_ENGINE_OPTION)
    .option(...ENGINE_SETTING_OPTION)
    .option(...ENGINE_TIMEOUT_OPTION)
    .option(...SYZYGY_OPTION)
    .option(...REMEMBER_SYZYGY_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (args, { game: number, player: name, ...flags }) => {
      const named = await resolvePlayer(name);
      const player = named === undefined ? undefined : new PlayerMatcher(named);
      const notices = new Notices();
      const { onFault } = notices;
      const settings = { ...flags, engine: await toAnalysisEngine(flags, onFault), onFault };
      const { openReview, readReviewStart } = await import("../launch/review.ts");
      const [input] = narrowInputs([toInput(args, flags)], flags, name);
      const start = await readReviewStart(input, number, onFault);
      await launchScreen(
        () => openReview({ ...start, player: player ?? start.player }, settings),
        "review needs a terminal; use tabiya annotate",
        notices,
      );
    });
}
