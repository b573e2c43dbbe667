import { type Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { runMatch } from "../../lib/app/match/run.ts";
import type { FaultTracker } from "../../lib/core/fault.ts";
import { counted, withCommas } from "../../lib/core/format.ts";
import type { TimeControl } from "../../lib/game/time_control.ts";
import { DEFAULT_ADJUDICATION } from "../../lib/match/adjudication.ts";
import { parseClockSetting, TIME_CONTROL_FORMS } from "../../lib/match/clock.ts";
import { MAX_MATCH_GAMES } from "../../lib/match/match.ts";
import type { MatchTally } from "../../lib/match/standings.ts";
import { parseSprt } from "../../lib/match/statistics.ts";
import { eprint } from "../terminal/output.ts";
import { showLiveLines } from "../terminal/page.ts";
import { clearProgress } from "../terminal/progress.ts";
import { scoreboardLines, standingsSummary } from "../widgets/reports/standings.ts";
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
import { formatTimeLeft } from "./shared/progress.ts";
import { printStandings } from "./shared/standings.ts";

const HELP = `
Players (any may add name=NAME, and tc=10+0.1 or tc=inf for a clock of its own):
  random
  minimax:depth=3
  mcts:playouts=2000
  human:rating=1400     plays and errs as such people do; 800 to 2400
  engine:nodes=5000     or depth=, movetime=, level= (0 to 20), hash=
  uci:stockfish         or uci:COMMAND,nodes=1000,dir=FOLDER,OPTION=VALUE

Examples:
  tabiya match minimax:depth=2 random --games 100 --seed 1 -o games.pgn
  tabiya match engine:level=8 engine:level=10 --games 4 --watch
  tabiya match engine uci:stockfish --tc 10+0.1 --book openings.pgn
  tabiya match uci:./new,tc=40/60 uci:./old,tc=40/30 --log uci.log
  tabiya match engine:nodes=4000 engine:nodes=2000 --sprt 0,10 --resign 600`;

const NEEDS_TERMINAL = "--watch needs a terminal; without it, tabiya match plays the same games";

/** A log gets its first line after so many milliseconds. The wait then doubles, up to the longest. */
const [FIRST_LOG_WAIT, LONGEST_LOG_WAIT] = [10_000, 60_000];

/** Each of these flags only refines another. */
const REFINEMENTS = [
  ["bookPlies", "--book-plies", "book"],
  ["bookOrder", "--book-order", "book"],
  ["resignMoves", "--resign-moves", "resign"],
  ["drawMoves", "--draw-moves", "draw"],
  ["drawFrom", "--draw-from", "draw"],
] as const;

function parseClock(text: string): TimeControl | false {
  const control = parseClockSetting(text);
  if (control !== undefined) return control ?? false;
  throw new InvalidArgumentError(`It must be ${TIME_CONTROL_FORMS}.`);
}

export function define(program: Command, faults: FaultTracker): void {
  program.command("match")
    .description("run a seeded match or a tournament between engines")
    .argument("<players...>", "two players, or more for a round robin; they are listed below")
    .option(
      "--games <count>",
      "how many games each pairing plays (default: 100)",
      integerParser(1, MAX_MATCH_GAMES),
    )
    .option(
      "--seed <number>",
      "the same seed gives the same games (default: any)",
      integerParser(0),
    )
    .option("--gauntlet", "only the first player meets each of the others")
    .option("--tc <seconds>", "a time control, such as 10+0.1, 1:00+1 or 40/60", parseClock)
    .option("--time-margin <ms>", "forgive a move that is this late (default: 0)", integerParser(0))
    .addOption(
      new Option("--sprt <elo0,elo1>", "stop once a sequential test is decided").argParser(
        parseSprt,
      ).conflicts("shard"),
    )
    .option("-o, --output <file>", "write the games to this new file, or - for standard output")
    .addOption(new Option("--force", "replace that file if it exists").conflicts("resume"))
    .addOption(
      new Option("--resume", "go on with the match in the -o file, or extend it to more --games")
        .conflicts("only"),
    )
    .addOption(
      new Option("--shard <i/n>", "play only this share of the games").argParser(parseShard)
        .conflicts(
          "only",
        ),
    )
    .option("--only <game>", "play only the game with this number", integerParser(1))
    .option(...GAMES_AT_ONCE_OPTION)
    .option(...ENGINE_TIMEOUT_OPTION)
    .option("--log <file>", "add the dialogue with outside engines to this file")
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
    .addOption(
      new Option("--book-order <order>", "of a PGN or EPD file, random unless given")
        .choices(["random", "sequential"] as const),
    )
    .addOption(new Option("--chess960", "the Chess960 starts").conflicts("fen"))
    .option(...FEN_OPTION)
    .option(
      "--random-plies <count>",
      "then random moves (default: 4 if no game would differ)",
      integerParser(0, 1000),
    )
    .optionsGroup("Adjudication:")
    .option("--resign <cp>", "a win, once both players see this lead", integerParser(1))
    .option(
      "--resign-moves <count>",
      `for this many moves each (default: ${DEFAULT_ADJUDICATION.resignMoves})`,
      integerParser(1),
    )
    .option("--draw <cp>", "a draw, once both players stay this near level", integerParser(0))
    .option(
      "--draw-moves <count>",
      `for this many moves each (default: ${DEFAULT_ADJUDICATION.drawMoves})`,
      integerParser(1),
    )
    .option(
      "--draw-from <move>",
      `from this move on (default: ${DEFAULT_ADJUDICATION.drawFrom})`,
      integerParser(0),
    )
    .option("--max-plies <count>", "a draw at this length", integerParser(1))
    .option("--syzygy <folder>", "the result that these endgame tables give, once they have one")
    .addHelpText("after", HELP)
    .action(async (players, flags) => {
      const { output, resume, shard, seed, watch } = flags;
      if (resume && (output ?? "-") === "-") {
        throw usageError("--resume needs the match's file, with -o");
      }
      if (shard && seed === undefined) {
        throw usageError("--shard needs --seed, the same for every shard");
      }
      for (const [name, flag, refined] of REFINEMENTS) {
        if (flags[name] !== undefined && flags[refined] === undefined) {
          throw usageError(`${flag} goes with --${refined}`);
        }
      }
      if (flags.log === "-") throw usageError("--log needs the name of a file");
      if (watch && output === "-") {
        throw usageError("--watch needs standard output for itself; give -o a file");
      }
      if (watch) await (await import("../launch/shell.ts")).requireTerminal(NEEDS_TERMINAL);
      const standings = await runMatch(players, {
        ...flags,
        tc: flags.tc || undefined,
        output: toOptionalOutput(output, flags.force),
        watch: watch && (async (match) => (await import("../launch/watch.ts")).watchMatch(match)),
        engineWait: toEngineWait(flags),
        onSeed: (seed) => eprint(`The seed is ${seed}.`),
        onFault: faults.onFault,
        onProgress: showMatchProgress(flags),
        onInterrupt(standings) {
          clearProgress();
          const remedy = (output ?? "-") === "-" ? "" : " The same command with --resume goes on.";
          eprint(`Stopped after ${counted(standings.games, "game")}.${remedy}`);
          if (standings.games > 0) printStandings(standings, flags);
        },
      });
      clearProgress();
      printStandings(standings, flags);
    });
}

/** Makes the listener that keeps a scoreboard on a terminal, or writes a line now and then to a log. */
function showMatchProgress(
  { output }: { readonly output?: string },
): (tally: MatchTally, total: number) => void {
  const isLog = !Deno.stderr.isTerminal();
  let start: { time: number; games: number } | undefined;
  let [wait, loggedAt] = [FIRST_LOG_WAIT, 0];
  return (tally, total) => {
    const { time, games } = start ??= { time: performance.now(), games: tally.games };
    const elapsed = performance.now() - time;
    function describeProgress(): string {
      // A sequential test ends when it is decided, and seldom at its last game.
      if (tally.sprt) return counted(tally.games, "game");
      const count = `${withCommas(tally.games)} of ${withCommas(total)} games`;
      const seconds = elapsed / 1000 / (tally.games - games) * (total - tally.games);
      return tally.games > games && seconds > 0 ? `${count}, ${formatTimeLeft(seconds)}` : count;
    }
    if (isLog && elapsed >= loggedAt + wait) {
      [wait, loggedAt] = [Math.min(2 * wait, LONGEST_LOG_WAIT), elapsed];
      eprint(`${describeProgress()}: ${standingsSummary(tally.standings())}`);
    } else if (output !== "-") {
      showLiveLines(() => [[{ text: describeProgress() }], ...scoreboardLines(tally.standings())]);
    }
  };
}
