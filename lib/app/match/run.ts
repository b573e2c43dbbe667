// Running a match, from its file's last game to its report.

import { report } from "../../../tui/commands/match/report.ts";
import { Scoreboard } from "../../../tui/commands/match/scoreboard.ts";
import { fail, warn } from "../../../tui/commands/shared/faults.ts";
import { eprint, write } from "../../../tui/terminal/output.ts";
import { ChessError } from "../../core/error.ts";
import { withCommas } from "../../core/format.ts";
import { randomSeed } from "../../host/environment.ts";
import { defaultThreads } from "../../host/threads/pool.ts";
import { gameCount, type Match } from "../../match/match.ts";
import { isRepeatable, parsePlayerSpecs } from "../../match/player_spec.ts";
import { MatchSchedule } from "../../match/schedule.ts";
import { listGameNumbers, makeShardHeader, type Shard } from "../../match/shards.ts";
import { MatchTally } from "../../match/standings.ts";
import { isArchive, isStandardOutput } from "../outputs.ts";
import { playFixtures } from "./boards.ts";
import { MatchFile } from "./file.ts";
import { type MatchOptions, planMatch } from "./plan.ts";

interface MatchFlags extends MatchOptions {
  readonly seed?: number;
  readonly output?: string;
  readonly resume?: true;
  readonly shard?: Shard;
  readonly only?: number;
  readonly threads?: number;
  readonly watch?: true;
  readonly json?: true;
}

const NEEDS_TERMINAL = "--watch needs a terminal; without it, tabiya match plays the same games";

function checkUsage(options: MatchFlags): void {
  const { output, resume, shard, seed, book, bookPlies, watch } = options;
  const refuse = (fault: string): never => {
    throw new ChessError("invalid-argument", fault);
  };
  if (resume && isStandardOutput(output)) refuse("--resume needs the match's file, with -o");
  if (shard && seed === undefined) refuse("--shard needs --seed, the same for every shard");
  if (bookPlies !== undefined && book === undefined) refuse("--book-plies goes with --book");
  if (watch && output === "-") refuse("--watch needs standard output for itself; give -o a file");
  if (isArchive(output ?? "")) {
    refuse("a match's file grows a game at a time, so it cannot be compressed");
  }
}

/** The numbers of the games that this run is to play. */
function numbersOf(match: Match, { only, shard }: MatchFlags): number[] {
  if (only === undefined) return [...listGameNumbers(match, shard)];
  if (only <= gameCount(match)) return [only];
  throw new ChessError(
    "invalid-argument",
    `there is no game ${only}: the match has ${withCommas(gameCount(match))}`,
  );
}

function pickSeed(): number {
  const seed = randomSeed();
  eprint(`The seed is ${seed}.`);
  return seed;
}

export async function runMatch(players: readonly string[], options: MatchFlags): Promise<void> {
  checkUsage(options);
  if (options.watch && !(await import("../../../tui/terminal/tty.ts")).Tty.open()) {
    return fail(NEEDS_TERMINAL);
  }
  const { output, resume = false } = options;
  const file = isStandardOutput(output) ? undefined : new MatchFile(output, resume);
  try {
    report((await play(players, options, file)).standings(), options);
  } finally {
    file?.close();
  }
}

async function play(
  players: readonly string[],
  options: MatchFlags,
  file: MatchFile | undefined,
): Promise<MatchTally> {
  const { output, shard, threads = defaultThreads() } = options;
  const entrants = parsePlayerSpecs(players);
  const seed = options.seed ?? await file?.seed() ?? pickSeed();
  const { match, openings } = await planMatch(entrants, options, seed);
  const numbers = numbersOf(match, options);
  if (match.timeControl || !entrants.every(isRepeatable)) {
    warn("this run cannot be repeated exactly, because time or an outside engine has a say in it");
  }

  const tally = new MatchTally();
  for await (const tags of file?.takeUp(match, shard) ?? []) tally.add(tags);
  const piped = output === "-";
  if (piped) write(makeShardHeader(match.id, shard));
  const schedule = new MatchSchedule(
    match,
    openings,
    numbers,
    tally,
    (pgn) => piped ? write(pgn) : file?.append(pgn),
  );
  const goesOn = !options.watch || schedule.isOver ||
    await (await import("../../../tui/commands/match/watch.ts")).watchMatch(
      schedule,
      NEEDS_TERMINAL,
    );
  if (!goesOn || schedule.isOver) return tally;

  const scoreboard = new Scoreboard(tally, numbers.length, { live: !piped });
  try {
    for await (
      const played of playFixtures(match, schedule.due(), Math.min(threads, schedule.left))
    ) {
      schedule.record(played);
      scoreboard.announce(played);
      if (tally.sprt?.accepted) break;
    }
  } finally {
    scoreboard.clear();
  }
  return tally;
}
