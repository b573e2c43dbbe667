import { type Command, Option } from "@commander-js/extra-typings";
import { withCommas } from "../../lib/core/text.ts";
import type { Analyser } from "../../lib/engine/analyser.ts";
import { gameTitle } from "../../lib/game/tags.ts";
import { makePgn } from "../../lib/pgn/write.ts";
import { annotateGame } from "../../lib/review/annotate.ts";
import { DEFAULT_NODES, reviewGame } from "../../lib/review/review.ts";
import { printJson, write } from "../terminal/output.ts";
import { clearProgress, showProgress } from "../terminal/progress.ts";
import { colorDepth, renderLine } from "../terminal/style.ts";
import { reportLines, type Reviewed } from "../widgets/review_report.ts";
import { refuseToReplace, writeTo } from "./shared/destination.ts";
import { ENGINE_OPTION, ENGINE_SETTING_OPTION, withEngine } from "./shared/engine.ts";
import { accept, recordsOf } from "./shared/games.ts";
import { filesOrMoves } from "./shared/inputs.ts";
import {
  FEN_OPTION,
  integer,
  JSON_OPTION,
  OPENINGS_OPTION,
  openingsFrom,
} from "./shared/options.ts";

const EXAMPLES = `
Examples:
  tabiya annotate sample:opera
  tabiya annotate games.pgn --game 3
  tabiya annotate games.pgn -o annotated.pgn --movetime 200
  tabiya annotate games.pgn --engine stockfish --engine-option Hash=256`;

export function define(program: Command): void {
  program.command("annotate")
    .description("score each move, mark the bad ones, and find where each game turned")
    .argument("<files...>", "PGN files, - for standard input, a sample, or moves")
    .option("-o, --output <file>", "also write annotated PGN; with -, in place of the report")
    .option("--game <n>", "only this game of each file, from 1", integer(1))
    .option(
      "--nodes <count>",
      `nodes for each position (default: ${withCommas(DEFAULT_NODES)})`,
      integer(1),
    )
    .addOption(
      new Option("--movetime <ms>", "time for each position").argParser(integer(1)).conflicts(
        "nodes",
      ),
    )
    .option(...ENGINE_OPTION)
    .option(...ENGINE_SETTING_OPTION)
    .option(...FEN_OPTION)
    .option(...OPENINGS_OPTION)
    .option(...JSON_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (args, { output, nodes = DEFAULT_NODES, movetime, ...options }) => {
      const inputs = filesOrMoves(args, options.fen);
      if (options.game) refuseToReplace(output, inputs);
      const openings = await openingsFrom(options.openings);
      const limits = movetime ? { movetime } : { nodes };

      async function* annotateAll(engine: Analyser): AsyncGenerator<string> {
        let reports = 0;
        for await (const { input, record } of recordsOf(inputs, { only: options.game })) {
          const { game, ...faults } = record.read();
          if (!accept(input, record, faults)) continue;
          const onProgress = (done: number, total: number) =>
            showProgress(done / total, () => `game ${record.index + 1}`);
          const review = await reviewGame(game, { engine, limits, onProgress });
          clearProgress();
          yield output === undefined ? "" : makePgn(annotateGame(game, review));
          const reviewed = {
            title: gameTitle(game.tags),
            game,
            opening: openings.identify(game),
            review,
          };
          if (output !== "-") report(reviewed, options.json ?? false, reports++ === 0);
        }
      }
      await withEngine(options, (engine) => writeTo(output, inputs, annotateAll(engine)));
    });
}

function report(reviewed: Reviewed, json: boolean, first: boolean): void {
  const { game, opening = null, review: { moves, turningPoint = null } } = reviewed;
  if (json) {
    return printJson({ tags: game.tags, result: game.result, opening, moves, turningPoint });
  }
  const depth = colorDepth(Deno.stdout.isTerminal());
  const lines = reportLines(reviewed, depth).map((line) =>
    `${renderLine(line, depth).trimEnd()}\n`
  );
  write((first ? "" : "\n\n") + lines.join(""));
}
