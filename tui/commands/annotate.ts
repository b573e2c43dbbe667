import type { Command } from "@commander-js/extra-typings";
import type { AnnotateProgress } from "../../lib/app/annotate/meter.ts";
import { annotateGames } from "../../lib/app/annotate/run.ts";
import { isEngineInstalled } from "../../lib/app/engines.ts";
import type { InputRecord } from "../../lib/app/games.ts";
import type { FaultTracker } from "../../lib/core/fault.ts";
import { counted, withCommas } from "../../lib/core/format.ts";
import type { Game } from "../../lib/game/game.ts";
import { gameTitle } from "../../lib/game/tags.ts";
import type { PlayerSummary } from "../../lib/review/player_tally.ts";
import type { Review } from "../../lib/review/types.ts";
import type { ColorDepth } from "../terminal/color.ts";
import { eprint, isClosedPipe, printJson, write, writeError } from "../terminal/output.ts";
import {
  type OutputStream,
  renderPage,
  streamColorDepth,
  streamColumns,
} from "../terminal/page.ts";
import { clearProgress, showProgress } from "../terminal/progress.ts";
import type { Line } from "../terminal/style.ts";
import { playerReportLines } from "../widgets/reports/player.ts";
import { type ReportedGame, reviewReportLines } from "../widgets/reports/review.ts";
import { reviewListHeading, reviewListRow, ReviewTotals } from "../widgets/reports/review_list.ts";
import { narrowInputs, toAnalysisEngine, toInputs, toOptionalOutput } from "./shared/arguments.ts";
import { usageError } from "./shared/faults.ts";
import {
  ANALYSIS_ENGINE_OPTION,
  ENCODING_OPTION,
  ENGINE_SETTING_OPTION,
  ENGINE_TIMEOUT_OPTION,
  FEN_OPTION,
  FORCE_OPTION,
  GAMES_AT_ONCE_OPTION,
  integerParser,
  OPENINGS_OPTION,
  parseShard,
  REMEMBER_ENGINE_OPTION,
  REMEMBER_SYZYGY_OPTION,
  SYZYGY_OPTION,
} from "./shared/options.ts";
import { formatTimeLeft } from "./shared/progress.ts";
import {
  movetimeOption,
  NO_USE_EVALS_OPTION,
  NODES_OPTION,
  USE_EVALS_OPTION,
} from "./shared/review_options.ts";

const EXAMPLES = `
Examples:
  tabiya annotate sample:opera
  tabiya annotate mine --last 10 --cards
  tabiya annotate games.pgn --game 3
  tabiya annotate last-week/ --player "Anna Berg" --html week.html
  tabiya annotate games.pgn -o annotated.pgn --resume
  tabiya annotate study.pgn --variations -o checked.pgn
  tabiya annotate games.pgn --engine stockfish --movetime 200`;

const PIPED_WIDTH = 80;

interface AnnotateFlags {
  readonly output?: string;
  readonly html?: string;
  readonly json?: boolean;
  readonly player?: string;
  readonly resume?: boolean;
}

type DrawReport = (depth: ColorDepth, width: number) => readonly Line[];

export function define(program: Command, { onFault }: FaultTracker): void {
  program.command("annotate")
    .description("mark the mistakes in games, and say why each game turned")
    .argument(
      "<files...>",
      "PGN files, folders of them, - for standard input, mine, a sample, or moves",
    )
    .option("--game <n>", "only this game of each file, from 1", integerParser(1))
    .option("--player <name>", "report on this player's errors and missed chances, and sum them up")
    .option(...FEN_OPTION)
    .option(...OPENINGS_OPTION)
    .option(...ENCODING_OPTION)
    .optionsGroup("Output:")
    .option("-o, --output <file>", "also write annotated PGN; with -, in place of the report")
    .option(
      "--html <file>",
      "also write a page with boards and graphs; with -, in place of the report",
    )
    .option(...FORCE_OPTION)
    .option("--json", "print JSON in place of the report, a line for each game")
    .option("--cards", "add the mistakes and blunders, that player's or everyone's, to your drills")
    .optionsGroup("Search:")
    .option(...NODES_OPTION)
    .addOption(movetimeOption())
    .option(...USE_EVALS_OPTION)
    .option(...NO_USE_EVALS_OPTION)
    .option("--variations", "review the side lines too, as in a study")
    .optionsGroup("Engine:")
    .option(...ANALYSIS_ENGINE_OPTION)
    .option(...REMEMBER_ENGINE_OPTION)
    .option(...ENGINE_SETTING_OPTION)
    .option(...ENGINE_TIMEOUT_OPTION)
    .option(...SYZYGY_OPTION)
    .option(...REMEMBER_SYZYGY_OPTION)
    .optionsGroup("Many games:")
    .option(...GAMES_AT_ONCE_OPTION)
    .option("--resume", "go on with the run that was writing the -o file")
    .option("--shard <i/n>", "review only this share of the games", parseShard)
    .addHelpText("after", EXAMPLES)
    .action(async (args, flags) => {
      checkFlags(flags);
      using printer = new ReportPrinter(flags);
      const engine = await toAnalysisEngine(flags, onFault);
      const offersStockfish = !engine.isNamed && !engine.isRemembered &&
        await isEngineInstalled("stockfish");
      await annotateGames(narrowInputs(toInputs(args, flags), flags, flags.player), {
        ...flags,
        engine,
        output: toOptionalOutput(flags.output, flags.force),
        page: toOptionalOutput(flags.html, flags.force),
        onFault,
        onReview: (source, game, review) => printer.printReview(source, game, review),
        onProgress: showAnnotateProgress(offersStockfish),
        onSummary: (summary) => printer.printSummary(summary),
        onCards(count) {
          printer.finish();
          announce(`${counted(count, "new card")} for tabiya drill.`);
        },
        onResume: (games) => announce(`Going on after ${counted(games, "game")}.`),
        onInterrupt: (games) =>
          announce(`Stopped after ${counted(games, "game")}. Add --resume to go on.`),
      });
    });
}

function checkFlags({ output, html, json, player, resume }: AnnotateFlags): void {
  if ([output === "-", html === "-", json].filter(Boolean).length > 1) {
    throw usageError("only one of -o -, --html - and --json can have standard output");
  }
  if (player?.trim() === "") throw usageError("--player needs a name");
  if (resume && (output ?? "-") === "-") throw usageError("--resume needs the run's file, with -o");
}

function announce(line: string): void {
  clearProgress();
  eprint(line);
}

function showAnnotateProgress(offersStockfish: boolean): (progress: AnnotateProgress) => void {
  return ({ done, total, share, secondsLeft, hasSearched }) => {
    if (offersStockfish && hasSearched) {
      announce(
        "Stockfish is installed: --engine stockfish uses it, and --remember-engine keeps it.",
      );
      offersStockfish = false;
    }
    showProgress(share, () => {
      if (total === undefined) return `${counted(done, "game")} done`;
      const count = `${withCommas(done)} of ${counted(total, "game")}`;
      return secondsLeft === undefined ? count : `${count}, ${formatTimeLeft(secondsLeft)}`;
    });
  };
}

function renderReport(draw: DrawReport, stream: OutputStream): string {
  return renderPage(draw(streamColorDepth(stream), streamColumns(stream) ?? PIPED_WIDTH), stream);
}

/**
 * Prints the reports or the JSON, unless the PGN or the page has taken standard output. When the
 * reviews go to a file, many games get only a line each.
 */
class ReportPrinter implements Disposable {
  readonly #flags: AnnotateFlags;
  readonly #writesFiles: boolean;
  readonly #totals = new ReviewTotals();
  /** The first game waits until it is known whether it is the only one. */
  #first: ReportedGame | undefined;
  #isSilent: boolean;
  #hasPrinted = false;
  #isFinished = false;

  constructor(flags: AnnotateFlags) {
    this.#flags = flags;
    this.#writesFiles = (flags.output ?? flags.html) !== undefined;
    this.#isSilent = flags.output === "-" || flags.html === "-";
  }

  printReview({ input, record }: InputRecord, game: Game, review: Review): void {
    const { tags, result } = game;
    const reported = { title: gameTitle(tags), game, review };
    if (this.#flags.json) {
      const { opening = null, leftTheory = null, turningPoint = null, ...rest } = review;
      const place = { file: input.name ?? null, game: record.index + 1, line: record.line };
      const row = { ...place, tags, result, opening, leftTheory, turningPoint, ...rest };
      this.#print(() => printJson(row));
    } else if (this.#writesFiles) this.#listGame(reported);
    else this.#printReport(reported);
  }

  printSummary(summary: PlayerSummary): void {
    const draw: DrawReport = (_depth, width) => playerReportLines(summary, width);
    this.finish();
    clearProgress();
    if (this.#flags.output === "-") writeError(renderReport(draw, Deno.stderr));
    if (this.#flags.json) this.#print(() => printJson({ summary }));
    else this.#printLines(draw, "\n\n");
  }

  /** Ends the list with its totals, or gives a lone game its whole report. */
  finish(): void {
    if (this.#isFinished || !this.#first) return;
    this.#isFinished = true;
    if (this.#totals.games === 1) this.#printReport(this.#first);
    else this.#printLines((_depth, width) => this.#totals.lines(width), "\n");
  }

  [Symbol.dispose](): void {
    this.finish();
  }

  #listGame(reported: ReportedGame): void {
    this.#totals.add(reported.review);
    const { games } = this.#totals;
    const first = this.#first ??= reported;
    if (games === 1) return;
    this.#printLines((_depth, width) => [
      ...games === 2 ? [reviewListHeading(width), reviewListRow(1, first, width)] : [],
      reviewListRow(games, reported, width),
    ]);
  }

  #printReport(reported: ReportedGame): void {
    this.#printLines((depth, width) => reviewReportLines(reported, depth, width), "\n\n");
  }

  /** `gap` sets the lines off from any before them. */
  #printLines(draw: DrawReport, gap = ""): void {
    this.#print(() => write((this.#hasPrinted ? gap : "") + renderReport(draw, Deno.stdout)));
  }

  #print(send: () => void): void {
    if (this.#isSilent) return;
    clearProgress();
    try {
      send();
      this.#hasPrinted = true;
    } catch (error) {
      // Leaving the pager is no reason to lose the files that were asked for.
      if (!isClosedPipe(error) || !this.#writesFiles) throw error;
      this.#isSilent = true;
    }
  }
}
