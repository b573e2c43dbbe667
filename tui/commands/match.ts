import { type Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { runMatch } from "../../lib/app/match/run.ts";
import type { FaultTracker } from "../../lib/core/fault.ts";
import { withCommas } from "../../lib/core/format.ts";
import { parseMatchTimeControl, type TimeControl } from "../../lib/game/time_control.ts";
import { MAX_MATCH_GAMES } from "../../lib/match/match.ts";
import type { MatchTally } from "../../lib/match/standings.ts";
import { parseSprt } from "../../lib/match/statistics.ts";
import { eprint } from "../terminal/output.ts";
import { showLiveLines } from "../terminal/page.ts";
import { clearProgress } from "../terminal/progress.ts";
import { resultLines } from "../widgets/reports/standings.ts";
import { toEngineWait, toOptionalOutput } from "./shared/arguments.ts";
import { BOOK_NAMES } from "./shared/books.ts";
import { usageError } from "./shared/faults.ts";
import {
  ENCODING_OPTION,
  ENGINE_TIMEOUT_OPTION,
  FEN_OPTION,
  GAMES_AT_ONCE_OPTION,
  integerParser,
  JSON_OPTION,
  parseShard,
} from "./shared/options.ts";
import { printStandings } from "./shared/standings.ts";

const HELP = `
Players (any may add name=NAME):
  random
  minimax:depth=3
  mcts:playouts=2000
  human:rating=1400     plays and errs as such people do; 800 to 2400
  engine:nodes=5000     or depth=, movetime=, level= (0 to 20), hash=
  uci:stockfish         or uci:COMMAND,nodes=1000,OPTION=VALUE

Examples:
  tabiya match minimax:depth=2 random --games 100 --seed 1 -o games.pgn
  tabiya match engine:level=8 engine:level=10 --games 4 --watch
  tabiya match engine uci:stockfish --tc 10+0.1 --book openings.pgn
  tabiya match engine:nodes=4000 engine:nodes=2000 --sprt 0,10 --resign 600`;

const NEEDS_TERMINAL = "--watch needs a terminal; without it, tabiya match plays the same games";

function parseClock(text: string): TimeControl {
  const control = parseMatchTimeControl(text);
  if (control?.base) return control;
  throw new InvalidArgumentError(
    "It must be seconds for the game and for each move, such as 10+0.1, or moves in so many seconds, such as 40/60.",
  );
}

export function define(program: Command, faults: FaultTracker): void {
  program.command("match")
    .description("play two players against each other, or more in a round robin")
    .argument("<players...>")
    .option("--games <count>", "for each pairing (default: 100)", integerParser(1, MAX_MATCH_GAMES))
    .option(
      "--seed <number>",
      "the same seed gives the same games (default: any)",
      integerParser(0),
    )
    .option("--gauntlet", "only the first player meets each of the others")
    .option("--tc <seconds>", "a time control, such as 10+0.1, 1:00+1 or 40/60", parseClock)
    .addOption(
      new Option("--sprt <elo0,elo1>", "stop once a sequential test is decided").argParser(
        parseSprt,
      ).conflicts("shard"),
    )
    .option("-o, --output <file>", "write the games to this new file, or - for standard output")
    .addOption(new Option("--force", "replace that file if it exists").conflicts("resume"))
    .addOption(new Option("--resume", "go on with the match in that file").conflicts("only"))
    .addOption(
      new Option("--shard <i/n>", "play only this share of the games").argParser(parseShard)
        .conflicts(
          "only",
        ),
    )
    .option("--only <game>", "play only the game with this number", integerParser(1))
    .option(...GAMES_AT_ONCE_OPTION)
    .option(...ENGINE_TIMEOUT_OPTION)
    .option("--watch", "show the games on a board as they are played, one at a time")
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .optionsGroup("Openings, each played with both colours:")
    .addOption(
      new Option("--book <file>", `from EPD, or ${BOOK_NAMES}`).conflicts([
        "chess960",
        "fen",
      ]),
    )
    .option(
      "--book-plies <count>",
      "at most this long (default: all, or 8 from a book)",
      integerParser(1),
    )
    .addOption(new Option("--chess960", "the Chess960 starts").conflicts("fen"))
    .option(...FEN_OPTION)
    .option(
      "--random-plies <count>",
      "then random moves (default: 4 if no game would differ)",
      integerParser(0, 1000),
    )
    .optionsGroup("Adjudication:")
    .option("--resign <cp>", "a win, once both players see this lead for 3 moves", integerParser(1))
    .option("--draw <cp>", "a draw from move 40, after 8 moves this near level", integerParser(0))
    .option("--max-plies <count>", "a draw at this length", integerParser(1))
    .addHelpText("after", HELP)
    .action(async (players, flags) => {
      const { output, resume, shard, seed, book, bookPlies, watch } = flags;
      if (resume && (output ?? "-") === "-") {
        throw usageError("--resume needs the match's file, with -o");
      }
      if (shard && seed === undefined) {
        throw usageError("--shard needs --seed, the same for every shard");
      }
      if (bookPlies !== undefined && book === undefined) {
        throw usageError("--book-plies goes with --book");
      }
      if (watch && output === "-") {
        throw usageError("--watch needs standard output for itself; give -o a file");
      }
      if (watch) await (await import("../launch/shell.ts")).requireTerminal(NEEDS_TERMINAL);
      const standings = await runMatch(players, {
        ...flags,
        output: toOptionalOutput(output, flags.force),
        watch: watch && (async (match) => (await import("../launch/watch.ts")).watchMatch(match)),
        engineWait: toEngineWait(flags),
        onSeed: (seed) => eprint(`The seed is ${seed}.`),
        onFault: faults.onFault,
        onProgress: output === "-" ? undefined : showScoreboard,
      });
      clearProgress();
      printStandings(standings, flags);
    });
}

function showScoreboard(tally: MatchTally, total: number): void {
  showLiveLines(() => {
    const standings = tally.standings();
    const count = `${withCommas(standings.games)} of ${withCommas(total)} games`;
    return [[{ text: count }], ...standings.games > 0 ? resultLines(standings) : []];
  });
}
